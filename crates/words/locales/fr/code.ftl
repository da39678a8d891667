secret-of-digits =
    { $length ->
        [one] { $length } chiffre de { $first } à { $last }, { $kind }
       *[other] { $length } chiffres de { $first } à { $last }, { $kind }
    }
secret-of-symbols =
    { $length ->
        [one] { $length } symbole parmi { $alphabet }, { $kind }
       *[other] { $length } symboles parmi { $alphabet }, { $kind }
    }
secret-may-repeat = répétitions possibles
secret-all-different = sans répétition
secret-no-leading-zero = sans répétition ni 0 au début
code-rule =
    { $adversary ->
        [yes] Trouve le secret : { $secret }. Il se dérobe, mais ne ment jamais.
       *[no] Trouve le secret : { $secret }.
    }
code-consistent = Mode strict : chaque essai doit pouvoir être le secret.
clues-rule = Un seul code convient : { $secret }.
clues-legend = Bien placé : dans le code, à la bonne position. Mal placé : dans le code, mais à une autre position.
hilo-rule = Trouve le nombre secret, de 1 à { $max }.

feedback =
    { $placed ->
        [0]
            { $misplaced ->
                [0] rien de bon
                [one] { $misplaced } mal placé
               *[other] { $misplaced } mal placés
            }
        [one]
            { $misplaced ->
                [0] { $placed } bien placé
                [one] { $placed } bien placé, { $misplaced } mal placé
               *[other] { $placed } bien placé, { $misplaced } mal placés
            }
       *[other]
            { $misplaced ->
                [0] { $placed } bien placés
                [one] { $placed } bien placés, { $misplaced } mal placé
               *[other] { $placed } bien placés, { $misplaced } mal placés
            }
    }
clues-wrong-answer =
    { $answer } ne respecte pas l’indice { $clue }. Si c’était le code, { $guess } aurait donné :
    { $feedback }.
clues-answer-repeated = tu as déjà essayé { $answer }, donc cela ne compte pas
hilo-too-low = trop petit
hilo-too-high = trop grand
hilo-correct = correct

review-repeated = Cet essai répète le tour { $turn }.
review-ignored-claim = Cet essai ne tient pas compte du tour { $turn }, qui montrait que { $claim }.
review-ignored =
    Cet essai ne tient pas compte du tour { $turn } : si c’était le secret, { $guess } aurait eu { $placed } bien { $placed ->
        [one] placé
       *[other] placés
    } et { $misplaced } mal { $misplaced ->
        [one] placé
       *[other] placés
    }.
review-probe = Cet essai ne pouvait pas être le secret, mais c’était un test utile.
review-confused =
    { $secrets ->
        [2] Cet essai ne permet pas de distinguer { $one } et { $other }, alors que { $best } le fait.
       *[other] Cet essai ne permet pas de distinguer { $secrets } secrets, comme { $one } et { $other }, que { $best } aurait répartis en { $groups } groupes.
    }
review-found =
    { $poor ->
        [yes] C’était quand même le secret.
       *[no] C’était le secret.
    }
review-taught-nothing = On n’apprend rien de nouveau.
review-taught-secret = On apprend que le secret est forcément { $secret }.
review-taught = Conclusion : { $claim }.
review-ruled-out =
    { $noun ->
        [symbol]
            { $secrets ->
                [one] On n’est fixé sur aucun symbole, mais on exclut { $secrets } secret.
               *[other] On n’est fixé sur aucun symbole, mais on exclut { $secrets } secrets.
            }
       *[digit]
            { $secrets ->
                [one] On n’est fixé sur aucun chiffre, mais on exclut { $secrets } secret.
               *[other] On n’est fixé sur aucun chiffre, mais on exclut { $secrets } secrets.
            }
    }

slip-unknown = Si un seul tour est faux, { $secrets } secrets sont possibles. Pour les départager, essaie { $guess }.
slip-won =
    Le secret est { $secret }, donc le tour { $turn } aurait dû donner { $placed } bien { $placed ->
        [one] placé
       *[other] placés
    } et { $misplaced } mal { $misplaced ->
        [one] placé
       *[other] placés
    }.
slip-found =
    Si un seul tour est faux, le tour { $turn } aurait dû donner { $placed } bien { $placed ->
        [one] placé
       *[other] placés
    } et { $misplaced } mal { $misplaced ->
        [one] placé
       *[other] placés
    }. { $secrets ->
        [1] Le secret est alors { $guess }.
       *[other] Il reste alors { $secrets } secrets possibles : essaie { $guess }.
    }
slip-unlikely =
    { $won ->
        [yes] Moins probable : c’est le tour { $turn } qui est faux, et { $guess } était le secret.
       *[no] Moins probable : c’est le tour { $turn } qui est faux, et { $guess } n’a pas gagné.
    }
leading-zero-fits =
    { $count ->
        [one] Si le secret peut commencer par 0, { $secrets } est possible.
       *[other] Si le secret peut commencer par 0, { $secrets } sont possibles.
    }
leading-zero-many-fit = Si le secret peut commencer par 0, { $count } secrets de ce type sont possibles.
leading-zero-suspects = Si le secret peut commencer par 0, l’erreur peut aussi être au tour { $turns }.
leading-zero-otherwise = Sinon, { $cause }.
feedback-counts-only = Seul le nombre de carrés de chaque couleur compte, pas leur position.
turn-refused = Tour { $turn } : { $cause }.

