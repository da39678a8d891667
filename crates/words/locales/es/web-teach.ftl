web-teach-back = Volver
web-teach-not-opened = Esto no se puede abrir
web-teach-sets = Series
web-teach-sets-about = Una serie es una lista de retos para proyectar, asignar como tarea o imprimir. «Hojas de ejercicios» genera pruebas más largas, en versiones distintas para que nadie copie.
web-teach-new-set = Nueva serie
web-teach-puzzles =
    { $puzzles ->
        [one] { $puzzles } reto
       *[other] { $puzzles } retos
    }
web-teach-classes = Clases
web-teach-classes-about = Los nombres y las notas solo se guardan en este navegador.

web-set-missing = Esa serie no está en este navegador.
web-set-project = Proyectar
web-set-assign = Asignar
web-set-print = Imprimir
web-set-count = Cuántos
web-set-entry =
    { $entry ->
        [results] Alumno: pasos
        [line] Alumno: línea
       *[tap] Juego
    }
web-set-deal = Generar
web-set-up = Subir el reto { $number }
web-set-down = Bajar el reto { $number }
web-set-swap = Cambiar el reto { $number } por otro
web-set-remove = Quitar el reto { $number }
web-set-own = Escribe los tuyos, uno por línea
web-set-own-example =
    { $board ->
        [arithmetic] 3 3 8 8, o 2 5 7 = 17
        [classic] 5 9 8 2
        [clues] 682=1,0 614=0,1 206=0,2 738=0,0
       *[code] El secreto
    }
web-set-add = Añadir
web-set-clear = Vaciar
web-set-delete = Eliminar la serie

web-launch-title =
    { $use ->
        [project] Proyectar: { $title }
        [print] Imprimir: { $title }
       *[assign] Asignar: { $title }
    }
web-launch-way =
    { $way ->
        [starter] Pizarra
        [class] Clase
        [race] Carrera
        [homework] En una sala
       *[link] Por enlace
    }
web-launch-way-about =
    { $way ->
        [starter] Cartas grandes y sus soluciones en la pizarra. Los alumnos no necesitan dispositivos.
        [class] Los alumnos juegan en sus dispositivos. Tú pasas los retos y muestras sus soluciones.
        [race] Los alumnos juegan en sus dispositivos, cada uno a su ritmo.
        [homework] Los alumnos necesitan acceso a este servidor. Sus resultados llegan solos.
       *[link] Recibes un enlace para tus alumnos. Al acabar, cada uno te envía su entrega o la muestra a tu cámara.
    }
web-launch-class = Para
web-launch-choose = Elige una clase
web-launch-no-class = Elige antes una clase.
web-launch-without-class = Cualquiera, con su nombre
web-launch-group-set = Serie para { $group }
web-launch-more-sets = Si creas otra serie, un grupo puede tener la suya.
web-launch-teams = Los grupos juegan como equipos
web-launch-submit =
    { $way ->
        [starter] Mostrar
        [link] Crear el enlace
       *[room] Crear la sala
    }

web-class-new = Nueva clase
web-class-name = Nombre de la clase
web-class-usual-name = Mi clase
web-class-make = Crear la clase
web-class-pupil-count =
    { $pupils ->
        [one] { $pupils } alumno
       *[other] { $pupils } alumnos
    }
web-class-assignment-count =
    { $assignments ->
        [one] { $assignments } actividad
       *[other] { $assignments } actividades
    }
web-class-parts = Secciones de la clase
web-class-tab =
    { $name ->
        [progress] Progreso
        [pupils] Alumnos
       *[assignments] Actividades
    }
web-class-no-assignments = Aún no has asignado nada. Abre una serie en «Aula» y elige «Asignar».
web-class-handed-in = { $count } de { $pupils } entregas
web-class-export = Exportar la clase
web-class-not-exported = { $name } tiene trabajos sin exportar. Solo están en este navegador.
web-class-not-exported-brief = trabajos sin exportar
web-class-imported = Se importó { $name }.
web-class-file-too-large = Es demasiado grande para ser una clase.
web-class-missing = Esa clase no está en este navegador.
web-class-not-stored =
    { $cause ->
        [full] El almacenamiento está lleno, así que no se cambió nada. Exporta tus clases, libera espacio y prueba otra vez.
       *[blocked] El almacenamiento está bloqueado: este navegador no puede guardar ni leer clases.
    }
