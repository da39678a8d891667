web-teach-back = Retour
web-teach-not-opened = Ouverture impossible
web-teach-sets = Listes
web-teach-sets-about = Une liste réunit des énigmes à projeter, à donner en devoir ou à imprimer. « Fiches » crée des évaluations plus longues, en plusieurs versions pour que les voisins ne copient pas.
web-teach-new-set = Nouvelle liste
web-teach-puzzles =
    { $puzzles ->
        [one] { $puzzles } énigme
       *[other] { $puzzles } énigmes
    }
web-teach-classes = Classes
web-teach-classes-about = Les noms et les résultats ne sont gardés que dans ce navigateur.

web-set-missing = Cette liste n’est pas dans ce navigateur.
web-set-project = Projeter
web-set-assign = Donner
web-set-print = Imprimer
web-set-count = Combien
web-set-entry =
    { $entry ->
        [results] Élève, par étapes
        [line] Élève, en une ligne
       *[tap] Jeu
    }
web-set-deal = Tirer au sort
web-set-up = Monter l’énigme { $number }
web-set-down = Descendre l’énigme { $number }
web-set-swap = Remplacer l’énigme { $number }
web-set-remove = Retirer l’énigme { $number }
web-set-own = Tapez les vôtres, une par ligne
web-set-own-example =
    { $board ->
        [arithmetic] 3 3 8 8, ou 2 5 7 = 17
        [classic] 5 9 8 2
        [clues] 682=1,0 614=0,1 206=0,2 738=0,0
       *[code] Le secret
    }
web-set-add = Ajouter
web-set-clear = Vider
web-set-delete = Supprimer la liste

web-launch-title =
    { $use ->
        [project] Projeter : { $title }
        [print] Imprimer : { $title }
       *[assign] Donner : { $title }
    }
web-launch-way =
    { $way ->
        [starter] Rituel
        [class] Classe
        [race] Course
        [homework] En salle
       *[link] Par lien
    }
web-launch-way-about =
    { $way ->
        [starter] De grandes cartes et leurs solutions au tableau. Les élèves n’ont pas besoin d’appareil.
        [class] Les élèves jouent sur leur appareil. Vous faites défiler les énigmes et montrez les solutions.
        [race] Les élèves jouent sur leur appareil, chacun à son rythme.
        [homework] Les élèves doivent avoir accès à ce serveur. Leurs résultats arrivent tout seuls.
       *[link] Vous obtenez un lien pour vos élèves. À la fin, chacun a une copie à vous renvoyer, ou à montrer à votre caméra.
    }
web-launch-class = Pour
web-launch-choose = Choisir une classe
web-launch-no-class = Choisissez d’abord une classe.
web-launch-without-class = Tous, en tapant un nom
web-launch-group-set = Liste pour { $group }
web-launch-more-sets = Créez une autre liste pour qu’un groupe ait la sienne.
web-launch-teams = Les groupes jouent en équipes
web-launch-submit =
    { $way ->
        [starter] Afficher
        [link] Obtenir le lien
       *[room] Créer la salle
    }

web-class-new = Nouvelle classe
web-class-name = Nom de la classe
web-class-usual-name = Ma classe
web-class-make = Créer la classe
web-class-pupil-count =
    { $pupils ->
        [one] { $pupils } élève
       *[other] { $pupils } élèves
    }
web-class-assignment-count =
    { $assignments ->
        [one] { $assignments } activité
       *[other] { $assignments } activités
    }
web-class-parts = Rubriques de la classe
web-class-tab =
    { $name ->
        [progress] Progrès
        [pupils] Élèves
       *[assignments] Activités
    }
web-class-no-assignments = Aucune activité pour l’instant. Ouvrez une liste dans « Prof » et choisissez « Donner ».
web-class-handed-in =
    { $count ->
        [one] { $count } copie sur { $pupils }
       *[other] { $count } copies sur { $pupils }
    }
