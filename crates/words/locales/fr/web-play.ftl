web-play-place = { $round } sur { $rounds }
web-play-home = Accueil
web-play-mode = { $unseen }Mode : { $unseen }{ $mode }
web-play-settings = Réglages
web-play-modes = Choisis comment jouer
web-help-title = Comment jouer
web-help-keyboard = Clavier
web-feel-sound = Son
web-feel-vibration = Vibration

web-play-dealing = Tirage
web-play-not-dealt = Aucune énigme n’a pu être tirée
web-briefing-sprint = Sprint
web-briefing-clock = Contre la montre
web-briefing-challenge = Défi
web-briefing-paused = Le chrono t’attend : il reste { $time }.
web-briefing-start = Démarrer

web-mode-challenge = Défi
web-mode-summary-both = { CAPITAL($mode) } { $puzzles }
web-mode-summary = { CAPITAL($words) }
web-mode-name =
    { $mode ->
        [sprint] sprint
        [practice] entraînement
        [clock] chrono
        [adversary] adversaire
       *[other] { $mode }
    }
web-mode-preset =
    { $preset ->
        [none] perso
        [bonds-10] faire 10
        [within-20] jusqu’à 20
        [small-24] petit 24
        [fractions] fractions
        [integers] négatifs
        [fraction-cards] cartes fractions
        [decimal-cards] décimaux
        [powers] puissances
       *[other] { $preset }
    }
web-mode-table = table de { $table }
web-mode-tables = tables
web-mode-presets = Jeunes joueurs et variantes
web-mode-any-level = Tout niveau
web-mode-levels = Niveau
web-level-any = Tous
web-mode-list = Mode
web-mode-free = Jeu libre
web-mode-free-about = Une énigme après l’autre, sans chrono
web-mode-duel = Duel
web-mode-duel-about = À deux sur cet appareil, un secret chacun
web-mode-game-waits = La partie que tu quittes t’attendra.

web-presets = Préréglages
web-presets-tables = Tables de multiplication
web-presets-tick = Une seule table, ou plusieurs mélangées
web-setup-share = Lien et QR code pour jouer en solo
web-setup-link = Un lien pour y jouer
web-setup-no-link = Il n’y a pas encore de lien. { $reason }
web-settings-change = Modifier les réglages
web-settings-more = Règles maison et plus
web-settings-rest = Plus
web-settings-option =
    { $option ->
        [tap] Le jeu
        [results] Toi, par étapes
        [line] Toi, en une ligne
        [powers] Puissances
        [roots] Racines
        [factorials] Factorielles
        [joining] Collage
        [negatives] Négatifs
        [fractions] Fractions
        [decimals] Décimaux
       *[other] { $option }
    }
web-settings-reset = Rétablir
web-settings-play = Jouer
web-settings-any = Libre

web-result-spoken = { $title } { $facts }. { $more }
web-result-debrief = Bilan de la manche
web-result-share = Partager
web-result-time-up = Temps écoulé
web-result-next = Suivant
web-result-again = Rejouer
web-result-play-more = Jouer encore
web-result-five = Cinq tirages joués
web-result-hands = Les tirages
web-result-star =
    { $star ->
        [0] Réussi
        [1] Sans aide
       *[2] Moins de 1 min
    }
web-result-star-earned =
    { $earned ->
        [yes] Étoile gagnée
       *[no] Étoile manquée
    }
count-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
web-result-next-daily = Prochaine énigme du jour
web-result-daily-now = Prête
web-result-daily-in =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
web-result-guesses = Tes essais
web-result-par = Référence
web-result-you = Toi
web-result-sender = Ton ami

web-share-title = Partager
web-share-this-puzzle = Cette énigme
web-share-last-puzzles = Les { $puzzles } dernières
web-share-choice = À partager
web-share-result =
    { $puzzles ->
        [1] Ton résultat, sans rien dévoiler, et un lien vers cette énigme
       *[other] Ton résultat, sans rien dévoiler, et un lien vers ces { $puzzles } énigmes
    }
web-share-from-disk = Chacun ouvre son exemplaire de Fourfold, et ajoute à son adresse la fin de ce lien, à partir du #.
web-share-copy =
    { $what ->
        [result] Copier le résultat
        [code] Copier le code
        [players-link] Copier le lien joueurs
        [host-link] Copier le lien hôte
        [seat-link] Copier le lien de la place
       *[link] Copier le lien
    }
web-share-send =
    { $what ->
        [result] Envoyer le résultat
        [code] Envoyer le code
        [players-link] Envoyer le lien joueurs
        [host-link] Envoyer le lien hôte
        [seat-link] Envoyer le lien de la place
       *[link] Envoyer le lien
    }
web-share-copied = Copié.
web-share-not-copied = Le navigateur a refusé de copier. Le texte est sélectionné, prêt à être copié.
