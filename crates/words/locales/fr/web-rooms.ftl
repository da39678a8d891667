web-together-title = Ensemble
web-join-title = Rejoindre une salle
web-rooms-title = Mes salles
web-rooms-as-host = hôte
web-rooms-dismiss = Masquer { $title }
web-join-tap-name = Touche ton nom
web-join-pin = { $name }, tape le PIN de ta carte
web-join-not-me = Ce n’est pas moi
web-join-code = Code
web-join-name = Ton nom
web-join-submit = Entrer
web-join-submit-new = Entrer sous un autre nom
web-join-been-here = Cet appareil a déjà servi dans cette salle.
web-join-carry-on =
    { $refused ->
        [yes] { $name } (accès retiré)
       *[no] Je suis { $name }
    }
web-join-carry-on-unnamed = Continuer comme avant
web-join-or-new = Un nouveau joueur part du début, sous son propre nom.
web-join-no-code = Tape le code affiché par l’hôte.
web-join-room = Rejoindre la salle { $code }
web-join-connecting = Connexion
web-join-stale-link = Il est incomplet, ou la place a été transférée depuis.
web-join-not-host-title = Vous n’êtes pas l’hôte
web-join-not-host = Ce navigateur n’a pas la clé de la salle à cette adresse. Ouvrez le lien hôte depuis l’appareil qui l’a créée.
web-join-fresh-host-link = Sur l’ordinateur du serveur, { $command }fourfold-server rooms{ $command } liste les salles et donne un nouveau lien hôte.
web-join-invitation = Scanne, ou va sur { $site }, menu « Ensemble », et tape
web-join-address = Si les joueurs ne peuvent pas se connecter, essayez une autre adresse

web-host-title = Créer une salle
web-host-kind = Type
web-room-kind =
    { $kind ->
        [class] Classe
        [homework] Devoir
        [duel] Duel
        [starter] Rituel
       *[race] Course
    }
web-host-about = Pour une course, une séance projetée ou un devoir, partez d’une liste d’énigmes.
web-host-go-teach = Choisir les énigmes dans « Prof »
web-host-duel-about = En duel, deux joueurs choisissent chacun un secret, puis cherchent tour à tour celui de l’autre.
web-host-duel = Lancer un duel
web-host-game = Jeu
web-host-time = Temps
web-host-minutes = Minutes en tout
web-host-seconds = Secondes chacune
web-host-no-limit = Sans limite
web-host-due = Pour le
web-host-due-time = Heure (facultatif)
web-host-due-about =
    { $way ->
        [link] La date est facultative. Les élèves la voient, mais peuvent rendre leur copie après.
       *[homework] Sans heure, le devoir est à rendre avant la fin de ce jour.
    }
web-host-no-due = Choisissez le jour où il est à rendre.
web-host-half-time = Complétez l’heure, ou effacez-la.
web-host-settings = Réglages du jeu

web-room-title = { $kind } : { $game }
web-room-due = Pour { $when }
web-room-reconnecting =
    { $waiting ->
        [yes] Reconnexion. Ton coup attend d’être envoyé.
       *[no] Reconnexion. Rien n’est perdu.
    }
web-room-solved =
    { $solved ->
        [one] { $solved } résolue
       *[other] { $solved } résolues
    }