web-class-export = Exporter la classe
web-class-not-exported = { $name } : du travail jamais exporté n’existe que dans ce navigateur.
web-class-not-exported-brief = travail non exporté
web-class-imported = Classe importée : { $name }.
web-class-file-too-large = Ce fichier est trop gros pour être une classe.
web-class-missing = Cette classe n’est pas dans ce navigateur.
web-class-not-stored =
    { $cause ->
        [full] Le stockage est plein : rien n’a été modifié. Exportez vos classes, faites de la place et réessayez.
       *[blocked] Le stockage est bloqué : ce navigateur ne peut ni garder ni lire les classes.
    }
web-class-rooms-unreached = Le serveur était injoignable : les salles de la classe y sont inchangées.
web-class-delete = Supprimer la classe
web-class-delete-confirm = Effacer ses élèves et leur travail ?

web-roster-label = Élèves, collés depuis un tableur
web-roster-placeholder = Un nom par ligne, et si besoin un groupe dans la colonne suivante
web-roster-read =
    { $pupils ->
        [one] { $pupils } élève : { $names }
       *[other] { $pupils } élèves : { $names }
    }
web-roster-groups = (groupes : { $groups })
web-roster-no-groups = La dernière colonne fait partie du nom

web-pupils-add = Ajouter les élèves
web-pupils-group = Groupe
web-pupils-save = Valider
web-pupils-pin = PIN { $pin }
web-pupils-alias = Signe aussi { $alias }
web-pupils-disown = { $alias } est quelqu’un d’autre
web-pupils-delete = Supprimer l’élève
web-pupils-delete-confirm = Effacer tout son travail ?
web-pupils-cards = Cartes avec PIN
web-pupils-card-note = Dans une salle, touche ton nom et tape ce PIN.

web-strangers-title =
    { $count ->
        [1] { $name } : un nom inconnu
       *[other] { $name } : { $count } noms inconnus
    }
web-strangers-who = Qui est { $name } ?
web-strangers-new = Un nouvel élève
web-strangers-nobody = Personne : effacer ce travail
web-strangers-submit = Mémoriser

web-progress-about =
    { $count ->
        [one] Part des énigmes résolues sans aide dans la dernière activité.
       *[other] Part des énigmes résolues sans aide dans chacune des { $count } dernières activités.
    }
web-progress-trend = Tendance
web-progress-latest = Dernière
web-progress-facts = Calculs manqués
web-progress-whose = Par
web-progress-class = Toute la classe
web-progress-no-facts = Un calcul est compté quand les élèves le font eux-mêmes. Cela se règle dans une liste, sous « Qui calcule ».
web-progress-heat =
    { $operator ->
        [times] Tables de multiplication
       *[plus] Tables d’addition
    }
web-progress-heat-about = Chaque case compte les erreurs : plus elles sont fréquentes, plus la case est rouge. En vert, tout était juste. Une division ou une soustraction compte dans la case × ou + correspondante.
web-progress-missed = { $missed } faux sur { $asked }

web-markbook-grid = Élèves et énigmes
web-markbook-of-room = Salle { $code }
web-markbook-pupil = Élève
web-markbook-solved = Résolues
web-markbook-score = { $solved } sur { $puzzles }
web-markbook-success = { $unseen }résolue par { $unseen }{ $share }
web-markbook-fate =
    { $fate ->
        [undone] annulé
       *[wrong] faux
    }
web-markbook-nothing-tried = Aucune étape tentée.
web-markbook-show-cards = Voir les énigmes
web-markbook-room = La salle
web-markbook-room-gone = Sa salle n’est plus sur le serveur. Voici les résultats recueillis.
web-markbook-none-kept = La salle est injoignable, et aucun de ses résultats n’a été recueilli ici.
web-markbook-xlsx = Télécharger .xlsx
web-markbook-csv = Télécharger en CSV
web-markbook-set-missed = Faire retravailler les erreurs
web-markbook-missed-title = À revoir : { $of }
web-markbook-for-pupils = Pour les élèves
web-markbook-how-by-link = Envoyez ceci à vos élèves, ou faites-le scanner. Il contient les énigmes, et aucun nom.
web-markbook-how-by-code = Envoyez ce code à vos élèves. Ils le collent dans n’importe quel Fourfold, sous « Ouvrir un devoir » à l’accueil.
web-markbook-for-all = Pour la classe
web-markbook-for-group = Pour { $group }
web-markbook-for-others = Pour tous les autres
web-markbook-delete = Supprimer l’activité
web-markbook-delete-confirm = Effacer toutes ses copies ?

