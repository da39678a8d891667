### What the command says, apart from the games' own scripts.
###
### A variable named after a word, such as $quit, is what the player must type, and is the same in
### every language. So is a $command or a $flag. A prompt ends with the space before the cursor.

## Errors and notes, on standard error.

report-error = error:
report-warning = warning:
report-note = note:
report-line = { $label } { $cause }
# $subject is a flag, a file or a step.
failure-about = { $subject }: { $cause }
failure-no-seed = the system gave no seed (pass { $flag }): { $cause }
failure-variant-lacks-rule = { $flag }: { $variant } has no such rule

## The labels of the progress bar.

progress-dealing = Dealing
progress-counting = Counting
progress-generating = Generating
progress-searching = Searching

## Reading a line.

console-too-long = that line is too long: the length limit is { $bytes } bytes
console-not-text = that line has invalid characters: it is not { $encoding } text
console-yes-or-no = Please answer Y or N.
# The words that answer such a question, in lower case. The English ones are read in every language.
console-yes-words = y yes
console-no-words = n no

## The menu.

menu-title = Fourfold
menu-stats = Your wins, streaks and times
menu-games = The games you have played
menu-prompt = Choose a game (1-{ $last }), or { $quit }:{ " " }
menu-no-such-item = that is not on the menu

## Playing.

loop-daily = The puzzle of { $date }.
# $commands is a list of alternatives.
loop-commands = Type { $commands } at any time.
loop-quit-help = stop playing
loop-start-prompt = Press Enter to start:{ " " }
loop-next-prompt = Press Enter for the next:{ " " }
loop-another-prompt = Another game (Y/N):{ " " }
loop-place = Puzzle { $number } of { $count }
loop-too-late = Time was up before that.
loop-sprint-time-up = Time's up: { $result }.
loop-sprint-stopped = The Sprint is over: { $result }.
loop-solved = You solved { $solved } of { $played }.
loop-solved-for-points =
    { $points ->
        [one] You solved { $solved } of { $played }, for { $points } point.
       *[other] You solved { $solved } of { $played }, for { $points } points.
    }
loop-five = The five of { $date }. Each hand earns a star if solved, one for no hints, and one for under a minute.
loop-stars = Stars: { $stars }
loop-next-daily = The next daily comes in { $hours } h { $minutes } min.
loop-share-link = To play it: { $command }
loop-share =
    To share:
    { $text }
loop-challenge =
    To challenge a friend:
    { $command }
# The headings of a table that compares the player with whoever sent a challenge.
loop-column-you = You
loop-column-sender = Sender

## The history file.

history-file-empty = No games finished yet. Try: { $command }
history-file-unreadable = cannot read { $path }: { $cause }
history-file-unwritable = the history is not being saved ({ $cause })
history-file-newer =
    { $lines ->
        [one] { $lines } line of { $path } kept but not counted: from a newer version
       *[other] { $lines } lines of { $path } kept but not counted: from a newer version
    }
history-file-damaged =
    { $lines ->
        [one] { $lines } line of { $path } kept but not counted: damaged
       *[other] { $lines } lines of { $path } kept but not counted: damaged
    }

## fourfold games

# $game is the game's command, such as "bulls".
games-command-name =
    { $mode ->
        [daily] { $game } daily
        [five] { $game } five
        [sprint] { $game } sprint
       *[none] { $game }
    }
games-command-see-again = To see one again: { $command }
games-command-damaged = game { $number }: { $cause }
games-command-heading = Game { $number }: { $name }, { $time }
games-command-puzzle = Puzzle: { $puzzle }
games-command-moves = Moves:
games-command-challenge-sprint =
    To challenge a friend to its whole Sprint:
    { $command }
games-command-try-again =
    To try again:
    { $command }

## fourfold stats. $game is the game's command.

stats-command-game = Game
stats-command-played = Played
stats-command-won = Won
# Over the current run of wins and the longest, such as 2/5.
stats-command-streak = Streak/best
# The same for daily puzzles.
stats-command-daily = Daily/best
stats-command-fastest = Fastest
stats-command-median = Median
stats-command-hints = Hints
stats-command-points =
    { $points ->
        [one] { $game }: { $points } point in all
       *[other] { $game }: { $points } points in all
    }
