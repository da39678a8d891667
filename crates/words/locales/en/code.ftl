### Bulls and Cows, Mastermind, clue puzzles, and higher or lower. $placed and $misplaced count the
### symbols in place and out of place. $noun is "digit", or "symbol" with an alphabet of one's own.

## What is to be found.

secret-of-digits =
    { $length ->
        [one] { $length } digit of { $first } to { $last }, { $kind }
       *[other] { $length } digits of { $first } to { $last }, { $kind }
    }
secret-of-symbols =
    { $length ->
        [one] { $length } symbol of { $alphabet }, { $kind }
       *[other] { $length } symbols of { $alphabet }, { $kind }
    }
secret-may-repeat = which may repeat
secret-all-different = all different
secret-no-leading-zero = all different, the first never 0
code-rule =
    { $adversary ->
        [yes] Find the secret: { $secret }. It will dodge you, but never lie.
       *[no] Find the secret: { $secret }.
    }
code-consistent = Hard mode: every guess must be one that could be the secret.
clues-rule = Only one code fits every clue: { $secret }.
clues-legend = In place: in the code, and in the right place. Out of place: in the code, but in the wrong place.
hilo-rule = Find the secret number, from 1 to { $max }.

## Replies to a guess.

feedback =
    { $placed ->
        [0]
            { $misplaced ->
                [0] nothing right
               *[other] { $misplaced } out of place
            }
       *[other]
            { $misplaced ->
                [0] { $placed } in place
               *[other] { $placed } in place, { $misplaced } out of place
            }
    }
clues-wrong-answer =
    { $answer } does not fit clue { $clue }. If it were the code, { $guess } would have had
    { $feedback }.
clues-answer-repeated = you have tried { $answer } already, so it costs nothing
hilo-too-low = too low
hilo-too-high = too high
hilo-correct = correct

## The review of a turn. A sentence on the choice of guess may come before one on what it taught.

review-repeated = It repeated turn { $turn }.
review-ignored-claim = It ignored turn { $turn }, which showed that { $claim }.
review-ignored = It ignored turn { $turn }: if it were the secret, { $guess } would have had { $placed } in place and { $misplaced } out of place.
review-probe = It could not be the secret, but it was a useful probe.
# $one and $other are two of the $secrets, and $best is a better guess.
review-confused =
    { $secrets ->
        [2] It cannot tell { $one } from { $other }, and { $best } can.
       *[other] It cannot tell apart { $secrets } secrets, such as { $one } and { $other }, which { $best } would have split into { $groups } groups.
    }
review-found =
    { $poor ->
        [yes] It found the secret all the same.
       *[no] It found the secret.
    }
review-taught-nothing = It taught nothing new.
review-taught-secret = It taught that the secret must be { $secret }.
review-taught = It taught that { $claim }.
review-ruled-out =
    { $secrets ->
        [one]
            { $noun ->
                [symbol] It settled no symbol, but ruled out { $secrets } secret.
               *[digit] It settled no digit, but ruled out { $secrets } secret.
            }
       *[other]
            { $noun ->
                [symbol] It settled no symbol, but ruled out { $secrets } secrets.
               *[digit] It settled no digit, but ruled out { $secrets } secrets.
            }
    }

## Advice on a game played elsewhere, where some feedback may have been reported wrongly.

slip-unknown = If only one turn is wrong, { $secrets } secrets fit. To tell them apart, guess { $guess }.
slip-won = The secret is { $secret }, so turn { $turn } should have been { $placed } in place and { $misplaced } out of place.
slip-found =
    { $secrets ->
        [1] If only one turn is wrong, turn { $turn } should have been { $placed } in place and { $misplaced } out of place. Then the secret must be { $guess }.
       *[other] If only one turn is wrong, turn { $turn } should have been { $placed } in place and { $misplaced } out of place. Then { $secrets } secrets fit: guess { $guess }.
    }
slip-unlikely =
    { $won ->
        [yes] Less likely, turn { $turn } is the wrong one, and { $guess } was the secret.
       *[no] Less likely, turn { $turn } is the wrong one, and { $guess } did not win.
    }
leading-zero-fits =
    { $count ->
        [one] If the secret may start with 0, { $secrets } fits.
       *[other] If the secret may start with 0, { $secrets } fit.
    }
