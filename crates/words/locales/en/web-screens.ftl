### The browser app: home, the calendar, statistics and the solver.

## Home.

web-home-title = Number games
web-home-heading = Fourfold: number games
web-home-resume = Continue { $strong }{ $game }{ $strong } · { $mode }
web-home-today = Today
web-home-past-dailies = { $date }: past dailies
web-home-daily = { $unseen }Daily { $unseen }{ $game }
web-home-daily-played = Played
web-home-daily-stars = { $stars } ★
web-home-daily-hands = { $played } of { $hands }
web-home-daily-continue = Continue
web-home-daily-play = Play
web-home-streak =
    { $days ->
        [one] streak of { $days } day
       *[other] streak of { NUMBER($days, useGrouping: "auto") } days
    }
web-home-games = Games
web-home-homework = Open homework
web-home-games-note = As many as you like
# A variant's short name, on its parent game's card.
web-home-variant =
    { $name ->
        [classic] Classic
        [bulls-clues] Clues
        [mastermind-clues] Clues
       *[other] { $title }
    }
# Under that name, where the name alone would mislead.
web-home-variant-note =
    { $name ->
        [classic] left to right
       *[other] {""}
    }
web-home-young = Young players
web-home-game-mode = { $game }: { $mode }

## The calendar of dailies.

web-calendar-title = Dailies
web-calendar-game = Game
web-calendar-previous = The month before
web-calendar-next = The month after
web-calendar-day =
    { $state ->
        [won] { $date }: won
        [late] { $date }: won late
        [early] { $date }: won early
        [lost] { $date }: lost
       *[unplayed] { $date }: not played
    }
web-calendar-help = Tap a day to play it, or to see it and try again. Each day shows your first try. A clock marks a win that was late or early, which counts as a game, and not towards a streak.

## Statistics.

web-stats-title = Stats
web-stats-busy = Counting
web-stats-partial = Any games from earlier visits cannot be read just now, and are not counted here.
web-stats-empty = Nothing yet. Finish a game, and your wins, times and streaks will gather here.
web-stats-played = Played
web-stats-hints =
    { $hints ->
        [one] { $hints } hint
       *[other] { NUMBER($hints, useGrouping: "auto") } hints
    }
web-stats-won = Won
web-stats-streak = Streak
web-stats-daily-streak = Daily streak
web-stats-best-streak = best { $streak }
web-stats-usual-time = Usual time
web-stats-best-time = best { $time }
web-stats-points = Points
web-stats-practise = Practise
web-stats-practise-game = Practise { $game }
web-stats-spread = Wins by number of guesses
web-chart-levels = The level you win unaided half the time
web-chart-losses = Guesses lost to perfect play, per game
web-chart-spoken = From { $first } on { $from } to { $last } on { $to }
web-map-title = Every hand
web-map-lead = You have solved { NUMBER($solved, useGrouping: "auto") } of the { NUMBER($count, useGrouping: "auto") } hands that make 24. They run from the easiest: tap a block to play one.
web-map-share = { $solved } of { $count }
web-map-block = { $level }: { $from } to { $to }
web-map-block-spoken = { $title }, { $solved } solved
web-map-hand = { $numbers }: { $state }
web-map-state =
    { $state ->
        [unaided] solved unaided
        [helped] solved with help
        [missed] not yet solved
       *[unmet] not yet met
    }
web-stats-free-software = Fourfold is free software, and holds the work of others.
web-stats-licences = Licences

## Past games.

web-past-sprints = Sprints
web-past-sprint = { $game }: { $score }
web-past-sprint-best = Best
web-past-sprint-share = Share the Sprint of { $time }
# Plays the same puzzle, or the same kind of Sprint, once more.
web-past-try-again = Try again
web-past-games = Your games
web-past-game-mode =
    { $mode ->
        [five] { $game } five
        [sprint] { $game } sprint
       *[daily] { $game } daily
    }
web-past-game-puzzle = { $game }: { $puzzle }
web-past-game-number = Game { $number }
web-past-not-opened = This game cannot be opened
web-past-busy = Replaying
web-past-missed = The last step missed the target: { $step }

## Export and import.

