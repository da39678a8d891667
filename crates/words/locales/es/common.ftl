verbatim = { $text }
sentence = { CAPITAL($clause) }.

list-and =
    { $last ->
        [yes] { $head } y { $next }
       *[no] { $head }, { $next }
    }
# "o" becomes "u" before the sound o. Places are listed only after a negative, so they take "ni".
list-or =
    { $last ->
        [yes]
            { $head } { $next ->
                [8] u
                [11] u
               *[other] o
            } { $next }
       *[no] { $head }, { $next }
    }
list-commas = { $head }, { $next }
list-sentences = { $head } { $next }
list-lines =
    { $head }
    { $next }

count-guesses =
    { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }
count-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
count-hints =
    { $hints ->
        [0] sin ayudas
        [one] { $hints } ayuda
       *[other] { $hints } ayudas
    }
level =
    { $level ->
        [easy] fácil
        [medium] medio
        [hard] difícil
       *[expert] experto
    }
level-title =
    { $level ->
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
       *[expert] Experto
    }
