web-board-hint = Ayuda
web-board-stop =
    { $action ->
        [declare] Plantarse
        [skip] Saltar
        [claim] Sin solución
       *[give-up] Rendirse
    }
web-board-stop-again =
    { $action ->
        [declare] Pulsa otra vez para plantarte.
        [skip] Pulsa otra vez para saltar.
        [claim] Pulsa otra vez para decir que no hay solución.
       *[give-up] Pulsa otra vez para rendirte.
    }
web-board-stop-confirm = ¿Seguro?
web-board-seconds-left =
    { $seconds ->
        [one] Queda { $seconds } segundo.
       *[other] Quedan { $seconds } segundos.
    }
web-board-guesses = Intentos
web-board-guesses-left =
    { $left ->
        [one] Queda { $left }{ $optional } intento{ $optional }
       *[other] Quedan { $left }{ $optional } intentos{ $optional }
    }
web-board-erase = Borrar
web-board-guess = Probar
web-board-mark = Marcar
web-board-marked-key =
    { $mark ->
        [out] { $symbol }, descartado
       *[in] { $symbol }, seguro
    }
web-board-marking-off = Ya no estás marcando.
web-board-draft-empty = Vacío
web-board-blank = hueco
web-board-check = Comprobar
web-board-make = Consigue { $strong }{ $target }{ $strong }
web-board-your-steps = Tus pasos
web-verdict-solved = ¡Resuelto!
web-verdict-cracked = ¡Descifrado!
web-verdict-lost = Esta vez no

web-key-enter = Intro
web-key-backspace = Retroceso
web-key-does-hint = Ayuda
web-key-does-erase = Borrar
web-key-does-guess = Probar
web-key-does-give-up = Rendirse
web-key-does-mark = Marcar o dejar de marcar
web-key-does-type-symbol = Escribir un símbolo
web-key-does-next-puzzle = Siguiente reto
web-key-does-next-game = Siguiente partida
web-key-does-pick-by-number = Elegir una ficha por su número
web-key-does-pick-by-place = Elegir una ficha por su lugar
web-key-does-pick-operator = Elegir un signo
web-key-does-house-rule = Potencia, raíz, factorial o unir, si se permite
web-key-does-claim = «Sin solución», si procede
web-key-does-take-prefix = Elegir el 1 si también hay un 10
web-key-does-undo = Deshacer
web-key-does-stop = Rendirse, saltar o plantarse
web-key-does-check = Comprobar
web-key-does-fill-gap = Llenar el siguiente hueco
web-key-does-choose-place = Elegir un lugar
web-key-does-answer = Responder
web-key-does-type-number = Escribir un número

web-tiles-typed = Has escrito { $digits }. Sigue o pulsa Intro.
web-tiles-closest-caption = Tu mejor: { $closest }
web-tiles-closest = Tu mejor: { $strong }{ $closest }{ $strong }
web-tiles-solved = Resuelto.
web-tiles-steps = Pasos dados
web-tiles-how-to-move = Toca un número, un signo y otro número.
web-tiles-how-to-write = Escribe toda la cuenta en una línea.
web-tiles-join = Unir
web-tiles-result-key =
    { $key ->
        [minus] menos
        [point] coma
       *[bar] barra de fracción
    }
web-tiles-undo = Deshacer
web-tiles-dealt = Consigue { $target }.
web-tiles-dealt-in-sprint = { $score }. Consigue { $target }.
web-tiles-undone = Deshecho.
web-tiles-left = Fichas: { $tiles }.
web-tiles-step =
    { $form ->
        [before] La { $operator } de { $left } es { $result }.
        [after] { $left } { $operator } es { $result }.
       *[between] { $left } { $operator } { $right } es { $result }.
    }
web-tiles-selected = { $value } elegido.
web-tiles-close = ¡Casi!
web-tiles-puzzle = Consigue { $target } con { $numbers }
web-tiles-solving = Buscando todas las soluciones
web-tiles-poster = Consigue { $target }
web-tiles-only-solution = Has encontrado la única solución
web-tiles-no-solution = No hay solución
web-tiles-solutions =
    { $count ->
        [one] { NUMBER($count, useGrouping: "auto") } solución
       *[other] { NUMBER($count, useGrouping: "auto") } soluciones
    }
web-tiles-other-solutions =
    { $count ->
        [one] { NUMBER($count, useGrouping: "auto") } solución más
       *[other] { NUMBER($count, useGrouping: "auto") } soluciones más
    }
web-tiles-one-solution = Una solución
web-hunt-start = Buscar
web-hunt-show = Ver
web-hunt-count = Otras soluciones: llevas { $found } de { $count }
web-hunt-rest = Las demás
web-hunt-news =
    { $outcome ->
        [new] Una nueva: { $solution }.
        [again] Esa ya la tienes: { $solution }.
        [own] Es igual que tu primera solución.
        [unlisted] Vale, pero no es de las de la lista.
       *[none] Busca otra forma. No basta con cambiar el orden.
    }
