web-board-hint = Aide
web-board-stop =
    { $action ->
        [declare] Annoncer
        [skip] Passer
        [claim] Impossible
       *[give-up] Abandon
    }
web-board-stop-again =
    { $action ->
        [declare] Appuie encore pour annoncer.
        [skip] Appuie encore pour passer.
        [claim] Appuie encore pour dire qu’il n’y a pas de solution.
       *[give-up] Appuie encore pour abandonner.
    }
web-board-stop-confirm = Sûr ?
web-board-seconds-left =
    { $seconds ->
        [one] Il reste { $seconds } seconde.
       *[other] Il reste { $seconds } secondes.
    }
web-board-guesses = Essais
web-board-guesses-left =
    { $left ->
        [one] Reste { $left }{ $optional } essai{ $optional }
       *[other] Reste { $left }{ $optional } essais{ $optional }
    }
web-board-erase = Effacer
web-board-guess = Essayer
web-board-mark = Noter
web-board-marked-key =
    { $mark ->
        [out] { $symbol }, exclu
       *[in] { $symbol }, certain
    }
web-board-marking-off = Notes désactivées.
web-board-draft-empty = Vide
web-board-blank = case vide
web-board-check = Vérifier
web-board-make = Fais { $strong }{ $target }{ $strong }
web-board-your-steps = Tes étapes
web-verdict-solved = Réussi !
web-verdict-cracked = Trouvé !
web-verdict-lost = Pas cette fois

web-key-enter = Entrée
web-key-backspace = Retour arr.
web-key-does-hint = Aide
web-key-does-erase = Effacer
web-key-does-guess = Essayer
web-key-does-give-up = Abandonner
web-key-does-mark = Activer ou désactiver les notes
web-key-does-type-symbol = Taper un symbole
web-key-does-next-puzzle = Énigme suivante
web-key-does-next-game = Partie suivante
web-key-does-pick-by-number = Choisir un nombre par sa valeur
web-key-does-pick-by-place = Choisir un nombre par sa position
web-key-does-pick-operator = Choisir un signe
web-key-does-house-rule = Puissance, racine, factorielle ou collage, si permis
web-key-does-claim = Pas de solution, si cela peut arriver
web-key-does-take-prefix = Prendre le 1 s’il y a aussi un 10
web-key-does-undo = Annuler
web-key-does-stop = Abandonner, passer ou annoncer
web-key-does-check = Vérifier
web-key-does-fill-gap = Remplir la case suivante
web-key-does-choose-place = Choisir une position
web-key-does-answer = Répondre
web-key-does-type-number = Taper un nombre

web-tiles-typed = Tu as tapé { $digits }. Continue, ou appuie sur Entrée.
web-tiles-closest-caption = Au plus près : { $closest }
web-tiles-closest = Au plus près { $strong }{ $closest }{ $strong }
web-tiles-solved = Réussi.
web-tiles-steps = Étapes faites
web-tiles-how-to-move = Touche un nombre, un signe, puis un nombre.
web-tiles-how-to-write = Écris tout le calcul en une ligne.
web-tiles-join = Coller
web-tiles-result-key =
    { $key ->
        [minus] moins
        [point] virgule
       *[bar] barre de fraction
    }
web-tiles-undo = Annuler
web-tiles-dealt = Fais { $target }.
web-tiles-dealt-in-sprint = { $score }. Fais { $target }.
web-tiles-undone = Annulé.
web-tiles-left = Nombres : { $tiles }.
web-tiles-step =
    { $form ->
        [before] La { $operator } de { $left } égale { $result }.
        [after] { $operator } de { $left } égale { $result }.
       *[between] { $left } { $operator } { $right } égale { $result }.
    }
web-tiles-selected = { $value } sélectionné.
web-tiles-close = Presque !
web-tiles-puzzle = Fais { $target } avec { $numbers }
web-tiles-solving = Recherche des solutions
web-tiles-poster = Fais { $target }
web-tiles-only-solution = Tu as trouvé la seule solution
web-tiles-no-solution = Il n’y a pas de solution
web-tiles-solutions =
    { $count ->
        [one] { NUMBER($count, useGrouping: "auto") } solution
       *[other] { NUMBER($count, useGrouping: "auto") } solutions
    }
web-tiles-other-solutions =
    { $count ->
        [one] { NUMBER($count, useGrouping: "auto") } autre solution
       *[other] { NUMBER($count, useGrouping: "auto") } autres solutions
    }
web-tiles-one-solution = Une solution
web-hunt-start = Chercher
web-hunt-show = Voir
web-hunt-count = Autres solutions : { $found } sur { $count }
web-hunt-rest = Les autres
web-hunt-news =
    { $outcome ->
        [new] Une nouvelle : { $solution }.
        [again] Tu l’as déjà : { $solution }.
        [own] C’est la même que ta première solution.
        [unlisted] C’est juste, mais elle n’est pas dans la liste.
       *[none] Trouve une autre solution. Changer l’ordre ne suffit pas.
    }