web-class-rooms-unreached = No se pudo acceder al servidor, así que las salas de la clase siguen igual.
web-class-delete = Eliminar la clase
web-class-delete-confirm = ¿Borrar sus alumnos y sus trabajos?

web-roster-label = Alumnos, pegados de una hoja de cálculo
web-roster-placeholder = Un nombre por línea y, si quieres, un grupo en la columna siguiente
web-roster-read =
    { $pupils ->
        [one] { $pupils } alumno: { $names }
       *[other] { $pupils } alumnos: { $names }
    }
web-roster-groups = (grupos: { $groups })
web-roster-no-groups = La última columna es parte del nombre

web-pupils-add = Añadir alumnos
web-pupils-group = Grupo
web-pupils-save = Guardar
web-pupils-pin = PIN { $pin }
web-pupils-alias = También entrega como { $alias }
web-pupils-disown = { $alias } es otra persona
web-pupils-delete = Eliminar alumno
web-pupils-delete-confirm = ¿Borrar sus trabajos?
web-pupils-cards = Tarjetas con PIN
web-pupils-card-note = En una sala, toca tu nombre y escribe este PIN.

web-strangers-title =
    { $count ->
        [one] Un nombre no está en la lista de «{ $name }»
       *[other] { $count } nombres no están en la lista de «{ $name }»
    }
web-strangers-who = ¿Quién es { $name }?
web-strangers-new = Un alumno nuevo
web-strangers-nobody = Nadie: borrar este trabajo
web-strangers-submit = Guardar

web-progress-about =
    { $count ->
        [one] La parte resuelta sin ayuda en la última actividad.
       *[other] La parte resuelta sin ayuda en cada una de las últimas { $count } actividades.
    }
web-progress-trend = Evolución
web-progress-latest = Última
web-progress-facts = Cálculos fallados
web-progress-whose = Errores de
web-progress-class = Toda la clase
web-progress-no-facts = Los cálculos se cuentan cuando los hacen los alumnos. Elígelo en una serie, en «Quién calcula».
web-progress-heat =
    { $operator ->
        [times] Multiplicaciones
       *[plus] Sumas
    }
web-progress-heat-about = Cada casilla cuenta los errores, y es más roja cuanto mayor es su proporción. Verde: siempre bien. Las divisiones y restas cuentan como su multiplicación o suma.
web-progress-missed = errores: { $missed } de { $asked }

web-markbook-grid = Alumnos por retos
web-markbook-of-room = Sala { $code }
web-markbook-pupil = Alumno
web-markbook-solved = Resueltos
web-markbook-score = { $solved } de { $puzzles }
web-markbook-success = { $unseen }resuelto por el { $unseen }{ $share }
web-markbook-fate =
    { $fate ->
        [undone] deshecho
       *[wrong] mal
    }
web-markbook-nothing-tried = No probó ningún paso.
web-markbook-show-cards = Ver los retos
web-markbook-room = La sala
web-markbook-room-gone = Su sala ya no está en el servidor. Estos son los resultados recogidos.
web-markbook-none-kept = No se puede acceder a la sala, y aquí no se recogió ningún resultado.
web-markbook-xlsx = Descargar .xlsx
web-markbook-csv = Descargar CSV
web-markbook-set-missed = Asignar los fallados
web-markbook-missed-title = Fallados: { $of }
web-markbook-for-pupils = Para los alumnos
web-markbook-how-by-link = Envía esto a tus alumnos o deja que lo escaneen. Contiene los retos, sin nombres.
web-markbook-how-by-code = Envía este código a tus alumnos. Deben pegarlo en cualquier copia de Fourfold, en «Abrir tarea», en la primera pantalla.
web-markbook-for-all = Para la clase
web-markbook-for-group = Para { $group }
web-markbook-for-others = Para los demás
web-markbook-delete = Eliminar la actividad
web-markbook-delete-confirm = ¿Borrar sus trabajos?

