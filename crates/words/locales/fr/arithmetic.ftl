twenty-four-rule =
    { $cards ->
        [1] Fais { $target } avec ce seul nombre.
       *[other] Fais { $target } en utilisant chaque nombre une fois : { $operations }.
    }
twenty-four-operation =
    { $operator ->
        [add] additionne
        [subtract] soustrais
        [multiply] multiplie
        [power] élève à une puissance
        [root] prends une racine carrée
        [factorial] prends une factorielle
        [join] colle des chiffres
       *[divide] divise
    }
twenty-four-rule-spare = Fais { $target } avec les nombres de ton choix, une fois chacun au plus : { $operations }.
twenty-four-in-order = Les nombres restent dans l’ordre.
twenty-four-may-be-unsolvable = Certains tirages n’ont pas de solution.
twenty-four-no-solution = Pas de solution
twenty-four-tip = Tu peux passer par des fractions et des nombres négatifs. Chaque tirage a une solution, sauf réglage contraire.
entry-wrong-result = { $sum } ne fait pas { $given }. Réessaie.
entry-result-missing = donne aussi le résultat de { $sum }, après un signe égal
entry-result-unreadable = le résultat doit être un seul nombre, comme 12, -3, 1,5 ou 3/4
entry-one-line = écris tout en un seul calcul, avec des parenthèses si besoin
entry-one-step = donne une étape à la fois, avec son résultat
entry-line-misses =
    { $note ->
        [none] { $cause }. Étapes : { $working }
       *[other] { $cause }. Étapes : { $working }. { $note }
    }
entry-left-to-right = De gauche à droite, cela ferait { $target }, mais on multiplie et on divise d’abord : mets des parenthèses
entry-swap = { $right } est plus grand que { $left } : essaie { $right } − { $left }
entry-claim-right = Exact : ces nombres n’ont pas de solution.
entry-claim-wrong = Il y a une solution.
countdown-rule = Atteins la cible avec les plaques de ton choix, sans fraction, ni zéro, ni nombre négatif.
countdown-tip = La cible vaut { $exact } points. Si elle t’échappe, annonce ta plaque la plus proche : elle vaut { $near_points } points à { $near } près, et { $far_points } points à { $far } près.
countdown-clock = Tu as { $seconds } secondes par manche. Ensuite, ta plaque la plus proche est annoncée.
classic-rule = Choisis trois signes pour faire 24, en calculant de gauche à droite.

countdown-too-far = Cela fait { $closest }, et non { $target }. Annule et essaie autrement.
countdown-declare-or-undo =
    { $points ->
        [one] Annonce { $closest } pour { $points } point, ou annule et essaie autrement.
       *[other] Annonce { $closest } pour { $points } points, ou annule et essaie autrement.
    }
countdown-declare-or-go-on =
    { $points ->
        [one] Annonce { $closest } pour { $points } point, ou tente mieux.
       *[other] Annonce { $closest } pour { $points } points, ou tente mieux.
    }

rating-fractions = il faut passer par une fraction
rating-negatives = il faut passer par un nombre négatif
rating-few-paths = peu de chemins mènent à la cible, il faut donc chercher
rating-several-paths = plusieurs chemins mènent à la cible
rating-many-paths = beaucoup de chemins mènent à la cible, on en trouve vite un
rating-ways =
    { $ways ->
        [1] il n’y a qu’une solution aussi courte
       *[other] il y a { $ways } solutions aussi courtes
    }
rating-steps =
    { $steps ->
        [0] l’un des nombres est la cible
        [1] il faut une étape
       *[other] il faut { $steps } étapes
    }
