web-page-description = Cuatro juegos de números: 24, Cifras, Picas y famas, y Mastermind.
web-page-no-script = Fourfold necesita JavaScript. Funciona por completo en este dispositivo.
web-page-too-old-title = Fourfold necesita un navegador más reciente
web-page-too-old = Funciona en Chrome y Edge 111, Firefox 121, Safari 16.4 (iOS 16.4) y posteriores, con WebAssembly activado. Actualiza este navegador o abre la página en otro.
web-page-on-disk-title = Esta copia de Fourfold es para un sitio web
web-page-on-disk = Para jugar desde un disco o una memoria USB, abre fourfold.html, que es toda la app en un archivo.
web-page-not-started-title = Fourfold no pudo iniciarse
web-page-not-started = La primera vez necesita conexión.

web-window-title = { $title } · Fourfold
web-nav = Principal
web-nav-games = Juegos
web-nav-together = Juntos
web-nav-solver = Resolver
web-nav-stats = Datos
web-nav-teach = Aula
web-language = Idioma
web-assignment-resume = Volver a tu actividad

web-busy = { $task }…
web-loading = Cargando
web-cancel = Cancelar
web-close = Cerrar
web-dismiss = Ocultar
web-qr-code = Código QR
web-type-space = Escribir un espacio
web-type-minus = Escribir un menos
web-type-slash = Escribir una barra
web-field-refused = { $field }: { $reason }
web-show-more = Ver más
web-try-again = Reintentar
web-list-facts = { $head } · { $next }

web-date = { $weekday } { $day } { $month }
web-date-time = { $date }, { $time }
web-date-year-time = { $date } { $year }, { $time }

web-spoken-plus = más
web-spoken-minus = menos
web-spoken-times = por
web-spoken-divided-by = dividido entre
web-spoken-power = elevado a
web-spoken-root = raíz cuadrada
web-spoken-factorial = factorial
web-spoken-join = unido a
web-spoken-open = abre paréntesis
web-spoken-close = cierra paréntesis
web-spoken-negative = menos { $size }
web-spoken-fraction = { $top } sobre { $bottom }
web-spoken-fraction-bar = sobre
web-rating = { $strong }{ $level }.{ $strong } { $reasons }
web-spoken-no-symbols = vacío
web-feedback = { $in_place } en su sitio, { $out_of_place } fuera de sitio
web-feedback-in-place = { $strong }{ $count }{ $strong } en{ $optional } su{ $optional } sitio
web-feedback-out-of-place = { $strong }{ $count }{ $strong } fuera{ $optional } de sitio{ $optional }

web-fault-unloaded = No se pudo cargar parte de la app: revisa la conexión o recarga la página.
web-fault-trapped = El cálculo se interrumpió, seguramente por falta de memoria.
web-fault-unreached = No se puede acceder al servidor: revisa la conexión.
web-not-loaded = Esta página no se ha cargado
web-problem-go-home = Ir a los juegos
web-link-broken = Este enlace no funciona
web-link-play-as-usual = Jugar a { $game } como siempre
web-link-no-server = Las salas necesitan un servidor de Fourfold, y este sitio no lo tiene.
web-link-no-page = Esa página no existe en Fourfold. Puede que el enlace esté dañado.
web-link-setting-refused = No se aceptó el ajuste «{ $setting }». { $reason }

web-storage-game-damaged = La partida guardada aquí estaba dañada y no se pudo continuar.
web-storage-old-game-damaged = Una partida guardada estaba dañada y no se pudo continuar.
web-storage-unreadable = Ahora no se pueden leer las partidas anteriores. Las nuevas sí se guardan.
web-storage-unwritable =
    { $cause ->
        [full] El almacenamiento está lleno: si recargas o cierras la pestaña, perderás tus partidas nuevas. Expórtalas antes desde «Datos».
       *[blocked] El almacenamiento está bloqueado: si recargas o cierras la pestaña, perderás tus partidas nuevas. Expórtalas antes desde «Datos».
    }
web-storage-import-refused =
    { $cause ->
        [full] El almacenamiento está lleno: al recargar se perderían las partidas.
       *[blocked] El almacenamiento está bloqueado: al recargar se perderían las partidas.
    }
