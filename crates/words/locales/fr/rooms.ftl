room-puzzle = Énigme { $number }
duel-turn = À { $name } de jouer.
duel-last-guess = { $name } a un dernier essai pour égaliser.
duel-won = { $name } gagne.
duel-drawn = Match nul.
duel-undecided = Le duel a été arrêté avant la fin.
duel-rematch = Nouveau duel : choisis un autre secret.

report-duel = duel
report-name = nom
report-solved = résolues
report-points = points
report-result = { $number } résultat ({ $puzzle })
report-seconds = { $number } secondes
report-hints = { $number } aides
report-working = { $number } démarche
report-tried = { $number } tentatives
report-group = groupe
report-absent = absent
report-try =
    { $fate ->
        [undone] { $text } (annulé)
        [wrong] { $text } (faux)
       *[stands] { $text }
    }
report-tries = { $head } ; { $next }
report-group-puzzle = { $group } : { $puzzle }

room-bad-kind = les types de salle sont race, class et duel
room-bad-rounds = une salle a de 1 à { $most } manches
room-rounds-beside-puzzles = une salle a une manche par énigme : n’indiquez pas de nombre de manches
room-bad-puzzles = les énigmes doivent être une liste de 1 à { $most } objets, chacun avec ses nombres et sa cible, ou son secret
room-bad-puzzle = énigme { $number } : { $cause }
room-not-one-puzzle = donnez une seule énigme : ses nombres et sa cible, son secret ou ses indices
room-bad-groups = les groupes doivent être une liste de { $most } objets au plus, chacun avec son propre nom et ses énigmes
room-groups-need-race = un groupe ne peut avoir ses propres énigmes que dans une course ou un devoir
room-bad-pupils = les élèves doivent être une liste d’objets, chacun avec un nom et un PIN, en texte, et un groupe facultatif
room-bad-pin = { $name } doit avoir un PIN de { $least } à { $most } chiffres
room-pupil-twice = { $name } a le même nom ou le même PIN qu’un autre élève
room-not-on-roster = personne ne porte ce nom dans cette classe
room-needs-pin = cette salle est réservée à une classe : choisis ton nom et donne le PIN de ta carte
room-wrong-pin = ce n’est pas le PIN de ta carte
room-paused = l’hôte a mis le jeu en pause
room-title-too-long = un titre a { $most } caractères au plus
room-bad-seconds = une limite de temps va d’une seconde à un jour
room-bad-due = un devoir doit être à rendre dans moins d’un an
room-due-past = cette date et cette heure sont déjà passées
room-solo-mode = c’est pour jouer en solo : une salle a ses propres énigmes et sa limite de temps
room-no-secret-to-set = un duel demande un jeu dont les joueurs peuvent choisir le secret
room-deal-too-slow = le tirage a pris trop de temps : essayez moins de manches, ou des réglages plus habituels
room-bad-name = un nom doit avoir de 1 à { $most } caractères
room-name-taken = ce nom est déjà pris : si c’est toi, demande ta place à l’hôte
room-locked = l’hôte a verrouillé cette salle
room-full = la salle est pleine : elle a { $most } places, ou 2 pour un duel
room-no-such-player = ce joueur n’est pas dans cette salle
room-not-started = le jeu n’a pas encore commencé
room-secrets-first = un duel commence quand deux joueurs ont choisi leur secret
room-round-over = cette manche est finie
room-wrong-round = tu en es à la manche { $round }
room-not-your-turn = ce n’est pas ton tour
room-no-hints = l’hôte n’a pas autorisé les aides
room-hint-too-late = la manche a avancé avant que l’aide soit prête
room-too-many-moves = dans une salle, une manche a au plus { $moves } coups, de { $bytes } octets au plus
room-not-here = ce n’est pas possible dans ce type de salle, ou pas maintenant
room-damaged = cette salle est abîmée et ne peut pas être rejouée

server-no-room = aucune salle n’a ce code
server-no-token = il faut un jeton de la salle
server-fault = le serveur a rencontré une erreur
server-no-app = cette version n’a pas l’appli web et ne sert que /api : `make serve` l’ajoute
server-no-page = cette page n’existe pas
server-too-many-codes = trop de codes faux depuis cette adresse : il faut attendre un peu
server-too-many-rooms = trop de salles créées depuis cette adresse : attendez un peu
server-too-many-pins = trop de PIN faux pour ce nom : attends une minute
server-full = ce serveur ne peut pas accueillir plus de salles
server-busy = le serveur est occupé : il faut réessayer
server-room-busy = cette salle est surchargée : il faut réessayer
server-not-saved = le serveur n’a pas pu l’enregistrer, donc cela ne compte pas : son disque est peut-être plein
server-host-only = seul l’hôte peut faire cela
server-player-only = seul un joueur peut faire cela
server-body-too-slow = le corps de la requête a mis trop de temps à arriver
server-body-too-large = le corps d’une requête fait { $most } octets au plus
server-body-wrong = le corps de la requête est incorrect : { $cause }
server-no-player = ce joueur n’existe pas
server-bad-move = il faut un coup ou une action, et un id de 1 à { $most } octets
server-too-many-streams = cette place ne peut pas avoir plus de connexions
server-cross-site = une page d’un autre site ne peut pas faire cela
