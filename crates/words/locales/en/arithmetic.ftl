### TwentyFour, Countdown and the classic game.

## The aim.

# $operations is a list of the entry below.
twenty-four-rule =
    { $cards ->
        [2] Make { $target } from both numbers, each used once: { $operations }.
        [3] Make { $target } from all three numbers, each used once: { $operations }.
        [4] Make { $target } from all four numbers, each used once: { $operations }.
        [5] Make { $target } from all five numbers, each used once: { $operations }.
        [6] Make { $target } from all six numbers, each used once: { $operations }.
        [7] Make { $target } from all seven numbers, each used once: { $operations }.
        [8] Make { $target } from all eight numbers, each used once: { $operations }.
       *[1] Make { $target } from this one number.
    }
twenty-four-operation =
    { $operator ->
        [add] add
        [subtract] subtract
        [multiply] multiply
        [power] raise to a power
        [root] take a square root
        [factorial] take a factorial
        [join] join digits
       *[divide] divide
    }
twenty-four-rule-spare = Make { $target } from some of the numbers, each used once at most: { $operations }.
twenty-four-in-order = The numbers keep their order.
twenty-four-may-be-unsolvable = Some hands have no solution.
twenty-four-no-solution = No solution
twenty-four-tip = Fractions and negative numbers are allowed on the way. Every hand dealt can be solved, unless you ask for some that cannot.
entry-wrong-result = { $sum } is not { $given }. Try again.
entry-result-missing = give the result of { $sum } too, after an equals sign
entry-result-unreadable = the result must be one number, such as 12, -3, 1.5 or 3/4
entry-one-line = write it all as one expression, with brackets if you need them
entry-one-step = give one step at a time, with its result
entry-line-misses =
    { $note ->
        [none] { $cause }. It works out as { $working }
       *[other] { $cause }. It works out as { $working }. { $note }
    }
entry-left-to-right = From left to right it would make { $target }, but multiplying and dividing come before adding and subtracting: use brackets
entry-swap = { $right } is more than { $left }, so try { $right } − { $left }
entry-claim-right = Right: these numbers have no solution.
entry-claim-wrong = There is a solution.
countdown-rule = Reach the target with any of the tiles, in positive whole steps.
countdown-tip = The target scores { $exact }. If it escapes you, declare your closest tile: within { $near } scores { $near_points }, and within { $far } scores { $far_points }.
countdown-clock = You have { $seconds } seconds for each round. Then your closest is declared.
classic-rule = Choose three operators that make 24, worked from left to right.

## Whether to declare a tile in Countdown.

countdown-too-far = That makes { $closest }, not { $target }. Undo, and try another way.
countdown-declare-or-undo =
    { $points ->
        [one] Declare { $closest } for { $points } point, or undo and try another way.
       *[other] Declare { $closest } for { $points } points, or undo and try another way.
    }
countdown-declare-or-go-on =
    { $points ->
        [one] Declare { $closest } for { $points } point, or try for more.
       *[other] Declare { $closest } for { $points } points, or try for more.
    }

## Why a puzzle is easy or hard. Each is a clause.

rating-fractions = it needs a fraction on the way
rating-negatives = it needs a negative number on the way
rating-few-paths = few paths lead to the target, so it takes some finding
rating-several-paths = several paths lead to the target
rating-many-paths = many paths lead to the target, so one is soon found
rating-ways =
    { $ways ->
        [1] there is only one way that short
       *[other] there are { $ways } ways that short
    }
rating-steps =
    { $steps ->
        [0] one of the numbers is the target
        [1] it takes one step
       *[other] it takes { $steps } steps
    }
rating-factors = simple sums give two factors of the target
rating-makes-one = a step can make 1, which is easy to use up
rating-cancels = two equal numbers can cancel
rating-aces = a 1 in the hand leaves fewer products to try
rating-peak = the way goes up to { $peak }, past the target
rating-only-adds = it needs only adding
rating-subtracts = it needs a subtraction
rating-divides = the simplest way divides
rating-house-rule =
    { $operation ->
        [power] the simplest way needs a power
        [root] the simplest way needs a square root
        [factorial] the simplest way needs a factorial
       *[join] the simplest way joins digits
    }

## Refusals of a puzzle. Each is a clause, which may follow "Sorry," or be made a sentence.

