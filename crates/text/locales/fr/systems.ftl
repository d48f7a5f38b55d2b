# Model-written translation of ../en/systems.ftl.

system-list =
    { $count ->
        [one] { $count } système
       *[other] { $count } systèmes
    } de jeu
system-line = { $name } { $game }
system-list-note = /help pf2 explique l'un d'eux. Chacun marche dans /roll, /odds et /check.
system-usage = Comment l'écrire
system-outcomes = Résultats, du pire au meilleur
system-other-names = S'écrit aussi

system-rules =
    .alien = Chaque 6 est une réussite. Un 1 sur un dé de stress impose un test de panique, que tu fais ensuite toi-même.
    .attack = Un d20 plus le bonus doit atteindre la CA. Un 1 naturel rate, et un 20 naturel touche et double les dés de dégâts. Les dégâts ne sont jamais négatifs.
    .blades = Le dé le plus haut décide : 4 ou 5 est une réussite partielle, 6 une réussite, et deux 6 un critique. Avec 0 dé, on garde le plus bas de deux. `push`, `help` et `bargain` ajoutent chacun un dé.
    .coc = Un d100 inférieur ou égal à la compétence réussit. La réussite est majeure à la moitié de la compétence, et extrême au cinquième. 100 est une maladresse, tout comme 96 ou plus avec une compétence sous 50. Un jet raté peut être forcé (redoublé) une fois, ou abaissé avec la Chance, point pour point. Les jets de Santé mentale et de Chance ne permettent ni l'un ni l'autre, et un jet de combat ne peut pas être forcé.
    .cod = Chaque 8 ou plus est une réussite, et chaque 10 ajoute un dé, ou chaque dé à partir du nombre `again`. `rote` relance une fois chaque dé raté, et un dé relancé peut aussi ajouter des dés. Une réserve de 0 donne un dé de chance. Avec `no again`, aucun dé n'en ajoute.
    .cpr = Un d10 plus le bonus doit dépasser le SD, donc une égalité échoue. Un 10 ajoute un autre d10, et un 1 en soustrait un.
    .daggerheart = Espoir, Peur et le bonus doivent atteindre la difficulté. Le dé le plus haut donne son nom au résultat, et deux dés égaux font une réussite critique. L'avantage ajoute un d6.
    .drawsteel = 2d10 plus le bonus donnent le palier 2 dès 12, et le palier 3 dès 17. Un atout ou un handicap vaut 2, et deux valent un palier. Un 19 ou 20 naturel est un critique.
    .exalted = Chaque 7 ou plus est une réussite, et un 10 compte double. Un 1 sans aucune réussite est un échec critique.
    .fate = Quatre dés Fate plus le bonus se lisent sur l'échelle, de -2 à +8.
    .genesys = Les échecs annulent les succès, et il doit rester un succès. Les menaces annulent les avantages. Un Triomphe est aussi un succès, et un Désastre un échec. Il n'y a pas de dé de Force.
    .gurps = 3d6 inférieurs ou égaux à la compétence réussissent, mais 17 et 18 échouent toujours. 3 et 4 sont critiques, comme 5 avec une compétence de 15 et 6 avec 16. 18 est un échec critique, comme 17 avec une compétence de 15 ou moins, ou un échec de 10 points.
    .ironsworn = Le total d'un d6 et du bonus, plafonné à 10, doit dépasser chacun des deux d10. `progress` remplace le d6. Deux d10 égaux font un double. L'élan n'est pas géré.
    .lancer = Un d20 plus le bonus doit atteindre la défense, et une touche à 20 ou plus est critique. Précision et difficulté s'annulent, et seul le plus haut de leurs d6 compte.
    .modiphius = Chaque d20 inférieur ou égal à la compétence est une réussite, qui compte double s'il est inférieur ou égal à la spécialité. Chaque 20 est une complication, ou chaque dé à partir du nombre `complication`.
    .mothership = Les dés se lisent de 00 à 99, et doivent faire moins que la caractéristique. 90 ou plus échoue toujours, et les doubles sont critiques. L'avantage garde le meilleur résultat de deux jets.
    .pbta = 2d6 plus le bonus donnent un succès partiel dès 7, et un succès complet dès 10. L'avantage garde les deux meilleurs de trois dés.
    .pf2 = Un d20 plus le bonus doit atteindre le DD, et 10 au-dessus ou au-dessous est critique. Un 20 naturel améliore ensuite le résultat d'un degré, et un 1 naturel le baisse d'un degré. La fortune garde le plus haut de deux d20.
    .risk = La bataille continue jusqu'à ce qu'un camp n'ait plus d'armées. Ne compte que les attaquants qui peuvent quitter leur territoire. Le défenseur gagne les égalités.
    .sr = Chaque 5 ou 6 est un succès. Plus de la moitié des dés sur 1 donne une complication, qui devient un échec critique sans aucun succès. `edge 3` ajoute 3 dés et fait exploser les 6, et `limit 5` plafonne les succès.
    .sw = Le dé de trait et un d6 Joker explosent tous les deux, et le meilleur compte. Il doit atteindre 4, ou le seuil donné, et chaque tranche de 4 en plus est une prouesse. Deux 1 échouent toujours. Un `extra` n'a pas de dé Joker.
    .traveller = 2d6 plus le bonus, moins le seuil de 8 ou celui donné, font l'Effet. Un échec est marginal à -1, moyen jusqu'à -5, puis exceptionnel. Un atout (`boon`) garde les deux meilleurs de trois dés.
    .vtm = Chaque 6 ou plus est une réussite, et chaque paire de 10 en ajoute deux. Une victoire avec une paire est critique, et brutale si un dé de Soif fait 10. Un échec avec un 1 sur un dé de Soif est bestial.
    .wfrp = Un d100 inférieur ou égal à la compétence réussit. De 1 à 5, on réussit toujours, et de 96 à 100, on échoue toujours. Un double est un critique ou une maladresse.
    .wh40k = Chaque attaque doit toucher, puis blesser, puis percer la sauvegarde, selon les valeurs données après modificateurs. Un 6 pour toucher blesse d'office avec `lethal`, et ajoute des touches avec `sustained`. Les dégâts et les relances ne sont pas gérés. `ap 1` dégrade la sauvegarde de 1.
    .wng = Un 4 ou un 5 vaut une icône, et un 6 en vaut deux. Un dé de la réserve est le dé de Fureur, dont le 1 est une complication et le 6 donne de la gloire.
    .wod = Chaque dé supérieur ou égal à la difficulté est une réussite, et chaque 1 en annule une. Avec une spécialité, un 10 compte double. Un 1 sans aucune réussite avant annulation est un échec critique.
    .yz = Chaque 6 est une réussite. `push` ne relance que si le premier jet a échoué, et laisse les 1 des dés de base et d'équipement, qui deviennent des fléaux.

