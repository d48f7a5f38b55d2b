# Model-written translation of ../en/meta.ftl.

command-help = Ce que font les commandes, avec des exemples
    .command = Une commande, un jeu, ou un sujet comme dnd, initiative ou minecraft
help-title = Tablewright
help-try = Essaie { $example }
help-more = Plus
help-menu = Comment débuter avec…
help-unknown = Aucune commande ni aucun sujet ne s'appelle { $typed }.
help-overview-note = /help { $command } explique une commande.
help-topic-dice = Dés
    .text =
        `/roll 2d6+3` lance les dés, et `/roll +5` est un d20 avec un bonus.
        Les mots courants marchent : `discrétion +5 avantage DD 15`, `4d6 enlève le plus bas`, `8d6 feu moitié`, `d20 en secret`.
        `/odds 8d6 target:30` donne la probabilité exacte, et `/macro save châtiment 2d8` donne un nom à des dés.
        Beaucoup de jeux ont leurs propres jets, listés par `/help systems`.
help-topic-dnd = Donjons & Dragons
    .text =
        `/roll +5 adv` est un test, et `/roll attack +7 ac 15 2d6+4` une attaque avec ses dégâts. `/roll caracs` tire les valeurs de caractéristique.
        Prépare tout une fois avec `/character import`, ou tape `/character save Mira rolls:niveau 3; dex 16; pv 31; ca 15; dague +5 1d4+3`. `/rule à terre` répond à une question de règles.
        Le MJ demande un jet à tout le monde avec `/check Sauvegarde de Dextérité DD 15`, et mène un combat avec `/combat start`, qui propose les valeurs des monstres sous licence libre.
help-topic-initiative = Combats et jets de groupe
    .text =
        1. Le MJ envoie `/combat start` et ajoute des créatures : `3 Gobelin +2 pv 7 ca 15; Ogre srd`.
        2. Chaque joueur appuie sur Rejoindre.
        3. Appuie sur Commencer. On attaque par bouton, ou en une ligne : `/combat attack +5 1d8+3 to:ogre`. Seul le MJ voit les valeurs des monstres.
        Pour un simple ordre de jeu, ou un jet de chacun, utilise `/check Initiative`.
help-topic-board-games = Jeux de société et décisions rapides
    .text =
        `/pick Catan, Azul, Wingspan` choisit le jeu, et `/shuffle Ann, Bo, Cy` l'ordre de jeu ou les équipes.
        `/score add Ann 5, Bo 12` compte les points, avec un bouton Annuler.
        `/coin` joue à pile ou face, et `/deck draw 5` pioche dans le paquet du salon.
help-topic-yahtzee = Yacht et Yahtzee (Yam's)
    .text =
        `/game start rules:yahtzee` lance une partie pour huit joueurs au plus, avec les dés du bot ou les tiens.
        `/yacht 12345 grande suite rules:yahtzee` compte les points d'un lancer, et `/advise 44551 rules:yahtzee` donne le meilleur coup.
        Sans `rules:`, ce sont les règles du Yacht classique, où les suites et le full se comptent autrement.
help-topic-minecraft = Fabrication
    .text =
        `/craft livre 2` dit quoi récolter, et dans quel ordre fabriquer. Ajoute `game:valheim`, `game:satisfactory` ou `game:stardew` si tu ne joues pas à Minecraft.
        `/materials` fait de même pour un schéma ou une liste de matériaux, et `/pack add` accepte un mod ou les recettes d'un autre jeu.
        `/project new` note qui apporte quoi à une construction commune.
help-group-note = /help { $command } explique l'une d'elles.
help-summary = { $summary }.
help-options = Options
help-option = { $name } : { $about }
help-examples = Exemples

group-privacy = Voir ou supprimer ce qui est stocké sur toi
command-privacy-show = Obtenir tout ce qui est stocké sur toi
command-privacy-delete = Supprimer tout ce qui est stocké sur toi
    .details = Ce qui n'est qu'à toi est supprimé. Dans ce que tu partages avec d'autres, ta part reste, sans ton nom ni ton identifiant. C'est irréversible.
    .confirm = Mets true pour supprimer
privacy-nothing = Rien n'est stocké sur toi
privacy-title =
    { $count ->
        [one] { $count } enregistrement
       *[other] { $count } enregistrements
    } à ton sujet
privacy-line = { $kind } : { $count }
privacy-kind =
    .characters = personnages
    .chances = secondes chances utilisées
    .house_rules = règles maison
    .table_settings = réglages de la table
    .check = jet de groupe
    .deck = paquet
    .fight = combat
    .habits = réponses mémorisées
    .language = langue
    .scores = scores
    .tables = tables
    .entry = entrée
    .game = partie
    .macros = macros
    .pack = pack
    .packs = packs
    .project = projet
    .projects = projets
    .record = palmarès
    .secret = jet secret
privacy-attached = Tout est dans le fichier joint. `/privacy delete` supprime tout.
privacy-attached-in-part = Il y a plus que les { $mib } Mio que contient un fichier, donc le reste est omis. Le responsable du bot peut te l'envoyer. `/privacy delete` supprime tout.
privacy-unreadable =
    { $count ->
        [one] { $count } enregistrement est illisible, donc seule sa clé est indiquée.
       *[other] { $count } enregistrements sont illisibles, donc seules leurs clés sont indiquées.
    }
privacy-not-confirmed = Rien n'a été supprimé. Pour supprimer tes données pour de bon, mets confirm:true.
privacy-deleted = Plus rien n'est stocké sur toi
privacy-deleted-count =
    { $count ->
        [one] { $count } enregistrement supprimé ou anonymisé
       *[other] { $count } enregistrements supprimés ou anonymisés
    }. Les messages déjà envoyés restent sur Discord.
privacy-deleted-in-part = Une partie de tes données est encore stockée
privacy-deleted-damaged =
    { $count ->
        [one] { $count } enregistrement était endommagé, et a donc été supprimé en entier.
       *[other] { $count } enregistrements étaient endommagés, et ont donc été supprimés en entier.
    }
privacy-left-newer =
    { $count ->
        [one] { $count } enregistrement vient d'une version plus récente du bot, qui seule peut le modifier.
       *[other] { $count } enregistrements viennent d'une version plus récente du bot, qui seule peut les modifier.
    } Préviens le responsable du bot.
privacy-delete-again = Il y en a trop pour une seule commande. Relance-la pour supprimer le reste.
