set-empty = la serie aún no tiene retos
set-no-other = con estos ajustes no hay otro reto
set-too-long = una serie tiene { $most } retos como mucho
set-bad-line = no se añadió nada. Revisa { $line }: { $cause }
set-one-game-in-a-room = en una sala, las series de todos los grupos deben ser del mismo juego

roster-bad-row = fila { $row }: { $cause }
roster-name-twice = dos alumnos se llamarían { $name }: añade una inicial a uno
roster-too-many-pupils = una clase tiene { $most } alumnos como mucho
roster-too-many-groups = una clase tiene { $most } grupos como mucho

class-no-such-pupil = ese alumno ya no está en la clase
class-no-such-assignment = esa actividad ya no está en la clase
class-too-many-assignments = una clase tiene { $most } actividades como mucho: expórtala y elimina algunas antiguas
class-nothing-missed = aún no hay fallos
class-not-a-class = no es una clase exportada por Fourfold
class-damaged = el archivo de la clase está dañado o incompleto
class-newer = la clase se guardó con un Fourfold más reciente
class-another = el archivo es de otra clase
class-merged = Se combinó con { $name }. Alumnos nuevos: { $pupils }. Actividades nuevas: { $assignments }. Trabajos nuevos o ampliados: { $papers }.
class-left-out =
    { $count ->
        [one] Se omitió un alumno o actividad que se había eliminado en este dispositivo.
       *[other] Se omitieron { $count } alumnos o actividades que se habían eliminado en este dispositivo.
    }

homework-no-code = ahí no hay ningún código de tarea: debe empezar por HOMEWORK
homework-damaged = el enlace o código de esta tarea está dañado o incompleto: pídeselo otra vez a tu profe
homework-too-many-moves = la tarea no guarda más jugadas de este reto: ríndete para seguir

hand-in-gathered = { $name }: resolvió { $solved } de { $puzzles }.
hand-in-known = { $name }: nada nuevo.
hand-in-second-try =
    { $repeated ->
        [one] { $name }: resolvió { $solved } de { $puzzles }. Un reto ya se había entregado con otros pasos, y cuenta la primera entrega.
       *[other] { $name }: resolvió { $solved } de { $puzzles }. { $repeated } retos ya se habían entregado con otros pasos, y cuenta la primera entrega.
    }
hand-in-ignored = { $name }: se omite, porque eliminaste a este alumno o indicaste que no es de la clase.
hand-in-damaged = Línea { $line }: esta entrega está dañada o incompleta.
hand-in-damaged-named = Línea { $line }: la entrega de { $name } está dañada o incompleta. Pídela otra vez.
hand-in-newer = Línea { $line }: esta entrega necesita un Fourfold más reciente.
hand-in-elsewhere = Línea { $line }: la entrega de { $name } es de una actividad que no está en este navegador. Ábrela donde se asignó la tarea, o importa esa clase.

markbook-mark =
    { $mark ->
        [unaided] sin ayuda
        [hinted] con ayuda
        [failed] fallado
        [not_reached] no llegó
       *[not_handed_in] sin entregar
    }
markbook-sheet-marks = Notas
markbook-sheet-working = Pasos
markbook-sheet-summary = Resumen
markbook-assignment = actividad
markbook-number = reto
markbook-cards = cartas
markbook-result = resultado
markbook-seconds = segundos
markbook-hints = ayudas
markbook-tried = pruebas
markbook-success = resuelto por
