### The reasoning of the code games, in sentences that a child can follow.
###
### $noun is "digit", or "symbol" where the code has an alphabet of its own. $so is the claim that a
### step proves, and $known, $held and $excluded are claims proved earlier, or "none". $clue names a
### turn or a clue, and $score says what it scored.
###
### Saves and rooms store these messages: see tests/catalogue/stored.txt.

## Counts are spelled out, so that they are never taken for the code's digits.

number-word =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[10] ten
    }
times-word =
    { $count ->
        [1] once
        [2] twice
       *[other] { $number } times
    }
# As in "the second place".
place-ordinal =
    { $place ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
        [9] ninth
       *[10] tenth
    }
# As in "4 is second".
place-position =
    { $place ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
        [9] ninth
       *[10] tenth
    }

## Things that a step speaks of.

symbol-in-place = { $symbol } in the { $places } place
symbol-copy =
    { $copy ->
        [2] a second { $symbol }
        [3] a third { $symbol }
        [4] a fourth { $symbol }
        [5] a fifth { $symbol }
        [6] a sixth { $symbol }
        [7] a seventh { $symbol }
        [8] an eighth { $symbol }
        [9] a ninth { $symbol }
       *[10] a tenth { $symbol }
    }
symbol-repeated = { $symbol } { $times }
cite-turns =
    { $count ->
        [one] turn { $numbers }
       *[other] turns { $numbers }
    }
cite-clues =
    { $count ->
        [one] clue { $numbers }
       *[other] clues { $numbers }
    }
score-right =
    { $count ->
        [one]
            { $noun ->
                [symbol] { $number } right symbol
               *[digit] { $number } right digit
            }
       *[other]
            { $noun ->
                [symbol] { $number } right symbols
               *[digit] { $number } right digits
            }
    }
score-placed =
    { $count ->
        [one]
            { $noun ->
                [symbol] { $number } symbol in the right place
               *[digit] { $number } digit in the right place
            }
       *[other]
            { $noun ->
                [symbol] { $number } symbols in the right place
               *[digit] { $number } digits in the right place
            }
    }

## Claims: clauses that follow "so" or "we know that". $count is the number of $symbols.

claim-in =
    { $count ->
        [one] { $symbols } is in the code
       *[other] { $symbols } are in the code
    }
claim-at-least =
    { $count ->
        [one] { $symbols } is in the code at least { $times }
       *[other] { $symbols } are each in the code at least { $times }
    }
claim-out =
    { $count ->
        [one] { $symbols } is out
       *[other] { $symbols } are out
    }
claim-at-most =
    { $count ->
        [one] { $symbols } is in the code at most { $times }
       *[other] { $symbols } are each in the code at most { $times }
    }
claim-at = { $symbol } is { $places }
claim-only-at = { $symbol } can only be { $place }
claim-not-at = { $symbol } is not { $places }
# The places of claim-not-at.
list-nor =
    { $last ->
        [yes] { $head } or { $next }
       *[no] { $head }, { $next }
    }
# Claims that have lists inside them.
list-two-clauses = { $head }, and { $next }
list-clauses =
    { $last ->
        [yes] { $head }; and { $next }
       *[no] { $head }; { $next }
    }

## Steps that count the score of one clue.

step-scored-nothing = { CAPITAL($clue) } scored nothing, so { $so }.
step-none-placed = { CAPITAL($clue) } has nothing in the right place, so { $so }.
step-scored-all = { CAPITAL($clue) } has { $score }, which is all of them. So { $so }.
step-score-needs =
    { $known ->
        [none] { CAPITAL($clue) } has { $score }. It could not have so many unless { $so }.
       *[other] { CAPITAL($clue) } has { $score }, and { $known }. It could not have so many unless { $so }.
    }
step-score-remains = { CAPITAL($clue) } has { $score }. We know that { $known }, so { $so }.
step-score-used-up =
    { $known ->
        [none] { CAPITAL($clue) } has only { $score }, so { $so }.
       *[other] { CAPITAL($clue) } has only { $score }. We know that { $known }, so { $so }.
    }
step-none-misplaced = Nothing in { $clue } is in the wrong place. We know that { $known }, so { $so }.
step-nowhere-else = Nothing in { $clue } is in the wrong place, so { $so }.

## Steps by elimination.

step-only-place =
    { $excluded ->
        [none] We know that { $held }, so { $so }.
       *[other] We know that { $held }, and { $excluded }. So { $so }.
    }
