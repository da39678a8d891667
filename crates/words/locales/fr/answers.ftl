answer-misses = cela fait { $value }, et non { $wanted }
answer-divides-by-zero = on ne peut pas diviser par zéro
answer-inexact = cette puissance ou cette racine ne tombe pas juste
answer-no-factorial = une factorielle demande un entier positif ou nul
answer-joins-after-zero = on ne peut pas coller un chiffre après un 0
answer-value-too-large = cela donne un nombre trop grand
answer-not-whole = chaque étape doit donner un entier positif ou nul
answer-leading-minus = ici, le signe moins va entre deux nombres, sauf s’il est sur la carte
answer-out-of-order = les nombres doivent rester dans l’ordre
answer-illegal-step = cette étape donne { $value }, mais il faut un entier plus grand que 0
answer-not-two-tiles = choisis deux nombres différents
answer-missing = aucune réponse n’a été trouvée
answer-has-solution = il y a une solution
answer-undecided = trop de nombres, ou des nombres trop grands, pour savoir s’il y a une solution
answer-too-long = la réponse dépasse { $most } caractères
answer-text-too-long = le texte dépasse 1 Mio
answer-too-deep = il y a plus de { $most } niveaux de parenthèses
answer-forbidden =
    { $operation ->
        [power] les puissances sont interdites : utilise seulement { $allowed }
        [root] les racines sont interdites : utilise seulement { $allowed }
        [factorial] les factorielles sont interdites : utilise seulement { $allowed }
        [remainder] les restes sont interdits : utilise seulement { $allowed }
        [rounding] les arrondis sont interdits : utilise seulement { $allowed }
       *[floor-division] la division arrondie est interdite : utilise seulement { $allowed }
    }
answer-operator-left-out = { $sign } est interdit dans ce jeu : utilise seulement { $allowed }
answer-unknown = { $found } n’est ni un nombre, ni un signe d’opération, ni une parenthèse
answer-long-number = un nombre de { $characters } caractères

list-misuses = { $head }, et { $next }
# Each clause repeats its subject, since "tu as" and "tu n'as pas" cannot share one.
misuse-used = tu as utilisé { $numbers }
misuse-foreign = tu n’as pas { $numbers }
misuse-left-out = tu as oublié { $numbers }
misuse-repeated-number =
    { $times ->
        [2] deux fois le { $value }
        [3] trois fois le { $value }
       *[other] trop de fois le { $value }
    }
misuse-made-number = le { $value } que tu as obtenu

unreadable-empty = il n’y a pas de réponse ici
unreadable-no-move = un coup relie deux nombres par un signe
unreadable-too-many-readings = ces étapes se lisent de trop de façons : écris un seul calcul
unreadable-out-of-place = ceci ne va pas ici
unreadable-no-result = il manque à cette étape un = et son résultat
unreadable-no-operator = il manque un signe entre ces nombres
unreadable-mixed-number = ceci peut être une somme ou un produit : écris le + ou le *
unreadable-product-after-division = après une division, ceci a deux sens : écris le * ou mets des parenthèses
unreadable-no-number-after = il manque un nombre après ceci
unreadable-no-number-before = il manque un nombre avant ceci
unreadable-step-in-bracket = cette parenthèse doit se fermer avant un = ou une autre étape
unreadable-no-braces = il faut des accolades autour de cette fraction
unreadable-never-closed = cette parenthèse n’est jamais fermée
unreadable-never-opened = cette parenthèse n’a jamais été ouverte
unreadable-mismatched = cette parenthèse ne va pas avec celle qu’elle ferme
