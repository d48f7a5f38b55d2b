# Model-written translation of ../en/combat.ftl.

group-combat = Mener un combat : tours, points de vie et états
option-combat-to = Des noms, comme ogre, gobelin 2, gobelins ou moi
command-combat-start = Lancer un combat dans ce salon, avec toi comme MJ
    .details = Les boutons du tableau gèrent presque tout le combat. La table voit les points de vie des joueurs, mais seulement l'état apparent des créatures.
    .name = Le nom du combat
    .dice = Ce que chacun lance pour l'initiative, si ce n'est pas 1d20
command-combat-add = Ajouter des créatures, dont personne d'autre que toi ne voit les valeurs
    .details =
        Une ligne contient un nom et, dans n'importe quel ordre, un nombre, un modificateur d'initiative ou `init 12`, `pv`, `ca` et `caché`. Des dés sans signe, comme dans `Brute 2d6`, forment tout le jet d'initiative.
        S'il y a plusieurs créatures, ou si le nom existe déjà, elles sont numérotées. Chacune lance ses propres dés.
    .creatures = Les noms et leurs valeurs, comme 3 Gobelin +2 pv 2d6 ca 15; Repaire init 20
command-combat-join = Rejoindre le combat avec ton personnage
    .details = Sans rien après, la commande reprend ta dernière ligne sur ce serveur, ou `init` et `pv` de ton personnage. Rejoindre à nouveau modifie ta ligne.
    .character = Ton nom et tes valeurs, comme Mira +3 pv 31 ca 15
command-combat-next = Commencer le combat, ou finir le tour
    .details = Réservé au MJ et à la personne dont c'est le tour. Passe les créatures à 0 et mentionne le joueur suivant.
command-combat-damage = Infliger des dégâts à une ou plusieurs cibles
    .details = Les dés sont lancés une seule fois pour tous les noms. Les points de vie s'arrêtent à 0. Sans points de vie indiqués, les dégâts s'additionnent.
    .amount = Un nombre ou des dés
    .to = { option-combat-to }
command-combat-heal = Soigner une ou plusieurs cibles, jusqu'à leur maximum de points de vie
    .amount = Un nombre ou des dés
    .to = { option-combat-to }
command-combat-condition = Appliquer un état à une cible, ou le retirer
    .name = N'importe quel mot, comme empoisonné
    .to = { option-combat-to }
    .rounds = L'état prend fin après ce nombre de tours de la cible
    .off = Retirer l'état au lieu de l'appliquer
    .until = « début » ou « fin » du prochain tour de la cible, ou de quelqu'un d'autre : début Ann
command-combat-edit = Modifier les points de vie, l'armure, l'initiative ou qui est caché
    .details = `pv 10` fixe les points de vie, et `pv 10/59` aussi le maximum. `init 4` fixe l'initiative, et `+2` la relance. Les joueurs ne peuvent modifier que leur propre ligne.
    .creature = Un nom et ce qui change, par exemple : Ogre pv 10 init 4
command-combat-remove = Retirer quelqu'un du combat
    .creature = { option-combat-to }
command-combat-undo = Annuler la dernière modification
    .details = Remonte jusqu'à 15 modifications. Les joueurs ne peuvent annuler que les leurs.
command-combat-show = Réafficher le tableau
command-combat-handover = Passer le rôle de MJ à quelqu'un d'autre
    .gm = La personne qui devient MJ
command-combat-end = Terminer le combat
    .details = Réservé au MJ, ou à qui a la permission Gérer le serveur.

combat-gathering = Lancez l'initiative
combat-run-by = { $name } est MJ.
combat-turn = Round { $round } : { $name }
combat-turn-hidden = Round { $round } : le MJ
combat-nobody-up = Round { $round } : plus personne n'est debout
combat-over =
    { $rounds ->
        [0] Le combat est annulé
        [one] Le combat se termine après { $rounds } round
       *[other] Le combat se termine après { $rounds } rounds
    }
combat-your-turn = { $player }, c'est ton tour.
combat-several =
    { $count ->
        [one] { $count } combattant
       *[other] { $count } combattants
    }
combat-added = Ajout : { $names }
combat-joined = { $name } entre en combat avec { $initiative }
combat-initiative-kept = L'initiative n'a pas été relancée. `/combat edit` peut le faire.
combat-changed = Modification : { $names }
combat-removed = Retrait : { $names }
combat-revealed = { $name } apparaît
combat-damaged = Dégâts pour { $names } : { $amount }
combat-healed = Soins pour { $names } : { $amount }
combat-fallen =
    { $count ->
        [one] { $names } est hors de combat.
       *[other] { $names } sont hors de combat.
    }
