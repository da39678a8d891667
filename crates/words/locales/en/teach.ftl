### Sets, classes, homework and the markbook. A refusal is a clause, which is made a sentence.

set-empty = the set has no puzzles yet
set-no-other = these settings have no other puzzle
set-too-long = a set has at most { $most } puzzles
set-bad-line = nothing was added, because of { $line }: { $cause }
set-one-game-in-a-room = in a room, every group’s set must be of the same game

roster-bad-row = row { $row }: { $cause }
roster-name-twice = two pupils would be called { $name }: add an initial to one of them
roster-too-many-pupils = a class has at most { $most } pupils
roster-too-many-groups = a class has at most { $most } groups

class-no-such-pupil = that pupil is no longer in the class
class-no-such-assignment = that assignment is no longer in the class
class-too-many-assignments = a class has at most { $most } assignments: export it, and delete some old ones
class-nothing-missed = nothing has been missed so far
class-not-a-class = it is not a class that Fourfold has exported
class-damaged = the class’s file is damaged, or was cut short
class-newer = the class was saved by a newer Fourfold
class-another = the file is that of another class
class-merged = Merged into { $name }. New pupils: { $pupils }. New assignments: { $assignments }. New or longer pieces of work: { $papers }.
class-left-out =
    { $count ->
        [one] A pupil or an assignment that was deleted on this device was left out.
       *[other] { $count } pupils or assignments that were deleted on this device were left out.
    }

homework-no-code = there is no homework code in that: a code starts with HOMEWORK
homework-damaged = this homework’s link or code is damaged, or was cut short: ask your teacher for it again
homework-too-many-moves = homework keeps no more moves for one puzzle: give this one up to go on

## What became of each hand-in. $line is where it stands in the text that was pasted.

hand-in-gathered = { $name }: { $solved } of { $puzzles } solved.
hand-in-known = { $name }: nothing new.
hand-in-second-try =
    { $repeated ->
        [one] { $name }: { $solved } of { $puzzles } solved. One puzzle had been handed in before with other working, and that first try stands.
       *[other] { $name }: { $solved } of { $puzzles } solved. { $repeated } puzzles had been handed in before with other working, and those first tries stand.
    }
hand-in-ignored = { $name }: left out, since you deleted this pupil or said that this is nobody in the class.
hand-in-damaged = Line { $line }: this hand-in is damaged, or was cut short.
hand-in-damaged-named = Line { $line }: the hand-in of { $name } is damaged, or was cut short. Ask for it again.
hand-in-newer = Line { $line }: this hand-in needs a newer Fourfold.
hand-in-elsewhere = Line { $line }: the hand-in of { $name } is for an assignment that is not in this browser. Open it where the homework was set, or import that class.

## The markbook, and its spreadsheet. The name of a sheet has at most 31 characters.

markbook-mark =
    { $mark ->
        [unaided] unaided
        [hinted] with hints
        [failed] failed
        [not_reached] not reached
       *[not_handed_in] not handed in
    }
markbook-sheet-marks = Marks
markbook-sheet-working = Working
markbook-sheet-summary = Summary
markbook-assignment = assignment
markbook-number = puzzle
markbook-cards = cards
markbook-result = result
markbook-seconds = seconds
markbook-hints = hints
markbook-tried = tried
markbook-success = solved by
