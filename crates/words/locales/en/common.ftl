### What many other messages are made of.

# A sum, a code or a name.
verbatim = { $text }
# A clause that stands alone, such as the cause of a refusal.
sentence = { CAPITAL($clause) }.

## Lists. Each entry joins the $head of a list to its $next item. $last is "yes" for the final join.

list-and =
    { $last ->
        [yes] { $head } and { $next }
       *[no] { $head }, { $next }
    }
list-or =
    { $last ->
        [yes] { $head } or { $next }
       *[no] { $head }, { $next }
    }
list-commas = { $head }, { $next }
list-sentences = { $head } { $next }
list-lines =
    { $head }
    { $next }

## Counts and names that stand alone.

count-guesses =
    { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }
count-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
count-hints =
    { $hints ->
        [0] no hints
        [one] { $hints } hint
       *[other] { $hints } hints
    }
level =
    { $level ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[expert] expert
    }
# The same, as a label.
level-title =
    { $level ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[expert] Expert
    }
