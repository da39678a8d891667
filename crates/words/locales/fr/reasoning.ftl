# "zéro" needs no "ne" in the sentence around it, as "aucun" would. $number may be "un", and a thing
# may be "un deuxième 4", so neither ever follows "que" or "de".
number-word =
    { $count ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[10] dix
    }
times-word =
    { $count ->
        [1] une fois
       *[other] { $number } fois
    }
place-ordinal =
    { $place ->
        [1] première
        [2] deuxième
        [3] troisième
        [4] quatrième
        [5] cinquième
        [6] sixième
        [7] septième
        [8] huitième
        [9] neuvième
       *[10] dixième
    }
place-position =
    { $place ->
        [1] première
        [2] deuxième
        [3] troisième
        [4] quatrième
        [5] cinquième
        [6] sixième
        [7] septième
        [8] huitième
        [9] neuvième
       *[10] dixième
    }

symbol-in-place = le { $symbol } en { $places } position
symbol-copy =
    { $copy ->
        [2] un deuxième { $symbol }
        [3] un troisième { $symbol }
        [4] un quatrième { $symbol }
        [5] un cinquième { $symbol }
        [6] un sixième { $symbol }
        [7] un septième { $symbol }
        [8] un huitième { $symbol }
        [9] un neuvième { $symbol }
       *[10] un dixième { $symbol }
    }
symbol-repeated = { $times } le { $symbol }
cite-turns =
    { $count ->
        [one] le tour { $numbers }
       *[other] les tours { $numbers }
    }
cite-clues =
    { $count ->
        [one] l’indice { $numbers }
       *[other] les indices { $numbers }
    }
score-right =
    { $noun ->
        [symbol]
            { $count ->
                [one] { $number } symbole correct
               *[other] { $number } symboles corrects
            }
       *[digit]
            { $count ->
                [one] { $number } chiffre correct
               *[other] { $number } chiffres corrects
            }
    }
score-placed =
    { $noun ->
        [symbol]
            { $count ->
                [one] { $number } symbole bien placé
               *[other] { $number } symboles bien placés
            }
       *[digit]
            { $count ->
                [one] { $number } chiffre bien placé
               *[other] { $number } chiffres bien placés
            }
    }

# Several symbols take no article: they may be digits or letters, and "les 4 et 5" suggests copies.
claim-in =
    { $count ->
        [one] le { $symbols } est dans le code
       *[other] { $symbols } sont dans le code
    }
claim-at-least =
    { $count ->
        [one] le { $symbols } apparaît au moins { $times } dans le code
       *[other] { $symbols } apparaissent chacun au moins { $times } dans le code
    }
claim-out =
    { $count ->
        [one] le { $symbols } est exclu
       *[other] { $symbols } sont exclus
    }
claim-at-most =
    { $count ->
        [one] le { $symbols } apparaît au plus { $times } dans le code
       *[other] { $symbols } apparaissent chacun au plus { $times } dans le code
    }
claim-at = le { $symbol } est en { $places } position
claim-only-at = le { $symbol } ne peut être qu’en { $place } position
claim-not-at = le { $symbol } n’est pas en { $places } position
list-nor =
    { $last ->
        [yes] { $head } ni en { $next }
       *[no] { $head }, { $next }
    }
list-two-clauses = { $head }, et { $next }
list-clauses =
    { $last ->
        [yes] { $head } ; et { $next }
       *[no] { $head } ; { $next }
    }

step-scored-nothing = { CAPITAL($clue) } n’a rien de bon, donc { $so }.
step-none-placed = { CAPITAL($clue) } n’a rien de bien placé, donc { $so }.
step-scored-all = { CAPITAL($clue) } a { $score }, c’est-à-dire tous. Donc { $so }.
step-score-needs =
    { $known ->
        [none] { CAPITAL($clue) } a { $score }. Ce n’est possible que si { $so }.
       *[other] { CAPITAL($clue) } a { $score }, et { $known }. Ce n’est possible que si { $so }.
    }
step-score-remains = { CAPITAL($clue) } a { $score }. Or { $known }, donc { $so }.
step-score-used-up =
    { $known ->
        [none] { CAPITAL($clue) } a seulement { $score }, donc { $so }.
       *[other] { CAPITAL($clue) } a seulement { $score }. Or { $known }, donc { $so }.
    }
step-none-misplaced = { CAPITAL($clue) } n’a rien de mal placé. Or { $known }, donc { $so }.
step-nowhere-else = { CAPITAL($clue) } n’a rien de mal placé, donc { $so }.

step-only-place =
    { $excluded ->
        [none] On sait que { $held }, donc { $so }.
       *[other] On sait que { $held }, et que { $excluded }. Donc { $so }.
    }
