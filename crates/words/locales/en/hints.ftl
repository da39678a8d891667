### Hints, the answers that a class is shown, and practice's notes on a puzzle.
###
### Saves and rooms store these messages: see tests/catalogue/stored.txt.

## TwentyFour and Countdown. $operator is "add", "subtract", "multiply" or "divide".

hint-impossible = These numbers cannot make the target.
hint-undo =
    { $moves ->
        [1] It cannot be won from here. Undo your last move.
       *[other] It cannot be won from here. Undo { $moves } moves.
    }
hint-winnable = It can still be won from here.
hint-closest = The target cannot be made, but { $value } still can.
hint-ending =
    { $operator ->
        [add] One way ends by adding.
        [subtract] One way ends by subtracting.
        [multiply] One way ends by multiplying.
        [power] One way ends with a power.
        [root] One way ends with a square root.
        [factorial] One way ends with a factorial.
        [join] One way ends by joining digits.
       *[divide] One way ends by dividing.
    }
hint-ending-after-fraction =
    { $operator ->
        [add] One way goes through a fraction, and ends by adding.
        [subtract] One way goes through a fraction, and ends by subtracting.
        [multiply] One way goes through a fraction, and ends by multiplying.
        [power] One way goes through a fraction, and ends with a power.
        [root] One way goes through a fraction, and ends with a square root.
        [factorial] One way goes through a fraction, and ends with a factorial.
       *[divide] One way goes through a fraction, and ends by dividing.
    }
hint-last-step =
    { $operator ->
        [add] Try to make { $left } and { $right }, then add.
        [subtract] Try to make { $left } and { $right }, then subtract.
        [multiply] Try to make { $left } and { $right }, then multiply.
        [power] Try to make { $left } and { $right }, then raise the first to the power of the second.
        [root] Try to make { $left }, then take its square root.
        [factorial] Try to make { $left }, then take its factorial.
        [join] Try to make { $left } and { $right }, then join them.
       *[divide] Try to make { $left } and { $right }, then divide.
    }
hint-next-move = Next move: { $sum }
hint-next-join = Next move: join the digits into { $number }
hint-solution = Solution: { $sum }
answer-nearest = The nearest is { $value }: { $sum }

## The code games.

clues-code-found = So the code is { $code }.
hint-wrong-mark = Wrong mark: in fact, { $claim }.
hint-no-step-left = No step is left: your marks and the hints give the code.
hint-remaining =
    { $secrets ->
        [1] Only { $secrets } secret still fits.
       *[other] { $secrets } secrets still fit.
    }
hint-contradicts =
    Your last guess contradicts turn { $turn }. If it were the secret, { $guess } would
    have had { $would_place } in place and { $would_misplace } out of place, but it had { $placed } and { $misplaced }.
hint-secret = The secret must be { $guess }.
hint-best-guess =
    { $possible ->
        [yes] The best guess is { $guess }. It could be the secret.
       *[no] The best guess is { $guess }. It is a probe: it cannot be the secret.
    }
hint-good-guess =
    { $possible ->
        [yes] A good guess is { $guess }, though there may be a better one. It could be the secret.
       *[no] A good guess is { $guess }, though there may be a better one. It is a probe: it cannot be the secret.
    }

## Practice.

practice-skill = Your skill is { $skill }.
practice-skill-steady = Your skill is { $skill }, as it was { $puzzles } puzzles ago.
practice-skill-up = Your skill is { $skill }, up { $change } in the last { $puzzles } puzzles.
practice-skill-down = Your skill is { $skill }, down { $change } in the last { $puzzles } puzzles.
practice-loss = In your latest wins you lost { NUMBER($lost, minimumFractionDigits: 2) } guesses a game to perfect play.
practice-loss-trend = In your latest wins you lost { NUMBER($lost, minimumFractionDigits: 2) } guesses a game to perfect play, against { NUMBER($before, minimumFractionDigits: 2) } in the { $games } before.
practice-again-hinted =
    { $days ->
        [1] This one needed a hint yesterday. Try it again.
       *[other] This one needed a hint { $days } days ago. Try it again.
    }
practice-again-missed =
    { $days ->
        [1] This one got away yesterday. Try it again.
       *[other] This one got away { $days } days ago. Try it again.
    }
