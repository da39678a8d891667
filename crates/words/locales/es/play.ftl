briefing-sprint = Resuelve todos los que puedas en tres minutos.
briefing-sprint-costs = Puedes saltar un reto o pedir ayuda, pero se anota en tu resultado.
briefing-challenge =
    { $puzzles ->
        [one] Un desafío de { $puzzles } reto.
       *[other] Un desafío de { $puzzles } retos seguidos.
    }
briefing-to-beat = Resultado de tu rival: { $result }.

result-round =
    { $won ->
        [yes] Resuelto en { $time }
       *[no] Sin resolver tras { $time }
    }
result-run =
    { $played ->
        [one] { $solved } de { $played } resuelto en { $time }
       *[other] { $solved } de { $played } resueltos en { $time }
    }
result-cards = { $cards } → { $target }
result-five = { $stars } de { $most } estrellas en { $time }
result-sprint = { $score } en { $time }, { $skips }, { $hints }
sprint-score =
    { $points ->
        [none]
            { $solved ->
                [one] { $solved } resuelto
               *[other] { $solved } resueltos
            }
        [one]
            { $solved ->
                [one] { $solved } resuelto, { $points } punto
               *[other] { $solved } resueltos, { $points } punto
            }
       *[other]
            { $solved ->
                [one] { $solved } resuelto, { $points } puntos
               *[other] { $solved } resueltos, { $points } puntos
            }
    }
count-skips =
    { $skips ->
        [0] sin saltos
        [one] { $skips } salto
       *[other] { $skips } saltos
    }
share-heading =
    { $date ->
        [none] Fourfold { $title }
       *[other] Fourfold { $title }, { $date }
    }
share-sprint-heading =
    { $settings ->
        [none] Fourfold { $title } Sprint
       *[other] Fourfold { $title } Sprint ({ $settings })
    }

five-keeps-streak = Esta mano mantiene tu racha diaria.

figure =
    { $change ->
        [none] { $label }: { $value }.
       *[other] { $label }: { $value } ({ $change }).
    }
figure-signed =
    { $sign ->
        [minus] −{ $size }
        [plus] +{ $size }
       *[zero] { $size }
    }
figure-streak = Racha
figure-daily-streak = Racha diaria
figure-skill = Destreza
figure-against-par = Media vs. referencia
best-time = Tu mejor tiempo en { $wins } victorias.
best-guesses = Tu mínimo de intentos en { $wins } victorias.
best-sprint = Tu mejor Sprint hasta ahora.
best-five = Tu récord de estrellas.

par-skill =
    { $lost ->
        [0] Ningún intento perdido por estrategia.
       *[other]
            { $exact ->
                [yes] Intentos perdidos por estrategia: { $lost }.
               *[no] Intentos perdidos por estrategia: cerca de { $lost }.
            }
    }
par-luck-even = La suerte no influyó.
par-luck-bad = Perdidos por mala suerte: { $luck }.
par-luck-good = Ahorrados por suerte: { $luck }.

result-solved = resuelto
result-not-solved = sin resolver
result-not-tried = sin intentar
result-playing = jugando
result-unfinished = sin acabar
result-out-of-time = sin tiempo

versus-solved = Resueltos
versus-points = Puntos
versus-guesses = Intentos
versus-time = Tiempo
versus-skips = Saltos
versus-hints = Ayudas
versus-won = Has ganado a tu rival.
versus-tie = Empate.
versus-lost = Tu rival lo hizo mejor.

round-over = la ronda ha terminado
round-goes-on = esta ronda aún no ha terminado
no-more-puzzles = no quedan retos en esta tanda
nothing-to-undo = no hay ninguna jugada que deshacer
no-hints = este juego no tiene ayudas
episodes-have-no-clock = un entorno no tiene reloj ni historial
link-damaged = este enlace de desafío está dañado: le falta una parte o se ha modificado
link-names-no-game = este enlace no indica ningún juego: falta lo que va tras el #
link-newer = este enlace de desafío necesita un Fourfold más reciente
save-damaged = la partida guardada está dañada
save-newer = la partida guardada necesita un Fourfold más reciente
no-such-record =
    { $last ->
        [0] no existe la partida { $number }: el historial está vacío
       *[other] no existe la partida { $number }: van de la 1 a la { $last }
    }
record-damaged = el registro de esta partida está dañado y no se puede reproducir
not-a-history = no es un historial de Fourfold: ninguna línea es una partida
history-line-newer = esta línea del historial necesita un Fourfold más reciente
history-line-damaged = esta línea del historial está dañada
