web-home-title = Jeux de nombres
web-home-heading = Fourfold : jeux de nombres
web-home-resume = Reprendre { $strong }{ $game }{ $strong } · { $mode }
web-home-today = Aujourd’hui
web-home-past-dailies = { $date } : énigmes des jours passés
web-home-daily = { $unseen }Énigme du jour : { $unseen }{ $game }
web-home-daily-played = Jouée
web-home-daily-stars = { $stars } ★
web-home-daily-hands = { $played } sur { $hands }
web-home-daily-continue = Reprendre
web-home-daily-play = Jouer
web-home-streak =
    { $days ->
        [one] série de { NUMBER($days, useGrouping: "auto") } jour
       *[other] série de { NUMBER($days, useGrouping: "auto") } jours
    }
web-home-games = Jeux
web-home-homework = Ouvrir un devoir
web-home-games-note = À volonté
web-home-variant =
    { $name ->
        [classic] Classique
        [bulls-clues] Indices
        [mastermind-clues] Indices
       *[other] { $title }
    }
web-home-variant-note =
    { $name ->
        [classic] gauche à droite
       *[other] {""}
    }
web-home-young = Jeunes joueurs
web-home-game-mode = { $game } : { $mode }

web-calendar-title = Énigmes du jour
web-calendar-game = Jeu
web-calendar-previous = Mois précédent
web-calendar-next = Mois suivant
web-calendar-day =
    { $state ->
        [won] { $date } : gagnée
        [late] { $date } : gagnée en retard
        [early] { $date } : gagnée en avance
        [lost] { $date } : perdue
       *[unplayed] { $date } : non jouée
    }
web-calendar-help = Touche un jour pour jouer son énigme, ou pour la revoir et réessayer. Chaque jour montre ta première tentative. Une horloge signale une victoire en retard ou en avance : elle compte comme partie, mais pas dans une série.

web-stats-title = Stats
web-stats-busy = Comptage
web-stats-partial = Les parties des visites précédentes sont illisibles pour l’instant, et ne sont pas comptées ici.
web-stats-empty = Rien pour l’instant. Finis une partie : tes victoires, tes temps et tes séries s’afficheront ici.
web-stats-played = Jouées
web-stats-hints =
    { $hints ->
        [one] { NUMBER($hints, useGrouping: "auto") } aide
       *[other] { NUMBER($hints, useGrouping: "auto") } aides
    }
web-stats-won = Gagnées
web-stats-streak = Série
web-stats-daily-streak = Série de jours
web-stats-best-streak = record { $streak }
web-stats-usual-time = Temps habituel
web-stats-best-time = record { $time }
web-stats-points = Points
web-stats-practise = S’entraîner
web-stats-practise-game = S’entraîner : { $game }
web-stats-spread = Victoires par nombre d’essais
web-chart-levels = Le niveau où tu gagnes sans aide une fois sur deux
web-chart-losses = Essais perdus par partie face au jeu parfait
web-chart-spoken = De { $first } le { $from } à { $last } le { $to }
web-map-title = Tous les tirages
web-map-lead = Tu as résolu { NUMBER($solved, useGrouping: "auto") } des { NUMBER($count, useGrouping: "auto") } tirages qui font 24. Les plus faciles sont au début : touche un bloc pour en jouer un.
web-map-share = { $solved } sur { $count }
web-map-block = { $level } : { $from } à { $to }
web-map-block-spoken =
    { $solved ->
        [one] { $title }, { $solved } résolu
       *[other] { $title }, { $solved } résolus
    }
web-map-hand = { $numbers } : { $state }
web-map-state =
    { $state ->
        [unaided] sans aide
        [helped] avec aide
        [missed] à retenter
       *[unmet] à découvrir
    }
web-stats-free-software = Fourfold est un logiciel libre, qui contient le travail d’autres auteurs.
web-stats-licences = Licences

web-past-sprints = Sprints
web-past-sprint = { $game } : { $score }
web-past-sprint-best = Record
web-past-sprint-share = Partager le Sprint du { $time }
web-past-try-again = Réessayer
web-past-games = Tes parties
web-past-game-mode =
    { $mode ->
        [five] { $game }, les cinq
        [sprint] { $game }, sprint
       *[daily] { $game } du jour
    }
web-past-game-puzzle = { $game } : { $puzzle }
web-past-game-number = Partie { $number }
web-past-not-opened = Impossible d’ouvrir cette partie
web-past-busy = Relecture
web-past-missed = La dernière étape a manqué la cible : { $step }

