### Worksheets and cards.

## Every page.

paper-footer = Fourfold, seed { $seed }
# For puzzles that were given, and so have no seed.
paper-footer-given = Fourfold
paper-page = Page { $page } of { $pages }
paper-version = Version { $letter }
# Before the lines that a pupil fills in.
paper-name = Name
paper-date = Date
paper-example = Worked example
# The number of a question or of a step.
paper-number = { $number }.
paper-key = Answer key

## TwentyFour and Countdown.

paper-title-countdown = Countdown
paper-title-target = Make { $target }
paper-title-targets = Make the target
paper-title-table = The { $table } times table
# $tables is a list, such as "2, 5 and 10".
paper-title-tables = The { $tables } times tables
# $target is "none" if each question has its own. $operators is such as "+ − × ÷".
paper-rule-every-number =
    { $target ->
        [none] Make the target with { $operators }, using every number exactly once, in any order.
       *[other] Make { $target } with { $operators }, using every number exactly once, in any order.
    }
paper-rule-in-order =
    { $target ->
        [none] Make the target with { $operators }, using every number exactly once, in the order shown, with any brackets.
       *[other] Make { $target } with { $operators }, using every number exactly once, in the order shown, with any brackets.
    }
paper-rule-spare =
    { $target ->
        [none] Make the target with { $operators }, using some of the numbers, each at most once.
       *[other] Make { $target } with { $operators }, using some of the numbers, each at most once.
    }
paper-rule-spare-in-order =
    { $target ->
        [none] Make the target with { $operators }, using some of the numbers, each at most once, in the order shown.
       *[other] Make { $target } with { $operators }, using some of the numbers, each at most once, in the order shown.
    }
paper-rule-countdown =
    { $target ->
        [none] Make the target with { $operators }, using each number at most once and only whole numbers above 0.
       *[other] Make { $target } with { $operators }, using each number at most once and only whole numbers above 0.
    }
# $operations is a list of the four entries below.
paper-rule-house = You may also use { $operations }.
paper-powers = powers (2, 3 → 2³)
paper-roots = square roots (√9 = 3)
paper-factorials = factorials (3! = 6)
paper-joining = joined digits (3, 6 → 36)
# In place of the rule, if the puzzles do not share one.
paper-rules-differ = Read the rule of each puzzle: they are not all the same.
paper-may-fail = Some hands have no solution.
paper-may-be-near = If you cannot make it, get as near as you can.
# Above the target's number.
paper-target = Target
paper-sums-key-note = The same steps in another order are correct too.
paper-in-order-key-note = Any other way that keeps the numbers in order is correct too.
paper-rules-differ-key-note = Any other way that keeps the puzzle's rule is correct too.
paper-no-solution = No solution makes { $target }
paper-nearest = Nothing gets nearer to { $target }.
paper-other-solution = or  { $solution }
# After the solutions that there is room for.
paper-more-solutions = or  { $count } more

## Cards.

paper-deck-title = Fourfold cards
paper-deck-footer = Fourfold, seed { $seed }. Print on both sides, turning on the long edge.
paper-deck-footer-given = Fourfold. Print on both sides, turning on the long edge.
# The rule on a card, under its operators. There is room for three short lines.
paper-deck-every-number = Use every number once.
paper-deck-in-order = Use every number once, in order.
paper-deck-spare = Use each number at most once.
paper-deck-spare-in-order = Use each number at most once, in order.
paper-deck-countdown = Use each number at most once, and only whole numbers above 0.
# For the list in paper-rule-house.
paper-deck-powers = powers
paper-deck-roots = square roots
paper-deck-factorials = factorials
paper-deck-joining = joined digits

## Clue puzzles.

paper-clues-title = Crack the code
# $code is such as "four different digits".
paper-clues-rule = Only one code fits every clue: { $code }.
paper-clues-rules-differ = In each puzzle, only one code fits every clue.
paper-clues-own-rule = The code is { $code }.
paper-clue = Clue { $number }
# Before a row of the symbols.
paper-cross-out = Cross out
# Before the boxes for the answer.
paper-code = The code
paper-clues-key-note = There may be other ways to the same code.
paper-clues-answer =
    { $letter ->
        [none] { $number }.  The code is { $code }
       *[other] Version { $letter }, { $number }.  The code is { $code }
    }