rating-factors = des calculs simples donnent deux facteurs de la cible
rating-makes-one = une étape peut donner 1, facile à caser
rating-cancels = deux nombres égaux peuvent s’annuler
rating-aces = un 1 dans le tirage laisse moins de produits à essayer
rating-peak = il faut monter à { $peak }, au-delà de la cible
rating-only-adds = il suffit d’additionner
rating-subtracts = il faut une soustraction
rating-divides = la solution la plus simple demande une division
rating-house-rule =
    { $operation ->
        [power] la solution la plus simple demande une puissance
        [root] la solution la plus simple demande une racine carrée
        [factorial] la solution la plus simple demande une factorielle
       *[join] la solution la plus simple colle des chiffres
    }

# Players and teachers both meet these refusals, so their advice is impersonal.
number-tail-of-thousands = { $given } semble être la fin d’un nombre à séparateur de milliers : n’écrire que les chiffres
number-ambiguous-mark = { $given } peut avoir des décimales ou des milliers : n’écrire que les chiffres
number-too-large = { $given } n’est pas un entier de 0 à { $most } : pour plusieurs nombres, mettre des espaces
number-not-whole = { $given } n’est ni un entier de 0 à { $most }, ni une carte (A, J, Q, K)
number-too-precise = { $given } a plus de { $places } décimales ou de 12 chiffres : l’écrire en fraction, comme 8/3
number-unreadable = { $given } n’est ni une carte (A, J, Q, K), ni un nombre jusqu’à 10^12, comme 8, -3, 8/3 ou 1,5
number-may-be-line-number = { $given } peut être un numéro de ligne ou une carte : l’enlever, ou enlever sa ponctuation
number-run-together = { $number } a été lu comme un seul nombre. Pour plusieurs, écrire { $digits }
number-leading-zero = { $given } commence par 0 et n’est donc pas lu comme un nombre : pour plusieurs, écrire { $digits }
number-ambiguous-comma = dans { $given }, une virgule peut être décimale ou séparer des nombres : écrire les décimaux avec un point, et séparer tous les nombres de la même façon
hand-several = on dirait plusieurs tirages : en donner un seul, et séparer tous ses nombres de la même façon
target-disagrees = les nombres finissent par la cible { $own }, mais la cible { $given } est aussi donnée : n’en garder qu’une
target-unreadable = { $given } n’est pas un nombre jusqu’à 10^12, comme 24, -3, 8/3 ou 27,4
target-out-of-range = la cible { $target } n’est pas entre 0 et { $most }
target-not-whole = la cible doit être un entier de 0 à { $most }
target-missing = une énigme personnalisée demande une cible
target-is-a-range = des nombres choisis demandent une seule cible, pas un intervalle
tile-not-whole = les plaques sont des entiers à partir de 1, donc { $value } est interdit
card-not-whole = { $value } n’est pas un entier positif ou nul, et ne va donc pas avec le réglage « Entiers seulement »
tile-zero = les plaques commencent à 1, donc 0 est interdit
tag-unreadable = { $given } n’est pas un nom de balise, comme answer
hand-empty = il n’y a aucun nombre
hand-too-large = trop de nombres : un tirage en a { $most } au plus
hand-unsolvable =
    { $note ->
        [none] Pas de solution : impossible de faire { $target } avec { $numbers }
       *[other]
            Pas de solution : impossible de faire { $target } avec { $numbers }.
            { $note }
    }
operator-unknown = { $found } n’est pas l’un des signes + - * /
operators-none = il faut au moins un des signes + - * /
solve-number-too-large = { $number } est trop grand : le maximum est { $most }. Pour plusieurs nombres, mettre des espaces
solve-target-too-large = la cible { $target } est trop grande : le maximum est { $most }
solve-long-fractions = ces fractions ont trop de chiffres pour le solveur
solve-too-many-numbers = trop de nombres : le solveur en prend { $most } au plus, et non { $count }
solve-too-many-solutions = trop de solutions à afficher : en demander une seule, ou prendre moins de nombres
solve-too-many-for-house-rules = avec les règles maison, il faut { $most } nombres au plus, et il y en a { $count }
solve-in-whole-steps = Aucune étape ne peut donner un négatif ou une fraction.
solve-within-bound = La recherche couvre tous les calculs dont les numérateurs et dénominateurs ne dépassent pas 10^{ $digits }.
solve-cancelled = la recherche a été annulée
classic-wrong-length = la saisie n’a pas la bonne longueur
classic-invalid-characters = caractères non valides
classic-no-such-puzzle = il n’y a pas d’énigme { $number } : elles vont de 1 à { $count }
classic-not-a-puzzle = ce n’est pas une énigme classique : il faut quatre chiffres de 1 à 9 qui peuvent faire 24 de gauche à droite

