room-puzzle = Reto { $number }
duel-turn = Turno de { $name }.
duel-last-guess = { $name } tiene un último intento para empatar.
duel-won = Gana { $name }.
duel-drawn = Empate.
duel-undecided = El duelo se cerró antes de decidirse.
duel-rematch = Nuevo duelo: elige otro secreto.

report-duel = duelo
report-name = nombre
report-solved = resueltos
report-points = puntos
report-result = resultado { $number } ({ $puzzle })
report-seconds = segundos { $number }
report-hints = ayudas { $number }
report-working = pasos { $number }
report-tried = pruebas { $number }
report-group = grupo
report-absent = ausente
report-try =
    { $fate ->
        [undone] { $text } (deshecho)
        [wrong] { $text } (mal)
       *[stands] { $text }
    }
report-tries = { $head }; { $next }
report-group-puzzle = { $group }: { $puzzle }

room-bad-kind = los tipos de sala son race (carrera), class (clase) y duel (duelo)
room-bad-rounds = una sala tiene de 1 a { $most } rondas
room-rounds-beside-puzzles = una sala tiene una ronda por reto, así que omite las rondas
room-bad-puzzles = los retos deben ser una lista de 1 a { $most } objetos, cada uno con sus números y su objetivo, o con su secreto
room-bad-puzzle = reto { $number }: { $cause }
room-not-one-puzzle = indica un solo reto: sus números y su objetivo, su secreto o sus pistas
room-bad-groups = los grupos deben ser una lista de hasta { $most } objetos, cada uno con un nombre distinto y sus retos
room-groups-need-race = un grupo solo puede tener sus propios retos en una carrera o una tarea
room-bad-pupils = los alumnos deben ser una lista de objetos, cada uno con nombre y PIN, como texto, y quizá un grupo
room-bad-pin = el PIN de { $name } debe tener de { $least } a { $most } cifras
room-pupil-twice = { $name } tiene el mismo nombre o PIN que otro alumno
room-not-on-roster = nadie se llama así en esta clase
room-needs-pin = esta sala es de una clase: elige tu nombre y escribe el PIN de tu tarjeta
room-wrong-pin = ese no es el PIN de tu tarjeta
room-paused = el anfitrión ha pausado el juego
room-title-too-long = un título tiene { $most } caracteres como mucho
room-bad-seconds = el límite de tiempo va de un segundo a un día
room-bad-due = el plazo de una tarea no puede pasar de un año
room-due-past = esa fecha y hora ya han pasado
room-solo-mode = eso es para jugar a solas: una sala tiene sus propios retos y su límite de tiempo
room-no-secret-to-set = un duelo necesita un juego en el que se pueda elegir el secreto
room-deal-too-slow = los retos tardaron demasiado en generarse: prueba con menos rondas o con ajustes más normales
room-bad-name = el nombre debe tener de 1 a { $most } caracteres
room-name-taken = ya hay alguien con ese nombre: si eres tú, pide tu puesto al anfitrión
room-locked = el anfitrión ha bloqueado esta sala
room-full = la sala está llena: caben { $most }, o 2 en un duelo
room-no-such-player = ese jugador no está en esta sala
room-not-started = el juego aún no ha empezado
room-secrets-first = el duelo empieza cuando dos jugadores han elegido su secreto
room-round-over = esa ronda ha terminado
room-wrong-round = estás en la ronda { $round }
room-not-your-turn = no es tu turno
room-no-hints = el anfitrión no permite ayudas
room-hint-too-late = la ronda avanzó antes de que llegara la ayuda
room-too-many-moves = en una sala, una ronda admite hasta { $moves } jugadas, de hasta { $bytes } bytes cada una
room-not-here = eso no se puede hacer en este tipo de sala, o en este momento
room-damaged = esta sala está dañada y no se puede reproducir

server-no-room = no hay ninguna sala con ese código
server-no-token = hace falta una llave de la sala
server-fault = el servidor ha fallado
server-no-app = esta compilación no incluye la app web y solo sirve /api: `make serve` la añade
server-no-page = esa página no existe
server-too-many-codes = demasiados códigos incorrectos desde esta dirección: espera un momento
server-too-many-rooms = demasiadas salas creadas desde esta dirección: espera un momento
server-too-many-pins = demasiados PIN incorrectos para ese nombre: espera un minuto
server-full = en este servidor no caben más salas
server-busy = el servidor está ocupado: prueba otra vez
server-room-busy = esta sala está muy ocupada: prueba otra vez
server-not-saved = el servidor no pudo guardarlo, así que no cuenta: quizá tenga el disco lleno
server-host-only = solo el anfitrión puede hacer eso
server-player-only = solo un jugador puede hacer eso
server-body-too-slow = el cuerpo de la petición tardó demasiado en llegar
server-body-too-large = el cuerpo de la petición admite hasta { $most } bytes
server-body-wrong = el cuerpo de la petición no es válido: { $cause }
server-no-player = ese jugador no existe
server-bad-move = indica una jugada o una acción, y un id de 1 a { $most } bytes
server-too-many-streams = este puesto no admite más conexiones
server-cross-site = una página de otro sitio no puede hacer eso
