twenty-four-rule =
    { $cards ->
        [2] Consigue { $target } con los dos números, una vez cada uno: { $operations }.
        [3] Consigue { $target } con los tres números, una vez cada uno: { $operations }.
        [4] Consigue { $target } con los cuatro números, una vez cada uno: { $operations }.
        [5] Consigue { $target } con los cinco números, una vez cada uno: { $operations }.
        [6] Consigue { $target } con los seis números, una vez cada uno: { $operations }.
        [7] Consigue { $target } con los siete números, una vez cada uno: { $operations }.
        [8] Consigue { $target } con los ocho números, una vez cada uno: { $operations }.
       *[1] Consigue { $target } con este único número.
    }
twenty-four-operation =
    { $operator ->
        [add] suma
        [subtract] resta
        [multiply] multiplica
        [power] eleva a una potencia
        [root] saca la raíz cuadrada
        [factorial] calcula el factorial
        [join] une cifras
       *[divide] divide
    }
twenty-four-rule-spare = Consigue { $target } con los números que quieras, cada uno una vez como mucho: { $operations }.
twenty-four-in-order = Los números mantienen su orden.
twenty-four-may-be-unsolvable = Algunos retos no tienen solución.
twenty-four-no-solution = Sin solución
twenty-four-tip = Por el camino valen fracciones y negativos. Siempre hay solución, salvo que lo cambies en los ajustes.
entry-wrong-result = { $sum } no da { $given }. Prueba otra vez.
entry-result-missing = escribe también el resultado de { $sum }, tras un signo igual
entry-result-unreadable = el resultado debe ser un solo número, como 12; -3; 1,5 o 3/4
entry-one-line = escríbelo todo en una sola expresión, con paréntesis si hacen falta
entry-one-step = escribe un solo paso cada vez, con su resultado
entry-line-misses =
    { $note ->
        [none] { $cause }. Se calcula así: { $working }
       *[other] { $cause }. Se calcula así: { $working }. { $note }
    }
entry-left-to-right = De izquierda a derecha daría { $target }, pero se multiplica y se divide antes de sumar y restar: usa paréntesis
entry-swap = { $right } es mayor que { $left }, así que prueba { $right } − { $left }
entry-claim-right = Correcto: estos números no tienen solución.
entry-claim-wrong = Sí hay solución.
countdown-rule = Llega al objetivo con las fichas que quieras. Cada paso debe dar un entero positivo.
countdown-tip = El objetivo vale { $exact } puntos. Si se te escapa, plántate con tu ficha más cercana: ganas { $near_points } puntos si queda a { $near } o menos, y { $far_points } si queda a { $far } o menos.
countdown-clock = Tienes { $seconds } segundos por ronda. Al final, te plantas con tu ficha más cercana.
classic-rule = Elige tres signos que den 24, operando de izquierda a derecha.

countdown-too-far = Eso da { $closest }, no { $target }. Deshaz y prueba de otra forma.
countdown-declare-or-undo =
    { $points ->
        [one] Plántate con { $closest } y gana { $points } punto, o deshaz y prueba de otra forma.
       *[other] Plántate con { $closest } y gana { $points } puntos, o deshaz y prueba de otra forma.
    }
countdown-declare-or-go-on =
    { $points ->
        [one] Plántate con { $closest } y gana { $points } punto, o intenta mejorar.
       *[other] Plántate con { $closest } y gana { $points } puntos, o intenta mejorar.
    }

rating-fractions = hay que pasar por una fracción
rating-negatives = hay que pasar por un número negativo
rating-few-paths = pocos caminos llevan al objetivo, así que hay que buscar
rating-several-paths = varios caminos llevan al objetivo
rating-many-paths = muchos caminos llevan al objetivo, así que pronto sale uno
rating-ways =
    { $ways ->
        [1] solo hay un camino tan corto
       *[other] hay { $ways } caminos tan cortos
    }
