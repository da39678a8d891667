hint-impossible = Ces nombres ne peuvent pas donner la cible.
hint-undo =
    { $moves ->
        [1] Tu ne peux plus gagner ainsi. Annule ton dernier coup.
       *[other] Tu ne peux plus gagner ainsi. Annule { $moves } coups.
    }
hint-winnable = Tu peux encore gagner.
hint-closest = Cible impossible, mais tu peux faire { $value }.
hint-ending =
    Une solution finit { $operator ->
        [add] par une addition
        [subtract] par une soustraction
        [multiply] par une multiplication
        [power] par une puissance
        [root] par une racine carrée
        [factorial] par une factorielle
        [join] en collant des chiffres
       *[divide] par une division
    }.
hint-ending-after-fraction =
    Une solution passe par une fraction et finit par une { $operator ->
        [add] addition
        [subtract] soustraction
        [multiply] multiplication
        [power] puissance
        [root] racine carrée
        [factorial] factorielle
       *[divide] division
    }.
hint-last-step =
    { $operator ->
        [add] Essaie de faire { $left } et { $right }, puis additionne.
        [subtract] Essaie de faire { $left } et { $right }, puis soustrais.
        [multiply] Essaie de faire { $left } et { $right }, puis multiplie.
        [power] Essaie de faire { $left } et { $right }, puis élève le premier à la puissance du second.
        [root] Essaie de faire { $left }, puis prends sa racine carrée.
        [factorial] Essaie de faire { $left }, puis prends sa factorielle.
        [join] Essaie de faire { $left } et { $right }, puis colle-les.
       *[divide] Essaie de faire { $left } et { $right }, puis divise.
    }
hint-next-move = Prochain coup : { $sum }
hint-next-join = Prochain coup : colle les chiffres pour faire { $number }
hint-solution = Solution : { $sum }
answer-nearest = Le plus proche est { $value } : { $sum }

clues-code-found = Le code est donc { $code }.
hint-wrong-mark = Une note est fausse : en fait, { $claim }.
hint-no-step-left = Il ne reste aucune étape : tes notes et les aides donnent le code.
hint-remaining =
    { $secrets ->
        [1] Il ne reste que { $secrets } secret possible.
       *[other] Il reste { $secrets } secrets possibles.
    }
hint-contradicts =
    Ton dernier essai contredit le tour { $turn }. Si c’était le secret, { $guess } aurait
    eu { $would_place } bien { $would_place ->
        [one] placé
       *[other] placés
    } et { $would_misplace } mal { $would_misplace ->
        [one] placé
       *[other] placés
    }, au lieu de { $placed } et { $misplaced }.
hint-secret = Le secret est forcément { $guess }.
hint-best-guess =
    { $possible ->
        [yes] Le meilleur essai est { $guess }. C’est peut-être le secret.
       *[no] Le meilleur essai est { $guess }. C’est un test : ce n’est pas le secret.
    }
hint-good-guess =
    { $possible ->
        [yes] { $guess } est un bon essai, sans être forcément le meilleur. C’est peut-être le secret.
       *[no] { $guess } est un bon essai, sans être forcément le meilleur. C’est un test : ce n’est pas le secret.
    }

practice-skill = Ta force est de { $skill }.
practice-skill-steady =
    { $puzzles ->
        [one] Ta force est de { $skill }, comme il y a { $puzzles } énigme.
       *[other] Ta force est de { $skill }, comme il y a { $puzzles } énigmes.
    }
practice-skill-up =
    { $puzzles ->
        [one] Ta force est de { $skill }, en hausse de { $change } en { $puzzles } énigme.
       *[other] Ta force est de { $skill }, en hausse de { $change } en { $puzzles } énigmes.
    }
practice-skill-down =
    { $puzzles ->
        [one] Ta force est de { $skill }, en baisse de { $change } en { $puzzles } énigme.
       *[other] Ta force est de { $skill }, en baisse de { $change } en { $puzzles } énigmes.
    }
practice-loss = Essais perdus par partie face au jeu parfait : { NUMBER($lost, minimumFractionDigits: 2) } dans tes dernières victoires.
practice-loss-trend = Essais perdus par partie face au jeu parfait : { NUMBER($lost, minimumFractionDigits: 2) } dans tes dernières victoires, contre { NUMBER($before, minimumFractionDigits: 2) } dans les { $games } d’avant.
practice-again-hinted =
    { $days ->
        [1] Hier, il t’a fallu une aide pour cette énigme. Réessaie.
       *[other] Il y a { $days } jours, il t’a fallu une aide pour cette énigme. Réessaie.
    }
practice-again-missed =
    { $days ->
        [1] Cette énigme t’a résisté hier. Réessaie.
       *[other] Cette énigme t’a résisté il y a { $days } jours. Réessaie.
    }
