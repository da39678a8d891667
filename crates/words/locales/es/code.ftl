secret-of-digits =
    { $length ->
        [one] { $length } cifra del { $first } al { $last }, { $kind }
       *[other] { $length } cifras del { $first } al { $last }, { $kind }
    }
secret-of-symbols =
    { $length ->
        [one] { $length } símbolo de { $alphabet }, { $kind }
       *[other] { $length } símbolos de { $alphabet }, { $kind }
    }
# These follow both "cifras" and "símbolos", so they have no gender.
secret-may-repeat = que pueden repetirse
secret-all-different = sin repetir
secret-no-leading-zero = sin repetir y sin 0 al principio
code-rule =
    { $adversary ->
        [yes] Descubre el secreto: { $secret }. Te esquivará, pero sin mentir.
       *[no] Descubre el secreto: { $secret }.
    }
code-consistent = Modo difícil: cada intento debe poder ser el secreto.
clues-rule = Solo un código encaja con todas las pistas: { $secret }.
clues-legend = En su sitio: está en el código, en ese lugar. Fuera de sitio: está en el código, pero en otro lugar.
hilo-rule = Descubre el número secreto, del 1 al { $max }.

feedback =
    { $placed ->
        [0]
            { $misplaced ->
                [0] ningún acierto
               *[other] { $misplaced } fuera de sitio
            }
       *[other]
            { $misplaced ->
                [0] { $placed } en su sitio
               *[other] { $placed } en su sitio, { $misplaced } fuera de sitio
            }
    }
clues-wrong-answer =
    { $answer } no encaja con la pista { $clue }. Con ese código, { $guess } daría:
    { $feedback }.
clues-answer-repeated = ya probaste { $answer }, así que no cuenta
hilo-too-low = demasiado bajo
hilo-too-high = demasiado alto
hilo-correct = correcto

review-repeated = Repitió el turno { $turn }.
review-ignored-claim = No tuvo en cuenta el turno { $turn }, que mostró que { $claim }.
review-ignored = No tuvo en cuenta el turno { $turn }: si este intento fuera el secreto, { $guess } habría dado { $placed } en su sitio y { $misplaced } fuera de sitio.
review-probe = No podía ser el secreto, pero fue un sondeo útil.
review-confused =
    { $secrets ->
        [2] No distingue { $one } de { $other }, y { $best } sí.
       *[other] No distingue entre { $secrets } secretos, como { $one } y { $other }, que { $best } habría separado en { $groups } grupos.
    }
review-found =
    { $poor ->
        [yes] Aun así, dio con el secreto.
       *[no] Dio con el secreto.
    }
review-taught-nothing = No reveló nada nuevo.
review-taught-secret = Reveló que el secreto tiene que ser { $secret }.
review-taught = Reveló que { $claim }.
review-ruled-out =
    { $noun ->
        [symbol]
            { $secrets ->
                [one] No aclaró ningún símbolo, pero descartó { $secrets } secreto.
               *[other] No aclaró ningún símbolo, pero descartó { $secrets } secretos.
            }
       *[digit]
            { $secrets ->
                [one] No aclaró ninguna cifra, pero descartó { $secrets } secreto.
               *[other] No aclaró ninguna cifra, pero descartó { $secrets } secretos.
            }
    }

slip-unknown = Si solo hay un turno mal, encajan { $secrets } secretos. Para distinguirlos, prueba { $guess }.
slip-won = El secreto es { $secret }, así que el turno { $turn } debió dar { $placed } en su sitio y { $misplaced } fuera de sitio.
slip-found =
    { $secrets ->
        [1] Si solo hay un turno mal, el turno { $turn } debió dar { $placed } en su sitio y { $misplaced } fuera de sitio. Entonces el secreto tiene que ser { $guess }.
       *[other] Si solo hay un turno mal, el turno { $turn } debió dar { $placed } en su sitio y { $misplaced } fuera de sitio. Entonces encajan { $secrets } secretos: prueba { $guess }.
    }
slip-unlikely =
    { $won ->
        [yes] Menos probable: el error está en el turno { $turn }, y { $guess } era el secreto.
       *[no] Menos probable: el error está en el turno { $turn }, y { $guess } no ganó.
    }
leading-zero-fits =
    { $count ->
        [one] Si el secreto puede empezar por 0, encaja { $secrets }.
       *[other] Si el secreto puede empezar por 0, encajan { $secrets }.
    }
leading-zero-many-fit = Si el secreto puede empezar por 0, encajan { $count } secretos así.
leading-zero-suspects = Si el secreto puede empezar por 0, el error también puede estar en el turno { $turns }.
leading-zero-otherwise = Si no, { $cause }.
feedback-counts-only = Solo se usa cuántos cuadros hay de cada color, no dónde están.
turn-refused = Turno { $turn }: { $cause }.

