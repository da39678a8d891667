sheet-bad-count = la cantidad debe ser al menos 1 y no pasar de { $most } retos en total
sheet-bad-versions = puede haber de 1 a { $most } versiones, no { $versions }
sheet-versions-of-a-run = los objetivos seguidos son iguales para todos, así que solo hay una versión
sheet-one-number = una mano de un solo número no necesita pasos: en papel, usa de 2 a { $most } números
sheet-title-too-long = el título tiene más de { $most } caracteres
sheet-title-unprintable = el título contiene { $character } ({ $code }), que la fuente de la hoja no puede imprimir

sheet-no-puzzles = no hay retos que imprimir
sheet-too-many-puzzles = hay más de { $most } retos, que es el máximo para un PDF
sheet-puzzle-refused = no se puede imprimir el reto { $number }: { $cause }
sheet-not-printable = solo se imprimen manos de 24 o de Cifras con un objetivo, o retos de pistas
sheet-sums-and-clues = los retos de pistas no pueden compartir hoja con 24 ni con Cifras
sheet-deck-of-clues = los retos de pistas no caben en tarjetas: imprime una hoja de ejercicios
