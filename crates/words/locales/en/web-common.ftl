### The browser app: its frame, and what many screens share.
###
### A variable that appears twice, such as $strong, marks the words between its two mentions:
### $strong makes them bold, $optional hides them where space is short, and $unseen leaves them to
### screen readers.

## Text that is built into the page, for when the app cannot run.

web-page-description = Four number games: 24, Countdown, Bulls and Cows, and Mastermind.
web-page-no-script = Fourfold needs JavaScript. It runs wholly on this device.
web-page-too-old-title = Fourfold needs a newer browser
web-page-too-old = It works in Chrome and Edge 111, Firefox 121, Safari 16.4 (iOS 16.4), and any later version, with WebAssembly turned on. Please update this browser, or open the page in another.
web-page-on-disk-title = This copy of Fourfold is for a web site
web-page-on-disk = To play from a disk or a memory stick, open fourfold.html, which is the whole app in one file.
web-page-not-started-title = Fourfold could not start
# It follows the browser's own account of the failure.
web-page-not-started = It needs a connection for the first visit.

## The frame.

web-window-title = { $title } · Fourfold
# The name of the main menu, for screen readers.
web-nav = Main
web-nav-games = Games
web-nav-together = Together
web-nav-solver = Solver
web-nav-stats = Stats
web-nav-teach = Teach
# Labels the switch.
web-language = Language
web-assignment-resume = Back to your assignment

## Shared controls.

# $task is work in progress, such as "Dealing".
web-busy = { $task }…
web-loading = Loading
web-cancel = Cancel
web-close = Close
web-dismiss = Dismiss
web-qr-code = QR code
web-type-space = Type a space
web-type-minus = Type a minus
web-type-slash = Type a slash
web-field-refused = { $field }: { $reason }
web-show-more = Show more
# Reloads the page after a failure.
web-try-again = Try again
# Joins short facts: "3 guesses · 1:05 · no hints".
web-list-facts = { $head } · { $next }

## Dates. The browser supplies the names of weekdays and months, and the time.

web-date = { $weekday } { $day } { $month }
web-date-time = { $date }, { $time }
web-date-year-time = { $date } { $year }, { $time }

## Arithmetic and codes, mostly for screen readers.

web-spoken-plus = plus
web-spoken-minus = minus
web-spoken-times = times
web-spoken-divided-by = divided by
web-spoken-power = to the power of
web-spoken-root = square root
web-spoken-factorial = factorial
web-spoken-join = joined to
web-spoken-open = open bracket
web-spoken-close = close bracket
web-spoken-negative = minus { $size }
web-spoken-fraction = { $top } over { $bottom }
# Read between the top and the bottom of a drawn fraction.
web-spoken-fraction-bar = over
web-rating = { $strong }{ $level }.{ $strong } { $reasons }
# A code with no symbols yet.
web-spoken-no-symbols = empty
web-feedback = { $in_place } in place, { $out_of_place } out of place
web-feedback-in-place = { $strong }{ $count }{ $strong } in{ $optional } place{ $optional }
web-feedback-out-of-place = { $strong }{ $count }{ $strong } out{ $optional } of place{ $optional }

## Failures.

web-fault-unloaded = Part of the app could not be loaded: check the connection, or reload the page.
web-fault-trapped = The work stopped short, most likely for lack of memory.
web-fault-unreached = The server cannot be reached: check the connection.
web-not-loaded = This page has not loaded
web-problem-go-home = Go to the games
web-link-broken = This link does not work
web-link-play-as-usual = Play { $game } as usual
web-link-no-server = Rooms need a Fourfold server, and this site has none.
web-link-no-page = Fourfold has no such page. The link may be damaged.
# $setting is spelt as in the link.
web-link-setting-refused = The setting “{ $setting }” was refused. { $reason }

## Notices about storage.

web-storage-game-damaged = The saved game here was damaged, so it could not be resumed.
web-storage-old-game-damaged = A saved game was damaged, so it could not be resumed.
web-storage-unreadable = Any earlier games cannot be read just now. New ones are still saved.
web-storage-unwritable =
    { $cause ->
        [full] Storage is full, so a reload or a closed tab loses your new games. Export them from Stats first.
       *[blocked] Storage is blocked, so a reload or a closed tab loses your new games. Export them from Stats first.
    }
web-storage-import-refused =
    { $cause ->
        [full] Storage is full, so a reload would lose the games.
       *[blocked] Storage is blocked, so a reload would lose the games.
    }
