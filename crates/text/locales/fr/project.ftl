# Model-written translation of ../en/project.ftl.

group-project = Récolter ensemble pour une construction
option-project = Quel projet, s'il y en a plusieurs
option-items = Des objets avec leur quantité : 2 stacks de sable, livre 10
option-member = Pour qui tu agis, si tu diriges le projet
command-project-new = Commencer à récolter ensemble pour une construction
    .name = Son nom
    .items = Quoi construire : bibliothèque 15, pupitre
    .file = { option-file }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
    .missing_only = { option-missing-only }
command-project-show = Voir le tableau, à épingler et actualiser, ou l'état d'un objet
    .project = { option-project }
    .item = Un objet : ce qui manque, et qui en a réservé et apporté
command-project-claim = Promettre d'apporter quelque chose. Sans quantité, tu réserves tout ce qui est libre
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-release = Libérer une réservation. Sans quantité, tu libères tout
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-give = Noter ce que tu as livré
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-made = Noter ce que tu as fabriqué avec le stock du projet, étapes intermédiaires comprises
    .details = Sans quantité, tu fabriques tout ce que le stock permet. La cuisson brûle le combustible du projet, s'il y en a.
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-take = Noter ce que tu as pris dans les coffres du projet
    .items = { option-items }
    .project = { option-project }
command-project-recount = Ajuster le stock de certains objets au vrai contenu des coffres
    .details = Seul le chef de projet peut recompter. Les objets non cités ne changent pas.
    .items = Ce que contiennent les coffres : cuir 12, papier 0
    .project = { option-project }
command-project-mine = Tes réservations, en liste de courses
    .project = { option-project }
    .member = { option-member }
command-project-history = Voir les entrées numérotées du registre
    .project = { option-project }
command-project-undo = Annuler ta dernière action, ou une entrée par son numéro
    .project = { option-project }
    .entry = Son numéro, d'après /project history
    .member = De qui annuler la dernière action, si tu diriges le projet
command-project-add = Ajouter des objets ou un autre fichier aux objectifs
    .items = { option-items }
    .project = { option-project }
    .file = { option-file }
    .missing_only = { option-missing-only }
command-project-remove = Réduire les objectifs. Sans quantité, l'objet est retiré entièrement
    .items = { option-items }
    .project = { option-project }
command-project-edit = Modifier le nom, les recettes, ou les objectifs d'après un fichier révisé
    .details = Un fichier remplace les objectifs, et les livraisons restent. `use` et `raw` s'ajoutent aux choix précédents, et `none` les efface.
    .project = { option-project }
    .name = Un nouveau nom
    .file = { option-file }
    .missing_only = { option-missing-only }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
command-project-export = Obtenir les objets, le registre et le plan en feuilles de calcul
    .project = { option-project }
command-project-close = Fermer un projet, qui passe en lecture seule
    .project = { option-project }
command-project-reopen = Rouvrir un projet fermé
    .project = { option-project }
command-project-delete = Supprimer un projet et son registre, et obtenir son export
    .project = { option-project }
    .confirm = Le supprimer sans demander
command-project-list = Voir les projets de ce serveur

project-progress =
    .open = { $name } : récolte à { $percent } %
    .closed = { $name } : récolte à { $percent } %, projet fermé
project-complete =
    .open = { $name } : tout est récolté
    .closed = { $name } : tout est récolté, projet fermé
project-no-targets =
    .open = { $name } : pas encore d'objectifs
    .closed = { $name } : pas encore d'objectifs, projet fermé
project-as-of = Mise à jour : { $time }
project-lost-targets =
    { $count ->
        [one] Le pack ou le jeu d'un objectif a été retiré. Rajoute-le, ou retire l'objectif.
       *[other] Le pack ou le jeu de { $count } objectifs a été retiré. Rajoute-le, ou retire ces objectifs.
    }
project-fuel = Combustible
project-to-gather = Reste à récolter
project-claimant = { $name } { $count }
project-claimed-in-all =
    { $count ->
        [one] { $count } réservé
       *[other] { $count } réservés
    }
project-unnamed = Membre { $id }
project-ready-made = À livrer déjà fabriqué

project-craftable = Peut déjà être fabriqué
project-surplus = Surplus
project-contributors = Participants
project-gave = { $name } a livré { $gave }
project-made = { $name } a fabriqué { $made }
project-gave-and-made = { $name } a livré { $gave }, fabriqué { $made }
project-to-make = Reste à fabriquer
project-refresh = Actualiser
project-full-list = Liste complète
project-mine = Ma liste
project-claim-menu = Réserver…
project-give-menu = Livrer…
project-unclaimed = { $count } à réserver
project-needed = { $count } à fournir
project-other-items = Autre chose, ou plusieurs objets

project-picture = { $headline }. { $bars }.
project-percent = { $percent } %
project-other-kinds =
    { $count ->
        [one] { $count } autre type
       *[other] { $count } autres types
    }
project-picture-rest = Le reste
project-picture-rest-detail = Autres personnes, recomptages, fabrications

project-start = Créer un projet
project-name-question = Son nom
    .example = Bibliothèque