deal-cards = un tirage doit avoir de 1 à { $most } nombres, et non { $cards }
deal-run-too-slow = ces cibles sont trop longues à chercher : essayer un intervalle plus court
deal-clash =
    { $setting ->
        [table] une table ne va qu’avec des entiers positifs ou nuls et les règles habituelles
        [whole] le réglage « Entiers seulement » ne va pas avec des cartes négatives, des fractions ou des décimaux
        [min] les cartes négatives demandent un minimum inférieur à 0
       *[allow] pour s’entraîner aux puissances, il faut les autoriser
    }
deal-max = le maximum doit être entre 1 et { $most }, et non { $max }
deal-min = le minimum, { $min }, dépasse le maximum : il doit être entre 0 et { $max }
deal-targets = les cibles { $low }..{ $high } doivent être croissantes, et entre 0 et { $most }
deal-large = il peut y avoir de 0 à { $most } grandes plaques, et seulement dans Le compte est bon
deal-table = une table est un nombre à partir de 2 qu’un tirage peut contenir, ce qui exclut { $table }
deal-no-room-for-table = une table demande * ou /, et un tirage de 2 à { $most } nombres
deal-fraction = on ne peut pas exiger une fraction avec des entiers seulement
deal-not-a-level = les niveaux sont easy, medium, hard et expert
deal-share = la part sans solution doit être entre 0 et 1, et non { $share }
deal-out-of-time = le tirage a pris trop de temps : réessayer, ou choisir des réglages plus habituels
deal-cancelled = le tirage a été annulé
# Phrases that need no agreement with "énigme" or "énigmes".
deal-kind =
    { $kind ->
        [solvable] avec solution
        [unsolvable] sans solution
        [easy] de niveau facile
        [medium] de niveau moyen
        [hard] de niveau difficile
        [expert] de niveau expert
       *[other] { $kind }
    }
deal-none = ces réglages ne donnent aucune énigme { $kind }
deal-too-few =
    { $exist ->
        [one] ces réglages ne donnent que { $exist } énigme { $kind }, et il en faut { $wanted }
       *[other] ces réglages ne donnent que { $exist } énigmes { $kind }, et il en faut { $wanted }
    }
deal-pool-too-small =
    { $pool ->
        [one] ces réglages ne donnent que { $pool } énigme, avec ou sans solution, et il en faut { $wanted }
       *[other] ces réglages ne donnent que { $pool } énigmes, avec ou sans solution, et il en faut { $wanted }
    }
deal-found-none = aucune énigme { $kind } n’a été trouvée avec ces réglages
deal-found-some =
    arrêt après { $found } { $found ->
        [one] énigme
       *[other] énigmes
    } { $kind } : { $tries } tentatives de plus n’ont rien donné, il n’en reste peut-être pas
deal-obstacle =
    { $setting ->
        [ops] { $cause } ; essayer plus d’opérations
        [max] { $cause } ; essayer un autre maximum
        [cards] { $cause } ; essayer plus ou moins de nombres par tirage
        [large] { $cause } ; essayer un autre nombre de grandes plaques
        [min] { $cause } ; essayer un minimum plus bas
        [table] { $cause } ; essayer une autre table, ou un intervalle de cibles
        [whole] { $cause } ; essayer sans ce réglage
        [fraction] { $cause } ; essayer sans ce réglage
        [level] { $cause } ; essayer un autre niveau
       *[target] { $cause } ; essayer une autre cible
    }
