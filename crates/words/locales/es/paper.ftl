paper-footer = Fourfold, semilla { $seed }
paper-footer-given = Fourfold
paper-page = Página { $page } de { $pages }
paper-version = Versión { $letter }
paper-name = Nombre
paper-date = Fecha
paper-example = Ejemplo resuelto
paper-number = { $number }.
paper-key = Soluciones

paper-title-countdown = Cifras
paper-title-target = Consigue { $target }
paper-title-targets = Consigue el objetivo
paper-title-table = La tabla del { $table }
paper-title-tables = Las tablas del { $tables }
paper-rule-every-number =
    { $target ->
        [none] Consigue el objetivo con { $operators } y todos los números, una vez cada uno, en cualquier orden.
       *[other] Consigue { $target } con { $operators } y todos los números, una vez cada uno, en cualquier orden.
    }
paper-rule-in-order =
    { $target ->
        [none] Consigue el objetivo con { $operators } y todos los números, una vez cada uno y en el orden dado. Valen paréntesis.
       *[other] Consigue { $target } con { $operators } y todos los números, una vez cada uno y en el orden dado. Valen paréntesis.
    }
paper-rule-spare =
    { $target ->
        [none] Consigue el objetivo con { $operators } y los números que quieras, cada uno una vez como mucho.
       *[other] Consigue { $target } con { $operators } y los números que quieras, cada uno una vez como mucho.
    }
paper-rule-spare-in-order =
    { $target ->
        [none] Consigue el objetivo con { $operators } y los números que quieras, cada uno una vez como mucho, en el orden dado.
       *[other] Consigue { $target } con { $operators } y los números que quieras, cada uno una vez como mucho, en el orden dado.
    }
paper-rule-countdown =
    { $target ->
        [none] Consigue el objetivo con { $operators } y cada número una vez como mucho. Cada paso debe dar un entero positivo.
       *[other] Consigue { $target } con { $operators } y cada número una vez como mucho. Cada paso debe dar un entero positivo.
    }
paper-rule-house = También valen { $operations }.
paper-powers = potencias (2, 3 → 2³)
paper-roots = raíces cuadradas (√9 = 3)
paper-factorials = factoriales (3! = 6)
paper-joining = cifras unidas (3, 6 → 36)
paper-rules-differ = Lee la regla de cada reto: no son todas iguales.
paper-may-fail = Algunos retos no tienen solución.
paper-may-be-near = Si no te sale, acércate todo lo que puedas.
paper-target = Objetivo
paper-sums-key-note = También valen los mismos pasos en otro orden.
paper-in-order-key-note = También vale cualquier otra forma que mantenga el orden de los números.
paper-rules-differ-key-note = También vale cualquier otra forma que cumpla la regla del reto.
paper-no-solution = No se puede conseguir { $target }
paper-nearest = Nada se acerca más a { $target }.
paper-other-solution = o bien  { $solution }
paper-more-solutions = o  { $count } más

paper-deck-title = Tarjetas de Fourfold
paper-deck-footer = Fourfold, semilla { $seed }. Imprime a doble cara (borde largo).
paper-deck-footer-given = Fourfold. Imprime a doble cara (borde largo).
paper-deck-every-number = Usa cada número una vez.
paper-deck-in-order = Usa cada número una vez, en orden.
paper-deck-spare = Usa cada número una vez o ninguna.
paper-deck-spare-in-order = Usa cada número una vez o ninguna, en orden.
paper-deck-countdown = Usa cada número una vez o ninguna. Solo enteros positivos.
paper-deck-powers = potencias
paper-deck-roots = raíces
paper-deck-factorials = factoriales
paper-deck-joining = cifras unidas

paper-clues-title = Descifra el código
paper-clues-rule = Solo un código encaja con todas las pistas: { $code }.
paper-clues-rules-differ = En cada reto, solo un código encaja con todas las pistas.
paper-clues-own-rule = El código tiene { $code }.
paper-clue = Pista { $number }
paper-cross-out = Tacha
paper-code = Código
paper-clues-key-note = Puede haber otros caminos hasta el mismo código.
paper-clues-answer =
    { $letter ->
        [none] { $number }.  El código es { $code }
       *[other] Versión { $letter }, { $number }.  El código es { $code }
    }