web-hand-ins-title = Ramasser les copies
web-hand-ins-paste = Collez un texte qui contient des copies
web-hand-ins-placeholder = Liens, e-mails ou export d’un formulaire
web-hand-ins-gather = Ramasser
web-hand-ins-none = Il n’y a aucune copie ici. Le lien d’une copie contient le mot HANDIN.
web-hand-ins-scan = Scanner
web-hand-ins-stop = Couper la caméra
web-hand-ins-camera = Image de la caméra
web-hand-ins-hold = Chaque élève montre son QR code de près, jusqu’à ce que son nom s’affiche.
web-hand-ins-no-camera = La caméra est inutilisable. Autorisez-la pour ce site, qui doit être en HTTPS ou sur cet ordinateur, ou collez plutôt les liens.
web-hand-ins-markbook = Résultats : { $title }, { $name }

web-homework-title = Devoir
web-homework-code = Colle le code de ton prof
web-homework-open = Ouvrir
web-homework-state =
    { $finished ->
        [yes] fini
       *[no] pas fini
    }
web-homework-remove-confirm = Perdre ce travail ?
web-homework-about = Tu peux t’arrêter, et continuer plus tard sur cet appareil. À la fin, tu auras une copie à rendre à ton prof.
web-homework-someone-else = Changer d’élève
web-homework-finished = Rends ta copie
web-homework-hand-in-early = Rendre ce que j’ai fait
web-homework-early-about = Tu peux encore continuer, et rendre ta copie à nouveau.
web-homework-send =
    { $code ->
        [yes] Envoie ce code à ton prof
       *[no] Envoie ce lien à ton prof
    }
web-homework-show = Ou montre ceci à la caméra de ton prof.
web-homework-show-parts = Ou montre ces QR codes un par un à la caméra de ton prof

web-sheet-level = Niveau
web-sheet-title = Titre
web-sheet-count = Énigmes
web-sheet-versions = Versions
web-sheet-operators = Opérations
web-sheet-numbers = Nombres
web-sheet-lowest = Minimum
web-sheet-highest = Maximum
web-sheet-table = Table
web-sheet-whole = Entiers seulement
web-sheet-fraction = Fraction obligatoire
web-sheet-target = Cible
web-sheet-length = Longueur
web-sheet-symbols = Symboles
web-sheet-seed = Graine
web-sheet-game-bulls = Taureaux
web-sheet-game-mastermind = Mastermind
web-sheet-kind-sheet = Une fiche
web-sheet-kind-deck = Cartes à découper
web-sheet-paper-a4 = A4
web-sheet-paper-letter = Lettre US
web-sheet-heading = Fiches
web-sheet-game = Jeu
web-sheet-kind = Créer
web-sheet-level-rising = Croissant
web-sheet-title-placeholder = Facultatif
web-sheet-count-placeholder = 1 page
web-sheet-paper = Papier
web-sheet-example = Commencer par un exemple résolu
web-sheet-show-levels = Indiquer le niveau des énigmes
web-sheet-two-sides = J’imprime en recto verso
web-sheet-more-seed = La graine
web-sheet-more = Petites classes, règles maison et graine
web-sheet-table-placeholder = Aucune
web-sheet-seed-placeholder = Au hasard
web-sheet-seed-label = Graine, pour refaire une fiche
web-sheet-in-force = Réglages actifs : { $settings }
web-sheet-setting =
    { $value ->
        [on] { $label } : oui
       *[other] { $label } { $value }
    }
web-sheet-reset = Rétablir
web-sheet-download = Télécharger le PDF
web-sheet-busy = Tirage
web-sheet-made = Fichier { $file } créé.
web-sheet-preview = La première page
web-sheet-about-deck = Imprimez en recto verso, sur le bord long : chaque carte aura sa solution au dos.
web-sheet-about = Le corrigé suit, sur des pages à part.
web-sheet-preview-busy = Création de l’aperçu
web-sheet-no-preview = Aucune page à afficher. { $reason }