rules-length = la longitud debe estar entre 1 y { $most }, no ser { $length }
rules-symbols = puede haber de 2 a { $most } símbolos, no { $symbols }
rules-too-few-symbols = una longitud de { $length } necesita { $length } cifras distintas, pero solo hay { $symbols } símbolos: usa una longitud de 1 a { $symbols }
rules-no-attempts = debe haber al menos 1 intento
rules-not-a-symbol = { $found } no puede ser un símbolo: usa de la A a la Z y del 0 al 9
rules-symbol-twice = el símbolo { $symbol } aparece dos veces
rules-alphabet-size = el alfabeto tiene { $symbols }, así que omite este ajuste
code-not-a-digit = { $found } no vale aquí: usa solo las cifras del { $first } al { $last }
code-not-a-symbol = { $found } no vale aquí: usa solo los símbolos { $alphabet }
code-not-a-colour = «{ $found }» no es un color cuya inicial esté entre los símbolos { $alphabet }
code-same-initial = { $one } y { $other } tienen la misma inicial: escribe uno de ellos con su letra del alfabeto
code-length =
    { $expected ->
        [one] longitud incorrecta: un código tiene { $expected } símbolo, no { $found }
       *[other] longitud incorrecta: un código tiene { $expected } símbolos, no { $found }
    }
code-repeated-digit = la cifra { $digit } se repite: todas deben ser distintas
code-repeated-symbol = el símbolo { $symbol } se repite: todos deben ser distintos
code-leading-zero = un secreto solo puede empezar por 0 si activas el ajuste del 0 inicial (leading-zero)
riddle-refused = pista { $turn }: { $cause }
turn-unreadable = un turno se escribe INTENTO=BIEN,FUERA, como 1234=1,2
feedback-unreadable = la respuesta son dos números, en su sitio y luego fuera de sitio, como 1,2; o algo como 1A2B, 1 fama 2 picas, +1 -2, bww o Pico Pico Fermi
feedback-unknown-word = no se entiende «{ $word }» en una respuesta: escribe algo como «una cifra es correcta pero está mal colocada», o cuántas hay en su sitio y fuera de sitio, como 1,2
feedback-vague = eso no aclara cuántas hay en su sitio y cuántas fuera de sitio: escribe algo como «1 en su sitio, 2 fuera de sitio»
feedback-ambiguous-b = B tiene dos significados: en su sitio, como en 1B2C, y fuera de sitio, como en 1A2B. Da las dos cantidades, como 2B0C o 0A2B
feedback-ambiguous = { $mark } tiene dos significados, según el juego: escribe cuántas hay en su sitio y fuera de sitio, como 1,2
feedback-impossible = { $placed } en su sitio y { $misplaced } fuera de sitio es imposible en este juego
feedback-contradicts = ningún secreto encaja con todas esas respuestas: hay más de un turno mal
feedback-suspects = ningún secreto encaja con todas esas respuestas: puede estar mal el turno { $turns }
code-guess-starts-with-zero = ese no puede ser el secreto, que no empieza por 0
code-inconsistent = eso no tiene en cuenta el turno { $turn }: si tu intento fuera el secreto, { $guess } habría dado { $placed } en su sitio y { $misplaced } fuera de sitio
game-over = la partida ha terminado
search-too-many-codes = estas reglas permiten { $codes } códigos, y aquí el límite es { $limit }: usa un código más corto o menos símbolos
search-too-hard =
    { $symbols ->
        [0] estas reglas son demasiado amplias para el método optimal: la longitud debe ser menor que { $length }; los métodos beam, entropy, minimax y parts admiten hasta { $codes } códigos
       *[other] estas reglas son demasiado amplias para el método optimal: con longitud { $length }, su límite es de { $symbols } símbolos; los métodos beam, entropy, minimax y parts admiten hasta { $codes } códigos
    }
search-cancelled = se canceló el cálculo
clues-too-many = un reto puede tener { $most } pistas como mucho
clues-need-leading-zero = con estas pistas solo encaja un código que empieza por 0: activa el ajuste del 0 inicial (leading-zero)
clues-not-unique =
    { $codes ->
        [0] ningún código encaja con todas estas pistas
       *[other] con estas pistas encajan { $codes } códigos, y debe encajar solo uno
    }
clues-gave-up =
    { $found ->
        [0] no se encontró ningún reto con estas reglas: prueba otra longitud
        [one] solo se encontró { $found } reto: prueba otra longitud
       *[other] solo se encontraron { $found } retos: prueba otra longitud
    }
clues-gave-up-at-level =
    { $found ->
        [0] no se encontró ningún reto de nivel { $level } con estas reglas: prueba otra longitud u otro nivel
        [one] solo se encontró { $found } reto de nivel { $level }: prueba otra longitud u otro nivel
       *[other] solo se encontraron { $found } retos de nivel { $level }: prueba otra longitud u otro nivel
    }
hilo-no-numbers = el máximo debe ser al menos 1
hilo-bad-secret = el secreto { $secret } no está entre 1 y { $max }
hilo-bad-guess = un intento es un número entero del 1 al { $max }
hilo-repeated-guess = ya probaste { $guess }, y era { $reply }
