game-24 = 24
game-24-about = Consigue 24 con cuatro números: suma, resta, multiplica o divide
game-classic = 24 clásico
game-classic-about = Pon tres signos entre cuatro cifras, de izquierda a derecha
game-countdown = Cifras
game-countdown-about = Llega a un objetivo de tres cifras con hasta seis fichas
game-bulls = Picas y famas
game-bulls-about = Descubre un secreto de cuatro cifras distintas
game-mastermind = Mastermind
game-mastermind-about = Descubre un secreto de cuatro colores, que pueden repetirse
game-hilo = Mayor o menor
game-hilo-about = Descubre un número secreto: te dicen si es mayor o menor
game-bulls-clues = Pistas de Picas
game-mastermind-clues = Pistas Mastermind
game-clues-about = Deduce el único código que encaja con unas pocas pistas

mode-sprint = Sprint
mode-sprint-about = Resuelve todos los que puedas en tres minutos
mode-clock = Reloj
mode-clock-about = Treinta segundos por ronda
mode-practice = Práctica
mode-practice-about = Retos a tu medida, según tus partidas
mode-daily = Del día
mode-daily-about = Juega el reto del día, igual para todos
mode-adversary = Adversario
mode-adversary-about = Sin secreto fijo: cada respuesta es la que deja más opciones

preset-add-10 = Sumas hasta 10
preset-within-20 = Sumas y restas
preset-table = Tabla del { $table }
preset-small-24 = 24 con números pequeños
preset-24 = El 24 de siempre
preset-fractions = 24 con una fracción
preset-bonds-10 = Elige cartas que sumen 10
preset-integers = Números negativos
preset-fraction-cards = Cartas con fracciones
preset-decimal-cards = Cartas con decimales
preset-powers = Potencias

setting-seed = Semilla
setting-level = Nivel
setting-ops = Operaciones
setting-cards = Cuántos números
setting-max = Máximo
setting-min = Mínimo
setting-whole = Solo pasos enteros
setting-table = Tabla de multiplicar
setting-allow = Reglas extra
setting-in-order = Mantener el orden
setting-spare = Pueden sobrar cartas
setting-topic = Tema
setting-entry = Quién calcula
setting-unsolvable = Proporción sin solución
setting-targets = Objetivos seguidos
setting-fraction = Exige una fracción
setting-target = Objetivo
setting-large = Fichas grandes
setting-numbers = Tus números
setting-stage = Etapa
setting-puzzle = N.º del primer reto
setting-exact = Numeración exacta de retos
setting-length = Longitud
setting-symbols = Símbolos
setting-alphabet = Alfabeto
setting-attempts = Intentos
setting-leading-zero = El secreto puede empezar por 0
setting-consistent = Modo difícil: cada intento debe encajar con las pistas
setting-secret = Tu secreto
setting-clues = Tus pistas
setting-highest-secret = Número máximo

setting-caption =
    { $name ->
        [level] nivel { $value }
        [ops] signos { $value }
        [cards] cartas { $value }
        [max] máx. { $value }
        [min] mín. { $value }
        [whole] enteros
        [table] tabla del { $value }
        [fraction] fracción
        [target] objetivo { $value }
        [large] grandes { $value }
        [allow] con { $value }
        [in-order] en orden
        [spare] pueden sobrar
        [topic] tema { $value }
        [entry] cálculo { $value }
        [unsolvable] sin solución { $value }
        [length] longitud { $value }
        [symbols] símbolos { $value }
        [alphabet] alfabeto { $value }
        [attempts] intentos { $value }
        [leading-zero] 0 inicial
        [consistent] modo difícil
        [adversary] adversario
        [practice] práctica
        [seed] semilla { $value }
       *[other] { $name } { $value }
    }
setting-value =
    { $value ->
        [easy] fácil
        [medium] medio
        [hard] difícil
        [expert] experto
        [powers] potencias
        [roots] raíces
        [factorials] factoriales
        [joining] cifras unidas
        [negatives] negativos
        [fractions] fracciones
        [decimals] decimales
        [tap] automático
        [results] por pasos
        [line] en una línea
       *[other] { $value }
    }

no-such-game = Fourfold no tiene ningún juego llamado { $name }
not-a-date = una fecha es un día real escrito AAAA-MM-DD, como 2027-01-31
setting-unknown = este juego no tiene el ajuste { $given }: tiene { $known }
setting-given-twice = aparece dos veces, con valores distintos
setting-not-a-share = { $given } no es una proporción de 0 a 1, como 0.25
setting-too-many-tables = se pueden mezclar { $most } tablas como mucho
setting-targets-need-numbers = los objetivos seguidos necesitan números propios
setting-run-too-long = puede haber { $most } objetivos seguidos como mucho
setting-not-a-switch = se activa (on) o se desactiva (off); { $given } no vale
setting-not-whole = { $given } no es un entero de { $least } a { $most }
setting-not-whole-from = { $given } no es un entero de { $least } en adelante
setting-too-large = { $given } es demasiado grande: usa un entero de { $least } en adelante, de { $digits } cifras como mucho
setting-not-targets = { $given } no es un entero de -{ $most } a { $most } ni un intervalo como 1..20
setting-not-a-range = { $given } no es un entero de 0 a { $most } ni un intervalo como 100..999
setting-not-a-choice = las opciones son { $choices }, no { $given }
setting-beside-own-puzzle = no se puede usar con un reto propio
setting-beside-mode = no se puede usar con { $mode }
setting-beside-daily = el reto del día es igual para todos, así que sus reglas no se pueden cambiar
room-too-slow = un adversario con tantos códigos e intentos es demasiado lento para una sala
