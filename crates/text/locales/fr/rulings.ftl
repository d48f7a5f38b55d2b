# Model-written translation of ../en/rulings.ftl.

options-too-many = Une liste peut avoir au plus { $most } options. Enregistres-en une plus longue avec /table save.
options-sentence = { $typed } ressemble à une phrase. Pour faire une liste, mets des virgules entre ses éléments.

command-coin = Jouer à pile ou face
    .count = Combien de pièces
coin-side =
    .heads = Face
    .tails = Pile
coin-count = Face { $heads }, pile { $tails }
coin-again = Relancer

command-pick = Tirer au sort dans une liste, ou sur une table enregistrée
    .details = Mets une option entre guillemets droits pour garder ses virgules ou son « ou ». `1-20` liste ces nombres.
    .options = Des options séparées par des virgules, ou le nom d'une table
    .count = Combien en tirer, sans doublons
pick-count =
    { $count ->
        [one] Le tirage
       *[other] { $count } tirages
    }
pick-from-list = Parmi { $count } : { $options }
pick-from-table = Sur la table { $name }
pick-again = Nouveau tirage
pick-one-or-two = { $option }, c'est une seule option ?
pick-apart = Non, sépare-la
pick-together = Oui, une seule
pick-as-list = Tirer un de ces mots
pick-no-such-table = Aucune table ne s'appelle { $name }. Pour tirer dans une liste, sépare les options par des virgules.
pick-not-your-table = Cette table est à quelqu'un d'autre : tu ne peux pas l'utiliser.
pick-too-few = Impossible d'en tirer { $count } parmi { $options } sans doublons.
pick-how-often = Une commande fait de 1 à { $most } tirages.
pick-first-option = Quelle est la première option ?

command-shuffle = Tirer un ordre de jeu, ou des équipes
    .options = Des noms séparés par des virgules
    .teams = Combien d'équipes, aussi égales que possible
shuffle-first = { $name } commence
shuffle-teams =
    { $count ->
        [one] { $count } équipe
       *[other] { $count } équipes
    }
shuffle-place = { $number }. { $name }
shuffle-team = **Équipe { $number }** : { $names }
shuffle-again = Remélanger
shuffle-too-few = Donne au moins deux noms, séparés par des virgules.
shuffle-too-many-teams =
    Impossible de faire { $teams } équipes avec { $count ->
        [one] { $count } nom
       *[other] { $count } noms
    }.

group-table = Enregistrer des tables aléatoires, à utiliser avec /pick
option-table-server = Utiliser les tables du serveur, pas les tiennes. Les modifier demande la permission Gérer le serveur
command-table-save = Enregistrer une table aléatoire : tapée, collée ou tirée d'un fichier
    .details =
        Les entrées sont séparées par des points-virgules ou des retours à la ligne, ou sinon par des virgules. `1-3 loups` est une plage, comme dans les livres, et un en-tête comme `2d6` indique les dés. Dans une entrée, `{"{"}2d6{"}"}` est lancé, et `{"{"}butin{"}"}` tire sur une autre table.
        Sans entrées, un formulaire s'ouvre pour les coller. Tes tables te suivent partout et passent avant celles d'un serveur.
    .name = Un nom court
    .entries = Les entrées, comme 1-3 loups; 4-5 bandits; 6 un troll
    .file = Un fichier texte ou CSV avec une entrée par ligne
    .server = { option-table-server }
command-table-show = Voir les entrées d'une table
    .name = La table
command-table-list = Voir tes tables, et celles du serveur
command-table-delete = Supprimer une table
    .name = La table
    .server = { option-table-server }
table-row = **{ $range }** { $entry }
table-roll = Tirer
table-list = Tables
table-list-own = Les tiennes
table-list-of-server = Celles de ce serveur
table-none-yet = Aucune pour l'instant. Essaie `/table save route entries:1-3 loups; 4-5 bandits; 6 un troll`.
table-menu = Voir une table
table-question = Une entrée par ligne
    .example =
        1-3 loups
        4-5 {"{"}1d4{"}"} bandits
        6 un troll
table-replaced = Son ancien contenu est joint.
table-deleted = Ses entrées sont jointes.
table-still-named-by = Tables qui l'utilisent encore
table-note-heading = La ligne { $line } a été lue comme un en-tête.
table-note-rolled = Les nombres ont été lus comme des résultats de { $dice }.
table-note-numbers-kept = Les nombres ne suivent pas l'ordre d'une table : ils font donc partie des entrées, qui ont toutes la même probabilité.
table-note-continued =
    { $count ->
        [one] { $count } ligne n'avait pas de numéro, et prolonge l'entrée précédente.
       *[other] { $count } lignes n'avaient pas de numéro, et chacune prolonge l'entrée précédente.
    }