step-only-free-place =
    { $excluded ->
        [none] On sait que { $held }. Les autres positions sont prises, donc { $so }.
       *[other] On sait que { $held }, et que { $excluded }. Les autres positions sont prises, donc { $so }.
    }
step-only-symbol =
    { $noun ->
        [symbol] Il ne reste aucun autre symbole pour la { $place } position, donc { $so }.
       *[digit] Il ne reste aucun autre chiffre pour la { $place } position, donc { $so }.
    }
step-no-place = Il ne reste aucune position pour le { $symbol }, donc il est exclu.
step-no-place-for-copy = Il ne reste aucune position pour { $copy }, donc { $so }.
step-exhaustive = Dans tout code qui respecte { $clues }, { $so }.

rest-of-code =
    { $noun ->
        [symbol]
            { $count ->
                [one] Le code a { $number } symbole.
               *[other] Le code a { $number } symboles.
            }
       *[digit]
            { $count ->
                [one] Le code a { $number } chiffre.
               *[other] Le code a { $number } chiffres.
            }
    }
rest-after-one =
    { $count ->
        [0] { CAPITAL($clue) } a { $score }.
       *[other] { CAPITAL($clue) } a { $score } : il en manque { $number } pour compléter le code.
    }
rest-after-two =
    { $count ->
        [0] { CAPITAL($clues) } ont en tout { $score }, et aucun en commun.
       *[other] { CAPITAL($clues) } ont en tout { $score }, et aucun en commun : il en manque { $number } pour compléter le code.
    }
rest-is-nothing = Cela fait tout le code, donc { $so }.
rest-is-full =
    { $held ->
        [none] Donc { $so }.
       *[other] Or { $held }, donc { $so }.
    }
rest-is-all = Pour le remplir, il reste seulement { $left }, donc { $so }.
rest-is-short = Il reste trop peu d’autres choix pour le remplir, donc { $so }.

step-one-symbol-apart =
    { $noun ->
        [symbol] { CAPITAL($clue) } a les mêmes symboles que { $other }, mais avec { $ours } et non { $theirs }. Il a un symbole correct de plus, donc { $so }.
       *[digit] { CAPITAL($clue) } a les mêmes chiffres que { $other }, mais avec { $ours } et non { $theirs }. Il a un chiffre correct de plus, donc { $so }.
    }
step-one-place-apart = { CAPITAL($clue) } est comme { $other }, mais avec { $ours } et non { $theirs }. Il a un bien placé de plus, donc { $so }.
compare-high =
    { $known ->
        [none] { $clue } a { $score }
       *[other] { $clue } a { $score }, et { $known }
    }
compare-low =
    { $known ->
        [none] { $clue } a seulement { $score }
       *[other] { $clue } a seulement { $score }, et { $known }
    }
step-at-most = { CAPITAL($clues) } ont en commun { $shared }. { CAPITAL($low) }, donc la partie commune en contient au plus { $number }. Mais { $high }, donc { $so }.
step-at-least = { CAPITAL($clues) } ont en commun { $shared }. { CAPITAL($high) }, donc la partie commune en contient au moins { $number }. Mais { $low }, donc { $so }.

trial-suppose = On suppose que { $claim }.
then-by-clue = Alors { $so } (d’après { $clue }).
then-only-place = Alors { $so } (il ne reste aucune autre position).
then-only-symbol =
    { $noun ->
        [symbol] Alors { $so } (il ne reste aucun autre symbole).
       *[digit] Alors { $so } (il ne reste aucun autre chiffre).
    }
then-no-place = Alors { $so } (il ne reste aucune position).
then-no-room = Alors { $so } (il n’y a plus de place).
then-nothing-else = Alors { $so } (il ne reste rien d’autre).
trial-outcome =
    { $at_once ->
        [yes] Alors { $outcome }.
       *[no] Dans ce cas, { $outcome }.
    }
trial-breaks-clue =
    { $too_many ->
        [yes] Or { $clue } autorise { $score }, pas plus : c’est impossible.
       *[no] Or { $clue } exige { $score } : c’est impossible.
    }
clash-no-symbol = il ne reste rien pour la { $place } position
clash-no-place = il reste trop peu de positions pour le { $symbol }
clash-length =
    { $too_many ->
        [yes]
            { $noun ->
                [symbol] le code aurait trop de symboles
               *[digit] le code aurait trop de chiffres
            }
       *[no]
            { $noun ->
                [symbol] le code aurait trop peu de symboles
               *[digit] le code aurait trop peu de chiffres
            }
    }

fact-by-rules = D’après les règles, { $so }.
fact-follows = Donc { $so }.
