# Where "uno" would have to agree with a noun, the entry writes the word out itself.
number-word =
    { $count ->
        [0] cero
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[10] diez
    }
times-word =
    { $count ->
        [1] una vez
       *[other] { $number } veces
    }
# Both kinds of ordinal stand before "lugar".
place-ordinal =
    { $place ->
        [1] primer
        [2] segundo
        [3] tercer
        [4] cuarto
        [5] quinto
        [6] sexto
        [7] séptimo
        [8] octavo
        [9] noveno
       *[10] décimo
    }
place-position =
    { $place ->
        [1] primer
        [2] segundo
        [3] tercer
        [4] cuarto
        [5] quinto
        [6] sexto
        [7] séptimo
        [8] octavo
        [9] noveno
       *[10] décimo
    }

symbol-in-place = un { $symbol } en { $places } lugar
symbol-copy =
    { $copy ->
        [2] un segundo { $symbol }
        [3] un tercer { $symbol }
        [4] un cuarto { $symbol }
        [5] un quinto { $symbol }
        [6] un sexto { $symbol }
        [7] un séptimo { $symbol }
        [8] un octavo { $symbol }
        [9] un noveno { $symbol }
       *[10] un décimo { $symbol }
    }
symbol-repeated = { $times } el { $symbol }
cite-turns =
    { $count ->
        [one] el turno { $numbers }
       *[other] los turnos { $numbers }
    }
cite-clues =
    { $count ->
        [one] la pista { $numbers }
       *[other] las pistas { $numbers }
    }
score-right =
    { $count ->
        [one]
            { $noun ->
                [symbol] un símbolo correcto
               *[digit] una cifra correcta
            }
       *[other]
            { $noun ->
                [symbol] { $number } símbolos correctos
               *[digit] { $number } cifras correctas
            }
    }
score-placed =
    { $count ->
        [one]
            { $noun ->
                [symbol] un símbolo en su sitio
               *[digit] una cifra en su sitio
            }
       *[other]
            { $noun ->
                [symbol] { $number } símbolos en su sitio
               *[digit] { $number } cifras en su sitio
            }
    }

claim-in =
    { $count ->
        [one] el { $symbols } está en el código
       *[other] { $symbols } están en el código
    }
claim-at-least =
    { $count ->
        [one] el { $symbols } aparece al menos { $times }
       *[other] { $symbols } aparecen al menos { $times } cada uno
    }
claim-out =
    { $count ->
        [one] el { $symbols } no está en el código
       *[other] { $symbols } no están en el código
    }
claim-at-most =
    { $count ->
        [one] el { $symbols } aparece como mucho { $times }
       *[other] { $symbols } aparecen como mucho { $times } cada uno
    }
claim-at = el { $symbol } va en { $places } lugar
claim-only-at = el { $symbol } solo puede ir en { $place } lugar
claim-not-at = el { $symbol } no va en { $places } lugar
list-nor =
    { $last ->
        [yes] { $head } ni { $next }
       *[no] { $head }, { $next }
    }
list-two-clauses = { $head }, y { $next }
list-clauses =
    { $last ->
        [yes] { $head }; y { $next }
       *[no] { $head }; { $next }
    }

step-scored-nothing = { CAPITAL($clue) } no tiene ningún acierto, así que { $so }.
step-none-placed = { CAPITAL($clue) } no tiene nada en su sitio, así que { $so }.
step-scored-all = { CAPITAL($clue) } tiene { $score }: el código entero. Por tanto, { $so }.
step-score-needs =
    { $known ->
        [none] { CAPITAL($clue) } tiene { $score }. Eso solo es posible si { $so }.
       *[other] { CAPITAL($clue) } tiene { $score }, y { $known }. Eso solo es posible si { $so }.
    }
step-score-remains = { CAPITAL($clue) } tiene { $score }. Sabemos que { $known }, así que { $so }.
step-score-used-up =
    { $known ->
        [none] { CAPITAL($clue) } solo tiene { $score }, así que { $so }.
       *[other] { CAPITAL($clue) } solo tiene { $score }. Sabemos que { $known }, así que { $so }.
    }
step-none-misplaced = En { $clue } no hay nada fuera de sitio. Sabemos que { $known }, así que { $so }.
step-nowhere-else = En { $clue } no hay nada fuera de sitio, así que { $so }.

step-only-place =
    { $excluded ->
        [none] Sabemos que { $held }, así que { $so }.
       *[other] Sabemos que { $held }, y que { $excluded }. Por tanto, { $so }.
    }
step-only-free-place =
    { $excluded ->
        [none] Sabemos que { $held }. Los demás lugares están ocupados, así que { $so }.
       *[other] Sabemos que { $held }, y que { $excluded }. Los demás lugares están ocupados, así que { $so }.
    }
step-only-symbol =
    { $noun ->
        [symbol] No queda otro símbolo para el { $place } lugar, así que { $so }.
       *[digit] No queda otra cifra para el { $place } lugar, así que { $so }.
    }
