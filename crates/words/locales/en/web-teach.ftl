### The browser app: Teach, a pupil's homework, and worksheets. A set is a titled list of puzzles.

web-teach-back = Back
web-teach-not-opened = This cannot be opened
web-teach-sets = Sets
web-teach-sets-about = A set is a list of puzzles to project, assign as homework, or print. Worksheets deals longer tests, in versions that neighbours cannot copy.
web-teach-new-set = New set
web-teach-puzzles =
    { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    }
web-teach-classes = Classes
web-teach-classes-about = Names and marks are kept in this browser alone.

## A set.

web-set-missing = This browser has no such set.
web-set-project = Project
web-set-assign = Assign
web-set-print = Print
web-set-count = How many
# Who does the sums.
web-set-entry =
    { $entry ->
        [results] Pupil, by steps
        [line] Pupil, in a line
       *[tap] Game
    }
web-set-deal = Deal
web-set-up = Move puzzle { $number } up
web-set-down = Move puzzle { $number } down
web-set-swap = Swap puzzle { $number } for another
web-set-remove = Remove puzzle { $number }
web-set-own = Type your own, one on each line
web-set-own-example =
    { $board ->
        [arithmetic] 3 3 8 8, or 2 5 7 = 17
        [classic] 5 9 8 2
        [clues] 682=1,0 614=0,1 206=0,2 738=0,0
       *[code] The secret
    }
web-set-add = Add
web-set-clear = Clear
web-set-delete = Delete the set

## Giving a set to a class.

web-launch-title =
    { $use ->
        [project] Project: { $title }
        [print] Print: { $title }
       *[assign] Assign: { $title }
    }
web-launch-way =
    { $way ->
        [starter] Starter
        [class] Class
        [race] Race
        [homework] In a room
       *[link] By link
    }
web-launch-way-about =
    { $way ->
        [starter] Large cards and their solutions on the board. Pupils need no devices.
        [class] Pupils play on their devices. You step through the puzzles, and show their solutions.
        [race] Pupils play on their devices, each at their own pace.
        [homework] Pupils must be able to reach this server. Their results come by themselves.
       *[link] You get a link for your pupils. Each ends with a hand-in to send back, or to show to your camera.
    }
web-launch-class = For
web-launch-choose = Choose a class
web-launch-no-class = Choose a class first.
web-launch-without-class = Anyone, by a typed name
web-launch-group-set = The set for { $group }
web-launch-more-sets = Make another set, and a group can have its own.
web-launch-teams = The groups play as teams
web-launch-submit =
    { $way ->
        [starter] Show it
        [link] Get the link
       *[room] Make the room
    }

## A class. Each question replaces its button's label until a second tap confirms it.

web-class-new = New class
web-class-name = The class’s name
web-class-usual-name = My class
web-class-make = Make the class
web-class-pupil-count =
    { $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }
web-class-assignment-count =
    { $assignments ->
        [one] { $assignments } assignment
       *[other] { $assignments } assignments
    }
web-class-parts = Parts of the class
web-class-tab =
    { $name ->
        [progress] Progress
        [pupils] Pupils
       *[assignments] Assignments
    }
web-class-no-assignments = Nothing has been set yet. Open a set in Teach, and choose Assign.
web-class-handed-in = { $count } of { $pupils } in
web-class-export = Export the class
web-class-not-exported = { $name } has work that has never been exported. It is only in this browser.
web-class-not-exported-brief = work not yet exported
web-class-imported = Imported { $name }.
web-class-file-too-large = It is too large to be a class.
web-class-missing = This browser has no such class.
web-class-not-stored =
    { $cause ->
        [full] Storage is full, so nothing was changed. Export your classes, make room, and try again.
       *[blocked] Storage is blocked, so classes cannot be kept or read in this browser.
    }
web-class-rooms-unreached = The server could not be reached, so the class’s rooms there are as they were.
web-class-delete = Delete the class
web-class-delete-confirm = Erase its pupils and all their work?

web-roster-label = Pupils, pasted from a spreadsheet
web-roster-placeholder = A name on each line, and perhaps a group in the next column
web-roster-read =
    { $pupils ->
        [one] { $pupils } pupil: { $names }
       *[other] { $pupils } pupils: { $names }
    }
web-roster-groups = (groups: { $groups })
web-roster-no-groups = The last column is part of the name

web-pupils-add = Add the pupils
web-pupils-group = Group
web-pupils-save = Save
web-pupils-pin = PIN { $pin }
web-pupils-alias = Also hands in as { $alias }
web-pupils-disown = { $alias } is someone else
web-pupils-delete = Delete the pupil
web-pupils-delete-confirm = Erase all their work?
web-pupils-cards = Cards with PINs
web-pupils-card-note = In a room, tap your name and type this PIN.

web-strangers-title =
    { $count ->
        [one] A name is not on the roster of { $name }
       *[other] { $count } names are not on the roster of { $name }
    }
web-strangers-who = Who is { $name }?
web-strangers-new = A new pupil
web-strangers-nobody = Nobody: erase this work
web-strangers-submit = Remember

## Progress.

web-progress-about = The share of each assignment that was solved unaided, for the last { $count }.
web-progress-trend = Trend
web-progress-latest = Latest
web-progress-facts = Facts missed
web-progress-whose = By
web-progress-class = The whole class
web-progress-no-facts = A fact is counted when pupils do the sums themselves. Choose that in a set, under “Who does the sums”.
web-progress-heat =
    { $operator ->
        [times] Facts of multiplication
       *[plus] Facts of addition
    }