rules-length = la longueur doit être entre 1 et { $most }, et non { $length }
rules-symbols = il peut y avoir de 2 à { $most } symboles, et non { $symbols }
rules-too-few-symbols = une longueur de { $length } demande { $length } chiffres différents, mais il n’y a que { $symbols } symboles : choisir une longueur de 1 à { $symbols }
rules-no-attempts = il faut au moins 1 essai
rules-not-a-symbol = { $found } ne peut pas être un symbole : il faut A à Z, ou 0 à 9
rules-symbol-twice = le symbole { $symbol } est donné deux fois
rules-alphabet-size = l’alphabet en a { $symbols }, ce réglage est donc de trop
code-not-a-digit = { $found } n’est pas valide ici : utilise seulement les chiffres de { $first } à { $last }
code-not-a-symbol = { $found } n’est pas valide ici : utilise seulement les symboles { $alphabet }
code-not-a-colour = « { $found } » n’est pas une couleur dont l’initiale est parmi les symboles { $alphabet }
code-same-initial = { $one } et { $other } ont la même initiale : pour l’une des deux couleurs, écris sa lettre dans l’alphabet du jeu
code-length =
    { $expected ->
        [one] mauvaise longueur : un code a { $expected } symbole, et non { $found }
       *[other] mauvaise longueur : un code a { $expected } symboles, et non { $found }
    }
code-repeated-digit = le { $digit } est répété : les chiffres doivent tous être différents
code-repeated-symbol = le { $symbol } est répété : les symboles doivent tous être différents
code-leading-zero = un secret ne peut commencer par 0 que si le réglage du 0 au début est activé
riddle-refused = indice { $turn } : { $cause }
turn-unreadable = un tour s’écrit ESSAI=BIEN,MAL, comme 1234=1,2
feedback-unreadable = une réponse, c’est deux nombres, les bien placés puis les mal placés, comme 1,2 ; ou encore 1A2B, 1 taureau 2 vaches, +1 -2, bww ou Pico Pico Fermi
feedback-unknown-word = le mot « { $word } » n’est pas compris dans une réponse : écris par exemple « un chiffre est correct mais mal placé », ou le nombre de bien placés puis de mal placés, comme 1,2
feedback-vague = cela ne dit pas combien sont bien placés et combien mal placés : écris par exemple « 1 bien placé, 2 mal placés »
feedback-ambiguous-b = B a deux sens : bien placé (taureau ou pion noir, en anglais), et mal placé, comme dans 1A2B. Donne les deux nombres, comme 2B0C ou 0A2B
feedback-ambiguous = { $mark } a deux sens selon les jeux : écris le nombre de bien placés puis de mal placés, comme 1,2
feedback-impossible =
    { $placed } bien { $placed ->
        [one] placé
       *[other] placés
    } et { $misplaced } mal { $misplaced ->
        [one] placé
       *[other] placés
    }, c’est impossible dans ce jeu
feedback-contradicts = aucun secret ne respecte toutes ces réponses : plusieurs tours sont faux
feedback-suspects = aucun secret ne respecte toutes ces réponses : le tour { $turns } est peut-être faux
code-guess-starts-with-zero = ce n’est pas le secret, qui ne commence pas par 0
code-inconsistent =
    tu oublies le tour { $turn } : si c’était le secret, { $guess } aurait eu { $placed } bien { $placed ->
        [one] placé
       *[other] placés
    } et { $misplaced } mal { $misplaced ->
        [one] placé
       *[other] placés
    }
game-over = la partie est finie
search-too-many-codes = ces règles donnent { $codes } codes, et la limite est ici de { $limit } : il faut un code plus court ou moins de symboles
search-too-hard =
    ces règles sont trop vastes pour la méthode optimal : { $symbols ->
        [0] il lui faut une longueur inférieure à { $length }
       *[other] pour une longueur de { $length }, sa limite est de { $symbols } symboles
    } ; les méthodes beam, entropy, minimax et parts vont jusqu’à { $codes } codes
search-cancelled = le calcul a été annulé
clues-too-many = une énigme a { $most } indices au plus
clues-need-leading-zero = seul un code qui commence par 0 respecte ces indices : il faut activer le réglage du 0 au début
clues-not-unique =
    { $codes ->
        [0] aucun code ne respecte tous ces indices
       *[other] { $codes } codes respectent ces indices, et il en faut un seul
    }
clues-gave-up =
    { $found ->
        [0] aucune énigme trouvée avec ces règles : essayer une autre longueur
        [one] seulement { $found } énigme trouvée : essayer une autre longueur
       *[other] seulement { $found } énigmes trouvées : essayer une autre longueur
    }
clues-gave-up-at-level =
    { $found ->
        [0] aucune énigme de niveau { $level } trouvée avec ces règles : essayer une autre longueur ou un autre niveau
        [one] seulement { $found } énigme de niveau { $level } trouvée : essayer une autre longueur ou un autre niveau
       *[other] seulement { $found } énigmes de niveau { $level } trouvées : essayer une autre longueur ou un autre niveau
    }
hilo-no-numbers = le maximum doit être au moins 1
hilo-bad-secret = le secret { $secret } n’est pas entre 1 et { $max }
hilo-bad-guess = un essai est un entier de 1 à { $max }
hilo-repeated-guess = tu as déjà essayé { $guess }, et c’était { $reply }
