answer-misses = eso da { $value }, no { $wanted }
answer-divides-by-zero = no se puede dividir entre cero
answer-inexact = esa potencia o raíz no es exacta
answer-no-factorial = el factorial necesita un entero de 0 en adelante
answer-joins-after-zero = no se puede unir una cifra detrás de un 0
answer-value-too-large = eso da un número demasiado grande
answer-not-whole = cada paso debe dar un entero de 0 en adelante
answer-leading-minus = con estas reglas, el signo menos va entre dos números, salvo que sea de la propia carta
answer-out-of-order = los números deben mantener su orden
answer-illegal-step = ese paso da { $value }, y cada paso debe dar un entero mayor que 0
answer-not-two-tiles = elige dos números distintos
answer-missing = no se encontró ninguna respuesta
answer-has-solution = sí hay solución
answer-undecided = son demasiados números, o demasiado grandes, para saber si hay solución
answer-too-long = la respuesta tiene más de { $most } caracteres
answer-text-too-long = el texto ocupa más de 1 MiB
answer-too-deep = hay más de { $most } niveles de paréntesis
answer-forbidden =
    { $operation ->
        [power] no valen las potencias: usa solo { $allowed }
        [root] no valen las raíces: usa solo { $allowed }
        [factorial] no valen los factoriales: usa solo { $allowed }
        [remainder] no valen los restos: usa solo { $allowed }
        [rounding] no vale redondear: usa solo { $allowed }
       *[floor-division] no vale dividir redondeando: usa solo { $allowed }
    }
answer-operator-left-out = { $sign } no vale en este juego: usa solo { $allowed }
answer-unknown = { $found } no es un número, un signo ni un paréntesis
answer-long-number = un número de { $characters } caracteres

# The verb carries its subject, so the first clause is like the rest.
list-misuses = { $head }, y { $next }
misuse-used = usas { $numbers }
misuse-foreign = no tienes ningún { $numbers }
misuse-left-out = te falta usar { $numbers }
misuse-repeated-number =
    { $times ->
        [2] el { $value } dos veces
        [3] el { $value } tres veces
       *[other] el { $value } demasiadas veces
    }
misuse-made-number = el { $value } que obtuviste

unreadable-empty = aquí no hay ninguna respuesta
unreadable-no-move = una jugada combina dos números con un signo
unreadable-too-many-readings = estos pasos se pueden leer de demasiadas formas: escribe una sola expresión
unreadable-out-of-place = esto no encaja aquí
unreadable-no-result = a este paso le faltan el = y su resultado
unreadable-no-operator = falta un signo entre estos números
unreadable-mixed-number = esto puede ser un número mixto o un producto: escribe el + o el *
unreadable-product-after-division = tras una división, esto se puede leer de dos formas: escribe el * o pon paréntesis
unreadable-no-number-after = falta un número después de esto
unreadable-no-number-before = falta un número antes de esto
unreadable-step-in-bracket = este paréntesis debe cerrarse antes de un = o de otro paso
unreadable-no-braces = esta fracción debe ir entre llaves
unreadable-never-closed = este paréntesis no se cierra
unreadable-never-opened = este paréntesis no se ha abierto
unreadable-mismatched = este paréntesis no es del mismo tipo que el de apertura
