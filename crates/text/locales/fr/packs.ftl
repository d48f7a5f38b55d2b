# Model-written translation of ../en/packs.ftl.

group-pack = Les recettes propres à ce serveur, tirées de packs de données, de mods et de fichiers texte
command-pack-add = Ajouter les recettes d'un pack de données ou d'un mod, ou un jeu tiré d'un fichier de recettes
    .details =
        Demande la permission Gérer le serveur. Les recettes et étiquettes d'objets du pack s'appliquent alors aux plans de ce serveur. Un pack du même nom de fichier est remplacé.
        Si ses recettes bouclent, celle de la boucle qui multiplie le plus ses ingrédients, comme déballer une caisse, n'est pas utilisée par défaut.
        Le YAML de ResourceCalculator, le JSON de FactorioLab, une feuille ou un texte avec une recette par ligne devient un jeu, qui prend le nom du fichier.
    .file = Le zip d'un pack de données, le jar d'un mod, ou des recettes en YAML, JSON, feuille ou texte
command-pack-list = Voir les packs de données et les jeux de ce serveur
command-pack-remove = Retirer un pack de données ou un jeu
    .name = Le pack ou le jeu
pack-added =
    { $name } ajouté : { $recipes ->
        [one] { $recipes } recette
       *[other] { $recipes } recettes
    }
pack-replaced =
    { $name } remplacé : { $recipes ->
        [one] { $recipes } recette
       *[other] { $recipes } recettes
    }
pack-also-added =
    Avec { $tags ->
        [one] { $tags } étiquette d'objets
       *[other] { $tags } étiquettes d'objets
    } et { $names ->
        [one] { $names } nom
       *[other] { $names } noms
    }. Il s'applique désormais aux plans de ce serveur.
pack-skipped = Ignoré
pack-skipped-why = Pourquoi
pack-skipped-at = { $name } à la ligne { $line }
pack-skipped-where = Ligne
pack-skipped-line = { $count } : { $reason } ({ $examples })
pack-filters = Il désactive aussi les recettes antérieures que cite son filtre.
pack-list =
    { $count ->
        [one] { $count } pack
       *[other] { $count } packs
    } de données sur ce serveur
pack-line =
    { $name } : { $recipes ->
        [one] { $recipes } recette
       *[other] { $recipes } recettes
    }
pack-none = Les plans utilisent les recettes de base. `/pack add` en ajoute d'autres.
pack-removed = { $name } retiré
pack-unknown =
    { $count ->
        [0] Aucun pack ne s'appelle { $typed }. Ce serveur n'en a pas.
       *[other] Aucun pack ne s'appelle { $typed }. Ce serveur a { $names }.
    }
pack-too-large = Les packs d'un serveur peuvent occuper { $mib } Mio de mémoire en tout, et ceux-ci en prendraient plus. Retires-en un, ou prends-en un plus petit.
pack-no-room =
    Un serveur a de la place pour { $packs ->
        [one] { $packs } pack
       *[other] { $packs } packs
    } et { $recipes ->
        [one] { $recipes } recette
       *[other] { $recipes } recettes
    }. Retire d'abord un pack.
pack-nothing-usable = Cette archive n'a ni recettes ni étiquettes d'objets utilisables. Elles doivent être dans son dossier data.
pack-just-changed = Les packs du serveur viennent de changer. Réessaie.
pack-server-only = /pack ne marche que sur un serveur.
pack-add-server-only = On ne peut ajouter un pack que sur un serveur.
pack-add-manager-only = Il faut la permission Gérer le serveur pour ajouter un pack.
pack-remove-server-only = On ne peut retirer un pack que sur un serveur.
pack-remove-manager-only = Il faut la permission Gérer le serveur pour retirer un pack.

group-recipe = Les façons de fabriquer un objet, et les recettes des jeux de ce serveur
command-recipe-show = Voir comment fabriquer un objet, et à quoi il sert
    .item = L'objet
    .game = { option-game }
command-recipe-add = Ajouter une recette à un des jeux de ce serveur
    .details =
        Demande la permission Gérer le serveur. Un nouveau nom crée un jeu, sans rien de Minecraft. Une recette de même résultat et de mêmes ingrédients est remplacée, quelles que soient les quantités. Sépare les recettes par un point-virgule.
        Les sous-produits vont après le résultat, comme 2 Plastique + Résidu = 3 Pétrole.
    .recipe = Ce qu'elle donne, avec quoi, et où : 20 Clous en bronze = Bronze + 2 Bois @ Forge
    .game = Le jeu, facultatif si le serveur n'en a qu'un
command-recipe-remove = Retirer les recettes d'un objet dans un des jeux de ce serveur
    .item = L'objet, ou une recette entière
    .game = Le jeu, facultatif si le serveur n'en a qu'un
recipe-ways =
    { $count ->
        [0] { $item } : aucune recette
        [one] { $item }
       *[other] { $item } : { $count } recettes
    }
