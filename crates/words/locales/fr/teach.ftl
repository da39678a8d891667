set-empty = la liste n’a pas encore d’énigmes
set-no-other = ces réglages ne donnent pas d’autre énigme
set-too-long = une liste a { $most } énigmes au plus
set-bad-line = rien n’a été ajouté, à cause de { $line }. { CAPITAL($cause) }
set-one-game-in-a-room = dans une salle, les listes de tous les groupes doivent être du même jeu

roster-bad-row = ligne { $row } : { $cause }
roster-name-twice = deux élèves s’appelleraient { $name } : ajoutez une initiale à l’un des deux
roster-too-many-pupils = une classe a { $most } élèves au plus
roster-too-many-groups = une classe a { $most } groupes au plus

class-no-such-pupil = cet élève n’est plus dans la classe
class-no-such-assignment = cette activité n’est plus dans la classe
class-too-many-assignments = une classe a { $most } activités au plus : exportez-la, puis supprimez-en d’anciennes
class-nothing-missed = rien n’a été manqué jusqu’ici
class-not-a-class = ce n’est pas une classe exportée par Fourfold
class-damaged = le fichier de la classe est abîmé ou tronqué
class-newer = la classe a été enregistrée par un Fourfold plus récent
class-another = ce fichier est celui d’une autre classe
class-merged = Fusion avec { $name }. Nouveaux élèves : { $pupils }. Nouvelles activités : { $assignments }. Copies nouvelles ou complétées : { $papers }.
class-left-out =
    { $count ->
        [1] Un élément (élève ou activité) supprimé sur cet appareil a été ignoré.
       *[other] { $count } élèves ou activités supprimés sur cet appareil ont été ignorés.
    }

homework-no-code = il n’y a pas de code de devoir ici : un code commence par HOMEWORK
homework-damaged = le lien ou le code de ce devoir est abîmé ou incomplet : redemande-le à ton prof
homework-too-many-moves = un devoir ne garde pas plus de coups par énigme : abandonne celle-ci pour continuer

hand-in-gathered =
    { $solved ->
        [one] { $name } : { $solved } résolue sur { $puzzles }.
       *[other] { $name } : { $solved } résolues sur { $puzzles }.
    }
hand-in-known = { $name } : rien de nouveau.
hand-in-second-try =
    { $name } : { $solved } { $solved ->
        [one] résolue
       *[other] résolues
    } sur { $puzzles }. { $repeated ->
        [1] Une énigme avait déjà été rendue avec une autre démarche
       *[other] { $repeated } énigmes avaient déjà été rendues avec une autre démarche
    } : c’est la première tentative qui compte.
hand-in-ignored = { $name } : copie ignorée, car vous avez supprimé cet élève ou indiqué qu’il n’est pas de la classe.
hand-in-damaged = Ligne { $line } : cette copie est abîmée ou tronquée.
hand-in-damaged-named = Ligne { $line } : la copie rendue par { $name } est abîmée ou tronquée. Redemandez-la.
hand-in-newer = Ligne { $line } : cette copie demande un Fourfold plus récent.
hand-in-elsewhere = Ligne { $line } : la copie rendue par { $name } concerne une activité absente de ce navigateur. Ouvrez-la là où le devoir a été donné, ou importez cette classe.

markbook-mark =
    { $mark ->
        [unaided] sans aide
        [hinted] avec aide
        [failed] manquée
        [not_reached] non abordée
       *[not_handed_in] non rendue
    }
markbook-sheet-marks = Résultats
markbook-sheet-working = Démarches
markbook-sheet-summary = Synthèse
markbook-assignment = activité
markbook-number = énigme
markbook-cards = cartes
markbook-result = résultat
markbook-seconds = secondes
markbook-hints = aides
markbook-tried = tentatives
markbook-success = résolue par
