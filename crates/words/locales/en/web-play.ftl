### The browser app: what surrounds a board.

## The header and the help.

web-play-place = { $round } of { $rounds }
web-play-home = Home
web-play-mode = { $unseen }Mode: { $unseen }{ $mode }
web-play-settings = Settings
web-play-modes = Choose how to play
web-help-title = How to play
web-help-keyboard = Keyboard
web-feel-sound = Sound
web-feel-vibration = Vibration

## Before a round.

web-play-dealing = Dealing
web-play-not-dealt = No puzzle could be dealt
web-briefing-sprint = Sprint
web-briefing-clock = Against the clock
web-briefing-challenge = Challenge
web-briefing-paused = The clock is waiting for you, with { $time } left.
web-briefing-start = Start

## Modes and levels.

web-mode-challenge = Challenge
# How a game is being played, in a word or two. $puzzles is a level or a preset: "Hard sprint".
web-mode-summary-both = { CAPITAL($puzzles) } { $mode }
# The same, with only one of the two.
web-mode-summary = { CAPITAL($words) }
web-mode-name =
    { $mode ->
        [sprint] sprint
        [practice] practice
        [clock] clock
        [adversary] adversary
       *[other] { $mode }
    }
# A preset's short name. With none, the settings are the player's own.
web-mode-preset =
    { $preset ->
        [none] custom
        [bonds-10] make 10
        [within-20] within 20
        [small-24] small 24
        [fractions] fractions
        [integers] negatives
        [fraction-cards] fraction cards
        [decimal-cards] decimals
        [powers] powers
       *[other] { $preset }
    }
# The preset for a times table.
web-mode-table = table { $table }
web-mode-tables = tables
web-mode-presets = Young players and other editions
web-mode-any-level = Any level
web-mode-levels = Level
web-level-any = Any
web-mode-list = Mode
web-mode-free = Free play
web-mode-free-about = One puzzle after another, with no clock
web-mode-duel = Duel
web-mode-duel-about = Two players on this device, each with a secret
web-mode-game-waits = The game that you leave will wait for you.

## Settings.

web-presets = Presets
web-presets-tables = Times tables
web-presets-tick = Choose one table, or mix several
web-setup-share = A link and QR code to play alone
web-setup-link = A link that plays it
web-setup-no-link = There is no link yet. { $reason }
web-settings-change = Change the settings
web-settings-more = House rules and more
# The same fold, in a game that has no house rules.
web-settings-rest = More
# A choice of who does the sums, of a house rule or of a topic.
web-settings-option =
    { $option ->
        [tap] The game
        [results] You, by steps
        [line] You, in a line
        [powers] Powers
        [roots] Roots
        [factorials] Factorials
        [joining] Joining
        [negatives] Negatives
        [fractions] Fractions
        [decimals] Decimals
       *[other] { $option }
    }
web-settings-reset = Reset
web-settings-play = Play
# Stands in an empty field.
web-settings-any = Any

## The result.

web-result-spoken = { $title } { $facts }. { $more }
web-result-debrief = About this round
web-result-share = Share
web-result-time-up = Time’s up
web-result-next = Next
# Starts another Sprint.
web-result-again = Again
web-result-play-more = Play more
web-result-five = That’s the five
web-result-hands = The hands
web-result-star =
    { $star ->
        [0] Solved
        [1] No hints
       *[2] Under a minute
    }
web-result-star-earned =
    { $earned ->
        [yes] Star earned
       *[no] Star not earned
    }
count-stars =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
web-result-next-daily = Next daily
# A link to today's, which has not been played.
web-result-daily-now = Ready
web-result-daily-in =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
web-result-guesses = Your guesses
web-result-par = Par
web-result-you = You
# Whoever sent the challenge.
web-result-sender = Sender

## Sharing.

web-share-title = Share
web-share-this-puzzle = This puzzle
web-share-last-puzzles = The last { $puzzles }
web-share-choice = What to share
web-share-result =
    { $puzzles ->
        [one] Your result, with no spoilers, and a link to this puzzle
       *[other] Your result, with no spoilers, and a link to these { $puzzles } puzzles
    }
web-share-from-disk = They open their own copy of Fourfold, and add this link’s # and all after it to its address.
web-share-copy =
    { $what ->
        [result] Copy result
        [code] Copy code
        [players-link] Copy players’ link
        [host-link] Copy host’s link
        [seat-link] Copy seat’s link
       *[link] Copy link
    }
web-share-send =
    { $what ->
        [result] Send result
        [code] Send code
        [players-link] Send players’ link
        [host-link] Send host’s link
        [seat-link] Send seat’s link
       *[link] Send link
    }
web-share-copied = Copied.
web-share-not-copied = The browser would not copy it. It is selected, for you to copy.