step-only-free-place =
    { $excluded ->
        [none] We know that { $held }. The other places are taken, so { $so }.
       *[other] We know that { $held }, and { $excluded }. The other places are taken, so { $so }.
    }
step-only-symbol =
    { $noun ->
        [symbol] No other symbol is left for the { $place } place, so { $so }.
       *[digit] No other digit is left for the { $place } place, so { $so }.
    }
step-no-place = No place is left for { $symbol }, so it is out.
step-no-place-for-copy = No place is left for { $copy }, so { $so }.
step-exhaustive = In every code that fits { $clues }, { $so }.

## Steps about the rest of the code, outside a clue or two. A premise is followed by a conclusion.
## $count is the number of symbols in that rest, and $number spells it.

rest-of-code =
    { $count ->
        [one]
            { $noun ->
                [symbol] The code has { $number } symbol.
               *[digit] The code has { $number } digit.
            }
       *[other]
            { $noun ->
                [symbol] The code has { $number } symbols.
               *[digit] The code has { $number } digits.
            }
    }
rest-after-one =
    { $count ->
        [0] { CAPITAL($clue) } has { $score }.
       *[other] { CAPITAL($clue) } has { $score }, which leaves { $number } more in the code.
    }
rest-after-two =
    { $count ->
        [0] { CAPITAL($clues) } have { $score } between them, with none in both.
       *[other] { CAPITAL($clues) } have { $score } between them, with none in both, which leaves { $number } more in the code.
    }
rest-is-nothing = That is the whole code, so { $so }.
rest-is-full =
    { $held ->
        [none] So { $so }.
       *[other] We know that { $held }, so { $so }.
    }
rest-is-all = All that is left for that is { $left }, so { $so }.
rest-is-short = Too little else is left to fill it, so { $so }.

## Steps that compare two clues.

step-one-symbol-apart =
    { $noun ->
        [symbol] { CAPITAL($clue) } has the same symbols as { $other }, but with { $ours } instead of { $theirs }. It has one more right, so { $so }.
       *[digit] { CAPITAL($clue) } has the same digits as { $other }, but with { $ours } instead of { $theirs }. It has one more right, so { $so }.
    }
step-one-place-apart = { CAPITAL($clue) } is the same as { $other }, but with { $ours } instead of { $theirs }. It has one more in the right place, so { $so }.
compare-high =
    { $known ->
        [none] { $clue } has { $score }
       *[other] { $clue } has { $score }, and { $known }
    }
compare-low =
    { $known ->
        [none] { $clue } has only { $score }
       *[other] { $clue } has only { $score }, and { $known }
    }
# $high and $low are the two clauses above.
step-at-most = { CAPITAL($clues) } both have { $shared }. { CAPITAL($low) }, so at most { $number } of those can count. But { $high }, so { $so }.
step-at-least = { CAPITAL($clues) } both have { $shared }. { CAPITAL($high) }, so at least { $number } of those must count. But { $low }, so { $so }.

## A proof by contradiction: a supposition, what follows from it, and a clash.

trial-suppose = Suppose that { $claim }.
then-by-clue = Then { $so } (by { $clue }).
then-only-place = Then { $so } (no other place is left).
then-only-symbol =
    { $noun ->
        [symbol] Then { $so } (no other symbol is left).
       *[digit] Then { $so } (no other digit is left).
    }
then-no-place = Then { $so } (no place is left).
then-no-room = Then { $so } (there is no more room).
then-nothing-else = Then { $so } (nothing else is left).
# $outcome is one of the clashes below, or a claim, which trial-breaks-clue then follows.
trial-outcome =
    { $at_once ->
        [yes] Then { $outcome }.
       *[no] Now { $outcome }.
    }
trial-breaks-clue =
    { $too_many ->
        [yes] { CAPITAL($clue) } allows { $score }, so that cannot be.
       *[no] { CAPITAL($clue) } needs { $score }, so that cannot be.
    }
clash-no-symbol = nothing is left for the { $place } place
clash-no-place = too few places are left for { $symbol }
clash-length =
    { $too_many ->
        [yes]
            { $noun ->
                [symbol] the code would have too many symbols
               *[digit] the code would have too many digits
            }
       *[no]
            { $noun ->
                [symbol] the code would have too few symbols
               *[digit] the code would have too few digits
            }
    }

## One fact, with its proof.

fact-by-rules = By the rules, { $so }.
fact-follows = So { $so }.
