script-refusal = Lo siento, { $cause }.
script-farewell = Gracias por jugar.
script-another-puzzle = ¿Otro reto? (S/N):{" "}

script-help-done = plantarte con tu número más cercano
script-help-undo = deshacer tu última jugada
script-help-sum-hint = una ayuda; repite para ver más, hasta la solución
script-help-code-hint = cuántos secretos encajan; luego, una deducción y el mejor intento
script-help-clue-hint = el siguiente paso del razonamiento
script-help-show-clues = ver las pistas otra vez
script-help-skip-to-solutions = rendirte en esta ronda y ver las soluciones
script-help-skip-to-secret = rendirte y ver el secreto
script-help-skip-to-reasoning = rendirte y ver el razonamiento

script-twenty-four-welcome = Juego del 24. Consigue el objetivo con { $operators }, usando cada número una vez.
script-countdown-welcome =
    Cifras. Llega al objetivo con { $operators }, usando cada número una vez como mucho.
    Cada paso debe dar un entero mayor que 0. El objetivo vale { $exact } puntos; si quedas
    a { $near } o menos, ganas { $near_points }; a { $far } o menos, { $far_points }. Escribe { $done } para plantarte.
script-how-to-answer = Escribe la respuesta entera, con paréntesis si hacen falta, o paso a paso.
script-how-to-give-results = Escribe un paso cada vez, con su resultado, como 3 + 4 = 7.
script-how-to-write-a-line = Escribe toda la respuesta en una línea, con paréntesis si hacen falta.
script-how-to-claim = Algunos retos no tienen solución. En ese caso, escribe: { $claim }
script-spare-welcome =
    Juego del 24. Consigue el objetivo con { $operators }, usando cada número una vez
    como mucho.
script-house-rule =
    { $rule ->
        [power] Valen las potencias, como 2^3.
        [root] Valen las raíces cuadradas, como sqrt(9).
        [factorial] Valen los factoriales, como 3!.
       *[join] Las cifras iniciales se pueden unir: 3 y 6 forman 36.
    }
script-numbers = Números: { $tiles }   Objetivo: { $target }
script-left = Quedan: { $tiles }   Objetivo: { $target }
script-worth =
    { $points ->
        [one] { $closest } vale { $points } punto. Escribe { $done } para plantarte, o intenta mejorar.
       *[other] { $closest } vale { $points } puntos. Escribe { $done } para plantarte, o intenta mejorar.
    }
script-too-far = Queda demasiado lejos para puntuar. Escribe { $undo } o { $skip }.
script-correct = Correcto: eso da { $target }. ¡Muy bien!
script-closest = Tu número más cercano es { $closest }.
script-you-score =
    { $points ->
        [one] Ganas { $points } punto.
       *[other] Ganas { $points } puntos.
    }
script-not-solved = Sin resolver.
script-no-solutions = Con estos números no sale { $target }.
script-solutions = Soluciones:
script-other-solutions = Otras soluciones:
script-more-solutions = y { $count } más

script-code-welcome =
    { $noun ->
        [symbol]
            { $title }. Descubre mi secreto:
            { $secret }.
            Tras cada intento te digo cuántos de tus símbolos están en su sitio, cuántos
            están fuera de sitio y cuántos no están.
       *[digit]
            { $title }. Descubre mi secreto:
            { $secret }.
            Tras cada intento te digo cuántas de tus cifras están en su sitio, cuántas
            están fuera de sitio y cuántas no están.
    }
script-adversary = No he fijado un secreto: cada respuesta es la que me deja más opciones.
script-hilo-welcome =
    { $attempts ->
        [one] Estoy pensando en un número del 1 al { $max }. Tienes { $attempts } intento.
       *[other] Estoy pensando en un número del 1 al { $max }. Tienes { $attempts } intentos.
    }
script-guess-prompt = Intento { $number } de { $attempts }:{" "}
script-answer-prompt = Respuesta { $number } de { $attempts }:{" "}
script-feedback = { $placed }  { $misplaced }  no están: { $absent }
script-in-place = en su sitio: { $count }
script-out-of-place = fuera de sitio: { $count }
script-repeated-guess = Es igual que el intento { $turn }, así que no te dice nada nuevo.
script-hilo-reply = Es { $reply }.
script-hilo-turn = { $guess } era { $reply }.
script-clue = Pista { $number }:  { $guess }  { $feedback }
script-reasoning = El razonamiento ({ $level }):
script-attempts =
    { $attempts ->
        [one] { $attempts } intento
       *[other] { $attempts } intentos
    }
script-attempts-with-hints =
    { $hints ->
        [one] { $attempts }, con { $hints } ayuda
       *[other] { $attempts }, con { $hints } ayudas
    }
script-found = Lo has descubierto en { $used }.
script-out-of-attempts = Se acabó: has usado { $used }. El secreto era { $secret }.
script-stopped = Lo dejas tras { $used }. El secreto era { $secret }.
script-par = La referencia es { $par }. { $account }
script-offer-review = ¿Analizar tus intentos? (S/N):{" "}

review-column-guess = Intento
review-column-feedback = B,F
review-column-left = Quedan
review-column-lost = Pérdida
review-column-best = Mejor
review-column-luck = Suerte
review-best-is-yours = el tuyo
review-luck-even = normal
review-luck = { $times }x
review-legend =
    B,F: bien (en su sitio) y fuera de sitio.
    Quedan: secretos posibles, de { $secrets } al principio.
    Pérdida: intentos perdidos en promedio, frente al mejor intento.
    Suerte: cuántas veces menos (+) o más (-) secretos quedaron de lo esperado.
    Para ver los secretos que dejó un turno, escribe { $command } seguido de
    los turnos jugados hasta entonces.
review-legend-heuristic = ~ indica una estimación: encajan demasiados secretos para demostrarlo.
review-legend-best-known = ? indica el mejor intento conocido, sin demostrar que sea el mejor.
review-turn-alone = { $guess }: { $placed } en su sitio, { $misplaced } fuera de sitio
review-too-large = Estas reglas permiten demasiados códigos para un análisis.

classic-welcome =
    Fourfold { $version }
    Te damos la bienvenida al juego del 24.
    Usa una sola vez cada uno de los cuatro números, en el orden dado, con tres de
    los signos + - * / entre ellos. Se opera de izquierda a derecha, sin
    prioridades, y hay que conseguir veinticuatro.
classic-debug-start =
    {"***"} Inicio de la depuración ***
    Todas las soluciones posibles:
classic-debug-end =
    El reto elegido es el n.º { $number }: { $line }
    {"***"} Fin de la depuración ***
classic-numbers = Los números son: { $numbers }
classic-prompt = Escribe los tres signos (+, -, * o /):{" "}
classic-refusal = {"***"} Lo siento, { $cause }. Prueba otra vez. ***
classic-step =
    { $wins ->
        [yes] { $sum } es { $result }
       *[no] { $sum } es: { $result }
    }
classic-won = ¡Muy bien, genio!
classic-lost = Lo siento, no es correcto. La respuesta era: { $answer }
classic-again = ¿Quieres jugar otra vez? (S/N):{" "}
classic-farewell = Gracias por jugar. Saliendo del programa...
classic-solutions = Soluciones, de izquierda a derecha:
