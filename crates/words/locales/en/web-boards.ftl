### The browser app: the boards, and their help.

## On several boards.

web-board-hint = Hint
# Ends the round. To declare is to settle for the closest tile in Countdown.
web-board-stop =
    { $action ->
        [declare] Declare
        [skip] Skip
        [claim] No solution
       *[give-up] Give up
    }
web-board-stop-again =
    { $action ->
        [declare] Press again to declare.
        [skip] Press again to skip.
        [claim] Press again to say that there is no solution.
       *[give-up] Press again to give up.
    }
web-board-stop-confirm = Sure?
web-board-seconds-left =
    { $seconds ->
        [one] { $seconds } second left.
       *[other] { $seconds } seconds left.
    }
web-board-guesses = Guesses
web-board-guesses-left =
    { $left ->
        [one] { $left }{ $optional } guess{ $optional } left
       *[other] { $left }{ $optional } guesses{ $optional } left
    }
web-board-erase = Erase
# The button that submits a guess.
web-board-guess = Guess
# The button that switches the keypad to keeping notes.
web-board-mark = Mark
web-board-marked-key =
    { $mark ->
        [out] { $symbol }, ruled out
       *[in] { $symbol }, certain
    }
web-board-marking-off = Marking is off.
# Announced when the guess has been erased.
web-board-draft-empty = Empty
# Read out for a gap that is still to be filled.
web-board-blank = blank
web-board-check = Check
web-board-make = Make { $strong }{ $target }{ $strong }
web-board-your-steps = Your steps
web-verdict-solved = Solved!
web-verdict-cracked = Cracked!
web-verdict-lost = Not this time

## The help's list of keys: their names, and what they do.

web-key-enter = Enter
web-key-backspace = Backspace
web-key-does-hint = Hint
web-key-does-erase = Erase
web-key-does-guess = Guess
web-key-does-give-up = Give up
web-key-does-mark = Turn marking on or off
web-key-does-type-symbol = Type a symbol
web-key-does-next-puzzle = Next puzzle
web-key-does-next-game = Next game
web-key-does-pick-by-number = Pick a tile by its number
web-key-does-pick-by-place = Pick a tile by its place
web-key-does-pick-operator = Pick an operator
web-key-does-house-rule = Power, root, factorial or join, if allowed
web-key-does-claim = No solution, if there may be none
web-key-does-take-prefix = Take 1 when there is also a 10
web-key-does-undo = Undo
web-key-does-stop = Give up, skip or declare
web-key-does-check = Check
web-key-does-fill-gap = Fill the next gap
web-key-does-choose-place = Choose a place
web-key-does-answer = Answer
web-key-does-type-number = Type a number

## 24 and Countdown.

web-tiles-typed = Typed { $digits }. Type on, or press Enter.
web-tiles-closest-caption = Closest { $closest }
web-tiles-closest = Closest { $strong }{ $closest }{ $strong }
web-tiles-solved = Solved.
web-tiles-steps = Steps so far
web-tiles-how-to-move = Tap a number, an operator, then another number.
web-tiles-how-to-write = Write the whole sum in one line.
# The button that runs two digits together: 3 and 6 make 36.
web-tiles-join = Join
web-tiles-result-key =
    { $key ->
        [minus] minus
        [point] point
       *[bar] fraction bar
    }
web-tiles-undo = Undo
web-tiles-dealt = Make { $target }.
web-tiles-dealt-in-sprint = { $score }. Make { $target }.
web-tiles-undone = Undone.
web-tiles-left = Tiles: { $tiles }.
# $form says where the operator stands: before one number, after it, or between two.
web-tiles-step =
    { $form ->
        [before] The { $operator } of { $left } is { $result }.
        [after] { $left } { $operator } is { $result }.
       *[between] { $left } { $operator } { $right } is { $result }.
    }
web-tiles-selected = { $value } selected.
web-tiles-close = Close!
web-tiles-puzzle = Make { $target } from { $numbers }
web-tiles-solving = Finding every solution
web-tiles-poster = Make { $target }
web-tiles-only-solution = You found the only solution
web-tiles-no-solution = There is no solution
web-tiles-solutions =
    { $count ->
        [one] { $count } solution
       *[other] { NUMBER($count, useGrouping: "auto") } solutions
    }
web-tiles-other-solutions =
    { $count ->
        [one] { $count } other solution
       *[other] { NUMBER($count, useGrouping: "auto") } other solutions
    }
# There may be others, which were not counted.
web-tiles-one-solution = A solution
web-hunt-start = Hunt
web-hunt-show = Show
web-hunt-count = You found { $found } of { $count } more
web-hunt-rest = The rest
web-hunt-news =
    { $outcome ->
        [new] A new one: { $solution }.
        [again] You already have that one: { $solution }.
        [own] That is the same as your first solution.
        [unlisted] That works, but is not one of those listed.
       *[none] Find another way. A new order is not enough.
    }
web-tiles-tip-moves = Tap a number, an operator and another number. They merge into one tile, which stays selected.
web-tiles-tip-hints = Each hint tells a little more than the last.

## Classic 24.

web-classic-solution = A way that wins, from left to right
web-classic-poster = Make 24, from left to right
web-classic-tip-order = The digits keep their order, and × does not come before +. So 1 + 2 × 8 × 1 is 24.
web-classic-tip-one-try = You have one try.

## Bulls and Cows, and Mastermind.

web-code-marking = Tap a key once to rule it out, twice for certain, and again to clear it.
web-code-turn = { $guess }: { $feedback }.
web-code-first-guess = Guess 1 of { $attempts }.
web-code-draft-warning = { $guess }. { $warning }
web-code-goal = Crack the { $strong }code{ $strong }
web-code-would-repeat = You already tried that in guess { $earlier }. It would cost an attempt.
web-code-repeated = That was guess { $earlier } again, so it tells you nothing new.
web-code-secret =
    { $fixed ->
        [no] A secret that fits { $secret }
       *[yes] The secret was { $secret }
    }
web-code-secret-spoken =
    { $fixed ->
        [no] A secret that fits { $secret }.
       *[yes] The secret was { $secret }.
    }
web-code-tip-pegs = After each guess, a solid peg counts a symbol in the right place, and a ring counts one that belongs in another place. The pegs do not say which symbols they are.
web-code-tip-marks = To keep notes, turn on Mark and tap a key: once to rule it out, twice for certain.
web-code-tip-hints = Hints say how many secrets fit, then something that follows from your guesses, and then the best guess.

## The review of a code game.

web-review-busy = Reviewing your guesses
web-review-too-many = These rules allow too many codes for a review.
web-review-title = Review
web-review-guess = Guess
web-review-secrets-left = Secrets left
web-review-against-best = Against the best
# The row before the first guess.
web-review-start = Start
web-review-key =
    { $estimated ->
        [yes] A figure such as +0.25 is the guesses that a move gave away on average, against the best one. ≈ marks an estimate, where too many secrets fit for a proof.
       *[no] A figure such as +0.25 is the guesses that a move gave away on average, against the best one.
    }
web-review-best = Best
web-review-best-known = Best known
web-review-loss =
    { $exact ->
        [no] ≈ +{ NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) }
       *[yes] +{ NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) }
    }
web-review-versus = vs { $guess }
# Secrets: always more than one.
web-review-still-fit = The { NUMBER($count, useGrouping: "auto") } that still fit

## Clue puzzles.

web-clues-reply =
    { $tries ->
        [one] { $reply } { $tries } try left.
       *[other] { $reply } { $tries } tries left.
    }
web-clues-marking = Tap a key once to rule it out, twice for certain. For one place only, tap its box first.
web-clues-marking-place = Tap a key to rule it out of place { $place }.
web-clues-no-place = No place chosen.
web-clues-place-chosen = Place { $place }.
web-clues-hints = Hints so far
web-clues-list = Clues
web-clues-place-open =
    { $count ->
        [0] Place { $place }: could be nothing
       *[other] Place { $place }: could be { $symbols }
    }
web-clues-place-filled = Place { $place }: { $symbol }
web-clues-code = The code was { $code }
web-clues-code-spoken = The code was { $code }.
web-clues-busy = Reasoning
web-clues-reasoning = One way to it ({ $level })
web-clues-tip-pegs = Each clue is a guess at the code. A solid peg counts a symbol in the right place, and a ring counts one that belongs in another place.
web-clues-tip-marks = To keep notes, turn on Mark and tap a key: once to rule it out, twice for certain. Tap a box first to rule a symbol out of that place only.
web-clues-tip-hints = A hint points out a wrong mark, or gives the first step of the reasoning that your marks lack.

## Higher or lower.

# $way is 1 if the secret lies above the guess, and -1 if it lies below.
web-hilo-reply =
    { $way ->
        [1] Too low
        [-1] Too high
       *[0] Correct
    }
web-hilo-known = It must be { $number }.
web-hilo-range = It is from { $low } to { $high }.
web-hilo-turn =
    { $way ->
        [1] { $guess } is too low. { $range }
        [-1] { $guess } is too high. { $range }
       *[0] { $guess } is correct. { $range }
    }
web-hilo-goal = Find the { $strong }number{ $strong }
web-hilo-found = Found it!
web-hilo-secret = The secret was { $secret }
web-hilo-secret-spoken = The secret was { $secret }.
web-hilo-tip = Guess the middle of the range that is left, and you halve it whatever the reply.
