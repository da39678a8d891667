web-page-description = Quatre jeux de nombres : 24, Le compte est bon, Taureaux et vaches, et Mastermind.
web-page-no-script = Fourfold a besoin de JavaScript. Il tourne entièrement sur cet appareil.
web-page-too-old-title = Fourfold demande un navigateur plus récent
web-page-too-old = Il fonctionne à partir de Chrome et Edge 111, Firefox 121 et Safari 16.4 (iOS 16.4), avec WebAssembly activé. Mets ce navigateur à jour, ou ouvre la page dans un autre.
web-page-on-disk-title = Cet exemplaire de Fourfold est fait pour un site web
web-page-on-disk = Pour jouer depuis un disque ou une clé USB, ouvre fourfold.html, qui contient toute l’appli.
web-page-not-started-title = Fourfold n’a pas pu démarrer
web-page-not-started = Il faut une connexion pour la première visite.

web-window-title = { $title } · Fourfold
web-nav = Menu principal
web-nav-games = Jeux
web-nav-together = Ensemble
web-nav-solver = Solveur
web-nav-stats = Stats
web-nav-teach = Prof
web-language = Langue
web-assignment-resume = Retour à ton activité

web-busy = { $task }…
web-loading = Chargement
web-cancel = Annuler
web-close = Fermer
web-dismiss = Masquer
web-qr-code = QR code
web-type-space = Taper un espace
web-type-minus = Taper un moins
web-type-slash = Taper une barre oblique
web-field-refused = { $field } : { $reason }
web-show-more = Voir plus
web-try-again = Réessayer
web-list-facts = { $head } · { $next }

web-date = { $weekday } { $day } { $month }
web-date-time = { $date }, { $time }
web-date-year-time = { $date } { $year }, { $time }

web-spoken-plus = plus
web-spoken-minus = moins
web-spoken-times = fois
web-spoken-divided-by = divisé par
web-spoken-power = puissance
web-spoken-root = racine carrée
web-spoken-factorial = factorielle
web-spoken-join = collé à
web-spoken-open = parenthèse ouvrante
web-spoken-close = parenthèse fermante
web-spoken-negative = moins { $size }
web-spoken-fraction = { $top } sur { $bottom }
web-spoken-fraction-bar = sur
web-rating = { $strong }{ $level }.{ $strong } { $reasons }
web-spoken-no-symbols = vide
web-feedback =
    { $in_place } bien { $in_place ->
        [one] placé
       *[other] placés
    }, { $out_of_place } mal { $out_of_place ->
        [one] placé
       *[other] placés
    }
web-feedback-in-place =
    { $count ->
        [one] { $strong }{ $count }{ $strong } bien{ $optional } placé{ $optional }
       *[other] { $strong }{ $count }{ $strong } bien{ $optional } placés{ $optional }
    }
web-feedback-out-of-place =
    { $count ->
        [one] { $strong }{ $count }{ $strong } mal{ $optional } placé{ $optional }
       *[other] { $strong }{ $count }{ $strong } mal{ $optional } placés{ $optional }
    }

web-fault-unloaded = Une partie de l’appli n’a pas pu se charger : vérifie la connexion, ou recharge la page.
web-fault-trapped = Le calcul s’est arrêté, sans doute par manque de mémoire.
web-fault-unreached = Le serveur ne répond pas : vérifier la connexion.
web-not-loaded = Cette page ne s’est pas chargée
web-problem-go-home = Aller aux jeux
web-link-broken = Ce lien ne marche pas
web-link-play-as-usual = { $game } : jeu normal
web-link-no-server = Les salles demandent un serveur Fourfold, et ce site n’en a pas.
web-link-no-page = Cette page n’existe pas dans Fourfold. Le lien est peut-être abîmé.
web-link-setting-refused = Le réglage « { $setting } » a été refusé. { $reason }

web-storage-game-damaged = La partie enregistrée ici était abîmée et n’a pas pu être reprise.
web-storage-old-game-damaged = Une partie enregistrée était abîmée et n’a pas pu être reprise.
web-storage-unreadable = Les anciennes parties sont illisibles pour l’instant. Les nouvelles sont bien enregistrées.
web-storage-unwritable =
    Le stockage est { $cause ->
        [full] plein
       *[blocked] bloqué
    } : recharger ou fermer l’onglet ferait perdre tes nouvelles parties. Exporte-les d’abord depuis « Stats ».
web-storage-import-refused =
    { $cause ->
        [full] Le stockage est plein : recharger la page ferait perdre les parties.
       *[blocked] Le stockage est bloqué : recharger la page ferait perdre les parties.
    }