step-no-place = No queda lugar para el { $symbol }, así que no está en el código.
step-no-place-for-copy = No queda lugar para { $copy }, así que { $so }.
step-exhaustive = Si probamos todo lo que encaja con { $clues }, siempre resulta que { $so }.

rest-of-code =
    { $count ->
        [one]
            { $noun ->
                [symbol] El código tiene un símbolo.
               *[digit] El código tiene una cifra.
            }
       *[other]
            { $noun ->
                [symbol] El código tiene { $number } símbolos.
               *[digit] El código tiene { $number } cifras.
            }
    }
# These two have no $noun, so they count gaps.
rest-after-one =
    { $count ->
        [0] { CAPITAL($clue) } tiene { $score }.
        [one] { CAPITAL($clue) } tiene { $score }, así que queda un hueco en el código.
       *[other] { CAPITAL($clue) } tiene { $score }, así que quedan { $number } huecos en el código.
    }
rest-after-two =
    { $count ->
        [0] { CAPITAL($clues) } suman { $score }, sin aciertos en común.
        [one] { CAPITAL($clues) } suman { $score }, sin aciertos en común, así que queda un hueco en el código.
       *[other] { CAPITAL($clues) } suman { $score }, sin aciertos en común, así que quedan { $number } huecos en el código.
    }
rest-is-nothing = Eso es el código entero, así que { $so }.
rest-is-full =
    { $held ->
        [none] Por tanto, { $so }.
       *[other] Sabemos que { $held }, así que { $so }.
    }
rest-is-all = Para completarlo solo queda esto: { $left }. Por tanto, { $so }.
rest-is-short = No hay bastante para completarlo de otro modo, así que { $so }.

step-one-symbol-apart =
    { $noun ->
        [symbol] { CAPITAL($clue) } tiene los mismos símbolos que { $other }, salvo uno: { $ours } en vez de { $theirs }. Tiene un acierto más, así que { $so }.
       *[digit] { CAPITAL($clue) } tiene las mismas cifras que { $other }, salvo una: { $ours } en vez de { $theirs }. Tiene un acierto más, así que { $so }.
    }
step-one-place-apart = { CAPITAL($clue) } es igual que { $other }, pero con { $ours } en vez de { $theirs }. Tiene un acierto más en su sitio, así que { $so }.
compare-high =
    { $known ->
        [none] { $clue } tiene { $score }
       *[other] { $clue } tiene { $score }, y { $known }
    }
compare-low =
    { $known ->
        [none] { $clue } solo tiene { $score }
       *[other] { $clue } solo tiene { $score }, y { $known }
    }
# These two have no $count, so they select on the words of number-word.
step-at-most =
    { $number ->
        [cero] { CAPITAL($clues) } comparten esto: { $shared }. { CAPITAL($low) }, así que en lo que comparten no hay ningún acierto. Pero { $high }, así que { $so }.
        [uno] { CAPITAL($clues) } comparten esto: { $shared }. { CAPITAL($low) }, así que en lo que comparten hay como mucho un acierto. Pero { $high }, así que { $so }.
       *[other] { CAPITAL($clues) } comparten esto: { $shared }. { CAPITAL($low) }, así que en lo que comparten hay como mucho { $number } aciertos. Pero { $high }, así que { $so }.
    }
step-at-least =
    { $number ->
        [uno] { CAPITAL($clues) } comparten esto: { $shared }. { CAPITAL($high) }, así que en lo que comparten hay al menos un acierto. Pero { $low }, así que { $so }.
       *[other] { CAPITAL($clues) } comparten esto: { $shared }. { CAPITAL($high) }, así que en lo que comparten hay al menos { $number } aciertos. Pero { $low }, así que { $so }.
    }

trial-suppose = Supongamos que { $claim }.
then-by-clue = Entonces { $so } (por { $clue }).
then-only-place = Entonces { $so } (no queda otro lugar).
then-only-symbol =
    { $noun ->
        [symbol] Entonces { $so } (no queda otro símbolo).
       *[digit] Entonces { $so } (no queda otra cifra).
    }
then-no-place = Entonces { $so } (no queda ningún lugar).
then-no-room = Entonces { $so } (no cabe nada más).
then-nothing-else = Entonces { $so } (no queda nada más).
trial-outcome =
    { $at_once ->
        [yes] Entonces { $outcome }.
       *[no] Pero entonces { $outcome }.
    }
trial-breaks-clue =
    { $too_many ->
        [yes] { CAPITAL($clue) } solo admite { $score }, así que eso es imposible.
       *[no] { CAPITAL($clue) } exige { $score }, así que eso es imposible.
    }
clash-no-symbol = no queda nada para el { $place } lugar
clash-no-place = faltan lugares para el { $symbol }
clash-length =
    { $too_many ->
        [yes]
            { $noun ->
                [symbol] al código le sobrarían símbolos
               *[digit] al código le sobrarían cifras
            }
       *[no]
            { $noun ->
                [symbol] al código le faltarían símbolos
               *[digit] al código le faltarían cifras
            }
    }

fact-by-rules = Según las reglas, { $so }.
fact-follows = Por tanto, { $so }.
