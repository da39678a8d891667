briefing-sprint = Résous un maximum d’énigmes en trois minutes.
briefing-sprint-costs = Tu peux passer une énigme ou prendre une aide, mais ton résultat l’indiquera.
briefing-challenge =
    { $puzzles ->
        [one] Un défi de { $puzzles } énigme.
       *[other] Un défi de { $puzzles } énigmes d’affilée.
    }
briefing-to-beat = Le résultat de ton ami : { $result }.

result-round =
    { $won ->
        [yes] Résolue en { $time }
       *[no] Non résolue après { $time }
    }
result-run =
    { $solved ->
        [one] { $solved } résolue sur { $played } en { $time }
       *[other] { $solved } résolues sur { $played } en { $time }
    }
result-cards = { $cards } → { $target }
result-five =
    { $stars ->
        [one] { $stars } étoile sur { $most } en { $time }
       *[other] { $stars } étoiles sur { $most } en { $time }
    }
result-sprint = { $score } en { $time }, { $skips }, { $hints }
sprint-score =
    { $points ->
        [none]
            { $solved ->
                [one] { $solved } résolue
               *[other] { $solved } résolues
            }
        [one]
            { $solved ->
                [one] { $solved } résolue, { $points } point
               *[other] { $solved } résolues, { $points } point
            }
       *[other]
            { $solved ->
                [one] { $solved } résolue, { $points } points
               *[other] { $solved } résolues, { $points } points
            }
    }
count-skips =
    { $skips ->
        [0] aucune passée
        [one] { $skips } passée
       *[other] { $skips } passées
    }
share-heading =
    { $date ->
        [none] Fourfold { $title }
       *[other] Fourfold { $title }, { $date }
    }
share-sprint-heading =
    { $settings ->
        [none] Fourfold { $title }, Sprint
       *[other] Fourfold { $title }, Sprint ({ $settings })
    }

five-keeps-streak = Ce tirage prolonge ta série de jours.

figure =
    { $change ->
        [none] { $label } : { $value }.
       *[other] { $label } : { $value } ({ $change }).
    }
figure-signed =
    { $sign ->
        [minus] −{ $size }
        [plus] +{ $size }
       *[zero] { $size }
    }
figure-streak = Série en cours
figure-daily-streak = Série de jours
figure-skill = Force
figure-against-par = Écart récent à la réf.
best-time = Ton meilleur temps sur { $wins } victoires.
best-guesses = Ton plus petit nombre d’essais sur { $wins } victoires.
best-sprint = Ton meilleur Sprint.
best-five = Ton record d’étoiles.

par-skill =
    { $lost ->
        [0] Tes choix n’ont coûté aucun essai.
       *[other]
            { $exact ->
                [yes] Essais perdus par tes choix : { $lost }.
               *[no] Essais perdus par tes choix : environ { $lost }.
            }
    }
par-luck-even = Ni chance ni malchance.
par-luck-bad = Perdus par malchance : { $luck }.
par-luck-good = Gagnés par chance : { $luck }.

result-solved = réussite
result-not-solved = sans succès
result-not-tried = aucun essai
result-playing = en cours
result-unfinished = pas fini
result-out-of-time = temps écoulé

versus-solved = Résolues
versus-points = Points
versus-guesses = Essais
versus-time = Temps
versus-skips = Passées
versus-hints = Aides
versus-won = Tu as battu ton ami.
versus-tie = Égalité.
versus-lost = Ton ami a fait mieux.

round-over = la manche est finie
round-goes-on = cette manche n’est pas finie
no-more-puzzles = il ne reste plus d’énigmes
nothing-to-undo = il n’y a aucun coup à annuler
no-hints = ce jeu n’a pas d’aides
episodes-have-no-clock = un environnement n’a ni chrono ni historique
link-damaged = ce lien de défi est abîmé : un morceau manque ou a été modifié
link-names-no-game = ce lien n’indique aucun jeu : il manque ce qui suit le #
link-newer = ce lien de défi demande un Fourfold plus récent
save-damaged = la partie enregistrée est abîmée
save-newer = la partie enregistrée demande un Fourfold plus récent
no-such-record =
    { $last ->
        [0] il n’y a pas de partie { $number } : l’historique est vide
       *[other] il n’y a pas de partie { $number } : elles vont de 1 à { $last }
    }
record-damaged = cette partie est abîmée et ne peut pas être rejouée
not-a-history = ce n’est pas un historique Fourfold : aucune ligne n’est une partie
history-line-newer = cette ligne de l’historique demande un Fourfold plus récent
history-line-damaged = cette ligne de l’historique est abîmée