leading-zero-many-fit = If the secret may start with 0, { $count } such secrets fit.
leading-zero-suspects = If the secret may start with 0, the wrong turn could also be { $turns }.
# It follows the offer of a secret that starts with 0.
leading-zero-otherwise = Otherwise, { $cause }.
feedback-counts-only = Only the counts of the coloured squares are used, and not their places.
turn-refused = Turn { $turn }: { $cause }.

## Refusals. Each is a clause, which may follow "Sorry," or be made a sentence.

rules-length = the length must be from 1 to { $most }, not { $length }
rules-symbols = there can be 2 to { $most } symbols, not { $symbols }
rules-too-few-symbols = a length of { $length } needs { $length } distinct digits, but there are only { $symbols } symbols: use a length from 1 to { $symbols }
rules-no-attempts = the attempts must be at least 1
rules-not-a-symbol = { $found } cannot be a symbol: use A to Z, and 0 to 9
rules-symbol-twice = the symbol { $symbol } is given twice
rules-alphabet-size = the alphabet has { $symbols }, so leave this out
code-not-a-digit = { $found } is an invalid character here: use only the digits { $first } to { $last }
code-not-a-symbol = { $found } is an invalid character here: use only the symbols { $alphabet }
code-not-a-colour = "{ $found }" is not a colour with its initial among the symbols { $alphabet }
code-same-initial = { $one } and { $other } have the same initial: write the alphabet's own letter for one of them
code-length = wrong length: a code has { $expected } symbols, not { $found }
code-repeated-digit = the digit { $digit } is repeated: the digits must all differ
code-repeated-symbol = the symbol { $symbol } is repeated: the symbols must all differ
code-leading-zero = a secret cannot have a leading zero unless the leading-zero setting is on
riddle-refused = clue { $turn }: { $cause }
turn-unreadable = a turn is written GUESS=IN,OUT, as in 1234=1,2
feedback-unreadable = feedback is two numbers, in place and then out of place, as in 1,2; or such as 1A2B, 1 bull 2 cows, +1 -2, bww or Pico Pico Fermi
feedback-unknown-word = "{ $word }" is not a word that is read in feedback: write such as "one digit is right but wrongly placed", or the counts in place and then out of place, as in 1,2
feedback-vague = that does not settle how many are in place and how many are out of place: write such as "1 in place, 2 out of place"
feedback-ambiguous-b = B has two meanings: in place, for bulls or black, and out of place, as in 1A2B. Give both counts, as in 2B0C or 0A2B
feedback-ambiguous = { $mark } has two meanings, since games use it differently: write the counts in place and then out of place, as in 1,2
feedback-impossible = { $placed } in place and { $misplaced } out of place is impossible in this game
feedback-contradicts = no secret fits all of that feedback: more than one turn must be wrong
feedback-suspects = no secret fits all of that feedback: turn { $turns } may be wrong
code-guess-starts-with-zero = that cannot be the secret, which has no leading zero
code-inconsistent = that ignores turn { $turn }: if it were the secret, { $guess } would have had { $placed } in place and { $misplaced } out of place
game-over = the game is over
search-too-many-codes = these rules allow { $codes } codes, and the limit for this is { $limit }: use a shorter code or fewer symbols
search-too-hard =
    { $symbols ->
        [0] these rules are too large for the optimal method: its limit is a length under { $length }; the methods beam, entropy, minimax and parts serve up to { $codes } codes
       *[other] these rules are too large for the optimal method: its limit at length { $length } is { $symbols } symbols; the methods beam, entropy, minimax and parts serve up to { $codes } codes
    }
search-cancelled = the work was cancelled
clues-too-many = a puzzle can have { $most } clues at most
clues-need-leading-zero = only a code that starts with 0 fits these clues: turn on the leading-zero setting
clues-not-unique =
    { $codes ->
        [0] no code fits all of these clues
       *[other] { $codes } codes fit these clues, and a puzzle has one
    }
clues-gave-up =
    { $found ->
        [0] no puzzle was found under these rules: try another length
        [one] only { $found } puzzle could be found: try another length
       *[other] only { $found } puzzles could be found: try another length
    }
clues-gave-up-at-level =
    { $found ->
        [0] no { $level } puzzle was found under these rules: try another length or another level
        [one] only { $found } { $level } puzzle could be found: try another length or another level
       *[other] only { $found } { $level } puzzles could be found: try another length or another level
    }
hilo-no-numbers = the highest number must be at least 1
hilo-bad-secret = the secret { $secret } is not from 1 to { $max }
hilo-bad-guess = a guess is a whole number from 1 to { $max }
hilo-repeated-guess = you already tried { $guess }, and it was { $reply }