project-list-form =
    .claim = Réserver
    .give = Livrer
project-items-question = Quels objets, et combien ?
    .example = 2 stacks de sable, 10 livres
project-item-form =
    .claim = Réserver : { $item }
    .give = Livrer : { $item }
project-claim-question = Combien ? Vide pour tout ce qui est libre
    .example = 64, ou 2 stacks
project-give-question = Combien ?
    .example = 64, ou 2 stacks

project-add-some = Ajoutes-en avec `/project add`.
project-items-in-name = { $items } ferait partie du nom du projet. Mets ce qu'il faut construire dans l'option items:.
project-option-in-words = { $words } ne fait pas partie du nom d'un objet. Indique le projet dans project:, et choisis la personne dans member:.
project-news =
    .claim = { $name } a réservé { $items }
    .release = { $name } a libéré { $items }
    .give = { $name } a livré { $items }
    .made = { $name } a fabriqué { $items }
    .take = { $name } a pris { $items }
    .recount = { $name } a compté { $items }
    .start = { $name } a fixé les objectifs de départ : { $items }
    .have = { $name } a commencé avec un stock de { $items }
    .add = { $name } a ajouté { $items }
    .remove = { $name } a retiré { $items }
    .edit = { $name } a changé { $items }
    .close = { $name } a fermé le projet
    .reopen = { $name } a rouvert le projet
project-edited-name = le nom en { $name }
project-edited-targets = les objectifs
project-edited-recipes = les recettes
project-by-proxy = { $news } (par { $name })
project-entry = Entrée { $number }
project-undo = Annuler
project-used = Matériaux utilisés : { $items }.
project-on-the-way = Obtenu au passage : { $items }.
project-far-too-many =
    { $needed ->
        [0] { $amount }, c'est beaucoup trop : il n'en manquait pas. Si c'est une erreur, appuie sur Annuler.
       *[other] { $amount }, c'est beaucoup trop : il en fallait { $needed }. Si c'est une erreur, appuie sur Annuler.
    }
project-ledger-had = Le registre indiquait { $amount }.
project-now-in-stock = Le stock contient maintenant { $amount }.
project-counts-for = L'objet { $item } remplace { $spared }.
project-counts-as-fuel = L'objet { $item } compte comme combustible : il manque encore { $missing }.
project-many-kinds =
    { $count ->
        [one] { $count } type d'objet
       *[other] { $count } types d'objets
    }
project-taken-back = Annulé : { $news }
project-stays-released = Ces objets ont été réservés ou livrés depuis : la réservation n'est donc pas rétablie.
project-has-surplus = Il y a un surplus de { $amount }.
project-counts-in-another-form = L'objet { $item } compte pour ce que le plan demande sous une autre forme.
project-no-more-needed = { $item } : il n'en faut plus.
project-to-go = Il manque { $amount }.
project-to-go-partly-claimed =
    { $unclaimed ->
        [0] Il manque { $amount }, et tout est réservé.
       *[other] Il manque { $amount }, dont { $unclaimed } à réserver.
    }
project-board = Tableau
project-thanks = 🎉 Tout est récolté pour **{ $name }**. Merci, { $names } !

project-your-list = Ta liste pour { $name }
project-their-list = { $member } : sa liste pour { $name }
project-no-claims = Rien n'est réservé. Choisis quelque chose sur le tableau, ou utilise `/project claim`.
project-claims-cut = La réservation était plus grande, mais le projet n'a plus besoin du reste.
project-claims-not-needed = Le projet n'a plus besoin de ce qui était réservé.
project-gather-for-claims = Pour les fabriquer, récolte
project-delivered = Livré
project-claimed = Réservé
project-goes-into = Sert pour
project-history =
    { $name } : { $count ->
        [one] { $count } entrée
       *[other] { $count } entrées
    }
project-history-line =
    .standing = **{ $number }** { $news } · { $time }
    .undone = **{ $number }** ~~{ $news }~~ · annulé
project-history-how = /project undo annule n'importe quelle entrée par son numéro.
project-list =
    { $count ->
        [one] { $count } projet ouvert
       *[other] { $count } projets ouverts
    }
project-list-empty = Crées-en un avec `/project new`, ou depuis n'importe quel plan.
project-list-closed = Fermés

project-export-cut = Le fichier du registre contient au plus { $rows } lignes, donc il commence à l'entrée { $first }.
project-exported = items.csv a une ligne par objet, ledger.csv toutes les entrées, et plan.csv les étapes restantes.
project-sheet-column =
    .entry = Entrée
    .time = Heure (UTC)
    .member = Membre
    .action = Action
    .item = Objet
    .id = Id
    .amount = Quantité
    .undone = Annulé
    .change = Variation stock
    .proxy = Saisi par
    .needed = Requis
    .delivered = Livré
    .left = Restant
    .stacks = Stacks
    .who = Qui
    .claimed = Réservé par
    .stock = En stock
    .work = Tâche
project-sheet-work =
    .gather = récolter
    .fuel = combustible
    .make = fabriquer
    .other = autre
    .unknown = non reconnu
