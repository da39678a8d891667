### The games, their modes and their settings. An "about" line has no full stop.

game-24 = 24
game-24-about = Make 24 from four numbers: add, subtract, multiply or divide
game-classic = Classic 24
game-classic-about = Place three operators between four digits, worked left to right
game-countdown = Countdown
game-countdown-about = Reach a three-digit target with any of six tiles
game-bulls = Bulls and Cows
game-bulls-about = Find a secret of four different digits
game-mastermind = Mastermind
game-mastermind-about = Find a secret of four colours, which may repeat
game-hilo = Higher or lower
game-hilo-about = Find a secret number, told each time which way it lies
game-bulls-clues = Bulls clues
game-mastermind-clues = Mastermind clues
game-clues-about = Work out the only code that fits a few clues

mode-sprint = Sprint
mode-sprint-about = Solve as many as you can in three minutes
mode-clock = Clock
mode-clock-about = Thirty seconds for each round
mode-practice = Practice
mode-practice-about = Puzzles chosen to suit you, from the games you have played
mode-daily = Daily
mode-daily-about = Play the puzzle of the day, the same for everyone
mode-adversary = Adversary
mode-adversary-about = Fix no secret: each guess gets the feedback that leaves the most

preset-add-10 = Add to 10
preset-within-20 = Add and take away
preset-table = { $table } times table
preset-small-24 = 24 from small numbers
preset-24 = The usual 24
preset-fractions = 24 with a fraction
preset-bonds-10 = Pick the cards that make 10
preset-integers = Negative numbers
preset-fraction-cards = Fraction cards
preset-decimal-cards = Decimal cards
preset-powers = Powers

## The labels of a form's fields.

setting-seed = Seed
setting-level = Level
setting-ops = Operators
setting-cards = Numbers
setting-max = Highest
setting-min = Lowest
setting-whole = Whole steps only
setting-table = Times table
setting-allow = House rules
setting-in-order = Keep the order
setting-spare = Cards may be left over
setting-topic = Topic
setting-entry = Who does the sums
setting-unsolvable = Share with no solution
setting-targets = A run of targets
setting-fraction = Needs a fraction
setting-target = Target
setting-large = Large tiles
setting-numbers = Your own numbers
setting-stage = Stage
setting-puzzle = First puzzle’s number
setting-exact = Number the puzzles exactly
setting-length = Length
setting-symbols = Symbols
setting-alphabet = Alphabet
setting-attempts = Attempts
setting-leading-zero = The secret may start with 0
setting-consistent = Hard mode: every guess must fit the clues
setting-secret = Your own secret
setting-clues = Your own clues
setting-highest-secret = Highest number

# One unusual setting, in a list that describes a puzzle. $name is its flag's.
setting-caption =
    { $name ->
        [level] level { $value }
        [ops] ops { $value }
        [cards] cards { $value }
        [max] max { $value }
        [min] min { $value }
        [whole] whole
        [table] table { $value }
        [fraction] fraction
        [target] target { $value }
        [large] large { $value }
        [allow] with { $value }
        [in-order] in order
        [spare] spare cards
        [topic] topic { $value }
        [entry] entry { $value }
        [unsolvable] unsolvable { $value }
        [length] length { $value }
        [symbols] symbols { $value }
        [alphabet] alphabet { $value }
        [attempts] attempts { $value }
        [leading-zero] leading-zero
        [consistent] hard mode
        [adversary] adversary
        [practice] practice
        [seed] seed { $value }
       *[other] { $name } { $value }
    }
# Its $value, where that is a level, a house rule, a topic or who does the sums.
setting-value =
    { $value ->
        [easy] easy
        [medium] medium
        [hard] hard
        [expert] expert
        [powers] powers
        [roots] roots
        [factorials] factorials
        [joining] joining
        [negatives] negatives
        [fractions] fractions
        [decimals] decimals
        [tap] tap
        [results] results
        [line] line
       *[other] { $value }
    }

## Refusals. Each is a clause, which follows the name of the setting or is made a sentence.

no-such-game = Fourfold has no game called { $name }
not-a-date = a date is a real day written as YYYY-MM-DD, such as 2027-01-31
setting-unknown = this game has no setting { $given }: it has { $known }
setting-given-twice = it is given twice, with different values
setting-not-a-share = { $given } is not a share from 0 to 1, such as 0.25
setting-too-many-tables = at most { $most } times tables can be mixed
setting-targets-need-numbers = a run of targets needs numbers of your own
setting-run-too-long = a run can cover at most { $most } targets
setting-not-a-switch = it is on or off, not { $given }
setting-not-whole = { $given } is not a whole number from { $least } to { $most }
setting-not-whole-from = { $given } is not a whole number from { $least } up
setting-too-large = { $given } is too large: use a whole number from { $least } up, with at most { $digits } digits
setting-not-targets = { $given } is not a whole number from -{ $most } to { $most }, or a range such as 1..20
setting-not-a-range = { $given } is not a whole number from 0 to { $most }, or a range such as 100..999
setting-not-a-choice = the choices are { $choices }, not { $given }
setting-beside-own-puzzle = it cannot be used with a puzzle of your own
setting-beside-mode = it cannot be used with { $mode }
setting-beside-daily = the daily puzzle is the same for everyone, so its rules cannot be changed
room-too-slow = an adversary with so many codes and attempts is too slow for a room