recipe-first-ways =
    { $count ->
        [one] Voici la première.
       *[other] Voici les { $count } premières.
    }
recipe-way = { $made } avec { $inputs }
recipe-lettered = { $ingredient } ({ $letter })
recipe-or-the-like = équivalent
recipe-used-in = Sert pour
recipe-station =
    .furnace = Fourneau
    .smithing_table = Table de forge
    .crafting_table = Établi
    .blast_furnace = Haut fourneau
    .smoker = Fumoir
    .campfire = Feu de camp
    .axe = À la hache
    .shovel = À la pelle
    .hoe = À la houe
    .shears = Aux cisailles
    .water = Avec de l'eau
    .air = À l'air libre
    .stonecutter = Tailleur de pierre
    .brewing_stand = Alambic
    .other = Recette
recipe-added =
    { $count ->
        [one] { $count } recette ajoutée
       *[other] { $count } recettes ajoutées
    } à { $name }
recipe-removed =
    { $count ->
        [one] { $count } recette retirée
       *[other] { $count } recettes retirées
    } du jeu { $name }
recipe-replaced = À la place de
recipe-none-to-remove = { $name } n'a pas de recette pour { $typed }.
recipe-server-only = Les jeux personnalisés ne marchent que sur un serveur.
recipe-manager-only = Il faut la permission Gérer le serveur pour modifier les recettes d'un jeu.
own-game-started = Jeu { $name } créé
own-game-how = Pour y planifier une fabrication, utilise /craft avec game:{ $name }.
own-game-is-built-in = { $name } est un jeu intégré, donc ses recettes ne se retirent pas. Pour plutôt récolter un objet, utilise /settings craft avec raw:.
own-game-hides = Le jeu de ce serveur remplace désormais le jeu intégré { $name }, sans aucune de ses recettes. Elles sont jointes : tu peux les compléter et envoyer le fichier à /pack add. /pack remove rétablit le jeu intégré.
own-game-list = Jeux personnalisés
own-game-built-in = Jeux intégrés
own-game-gone = C'était sa dernière recette, donc le jeu { $name } n'existe plus.
own-game-old-recipes = Ses anciennes recettes sont jointes.
own-game-also = { $name } a aussi ces objets. Pour son plan, ajoute game:{ $name }.
own-game-plan-in = Dans { $name }
own-game-which = C'est pour quel jeu ? Indique-le avec game:, comme dans game:Valheim.
own-game-unknown = Aucun jeu ici ne s'appelle { $typed }. Il y a { $names }. /recipe add en crée un autre.
own-game-is-minecraft = Les recettes de Minecraft se modifient avec un pack de données et /pack add. Donne un autre nom à ton jeu.
own-game-bad-name = Le nom d'un jeu tient sur une ligne de { $most } caractères au plus.

group-settings = Les réglages par défaut de ce serveur
command-settings-craft = Régler le jeu habituel de ce serveur, et la façon de faire ses plans
    .details = Demande la permission Gérer le serveur. Les recettes et matières premières s'ajoutent à celles déjà réglées, et `none` les efface. Les options d'une demande passent avant les réglages, et un projet garde ceux de sa création.
    .use = { option-use }
    .raw = { option-raw }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .stonecutter = { option-stonecutter }
    .game = Le jeu des plans qui n'en indiquent aucun
command-settings-show = Voir les réglages par défaut de ce serveur
command-settings-storage = Voir ce qui occupe le stockage de ce serveur, et le supprimer
    .details = Demande la permission Gérer le serveur. Liste les projets, le combat, les scores et le paquet de chaque salon, et ce qui expire tout seul.
storage-title = { $used } sur { $mib } Mio utilisés
storage-line = { $name } : { $kib } Kio
storage-project = Projet { $name }
storage-in-channel =
    .deck = Le paquet de { $channel }
    .fight = Le combat de { $channel }
    .scores = Les scores de { $channel }
storage-all = { $kind } (tout)
storage-menu = Supprimer…
storage-question = { $name } : supprimer pour de bon ?
storage-deleted = Supprimé
storage-some-left = Reste à supprimer : { $count }. Refais ce choix pour continuer.
storage-gone = C'est déjà supprimé.
storage-manager-only = Il faut la permission Gérer le serveur pour voir son stockage.
settings-title = Réglages de fabrication de ce serveur
settings-changed = Réglages de fabrication du serveur modifiés
settings-none = Les plans utilisent les réglages de base.
settings-how = Les options d'une demande passent avant ces réglages.
settings-recipes = Recettes
settings-game = Jeu
settings-raw = Les plans s'arrêtent à
settings-wood = Bois
settings-fuel = Combustible
settings-stonecutter = Tailleur de pierre
settings-on = Activé
settings-off = Désactivé
settings-too-many =
    Les réglages peuvent citer au plus { $most ->
        [one] { $most } objet
       *[other] { $most } objets
    }.
settings-server-only = /settings ne marche que sur un serveur.
settings-manager-only = Il faut la permission Gérer le serveur pour modifier les réglages.