combat-has-condition = { $names } : { $condition }
combat-condition-off = { $names } : fin de l'état { $condition }
combat-handed-over = Le combat change de MJ
combat-you-run-it = { $player }, tu es maintenant MJ.
combat-undone =
    .add = Annulé : l'ajout de créatures
    .join = Annulé : l'entrée en combat
    .edit = Annulé : la dernière modification
    .remove = Annulé : le retrait
    .turn = Annulé : la fin du tour
    .damage = Annulé : les derniers dégâts
    .heal = Annulé : les derniers soins
    .condition = Annulé : le changement d'état
    .end = Le combat continue
    .attack = Annulé : la dernière attaque
    .save = Annulé : la dernière sauvegarde

combat-empty = Les joueurs appuient sur Rejoindre, et le MJ ajoute des créatures.
combat-with-initiative = { $name } ({ $initiative })
combat-struck-out = ~~{ $name }~~
combat-hit-points = { $current }/{ $most } PV
combat-damage-taken =
    { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }
combat-armour = CA { $armour }
combat-hidden = caché
combat-hurt = blessé
combat-badly-hurt = gravement blessé
combat-down = hors de combat
combat-condition-for = { $name } ({ $turns })
combat-join = Rejoindre
combat-add = Ajouter des créatures
combat-begin = Commencer
combat-next = Suivant
combat-damage = Dégâts
combat-heal = Soins
combat-condition = État
combat-game-master = Vue MJ
combat-show = Voir le tableau
combat-end = Finir le combat
combat-damage-menu = Infliger des dégâts à…
combat-off-menu = Retirer un état…
combat-edit-menu = Modifier…
combat-reveal-menu = Révéler…

combat-creatures-question = Un type de créature par ligne
    .example =
        3 Gobelin +2 pv 2d6 ca 15
        Assassin +3 pv 40 caché
combat-character-question = Nom, bonus d'initiative et points de vie
    .example = Mira +3 pv 31, ou Mira init 17 avec de vrais dés
combat-edit-question = Le nom, et ses nouvelles valeurs
    .example = Ogre pv 10/59 ca 11 init 4 caché
combat-amount-question = Combien
    .example = 7, ou 2d6+3
combat-to-question = Pour qui
    .example = ogre, gobelin 2, gobelins ou moi
combat-condition-question = L'état
    .example = empoisonné, ou « pas empoisonné » pour le retirer
combat-rounds-question = Pendant combien de rounds
    .example = Vide : jusqu'à ce qu'on le retire

combat-none = Il n'y a pas de combat dans ce salon. Lances-en un avec /combat start.
combat-going-on = Ce salon a déjà un combat. Son MJ, ou qui a la permission Gérer le serveur, peut le terminer.
combat-game-master-only = Seul le MJ peut faire ça.
combat-join-first = C'est réservé aux combattants. Appuie d'abord sur Rejoindre.
combat-own-entry-only = Seul le MJ peut modifier la ligne de quelqu'un d'autre.
combat-not-your-turn = Seul le MJ, ou la personne dont c'est le tour, peut finir un tour.
combat-nobody-to-act = Personne ne peut jouer. Rejoins le combat, ajoute des créatures ou termine-le.
combat-undo-own-only = La dernière modification n'est pas de toi, donc seul le MJ peut l'annuler.
combat-nothing-to-undo = Il n'y a plus rien à annuler.
combat-end-not-yours = Seul le MJ, ou qui a la permission Gérer le serveur, peut terminer le combat.
combat-successor-out-of-reach = Cette personne ne pourrait pas utiliser les boutons ici, donc elle ne peut pas mener le combat.
combat-full =
    Un combat compte au plus { $most ->
        [one] { $most } combattant
       *[other] { $most } combattants
    }. Retires-en d'abord.
combat-already-in = Tu es déjà dans le combat. Pour modifier ta ligne, ajoute ce qui change, comme dans /combat join pv 31.
combat-in-as-another = Tu es dans le combat sous le nom { $name }, et chaque joueur n'a qu'une ligne. Le MJ peut ajouter des compagnons. Pour changer, utilise d'abord /combat remove moi.
combat-one-each = Chaque joueur n'a qu'une ligne. Le MJ peut ajouter des compagnons.
combat-player-not-hidden = La ligne d'un joueur ne peut pas être cachée. Applique-lui plutôt l'état « caché ».
combat-initiative-one-roll = L'initiative est un seul jet public de dés simples, comme 1d20+3 ou 2d6.
combat-edit-what = Donne un nom et ce qui change, comme Ogre pv 10 init 4, ou Ogre caché.
combat-unknown = Personne dans ce combat ne s'appelle { $name }.
combat-which = { $name } correspond à plusieurs combattants. Lequel ?
combat-all-of-them = Les { $count }
combat-not-hidden = { $name } est déjà visible.
combat-damage-or-heal = { $amount } : dégâts ou soins ?
combat-too-many-conditions =
    { $name } a déjà { $most ->
        [one] { $most } état
       *[other] { $most } états
    }. Retires-en un d'abord.
