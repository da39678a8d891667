### Rooms, and the server that keeps them.

room-puzzle = Puzzle { $number }
duel-turn = { $name } to guess.
duel-last-guess = { $name } has one last guess, to draw.
duel-won = { $name } wins.
duel-drawn = It is a draw.
duel-undecided = The duel was ended before it was decided.
duel-rematch = A new duel: set a new secret.

## The columns of the host's grid, as a spreadsheet. $number is a puzzle's.

report-duel = duel
report-name = name
report-solved = solved
report-points = points
report-result = { $number } result ({ $puzzle })
report-seconds = { $number } seconds
report-hints = { $number } hints
report-working = { $number } working
report-tried = { $number } tried
report-group = group
report-absent = absent
report-try =
    { $fate ->
        [undone] { $text } (undone)
        [wrong] { $text } (wrong)
       *[stands] { $text }
    }
# Joins a pupil's steps.
report-tries = { $head }; { $next }
report-group-puzzle = { $group }: { $puzzle }

## What a room refuses. Each is a clause, which is made a sentence.

room-bad-kind = the kinds of room are race, class and duel
room-bad-rounds = a room has from 1 to { $most } rounds
room-rounds-beside-puzzles = a room has a round for each of its puzzles, so leave the rounds out
room-bad-puzzles = the puzzles must be a list of 1 to { $most } objects, each with its numbers and target, or its secret
room-bad-puzzle = puzzle { $number }: { $cause }
room-not-one-puzzle = give one puzzle: its numbers and target, its secret or its clues
room-bad-groups = the groups must be a list of at most { $most } objects, each with a name of its own and its puzzles
room-groups-need-race = only in a race or in homework can a group have its own puzzles
room-bad-pupils = the pupils must be a list of objects, each with a name and a pin, as text, and perhaps a group
room-bad-pin = the PIN of { $name } must have from { $least } to { $most } digits
room-pupil-twice = { $name } has the same name or the same PIN as another pupil
room-not-on-roster = nobody in this class has that name
room-needs-pin = this room is for a class: choose your name, and give the PIN on your card
room-wrong-pin = that is not the PIN on your card
room-paused = the host has paused play
room-title-too-long = a title has at most { $most } characters
room-bad-seconds = a time limit is from a second to a day
room-bad-due = homework must be due within the coming year
room-due-past = that date and time have already passed
room-solo-mode = that is for playing alone: a room has its own puzzles and time limit
room-no-secret-to-set = a duel needs a game whose secret the players can set
room-deal-too-slow = the puzzles took too long to deal: try fewer rounds, or settings that are nearer the usual ones
room-bad-name = a name has from 1 to { $most } characters
room-name-taken = someone here has that name: if it is you, ask the host for your seat
room-locked = the host has locked this room
room-full = the room is full: it seats { $most }, or 2 in a duel
room-no-such-player = there is no such player in this room
room-not-started = play has not started yet
room-secrets-first = a duel starts once two players have set their secrets
room-round-over = that round is over
room-wrong-round = you are in round { $round }
room-not-your-turn = it is not your turn
room-no-hints = the host has not allowed hints
room-hint-too-late = the round moved on before that hint was ready
room-too-many-moves = in a room a round has at most { $moves } moves, each of at most { $bytes } bytes
room-not-here = that has no place in this kind of room, or at this point
room-damaged = this room is damaged, and does not replay

## What the server refuses, as clauses too.

server-no-room = there is no room with that code
server-no-token = this needs a token of the room
server-fault = the server went wrong
server-no-app = this build has no browser app, and serves only /api: `make serve` adds it
server-no-page = there is no such page
server-too-many-codes = too many wrong codes have been tried from this address: wait a moment
server-too-many-rooms = too many rooms have been made from this address: wait a moment
server-too-many-pins = too many wrong PINs have been tried for that name: wait a minute
server-full = this server has all the rooms it can hold
server-busy = the server is busy: try again
server-room-busy = this room is too busy: try again
server-not-saved = the server could not save that, so it has not counted: its disk may be full
server-host-only = only the host can do that
server-player-only = only a player can do that
server-body-too-slow = the body took too long to arrive
server-body-too-large = a body is at most { $most } bytes
server-body-wrong = the body is wrong: { $cause }
server-no-player = there is no such player
server-bad-move = give a move or an action, and an id of 1 to { $most } bytes
server-too-many-streams = this seat has all the connections that it can hold
server-cross-site = a page of another site cannot do that
