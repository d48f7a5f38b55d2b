# Model-written translation of ../en/notation.ftl.

dice-too-long =
    Une expression peut avoir au plus { $most ->
        [one] { $most } caractère
       *[other] { $most } caractères
    }.
dice-too-deep =
    Les parenthèses s'imbriquent sur { $most ->
        [one] { $most } niveau
       *[other] { $most } niveaux
    } au plus.
dice-too-large = Ça rend l'expression trop grande.
dice-number-too-large = Les nombres vont jusqu'à { $most }.
dice-not-whole = Les dés ne prennent que des nombres entiers.
dice-number-must-follow = Il faut un nombre après { $sign }.
dice-example = Les dés s'écrivent comme 2d6+3.
dice-term-must-follow = Il faut des dés ou un nombre après ceci.
dice-term-expected = Il faudrait des dés ou un nombre ici. { dice-example }
dice-bracket-not-closed = Il faudrait refermer ici avec { $bracket }.
dice-bracket-not-opened = Cette parenthèse n'a jamais été ouverte.
dice-no-dice = Lance au moins un dé.
dice-no-repeats = Lance au moins une fois.
dice-sides-missing = Indique le nombre de faces du dé, comme dans 2d6.
dice-no-sides = Un dé doit avoir au moins une face.
dice-divisor-zero = Ce diviseur peut valoir zéro.
dice-edge-needs-one-d20 = L'avantage et le désavantage demandent exactement un d20. Pour d'autres dés, écris 2d6kh1 ou 2d6kl1.
dice-two-targets = Un jet n'a qu'un seuil.
dice-stray-symbol = Ceci n'a pas sa place ici. Un modificateur va juste après ses dés, et un libellé après un #.
dice-mark-not-closed = Ce signe { $mark } n'est jamais refermé.
dice-nothing-to-roll = Il n'y a rien à lancer ici. { dice-example }
dice-stray-comma = Écris les nombres sans virgule, et mets une espace après la virgule entre deux jets.
dice-operator-missing = Il n'y a pas de signe avant ceci. Ça peut s'ajouter, ou être un jet à part.
dice-factor-too-late = Mets entre parenthèses ce qui est multiplié ou divisé, comme dans (2d6+3)*2.
dice-group-keeps = Un groupe garde ou écarte certains de ses jets. Termine-le par un seul modificateur, comme kh1 ou dl1.
dice-extreme-of-one = { $name } choisit parmi plusieurs jets, comme dans { $name }(1d8,1d6) ou { $name }(2d20)+5.
dice-rounds-one-division = { $name } attend une division en dernière étape, comme dans { $name }(3d6/2).
dice-count-unbounded = Un nombre de dés ne peut être ni négatif ni illimité.
dice-sides-rolled = Le nombre de faces d'un dé ne se tire pas aux dés. Donne un nombre.
dice-bad-faces = Les faces d'un dé personnalisé sont au plus { $most } nombres entiers, comme dans d[-2,0,5].
dice-target-is-dice = Un seuil est un nombre. Deux jets peuvent aussi s'opposer.
dice-critical-needs-d20 = Une plage de critique demande un d20.
dice-nothing-to-count = Les échecs n'annulent des réussites que si l'on compte plusieurs dés, comme dans 6d10>=8f1.
dice-pattern-needs-pool = Les dés identiques et les suites demandent de 2 à { $most } dés simples du même type, comme « un double sur 2d6 ».
dice-successes-of-what = Précise quels dés réussissent, comme 6d10 succès sur 6+, ou indique le jeu, comme vtm 6.

dice-notation-in-label = { $word } ressemble à une notation de dés, mais n'est pas utilisable ici. Un modificateur va juste après ses dés, comme dans 4d6ro1kh3+2.
dice-word-not-supported = Le bot ne sait pas faire ce que demande { $word }, tel que c'est écrit ici.
dice-several-bonuses = La barre oblique sert à diviser. Pour plusieurs attaques, sépare les jets complets par un point-virgule, comme +9; +4.
dice-flag = { $flag } est un paramètre d'un autre bot. Ici, écris ce qu'il veut dire, comme +1d4, 3x ou DD 15.
dice-for-game-master = { $word } ne cache pas un jet. Pour que seul le MJ le voie, choisis-le dans l'option gm: de /roll.
dice-not-for-this-roll = { $word } ne s'applique pas à ce jet.
dice-which-dice = Difficile de savoir à quels dés ceci s'applique. Mets le modificateur juste après eux, comme dans 4d6kh3+2d8 ou 1d20+2d6ro1.
dice-reroll-which = Indique une face à relancer, ou toutes à partir de 1, comme dans « relance les 1 et 2 ».
dice-only-label =
    { $count ->
        [one] { $labels } n'est qu'un libellé.
       *[other] { $labels } ne sont que des libellés.
    }
