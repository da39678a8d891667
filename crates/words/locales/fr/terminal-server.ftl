serve-greeting =
    Fourfold est à l’adresse { $url }
    Les salles sont gardées dans { $folder }
serve-open = Ouvrez-la dans un navigateur, sans fermer cette fenêtre. Ctrl-C arrête tout.
serve-no-app = Cette version n’a pas l’appli web et ne sert que /api. `make serve` l’ajoute.
serve-private = Seul cet ordinateur y a accès. Pour les téléphones du réseau, ajoutez --lan.
serve-other-addresses =
    Si les téléphones n’y accèdent pas, choisissez une autre adresse de cet
    ordinateur avec --lan --listen IP:PORT :
    { $urls }
serve-expired =
    Suppression de { $rooms } { $rooms ->
        [one] salle inutilisée
       *[other] salles inutilisées
    } depuis { $days } { $days ->
        [one] jour
       *[other] jours
    }.
serve-error = erreur : { $cause }
serve-bad-address = impossible d’écouter sur { $address } : { $cause }
serve-bad-folder = impossible d’utiliser { $folder } : { $cause }

serve-in-use = un autre serveur l’utilise
serve-newer = ses salles demandent un Fourfold plus récent
serve-unreadable = sa base de données est illisible
serve-being-read = un autre programme le lit : des changements sont encore dans rooms.db-wal
serve-no-database = il ne contient pas de rooms.db

rooms-none = Il n’y a aucune salle.
rooms-heading-code = Code
rooms-heading-kind = Type
rooms-heading-game = Jeu
rooms-heading-players = Joueurs
rooms-heading-used = Dernier usage
rooms-kind =
    { $homework ->
        [yes] devoir
       *[no]
            { $kind ->
                [class] classe
                [duel] duel
               *[race] course
            }
    }