web-transfer-title = Your history
web-transfer-about = It stays on this device. Export it to keep it safe, or to take it to another browser or to the command line. Importing adds only the games that are missing.
web-transfer-persistent = This browser has agreed to keep it when room is short.
web-transfer-not-persistent = This browser may clear it when room is short.
web-transfer-safari = Safari clears a site’s games after seven days without a visit, and a copy installed on the Home Screen starts empty.
web-transfer-installed = An installed copy starts empty. Export your games in Safari, and import them here.
web-transfer-partial = Any games from earlier visits cannot be read just now, so an export leaves them out.
web-transfer-export = Export
web-transfer-no-games = There are no games to export yet.
web-transfer-not-exported = Nothing was exported.
web-transfer-saved = Saved { $file }.
web-transfer-saved-partial = Saved { $file }, which may be incomplete: keep any older backup.
web-transfer-import = Import
web-transfer-importing = Importing…
web-transfer-not-imported = Nothing was imported from { $file }. { $reason }
web-transfer-imported =
    { $games ->
        [one] Imported { $games } game.
       *[other] Imported { NUMBER($games, useGrouping: "auto") } games.
    }
web-transfer-known = Already here: { NUMBER($games, useGrouping: "auto") }.
# $lines is one or both of the next two entries.
web-transfer-uncounted = Kept, but not counted: { $lines }.
web-transfer-newer-lines =
    { $lines ->
        [one] { $lines } line from a newer version
       *[other] { NUMBER($lines, useGrouping: "auto") } lines from a newer version
    }
web-transfer-damaged-lines =
    { $lines ->
        [one] { $lines } damaged line
       *[other] { NUMBER($lines, useGrouping: "auto") } damaged lines
    }

## The solver.

web-solver-away-title = The Solver is put away
web-solver-away = It comes back when you have finished your puzzles.
web-solver-title = Solver
web-solver-kind = Kind of puzzle
web-solver-tab-numbers = Numbers
web-solver-tab-codes = Codes
web-solver-rules = Rules
web-solver-more = House rules and order
web-solver-rules-about =
    { $game ->
        [countdown] Numbers may be left over. Every step is a positive whole number.
       *[other] Every number is used once. Fractions and negatives are allowed.
    }
web-solver-numbers = Numbers
web-solver-target = Target
web-solver-solve = Solve
web-solver-solutions = Solutions
web-solver-prompt = Enter up to eight numbers to see every distinct way to the target, simplest first.
web-solver-solving = Solving
web-solver-first = A first solution
web-solver-counting = Counting the rest
web-solver-too-many = Too many solutions to list
web-solver-unsolvable = { $target } cannot be made from { $numbers }
web-solver-count =
    { $count ->
        [one] { $count } distinct solution
       *[other] { NUMBER($count, useGrouping: "auto") } distinct solutions
    }
web-solver-closest = The closest is { $value }.
web-solver-one = Here is one.
web-solver-simplest = Here are the simplest { NUMBER($count, useGrouping: "auto") }.
web-solver-game = Game
web-solver-leading-zero = The secret may start with 0
web-solver-allow-zero = Let the secret start with 0
web-solver-reasoning = The reasoning
web-solver-guess = Guess
web-solver-in-place = In place
web-solver-out-of-place = Out of place
# What players of each game call the two counts.
web-solver-in-place-term =
    { $game ->
        [mastermind] black pegs
       *[bulls] bulls
    }
web-solver-out-of-place-term =
    { $game ->
        [mastermind] white pegs
       *[bulls] cows
    }
web-solver-add-turn = Add a turn
web-solver-riddle = Or paste a riddle, one clue to a line
web-solver-riddle-example = 682: one digit is right and in its place
web-solver-read-riddle = Read the clues
web-solver-clear = Start again
web-solver-undo = Undo
web-solver-advice = Advice
web-solver-turn-unfinished = Enter the guess and both counts for turn { $turn }.
web-solver-cancelled = Cancelled. Change a turn to ask again.
web-solver-thinking = Thinking
web-solver-play-suggestion = Play this guess
web-solver-correct-turn = Change turn { $turn } to { $in_place } in, { $out_of_place } out
web-solver-play = Play { $guess }
web-solver-secrets-fit =
    { $count ->
        [one] { $count } secret fits
       *[other] { NUMBER($count, useGrouping: "auto") } secrets fit
    }
web-solver-advice-spoken = { $secrets }. { $advice }
web-solver-turn-guess = Turn { $turn } guess
web-solver-turn-in-place = Turn { $turn } in place
web-solver-turn-out-of-place = Turn { $turn } out of place
web-solver-turn-remove = Remove turn { $turn }
