# Model-written translation of ../en/craft.ftl.

option-file = Une liste de matériaux ou un schéma
option-missing-only = Utiliser la colonne Manquant de la liste, pour un schéma à moitié construit
option-count = Multiplie toute la demande
option-have = Ce que tu as déjà : papier 5, planches de bouleau 2 stacks
option-use = D'autres recettes, par ingrédient ou poste : bâton=bambou, lingot de fer=blast_furnace
option-raw = Les objets que tu produis ou achètes, où le plan s'arrête : lingot de fer, papier
option-stonecutter = Utiliser le tailleur de pierre quand il revient moins cher
option-wood = Le bois à utiliser quand n'importe lequel convient : planches de sapin
option-fuel = Ce que brûlent tes fourneaux : charbon de bois, seau de lave
option-game = Le jeu, par exemple Valheim, si ce n'est pas celui du serveur
command-craft = Quoi récolter et fabriquer pour tout objet de Minecraft, Valheim, Satisfactory ou d'un autre jeu
    .details =
        Les recettes donnent des lots entiers : chaque objet est donc arrondi une seule fois au lot supérieur, d'après tout ce qui l'utilise. Le plan s'arrête aux matières premières. Le chêne est pris par défaut quand n'importe quel bois convient.
        Les quantités peuvent s'écrire `2 livres`, `livre x2`, `1 000`, `2k`, `une douzaine`, `3 stacks + 5`, `un demi shulker` ou `un double coffre de verre`. Les ensembles comme `diamond armour` (en anglais) et les questions comme `combien de lingots de fer pour faire 10 entonnoirs ?` marchent aussi.
    .item = Un objet ou une liste, avec les quantités : livre 2, 2 stacks de verre
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
command-materials = Planifier toute une construction à partir d'une liste de matériaux ou d'un schéma
    .details = Accepte les listes de Litematica (.txt, .csv, .json), les feuilles de calcul (.xlsx, .ods, CSV), une liste avec un objet par ligne, et les schémas (.litematic, .schem, .schematic, .mcstructure, .nbt de structure). Les listes peuvent être dans 16 langues.
    .file = { option-file }
    .missing_only = { option-missing-only }
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
craft-raw-items = Matières premières
craft-raw-items-continued = Matières premières (suite)

craft-amount = { $count } × { $item }
craft-amount-in-stacks = { $amount } ({ $stacks })
craft-many-items =
    { $count ->
        [one] { $count } objet
       *[other] { $count } objets
    } de { $kinds ->
        [one] { $kinds } type
       *[other] { $kinds } types
    }
craft-many-raw-items =
    { $count ->
        [one] { $count } matière première
       *[other] { $count } matières premières
    } de { $kinds ->
        [one] { $kinds } type
       *[other] { $kinds } types
    }

craft-title = { $targets } : { $raw }
craft-title-nothing-to-gather = { $targets } : rien à récolter
craft-title-gathered = { $targets } : à récolter, pas à fabriquer
craft-title-left-raw = { $targets } : pas de décomposition, mais tu peux choisir une recette
craft-title-no-recipe = { $targets } : aucune recette connue
craft-takes = Il faut { $amount }.
craft-takes-none = { $item } : il n'en faut pas.
craft-assumed = Interprétation : { $readings }.
craft-taken-as = { $typed } désigne { $meant }
craft-only-words = { $words } ne change rien
craft-lookalike = C'est { $taken }, pas { $other }.
craft-server-settings = Avec les réglages de ce serveur : { $settings }.
craft-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
craft-columns-added =
    { $count ->
        [one] Les quantités sont dans l'unité indiquée par { $headings }.
       *[other] Les quantités sont la somme de { $headings }.
    }
craft-column-taken = Les quantités sont celles de la colonne { $heading }. Les autres semblent dire la même chose dans d'autres unités.
craft-counted-singly = Les nombres de la colonne { $heading } sont comptés à l'unité.
craft-columns-ignored =
    { $count ->
        [one] La colonne { $headings } n'a pas été lue.
       *[other] Les colonnes { $headings } n'ont pas été lues.
    }