combat-condition-not-on = Aucune de ces cibles n'a l'état { $condition }.

command-combat-attack = Lancer une attaque ou une sauvegarde pour chaque cible, et infliger les dégâts
    .details = Une attaque est lancée contre la classe d'armure de chaque cible. Avec une sauvegarde, les dégâts sont lancés une fois, et une réussite les annule, sauf si tu écris `moitié`.
    .action = +7 2d6+4 tranchant, 8d6 feu dex DD 15 moitié, ou le nom d'une action
    .to = { option-combat-to }
    .players_roll = Laisser chaque joueur lancer sa sauvegarde, avec un bouton
combat-attack = Attaquer
combat-attack-menu = Attaquer avec…
combat-advantage = Avantage
combat-disadvantage = Désavantage
combat-aim = { $name } : appuie sur la cible
combat-aim-area = { $name } : appuie sur chaque cible, puis sur Lancer
combat-struck =
    .hit = Dégâts pour { $name } : { $amount }
    .critical = Coup critique, dégâts pour { $name } : { $amount }
combat-swung =
    .miss = L'attaque rate { $name }
    .hit = L'attaque touche { $name }
    .critical = Coup critique sur { $name }
combat-outcome =
    .miss = raté
    .hit = touché
    .critical = coup critique
combat-hits = Touché { $hits } fois sur { $count }, total des dégâts : { $amount }
combat-swing = { $name } : { $roll }, { $outcome }
combat-brief-hit = { $name } ({ $total }) : { $amount }
combat-doubled = { $dice }, doublé
combat-critical-not-added = Le bot ne sait pas ce qu'un critique ajoute à ce jet, donc il a infligé les dégâts normaux.
combat-save-against = Dégâts : { $amount }, { $save }
combat-savers =
    .failed = Échec : { $names }
    .saved = Réussite : { $names }
    .halved = Réussite, dégâts réduits : { $names }
    .waiting = Jet attendu : { $names }
combat-saved =
    .saved = { $name } réussit sa sauvegarde
    .failed = { $name } rate sa sauvegarde
    .concentrating = { $name } garde sa concentration
    .distracted = { $name } perd sa concentration
    .revived = { $name } se relève, avec 1 point de vie
    .stable = { $name } se stabilise
    .dead = { $name } meurt
combat-tally =
    .dying = jets contre la mort ✓{ $successes } ✗{ $failures }
    .stable = stabilisé
    .dead = mort
combat-death-save = { $name } : jet contre la mort
combat-concentration-save = { $name } : concentration
combat-temporary = +{ $amount } temp.
combat-shielded = PV temporaires pour { $names } : { $amount }
combat-healed-fully = PV au maximum pour { $names }
combat-condition-until =
    .start = { $name } (jusqu'au début du tour de { $of })
    .end = { $name } (jusqu'à la fin du tour de { $of })
combat-edge =
    .start = Le début
    .end = La fin
combat-which-edge = Jusqu'au début de ce tour, ou jusqu'à sa fin ?
combat-action-question = L'attaque ou la sauvegarde
    .example = +7 2d6+4 tranchant
combat-armour-question = La classe d'armure
    .example = 15
combat-save-question = Le bonus de sauvegarde
    .example = +2
combat-give-figure = L'indiquer
combat-lacks-armour = Il manque la classe d'armure pour { $names }.
combat-lacks-save = Il manque une valeur pour { $names } : { $save }.
combat-ask-game-master = Le MJ peut l'ajouter avec /combat edit.
combat-which-save = C'est quel jet de sauvegarde ?
combat-save-needs-dc = Il faut un DD à la sauvegarde, comme 8d6 feu dex DD 15 moitié.
combat-only-damage = Il n'y a ni jet d'attaque ni sauvegarde. Ajoutes-en un, comme +7 2d6+4 ou 8d6 dex DD 15, ou inflige juste les dégâts.
combat-not-one-action = Une action, ce sont des jets d'attaque avec leurs dégâts, ou un seul jet de dégâts avec une sauvegarde.
combat-not-your-action = Tu ne peux pas utiliser { $name } pour l'instant.
combat-too-many-attacks = Une action lance au plus { $most } attaques.
combat-owes-too-many = { $name } a trop de sauvegardes en attente.
