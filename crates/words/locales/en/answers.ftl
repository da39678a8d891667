### What is wrong with an answer or a move in arithmetic. Each is a clause, which may follow "Sorry,"
### or be made a sentence.

answer-misses = that makes { $value }, not { $wanted }
answer-divides-by-zero = that divides by zero
answer-inexact = that power or root does not come out exact
answer-no-factorial = a factorial takes a whole number from 0 up
answer-joins-after-zero = a digit cannot be joined after a 0
answer-value-too-large = that makes a number too large to work with
answer-not-whole = every step must be a whole number from 0 up
answer-leading-minus = under these rules a minus sign goes between two numbers, unless it is a card’s own
answer-out-of-order = the numbers must keep their order
answer-illegal-step = that step makes { $value }, and every step must be a whole number above 0
answer-not-two-tiles = choose two different numbers
answer-missing = no answer was found
answer-has-solution = there is a solution
answer-undecided = these numbers are too many or too large to tell if they have a solution
answer-too-long = the answer is longer than { $most } characters
answer-text-too-long = the text is longer than 1 MiB
answer-too-deep = the brackets are more than { $most } deep
answer-forbidden =
    { $operation ->
        [power] a power is not allowed: use only { $allowed }
        [root] a root is not allowed: use only { $allowed }
        [factorial] a factorial is not allowed: use only { $allowed }
        [remainder] a remainder is not allowed: use only { $allowed }
        [rounding] rounding is not allowed: use only { $allowed }
       *[floor-division] dividing with rounding is not allowed: use only { $allowed }
    }
answer-operator-left-out = { $sign } is not allowed in this game: use only { $allowed }
answer-unknown = { $found } is not a number, an operator or a bracket
# It stands in for a value that is too long to show.
answer-long-number = a number { $characters } characters long

## Numbers that are used wrongly: a list of clauses. $first is "yes" for the first.

list-misuses = { $head }, and { $next }
misuse-used =
    { $first ->
        [yes] you used { $numbers }
       *[no] used { $numbers }
    }
misuse-foreign =
    { $first ->
        [yes] you do not have { $numbers }
       *[no] do not have { $numbers }
    }
misuse-left-out =
    { $first ->
        [yes] you left out { $numbers }
       *[no] left out { $numbers }
    }
misuse-repeated-number =
    { $times ->
        [2] { $value } twice
        [3] { $value } three times
       *[other] { $value } too many times
    }
misuse-made-number = the { $value } you made

## Text that is not arithmetic with one reading. "This" is the place that is pointed out.

unreadable-empty = there is no answer here
unreadable-no-move = a move joins two numbers with an operator
unreadable-too-many-readings = these steps have too many readings: write one expression
unreadable-out-of-place = this does not fit here
unreadable-no-result = this step needs an = and its result
unreadable-no-operator = an operator is missing between these numbers
unreadable-mixed-number = this could be a mixed number or a product: write the + or the *
unreadable-product-after-division = after a division this has two readings: write the * or add brackets
unreadable-no-number-after = a number is missing after this
unreadable-no-number-before = a number is missing before this
unreadable-step-in-bracket = this bracket must close before an = or a new step
unreadable-no-braces = this fraction needs braces round it
unreadable-never-closed = this bracket is never closed
unreadable-never-opened = this bracket was never opened
unreadable-mismatched = this bracket does not match the one it closes