# Over a bar chart.
stats-command-wins = { $game }: wins, by guesses taken
stats-command-best-sprint = { $game }: best Sprint, { $score }
stats-command-skill = { $game }: { $skill }

## The lists of presets and of dailies.

presets-command-usage = Give { $flag } NAME wherever this game deals. Other flags override it.
# $month is such as 2027-01.
daily-command-heading = { $game }, { $month }
# At most four columns wide.
daily-command-weekday =
    { $day ->
        [0] Mo
        [1] Tu
        [2] We
        [3] Th
        [4] Fr
        [5] Sa
       *[6] Su
    }
# Each variable is a mark in the calendar.
daily-command-legend = { $won } won   { $mistimed } won late or early   { $lost } lost   { $unplayed } not played
daily-command-play = To play one: { $command }

## solve, rate and check

solve-command-needs-target = { $game } needs a target: give { $flag }
solve-command-none = No solution: { $numbers } cannot make { $target }.
solve-command-nearest = The nearest is:
solve-command-all =
    { $count ->
        [one] { $numbers } has { $count } distinct solution:
       *[other] { $numbers } has { $count } distinct solutions:
    }
# The reasons follow, one on each line.
rate-command-level = { $numbers } is { $level } (score { $score }):
rate-command-unsolvable = it has no solution
check-command-needs-answer = give the ANSWER to check, or { $flag }
check-command-step =
    { $lost ->
        [yes] { $step }: leaves { $numbers }, and cannot win
       *[no] { $step }: leaves { $numbers }
    }
check-command-bad-step = { $step }: { $fault }
check-command-correct = Correct.
check-command-makes = That makes { $value }.
check-command-unsolvable = There is no solution.
check-command-incorrect = Not correct:
# $incorrect is the entry above, in red.
check-command-fault = { $incorrect } { $fault }.

## assist

assist-command-welcome =
    Think of { $secret }.
    I will find it. Answer each guess like this:
assist-command-help-feedback = my guess has 1 in place and 2 out of place (or { $notations })
# A pattern to type, with a guess in place of the word.
assist-command-any-guess = GUESS={ $feedback }
assist-command-help-guess = you played another guess, and it got this feedback
assist-command-help-fix = turn 2 should have been 1,0 (or GUESS=1,0)
assist-command-help-undo = take back the last turn; { $undo } 2 takes back turn 2
assist-command-help-others = show this again, or stop
assist-command-prompt = Turn { $turn }, feedback on { $guess }:{ " " }
assist-command-fix-prompt = Type { $fix } TURN IN,OUT or { $undo } TURN:{ " " }
assist-command-found = Your secret is { $secret }. I found it on guess { $turn }.
assist-command-allow-zero = To allow that, add { $flag }.
assist-command-turn =
    { $suspect ->
        [yes] turn { $number }: { $turn }  <- may be wrong
       *[no] turn { $number }: { $turn }
    }
assist-command-bad-turn = turn { $number } ({ $turn }): { $cause }
assist-command-nothing-to-undo = there is no turn to take back
assist-command-fix-first = a turn must be mended first: type { $help } to see how
assist-command-no-turns = there are no turns yet
assist-command-no-such-turn = that needs the number of a turn, from 1 to { $turns }

## review

review-command-bad-guess = guess { $number } ({ $guess }): { $cause }
review-command-already-found = the secret was already found

## worksheet and deck

pdf-command-to-terminal = a PDF is not for a terminal: pipe it, or name a file
pdf-command-wrote = Wrote { $file } (seed { $seed }).
pdf-command-wrote-given = Wrote { $file }.
pdf-command-over-input = the PDF would replace the file of puzzles: name another
pdf-command-solving = Solving
pdf-command-line = { $file }, line { $line }
pdf-command-range-only-deals = a range only deals puzzles: with { $input }, give one target or none
pdf-command-other-rules = it states other rules than the sheet has: give the command the same game and flags
pdf-command-not-whole = it needs a fraction or a negative number, which { $flag } rules out

## A file that cannot be written. $cause is one of the clauses below, or the system's own.

output-failed = cannot write { $file }: { $cause }
output-read-only = it is read-only
output-link-loop = its links run in a circle
output-no-folder = its folder does not exist