dice-level-unknown = Le bot ne sait pas ce que le niveau { $level } ajoute à ce jet. Ajoute les dés, par exemple `+1d6`.

dice-unknown-modifier = { $typed } n'est pas un modificateur. Essaie kh3, dl1, ro1, ! ou cs>=5. Un libellé va après un #.
dice-modifier-needs-number = { $name } demande un nombre, comme dans { $name }2. Un libellé va après un #.
dice-modifier-needs-condition = { $name } demande une condition, comme dans { $name }1 ou { $name }<=2. Un libellé va après un #.
dice-keep-which = Précise quels dés garder, comme dans « garde le plus bas ». Un libellé va après un #.
dice-drop-which = Précise quels dés écarter, comme dans « enlève le plus bas ». Un libellé va après un #.
dice-counts-once = Une réserve de dés a un seul décompte de réussites, puis un seul d'échecs, comme dans 6d10cs>=8f1.
dice-modifier-ends-pool = Les dés pénétrants, ou écartés selon leur face, ne prennent pas d'autre modificateur.
dice-no-middle = Pour garder le milieu, il faut plus de dés qu'on n'en garde, et aucun dé explosif.
dice-cannot-explode = Aucune face de ce dé n'exploserait.
dice-too-many-modifiers =
    Une réserve de dés peut avoir au plus { $most ->
        [one] { $most } modificateur
       *[other] { $most } modificateurs
    }.
dice-modifiers-too-complex = Ces modificateurs se combinent de trop de façons. Mets-en moins.
dice-explodes-twice = Une réserve de dés ne peut exploser que d'une seule façon.
dice-endless-reroll = Toutes les faces seraient relancées, donc le jet ne finirait jamais.
dice-endless-explosion = Toutes les faces exploseraient, donc le jet ne finirait jamais.
dice-keeps-none = Garde au moins un dé.
dice-drops-all = Ça écarte tous les dés. Pour ajouter des dés, mets un + devant.

dice-game-incomplete = Ce jet pour { $game } est incomplet. Par exemple : { $example }
dice-not-in-game = Ceci n'a pas sa place dans un jet pour { $game }. Par exemple : { $example }
dice-parameter-range = { $name } va de { $least } à { $most }. Par exemple : { $example }
dice-given-twice = { $name } apparaît deux fois. N'en garde qu'un.

dice-reading = { $meaning } : { $expression }
dice-reading-count-dice = Compter les dés
dice-reading-test-total = Tester le total
dice-reading-reroll-ones-and-twos = Relancer les 1 et les 2
dice-reading-reroll-ones = Relancer seulement les 1
dice-reading-reroll-once = Relancer une fois
dice-reading-reroll-until = Relancer tant que ça sort
dice-reading-explode-once = Exploser une fois
dice-reading-keep-exploding = Exploser en chaîne
dice-reading-explode = Exploser
dice-reading-multiply = Multiplier
dice-reading-count-success = Compter une réussite
dice-reading-critical-range = Noter la plage de critique
dice-reading-label = Ce n'est qu'un libellé
dice-reading-secret = Pour moi uniquement
dice-reading-macro = Utiliser la macro { $name }
dice-reading-add = Ajouter { $number }
dice-reading-in-each-roll = Dans chaque jet
dice-reading-among-rolls = Parmi les jets
dice-reading-drop =
    { $count ->
        [one] Écarter le plus bas
       *[other] Écarter les { $count } plus bas
    }
dice-reading-count =
    { $count ->
        [one] Lancer { $count } dé
       *[other] Lancer { $count } dés
    }
dice-reading-target = Il faut { $number } ou plus
dice-reading-repeat = Lancer { $count } fois
dice-reading-roll = Lancer { $dice }
dice-reading-arithmetic = Ce n'est qu'un calcul
dice-reading-span = Un nombre de { $low } à { $high }
dice-reading-add-up = Les additionner
dice-reading-separate = Les lancer séparément
dice-reading-attack = Une attaque et ses dégâts
dice-reading-versus = Lancer l'un contre l'autre
dice-reading-keep = Garder : { $which }
dice-reading-drop-which = Écarter : { $which }
dice-reading-keep-highest = Garder le plus haut
dice-reading-lower-middle = Garder le milieu bas
dice-reading-upper-middle = Garder le milieu haut
dice-reading-advantage = Avec avantage
dice-reading-disadvantage = Avec désavantage
dice-reading-bonus-die = Avec un dé bonus
dice-reading-penalty-die = Avec un dé malus
dice-reading-one-die = Un seul dé
dice-reading-negative-die = Un dé négatif
dice-reading-only-dice = Juste ces dés
dice-reading-with-d20 = Les ajouter à un d20
dice-reading-digits = Un d6 par chiffre
dice-reading-many-sides = Un dé avec autant de faces
dice-reading-round-down = Arrondir à l'inférieur
dice-reading-round-up = Arrondir au supérieur
dice-reading-gwf-2014 = Règles 2014 : relancer les 1 et les 2
dice-reading-gwf-2024 = Règles 2024 : les 1 et les 2 valent 3
dice-reading-double-dice = Lancer deux fois plus de dés
dice-reading-double-total = Doubler le total
dice-reading-reroll-up-to = Relancer une fois les { $face } ou moins
dice-reading-roll20 = Ce nombre compris, comme sur Roll20
dice-reading-bound =
    .at_least = { $number } ou plus
    .at_most = { $number } ou moins
    .exactly = Exactement { $number }
