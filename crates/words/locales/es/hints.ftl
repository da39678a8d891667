hint-impossible = Con estos números no sale el objetivo.
hint-undo =
    { $moves ->
        [1] Desde aquí no se puede ganar. Deshaz la última jugada.
       *[other] Desde aquí no se puede ganar. Deshaz { $moves } jugadas.
    }
hint-winnable = Aún puedes ganar.
hint-closest = El objetivo no sale, pero { $value } sí.
hint-ending =
    { $operator ->
        [add] Un camino acaba con una suma.
        [subtract] Un camino acaba con una resta.
        [multiply] Un camino acaba con una multiplicación.
        [power] Un camino acaba con una potencia.
        [root] Un camino acaba con una raíz cuadrada.
        [factorial] Un camino acaba con un factorial.
        [join] Un camino acaba uniendo cifras.
       *[divide] Un camino acaba con una división.
    }
hint-ending-after-fraction =
    { $operator ->
        [add] Un camino pasa por una fracción y acaba con una suma.
        [subtract] Un camino pasa por una fracción y acaba con una resta.
        [multiply] Un camino pasa por una fracción y acaba con una multiplicación.
        [power] Un camino pasa por una fracción y acaba con una potencia.
        [root] Un camino pasa por una fracción y acaba con una raíz cuadrada.
        [factorial] Un camino pasa por una fracción y acaba con un factorial.
       *[divide] Un camino pasa por una fracción y acaba con una división.
    }
hint-last-step =
    { $operator ->
        [add] Consigue { $left } y, aparte, { $right }. Luego suma.
        [subtract] Consigue { $left } y, aparte, { $right }. Luego resta.
        [multiply] Consigue { $left } y, aparte, { $right }. Luego multiplica.
        [power] Consigue { $left } y, aparte, { $right }. Luego eleva el primero al segundo.
        [root] Consigue { $left }. Luego saca su raíz cuadrada.
        [factorial] Consigue { $left }. Luego calcula su factorial.
        [join] Consigue { $left } y, aparte, { $right }. Luego únelos.
       *[divide] Consigue { $left } y, aparte, { $right }. Luego divide.
    }
hint-next-move = Siguiente jugada: { $sum }
hint-next-join = Siguiente jugada: une las cifras para formar { $number }
hint-solution = Solución: { $sum }
answer-nearest = Lo más cercano es { $value }: { $sum }

clues-code-found = Por tanto, el código es { $code }.
hint-wrong-mark = Marca equivocada: en realidad, { $claim }.
hint-no-step-left = No quedan pasos: tus marcas y las ayudas ya dan el código.
hint-remaining =
    { $secrets ->
        [1] Ya solo encaja { $secrets } secreto.
       *[other] Aún encajan { $secrets } secretos.
    }
hint-contradicts =
    Tu último intento contradice el turno { $turn }. Si tu intento fuera el secreto,
    { $guess } daría { $would_place } en su sitio y { $would_misplace } fuera de sitio, pero dio { $placed } y { $misplaced }.
hint-secret = El secreto tiene que ser { $guess }.
hint-best-guess =
    { $possible ->
        [yes] El mejor intento es { $guess }. Puede ser el secreto.
       *[no] El mejor intento es { $guess }. Es un sondeo: no puede ser el secreto.
    }
hint-good-guess =
    { $possible ->
        [yes] Un buen intento es { $guess }, aunque quizá haya otro mejor. Puede ser el secreto.
       *[no] Un buen intento es { $guess }, aunque quizá haya otro mejor. Es un sondeo: no puede ser el secreto.
    }

practice-skill = Tu destreza es { $skill }.
practice-skill-steady =
    { $puzzles ->
        [one] Tu destreza es { $skill }, igual que hace { $puzzles } reto.
       *[other] Tu destreza es { $skill }, igual que hace { $puzzles } retos.
    }
practice-skill-up =
    { $puzzles ->
        [one] Tu destreza es { $skill }: { $change } más que hace { $puzzles } reto.
       *[other] Tu destreza es { $skill }: { $change } más que hace { $puzzles } retos.
    }
practice-skill-down =
    { $puzzles ->
        [one] Tu destreza es { $skill }: { $change } menos que hace { $puzzles } reto.
       *[other] Tu destreza es { $skill }: { $change } menos que hace { $puzzles } retos.
    }
practice-loss = En tus últimas victorias perdiste { NUMBER($lost, minimumFractionDigits: 2) } intentos por partida frente al juego perfecto.
practice-loss-trend = En tus últimas victorias perdiste { NUMBER($lost, minimumFractionDigits: 2) } intentos por partida frente al juego perfecto; en las { $games } anteriores, { NUMBER($before, minimumFractionDigits: 2) }.
practice-again-hinted =
    { $days ->
        [1] Ayer necesitaste ayuda con este. Prueba otra vez.
       *[other] Hace { $days } días necesitaste ayuda con este. Prueba otra vez.
    }
practice-again-missed =
    { $days ->
        [1] Este se te escapó ayer. Prueba otra vez.
       *[other] Este se te escapó hace { $days } días. Prueba otra vez.
    }