craft-unit-ignored = { $line } parle d'une unité, mais une unité ne compte que dans un en-tête de colonne ou à côté d'une quantité.
craft-first-number-taken = La liste n'a pas d'en-têtes, donc le premier nombre après chaque nom est sa quantité.
craft-endless-water = Pour l'eau, 2 seaux font une source infinie, qui suffit aux { $blocks } blocs.
craft-per-set = { $items } par ensemble
craft-stock-column = Ce que le fichier indique sous { $heading } ne compte pas encore comme ton stock.
craft-other-sheets = Seule la feuille { $read } a été lue, pas { $others }. Pour en planifier une autre, enregistre-la seule.
craft-contents-left-out =
    Ignoré : le contenu de { $count ->
        [one] { $count } conteneur ou cadre
       *[other] { $count } conteneurs ou cadres
    }.
craft-mobs-left-out = Créatures et autres entités ignorées : { $mobs }.
craft-unobtainable-left-out = Blocs ignorés, car impossibles à obtenir en survie : { $blocks }.
craft-kinds-assumed = Dans ce format, les couleurs et types de lits, de bannières et de têtes ne sont pas lus : ils comptent donc comme { $items }.
craft-lines-skipped =
    { $count ->
        [one] { $count } ligne ignorée
       *[other] { $count } lignes ignorées
    }, faute d'objet et de quantité, comme { $first }.
craft-packs-too-large = Ensemble, les packs de données de ce serveur sont trop gros, donc voici les recettes de base. Retires-en un avec /pack remove.
craft-packs-unavailable = Les éventuels packs de données de ce serveur sont indisponibles pour l'instant, donc voici les recettes de base.
craft-choice-lost = La recette { $choice } n'est plus utilisable.
craft-choice-unused = Ce plan ne fabrique pas l'objet { $item }, donc sa recette ne change rien.
craft-choice-same = Cette recette pour { $item } ne change rien à la récolte.
craft-choice-only-faster = Cette recette pour { $item } ne change rien à la récolte : elle est deux fois plus rapide, avec autant de combustible.

craft-unknown = Non reconnu, donc hors du plan
craft-gather = À récolter
craft-fuel-line =
    Combustible : { $fuel } pour cuire { $smelts ->
        [one] { $smelts } objet
       *[other] { $smelts } objets
    }, soit { $time } avec un seul fourneau.
craft-brewing-line =
    Combustible : { $fuel } pour { $brews ->
        [one] { $brews } infusion
       *[other] { $brews } infusions
    }.
craft-seconds = { $count } s
craft-minutes = { $count } min
craft-hours = { $count } h
craft-from-stock = Pris dans ton stock
craft-stock-not-used = Stock inutilisé
craft-steps = Étapes
craft-numbered-step = { $number }. { $step }
craft-step =
    .crafting_table = Fabrique { $made } avec { $inputs } ({ $crafts } fois)
    .furnace = Fais cuire { $inputs } au fourneau pour obtenir { $made }
    .smithing_table = Forge { $made } avec { $inputs } à la table de forge
    .blast_furnace = Fais fondre { $inputs } au haut fourneau pour obtenir { $made }
    .smoker = Fais cuire { $inputs } au fumoir pour obtenir { $made }
    .campfire = Fais cuire { $inputs } au feu de camp pour obtenir { $made }
    .axe = Écorce { $inputs } à la hache pour obtenir { $made }
    .shovel = Aplanis { $inputs } à la pelle pour obtenir { $made }
    .hoe = Laboure { $inputs } à la houe pour obtenir { $made }
    .shears = Sculpte { $inputs } aux cisailles pour obtenir { $made }
    .water = Fais { $made } avec { $inputs } et de l'eau
    .air = Laisse { $inputs } s'oxyder à l'air libre pour obtenir { $made }
    .stonecutter = Taille { $inputs } au tailleur de pierre pour obtenir { $made }
    .brewing_stand = Prépare { $made } avec { $inputs } à l'alambic
    .other = Fais { $made } avec { $inputs }