web-tiles-tip-moves = Touche un nombre, un signe, puis un autre nombre. Le résultat les remplace et reste sélectionné.
web-tiles-tip-hints = Chaque aide en dit un peu plus que la précédente.

web-classic-solution = Une solution, de gauche à droite
web-classic-poster = Fais 24, de gauche à droite
web-classic-tip-order = Les chiffres restent dans l’ordre, et × ne passe pas avant +. Ainsi, 1 + 2 × 8 × 1 fait 24.
web-classic-tip-one-try = Tu n’as qu’un essai.

web-code-marking = Un appui sur une touche : exclu. Deux appuis : certain. Trois : la note s’efface.
web-code-turn = { $guess } : { $feedback }.
web-code-first-guess = Essai 1 sur { $attempts }.
web-code-draft-warning = { $guess }. { $warning }
web-code-goal = Trouve le { $strong }code{ $strong }
web-code-would-repeat = C’était déjà l’essai { $earlier }. Cela te coûterait un essai.
web-code-repeated = C’était déjà l’essai { $earlier } : rien de nouveau.
web-code-secret =
    { $fixed ->
        [no] Un secret possible : { $secret }
       *[yes] Le secret était { $secret }
    }
web-code-secret-spoken =
    { $fixed ->
        [no] Un secret possible : { $secret }.
       *[yes] Le secret était { $secret }.
    }
web-code-tip-pegs = Après chaque essai, un pion plein indique un symbole bien placé, et un anneau un symbole mal placé. Les pions ne disent pas lesquels.
web-code-tip-marks = Pour prendre des notes, active « Noter » et appuie sur une touche : une fois pour l’exclure, deux fois si c’est certain.
web-code-tip-hints = Les aides donnent le nombre de secrets possibles, puis une déduction tirée de tes essais, puis le meilleur essai.

web-review-busy = Analyse de tes essais
web-review-too-many = Ces règles donnent trop de codes pour une analyse.
web-review-title = Analyse
web-review-guess = Essai
web-review-secrets-left = Secrets restants
web-review-against-best = Face au meilleur
web-review-start = Départ
web-review-key =
    { $estimated ->
        [yes] Un nombre comme +0,25 indique les essais perdus en moyenne, face au meilleur essai. ≈ signale une estimation, quand il reste trop de secrets pour une preuve.
       *[no] Un nombre comme +0,25 indique les essais perdus en moyenne, face au meilleur essai.
    }
web-review-best = Meilleur
web-review-best-known = Meilleur connu
web-review-loss =
    { $exact ->
        [no] ≈ +{ NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) }
       *[yes] +{ NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) }
    }
web-review-versus = face à { $guess }
web-review-still-fit = Les { NUMBER($count, useGrouping: "auto") } encore possibles

web-clues-reply =
    { $tries ->
        [one] { $reply } Il reste { $tries } essai.
       *[other] { $reply } Il reste { $tries } essais.
    }
web-clues-marking = Un appui : exclu. Deux appuis : certain. Pour une seule position, choisis d’abord sa case.
web-clues-marking-place = Appuie sur une touche pour l’exclure de la position { $place }.
web-clues-no-place = Aucune position choisie.
web-clues-place-chosen = Position { $place }.
web-clues-hints = Aides reçues
web-clues-list = Indices
web-clues-place-open =
    { $count ->
        [0] Position { $place } : rien n’est possible
       *[other] Position { $place } : peut être { $symbols }
    }
web-clues-place-filled = Position { $place } : { $symbol }
web-clues-code = Le code était { $code }
web-clues-code-spoken = Le code était { $code }.
web-clues-busy = Raisonnement
web-clues-reasoning = Un raisonnement ({ $level })
web-clues-tip-pegs = Chaque indice est un essai. Un pion plein indique un symbole bien placé, et un anneau un symbole mal placé.
web-clues-tip-marks = Pour prendre des notes, active « Noter » et appuie sur une touche : une fois pour l’exclure, deux fois si c’est certain. Choisis d’abord une case pour exclure un symbole de cette seule position.
web-clues-tip-hints = Une aide signale une note fausse, ou donne la première étape du raisonnement qui manque à tes notes.

web-hilo-reply =
    { $way ->
        [1] Trop petit
        [-1] Trop grand
       *[0] Correct
    }
web-hilo-known = C’est forcément { $number }.
web-hilo-range = Il reste les nombres de { $low } à { $high }.
web-hilo-turn =
    { $way ->
        [1] { $guess } est trop petit. { $range }
        [-1] { $guess } est trop grand. { $range }
       *[0] { $guess } est correct. { $range }
    }
web-hilo-goal = Trouve le { $strong }nombre{ $strong }
web-hilo-found = Trouvé !
web-hilo-secret = Le secret était { $secret }
web-hilo-secret-spoken = Le secret était { $secret }.
web-hilo-tip = Vise le milieu des nombres qui restent : quelle que soit la réponse, tu en élimines la moitié.