rating-steps =
    { $steps ->
        [0] uno de los números es el objetivo
        [1] basta un paso
       *[other] hacen falta { $steps } pasos
    }
rating-factors = con cuentas sencillas salen dos factores del objetivo
rating-makes-one = un paso puede dar 1, que es fácil de usar
rating-cancels = dos números iguales pueden anularse
rating-aces = con un 1 en la mano hay menos productos que probar
rating-peak = el camino sube hasta { $peak }, por encima del objetivo
rating-only-adds = basta con sumar
rating-subtracts = hace falta una resta
rating-divides = el camino más sencillo lleva una división
rating-house-rule =
    { $operation ->
        [power] el camino más sencillo lleva una potencia
        [root] el camino más sencillo lleva una raíz cuadrada
        [factorial] el camino más sencillo lleva un factorial
       *[join] el camino más sencillo une cifras
    }

number-tail-of-thousands = { $given } parece parte de un número con separador de miles: escríbelo solo con cifras
number-ambiguous-mark = { $given } puede tener decimales o miles: escríbelo solo con cifras
number-too-large = { $given } no es un entero de 0 a { $most }: si son varios, sepáralos con espacios
number-not-whole = { $given } no es un entero de 0 a { $most } ni una carta (A, J, Q, K)
number-too-precise = { $given } tiene más de { $places } decimales o de 12 cifras: escríbelo como fracción, por ejemplo 8/3
number-unreadable = { $given } no es una carta (A, J, Q, K) ni un número de magnitud hasta 10^12, como 8; -3; 8/3 o 1,5
number-may-be-line-number = { $given } puede ser el número de la línea o una carta: quítalo, o quita su signo
number-run-together = { $number } se leyó como un solo número. Si son varios, escribe { $digits }
number-leading-zero = { $given } empieza por 0, así que no se lee como un solo número: si son varios, escribe { $digits }
number-ambiguous-comma = en { $given }, una coma puede ser decimal o separar números: escribe los decimales con punto y separa todos los números igual
hand-several = parecen dos manos o más: escribe solo una y separa todos sus números igual
target-disagrees = los números acaban en el objetivo { $own }, pero también se da el objetivo { $given }: quita uno
target-unreadable = { $given } no es un número de magnitud hasta 10^12, como 24; -3; 8/3 o 27,4
target-out-of-range = el objetivo { $target } no está entre 0 y { $most }
target-not-whole = el objetivo debe ser un entero de 0 a { $most }
target-missing = un reto propio necesita un objetivo
target-is-a-range = con números propios hace falta un solo objetivo, no un intervalo
tile-not-whole = en Cifras los números son enteros desde el 1, así que { $value } no vale
card-not-whole = { $value } no es un entero de 0 en adelante, así que no vale con pasos enteros
tile-zero = en Cifras los números empiezan en 1, así que el 0 no vale
tag-unreadable = { $given } no es un nombre de etiqueta, como answer
hand-empty = no hay números
hand-too-large = demasiados números: una mano tiene { $most } como mucho
hand-unsolvable =
    { $note ->
        [none] Sin solución: con { $numbers } no sale { $target }
       *[other]
            Sin solución: con { $numbers } no sale { $target }.
            { $note }
    }
operator-unknown = { $found } no es uno de los signos + - * /
operators-none = hace falta al menos uno de los signos + - * /
solve-number-too-large = { $number } es demasiado grande: el máximo es { $most }. Si son varios números, sepáralos con espacios
solve-target-too-large = el objetivo { $target } es demasiado grande: el máximo es { $most }
solve-long-fractions = estas fracciones tienen demasiadas cifras
solve-too-many-numbers = demasiados números: se puede resolver con { $most } como mucho, no con { $count }
solve-too-many-solutions = hay demasiadas soluciones para mostrarlas: pide solo una o usa menos números
solve-too-many-for-house-rules = con reglas extra el máximo son { $most } números, y hay { $count }
solve-in-whole-steps = Ningún paso puede dar un negativo ni una fracción.
solve-within-bound = La búsqueda cubre todos los cálculos cuyos numeradores y denominadores no pasan de 10^{ $digits }.
solve-cancelled = se canceló el listado
classic-wrong-length = la longitud no es correcta
classic-invalid-characters = hay caracteres no válidos
classic-no-such-puzzle = no existe el reto { $number }: van del 1 al { $count }
classic-not-a-puzzle = eso no es un reto clásico: deben ser cuatro cifras del 1 al 9 que puedan dar 24 de izquierda a derecha

