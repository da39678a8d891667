report-error = error:
report-warning = aviso:
report-note = nota:
report-line = { $label } { $cause }
failure-about = { $subject }: { $cause }
failure-no-seed = el sistema no dio una semilla (usa { $flag }): { $cause }
failure-variant-lacks-rule = { $flag }: { $variant } no tiene esa regla

progress-dealing = Generando
progress-counting = Contando
progress-generating = Generando
progress-searching = Buscando

console-too-long = esa línea es demasiado larga: el límite es de { $bytes } bytes
console-not-text = esa línea tiene caracteres no válidos: no es texto { $encoding }
console-yes-or-no = Responde S o N.
console-yes-words = s si sí
console-no-words = n no

menu-title = Fourfold
menu-stats = Tus victorias, rachas y tiempos
menu-games = Las partidas que has jugado
menu-prompt = Elige un juego (1-{ $last }) o escribe { $quit }:{ " " }
menu-no-such-item = eso no está en el menú

loop-daily = El reto del { $date }.
loop-commands = Escribe { $commands } cuando quieras.
loop-quit-help = dejar de jugar
loop-start-prompt = Pulsa Intro para empezar:{ " " }
loop-next-prompt = Pulsa Intro para seguir:{ " " }
loop-another-prompt = ¿Otra partida? (S/N):{ " " }
loop-place = Reto { $number } de { $count }
loop-too-late = El tiempo ya se había acabado.
loop-sprint-time-up = Se acabó el tiempo: { $result }.
loop-sprint-stopped = Fin del Sprint: { $result }.
loop-solved = Has resuelto { $solved } de { $played }.
loop-solved-for-points =
    { $points ->
        [one] Has resuelto { $solved } de { $played } y sumas { $points } punto.
       *[other] Has resuelto { $solved } de { $played } y sumas { $points } puntos.
    }
loop-five =
    Las cinco manos del { $date }. Cada una da una estrella por resolverla, otra
    por no usar ayudas y otra por tardar menos de un minuto.
loop-stars = Estrellas: { $stars }
loop-next-daily = El próximo reto del día llega en { $hours } h { $minutes } min.
loop-share-link = Para jugarlo: { $command }
loop-share =
    Para compartir:
    { $text }
loop-challenge =
    Para desafiar a alguien:
    { $command }
loop-column-you = Tú
loop-column-sender = Rival

history-file-empty = Aún no hay partidas terminadas. Prueba: { $command }
history-file-unreadable = no se puede leer { $path }: { $cause }
history-file-unwritable = el historial no se está guardando ({ $cause })
history-file-newer =
    { $lines ->
        [one] { $lines } línea de { $path } se conserva sin contar: versión más reciente
       *[other] { $lines } líneas de { $path } se conservan sin contar: versión más reciente
    }
history-file-damaged =
    { $lines ->
        [one] { $lines } línea dañada de { $path } se conserva sin contar
       *[other] { $lines } líneas dañadas de { $path } se conservan sin contar
    }

games-command-name =
    { $mode ->
        [daily] { $game } del día
        [five] { $game } cinco
        [sprint] { $game } sprint
       *[none] { $game }
    }
games-command-see-again = Para volver a ver una: { $command }
games-command-damaged = partida { $number }: { $cause }
games-command-heading = Partida { $number }: { $name }, { $time }
games-command-puzzle = Reto: { $puzzle }
games-command-moves = Jugadas:
games-command-challenge-sprint =
    Para desafiar a alguien al Sprint entero:
    { $command }
games-command-try-again =
    Para probar otra vez:
    { $command }

stats-command-game = Juego
stats-command-played = Total
stats-command-won = Ganadas
stats-command-streak = Racha/máx
stats-command-daily = Diaria/máx
stats-command-fastest = Récord
stats-command-median = Mediana
stats-command-hints = Ayudas
stats-command-points =
    { $points ->
        [one] { $game }: { $points } punto en total
       *[other] { $game }: { $points } puntos en total
    }
stats-command-wins = { $game }: victorias por número de intentos
stats-command-best-sprint = { $game }: mejor Sprint, { $score }
stats-command-skill = { $game }: { $skill }

