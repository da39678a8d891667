report-error = erreur :
report-warning = attention :
report-note = note :
report-line = { $label } { $cause }
failure-about = { $subject } : { $cause }
failure-no-seed = le système n’a pas fourni de graine (ajouter { $flag }) : { $cause }
failure-variant-lacks-rule = { $flag } : { $variant } n’a pas cette règle

progress-dealing = Tirage
progress-counting = Comptage
progress-generating = Création
progress-searching = Recherche

console-too-long = cette ligne est trop longue : la limite est de { $bytes } octets
console-not-text = cette ligne a des caractères non valides : ce n’est pas du texte { $encoding }
console-yes-or-no = Réponds par O ou N.
console-yes-words = o oui
console-no-words = n non

menu-title = Fourfold
menu-stats = Tes victoires, tes séries et tes temps
menu-games = Les parties que tu as jouées
menu-prompt = Choisis un jeu (1-{ $last }), ou { $quit } :{ " " }
menu-no-such-item = ce n’est pas dans le menu

loop-daily = L’énigme du { $date }.
loop-commands = Tape { $commands } à tout moment.
loop-quit-help = arrêter de jouer
loop-start-prompt = Appuie sur Entrée pour commencer :{ " " }
loop-next-prompt = Appuie sur Entrée pour la suite :{ " " }
loop-another-prompt = Une autre partie (O/N) :{ " " }
loop-place = Énigme { $number } sur { $count }
loop-too-late = Le temps était déjà écoulé.
loop-sprint-time-up = Temps écoulé : { $result }.
loop-sprint-stopped = Le Sprint est fini : { $result }.
loop-solved =
    { $solved ->
        [one] Tu as résolu { $solved } énigme sur { $played }.
       *[other] Tu as résolu { $solved } énigmes sur { $played }.
    }
loop-solved-for-points =
    Tu as résolu { $solved } { $solved ->
        [one] énigme
       *[other] énigmes
    } sur { $played }, pour { $points } { $points ->
        [one] point
       *[other] points
    }.
loop-five =
    Les cinq tirages du { $date }. Chacun vaut une étoile s’il est résolu,
    une si c’est sans aide, et une si c’est en moins d’une minute.
loop-stars = Étoiles : { $stars }
loop-next-daily = Prochaine énigme du jour dans { $hours } h { $minutes } min.
loop-share-link = Pour y jouer : { $command }
loop-share =
    À partager :
    { $text }
loop-challenge =
    Pour défier un ami :
    { $command }
loop-column-you = Toi
loop-column-sender = Ton ami

history-file-empty = Aucune partie finie pour l’instant. Essaie : { $command }
history-file-unreadable = impossible de lire { $path } : { $cause }
history-file-unwritable = l’historique n’est pas enregistré ({ $cause })
history-file-newer =
    { $lines ->
        [one] { $path } : { $lines } ligne gardée mais ignorée (version plus récente)
       *[other] { $path } : { $lines } lignes gardées mais ignorées (version plus récente)
    }
history-file-damaged =
    { $lines ->
        [one] { $path } : { $lines } ligne abîmée, gardée mais ignorée
       *[other] { $path } : { $lines } lignes abîmées, gardées mais ignorées
    }

games-command-name =
    { $mode ->
        [daily] { $game } du jour
        [five] { $game } les cinq
        [sprint] { $game } sprint
       *[none] { $game }
    }
games-command-see-again = Pour en revoir une : { $command }
games-command-damaged = partie { $number } : { $cause }
games-command-heading = Partie { $number } : { $name }, { $time }
games-command-puzzle = Énigme : { $puzzle }
games-command-moves = Coups :
games-command-challenge-sprint =
    Pour défier un ami sur tout ce Sprint :
    { $command }
games-command-try-again =
    Pour réessayer :
    { $command }

stats-command-game = Jeu
stats-command-played = Jouées
stats-command-won = Gagnées
stats-command-streak = Série/max
stats-command-daily = Jours/max
stats-command-fastest = Record
stats-command-median = Médiane
stats-command-hints = Aides
stats-command-points =
    { $points ->
        [one] { $game } : { $points } point en tout
       *[other] { $game } : { $points } points en tout
    }
stats-command-wins = { $game } : victoires, par nombre d’essais
stats-command-best-sprint = { $game } : meilleur Sprint, { $score }
stats-command-skill = { $game } : { $skill }