web-room-paused = En pause
web-room-paused-about = Lève la tête. Le chrono est arrêté aussi.
web-room-absent = { $name }{ $unseen } n’est pas là{ $unseen }
web-room-standings = Classement
web-room-players = Joueurs
web-room-player-finished = a fini
web-room-seat-lost = Cette place n’est plus à toi : l’hôte l’a retirée ou transférée.
web-room-key-refused = Le serveur refuse la clé de cet appareil pour cette salle.
web-room-maybe-elsewhere = Elle a peut-être été supprimée, ou le serveur a démarré avec d’autres données. Cet appareil a toujours sa clé.
web-room-unreachable = La salle est injoignable
web-room-join-again = Entrer à nouveau
web-room-forget = L’oublier sur cet appareil
web-room-forget-confirm = Oublier pour de bon ?
web-room-unplayable = Impossible de jouer
web-room-shut-out = Tu n’es plus dans cette salle
web-room-rematch = Revanche
web-room-host-controls = Commandes de l’hôte
web-room-leave = Sortir pour l’instant
web-room-your-place = { $unseen }Classement. Ton rang : { $unseen }{ $place }
web-room-joined = Tu es dans la salle
web-room-starts-soon = L’hôte va bientôt lancer le jeu.
web-room-over = C’est fini
web-room-finished = Tu as fini
web-room-your-score = Ton score : { $score }.
web-room-alone = Personne d’autre n’est encore là. La course reste ouverte jusqu’à ce que l’hôte la termine.
web-room-still-open = D’autres jouent peut-être encore.
web-room-answers-later = Les autres réponses viendront à la fermeture de la salle.
web-room-other-seat-title = Ce n’est pas toi ?
web-room-other-seat = { $name } garde cette place et pourra y revenir.
web-room-round-closed = Cette manche est finie
web-room-look-up = Lève la tête : les solutions arrivent sur le grand écran.
web-room-last-verdict = Énigme { $round } : { $verdict }
web-room-round-result = { $round } : { $result }

web-duel-player = Joueur { $number }
web-duel-set-secret = Choisis un secret pour ton rival
web-duel-set-secret-for = Choisis un secret pour { $rival }
web-duel-rules = On joue à tour de rôle. { $rule }
web-duel-secret = Ton secret
web-duel-submit-secret = Valider
web-duel-secret-set = Ton secret est choisi
web-duel-pass = Passer à { $rival }
web-duel-waiting = On attend un rival.
web-duel-waiting-for = On attend { $rival }.
web-duel-restart = Recommencer
web-duel-restart-about = Cela efface les deux secrets et tous les essais.
web-duel-rival-tried = { $rival } vient d’essayer { $guess }.

web-projector-finished = Terminé : { $done } sur { $players }
web-projector-players =
    { $players ->
        [one] { NUMBER($players, useGrouping: "auto") } joueur
       *[other] { NUMBER($players, useGrouping: "auto") } joueurs
    }
web-projector-way-in = Pour entrer : { $site }, Ensemble, code { $code }
web-projector-show-qr = Afficher le QR code
web-projector-locked = La salle { $code } est verrouillée.
web-projector-puzzle = Énigme
web-projector-restart = Recommencer
web-projector-start = Démarrer
web-projector-reveal = Voir une solution
web-projector-reveal-another = Une autre ({ $left })
web-projector-steps = Raisonnement
web-projector-next-step = Étape suivante ({ $left })
web-projector-last-step = Aller à la fin
web-projector-one-more-step = Étape suivante
web-projector-pause = Pause
web-projector-resume = Reprendre
web-projector-timer = Chrono
web-projector-no-timer = Sans limite
web-projector-time-each = { $time } chacune
web-projector-podium = Podium
web-projector-teams = Équipes
web-projector-next = Énigme suivante
web-projector-finish = Terminer
web-projector-manage = Gérer
web-projector-results = Résultats
web-projector-play-too = Jouer aussi

web-manage-title = Gérer la salle
web-manage-lock = Verrouiller la salle
web-manage-hints = Autoriser les aides
web-manage-hide-standings = Masquer le classement
web-manage-links = Liens
web-manage-players-link = Pour les joueurs
web-manage-host-link = Réservé à vous, pour animer depuis un autre appareil
web-manage-end = Terminer
web-manage-end-confirm = Terminer pour tous ?
web-manage-rematch-confirm = Effacer les résultats ?
web-manage-delete = Supprimer la salle
web-manage-delete-confirm = Supprimer pour de bon ?
web-manage-name = Nom
web-manage-rename = Renommer
web-manage-remove = Retirer
web-manage-remove-confirm = Retirer pour de bon ?
web-manage-move = Changer d’appareil
web-manage-move-confirm = Bloquer l’ancien appareil ?
web-manage-seat-link = Ouvrez ceci sur le nouvel appareil