dice-reading-add-to-roll = L'ajouter au jet
dice-reading-on-a-die = Sur au moins un dé
dice-reading-add-to-target = L'ajouter au seuil
dice-reading-whole-roll = Pour tout le jet
dice-reading-only-before = Seulement pour ce qui précède
dice-reading-only-type = Seulement pour le type { $name }

dice-sum-only = Une fourchette porte sur une somme simple.
dice-sum-no-several = Une fourchette porte sur une somme simple : pas sur plusieurs jets à la fois.
dice-sum-no-repeat = Une fourchette porte sur une somme simple : pas de répétition.
dice-sum-no-edge = Une fourchette porte sur une somme simple : elle ne garde pas le meilleur ou le pire de deux dés.
dice-sum-no-extreme = Une fourchette porte sur une somme simple : elle ne garde pas le meilleur ou le pire de plusieurs jets.
dice-sum-no-multiply = Une fourchette porte sur une somme simple : pas de multiplication.
dice-sum-no-divide = Une fourchette porte sur une somme simple : pas de division.
dice-sum-no-critical = Une fourchette porte sur une somme simple : elle ne multiplie pas les dés.
dice-sum-no-target = Une fourchette porte sur une somme simple : pas de test contre un seuil.
dice-sum-no-comparison = Une fourchette porte sur une somme simple : ni décompte de réussites ni test contre un seuil.
dice-sum-no-games = Une fourchette porte sur une somme simple : elle ne connaît pas les systèmes de jeu.
dice-sum-no-faces = Une fourchette porte sur une somme simple : pas de dés à faces personnalisées.
dice-sum-no-keep = Une fourchette porte sur une somme simple : elle ne choisit pas de dés à garder.
dice-sum-no-drop = Une fourchette porte sur une somme simple : elle n'écarte pas de dés.
dice-sum-no-reroll = Une fourchette porte sur une somme simple : pas de relance.
dice-sum-no-clamp = Une fourchette porte sur une somme simple : pas de plancher ni de plafond sur les dés.
dice-sum-no-count = Une fourchette porte sur une somme simple : pas de décompte de réussites.
dice-sum-no-x = Une fourchette porte sur une somme simple : ni dés explosifs ni multiplication.
dice-sum-no-explode = Une fourchette porte sur une somme simple : pas de dés explosifs.

dice-unknown-macro = { $typed } n'est ni un jet de dés ni une macro.
dice-unknown-macro-within = { $typed }, qu'utilise la macro { $user }, n'est ni un jet de dés ni une macro.
dice-macro-without-sign = { $name } est une de tes macros, mais n'a pas de signe devant.
dice-macro-must-lead = La macro { $name } est plus qu'un jet de dés simples, donc elle doit venir en premier.
dice-macro-circle = Les macros ne peuvent pas tourner en rond : { $chain }.
dice-macro-uses = { $name } utilise { $rest }
dice-too-many-macros =
    Une expression peut utiliser des macros { $most } fois, sur { $depth ->
        [one] { $depth } niveau
       *[other] { $depth } niveaux
    }.

dice-overflow = Le total pourrait dépasser { $most }, le maximum calculable.
dice-too-many-rolls =
    Une commande fait au plus { $most ->
        [one] { $most } jet
       *[other] { $most } jets
    }.
dice-too-many-dice =
    Une commande lance au plus { $most ->
        [one] { $most } dé
       *[other] { $most } dés
    }, relances et explosions comprises.
dice-too-many-sides =
    Un dé lancé a au plus { $most ->
        [one] { $most } face
       *[other] { $most } faces
    }.
dice-odds-of-several = Les probabilités portent sur un jet à la fois, sauf si tu termines par le mot total.
dice-odds-too-much-work = Ces probabilités exactes demandent trop de calcul pour une commande. Essaie avec moins de dés, de faces ou de modificateurs.
dice-odds-too-much-memory = Il y a trop de totaux possibles pour la mémoire d'une commande. Essaie avec moins de dés ou de faces.
dice-chance-under = moins de { $chance }
dice-chance-over = plus de { $chance }

dice-against = { $roll } contre { $target }
dice-to-hit = Pour toucher : { $roll }
dice-to-hit-against = Pour toucher : { $roll } contre CA { $armour }
dice-damage = Dégâts : { $roll }
dice-pool-total = total { $total }