table-inner-not-yet = Aucune table ne s'appelle encore { $name }. Enregistre-la avant de tirer sur celle-ci.
table-unknown = Aucune table ne s'appelle { $name }.
table-bad-name = Le nom d'une table a au plus { $most } caractères, dont une lettre, sans virgules, accolades ni dés. Ses entrées vont dans l'option entries.
table-entries-and-file = Donne les entrées ou un fichier, mais pas les deux.
table-not-text = Ce fichier n'est pas un texte lisible. Enregistre-le en CSV ou en texte UTF-8.
table-empty = Il n'y a aucune entrée.
table-too-long = Une table peut avoir au plus { $most } entrées et { $bytes } octets.
table-entry-too-long = { $entry } dépasse les { $most } caractères permis pour une entrée.
table-expected = { $entry } devrait commencer par { $number }, pour suivre l'entrée précédente.
table-no-text = { $entry } a un numéro, mais rien après.
table-other-dice = Les numéros des entrées ne sont pas ceux que { $dice } peut donner. Corrige les numéros ou l'en-tête.
table-date = Le tableur a changé une plage en date : { $cell }. Mets cette colonne au format texte, et retape la plage.
table-bad-weight = Il faut à { $entry } un poids de 1 à 999.
table-no-room =
    Il y a de la place pour { $most ->
        [one] { $most } table
       *[other] { $most } tables
    }. Supprimes-en une d'abord.
table-too-many-braces = Une table peut avoir au plus { $most } éléments différents entre accolades.
table-loop = Ces tables tourneraient en rond sans fin : { $chain }
table-missing-inner = L'entrée cite la table { $name }, qui n'existe pas. Enregistre-la avec /table save.
table-grows = Ça devient trop grand. Une commande suit au plus { $braces } paires d'accolades, sur { $depth } niveaux de tables, et { $bytes } octets par tirage.

group-deck = Piocher dans le paquet de cartes de ce salon
command-deck-new = Donner un nouveau paquet à ce salon
    .details = L'entrée d'une table figure dans le paquet autant de fois que sa plage compte de numéros.
    .cards = standard, jokers, tarot, une table enregistrée, ou une liste de cartes
    .confirm = { option-take-hands }
command-deck-draw = Piocher des cartes, qui restent sorties jusqu'au prochain mélange
    .count = Combien de cartes
    .secret = Personne d'autre ne les voit
command-deck-shuffle = Remettre toutes les cartes
    .confirm = { option-take-hands }
option-take-hands = Reprendre les cartes que d'autres ont en main, sans demander
command-deck-show = Voir combien de cartes il reste, et lesquelles sont sorties
deck-kind =
    .standard = Cartes à jouer
    .jokers = Cartes à jouer avec jokers
    .tarot = Tarot