system-outcome =
    .attacker_conquers = L'attaquant conquiert
    .average = Moyen
    .average_failure = Échec moyen
    .average_success = Réussite moyenne
    .bestial_failure = Échec bestial
    .botch = Échec critique
    .critical = Critique
    .critical_failure = Échec critique
    .critical_glitch = Échec critique
    .critical_hit = Coup critique
    .critical_success = Réussite critique
    .critical_win = Victoire critique
    .defender_holds = Le défenseur tient
    .dramatic_failure = Échec dramatique
    .enough_wounds = Assez de blessures
    .epic = Épique
    .exceptional_failure = Échec exceptionnel
    .exceptional_success = Réussite exceptionnelle
    .extreme_success = Réussite extrême
    .failure = Échec
    .failure_with_advantage = Échec avec avantage
    .failure_with_banes = Échec avec fléaux
    .failure_with_complication = Échec avec complication
    .failure_with_fear = Échec avec Peur
    .failure_with_glory = Échec avec gloire
    .failure_with_hope = Échec avec Espoir
    .failure_with_panic_roll = Échec avec test de panique
    .failure_with_threat = Échec avec menace
    .fair = Passable
    .fantastic = Fantastique
    .fumble = Maladresse
    .glitch = Complication
    .good = Bon
    .great = Excellent
    .hard_success = Réussite majeure
    .hit = Touché
    .hits = Succès
    .legendary = Légendaire
    .marginal_failure = Échec marginal
    .marginal_success = Réussite marginale
    .mediocre = Médiocre
    .messy_critical = Critique brutal
    .miss = Raté
    .miss_with_a_match = Raté avec un double
    .no_hits = Aucun succès
    .no_wounds = Aucune blessure
    .partial_success = Réussite partielle
    .poor = Mauvais
    .raise = Prouesse
    .regular_success = Réussite ordinaire
    .strong_hit = Succès complet
    .strong_hit_with_a_match = Succès complet avec un double
    .success = Réussite
    .success_with_advantage = Réussite avec avantage
    .success_with_banes = Réussite avec fléaux
    .success_with_complication = Réussite avec complication
    .success_with_fear = Réussite avec Peur
    .success_with_glory = Réussite avec gloire
    .success_with_hope = Réussite avec Espoir
    .success_with_panic_roll = Réussite avec test de panique
    .success_with_threat = Réussite avec menace
    .superb = Formidable
    .terrible = Atroce
    .tier_1 = Palier 1
    .tier_2 = Palier 2
    .tier_3 = Palier 3
    .too_few_wounds = Trop peu de blessures
    .total_failure = Échec total
    .weak_hit = Succès partiel

