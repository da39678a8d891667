### The browser app: rooms, duels and the projector.

## Joining.

web-together-title = Together
web-join-title = Join a room
web-rooms-title = Your rooms
web-rooms-as-host = as its host
web-rooms-dismiss = Dismiss { $title }
web-join-tap-name = Tap your name
web-join-pin = { $name }, type the PIN on your card
web-join-not-me = That is not me
web-join-code = Code
web-join-name = Your name
web-join-submit = Join
web-join-submit-new = Join as someone new
# A button for each of the device's seats follows.
web-join-been-here = This device has been in this room before.
web-join-carry-on =
    { $refused ->
        [yes] { $name } (shut out)
       *[no] Carry on as { $name }
    }
web-join-carry-on-unnamed = Carry on as before
web-join-or-new = Someone new starts from the beginning, under their own name.
web-join-no-code = Type the code that the host shows.
web-join-room = Join room { $code }
web-join-connecting = Connecting
web-join-stale-link = It was cut short, or the seat has been handed on since.
web-join-not-host-title = You are not the host
web-join-not-host = This browser has no key to the room at this address. Open the host’s link from the device that made it.
# Leave the command between the two marks as it is.
web-join-fresh-host-link = On the server’s computer, { $command }fourfold-server rooms{ $command } lists the rooms, and gives a fresh host link.
# The room's code follows, on a line of its own. "Together" is the item in the main menu.
web-join-invitation = Scan this, or go to { $site }, choose Together, and type
# Labels a list of the server's addresses, under the QR code.
web-join-address = If players cannot connect, try another address

## Making a room.

web-host-title = Host a room
web-host-kind = Kind
# A starter is puzzles on a projector to begin a lesson, with no devices.
web-room-kind =
    { $kind ->
        [class] Class
        [homework] Homework
        [duel] Duel
        [starter] Starter
       *[race] Race
    }
web-host-about = A race, a class on the projector and homework each start from a set of puzzles.
web-host-go-teach = Choose the puzzles in Teach
web-host-duel-about = In a duel, two players each set a secret, and take turns to find the other’s.
web-host-duel = Start a duel
web-host-game = Game
web-host-time = Time
web-host-minutes = Minutes in all
web-host-seconds = Seconds each
web-host-no-limit = No limit
web-host-due = Due
web-host-due-time = Time (optional)
web-host-due-about =
    { $way ->
        [link] A date is optional. Pupils see it, and can still hand in afterwards.
       *[homework] With no time, it is due at the end of that day.
    }
web-host-no-due = Choose the day on which it is due.
web-host-half-time = Fill in the whole time, or clear it.
web-host-settings = The game’s settings

## In a room.

web-room-title = { $kind }: { $game }
web-room-due = Due { $when }
web-room-reconnecting =
    { $waiting ->
        [yes] Reconnecting. Your move is waiting to be sent.
       *[no] Reconnecting. Nothing is lost.
    }
web-room-solved = { $solved } solved
web-room-paused = Paused
web-room-paused-about = Look up. The clock has stopped too.
web-room-absent = { $name }{ $unseen } has not come{ $unseen }
web-room-standings = Standings
web-room-players = Players
# Names the tick beside a player who is done.
web-room-player-finished = finished
web-room-seat-lost = This seat is no longer yours: the host has removed it, or handed it on.
web-room-key-refused = The server does not accept this device’s key to the room.
web-room-maybe-elsewhere = It may have been deleted, or the server may have been started with other data. This device still has its key.
web-room-unreachable = The room cannot be reached
web-room-join-again = Join again
web-room-forget = Forget it on this device
web-room-forget-confirm = Forget for good?
web-room-unplayable = This cannot be played
web-room-shut-out = You are out of this room
web-room-rematch = Rematch
web-room-host-controls = The host’s controls
web-room-leave = Leave for now
web-room-your-place = { $unseen }Standings. Your place: { $unseen }{ $place }
web-room-joined = You are in
web-room-starts-soon = The host will start soon.
web-room-over = That is the end
web-room-finished = You have finished
web-room-your-score = You: { $score }.
web-room-alone = Nobody else has joined yet. The race stays open for them until the host ends it.
web-room-still-open = Others may still be playing.
web-room-answers-later = The answers to the rest come when the room ends.
web-room-other-seat-title = Is this not you?
web-room-other-seat = { $name } keeps this seat, and can come back to it.
web-room-round-closed = This round is closed
web-room-look-up = Look up: the solutions come on the big screen.
web-room-last-verdict = Puzzle { $round }: { $verdict }
web-room-round-result = { $round }: { $result }

## Duels.

web-duel-player = Player { $number }
web-duel-set-secret = Set a secret for your rival
web-duel-set-secret-for = Set a secret for { $rival }
web-duel-rules = You take turns. { $rule }
web-duel-secret = Your secret
web-duel-submit-secret = Set it
web-duel-secret-set = Your secret is set
# Hands the shared device over.
web-duel-pass = Pass to { $rival }
web-duel-waiting = Waiting for a rival.
web-duel-waiting-for = Waiting for { $rival }.
web-duel-restart = Start again
web-duel-restart-about = This drops both secrets and every guess.
web-duel-rival-tried = { $rival } last tried { $guess }.

## The projector.

web-projector-finished = { $done } of { $players } finished
web-projector-players =
    { $players ->
        [one] { $players } player
       *[other] { NUMBER($players, useGrouping: "auto") } players
    }
# "Together" is the item in the main menu.
web-projector-way-in = To join: { $site }, Together, code { $code }
web-projector-show-qr = Show the QR code
web-projector-locked = Room { $code } is locked.
web-projector-puzzle = Puzzle
web-projector-restart = Start again
web-projector-start = Start
web-projector-reveal = Show a solution
web-projector-reveal-another = Show another ({ $left })
# The reasoning of a clue puzzle is shown one step at a time.
web-projector-steps = Reasoning
web-projector-next-step = Next step ({ $left })
web-projector-last-step = Skip to the end
web-projector-one-more-step = Next step
web-projector-pause = Pause
web-projector-resume = Go on
web-projector-timer = Timer
web-projector-no-timer = No time limit
web-projector-time-each = { $time } each
web-projector-podium = Podium
web-projector-teams = Teams
web-projector-next = Next puzzle
web-projector-finish = Finish
web-projector-manage = Manage
web-projector-results = Results
web-projector-play-too = Play too

## The host's controls. Each question replaces its button's label until a second tap confirms it.

web-manage-title = Manage the room
web-manage-lock = Lock the room
web-manage-hints = Allow hints
web-manage-hide-standings = Hide the standings
web-manage-links = Links
web-manage-players-link = For players
web-manage-host-link = For you alone, to host from another device
web-manage-end = End now
web-manage-end-confirm = End for all?
web-manage-rematch-confirm = Wipe the results?
web-manage-delete = Delete the room
web-manage-delete-confirm = Delete for good?
web-manage-name = Name
web-manage-rename = Rename
web-manage-remove = Remove
web-manage-remove-confirm = Remove for good?
web-manage-move = Move to a new device
web-manage-move-confirm = Shut out the old one?
web-manage-seat-link = Open this on the new device