project-sheet-action =
    .claim = réservé
    .release = libéré
    .give = livré
    .made = fabriqué
    .take = pris
    .recount = compté
    .start = objectif initial
    .have = stock initial
    .add = objectif ajouté
    .remove = objectif retiré
    .edit = modifié
    .close = fermé
    .reopen = rouvert
    .used = utilisé
    .left_over = reste
project-sheet-yes = oui

project-server-only = /project ne marche que sur un serveur.
project-none-on-server = Ce serveur n'a aucun projet. Crées-en un avec /project new.
project-which = Quel projet : { $names } ?
project-none-closed = Ce serveur n'a aucun projet fermé.
project-already-open = Le projet { $name } est déjà ouvert.
project-unknown = Aucun projet ne s'appelle { $typed }. Essaie { $names }.
project-gone = Ce projet n'existe pas sur ce serveur.
project-is-closed = Le projet { $name } est fermé. On peut encore le voir et l'exporter, et son chef peut utiliser /project reopen.
project-bad-name = Le nom d'un projet a au plus { $most } caractères. Ses objets vont dans l'option items.
project-name-taken = Un projet ouvert s'appelle déjà { $name }.
project-no-room =
    Un serveur a de la place pour { $most ->
        [one] { $most } projet ouvert
       *[other] { $most } projets ouverts
    }. Fermes-en un d'abord.
project-share-used = Un membre peut avoir au plus { $most } des projets ouverts de ce serveur. Ferme ou supprime d'abord un des tiens.
project-edit-what = Précise quoi modifier : name, file, use, raw, stonecutter, wood ou fuel.
project-add-what = Précise quoi ajouter, avec items ou un fichier.
project-missing-only-needs-file = missing_only choisit une colonne d'une liste, donc il faut un fichier.
project-unchanged = Ça ne change rien.
project-lead-only-recount = Pour recompter, il faut avoir créé le projet ou avoir la permission Gérer le serveur.
project-lead-only-proxy = Pour agir au nom de quelqu'un, il faut avoir créé le projet ou avoir la permission Gérer le serveur.
project-lead-only-edit = Pour modifier un projet, il faut l'avoir créé ou avoir la permission Gérer le serveur.
project-lead-only-targets = Pour modifier les objectifs, il faut avoir créé le projet ou avoir la permission Gérer le serveur.
project-lead-only-close = Pour fermer ou rouvrir un projet, il faut l'avoir créé ou avoir la permission Gérer le serveur.
project-delete-rest = Supprimer le reste
project-deleted-in-part = Projet { $name } fermé, et son long registre en partie supprimé
project-deleted-export = Son export est joint.
project-deleted = Projet { $name } supprimé
project-delete-question = Supprimer { $name } et tout son registre ? Tu recevras son export, mais c'est irréversible.
project-lead-only-delete = Pour supprimer un projet, il faut l'avoir créé ou avoir la permission Gérer le serveur.
project-lead-only-undo = Pour corriger l'entrée de quelqu'un d'autre, il faut avoir créé le projet ou avoir la permission Gérer le serveur.
project-not-a-target = L'objet { $item } ne fait pas partie des objectifs de ce projet.
project-not-in-plan = L'objet { $item } n'est pas dans le plan de ce projet.
project-needs-no-more = { $item } : le projet n'en a plus besoin.
project-all-claimed = { $item } : tout est déjà réservé, ou couvert par d'autres réservations.
project-list-too-long = Une commande réserve ou fabrique au plus { $most } objets différents. Envoie la liste en plusieurs fois.
project-claim-too-large = Il ne reste que { $count } × { $item } à réserver. Réserve cette quantité, ou moins.
project-not-claimed = Il n'y a aucune réservation à libérer pour { $item }.
project-not-in-stock =
    { $count ->
        [0] { $item } : il n'y en a pas en stock.
       *[other] Le stock ne contient que { $count } × { $item }.
    } S'il y en a plus dans les coffres, le chef de projet peut utiliser /project recount.
project-no-use = L'objet { $item } ne sert pas dans ce projet.
project-left-out = L'objet { $item } n'a pas été noté, car il ne sert pas dans ce projet.
project-how-many = { $item } : combien ? Donne une quantité, comme 64 ou 2 stacks.
project-no-step = Aucune étape du plan ne fabrique l'objet { $item }. Si tu l'as apporté, utilise /project give.
project-too-little-stock = Pour l'instant, le stock du projet permet de faire { $count } × { $item }, et il manque { $lacking }. Si tu as utilisé tes propres matériaux, utilise /project give.
project-nothing-to-undo = Il n'y a rien à annuler dans { $name }.
project-used-since = Depuis, une partie a été utilisée, prise ou retirée par un recomptage : { $items }. Annule d'abord cette étape, ou demande au chef de projet de recompter.
project-changed-since = Une entrée plus récente a modifié la même chose. Annule-la d'abord.
project-already-undone = L'entrée { $number } est déjà annulée.
project-recount-stands = Ce qui a été recompté depuis ne change pas.
project-no-such-entry = { $name } n'a pas d'entrée { $number }. La dernière est la { $last }.
project-not-their-entry = L'entrée { $number } n'est pas de ce membre.
