### What the games say in a terminal. Lines keep within 80 columns. $done, $undo, $skip and $command
### are words to type. A prompt ends with a space.

script-refusal = Sorry, { $cause }.
script-farewell = Thanks for playing.
script-another-puzzle = Another puzzle (Y/N):{" "}

## What each command does.

script-help-done = settle for your closest number
script-help-undo = take back your last move
script-help-sum-hint = a nudge; ask again for more, up to the solution
script-help-code-hint = how many secrets fit; again for a deduction, then the best guess
script-help-clue-hint = the next step of the reasoning
script-help-show-clues = the clues again
script-help-skip-to-solutions = give up this round, and see the solutions
script-help-skip-to-secret = give up, and see the secret
script-help-skip-to-reasoning = give up, and see the reasoning

## TwentyFour and Countdown.

script-twenty-four-welcome = TwentyFour. Make the target with { $operators }, using every number exactly once.
script-countdown-welcome =
    Countdown. Reach the target with { $operators }, using each number at most once.
    Every step must be a whole number above 0. The target scores { $exact }; within { $near }
    of it, { $near_points }; within { $far }, { $far_points }. Type { $done } to settle for your closest number.
script-how-to-answer = Type a whole answer, with brackets if you need them, or one step at a time.
script-how-to-give-results = Type one step at a time, with its result, such as 3 + 4 = 7.
script-how-to-write-a-line = Type the whole answer in one line, with brackets if you need them.
# $claim is twenty-four-no-solution.
script-how-to-claim = Some hands have no solution. For those, type: { $claim }
script-spare-welcome = TwentyFour. Make the target with { $operators }, using each number at most once.
script-house-rule =
    { $rule ->
        [power] Powers are allowed, as in 2^3.
        [root] Square roots are allowed, as in sqrt(9).
        [factorial] Factorials are allowed, as in 3!.
       *[join] Dealt digits may be joined, as 3 and 6 are in 36.
    }
script-numbers = Numbers: { $tiles }   Target: { $target }
script-left = Left: { $tiles }   Target: { $target }
script-worth = { $closest } is worth { $points } points. Type { $done } to take them, or try for more.
script-too-far = That is too far off to score. Type { $undo } or { $skip }.
script-correct = Correct: that makes { $target }. Well done!
script-closest = Your closest is { $closest }.
script-you-score =
    { $points ->
        [one] You score { $points } point.
       *[other] You score { $points } points.
    }
script-not-solved = Not solved.
script-no-solutions = These numbers cannot make { $target }.
script-solutions = Solutions:
script-other-solutions = Other solutions:
script-more-solutions = and { $count } more

## The guessing games.

script-code-welcome =
    { $noun ->
        [symbol]
            { $title }. Find my { $secret }.
            After each guess I count your symbols that are in the right place, those that
            belong in another place, and those that match nothing.
       *[digit]
            { $title }. Find my { $secret }.
            After each guess I count your digits that are in the right place, those that
            belong in another place, and those that match nothing.
    }
script-adversary = I have fixed no secret: each answer is the one that leaves me the most.
script-hilo-welcome =
    { $attempts ->
        [one] I am thinking of a number from 1 to { $max }. You have { $attempts } attempt.
       *[other] I am thinking of a number from 1 to { $max }. You have { $attempts } attempts.
    }
script-guess-prompt = Guess { $number } of { $attempts }:{" "}
script-answer-prompt = Answer { $number } of { $attempts }:{" "}
# In English, scripts rely on this line. $placed and $misplaced are the two entries below.
script-feedback = { $placed }  { $misplaced }  not_exist: { $absent }
script-in-place = in_place: { $count }
script-out-of-place = out_of_place: { $count }
script-repeated-guess = That was guess { $turn } again, so it tells you nothing new.
script-hilo-reply = That is { $reply }.
script-hilo-turn = { $guess } was { $reply }.
script-clue = Clue { $number }:  { $guess }  { $feedback }
script-reasoning = The reasoning ({ $level }):
script-attempts =
    { $attempts ->
        [one] { $attempts } attempt
       *[other] { $attempts } attempts
    }
script-attempts-with-hints =
    { $hints ->
        [one] { $attempts }, with { $hints } hint
       *[other] { $attempts }, with { $hints } hints
    }
# $used is one of the two entries above.
script-found = You found it in { $used }.
script-out-of-attempts = You have used all { $used }. The secret was { $secret }.
script-stopped = Stopped after { $used }. The secret was { $secret }.
script-par = Par for this game is { $par }. { $account }
script-offer-review = Review your guesses (Y/N):{" "}

## The table of a review.

review-column-guess = Guess
review-column-feedback = In,out
review-column-left = Secrets left
review-column-lost = Guesses lost
review-column-best = Best
review-column-luck = Luck
review-best-is-yours = yours
review-luck-even = even
review-luck = { $times }x
review-legend =
    Secrets left: of { $secrets } at the start.
    Guesses lost: on average, against the best guess.
    Luck: how many times fewer (+) or more (-) secrets were left than expected.
    To see the secrets that a turn left, give the turns up to it to { $command }.
review-legend-heuristic = ~ marks an estimate, where too many secrets fit for a proof.
review-legend-best-known = ? marks a guess that is the best known, and not proven to be the best.
review-turn-alone = { $guess }: { $placed } in place, { $misplaced } out of place
review-too-large = These rules allow too many codes for a review.

## The classic game. In English these lines are specified to the letter, and must not change.

classic-welcome =
    Fourfold { $version }
    Welcome to the game of TwentyFour.
    Use each of the four numbers exactly once, in the order shown, with three of
    the operators + - * / between them. They apply left to right, with no
    precedence, and the aim is to make twenty-four.
classic-debug-start =
    {"***"} Start Debug Display ***
    All possible solutions are:
classic-debug-end =
    Puzzle to choose is #{ $number }: { $line }
    {"***"} End Debug Display ***
classic-numbers = The numbers to use are: { $numbers }
classic-prompt = Enter the three operators to be used (+,-,*, or /):{" "}
classic-refusal = {"***"} Sorry, { $cause }. Please retry. ***
classic-step =
    { $wins ->
        [yes] { $sum } is { $result }
       *[no] { $sum } is: { $result }
    }
classic-won = Well done, genius!
classic-lost = Sorry, that was not correct. The correct answer was: { $answer }
classic-again = Would you like to play again (Y/N):{" "}
classic-farewell = Thanks for playing. Exiting program...
classic-solutions = Solutions, from left to right:
