# Model-written translation of ../en/dice.ftl.

command-range = Le total minimal, maximal et moyen d'un jet de dés
    .details = Additionne et soustrait des dés et des nombres entiers. `d%` est un d100, et `dF` un dé Fate.
    .expression = Une somme de dés, comme 3d6+2
range-title = { $dice } : de { $min } à { $max }
range-constant = { $dice } : toujours { $total }
range-term = { $dice } : de { $min } à { $max }, moyenne { $average }
range-minimum = Minimum
range-maximum = Maximum
range-average = Moyenne
range-terms = Termes
range-roll = Lancer
range-odds = Probabilités
range-try-odds = /odds donne les bornes de n'importe quel jet.

command-roll = Lancer n'importe quels dés, en notation ou en langage courant
    .details =
        Écris-le comme tu le dirais, dans n'importe quel ordre : `discrétion +5 avantage DD 15`, `2d6 tranchant + 1d6 feu crit`, `8d6 résistance`, `d20+5 3 fois`. Après `#`, tout est un libellé.
        Garder ou écarter : `4d6kh3`, `4d6dl1`. Relancer : `ro1` une fois, `rr1` tant que la face sort. Exploser : `!`, `!!`. Compter : `10d6 succès sur 5`.
        Jeux : `attack +7 ac 15 2d6+4`, `pf2 +7 dc 18`, `vtm 7 hunger 2`, `coc 50`. `/help systems` les liste tous.
        Un jet caché peut être révélé pendant 7 jours.
    .expression = Les dés, comme 1d20+5 adv ou 4d6kh3
    .secret = Personne d'autre ne le voit, jusqu'à ce que tu le révèles
    .gm = Seule cette personne peut le voir ou le révéler
roll-gm-out-of-reach = Ce MJ ne pourrait pas ouvrir le jet ici, donc rien n'a été lancé. Lance dans un salon que vous voyez tous les deux, ou utilise secret:true.
roll-secret-and-gm = Utilise secret pour voir le jet toi-même, ou gm pour que seule cette personne le voie, mais pas les deux.
roll-labelled = { $totals } : { $label }
roll-heading = { $label } :
roll-count =
    { $count ->
        [one] { $count } jet
       *[other] { $count } jets
    }
roll-needed =
    .at_least = Il fallait { $number } ou plus.
    .at_most = Il fallait { $number } ou moins.
    .exactly = Il fallait exactement { $number }.
roll-succeeded =
    { $successes ->
        [one] { $successes } réussite
       *[other] { $successes } réussites
    } sur { $count }.
roll-sum = Somme : { $sum }
roll-macros =
    { $count ->
        [one] Avec la macro { $names }
       *[other] Avec les macros { $names }
    }
roll-attached = Tous les dés sont dans le fichier joint.
roll-best-possible = Le meilleur jet possible
roll-worst-possible = Le pire jet possible
roll-better-than = Meilleur que { $percent } % des jets
roll-worse-than = Pire que { $percent } % des jets
roll-rolled-by = Lancé par { $name }
roll-again = Relancer
roll-half = Moitié : { $total }

roll-total =
    .total = { $count }
    .damage =
        { $count ->
            [one] { $count } dégât
           *[other] { $count } dégâts
        }
    .hits = { $count } succès
    .successes =
        { $count ->
            [one] { $count } réussite
           *[other] { $count } réussites
        }
    .icons =
        { $count ->
            [one] { $count } icône
           *[other] { $count } icônes
        }
    .wounds =
        { $count ->
            [one] { $count } blessure
           *[other] { $count } blessures
        }
    .armies =
        { $count ->
            [one] { $count } attaquant restant
           *[other] { $count } attaquants restants
        }
roll-to-hit = { $total } pour toucher
roll-damage-if-it-lands =
    { $total ->
        [one] { $total } dégât
       *[other] { $total } dégâts
    } si ça touche
roll-in-total = { $total } au total
roll-against = { $first } contre { $second }
roll-critical = Critique
roll-success = Réussite
roll-failure = Échec

secret-title = { $name } a fait un jet secret
secret-only-gm = Personne d'autre que { $gm } ne peut le voir.
secret-kept =
    Il est gardé { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
secret-rolled-by = Lancé en secret par { $name }
secret-peek = Regarder
secret-reveal = Révéler
secret-expired =
    Ce jet a expiré. Les jets secrets sont gardés { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
secret-not-yours = Seule la personne à qui ce jet est destiné peut le voir ou le révéler.

command-odds = Les probabilités exactes de n'importe quel jet, avec un graphique
    .details = Accepte tout ce qu'accepte `/roll`. Les probabilités sont calculées, pas simulées. Pour un système de jeu, donne la probabilité de chaque résultat. Compare jusqu'à quatre jets avec `vs`, et additionne des jets avec `total`.
    .expression = Les dés, comme 2d6+3 ou 4d6kh3
    .target = Donne la probabilité de faire ce total ou plus
    .versus = D'autres dés à comparer
odds-two-targets = Ça fait deux seuils. N'en garde qu'un.
odds-label-unread = Ces chances ne tiendraient pas compte de { $label }. Écris ce que tu cherches sous forme de seuil, comme 2d6 = 7, d20+5 <= 14 ou 4d6cs6 >= 1. Le nom d'un jeu se met en premier, comme dans risk 3 vs 2.
odds-too-many-curves = Un graphique compare au plus { $most } jets.
odds-title = { $dice } : { $answer }
odds-among = { $chance } pour { $totals }
odds-subject =
    .exactly = Dés affichant { $number } sur { $dice }
    .at_least = Dés affichant { $number } ou plus sur { $dice }
    .at_most = Dés affichant { $number } ou moins sur { $dice }
    .alike = Dés identiques sur { $dice }
    .run = Faces qui se suivent sur { $dice }
    .pairs = Paires sur { $dice }
    .house = Un full sur { $dice }
odds-answer =
    .at_least = { $chance } de faire { $number } ou plus
    .at_most = { $chance } de faire { $number } ou moins
    .exactly = { $chance } de faire exactement { $number }
odds-to-succeed = { $chance } de réussite
odds-or-better-than = { $chance } d'obtenir { $outcome } ou mieux
odds-average =
    .total = { $mean } en moyenne
    .damage = { $mean } de dégâts en moyenne
    .hits = { $mean } succès en moyenne
    .successes = { $mean } réussite(s) en moyenne
    .icons = { $mean } icône(s) en moyenne
    .wounds = { $mean } blessure(s) en moyenne
    .armies = il reste { $mean } attaquant(s) en moyenne
odds-critical = Critique : { $chance }
odds-note = { $note } : { $chance }
odds-no-difficulty = Donne une difficulté pour avoir la probabilité de chaque résultat.
odds-assumed = Faute de précision, ces probabilités supposent { $arguments }.
odds-of-each = Ce sont les probabilités de chacun des { $count } jets. Ajoute le mot total pour leur somme.
odds-brief = Moyenne { $mean }, le plus souvent de { $low } à { $high }
odds-beats = { $dice } bat { $rival } : { $chance }
odds-fraction = Exactement { $fraction }
odds-one-in = Environ 1 chance sur { $count }
odds-barely-possible = Possible, mais moins de { $bound }
odds-win = Victoire
odds-tie = Égalité
odds-lose = Défaite
odds-chance = Proba.
odds-or-better = Ou mieux
odds-outcome = { $name } : { $chance } (ou mieux : { $or_better })
odds-bounds = De { $min } à { $max }
odds-no-maximum = À partir de { $min }, sans maximum
odds-no-minimum = Jusqu'à { $max }, sans minimum
odds-no-bounds = Ni minimum ni maximum
odds-summary =
    { $bounds }
    Moyenne { $mean }, médiane { $median }
    Dans 90 % des cas : de { $low } à { $high }
    Dispersion (écart type) : { $spread }
odds-cut-off = Les explosions sont suivies jusqu'à ce que leur probabilité passe sous 1e-22.

odds-axis =
    .total = Total
    .damage = Dégâts
    .hits = Succès
    .successes = Réussites
    .icons = Icônes
    .wounds = Blessures
    .armies = Attaquants restants
odds-axis-grouped = { $axis }, par groupes de { $size }
odds-chart = Un graphique de probabilités.
odds-chart-curve = { $dice } donne { $mean } en moyenne, et le plus souvent de { $low } à { $high }.
odds-chart-marked =
    .at_least = { $number } ou plus : { $chance }
    .at_most = { $number } ou moins : { $chance }
    .exactly = exactement { $number } : { $chance }
odds-chart-shaded =
    .at_least = Zone colorée, { $number } ou plus : { $chance }.
    .at_most = Zone colorée, { $number } ou moins : { $chance }.
    .exactly = Zone colorée, exactement { $number } : { $chance }.

group-macro = Donner un nom à des dés, et les lancer par ce nom
option-macro-server = Utiliser les macros du serveur, pas les tiennes. Les modifier demande la permission Gérer le serveur
command-macro-save = Enregistrer un jet sous le nom de ton choix
    .details =
        Une macro s'utilise partout dans `/roll`, `/odds` et `/range`, et peut utiliser d'autres macros. Les tiennes te suivent partout et passent avant celles d'un serveur.
        Un bonus comme `+3` est un test au d20 quand il est seul, et un simple nombre parmi d'autres dés.
    .name = Un nom, comme châtiment
    .expression = Les dés à lancer, comme 2d8+3
    .server = { option-macro-server }
command-macro-list = Voir tes macros, et en lancer une d'un geste
    .server = { option-macro-server }
command-macro-delete = Supprimer une macro
    .name = La macro
    .server = { option-macro-server }
macro-saved = Enregistré : { $name }
macro-saved-for-server = Enregistré pour ce serveur : { $name }
macro-rolls = { $line } lance { $dice }
macro-was = C'était { $dice }
macro-deleted = Supprimé : { $name }
macro-still-named-by = Macros qui l'utilisent encore
macro-list = Tes macros
macro-list-of-server = Les macros de ce serveur
macro-none-yet = Aucune pour l'instant. Essaie `/macro save châtiment 2d8+1d6`.
macro-line = **{ $name }** : { $dice }
macro-line-of-server = **{ $name }** (serveur) : { $dice }
macro-menu = Lancer une macro
macro-bad-name = { $name } ne peut pas être un nom de macro. Un nom a au plus { $most } lettres, chiffres et espaces, et n'est ni des dés ni un mot utile aux jets, comme adv, ac ou attack.
macro-no-room =
    Il y a de la place pour { $most ->
        [one] { $most } macro
       *[other] { $most } macros
    }. Supprimes-en une d'abord.
macro-behind-character = { $name } a un jet du même nom, prioritaire tant que tu joues ce personnage.
macro-not-looked-up = Tes macros sont inaccessibles pour l'instant, donc aucun mot n'a été lu comme une macro.
macro-needs-dice = Donne aussi ses dés à la macro, comme dans /macro save châtiment 2d8.
macro-cannot-be-looked-up =
    { $problem }
    Si c'est une macro, elle est inaccessible. { $why }

group-character = Garder les jets d'un personnage sous un seul nom
command-character-save = Enregistrer la fiche d'un personnage en une fois, et le jouer ici
    .details =
        Des caractéristiques et un niveau font une fiche de D&D, dont découlent tests, sauvegardes et compétences. Avec `game:coc`, `spot hidden 55` est un jet de ce jeu.
        Chaque jet marche comme une macro : `/roll dague`. `ki 3/3 repos court` est un compteur. Réenregistrer un nom remplace la fiche de ce personnage.
    .name = Le nom du personnage
    .rolls = Valeurs, jets et compteurs entre points-virgules : dex 16; pv 31; dague +5 1d4+3
    .game = Le jeu dont il suit les règles, comme coc
command-character-import = Importer un personnage d'un fichier, et le jouer ici
    .details = Réimporter met à jour les valeurs, et garde les points de vie, les compteurs et les jets que tu as ajoutés.
    .file = Le JSON de Pathbuilder 2e, The Dhole's House, dnd5e de Foundry ou D&D Beyond
command-character-show = Voir la fiche de ton personnage, avec ses jets et compteurs en boutons
command-character-track = Dépenser ou regagner des points de vie et des compteurs
    .changes = Par exemple : rage -1, pv -10, slots 3 = 2
command-character-rest = Récupérer ce que rend un repos
    .length = Un repos long rend aussi les points de vie
choice-length =
    .short = court
    .long = long
character-sheet = Fiche
character-level = niveau { $level }
character-news = { $name } : { $news }
character-updated = Personnage mis à jour : tu joues maintenant { $name } ici
character-undone = dernière modification annulée
character-track = Ajuster…
character-rest =
    .short = Repos court
    .long = Repos long
character-spend-menu = Dépenser…
character-roll-menu = Lancer : { $first } … { $last }
character-changes-question = Ce qui change
    .example = pv -5
character-not-applied = Non appliqué à tes jets
character-left-out = Non repris
character-not-imported = Les sorts, l'équipement, les notes et les images ne sont pas importés.
character-needed = Tu ne joues aucun personnage ici. Choisis-en un avec /character use, ou commence par /character save ou /character import.
character-not-in-use = Tu ne joues plus { $name } ici. Reprends ce personnage avec /character use.
character-file-too-large = C'est trop gros : un fichier de personnage fait au plus { $most } Mio.
character-file-unknown = Ce fichier n'est pas un personnage complet lisible par le bot. Il lit le JSON exporté par Pathbuilder 2e, The Dhole's House, dnd5e de Foundry et D&D Beyond.
character-unknown-game = Aucun jeu à fiches de personnage ne s'appelle { $name }.
character-sheet-full = Une fiche a de la place pour { $numbers } valeurs et { $counters } compteurs.
character-bare-number = Que signifie { $typed } ? Si c'est le jet d'un jeu, indique le jeu, comme game:coc.
character-reading-counter = Un compteur
character-reading-number = Juste un nombre
character-unknown-rank = Ce jeu n'a pas ce degré de maîtrise pour { $name }. Fais-en plutôt un jet avec son bonus.
character-ranks-need-scores = Une maîtrise demande un jeu et ses caractéristiques, comme level 5; str 18, dex 12.
character-unknown-counter = Ton personnage n'a pas de compteur nommé { $name }.
character-which-change = Quel changement pour { $name } ?
character-change-count = Donne de 1 à { $most } changements courts, comme rage -1, pv -10.
character-not-enough = { $name } : pas assez, il en reste { $left }.
character-no-hit-points = Ton personnage n'a pas de points de vie. Ajoute-les à sa fiche, comme pv 31.
command-character-use = Choisir le personnage que tu joues sur ce serveur
    .name = Le personnage, ou « aucun »
command-character-list = Voir tes personnages
command-character-delete = Supprimer un personnage
    .name = Le personnage
character-saved = Personnage enregistré : tu joues maintenant { $name } ici
character-in-use = Tu joues { $name } ici
character-none-in-use = Tu ne joues aucun personnage ici
character-none-yet = Essaie `/character save Mira rolls:init +3; dague 1d4+3`.
character-dropped = Jets retirés
character-keep-dropped = Les garder aussi
character-others = Tes autres personnages
character-menu = Jouer un autre personnage
character-panel = Publier un panneau
character-question = Un nom et ses dés par ligne
    .example =
        init +3
        dague 1d4+3
character-unknown = Tu n'as pas de personnage nommé { $name }.
character-no-room =
    Il y a de la place pour { $most ->
        [one] { $most } personnage
       *[other] { $most } personnages
    }. Supprimes-en un d'abord.
character-roll-count = Un personnage a de 1 à { $most } jets.
character-roll-twice = Deux jets s'appellent { $name }. N'en garde qu'un.
character-roll-needs-dice = Il faut à chaque jet un nom puis ses dés, comme dague 1d4+3.
character-not-refilled = Aucun repos ne restaure ceci : { $names }.

command-panel = Publier des boutons que tout le monde peut utiliser pour lancer
    .details = Tu peux épingler le panneau : il reste utilisable. Sans jets, il reprend ceux de ton personnage, ou sinon tes macros. Un bouton lance les dés qu'avait sa macro à la création du panneau.
    .rolls = Jusqu'à 25 jets, séparés par des points-virgules : d20; Boule de feu = 8d6
panel-title = Appuie pour lancer
panel-note = Tout le monde peut utiliser ces boutons. Épingle ce message pour les garder sous la main.
panel-button-count = Un panneau a de 1 à { $most } boutons.
panel-left-out = Sans bouton : { $names }

odds-sweep =
    .damage = { $dice } : dégâts moyens contre chaque CA
    .chance = { $dice } : probabilité contre chaque seuil
odds-sweep-axis =
    .target = Seuil
    .damage = Dégâts moyens
    .chance = Probabilité
odds-span-too-wide = Une plage peut avoir au plus { $most } seuils.

chance =
    .push = Forcer
    .luck = Chance : dépenser { $cost }
    .willpower = Volonté
    .benny = Jeton
    .edge = Atout
    .hero_point = Point d'héroïsme
chance-title = { $chance } : { $result }
chance-before = Avant : { $result }, { $dice }
chance-first-stands = Le premier jet était meilleur : il est gardé.
chance-spent = { $name } : il en reste { $left }.
chance-not-yours = Seule la personne qui a lancé peut utiliser ça.
chance-used = Ce jet a déjà eu sa seconde chance.
chance-expired = Ce jet est trop ancien pour une seconde chance.
loss-title = { $result }, perte de { $amount } en { $name }
loss-counter =
    .sanity = Santé mentale
loss-roll = Perte : { $dice }