presets-command-usage = Usa { $flag } NOMBRE al generar retos de este juego. Otras opciones prevalecen.
daily-command-heading = { $game }, { $month }
daily-command-weekday =
    { $day ->
        [0] Lu
        [1] Ma
        [2] Mi
        [3] Ju
        [4] Vi
        [5] Sá
       *[6] Do
    }
daily-command-legend = { $won } ganado   { $mistimed } ganado otro día   { $lost } perdido   { $unplayed } sin jugar
daily-command-play = Para jugar uno: { $command }

solve-command-needs-target = { $game } necesita un objetivo: usa { $flag }
solve-command-none = Sin solución: con { $numbers } no sale { $target }.
solve-command-nearest = Lo más cercano es:
solve-command-all =
    { $count ->
        [one] { $numbers } tiene { $count } solución:
       *[other] { $numbers } tiene { $count } soluciones distintas:
    }
rate-command-level = { $numbers } es de nivel { $level } (puntuación { $score }):
rate-command-unsolvable = no tiene solución
check-command-needs-answer = indica la RESPUESTA que hay que comprobar, o { $flag }
check-command-step =
    { $lost ->
        [yes] { $step }: deja { $numbers }, y ya no se puede ganar
       *[no] { $step }: deja { $numbers }
    }
check-command-bad-step = { $step }: { $fault }
check-command-correct = Correcto.
check-command-makes = Eso da { $value }.
check-command-unsolvable = No hay solución.
check-command-incorrect = Incorrecto:
check-command-fault = { $incorrect } { $fault }.

assist-command-welcome =
    Piensa en { $secret }.
    Descubriré tu secreto. Responde así a cada intento:
assist-command-help-feedback = 1 en su sitio y 2 fuera de sitio (o { $notations })
assist-command-any-guess = INTENTO={ $feedback }
assist-command-help-guess = jugaste otro intento y obtuvo esta respuesta
assist-command-help-fix = el turno 2 debió dar 1,0 (o INTENTO=1,0)
assist-command-help-undo = deshacer el último turno; { $undo } 2 deshace el turno 2
assist-command-help-others = ver esto otra vez, o salir
assist-command-prompt = Turno { $turn }, respuesta a { $guess }:{ " " }
assist-command-fix-prompt = Escribe { $fix } TURNO BIEN,FUERA o { $undo } TURNO:{ " " }
assist-command-found = Tu secreto es { $secret }. Lo descubrí en el intento { $turn }.
assist-command-allow-zero = Para permitirlo, añade { $flag }.
assist-command-turn =
    { $suspect ->
        [yes] turno { $number }: { $turn }  <- puede estar mal
       *[no] turno { $number }: { $turn }
    }
assist-command-bad-turn = turno { $number } ({ $turn }): { $cause }
assist-command-nothing-to-undo = no hay ningún turno que deshacer
assist-command-fix-first = antes hay que corregir un turno: escribe { $help } para ver cómo
assist-command-no-turns = aún no hay turnos
assist-command-no-such-turn = hace falta un número de turno, del 1 al { $turns }

review-command-bad-guess = intento { $number } ({ $guess }): { $cause }
review-command-already-found = el secreto ya se había descubierto

pdf-command-to-terminal = un PDF no es para la terminal: redirígelo o indica un archivo
pdf-command-wrote = Se creó { $file } (semilla { $seed }).
pdf-command-wrote-given = Se creó { $file }.
pdf-command-over-input = el PDF reemplazaría el archivo de retos: indica otro
pdf-command-solving = Resolviendo
pdf-command-line = { $file }, línea { $line }
pdf-command-range-only-deals = un intervalo solo genera retos: con { $input }, da un objetivo o ninguno
pdf-command-other-rules = sus reglas no son las de la hoja: usa el mismo juego y las mismas opciones
pdf-command-not-whole = necesita una fracción o un negativo, y { $flag } no lo permite

output-failed = no se puede escribir { $file }: { $cause }
output-read-only = es de solo lectura
output-link-loop = sus enlaces forman un bucle
output-no-folder = su carpeta no existe
