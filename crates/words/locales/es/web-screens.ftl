web-home-title = Juegos de números
web-home-heading = Fourfold: juegos de números
web-home-resume = Seguir con { $strong }{ $game }{ $strong } · { $mode }
web-home-today = Hoy
web-home-past-dailies = { $date }: retos de días anteriores
web-home-daily = { $unseen }Reto del día: { $unseen }{ $game }
web-home-daily-played = Jugado
web-home-daily-stars = { $stars } ★
web-home-daily-hands = { $played } de { $hands }
web-home-daily-continue = Seguir
web-home-daily-play = Jugar
web-home-streak =
    { $days ->
        [one] racha de { NUMBER($days, useGrouping: "auto") } día
       *[other] racha de { NUMBER($days, useGrouping: "auto") } días
    }
web-home-games = Juegos
web-home-homework = Abrir tarea
web-home-games-note = Juega cuanto quieras
web-home-variant =
    { $name ->
        [classic] Clásico
        [bulls-clues] Pistas
        [mastermind-clues] Pistas
       *[other] { $title }
    }
web-home-variant-note =
    { $name ->
        [classic] de izq. a der.
       *[other] {""}
    }
web-home-young = Para peques
web-home-game-mode = { $game }: { $mode }

web-calendar-title = Retos del día
web-calendar-game = Juego
web-calendar-previous = Mes anterior
web-calendar-next = Mes siguiente
web-calendar-day =
    { $state ->
        [won] { $date }: ganado
        [late] { $date }: ganado con retraso
        [early] { $date }: ganado por adelantado
        [lost] { $date }: perdido
       *[unplayed] { $date }: sin jugar
    }
web-calendar-help = Toca un día para jugarlo, o para verlo y repetirlo. Cada día muestra tu primera partida. Un reloj indica que ganaste antes o después de ese día: cuenta como partida, pero no para la racha.

web-stats-title = Datos de juego
web-stats-busy = Contando
web-stats-partial = Ahora no se pueden leer las partidas de visitas anteriores, y no se cuentan aquí.
web-stats-empty = Aún no hay nada. Termina una partida y aquí verás tus victorias, tiempos y rachas.
web-stats-played = Partidas
web-stats-hints =
    { $hints ->
        [one] { NUMBER($hints, useGrouping: "auto") } ayuda
       *[other] { NUMBER($hints, useGrouping: "auto") } ayudas
    }
web-stats-won = Ganadas
web-stats-streak = Racha
web-stats-daily-streak = Racha diaria
web-stats-best-streak = récord { $streak }
web-stats-usual-time = Tiempo típico
web-stats-best-time = récord { $time }
web-stats-points = Puntos
web-stats-practise = Practicar
web-stats-practise-game = Practicar { $game }
web-stats-spread = Victorias por número de intentos
web-chart-levels = El nivel en que ganas sin ayuda la mitad de las veces
web-chart-losses = Intentos perdidos por partida frente al juego perfecto
web-chart-spoken = De { $first } el { $from } a { $last } el { $to }
web-map-title = Todas las manos
web-map-lead = Has resuelto { NUMBER($solved, useGrouping: "auto") } de las { NUMBER($count, useGrouping: "auto") } manos que dan 24. Van de fácil a difícil: toca un bloque para jugar una.
web-map-share = { $solved } de { $count }
web-map-block = { $level }: de { $from } a { $to }
web-map-block-spoken =
    { $solved ->
        [one] { $title }, { $solved } resuelta
       *[other] { $title }, { $solved } resueltas
    }
web-map-hand = { $numbers }: { $state }
web-map-state =
    { $state ->
        [unaided] sin ayuda
        [helped] con ayuda
        [missed] sin resolver
       *[unmet] sin ver
    }
web-stats-free-software = Fourfold es software libre e incluye trabajo de otras personas.
web-stats-licences = Licencias

web-past-sprints = Sprints
web-past-sprint = { $game }: { $score }
web-past-sprint-best = Récord
web-past-sprint-share = Compartir el Sprint del { $time }
web-past-try-again = Repetir
web-past-games = Tus partidas
web-past-game-mode =
    { $mode ->
        [five] { $game }, las cinco
        [sprint] Sprint de { $game }
       *[daily] { $game } del día
    }
web-past-game-puzzle = { $game }: { $puzzle }
web-past-game-number = Partida { $number }
web-past-not-opened = No se puede abrir esta partida
web-past-busy = Reproduciendo
web-past-missed = El último paso no dio el objetivo: { $step }