web-transfer-title = Ton historique
web-transfer-about = Il est gardé sur cet appareil. Exporte-le pour le mettre à l’abri, ou pour l’utiliser dans un autre navigateur ou en ligne de commande. L’import n’ajoute que les parties manquantes.
web-transfer-persistent = Ce navigateur le gardera même s’il manque de place.
web-transfer-not-persistent = Ce navigateur peut l’effacer s’il manque de place.
web-transfer-safari = Safari efface les parties d’un site après sept jours sans visite, et l’appli installée sur l’écran d’accueil démarre à vide.
web-transfer-installed = L’appli installée démarre à vide. Exporte tes parties dans Safari, puis importe-les ici.
web-transfer-partial = Les parties des visites précédentes sont illisibles pour l’instant, et ne seront pas exportées.
web-transfer-export = Exporter
web-transfer-no-games = Il n’y a pas encore de partie à exporter.
web-transfer-not-exported = Rien n’a été exporté.
web-transfer-saved = Fichier { $file } enregistré.
web-transfer-saved-partial = Fichier { $file } enregistré, peut-être incomplet : garde tes anciennes sauvegardes.
web-transfer-import = Importer
web-transfer-importing = Import…
web-transfer-not-imported = Rien n’a été importé depuis { $file }. { $reason }
web-transfer-imported =
    { $games ->
        [one] { NUMBER($games, useGrouping: "auto") } partie importée.
       *[other] { NUMBER($games, useGrouping: "auto") } parties importées.
    }
web-transfer-known = Déjà là : { NUMBER($games, useGrouping: "auto") }.
web-transfer-uncounted = Gardé, mais non compté : { $lines }.
web-transfer-newer-lines =
    { $lines ->
        [one] { NUMBER($lines, useGrouping: "auto") } ligne d’une version plus récente
       *[other] { NUMBER($lines, useGrouping: "auto") } lignes d’une version plus récente
    }
web-transfer-damaged-lines =
    { $lines ->
        [one] { NUMBER($lines, useGrouping: "auto") } ligne abîmée
       *[other] { NUMBER($lines, useGrouping: "auto") } lignes abîmées
    }

web-solver-away-title = Le Solveur est rangé
web-solver-away = Il reviendra quand tu auras fini tes énigmes.
web-solver-title = Solveur
web-solver-kind = Type d’énigme
web-solver-tab-numbers = Nombres
web-solver-tab-codes = Codes
web-solver-rules = Règles
web-solver-more = Règles maison et ordre
web-solver-rules-about =
    { $game ->
        [countdown] Il peut rester des nombres. Chaque étape donne un entier plus grand que 0.
       *[other] Chaque nombre sert une fois. Fractions et négatifs sont permis.
    }
web-solver-numbers = Nombres
web-solver-target = Cible
web-solver-solve = Résoudre
web-solver-solutions = Solutions
web-solver-prompt = Tape jusqu’à huit nombres pour voir toutes les solutions distinctes, les plus simples d’abord.
web-solver-solving = Résolution
web-solver-first = Une première solution
web-solver-counting = Comptage des autres
web-solver-too-many = Trop de solutions à afficher
web-solver-unsolvable = Impossible de faire { $target } avec { $numbers }
web-solver-count =
    { $count ->
        [one] { NUMBER($count, useGrouping: "auto") } seule solution
       *[other] { NUMBER($count, useGrouping: "auto") } solutions distinctes
    }
web-solver-closest = Le plus proche est { $value }.
web-solver-one = En voici une.
web-solver-simplest = Voici les { NUMBER($count, useGrouping: "auto") } plus simples.
web-solver-game = Jeu
web-solver-leading-zero = 0 au début autorisé
web-solver-allow-zero = Autoriser le 0 au début
web-solver-reasoning = Le raisonnement
web-solver-guess = Essai
web-solver-in-place = Bien placés
web-solver-out-of-place = Mal placés
web-solver-in-place-term =
    { $game ->
        [mastermind] pions noirs
       *[bulls] taureaux
    }
web-solver-out-of-place-term =
    { $game ->
        [mastermind] pions blancs
       *[bulls] vaches
    }
web-solver-add-turn = Ajouter un tour
web-solver-riddle = Ou colle une énigme, un indice par ligne
web-solver-riddle-example = 682 : un chiffre est correct et bien placé
web-solver-read-riddle = Lire les indices
web-solver-clear = Recommencer
web-solver-undo = Annuler
web-solver-advice = Conseil
web-solver-turn-unfinished = Tape l’essai et les deux nombres du tour { $turn }.
web-solver-cancelled = Annulé. Modifie un tour pour relancer.
web-solver-thinking = Réflexion
web-solver-play-suggestion = Jouer cet essai
web-solver-correct-turn = Corriger le tour { $turn } : { $in_place } bien, { $out_of_place } mal
web-solver-play = Jouer { $guess }
web-solver-secrets-fit =
    { $count ->
        [one] { NUMBER($count, useGrouping: "auto") } secret possible
       *[other] { NUMBER($count, useGrouping: "auto") } secrets possibles
    }
web-solver-advice-spoken = { $secrets }. { $advice }
web-solver-turn-guess = Tour { $turn }, essai
web-solver-turn-in-place = Tour { $turn }, bien placés
web-solver-turn-out-of-place = Tour { $turn }, mal placés
web-solver-turn-remove = Retirer le tour { $turn }