presets-command-usage = Ajouter { $flag } NOM à tout tirage de ce jeu. Les autres options l’emportent.
daily-command-heading = { $game }, { $month }
daily-command-weekday =
    { $day ->
        [0] Lu
        [1] Ma
        [2] Me
        [3] Je
        [4] Ve
        [5] Sa
       *[6] Di
    }
daily-command-legend = { $won } gagnée   { $mistimed } gagnée un autre jour   { $lost } perdue   { $unplayed } non jouée
daily-command-play = Pour en jouer une : { $command }

solve-command-needs-target = { $game } demande une cible : ajouter { $flag }
solve-command-none = Pas de solution : impossible de faire { $target } avec { $numbers }.
solve-command-nearest = Le plus proche est :
solve-command-all =
    { $count ->
        [one] { $numbers } a { $count } solution distincte :
       *[other] { $numbers } a { $count } solutions distinctes :
    }
rate-command-level = { $numbers } est de niveau { $level } (score { $score }) :
rate-command-unsolvable = il n’y a pas de solution
check-command-needs-answer = il faut la réponse à vérifier (ANSWER), ou { $flag }
check-command-step =
    { $lost ->
        [yes] { $step } : il reste { $numbers }, et on ne peut plus gagner
       *[no] { $step } : il reste { $numbers }
    }
check-command-bad-step = { $step } : { $fault }
check-command-correct = Correct.
check-command-makes = Cela fait { $value }.
check-command-unsolvable = Il n’y a pas de solution.
check-command-incorrect = Incorrect :
check-command-fault = { $incorrect } { $fault }.

assist-command-welcome =
    Pense à { $secret }.
    Je vais trouver ton secret. Réponds ainsi à chaque essai :
assist-command-help-feedback = 1 bien placé, 2 mal placés (ou { $notations })
assist-command-any-guess = ESSAI={ $feedback }
assist-command-help-guess = tu as joué un autre essai, qui a eu cette réponse
assist-command-help-fix = le tour 2 aurait dû donner 1,0 (ou ESSAI=1,0)
assist-command-help-undo = annuler le dernier tour ; { $undo } 2 annule le tour 2
assist-command-help-others = revoir ceci, ou arrêter
assist-command-prompt = Tour { $turn }, réponse pour { $guess } :{ " " }
assist-command-fix-prompt = Tape { $fix } TOUR BIEN,MAL ou { $undo } TOUR :{ " " }
assist-command-found = Ton secret est { $secret }. Je l’ai trouvé à l’essai { $turn }.
assist-command-allow-zero = Pour l’autoriser, ajoute { $flag }.
assist-command-turn =
    { $suspect ->
        [yes] tour { $number } : { $turn }  <- peut-être faux
       *[no] tour { $number } : { $turn }
    }
assist-command-bad-turn = tour { $number } ({ $turn }) : { $cause }
assist-command-nothing-to-undo = il n’y a aucun tour à annuler
assist-command-fix-first = il faut d’abord corriger un tour : tape { $help } pour voir comment
assist-command-no-turns = il n’y a encore aucun tour
assist-command-no-such-turn = il faut un numéro de tour, de 1 à { $turns }

review-command-bad-guess = essai { $number } ({ $guess }) : { $cause }
review-command-already-found = le secret était déjà trouvé

pdf-command-to-terminal = un PDF ne va pas dans un terminal : redirigez-le, ou nommez un fichier
pdf-command-wrote = Fichier { $file } créé (graine { $seed }).
pdf-command-wrote-given = Fichier { $file } créé.
pdf-command-over-input = le PDF remplacerait le fichier d’énigmes : choisissez un autre nom
pdf-command-solving = Résolution
pdf-command-line = { $file }, ligne { $line }
pdf-command-range-only-deals = un intervalle ne sert qu’au tirage : avec { $input }, donnez au plus une cible
pdf-command-other-rules = ses règles diffèrent de la fiche : indiquez le même jeu et les mêmes options
pdf-command-not-whole = il faut une fraction ou un nombre négatif, ce que { $flag } interdit

output-failed = impossible d’écrire { $file } : { $cause }
output-read-only = il est en lecture seule
output-link-loop = ses liens forment une boucle
output-no-folder = son dossier n’existe pas
