# Model-written translation of ../en/recipes.ftl.

craft-list-empty = Indique un objet, comme livre 2.
craft-no-item = Aucun objet ne s'appelle { $typed }.
craft-several-items = Plusieurs objets s'appellent { $typed }.
craft-item-family = Il y en a { $count } dont le nom contient ce mot.
craft-amount-not-whole = { $amount } n'est pas un nombre entier d'objets.
craft-kit-size = { $name } n'a qu'une taille ici, donc { $typed } n'est pas utilisable. Pour une autre taille, liste ses blocs.
craft-amount-zero = Une quantité vaut au moins 1.
craft-amount-without-item = { $typed } ne désigne aucun objet. Écris des quantités entières avec leur objet, comme livre 2.
craft-comma-missing = Difficile de savoir où finit chaque objet dans { $typed }. Sépare les objets par une virgule, comme livre 2, papier 3.
craft-amount-of-each = Dans { $typed }, la quantité vaut-elle pour chaque objet, ou pour un seul ?
craft-yield-question = Un plan part de ce que tu veux. Indique-le, et mets ce que tu as dans have:, comme entonnoir 10 have:lingot de fer 64.
craft-option-in-words = { $words } ne fait pas partie du nom d'un objet. Le stock et les choix ont leurs propres options : have:, use:, wood:, fuel: et stonecutter:.
craft-no-woods = Ce jeu n'a pas de bois au choix.
craft-no-such-wood = Aucun bois ne s'appelle { $typed }. Choisis { $woods }.
craft-no-fuels = Ce jeu n'a pas de combustibles au choix.
craft-not-a-fuel = L'objet { $item } ne brûle pas dans un fourneau.
craft-amount-too-large = Un plan accepte au plus { $most } exemplaires d'un objet.
craft-too-many-items =
    Un plan accepte au plus { $most ->
        [one] { $most } objet
       *[other] { $most } objets différents
    }.
craft-overflow = Ce plan demande une quantité trop grande pour être comptée. Demandes-en moins.
craft-unit =
    .stack =
        { $count ->
            [one] { $count } stack
           *[other] { $count } stacks
        }
    .shulker =
        { $count ->
            [one] { $count } boîte de Shulker
           *[other] { $count } boîtes de Shulker
        }

craft-choice-incomplete = { $typed } doit indiquer un objet et son ingrédient ou son poste, comme bâton=bambou.
craft-no-recipe = L'objet { $item } n'a pas de recette : il se récolte.
craft-no-such-recipe = L'objet { $item } n'a pas de recette avec { $typed }. Ses recettes : { $recipes }.
craft-loop = Ces recettes tournent en rond : { $chain }. Choisis une autre recette pour un de ces objets.
craft-needs = { $item } demande { $rest }

recipe-line-form = Écris une recette ainsi : ce qu'elle donne, un signe égal et ce qu'elle demande. Par exemple : 20 Clous en bronze = Bronze + 2 Bois @ Forge.
recipe-too-many-ingredients = Une recette peut avoir au plus { $most } ingrédients.
recipe-bad-name = { $typed } ne peut pas être un nom. Un nom a au plus { $most } caractères, dont une lettre, sans ; = ni @.
recipe-amount-first = Dans { $typed }, écris la quantité en premier, comme 20 Bois. Si le nombre fait partie du nom, mets 1 devant le nom.
recipe-plus-missing = { $typed } contient un nombre. Mets + entre les ingrédients, comme 2 Bois + 3 Pierre. Si c'est un seul nom, écris 1 × Nom.
recipe-at-missing = Dans { $typed }, mets @ devant le poste, comme Acier @ Forge.
recipe-bad-amount = La quantité de { $typed } doit être un nombre supérieur à 0, jusqu'à { $most }.
recipe-loop = Ces recettes formeraient une boucle : { $chain }. Enlèves-en une.
recipe-no-room =
    Un jeu peut avoir au plus { $most ->
        [one] { $most } recette
       *[other] { $most } recettes
    }.
file-no-recipes = Aucune recette dans ce fichier. Envoie un pack de données, un mod, le YAML de ResourceCalculator, le JSON de FactorioLab, une feuille avec des en-têtes comme Objet et Ingrédients, ou des lignes comme Bronze = 2 Cuivre + Étain.
recipe-amount-of-what = Il y a plusieurs ingrédients pour une seule quantité. Si c'est la quantité produite, nomme sa colonne Rendement.
recipe-cell-too-long = Une cellule peut avoir au plus { $most } caractères.
recipe-no-ingredients = Elle n'a pas d'ingrédients.
recipe-no-result = Elle ne produit rien.
file-bad-yaml = Ce n'est pas le resources.yaml de ResourceCalculator, ou il est endommagé : { $problem }.
file-not-factoriolab = Ce n'est pas le data.json de FactorioLab, ou il est tronqué : { $problem }.
file-recipes-too-large = Un fichier de recettes peut faire au plus { $mib } Mio.

