serve-greeting =
    Fourfold está en { $url }
    Las salas se guardan en { $folder }
serve-open = Abre esa dirección en un navegador y no cierres esta ventana. Ctrl-C lo detiene.
serve-no-app = Esta compilación no incluye la app web: solo sirve /api. `make serve` la añade.
serve-private = Solo este equipo puede acceder. Para los teléfonos de tu red, añade --lan.
serve-other-addresses =
    Si los teléfonos no se conectan, elige otra dirección de este equipo con
    --lan --listen IP:PUERTO:
    { $urls }
serve-expired =
    { $rooms ->
        [one]
            { $days ->
                [one] Se eliminó { $rooms } sala tras { $days } día sin uso.
               *[other] Se eliminó { $rooms } sala tras { $days } días sin uso.
            }
       *[other]
            { $days ->
                [one] Se eliminaron { $rooms } salas tras { $days } día sin uso.
               *[other] Se eliminaron { $rooms } salas tras { $days } días sin uso.
            }
    }
serve-error = error: { $cause }
serve-bad-address = no se puede escuchar en { $address }: { $cause }
serve-bad-folder = no se puede usar { $folder }: { $cause }

serve-in-use = otro servidor la está usando
serve-newer = sus salas necesitan un Fourfold más reciente
serve-unreadable = no se puede leer su base de datos
serve-being-read = otro programa la está leyendo, así que quedan cambios en rooms.db-wal
serve-no-database = no contiene rooms.db

rooms-none = No hay salas.
rooms-heading-code = Código
rooms-heading-kind = Tipo
rooms-heading-game = Juego
rooms-heading-players = Jugadores
rooms-heading-used = Último uso
rooms-kind =
    { $homework ->
        [yes] tarea
       *[no]
            { $kind ->
                [class] clase
                [duel] duelo
               *[race] carrera
            }
    }