system-note =
    .advantages =
        { $count ->
            [one] { $count } avantage
           *[other] { $count } avantages
        }
    .banes =
        { $count ->
            [one] { $count } fléau
           *[other] { $count } fléaux
        }
    .bestial_if_lost = bestial en cas d'échec
    .complication = complication
    .complications =
        { $count ->
            [one] { $count } complication
           *[other] { $count } complications
        }
    .critical_if_won = critique en cas de victoire
    .defenders_left =
        { $count ->
            [one] { $count } défenseur restant
           *[other] { $count } défenseurs restants
        }
    .effect = Effet { $count }
    .glory = gloire
    .levels = { $count } DR
    .margin = marge { $count }
    .messy_if_won = critique brutal en cas de victoire
    .momentum = Impulsion { $count }
    .natural = { $count } naturel
    .raises =
        { $count ->
            [one] { $count } prouesse
           *[other] { $count } prouesses
        }
    .threats =
        { $count ->
            [one] { $count } menace
           *[other] { $count } menaces
        }
    .with_despair = Désastre
    .with_fear = avec Peur
    .with_hope = avec Espoir
    .with_triumph = Triomphe

system-note-chance =
    .complication = Complication
    .glory = Gloire
    .with_despair = Désastre
    .with_fear = Avec Peur
    .with_hope = Avec Espoir
    .with_triumph = Triomphe

system-dice =
    .ability = Aptitude
    .accuracy = Précision
    .action = Action
    .added = Ajouté
    .advantage = Avantage
    .attack = Attaque
    .base = Base
    .boost = Fortune
    .challenge = Défi
    .chance = Chance
    .defence = Défense
    .difficulty = Difficulté
    .disadvantage = Désavantage
    .fear = Peur
    .gear = Équipement
    .hope = Espoir
    .hunger = Soif
    .percentile = Pourcentage
    .proficiency = Maîtrise
    .pushed = Forcé
    .pushed_skill = Compétence forcée
    .saves = Sauvegardes
    .setback = Infortune
    .skill = Compétence
    .stress = Stress
    .subtracted = Soustrait
    .tens = Dizaines
    .to_hit = Pour toucher
    .to_wound = Pour blesser
    .units = Unités
    .wild = Joker
    .wrath = Fureur

system-symbol =
    .advantage = avantage
    .despair = DÉSASTRE
    .failure = échec
    .success = succès
    .threat = menace
    .triumph = TRIOMPHE
system-symbol-none = vierge
