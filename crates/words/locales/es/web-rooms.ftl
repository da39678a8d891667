web-together-title = Juntos
web-join-title = Entrar en una sala
web-rooms-title = Tus salas
web-rooms-as-host = como anfitrión
web-rooms-dismiss = Ocultar { $title }
web-join-tap-name = Toca tu nombre
web-join-pin = { $name }, escribe el PIN de tu tarjeta
web-join-not-me = No soy yo
web-join-code = Código
web-join-name = Tu nombre
web-join-submit = Entrar
web-join-submit-new = Entrar como otra persona
web-join-been-here = Este dispositivo ya estuvo en esta sala.
web-join-carry-on =
    { $refused ->
        [yes] { $name } (sin acceso)
       *[no] Seguir como { $name }
    }
web-join-carry-on-unnamed = Seguir como antes
web-join-or-new = Si eres otra persona, empezarás de cero con tu propio nombre.
web-join-no-code = Escribe el código que muestra el anfitrión.
web-join-room = Entrar en la sala { $code }
web-join-connecting = Conectando
web-join-stale-link = Está incompleto, o el puesto ya se ha traspasado.
web-join-not-host-title = No eres el anfitrión
web-join-not-host = Este navegador no tiene la llave de la sala en esta dirección. Abre el enlace de anfitrión del dispositivo que la creó.
web-join-fresh-host-link = En el equipo del servidor, { $command }fourfold-server rooms{ $command } muestra las salas y da un nuevo enlace de anfitrión.
web-join-invitation = Escanea esto, o ve a { $site }, elige «Juntos» y escribe
web-join-address = Si los jugadores no se conectan, prueba otra dirección

web-host-title = Crear una sala
web-host-kind = Tipo
web-room-kind =
    { $kind ->
        [class] Clase
        [homework] Tarea
        [duel] Duelo
        [starter] Pizarra
       *[race] Carrera
    }
web-host-about = Una carrera, una clase con proyector o una tarea parten de una serie de retos.
web-host-go-teach = Elegir los retos en «Aula»
web-host-duel-about = En un duelo, dos jugadores eligen cada uno un secreto y se turnan para descubrir el del otro.
web-host-duel = Empezar un duelo
web-host-game = Juego
web-host-time = Tiempo
web-host-minutes = Minutos en total
web-host-seconds = Segundos por reto
web-host-no-limit = Sin límite
web-host-due = Plazo
web-host-due-time = Hora (opcional)
web-host-due-about =
    { $way ->
        [link] La fecha es opcional. Los alumnos la ven, pero pueden entregar después.
       *[homework] Sin hora, el plazo acaba al final de ese día.
    }
web-host-no-due = Elige el día en que acaba el plazo.
web-host-half-time = Completa la hora o bórrala.
web-host-settings = Ajustes del juego

web-room-title = { $kind }: { $game }
web-room-due = Plazo: { $when }
web-room-reconnecting =
    { $waiting ->
        [yes] Reconectando. Tu jugada está pendiente de envío.
       *[no] Reconectando. No se pierde nada.
    }
web-room-solved =
    { $solved ->
        [one] { $solved } resuelto
       *[other] { $solved } resueltos
    }
web-room-paused = En pausa
web-room-paused-about = Mira al frente. El reloj también se ha parado.
web-room-absent = { $name }{ $unseen } no ha venido{ $unseen }
web-room-standings = Posiciones
web-room-players = Jugadores
web-room-player-finished = ha terminado
web-room-seat-lost = Este puesto ya no es tuyo: el anfitrión lo ha quitado o traspasado.
web-room-key-refused = El servidor no acepta la llave de este dispositivo para la sala.
web-room-maybe-elsewhere = Puede que se haya eliminado, o que el servidor se haya iniciado con otros datos. Este dispositivo aún tiene su llave.
web-room-unreachable = No se puede acceder a la sala
web-room-join-again = Volver a entrar
web-room-forget = Olvidarla en este dispositivo
web-room-forget-confirm = ¿Olvidarla para siempre?
web-room-unplayable = Esto no se puede jugar
web-room-shut-out = Ya no estás en esta sala
web-room-rematch = Revancha
web-room-host-controls = Controles del anfitrión
web-room-leave = Salir por ahora
web-room-your-place = { $unseen }Posiciones. Tu posición: { $unseen }{ $place }
web-room-joined = Ya estás dentro
web-room-starts-soon = El anfitrión empezará pronto.
web-room-over = Se acabó
web-room-finished = Has terminado
web-room-your-score = Tu resultado: { $score }.
web-room-alone = Aún no ha entrado nadie más. La carrera sigue abierta hasta que el anfitrión la termine.
web-room-still-open = Puede que otros sigan jugando.
web-room-answers-later = Verás las demás soluciones cuando el juego acabe para todos.
web-room-other-seat-title = ¿No eres tú?
web-room-other-seat = { $name } conserva este puesto y puede volver a él.
web-room-round-closed = Esta ronda está cerrada
web-room-look-up = Mira al frente: las soluciones salen en la pantalla grande.
web-room-last-verdict = Reto { $round }: { $verdict }
web-room-round-result = { $round }: { $result }

web-duel-player = Jugador { $number }
web-duel-set-secret = Elige un secreto para tu rival
web-duel-set-secret-for = Elige un secreto para { $rival }
web-duel-rules = Se juega por turnos. { $rule }
web-duel-secret = Tu secreto
web-duel-submit-secret = Listo
web-duel-secret-set = Tu secreto está listo
web-duel-pass = Pasar a { $rival }
web-duel-waiting = Esperando a un rival.
web-duel-waiting-for = Esperando a { $rival }.
web-duel-restart = Reiniciar
web-duel-restart-about = Se borran los dos secretos y todos los intentos.
web-duel-rival-tried = { $rival } probó { $guess }.

web-projector-finished =
    { $done ->
        [one] { $done } de { $players } ha terminado
       *[other] { $done } de { $players } han terminado
    }
web-projector-players =
    { $players ->
        [one] { NUMBER($players, useGrouping: "auto") } jugador
       *[other] { NUMBER($players, useGrouping: "auto") } jugadores
    }
web-projector-way-in = Para entrar: { $site }, «Juntos», código { $code }
web-projector-show-qr = Ver el código QR
web-projector-locked = La sala { $code } está bloqueada.
web-projector-puzzle = Reto
web-projector-restart = Reiniciar
web-projector-start = Empezar
web-projector-reveal = Ver una solución
web-projector-reveal-another = Ver otra ({ $left })
web-projector-steps = Razonamiento
web-projector-next-step = Otro paso ({ $left })
web-projector-last-step = Ir al final
web-projector-one-more-step = Otro paso
web-projector-pause = Pausa
web-projector-resume = Seguir
web-projector-timer = Reloj
web-projector-no-timer = Sin límite
web-projector-time-each = { $time } por reto
web-projector-podium = Podio
web-projector-teams = Equipos
web-projector-next = Siguiente reto
web-projector-finish = Terminar
web-projector-manage = Gestionar
web-projector-results = Resultados
web-projector-play-too = Participar

web-manage-title = Gestionar la sala
web-manage-lock = Bloquear la sala
web-manage-hints = Permitir ayudas
web-manage-hide-standings = Ocultar las posiciones
web-manage-links = Enlaces
web-manage-players-link = Para los jugadores
web-manage-host-link = Solo para ti, para dirigir desde otro dispositivo
web-manage-end = Terminar ya
web-manage-end-confirm = ¿Para todos?
web-manage-rematch-confirm = ¿Borrar resultados?
web-manage-delete = Eliminar la sala
web-manage-delete-confirm = ¿Eliminar del todo?
web-manage-name = Nombre
web-manage-rename = Renombrar
web-manage-remove = Quitar
web-manage-remove-confirm = ¿Quitar del todo?
web-manage-move = Pasar a otro dispositivo
web-manage-move-confirm = ¿Bloquear el anterior?
web-manage-seat-link = Abre esto en el nuevo dispositivo