web-tiles-tip-moves = Toca un número, un signo y otro número. Se convierten en una sola ficha, que queda elegida.
web-tiles-tip-hints = Cada ayuda dice un poco más que la anterior.

web-classic-solution = Una solución, de izquierda a derecha
web-classic-poster = Consigue 24, de izquierda a derecha
web-classic-tip-order = Las cifras mantienen su orden, y × no tiene prioridad sobre +. Así, 1 + 2 × 8 × 1 da 24.
web-classic-tip-one-try = Tienes un solo intento.

web-code-marking = Toca una tecla una vez para descartarla, dos si es segura y otra más para desmarcarla.
web-code-turn = { $guess }: { $feedback }.
web-code-first-guess = Intento 1 de { $attempts }.
web-code-draft-warning = { $guess }. { $warning }
web-code-goal = Descifra el { $strong }código{ $strong }
web-code-would-repeat = Ya lo probaste en el intento { $earlier }. Gastarías un intento.
web-code-repeated = Igual que el intento { $earlier }: nada nuevo.
web-code-secret =
    { $fixed ->
        [no] Un secreto posible { $secret }
       *[yes] El secreto era { $secret }
    }
web-code-secret-spoken =
    { $fixed ->
        [no] Un secreto posible: { $secret }.
       *[yes] El secreto era { $secret }.
    }
web-code-tip-pegs = Tras cada intento, un círculo lleno indica un símbolo en su sitio, y un aro, uno fuera de sitio. No dicen de qué símbolos se trata.
web-code-tip-marks = Para tomar notas, activa «Marcar» y toca una tecla: una vez para descartarla, dos si es segura.
web-code-tip-hints = Las ayudas dicen cuántos secretos encajan, luego algo que se deduce de tus intentos y, por último, el mejor intento.

web-review-busy = Analizando tus intentos
web-review-too-many = Estas reglas permiten demasiados códigos para un análisis.
web-review-title = Análisis
web-review-guess = Intento
web-review-secrets-left = Secretos posibles
web-review-against-best = Frente al mejor
web-review-start = Inicio
web-review-key =
    { $estimated ->
        [yes] Un valor como +0,25 indica los intentos que una jugada pierde en promedio frente a la mejor. ≈ indica una estimación: encajan demasiados secretos para demostrarlo.
       *[no] Un valor como +0,25 indica los intentos que una jugada pierde en promedio frente a la mejor.
    }
web-review-best = El mejor
web-review-best-known = Mejor conocido
web-review-loss =
    { $exact ->
        [no] ≈ +{ NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) }
       *[yes] +{ NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) }
    }
web-review-versus = vs. { $guess }
web-review-still-fit = Los { NUMBER($count, useGrouping: "auto") } que aún encajan

web-clues-reply =
    { $tries ->
        [one] { $reply } Queda { $tries } intento.
       *[other] { $reply } Quedan { $tries } intentos.
    }
web-clues-marking = Un toque descarta; dos toques confirman. Para un solo lugar, toca antes su casilla.
web-clues-marking-place = Toca una tecla para descartarla del lugar { $place }.
web-clues-no-place = Ningún lugar elegido.
web-clues-place-chosen = Lugar { $place }.
web-clues-hints = Ayudas recibidas
web-clues-list = Pistas
web-clues-place-open =
    { $count ->
        [0] Lugar { $place }: no queda ninguna opción
       *[other] Lugar { $place }: puede ser { $symbols }
    }
web-clues-place-filled = Lugar { $place }: { $symbol }
web-clues-code = El código era { $code }
web-clues-code-spoken = El código era { $code }.
web-clues-busy = Razonando
web-clues-reasoning = Una forma de deducirlo ({ $level })
web-clues-tip-pegs = Cada pista es un intento de acertar el código. Un círculo lleno indica un símbolo en su sitio, y un aro, uno fuera de sitio.
web-clues-tip-marks = Para tomar notas, activa «Marcar» y toca una tecla: una vez para descartarla, dos si es segura. Toca antes una casilla para descartar un símbolo solo de ese lugar.
web-clues-tip-hints = Una ayuda señala una marca equivocada o da el primer paso del razonamiento que falta en tus marcas.

web-hilo-reply =
    { $way ->
        [1] Demasiado bajo
        [-1] Demasiado alto
       *[0] Correcto
    }
web-hilo-known = Tiene que ser { $number }.
web-hilo-range = Está entre { $low } y { $high }.
web-hilo-turn =
    { $way ->
        [1] { $guess } es demasiado bajo. { $range }
        [-1] { $guess } es demasiado alto. { $range }
       *[0] { $guess } es correcto. { $range }
    }
web-hilo-goal = Descubre el { $strong }número{ $strong }
web-hilo-found = ¡Acertaste!
web-hilo-secret = El secreto era { $secret }
web-hilo-secret-spoken = El secreto era { $secret }.
web-hilo-tip = Prueba el número del medio de los que quedan: sea cual sea la respuesta, descartas la mitad.