deal-cards = una mano debe tener de 1 a { $most } números, no { $cards }
deal-run-too-slow = se tarda demasiado en buscar esos objetivos: prueba un intervalo más corto
deal-clash =
    { $setting ->
        [table] una tabla de multiplicar solo admite enteros de 0 en adelante y las reglas normales
        [whole] los pasos enteros no admiten cartas negativas, fracciones ni decimales
        [min] las cartas negativas necesitan un mínimo menor que 0
       *[allow] para practicar potencias hay que permitirlas
    }
deal-max = el máximo debe estar entre 1 y { $most }, no ser { $max }
deal-min = el mínimo, { $min }, supera al máximo: debe estar entre 0 y { $max }
deal-targets = los objetivos { $low }..{ $high } deben ir de menor a mayor, entre 0 y { $most }
deal-large = puede haber de 0 a { $most } fichas grandes, y solo en Cifras
deal-table = la tabla debe ser de un número de 2 en adelante que pueda salir en una mano, y { $table } no lo es
deal-no-room-for-table = una tabla de multiplicar necesita * o /, y una mano de 2 a { $most } números
deal-fraction = no se puede exigir una fracción si todos los pasos son enteros
deal-not-a-level = los niveles son easy, medium, hard y expert
deal-share = la proporción sin solución debe estar entre 0 y 1, no ser { $share }
deal-out-of-time = el siguiente reto tardó demasiado en generarse: prueba otra vez, o con ajustes más normales
deal-cancelled = se canceló la generación
# These follow both "reto" and "retos", so none is an adjective.
deal-kind =
    { $kind ->
        [solvable] con solución
        [unsolvable] sin solución
        [easy] de nivel fácil
        [medium] de nivel medio
        [hard] de nivel difícil
        [expert] de nivel experto
       *[other] { $kind }
    }
deal-none = no hay ningún reto { $kind } con estos ajustes
deal-too-few =
    { $exist ->
        [one] con estos ajustes solo hay { $exist } reto { $kind }, y hacen falta { $wanted }
       *[other] con estos ajustes solo hay { $exist } retos { $kind }, y hacen falta { $wanted }
    }
deal-pool-too-small =
    { $pool ->
        [one] con estos ajustes solo hay { $pool } reto, con o sin solución, y hacen falta { $wanted }
       *[other] con estos ajustes solo hay { $pool } retos, con o sin solución, y hacen falta { $wanted }
    }
deal-found-none = no se encontró ningún reto { $kind } con estos ajustes
deal-found-some =
    { $found ->
        [one] solo salió { $found } reto { $kind }: en { $tries } pruebas más no apareció otro, así que quizá no queden
       *[other] solo salieron { $found } retos { $kind }: en { $tries } pruebas más no apareció otro, así que quizá no queden
    }
deal-obstacle =
    { $setting ->
        [ops] { $cause }; prueba con más operaciones
        [max] { $cause }; prueba con otro máximo
        [cards] { $cause }; prueba con más o menos números por mano
        [large] { $cause }; prueba con otra cantidad de fichas grandes
        [min] { $cause }; prueba con un mínimo más bajo
        [table] { $cause }; prueba con otra tabla o un intervalo de objetivos
        [whole] { $cause }; prueba sin este ajuste
        [fraction] { $cause }; prueba sin este ajuste
        [level] { $cause }; prueba con otro nivel
       *[target] { $cause }; prueba con otro objetivo
    }