file-is-archive = C'est un zip ou un jar. Envoie directement la liste ou le schéma. Les packs de données vont dans /pack add.
file-old-workbook = C'est un ancien classeur .xls, ou un classeur avec mot de passe. Enregistre-le en .xlsx, .ods ou CSV, sans mot de passe.
file-bad-workbook = Ce n'est pas une feuille de calcul lisible. Réenregistre-la en .xlsx, .ods ou CSV.
file-workbook-too-large = Un classeur peut faire au plus { $mib } Mio une fois décompressé. Enregistre la feuille de la liste seule, ou en CSV.
file-too-many-sheets =
    Un classeur peut avoir au plus { $most ->
        [one] { $most } feuille
       *[other] { $most } feuilles
    }. Enregistre la feuille de la liste seule.
file-too-many-cells = Un classeur peut avoir au plus { $most } cellules. Enregistre la feuille de la liste seule.
file-no-amount-column = Difficile de savoir quelle colonne contient les quantités. Les en-têtes sont { $headings }. Nomme cette colonne Total ou Quantité.
file-unknown-unit = { $typed } n'est pas une unité connue. Utilise objets, stacks, shulkers ou coffres.
file-formula = La formule { $formula } n'a pas de résultat dans le fichier. Réenregistre-le depuis un tableur, ou colle les valeurs.
file-no-line-readable = Aucune ligne de ce fichier ne contient un objet et sa quantité. En voici une : { $example }.
file-mod-items = La plupart des objets de ce fichier, comme { $example }, ne sont pas dans le jeu. Pour les objets d'un mod, ajoute le mod avec /pack add.
file-not-of-game = La plupart des noms de ce fichier, comme { $example }, ne sont pas des objets de ce jeu.
file-empty = Ce fichier est vide.
file-not-text = Ce fichier n'est ni un schéma ni un texte lisible. Si c'est une liste, enregistre-la en CSV ou en texte UTF-8.
file-no-items = Ce fichier ne contient aucun objet.
file-nothing-missing = Il ne manque rien dans cette liste.
file-no-missing-column = Cette liste n'a pas de colonne Manquant, donc missing_only n'est pas utilisable.
file-too-many-lines =
    Une liste peut avoir au plus { $lines ->
        [one] { $lines } ligne
       *[other] { $lines } lignes
    } de { $length } caractères.
file-too-many-entries =
    Une liste peut avoir au plus { $most ->
        [one] { $most } entrée
       *[other] { $most } entrées
    }.
file-bad-line = Ligne { $line }, { $name } : { $problem }
file-too-many-numbers = La ligne { $line } a plus de nombres que l'en-tête n'a de colonnes. Écris les quantités sans virgule, ou mets-les entre guillemets droits.
sheet-open-quote = À la ligne { $line }, un guillemet ouvre une cellule sans être refermé. Supprime-le ou referme-le.
file-one-amount-or-two = À la ligne { $line }, { $typed } peut être une quantité ou deux. Ajoute un en-tête comme Objet,Total, et écris les quantités sans virgule.
file-not-litematica-json = Ce n'est pas une liste de matériaux JSON de Litematica : { $problem }.
file-mostly-unknown = La plupart des noms de ce fichier, comme { $example }, ne désignent aucun objet dans les langues que je connais. Envoie directement le .litematic, qui n'a pas besoin de traduction. Pour les objets d'un mod, ajoute le mod avec /pack add.

file-damaged = Ce fichier est tronqué ou endommagé. Réenregistre-le, et envoie-le en entier.
file-not-a-schematic = Ce n'est pas un schéma lisible. Envoie un .litematic, un .schem, un .schematic, un .mcstructure ou un .nbt de structure.
file-before-1-13 = Ce schéma date d'avant Minecraft 1.13, quand beaucoup de noms de blocs avaient un autre sens. Charge-le dans une version plus récente, réenregistre-le et envoie le résultat.
file-other-numbers = Ce .schematic numérote ses blocs comme Classic ou Pocket Edition. Convertis-le pour l'édition Java, et envoie le résultat.
file-schematic-has-no-missing = Un schéma ne sait pas ce qui est déjà construit. Pour missing_only, envoie la liste de matériaux de Litematica.
file-too-large-unpacked = Un fichier peut faire au plus { $mib } Mio une fois décompressé.
file-too-deep =
    Un fichier peut avoir au plus { $most ->
        [one] { $most } niveau
       *[other] { $most } niveaux
    } d'imbrication.
file-palette-too-large = Ce schéma a plus de types de blocs ou d'entités que le jeu lui-même.

file-not-an-archive = Ce n'est ni un zip ni un jar, ou le fichier est tronqué. Envoie le dossier du pack de données en zip.
file-too-many-recipes =
    Un pack peut avoir { $recipes ->
        [one] { $recipes } recette
       *[other] { $recipes } recettes
    }, et citer { $ids } objets et étiquettes en tout.
file-pack-too-large = Les recettes, étiquettes et noms d'un pack peuvent occuper au plus { $mib } Mio.
pack-skip-mod-type = type de recette propre à un mod, avec des fluides, du hasard, plusieurs résultats ou aucun
pack-skip-unreadable-filter = filtre illisible
pack-skip-not-a-recipe = pas une recette
pack-skip-research = recherche
pack-skip-too-large = fichier trop gros
pack-skip-conditional = a une condition de chargement, comme un autre mod ou un réglage
pack-skip-no-fixed-result = pas de résultat fixe
pack-skip-unreadable = recette illisible
pack-skip-unreadable-other = étiquette ou fichier de langue illisible
pack-skip-empty-tag = utilise une étiquette sans objet connu