craft-step-copy = Duplique ton exemplaire avec { $inputs } pour obtenir { $made } de plus
craft-at-place = { $what } ({ $place })
craft-left-over = Restes
craft-same-cost = Le coût serait le même pour { $amounts }.
craft-given-back = Récupéré

craft-show-diagram = Diagramme
craft-show-steps = Étapes
craft-use-listed-stock = Compter le stock du fichier
craft-stonecutter-saves = Tailleur de pierre : { $saving } en moins
craft-without-stonecutter = Sans tailleur de pierre

craft-any-wood = Bois par défaut, quand n'importe lequel convient : { $wood }.
craft-mod-station = Le poste d'un mod peut demander des outils, de l'énergie ou des bols que sa recette n'indique pas.
craft-gather-note =
    .netherite_scrap = Les fragments de Netherite viennent de la cuisson de débris antiques : une cuisson de plus pour chacun.
    .template = Un modèle de forge doit être trouvé une fois ; indique-le dans have: et le plan le duplique.
craft-step-note =
    .no_effect = Pour en préparer une, précise son effet en anglais, comme splash potion of healing.
    .any_dye = N'importe quelle teinture convient pour une étoile de feu d'artifice.

craft-switch-menu = Utiliser une autre recette
craft-switch-gathered = { $item }, sans décomposer
craft-switch-saves = { $count } de moins à récolter
craft-switch-from = { $item } avec { $inputs }
craft-switch-at =
    .furnace = { $item } au fourneau
    .smithing_table = { $item } à la table de forge
    .crafting_table = { $item } à l'établi
    .blast_furnace = { $item } au haut fourneau
    .smoker = { $item } au fumoir
    .campfire = { $item } au feu de camp
    .axe = { $item } à la hache
    .shovel = { $item } à la pelle
    .hoe = { $item } à la houe
    .shears = { $item } aux cisailles
    .water = { $item } avec de l'eau
    .air = { $item } à l'air libre
    .stonecutter = { $item } au tailleur de pierre
    .brewing_stand = { $item } à l'alambic
    .other = { $item }
craft-switch-from-at =
    .furnace = { $item } avec { $inputs } au fourneau
    .smithing_table = { $item } avec { $inputs } à la table de forge
    .crafting_table = { $item } avec { $inputs } à l'établi
    .blast_furnace = { $item } avec { $inputs } au haut fourneau
    .smoker = { $item } avec { $inputs } au fumoir
    .campfire = { $item } avec { $inputs } au feu de camp
    .axe = { $item } avec { $inputs } à la hache
    .shovel = { $item } avec { $inputs } à la pelle
    .hoe = { $item } avec { $inputs } à la houe
    .shears = { $item } avec { $inputs } aux cisailles
    .water = { $item } avec { $inputs } et de l'eau
    .air = { $item } avec { $inputs } à l'air libre
    .stonecutter = { $item } avec { $inputs } au tailleur de pierre
    .brewing_stand = { $item } avec { $inputs } à l'alambic
    .other = { $item } avec { $inputs }

craft-diagram-target = Objectif
craft-diagram-raw = Brut : à récolter
craft-diagram-in-stock = { $count } en stock
craft-diagram-spare = { $count } en trop
craft-diagram-description = L'arbre de fabrication pour { $targets }, jusqu'à { $sources }.

craft-sheet-column =
    .section = Section
    .item = Objet
    .id = Id
    .amount = Quantité
    .stacks = Stacks
    .station = Poste
    .crafts = Fois
    .ingredients = Ingrédients
craft-sheet-section =
    .target = Objectif
    .unknown = Inconnu
    .gather = À récolter
    .fuel = Combustible
    .stock = Pris en stock
    .step = Étape
    .leftover = Restes
    .returned = Récupéré