deck-own = Ton propre paquet
deck-new =
    { $name } : { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
deck-title = { $name } : il en reste { $left } sur { $count }
deck-shuffled =
    Paquet mélangé : { $count ->
        [one] la carte est remise
       *[other] les { $count } cartes sont remises
    }
deck-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
deck-left = Il en reste { $count }
deck-out = Sorties : { $cards }
deck-held = Piochées en secret : { $count }
deck-whole-hand = Ta main : { $cards }
deck-drawn-by = Pioché par { $name }
deck-shown-by = Main révélée par { $name }
deck-drew-secretly =
    { $name } a pioché { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } en secret.
deck-made = Ce salon n'avait pas de paquet : il a maintenant un jeu de 52 cartes.
deck-replaced = Il remplace l'ancien paquet, y compris ses cartes sorties ({ $count }).
deck-replace = Remplacer le paquet
deck-others-hold =
    { $count ->
        [one] Quelqu'un d'autre a des cartes de ce paquet en main, et les perdrait.
       *[other] { $count } autres personnes ont des cartes de ce paquet en main, et les perdraient.
    }
deck-draw =
    { $count ->
        [1] Piocher
       *[other] Piocher { $count }
    }
deck-draw-secretly = Piocher en secret
deck-draw-rest =
    { $count ->
        [one] Piocher la dernière
       *[other] Piocher les { $count } dernières
    }
deck-numbers-name = Les nombres sont sur les cartes
deck-numbers-count = Les nombres sont des quantités
deck-shuffle = Mélanger
deck-hand = Ma main
deck-reveal = Montrer ma main
deck-none = Ce salon n'a pas de paquet. Crées-en un avec /deck new.
deck-no-hand = Tu n'as aucune carte secrète.
deck-unknown = Aucun paquet ni aucune table ne s'appelle { $name }. Indique standard, jokers, tarot, le nom d'une table, ou des cartes séparées par des virgules.
deck-too-large = Un paquet peut avoir au plus { $most } cartes.
deck-list-too-long = Un paquet tapé à la main peut avoir au plus { $most } cartes de { $length } caractères.
deck-too-few =
    { $count ->
        [0] Le paquet est vide.
        [one] Il ne reste que { $count } carte, donc rien n'a été pioché.
       *[other] Il ne reste que { $count } cartes, donc rien n'a été pioché.
    }
deck-card =
    .red_joker = Joker rouge
    .black_joker = Joker noir
    .fool = Le Mat
    .magician = Le Bateleur
    .high_priestess = La Papesse
    .empress = L'Impératrice
    .emperor = L'Empereur
    .hierophant = Le Pape
    .lovers = L'Amoureux
    .chariot = Le Chariot
    .strength = La Force
    .hermit = L'Ermite
    .wheel_of_fortune = La Roue de Fortune
    .justice = La Justice
    .hanged_man = Le Pendu
    .death = La Mort
    .temperance = Tempérance
    .devil = Le Diable
    .tower = La Maison Dieu
    .star = L'Étoile
    .moon = La Lune
    .sun = Le Soleil
    .judgement = Le Jugement
    .world = Le Monde
deck-tarot-card =
    .wands = { $rank } de Bâton
    .cups = { $rank } de Coupe
    .swords = { $rank } d'Épée
    .pentacles = { $rank } de Denier
deck-tarot-rank =
    .ace = As
    .two = Deux
    .three = Trois
    .four = Quatre
    .five = Cinq
    .six = Six
    .seven = Sept
    .eight = Huit
    .nine = Neuf
    .ten = Dix
    .page = Valet
    .knight = Cavalier
    .queen = Reine
    .king = Roi

group-score = Compter les points de ce salon
command-score-add = Ajouter ou retirer des points
    .details = Un nouveau nom part de 0. Tout le monde peut modifier les scores, et Annuler remonte jusqu'à 10 modifications.
    .scores = Des noms et des points : Ann 5, Bo -2, Équipe rouge +2d6
command-score-set = Fixer de nouveaux scores
    .scores = Des noms et des points : Ann 20, Bo 20
command-score-remove = Retirer des noms du tableau
    .names = Des noms séparés par des virgules
command-score-show = Réafficher les scores
command-score-clear = Retirer tous les noms du tableau
score-title = Scores
score-line = **{ $points }** { $name }
score-change = { $name } { $change }
score-dice = { $name } : { $dice }
score-removed =
    { $count ->
        [one] { $count } nom retiré
       *[other] { $count } noms retirés
    }
score-had = { $name } avait { $points }
score-undone = { $name } a annulé la dernière modification
score-none-yet = Pas encore de scores. Essaie `/score add Ann 5, Bo 12`.
score-new-name = { $name } est un nouveau nom. Si tu voulais dire { $other }, appuie sur Annuler.
score-add = Ajouter des points
score-set = Fixer les scores
score-add-or-set = Un signe égal peut avoir deux sens. Fixer les scores à ces nombres, ou les ajouter ?
score-add-one = Un point pour…
score-question = Noms et points
    .example = Ann 5, Bo -2, moi 2d6
score-example = Donne des noms et des points, comme Ann 5, Bo -2.
score-how-many = Combien de points pour { $names } ?
score-correction = Pour corriger un score, appuie sur Annuler et ajoute le bon nombre de points, ou donne le nouveau total avec `/score set`.
score-as-new = C'est un nouveau nom
score-known-or-new = { $name } n'est pas sur le tableau. Donne à chaque nom ses points, comme Ann -5, Bo 5, ou choisis ci-dessous.
score-for-whom = Pour qui sont ces points ? Mets un nom devant le nombre, comme Ann 5.
score-unknown = Personne sur le tableau ne s'appelle { $name }.
score-remove-names-only = Cette commande retire des noms du tableau, et ne prend pas de points. Pour retirer des points, utilise /score add Ann -2.
score-full = Le tableau contient au plus { $most } noms.
score-name-too-long = { $name } dépasse les { $most } caractères permis pour un nom.
score-line-too-long = Les scores peuvent avoir au plus { $most } caractères.

command-rule = Répondre à une question de règles : un état, un sort, un jeu ou une règle de ce serveur
    .details = Connaît les états, les règles courantes et les sorts libres de D&D, les jets de chaque système de jeu, et les jeux de Yacht. Ajoute `2014` ou `2024` pour une édition.
    .topic = Par exemple : à terre, abri partiel, boule de feu, comment jouer au yahtzee
rule-unknown = Le bot n'a pas de règle sur { $topic }. Qui gère le serveur peut en ajouter une avec /houserule save.
rule-which = De quoi veux-tu parler ?
rule-the-spell = Le sort { $name }
rule-the-book = La règle de base : { $name }
rule-other-edition = En { $edition }
rule-not-in-edition = Cette règle n'existe pas dans l'édition { $edition }.
rule-in-english = Ce résumé n'existe qu'en anglais.
rule-house = Règle maison de ce serveur, par { $name }, { $time }.
rule-source =
    .both = D&D 2014 et 2024, résumé des SRD 5.1 et 5.2
    .older = D&D 2014, résumé du SRD 5.1
    .newer = D&D 2024, résumé du SRD 5.2
    .spell = D&D 2024, les valeurs du SRD 5.2
    .game = Comme on y joue avec /game
spell-kind =
    { $level ->
        [0] Sort mineur, { $school }
       *[other] Niveau { $level }, { $school }
    }
spell-fact =
    .time = Incantation : { $value }
    .range = Portée : { $value }
    .area = Zone : { $value }
    .duration = Durée : { $value }
    .components = Composantes : { $value }
spell-attack = Une attaque de sort
spell-lands =
    .save = Sauvegarde ({ $save })
    .half = Sauvegarde ({ $save }) : demi-dégâts si réussie
spell-at-level = Au niveau { $level } : { $dice }
spell-higher = Lancer à un niveau supérieur…
spell-newer-only = Ce sont ses valeurs de 2024, les seules que j'ai. Celles de 2014 peuvent différer.
spell-numbers-only = Ses cibles et ses autres effets sont dans le texte du sort.
spell-modifier-question = Ton modificateur d'incantation
    .example = 3

group-houserule = Les règles maison de ce serveur, que /rule donne en premier
command-houserule-save = Enregistrer une règle, ou un fichier Markdown de règles. Demande la permission Gérer le serveur
    .topic = Son sujet, comme potions
    .text = La règle. Omets-la pour l'écrire dans un formulaire
    .file = Un fichier Markdown avec un titre par règle
command-houserule-list = Voir et exporter les règles maison de ce serveur
command-houserule-delete = Supprimer une règle maison. Demande la permission Gérer le serveur
    .topic = La règle
houserule-count =
    { $count ->
        [0] Ce serveur n'a pas de règles maison
        [one] { $count } règle maison
       *[other] { $count } règles maison
    }
houserule-saved =
    { $count ->
        [1] Enregistré : { $name }
       *[other] { $count } règles enregistrées
    }{ $replaced ->
        [0] {""}
        [one] , { $replaced } remplacée
       *[other] , { $replaced } remplacées
    }
houserule-undone = La dernière modification des règles maison est annulée
houserule-add = Ajouter une règle
houserule-title-question = Son sujet
    .example = Potions
houserule-text-question = La règle
    .example = En boire une est une action bonus.
houserule-what = Donne un sujet avec son texte, ou seulement un fichier.
houserule-unknown = Ce serveur n'a pas de règle nommée { $topic }.
houserule-too-long = { $topic } ne tient pas. Un sujet peut avoir { $title } caractères, et son texte { $text }.
houserule-no-room = Un serveur peut avoir { $most } règles maison.
houserule-no-headings = Ce fichier n'a pas de règles. Il faut du Markdown, avec un titre comme ## Potions au-dessus de chacune.
houserule-opening-left-out = Le texte avant le premier titre a été ignoré.
houserule-server-only = Les règles maison appartiennent à un serveur.
houserule-manager-only = Il faut la permission Gérer le serveur pour modifier les règles maison.

command-settings-table = Choisir l'édition de D&D et les règles de Yacht de ce serveur
    .edition = Vaut pour /rule, et pour le style Armes à deux mains
    .yacht = Les règles par défaut de /yacht, /advise et /game
table-settings = La table de ce serveur
table-settings-edition = D&D : { $edition }
table-settings-unset = aucune édition choisie
table-settings-server-only = Ces réglages appartiennent à un serveur.
table-settings-manager-only = Il faut la permission Gérer le serveur pour les modifier.
table-settings-away = Les règles du serveur sont inaccessibles, donc voici celles du Yacht.

command-table-roll = Tirer sur une table, comme /pick
    .name = La table, et au besoin un modificateur ou un nombre : réaction +2, butin 3 fois
    .count = Combien d'entrées différentes
table-rolled = { $roll } sur la table { $name }
table-no-modifier = Une table tirée au d66 ne prend pas de modificateur.
table-not-foundry = Ce JSON n'est pas une RollTable exportée par Foundry.
