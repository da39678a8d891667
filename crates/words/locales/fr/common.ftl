verbatim = { $text }
sentence = { CAPITAL($clause) }.

list-and =
    { $last ->
        [yes] { $head } et { $next }
       *[no] { $head }, { $next }
    }
list-or =
    { $last ->
        [yes] { $head } ou { $next }
       *[no] { $head }, { $next }
    }
list-commas = { $head }, { $next }
list-sentences = { $head } { $next }
list-lines =
    { $head }
    { $next }

count-guesses =
    { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    }
count-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
count-hints =
    { $hints ->
        [0] sans aide
        [one] { $hints } aide
       *[other] { $hints } aides
    }
level =
    { $level ->
        [easy] facile
        [medium] moyen
        [hard] difficile
       *[expert] expert
    }
level-title =
    { $level ->
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
       *[expert] Expert
    }
