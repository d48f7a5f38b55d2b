# Model-written translation of ../en/table.ftl.

command-check = Demander un jet à tout le monde, ou l'initiative
    .details =
        Chaque joueur appuie sur Lancer et donne un modificateur (`+3 adv`) ou une macro. Tu peux ajouter des jets nommés pour les monstres.
        Sans seuil, c'est un ordre d'initiative, que tu peux dérouler ou changer en combat. Il est gardé 30 jours après sa dernière modification.
    .title = À quoi sert le jet
    .dice = Ce que chacun lance, si ce n'est pas 1d20. Ça peut être un jeu, comme coc ou pf2
    .target = Le total à atteindre
    .under = Il faut faire bas : ne pas dépasser le seuil ou, à défaut, sa propre compétence
check-title-passes =
    { $title } : { $passed ->
        [one] { $passed } réussite
       *[other] { $passed } réussites
    } sur { $count }
check-title-turn = { $title } : round { $round }, { $name }
check-instruction = Lance { $dice } et ajoute ton modificateur.
check-target = Il faut { $target } ou plus.
check-target-under = Il faut { $target } ou moins.
check-instruction-under = Lance { $dice } sans dépasser ta compétence.
check-instruction-game = Lance { $dice } avec ta propre valeur.
check-instruction-own = Appuie sur Lancer pour lancer depuis ta fiche.
check-entry =
    .plain = **{ $total }** { $name } · { $dice }
    .pass = **{ $total }** { $name } ✓ réussite · { $dice }
    .fail = **{ $total }** { $name } ✗ échec · { $dice }
check-entry-with-turn = ▶ { $entry }
check-roll = Lancer
check-add-monsters = Ajouter des monstres
check-own-modifier = Autre modificateur
check-next = Tour suivant
check-back = Retour
check-start-fight = Lancer un combat
check-not-rolled = pas de jet
check-nothing-hidden = Tout le monde voit un jet de groupe. Pour cacher une créature, lance un combat et ajoute-la dedans.
check-modifier-title = Ton jet
check-modifier-question = Modificateur, compétence, dés ou macro
    .example = +3, +3 adv, ou une macro. Vide si aucun
check-monsters-title = Ajouter des jets
check-monsters-question = Un nom et un modificateur par ligne
    .example =
        4 gobelins +2
        Ogre -1
check-dice-in-title = Le titre contient des dés, qui ne seraient pas lancés. Mets-les dans l'option dice : dice:{ $dice }
check-number-in-title = { $number } fait seulement partie du titre. Pour en faire le seuil, écris `DD { $number }`.
check-two-targets = Ça fait deux seuils. N'en garde qu'un.
check-exact-target = Un jet de groupe réussit à partir de son seuil, ou jusqu'à son seuil, mais pas sur un total exact.
check-game-not-under = Ce jeu décide lui-même quels jets réussissent. Enlève target et under.
check-one-roll-only = Un jet de groupe prend un seul jet public par joueur, comme 1d20+3 ou pbta.
check-skill-needed = Donne la valeur à ne pas dépasser, comme 45.
check-not-secret = Tout le monde voit les résultats d'un jet de groupe. Pour des jets cachés, chaque joueur utilise `/roll` avec `gm:`.
check-result-given = Pour un jet de groupe, c'est le bot qui lance les dés. Tape seulement ton modificateur, comme +3.
check-already-rolled = C'est un seul jet par personne, et le tien a fait { $total }.
check-full = Un jet de groupe compte au plus { $most } jets.
check-asker-only = Seule la personne qui a demandé ce jet peut faire ça.
check-expired = Ce jet de groupe a expiré. Lances-en un autre avec /check.

creature-no-name = Donne un nom à chaque créature, comme 3 Gobelin +2 pv 7.
creature-not-open = Les règles libres de D&D n'ont pas de créature nommée { $name }.
creature-not-understood = { $part } n'est pas compris ici. Une ligne ressemble à 3 Gobelin +2 pv 2d6 ca 15 caché, avec des points-virgules entre les créatures. Mets entre guillemets droits un nom aux mots inhabituels.
creature-repeated = { $part } répète ce que la ligne indique déjà. N'en garde qu'un.
creature-several-blocks = On dirait plusieurs profils de créature. Colle-les un par un.
creature-name-too-long = Un nom peut avoir au plus { $most } caractères.
creature-count = Une ligne ajoute de 1 à { $most } créatures.
creature-list-too-long = Une liste peut avoir au plus { $most } caractères.
creature-only-others =
    { $count ->
        [one] Ne garder que l'autre ligne
       *[other] Ne garder que les { $count } autres lignes
    }
creature-which-number = Que signifie le nombre dans { $line } ?
creature-reading-initiative = Initiative { $number }
creature-reading-modifier = Lancer l'initiative avec { $modifier }
creature-reading-hit-points = { $amount } PV
creature-reading-count = Il y en a { $count }
creature-reading-name = Le nom est { $name }

amount-not-one-roll = { $typed } n'est pas une quantité. Donne un nombre entier ou un seul jet de dés, comme 7 ou 2d6+3.
amount-too-large = Ici, un nombre peut avoir au plus 15 chiffres.
amount-temporary = Les points de vie temporaires se donnent avec /combat heal, comme 5 temp.
amount-saved = Pour des dégâts avec jet de sauvegarde, utilise /combat attack, comme 8d6 feu dex DD 15 moitié.
amount-label = ({ $label } n'est qu'un libellé)
