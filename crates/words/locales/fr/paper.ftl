paper-footer = Fourfold, graine { $seed }
paper-footer-given = Fourfold
paper-page = Page { $page } sur { $pages }
paper-version = Version { $letter }
paper-name = Nom
paper-date = Date
paper-example = Exemple résolu
paper-number = { $number }.
paper-key = Corrigé

paper-title-countdown = Le compte est bon
paper-title-target = Fais { $target }
paper-title-targets = Atteins la cible
paper-title-table = La table de { $table }
paper-title-tables = Les tables de { $tables }
paper-rule-every-number =
    { $target ->
        [none] Atteins la cible
       *[other] Fais { $target }
    } avec { $operators }, en utilisant chaque nombre une seule fois, dans l’ordre que tu veux.
paper-rule-in-order =
    { $target ->
        [none] Atteins la cible
       *[other] Fais { $target }
    } avec { $operators }, en utilisant chaque nombre une seule fois, dans l’ordre donné, avec des parenthèses si besoin.
paper-rule-spare =
    { $target ->
        [none] Atteins la cible
       *[other] Fais { $target }
    } avec { $operators } et les nombres de ton choix, une fois chacun au plus.
paper-rule-spare-in-order =
    { $target ->
        [none] Atteins la cible
       *[other] Fais { $target }
    } avec { $operators } et les nombres de ton choix, une fois chacun au plus, dans l’ordre donné.
paper-rule-countdown =
    { $target ->
        [none] Atteins la cible
       *[other] Fais { $target }
    } avec { $operators }, en utilisant chaque nombre une fois au plus, et seulement des entiers plus grands que 0.
paper-rule-house = Tu peux aussi utiliser { $operations }.
paper-powers = les puissances (2, 3 → 2³)
paper-roots = les racines carrées (√9 = 3)
paper-factorials = les factorielles (3! = 6)
paper-joining = les chiffres collés (3, 6 → 36)
paper-rules-differ = Lis la règle de chaque énigme : ce n’est pas toujours la même.
paper-may-fail = Certains tirages n’ont pas de solution.
paper-may-be-near = Si tu n’y arrives pas, approche-toi le plus possible.
paper-target = Cible
paper-sums-key-note = Les mêmes étapes dans un autre ordre sont justes aussi.
paper-in-order-key-note = Toute autre solution qui garde l’ordre des nombres est juste aussi.
paper-rules-differ-key-note = Toute autre solution qui respecte la règle est juste aussi.
paper-no-solution = Impossible de faire { $target }
paper-nearest = Rien n’est plus proche de { $target }.
paper-other-solution = ou  { $solution }
paper-more-solutions =
    { $count ->
        [one] ou  { $count } autre
       *[other] ou  { $count } autres
    }

paper-deck-title = Cartes Fourfold
paper-deck-footer = Fourfold, graine { $seed }. Imprimer en recto verso, sur le bord long.
paper-deck-footer-given = Fourfold. Imprimer en recto verso, sur le bord long.
paper-deck-every-number = Utilise chaque nombre une fois.
paper-deck-in-order = Chaque nombre une fois, dans l’ordre.
paper-deck-spare = Chaque nombre une fois au plus.
paper-deck-spare-in-order = Chaque nombre une fois au plus, dans l’ordre.
paper-deck-countdown = Chaque nombre une fois au plus. Ni fraction, ni zéro, ni négatif.
paper-deck-powers = puissances
paper-deck-roots = racines
paper-deck-factorials = factorielles
paper-deck-joining = chiffres collés

paper-clues-title = Trouve le code
paper-clues-rule = Un seul code respecte tous les indices : { $code }.
paper-clues-rules-differ = Dans chaque énigme, un seul code respecte tous les indices.
paper-clues-own-rule = Le code a { $code }.
paper-clue = Indice { $number }
paper-cross-out = À barrer
paper-code = Le code
paper-clues-key-note = D’autres raisonnements peuvent mener au même code.
paper-clues-answer =
    { $letter ->
        [none] { $number }.  Le code est { $code }
       *[other] Version { $letter }, { $number }.  Le code est { $code }
    }