number-tail-of-thousands = { $given } looks like part of a number with a thousands separator: write it with digits only
number-ambiguous-mark = { $given } could have decimals or thousands: write it with digits only
number-too-large = { $given } is not a whole number from 0 to { $most }: if it is several, put spaces between them
number-not-whole = { $given } is not a whole number from 0 to { $most }, or a card (A, J, Q, K)
number-too-precise = { $given } has over { $places } decimal places or 12 digits: write it as a fraction, such as 8/3
number-unreadable = { $given } is not a card (A, J, Q, K), or a number of up to 10^12 in size such as 8, -3, 8/3 or 1.5
number-may-be-line-number = { $given } may number the line, or be a card: leave it or its mark out
number-run-together = { $number } was read as one number. For several, write { $digits }
number-leading-zero = { $given } starts with 0, so it is not read as one number: for several, write { $digits }
number-ambiguous-comma = a comma in { $given } could be decimal, or could separate numbers: write decimals with a point, and separate all the numbers in one way
hand-several = this looks like two hands or more: give one at a time, and separate all its numbers in one way
target-disagrees = the numbers end in the target { $own }, but the target is also given as { $given }: leave one out
target-unreadable = { $given } is not a number of up to 10^12 in size, such as 24, -3, 8/3 or 27.4
target-out-of-range = the target { $target } is not from 0 to { $most }
target-not-whole = the target must be a whole number from 0 to { $most }
target-missing = a puzzle of your own needs a target
target-is-a-range = numbers of your own need one target, and not a range
tile-not-whole = countdown numbers are whole and start at 1, so { $value } is not allowed
card-not-whole = { $value } is not a whole number from 0 up, so it cannot be used in whole steps
tile-zero = countdown numbers start at 1, so 0 is not allowed
tag-unreadable = { $given } is not the name of a tag, such as answer
hand-empty = there are no numbers
hand-too-large = too many numbers: a hand has at most { $most }
# $note is number-run-together, or "none".
hand-unsolvable =
    { $note ->
        [none] No solution: { $numbers } cannot make { $target }
       *[other]
            No solution: { $numbers } cannot make { $target }.
            { $note }
    }
operator-unknown = { $found } is not one of the operators + - * /
operators-none = at least one of the operators + - * / is needed
solve-number-too-large = { $number } is too large to solve: the most is { $most }. If it is several numbers, put spaces between them
solve-target-too-large = the target { $target } is too large to solve: the most is { $most }
solve-long-fractions = these fractions have too many digits to solve
solve-too-many-numbers = too many numbers: the solver takes at most { $most }, not { $count }
solve-too-many-solutions = too many solutions to list: ask for one solution or use fewer numbers
solve-too-many-for-house-rules = with house rules the most numbers is { $most }, and there are { $count }
solve-in-whole-steps = No step may be negative or a fraction.
solve-within-bound = The search covers every working whose values stay within 10^{ $digits } above and below the line.
solve-cancelled = the listing was cancelled
classic-wrong-length = that input is the wrong length
classic-invalid-characters = invalid characters in input
classic-no-such-puzzle = there is no puzzle { $number }: they run from 1 to { $count }
classic-not-a-puzzle = those are not a classic puzzle: it is four digits of 1 to 9 that can make 24 from left to right

## Refusals of a deal, as clauses too.

deal-cards = a hand must have from 1 to { $most } numbers, not { $cards }
deal-run-too-slow = those targets take too long to search: try a shorter range
deal-clash =
    { $setting ->
        [table] a times table goes only with whole numbers from 0 up, and the usual rules
        [whole] whole steps do not go with negative cards, fractions or decimals
        [min] negative cards need a lowest number below 0
       *[allow] practice with powers needs powers to be allowed
    }
deal-max = the highest number must be from 1 to { $most }, not { $max }
deal-min = the lowest number, { $min }, is above the highest: it must be from 0 to { $max }
deal-targets = the targets { $low }..{ $high } must run upwards, and be from 0 to { $most }
deal-large = there can be 0 to { $most } large tiles, and only countdown has them
deal-table = a times table is a number from 2 up that a hand can hold, and { $table } is not
deal-no-room-for-table = a times table needs * or /, and a hand of 2 to { $most } numbers
deal-fraction = a fraction cannot be needed where every step is whole
deal-not-a-level = the levels are easy, medium, hard and expert
deal-share = the unsolvable share must be from 0 to 1, not { $share }
deal-out-of-time = the next puzzle took too long to deal: try again, or with settings that are nearer the usual ones
deal-cancelled = dealing was cancelled
# The puzzles that were wanted: $kind in the entries below.
deal-kind =
    { $kind ->
        [solvable] solvable
        [unsolvable] unsolvable
        [easy] easy
        [medium] medium
        [hard] hard
        [expert] expert
       *[other] { $kind }
    }
deal-none = there is no { $kind } puzzle with these settings
deal-too-few =
    { $exist ->
        [one] these settings have only { $exist } { $kind } puzzle, and { $wanted } are needed
       *[other] these settings have only { $exist } { $kind } puzzles, and { $wanted } are needed
    }
deal-pool-too-small = these settings have only { $pool } puzzles, solvable or not, and { $wanted } are needed
deal-found-none = no { $kind } puzzle was found with these settings
deal-found-some = stopped after { $found } { $kind } puzzles: { $tries } more tries found no other, so there may be none left
# $cause is one of the above, and $setting is the one that is most likely in the way.
deal-obstacle =
    { $setting ->
        [ops] { $cause }; try more operators
        [max] { $cause }; try another highest number
        [cards] { $cause }; try more numbers in a hand, or fewer
        [large] { $cause }; try another count of large tiles
        [min] { $cause }; try a lower lowest number
        [table] { $cause }; try another table, or a range of targets
        [whole] { $cause }; try leaving this out
        [fraction] { $cause }; try leaving this out
        [level] { $cause }; try another level
       *[target] { $cause }; try another target
    }
