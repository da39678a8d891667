### Rounds, results and what is stored of them, in any game. $time is minutes and seconds.

## Before a run begins.

briefing-sprint = Solve as many as you can in three minutes.
briefing-sprint-costs = You can skip a puzzle or take a hint, but your result counts both.
briefing-challenge =
    { $puzzles ->
        [one] A challenge of { $puzzles } puzzle in a row.
       *[other] A challenge of { $puzzles } puzzles in a row.
    }
briefing-to-beat = The sender’s result: { $result }.

## Results. The counts of guesses, points and hints follow the first two, as a list.

result-round =
    { $won ->
        [yes] Solved in { $time }
       *[no] Not solved after { $time }
    }
result-run = { $solved } of { $played } solved in { $time }
# A puzzle whose target is not the usual one.
result-cards = { $cards } → { $target }
result-five = { $stars } of { $most } stars in { $time }
result-sprint = { $score } in { $time }, { $skips }, { $hints }
sprint-score =
    { $points ->
        [none] { $solved } solved
        [one] { $solved } solved, { $points } point
       *[other] { $solved } solved, { $points } points
    }
count-skips =
    { $skips ->
        [0] no skips
        [one] { $skips } skip
       *[other] { $skips } skips
    }
share-heading =
    { $date ->
        [none] Fourfold { $title }
       *[other] Fourfold { $title }, { $date }
    }
share-sprint-heading =
    { $settings ->
        [none] Fourfold { $title } Sprint
       *[other] Fourfold { $title } Sprint ({ $settings })
    }

five-keeps-streak = This hand keeps your daily streak.

## The figures of an ending.

figure =
    { $change ->
        [none] { $label }: { $value }.
       *[other] { $label }: { $value } ({ $change }).
    }
figure-signed =
    { $sign ->
        [minus] −{ $size }
        [plus] +{ $size }
       *[zero] { $size }
    }
figure-streak = Wins in a row
figure-daily-streak = Daily streak
figure-skill = Skill
# The mean of the last ten wins.
figure-against-par = Lately, to par
# $wins is at least four.
best-time = Your fastest in { $wins } wins.
best-guesses = Your fewest guesses in { $wins } wins.
best-sprint = Your best Sprint yet.
best-five = Your most stars yet.

## A code game beside par. $lost and $luck are guesses, to one decimal place.

par-skill =
    { $lost ->
        [0] No guesses were lost to skill.
       *[other]
            { $exact ->
                [yes] Guesses lost to skill: { $lost }.
               *[no] Guesses lost to skill: about { $lost }.
            }
    }
par-luck-even = Luck was even.
par-luck-bad = Lost to luck: { $luck }.
par-luck-good = Saved by luck: { $luck }.

## How one puzzle went, in a cell of a table.

result-solved = solved
result-not-solved = not solved
result-not-tried = not tried
result-playing = playing
result-unfinished = unfinished
result-out-of-time = out of time

## A player beside the sender of a challenge.

versus-solved = Solved
versus-points = Points
versus-guesses = Guesses
versus-time = Time
versus-skips = Skips
versus-hints = Hints
versus-won = You beat the sender.
versus-tie = It is a tie.
versus-lost = The sender did better.

## Refusals. Each is a clause, which may follow "Sorry," or be made a sentence.

round-over = the round is over
round-goes-on = this round is not over yet
no-more-puzzles = there are no more puzzles in this run
nothing-to-undo = there is no move to undo
no-hints = this game has no hints
episodes-have-no-clock = an environment has no clock and no history
link-damaged = this challenge link is damaged: part of it is missing or has been changed
link-names-no-game = this link names no game: the part after its # is missing
link-newer = this challenge link needs a newer Fourfold
save-damaged = the saved game is damaged
save-newer = the saved game needs a newer Fourfold
no-such-record =
    { $last ->
        [0] there is no game { $number }: the history is empty
       *[other] there is no game { $number }: they run from 1 to { $last }
    }
record-damaged = this game's record is damaged, and does not replay
not-a-history = it is not a Fourfold history: no line of it is a game
history-line-newer = this line of the history needs a newer Fourfold
history-line-damaged = this line of the history is damaged