web-hand-ins-title = Recoger entregas
web-hand-ins-paste = Pega cualquier texto con entregas
web-hand-ins-placeholder = Enlaces, correos o datos de un formulario
web-hand-ins-gather = Recoger
web-hand-ins-none = Ahí no hay ninguna entrega. Su enlace lleva la palabra HANDIN.
web-hand-ins-scan = Escanear
web-hand-ins-stop = Apagar la cámara
web-hand-ins-camera = Imagen de la cámara
web-hand-ins-hold = Pide a cada alumno que acerque su código QR hasta que salga su nombre.
web-hand-ins-no-camera = No se puede usar la cámara. Dale permiso a este sitio, que debe usar HTTPS o estar en este equipo, o pega los enlaces.
web-hand-ins-markbook = Cuaderno de notas: { $title }, { $name }

web-homework-title = Tarea
web-homework-code = Pega el código de tu profe
web-homework-open = Abrir
web-homework-state =
    { $finished ->
        [yes] terminada
       *[no] sin terminar
    }
web-homework-remove-confirm = ¿Perder lo hecho?
web-homework-about = Puedes parar y seguir más tarde en este dispositivo. Al terminar, entrega la tarea a tu profe.
web-homework-someone-else = Le toca a otra persona
web-homework-finished = Entrega tu tarea
web-homework-hand-in-early = Entregar lo que llevo
web-homework-early-about = Aún puedes seguir y volver a entregar.
web-homework-send =
    { $code ->
        [yes] Envía este código a tu profe
       *[no] Envía este enlace a tu profe
    }
web-homework-show = O muestra esto a la cámara de tu profe.
web-homework-show-parts = O muestra cada uno a la cámara de tu profe

web-sheet-level = Nivel
web-sheet-title = Título
web-sheet-count = Retos
web-sheet-versions = Versiones
web-sheet-operators = Operaciones
web-sheet-numbers = Números
web-sheet-lowest = Mínimo
web-sheet-highest = Máximo
web-sheet-table = Tabla
web-sheet-whole = Solo pasos enteros
web-sheet-fraction = Exige una fracción
web-sheet-target = Objetivo
web-sheet-length = Longitud
web-sheet-symbols = Símbolos
web-sheet-seed = Semilla
web-sheet-game-bulls = Picas
web-sheet-game-mastermind = Mastermind
web-sheet-kind-sheet = Una hoja
web-sheet-kind-deck = Tarjetas
web-sheet-paper-a4 = A4
web-sheet-paper-letter = Carta
web-sheet-heading = Hojas de ejercicios
web-sheet-game = Juego
web-sheet-kind = Crear
web-sheet-level-rising = Gradual
web-sheet-title-placeholder = Opcional
web-sheet-count-placeholder = 1 página
web-sheet-paper = Papel
web-sheet-example = Empezar con un ejemplo resuelto
web-sheet-show-levels = Imprimir el nivel de cada reto
web-sheet-two-sides = Imprimir a doble cara
web-sheet-more-seed = La semilla
web-sheet-more = Primeros cursos, reglas extra y semilla
web-sheet-table-placeholder = Ninguna
web-sheet-seed-placeholder = Nueva cada vez
web-sheet-seed-label = Semilla, para repetir una hoja
web-sheet-in-force = En uso: { $settings }
web-sheet-setting =
    { $value ->
        [on] { $label }
       *[other] { $label } { $value }
    }
web-sheet-reset = Restaurar
web-sheet-download = Descargar el PDF
web-sheet-busy = Generando
web-sheet-made = Se creó { $file }.
web-sheet-preview = La primera página
web-sheet-about-deck = Imprime a doble cara, girando por el borde largo, y cada tarjeta tendrá su solución al dorso.
web-sheet-about = Las soluciones van después, en páginas aparte.
web-sheet-preview-busy = Dibujando la primera página
web-sheet-no-preview = No hay ninguna página que mostrar. { $reason }
