web-play-place = { $round } de { $rounds }
web-play-home = Inicio
web-play-mode = { $unseen }Modo: { $unseen }{ $mode }
web-play-settings = Ajustes
web-play-modes = Elige cómo jugar
web-help-title = Cómo se juega
web-help-keyboard = Teclado
web-feel-sound = Sonido
web-feel-vibration = Vibración

web-play-dealing = Generando
web-play-not-dealt = No se pudo generar un reto
web-briefing-sprint = Sprint
web-briefing-clock = Contrarreloj
web-briefing-challenge = Desafío
web-briefing-paused = El reloj está en pausa. Tiempo restante: { $time }.
web-briefing-start = Empezar

web-mode-challenge = Desafío
web-mode-summary-both = { CAPITAL($puzzles) }, { $mode }
web-mode-summary = { CAPITAL($words) }
web-mode-name =
    { $mode ->
        [sprint] sprint
        [practice] práctica
        [clock] reloj
        [adversary] adversario
       *[other] { $mode }
    }
web-mode-preset =
    { $preset ->
        [none] a medida
        [bonds-10] suma 10
        [within-20] hasta 20
        [small-24] mini 24
        [fractions] fracciones
        [integers] negativos
        [fraction-cards] cartas fracción
        [decimal-cards] decimales
        [powers] potencias
       *[other] { $preset }
    }
web-mode-table = tabla del { $table }
web-mode-tables = tablas
web-mode-presets = Para peques y otras variantes
web-mode-any-level = Variado
web-mode-levels = Nivel
web-level-any = Todos
web-mode-list = Modo
web-mode-free = Juego libre
web-mode-free-about = Un reto tras otro, sin reloj
web-mode-duel = Duelo
web-mode-duel-about = Dos jugadores en este dispositivo, cada uno con su secreto
web-mode-game-waits = Podrás retomar la partida que dejas.

web-presets = Variantes
web-presets-tables = Tablas de multiplicar
web-presets-tick = Elige una tabla o mezcla varias
web-setup-share = Enlace y código QR para jugar a solas
web-setup-link = Un enlace para jugarlo
web-setup-no-link = Aún no hay enlace. { $reason }
web-settings-change = Cambiar los ajustes
web-settings-more = Reglas extra y más
web-settings-rest = Más
web-settings-option =
    { $option ->
        [tap] El juego
        [results] Tú, por pasos
        [line] Tú, en una línea
        [powers] Potencias
        [roots] Raíces
        [factorials] Factoriales
        [joining] Unir cifras
        [negatives] Negativos
        [fractions] Fracciones
        [decimals] Decimales
       *[other] { $option }
    }
web-settings-reset = Restaurar
web-settings-play = Jugar
web-settings-any = Opcional

web-result-spoken = { $title } { $facts }. { $more }
web-result-debrief = Sobre esta ronda
web-result-share = Compartir
web-result-time-up = ¡Tiempo!
web-result-next = Seguir
web-result-again = Otra vez
web-result-play-more = Jugar más
web-result-five = Ya están las cinco
web-result-hands = Las manos
web-result-star =
    { $star ->
        [0] Resuelto
        [1] Sin ayudas
       *[2] Menos de 1 min
    }
web-result-star-earned =
    { $earned ->
        [yes] Estrella ganada
       *[no] Estrella no ganada
    }
count-stars =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
web-result-next-daily = Próximo reto
web-result-daily-now = El de hoy
web-result-daily-in =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
web-result-guesses = Tus intentos
web-result-par = Referencia
web-result-you = Tú
web-result-sender = Rival

web-share-title = Compartir
web-share-this-puzzle = Este reto
web-share-last-puzzles = Los { $puzzles } últimos
web-share-choice = Qué compartir
web-share-result =
    { $puzzles ->
        [one] Tu resultado, sin revelar nada, y un enlace a este reto
       *[other] Tu resultado, sin revelar nada, y un enlace a estos { $puzzles } retos
    }
web-share-from-disk = Quien lo reciba debe abrir su copia de Fourfold y añadir a la dirección el # de este enlace y todo lo que sigue.
web-share-copy =
    { $what ->
        [result] Copiar resultado
        [code] Copiar código
        [players-link] Copiar para jugadores
        [host-link] Copiar para anfitrión
        [seat-link] Copiar para el puesto
       *[link] Copiar enlace
    }
web-share-send =
    { $what ->
        [result] Enviar resultado
        [code] Enviar código
        [players-link] Enviar a jugadores
        [host-link] Enviar al anfitrión
        [seat-link] Enviar el puesto
       *[link] Enviar enlace
    }
web-share-copied = Copiado.
web-share-not-copied = El navegador no pudo copiarlo. Está seleccionado para que lo copies tú.
