game-24 = 24
game-24-about = Fais 24 avec quatre nombres et les opérations de ton choix
game-classic = 24 classique
game-classic-about = Place trois signes entre quatre chiffres, de gauche à droite
game-countdown = Le compte est bon
game-countdown-about = Atteins une cible à trois chiffres avec six plaques au plus
game-bulls = Taureaux et vaches
game-bulls-about = Trouve un secret de quatre chiffres différents
game-mastermind = Mastermind
game-mastermind-about = Trouve un secret de quatre couleurs, qui peuvent se répéter
game-hilo = Plus ou moins
game-hilo-about = Trouve un nombre secret : on te dit si c’est plus ou moins
game-bulls-clues = Taureaux à indices
game-mastermind-clues = Mastermind à indices
game-clues-about = Trouve le seul code qui respecte les indices

mode-sprint = Sprint
mode-sprint-about = Résous un maximum d’énigmes en trois minutes
mode-clock = Chrono
mode-clock-about = Trente secondes par manche
mode-practice = Entraînement
mode-practice-about = Des énigmes adaptées à tes résultats
mode-daily = Énigme du jour
mode-daily-about = Joue l’énigme du jour, la même pour tous
mode-adversary = Adversaire
mode-adversary-about = Le secret n’est pas fixé : chaque réponse t’en dit le moins possible

preset-add-10 = Additions jusqu’à 10
preset-within-20 = Ajouter et enlever
preset-table = Table de { $table }
preset-small-24 = 24 avec de petits nombres
preset-24 = Le 24 habituel
preset-fractions = 24 avec une fraction
preset-bonds-10 = Les cartes qui font 10
preset-integers = Nombres négatifs
preset-fraction-cards = Cartes fractions
preset-decimal-cards = Nombres décimaux
preset-powers = Puissances

setting-seed = Graine
setting-level = Niveau
setting-ops = Opérations
setting-cards = Combien de nombres
setting-max = Maximum
setting-min = Minimum
setting-whole = Entiers seulement
setting-table = Table de multiplication
setting-allow = Règles maison
setting-in-order = Garder l’ordre
setting-spare = Cartes au choix
setting-topic = Thème
setting-entry = Qui calcule
setting-unsolvable = Part sans solution
setting-targets = Suite de cibles
setting-fraction = Fraction obligatoire
setting-target = Cible
setting-large = Grandes plaques
setting-numbers = Nombres choisis
setting-stage = Palier
setting-puzzle = N° de départ
setting-exact = Numérotation exacte
setting-length = Longueur
setting-symbols = Symboles
setting-alphabet = Alphabet
setting-attempts = Essais
setting-leading-zero = 0 au début autorisé
setting-consistent = Mode strict : chaque essai respecte les indices
setting-secret = Secret choisi
setting-clues = Indices choisis
setting-highest-secret = Maximum

setting-caption =
    { $name ->
        [level] niveau { $value }
        [ops] opérations { $value }
        [cards] cartes { $value }
        [max] max { $value }
        [min] min { $value }
        [whole] entiers
        [table] table de { $value }
        [fraction] fraction
        [target] cible { $value }
        [large] grandes plaques { $value }
        [allow] avec { $value }
        [in-order] dans l’ordre
        [spare] cartes au choix
        [topic] thème { $value }
        [entry] calcul { $value }
        [unsolvable] sans solution { $value }
        [length] longueur { $value }
        [symbols] symboles { $value }
        [alphabet] alphabet { $value }
        [attempts] essais { $value }
        [leading-zero] 0 au début
        [consistent] mode strict
        [adversary] adversaire
        [practice] entraînement
        [seed] graine { $value }
       *[other] { $name } { $value }
    }
setting-value =
    { $value ->
        [easy] facile
        [medium] moyen
        [hard] difficile
        [expert] expert
        [powers] puissances
        [roots] racines
        [factorials] factorielles
        [joining] collage
        [negatives] négatifs
        [fractions] fractions
        [decimals] décimaux
        [tap] par le jeu
        [results] par étapes
        [line] en ligne
       *[other] { $value }
    }

no-such-game = Fourfold n’a pas de jeu nommé { $name }
not-a-date = une date est un jour réel écrit AAAA-MM-JJ, comme 2027-01-31
setting-unknown = ce jeu n’a pas de réglage { $given } : il a { $known }
setting-given-twice = ce réglage est donné deux fois, avec des valeurs différentes
setting-not-a-share = { $given } n’est pas une part entre 0 et 1, comme 0.25
setting-too-many-tables = on peut mélanger { $most } tables au plus
setting-targets-need-numbers = une suite de cibles demande des nombres choisis
setting-run-too-long = une suite a { $most } cibles au plus
setting-not-a-switch = ce réglage est activé (on) ou désactivé (off), et non { $given }
setting-not-whole = { $given } n’est pas un entier de { $least } à { $most }
setting-not-whole-from = { $given } n’est pas un entier supérieur ou égal à { $least }
setting-too-large = { $given } est trop grand : il faut un entier à partir de { $least }, de { $digits } chiffres au plus
setting-not-targets = { $given } n’est ni un entier de -{ $most } à { $most }, ni un intervalle comme 1..20
setting-not-a-range = { $given } n’est ni un entier de 0 à { $most }, ni un intervalle comme 100..999
setting-not-a-choice = les choix sont { $choices }, et non { $given }
setting-beside-own-puzzle = ce réglage ne va pas avec une énigme personnalisée
setting-beside-mode = ce réglage ne va pas avec { $mode }
setting-beside-daily = l’énigme du jour est la même pour tous : ses règles ne changent pas
room-too-slow = un adversaire avec tant de codes et d’essais est trop lent pour une salle
