sheet-bad-count = il faut au moins 1 énigme, et { $most } au plus en tout
sheet-bad-versions = il faut de 1 à { $most } versions, et non { $versions }
sheet-versions-of-a-run = une suite de cibles est la même pour tous, et n’a donc qu’une version
sheet-one-number = un tirage d’un seul nombre ne demande aucun calcul : sur papier, prenez de 2 à { $most } nombres
sheet-title-too-long = le titre dépasse { $most } caractères
sheet-title-unprintable = le titre contient { $character } ({ $code }), que la police de la fiche ne peut pas imprimer

sheet-no-puzzles = il n’y a aucune énigme à imprimer
sheet-too-many-puzzles = il y a plus de { $most } énigmes, le maximum pour un PDF
sheet-puzzle-refused = l’énigme { $number } ne peut pas être imprimée : { $cause }
sheet-not-printable = on ne peut imprimer qu’un tirage à une seule cible (24 ou Le compte est bon), ou les indices d’une énigme
sheet-sums-and-clues = les énigmes à indices ne peuvent pas partager une fiche avec le 24 ou Le compte est bon
sheet-deck-of-clues = les énigmes à indices ne tiennent pas sur des cartes : imprimez une fiche
