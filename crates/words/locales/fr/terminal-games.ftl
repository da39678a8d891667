script-refusal = Désolé, { $cause }.
script-farewell = Merci d’avoir joué.
script-another-puzzle = Une autre énigme (O/N) :{" "}

script-help-done = annoncer ton nombre le plus proche
script-help-undo = annuler ton dernier coup
script-help-sum-hint = une aide ; redemande pour aller jusqu’à la solution
script-help-code-hint = le nombre de secrets, puis une déduction, puis le meilleur essai
script-help-clue-hint = l’étape suivante du raisonnement
script-help-show-clues = revoir les indices
script-help-skip-to-solutions = abandonner cette manche et voir les solutions
script-help-skip-to-secret = abandonner et voir le secret
script-help-skip-to-reasoning = abandonner et voir le raisonnement

script-twenty-four-welcome = Jeu du 24. Atteins la cible avec { $operators } et chaque nombre une seule fois.
script-countdown-welcome =
    Le compte est bon. Atteins la cible avec { $operators }, chaque nombre servant
    une fois au plus. Chaque étape doit donner un entier plus grand que 0.
    Tu marques { $exact } points pour la cible, { $near_points } points à { $near } près, { $far_points } points à { $far } près.
    Tape { $done } pour annoncer ton nombre le plus proche.
script-how-to-answer = Tape tout le calcul, avec des parenthèses si besoin, ou une étape à la fois.
script-how-to-give-results = Tape une étape à la fois, avec son résultat, comme 3 + 4 = 7.
script-how-to-write-a-line = Tape tout le calcul en une ligne, avec des parenthèses si besoin.
script-how-to-claim = Certains tirages sont impossibles. Dans ce cas, tape : { $claim }
script-spare-welcome = Jeu du 24. Atteins la cible avec { $operators } et chaque nombre une fois au plus.
script-house-rule =
    { $rule ->
        [power] Les puissances sont permises, comme 2^3.
        [root] Les racines carrées sont permises, comme sqrt(9).
        [factorial] Les factorielles sont permises, comme 3!.
       *[join] Tu peux coller les chiffres du tirage : 3 et 6 donnent 36.
    }
script-numbers = Nombres : { $tiles }   Cible : { $target }
script-left = Reste : { $tiles }   Cible : { $target }
script-worth = { $closest } vaut { $points } points. Tape { $done } pour les prendre, ou tente mieux.
script-too-far = C’est trop loin pour marquer. Tape { $undo } ou { $skip }.
script-correct = Exact : cela fait { $target }. Bravo !
script-closest = Ton nombre le plus proche est { $closest }.
script-you-score =
    { $points ->
        [one] Tu marques { $points } point.
       *[other] Tu marques { $points } points.
    }
script-not-solved = Énigme non résolue.
script-no-solutions = Ces nombres ne peuvent pas faire { $target }.
script-solutions = Solutions :
script-other-solutions = Autres solutions :
script-more-solutions =
    { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }

script-code-welcome =
    { $noun ->
        [symbol]
            { $title }. Trouve mon secret :
            { $secret }.
            Après chaque essai, je compte tes symboles bien placés, mal placés et absents.
       *[digit]
            { $title }. Trouve mon secret :
            { $secret }.
            Après chaque essai, je compte tes chiffres bien placés, mal placés et absents.
    }
script-adversary = Je n’ai fixé aucun secret : chaque réponse est celle qui m’en laisse le plus.
script-hilo-welcome =
    { $attempts ->
        [one] Je pense à un nombre de 1 à { $max }. Tu as { $attempts } essai.
       *[other] Je pense à un nombre de 1 à { $max }. Tu as { $attempts } essais.
    }
script-guess-prompt = Essai { $number } sur { $attempts } :{" "}
script-answer-prompt = Réponse { $number } sur { $attempts } :{" "}
script-feedback = { $placed }  { $misplaced }  absents : { $absent }
script-in-place = bien placés : { $count }
script-out-of-place = mal placés : { $count }
script-repeated-guess = C’était déjà l’essai { $turn } : tu n’apprends rien de nouveau.
script-hilo-reply = C’est { $reply }.
script-hilo-turn = { $guess } était { $reply }.
script-clue = Indice { $number } :  { $guess }  { $feedback }
script-reasoning = Le raisonnement ({ $level }) :
script-attempts =
    { $attempts ->
        [one] { $attempts } essai
       *[other] { $attempts } essais
    }
script-attempts-with-hints =
    { $hints ->
        [one] { $attempts }, avec { $hints } aide
       *[other] { $attempts }, avec { $hints } aides
    }
script-found = Tu as trouvé en { $used }.
script-out-of-attempts = Perdu après { $used }. Le secret était { $secret }.
script-stopped = Arrêt après { $used }. Le secret était { $secret }.
script-par = La référence pour cette partie est { $par }. { $account }
script-offer-review = Analyser tes essais (O/N) :{" "}

review-column-guess = Essai
review-column-feedback = BP,MP
review-column-left = Secrets
review-column-lost = Essais perdus
review-column-best = Idéal
review-column-luck = Chance
review-best-is-yours = idem
review-luck-even = neutre
review-luck = { $times }x
review-legend =
    BP,MP : bien placés, mal placés.
    Secrets : ceux qui restent, sur { $secrets } au départ.
    Essais perdus : en moyenne, face à l’essai idéal.
    Chance : +2x, deux fois moins de secrets que prévu ; -2x, deux fois plus.
    Pour voir les secrets restants après un tour, donne les tours jusqu’à celui-ci
    à { $command }.
review-legend-heuristic = ~ signale une estimation : il reste trop de secrets pour une preuve.
review-legend-best-known = ? signale le meilleur essai connu, sans preuve que c’est le meilleur.
review-turn-alone =
    { $guess } : { $placed } bien { $placed ->
        [one] placé
       *[other] placés
    }, { $misplaced } mal { $misplaced ->
        [one] placé
       *[other] placés
    }
review-too-large = Ces règles donnent trop de codes pour une analyse.

classic-welcome =
    Fourfold { $version }
    Bienvenue dans le jeu du 24.
    Utilise une seule fois chacun des quatre nombres, dans l’ordre donné, avec
    entre eux trois des signes + - * /. Ils s’appliquent de gauche à droite,
    sans priorité, et le but est de faire vingt-quatre.
classic-debug-start =
    {"***"} Début du débogage ***
    Toutes les solutions possibles :
classic-debug-end =
    Énigme à choisir : n° { $number } : { $line }
    {"***"} Fin du débogage ***
classic-numbers = Les nombres à utiliser sont : { $numbers }
classic-prompt = Tape les trois signes à utiliser (+, -, * ou /) :{" "}
classic-refusal = {"***"} Désolé, { $cause }. Réessaie. ***
classic-step =
    { $wins ->
        [yes] { $sum } égale { $result }
       *[no] { $sum } égale { $result }
    }
classic-won = Bravo, tu es un génie !
classic-lost = Désolé, ce n’est pas ça. La bonne réponse était : { $answer }
classic-again = Veux-tu rejouer (O/N) :{" "}
classic-farewell = Merci d’avoir joué. Fin du programme...
classic-solutions = Solutions, de gauche à droite :
