### What a model in training reads. It is in English alone, so that scores can be compared.

## The episodes of a model in training.

episode-countdown-welcome =
    Countdown. Reach the target with { $operators }, using each number at most once.
    Every step must be a whole number above 0. Only the exact target wins.
episode-cut-short = That is too many wasted moves, so the game is over.
episode-all-excluded = every puzzle that these settings deal is excluded

## The prompts of generated rows, for a model. Each is one line. $tag is the name of a tag.

prompt-sum =
    { $spare ->
        [yes] Make { $target } from the numbers { $numbers }, using each at most once, with the operators { $operators } and any brackets.
       *[no] Make { $target } from the numbers { $numbers }, using each exactly once, with the operators { $operators } and any brackets.
    }
prompt-any-steps = A step may give a fraction or a negative number.
prompt-whole-steps = No step may give a fraction or a negative number.
prompt-positive-steps = Every step must give a whole number above 0.
prompt-no-leading-minus = A minus sign may only subtract, unless it is part of a given number.
prompt-reply-with-sum = End your reply with one expression in <{ $tag }></{ $tag }> tags.
prompt-may-be-unsolvable = If it cannot be done, write "no solution" in the tags.
prompt-repeats = Each symbol of the code is matched at most once, and those in place are matched first.
prompt-reply-with-code = End your reply with the code in <{ $tag }></{ $tag }> tags.