web-transfer-title = Tu historial
web-transfer-about = Se queda en este dispositivo. Expórtalo para tener una copia o llevarlo a otro navegador o a la línea de comandos. Al importar solo se añaden las partidas que faltan.
web-transfer-persistent = Este navegador lo conservará aunque falte espacio.
web-transfer-not-persistent = Este navegador puede borrarlo si falta espacio.
web-transfer-safari = Safari borra las partidas de un sitio tras siete días sin visitarlo, y una copia instalada en la pantalla de inicio empieza vacía.
web-transfer-installed = Una copia instalada empieza vacía. Exporta tus partidas en Safari e impórtalas aquí.
web-transfer-partial = Ahora no se pueden leer las partidas de visitas anteriores, así que no se exportan.
web-transfer-export = Exportar
web-transfer-no-games = Aún no hay partidas que exportar.
web-transfer-not-exported = No se exportó nada.
web-transfer-saved = Se guardó { $file }.
web-transfer-saved-partial = Se guardó { $file }, que puede estar incompleto: conserva tus copias anteriores.
web-transfer-import = Importar
web-transfer-importing = Importando…
web-transfer-not-imported = No se importó nada de { $file }. { $reason }
web-transfer-imported =
    { $games ->
        [one] { NUMBER($games, useGrouping: "auto") } partida importada.
       *[other] { NUMBER($games, useGrouping: "auto") } partidas importadas.
    }
web-transfer-known = Ya estaban: { NUMBER($games, useGrouping: "auto") }.
web-transfer-uncounted = Se conserva, pero no cuenta: { $lines }.
web-transfer-newer-lines =
    { $lines ->
        [one] { NUMBER($lines, useGrouping: "auto") } línea de una versión más reciente
       *[other] { NUMBER($lines, useGrouping: "auto") } líneas de una versión más reciente
    }
web-transfer-damaged-lines =
    { $lines ->
        [one] { NUMBER($lines, useGrouping: "auto") } línea dañada
       *[other] { NUMBER($lines, useGrouping: "auto") } líneas dañadas
    }

web-solver-away-title = «Resolver» no está disponible
web-solver-away = Volverá cuando termines tus retos.
web-solver-title = Resolver
web-solver-kind = Tipo de reto
web-solver-tab-numbers = Números
web-solver-tab-codes = Códigos
web-solver-rules = Reglas
web-solver-more = Reglas extra y orden
web-solver-rules-about =
    { $game ->
        [countdown] Pueden sobrar números. Cada paso da un entero positivo.
       *[other] Cada número se usa una vez. Valen fracciones y negativos.
    }
web-solver-numbers = Números
web-solver-target = Objetivo
web-solver-solve = Resolver
web-solver-solutions = Soluciones
web-solver-prompt = Escribe hasta ocho números para ver todas las formas de llegar al objetivo, desde la más sencilla.
web-solver-solving = Resolviendo
web-solver-first = Una primera solución
web-solver-counting = Contando las demás
web-solver-too-many = Demasiadas soluciones para mostrarlas
web-solver-unsolvable = Con { $numbers } no sale { $target }
web-solver-count =
    { $count ->
        [one] { NUMBER($count, useGrouping: "auto") } solución
       *[other] { NUMBER($count, useGrouping: "auto") } soluciones distintas
    }
web-solver-closest = Lo más cercano es { $value }.
web-solver-one = Aquí tienes una.
web-solver-simplest = Estas son las { NUMBER($count, useGrouping: "auto") } más sencillas.
web-solver-game = Juego
web-solver-leading-zero = El secreto puede empezar por 0
web-solver-allow-zero = Permitir que empiece por 0
web-solver-reasoning = El razonamiento
web-solver-guess = Intento
web-solver-in-place = En su sitio
web-solver-out-of-place = Fuera de sitio
web-solver-in-place-term =
    { $game ->
        [mastermind] negras
       *[bulls] famas
    }
web-solver-out-of-place-term =
    { $game ->
        [mastermind] blancas
       *[bulls] picas
    }
web-solver-add-turn = Añadir turno
web-solver-riddle = O pega un acertijo, con una pista por línea
web-solver-riddle-example = 682: una cifra es correcta y está en su sitio
web-solver-read-riddle = Leer las pistas
web-solver-clear = Reiniciar
web-solver-undo = Deshacer
web-solver-advice = Consejo
web-solver-turn-unfinished = Escribe el intento y las dos cantidades del turno { $turn }.
web-solver-cancelled = Cancelado. Cambia un turno para volver a consultar.
web-solver-thinking = Pensando
web-solver-play-suggestion = Probar este intento
web-solver-correct-turn = Cambiar el turno { $turn } a { $in_place } bien, { $out_of_place } fuera
web-solver-play = Probar { $guess }
web-solver-secrets-fit =
    { $count ->
        [one] Encaja { NUMBER($count, useGrouping: "auto") } secreto
       *[other] Encajan { NUMBER($count, useGrouping: "auto") } secretos
    }
web-solver-advice-spoken = { $secrets }. { $advice }
web-solver-turn-guess = Turno { $turn }: intento
web-solver-turn-in-place = Turno { $turn }: en su sitio
web-solver-turn-out-of-place = Turno { $turn }: fuera de sitio
web-solver-turn-remove = Quitar el turno { $turn }