web-progress-heat-about = A square counts the wrong results, and is redder the larger their share. Green was always right. A division or a subtraction counts under its × or + fact.
web-progress-missed = { $missed } wrong of { $asked }

## The markbook.

web-markbook-grid = Pupils by puzzles
web-markbook-of-room = Room { $code }
web-markbook-pupil = Pupil
web-markbook-solved = Solved
web-markbook-score = { $solved } of { $puzzles }
web-markbook-success = { $unseen }solved by { $unseen }{ $share }
web-markbook-fate =
    { $fate ->
        [undone] undone
       *[wrong] wrong
    }
web-markbook-nothing-tried = No step was tried.
web-markbook-show-cards = Show the puzzles
web-markbook-room = The room
web-markbook-room-gone = Its room is no longer on the server. These are the results that were gathered.
web-markbook-none-kept = The room cannot be reached, and none of its results were gathered here.
web-markbook-xlsx = Download .xlsx
web-markbook-csv = Download as CSV
web-markbook-set-missed = Set the missed ones
web-markbook-missed-title = Missed: { $of }
web-markbook-for-pupils = For pupils
web-markbook-how-by-link = Send this to your pupils, or let them scan it. It holds the puzzles, and no names.
web-markbook-how-by-code = Send this code to your pupils. They paste it into any copy of Fourfold, under “Open homework” on the first screen.
web-markbook-for-all = For the class
web-markbook-for-group = For { $group }
web-markbook-for-others = For everyone else
web-markbook-delete = Delete the assignment
web-markbook-delete-confirm = Erase all its work?

## Gathering hand-ins.

web-hand-ins-title = Gather hand-ins
web-hand-ins-paste = Paste any text that holds hand-ins
web-hand-ins-placeholder = Links, mails, or a form’s export
web-hand-ins-gather = Gather
web-hand-ins-none = There is no hand-in in that. One has the word HANDIN in its link.
web-hand-ins-scan = Scan
web-hand-ins-stop = Stop the camera
web-hand-ins-camera = The camera’s picture
web-hand-ins-hold = Have each pupil hold their QR code up close, until their name appears.
web-hand-ins-no-camera = The camera cannot be used. Allow it for this site, which must be on HTTPS or on this computer, or paste the links instead.
web-hand-ins-markbook = The markbook: { $title }, { $name }

## A pupil's homework.

web-homework-title = Homework
web-homework-code = Paste the code from your teacher
web-homework-open = Open
web-homework-state =
    { $finished ->
        [yes] finished
       *[no] not finished
    }
web-homework-remove-confirm = Lose this work?
web-homework-about = You can stop, and carry on later on this device. At the end you get a hand-in for your teacher.
web-homework-someone-else = Someone else’s turn
web-homework-finished = Now hand it in
web-homework-hand-in-early = Hand in what I have done
web-homework-early-about = You can still carry on, and hand in again.
web-homework-send =
    { $code ->
        [yes] Send this code to your teacher
       *[no] Send this link to your teacher
    }
web-homework-show = Or show this to your teacher’s camera.
web-homework-show-parts = Or show each of these to your teacher’s camera

## Worksheets.

web-sheet-level = Level
web-sheet-title = Title
web-sheet-count = Puzzles
web-sheet-versions = Versions
web-sheet-operators = Operators
web-sheet-numbers = Numbers
web-sheet-lowest = Lowest
web-sheet-highest = Highest
web-sheet-table = Times table
web-sheet-whole = Whole steps only
web-sheet-fraction = Needs a fraction
web-sheet-target = Target
web-sheet-length = Length
web-sheet-symbols = Symbols
web-sheet-seed = Seed
# Short names for the clue puzzles of Bulls and Cows, and of Mastermind.
web-sheet-game-bulls = Bulls
web-sheet-game-mastermind = Mastermind
web-sheet-kind-sheet = A worksheet
web-sheet-kind-deck = Cards to cut out
web-sheet-paper-a4 = A4
# The American size of paper.
web-sheet-paper-letter = Letter
web-sheet-heading = Worksheets
web-sheet-game = Game
# Heads the choice between a worksheet and cards.
web-sheet-kind = Make
# The questions get harder down the page.
web-sheet-level-rising = Rising
web-sheet-title-placeholder = Optional
# As many puzzles as fill one.
web-sheet-count-placeholder = A page
web-sheet-paper = Paper
web-sheet-example = Open with a worked example
web-sheet-show-levels = Print each question’s level
web-sheet-two-sides = I print on both sides
web-sheet-more-seed = The seed
web-sheet-more = Younger classes, house rules and the seed
web-sheet-table-placeholder = None
web-sheet-seed-placeholder = New each time
web-sheet-seed-label = Seed, to make a sheet again
web-sheet-in-force = In force: { $settings }
web-sheet-setting =
    { $value ->
        [on] { $label } on
       *[other] { $label } { $value }
    }
web-sheet-reset = Reset
web-sheet-download = Download the PDF
web-sheet-busy = Dealing
web-sheet-made = Made { $file }.
web-sheet-preview = The first page
web-sheet-about-deck = Print it on both sides, turning on the long edge, and each card has its solution on its back.
web-sheet-about = The answer key follows, on pages of its own.
web-sheet-preview-busy = Drawing the first page
web-sheet-no-preview = There is no page to show. { $reason }
