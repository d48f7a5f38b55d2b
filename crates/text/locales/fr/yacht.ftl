# Model-written translation of ../en/yacht.ftl.

option-rules = Le jeu, si ce n'est pas le Yacht classique
choice-rules =
    .yacht = Yacht
    .yacht_dice = Yacht Dice
    .yahtzee = Yahtzee
    .yatzy = Yatzy
    .generala = Generala
choice-yacht =
    .yacht = { choice-rules.yacht }
    .yacht_dice = { choice-rules.yacht_dice }
    .yahtzee = { choice-rules.yahtzee }
    .yatzy = { choice-rules.yatzy }
    .generala = { choice-rules.generala }
yacht-rules = Règles { $rules }
yacht-first-roll-bonus = Au premier lancer d'un tour, une suite, un full ou un carré rapporte { $points } de plus.
yacht-box =
    .ones = As
    .twos = Deux
    .threes = Trois
    .fours = Quatre
    .fives = Cinq
    .sixes = Six
    .one_pair = Paire
    .two_pairs = Double paire
    .three_of_a_kind = Brelan
    .four_of_a_kind = Carré
    .full_house = Full
    .straight = Suite
    .little_straight = Petite suite
    .big_straight = Grande suite
    .small_straight = Petite suite
    .large_straight = Grande suite
    .choice = Choix
    .chance = Chance
    .yacht = Yacht
    .yahtzee = Yahtzee
    .yatzy = Yatzy
    .generala = Generala
yacht-box-short =
    .ones = { yacht-box.ones }
    .twos = { yacht-box.twos }
    .threes = { yacht-box.threes }
    .fours = { yacht-box.fours }
    .fives = { yacht-box.fives }
    .sixes = { yacht-box.sixes }
    .one_pair = { yacht-box.one_pair }
    .two_pairs = { yacht-box.two_pairs }
    .three_of_a_kind = Brelan
    .four_of_a_kind = Carré
    .full_house = { yacht-box.full_house }
    .straight = { yacht-box.straight }
    .little_straight = Petite suite
    .big_straight = Grande suite
    .small_straight = Petite suite
    .large_straight = Grande suite
    .choice = { yacht-box.choice }
    .chance = { yacht-box.chance }
    .yacht = { yacht-box.yacht }
    .yahtzee = { yacht-box.yahtzee }
    .yatzy = { yacht-box.yatzy }
    .generala = { yacht-box.generala }

yacht-bad-face = Un dé va de 1 à 6, donc pas { $face }.
yacht-not-five = Il faut cinq dés, pas { $count }. Par exemple : 4 4 4 4 6.
yacht-sixth-die = Le dernier { $number } peut être un sixième dé, ou le numéro d'une catégorie. Retire un dé, ou écris { $line }.
yacht-no-category = { $rules } n'a pas de catégorie nommée { $typed }.
yacht-categories = Ses catégories : { $all }.
yacht-two-categories = Ça fait deux catégories, { $one } et { $other }. N'en garde qu'une.

command-yacht = Compter les points de cinq dés au Yacht, au Yahtzee, au Yatzy ou au Generala
    .details =
        Tape les dés dans n'importe quel ordre, avec la catégorie avant ou après. Sans catégorie, toutes sont listées, la meilleure en premier.
        Les catégories ont aussi un numéro : 0 Choix, 1 à 6 des As aux Six, 7 Petite suite, 8 Grande suite, 9 Full, 10 Carré, 11 Yacht.
    .dice = Cinq dés, et une catégorie si tu veux : 4 4 4 4 6 carré
    .category = La case à compter, par son nom ou son numéro
    .rules = { option-rules }
yacht-score =
    { $name } : { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
yacht-under-yahtzee = Tu joues au Yahtzee ? Ça y vaut { $points } : ajoute `rules:yahtzee`.
yacht-other-rules = Tu joues au { $rules } ? Ajoute rules:{ $id }, car ses cases comptent autrement.
yacht-is-best = Aucune catégorie ne rapporte plus pour ce lancer.
yacht-best = Meilleur score pour ce lancer : { $points } en { $names }

yacht-fixed-alike =
    { $count ->
        [4] Quatre dés identiques, ce qui vaut toujours { $points }.
       *[other] Cinq dés identiques, ce qui vaut toujours { $points }.
    }
yacht-fixed-full-house = Un brelan et une paire, ce qui vaut toujours { $points }.
yacht-fixed-run =
    { $length ->
        [4] Quatre dés qui se suivent, ce qui vaut toujours { $points }.
       *[other] Cinq dés qui se suivent, ce qui vaut toujours { $points }.
    }
yacht-fixed-straight = { $straight }, ce qui vaut toujours { $points }.
yacht-fixed-other = Ça vaut toujours { $points }.
yacht-sum-any = Tous les dés conviennent, donc les cinq comptent : { $sum }.
yacht-sum-alike =
    { $count ->
        [3] Trois dés identiques, donc les cinq comptent : { $sum }.
       *[other] Quatre dés identiques, donc les cinq comptent : { $sum }.
    }
yacht-sum-full-house = Un brelan et une paire, donc les cinq comptent : { $sum }.
yacht-sum-full-house-or-five = Un brelan et une paire, ou cinq dés identiques, donc les cinq comptent : { $sum }.
yacht-sum-straight = { $straight }, donc les cinq comptent : { $sum }.
yacht-all-count = Les cinq dés comptent.
yacht-some-count =
    .other_faces =
        { $counted_dice ->
            [one] Le { $counted } compte
           *[other] Les { $counted } comptent
        }, mais pas { $rest_dice ->
            [one] le { $rest }
           *[other] les { $rest }
        }.
    .same_face =
        { $counted_dice ->
            [one] Le { $counted } compte
           *[other] Les { $counted } comptent
        }, mais pas { $rest_dice ->
            [one] le { $rest } restant
           *[other] les { $rest } restants
        }.
yacht-alike =
    { $count ->
        [1] { $face }
        [2] deux { $face }
        [3] trois { $face }
        [4] quatre { $face }
       *[other] cinq { $face }
    }

yacht-needs-face = Aucun dé ne montre un { $face }.
yacht-needs-alike =
    Il faut { $count ->
        [3] trois
        [4] quatre
       *[other] cinq
    } dés identiques ; ici, il y en a au plus { $most ->
        [2] deux
        [3] trois
       *[other] quatre
    }.
yacht-needs-alike-has-none =
    { $count ->
        [2] Il faut deux dés identiques ; ceux-ci sont tous différents.
        [3] Il faut trois dés identiques ; ceux-ci sont tous différents.
        [4] Il faut quatre dés identiques ; ceux-ci sont tous différents.
       *[other] Il faut cinq dés identiques ; ceux-ci sont tous différents.
    }
yacht-needs-full-house = Il faut un brelan et une paire d'une autre valeur.
yacht-needs-full-house-has-five = Il faut un brelan et une paire d'une autre valeur ; cinq dés identiques ne comptent pas.
yacht-needs-full-house-or-five = Il faut un brelan et une paire, ou cinq dés identiques.
yacht-needs-two-pairs = Il faut deux paires de valeurs différentes.
yacht-needs-run =
    { $length ->
        [4] Il faut quatre dés qui se suivent.
       *[other] Il faut cinq dés qui se suivent.
    }
yacht-needs-straight = Il faut { $straight } ; il n'y a pas de { $missing }.

command-advise = Le meilleur coup au Yacht, et ce que coûtent les autres
    .details = Le meilleur coup est celui qui donne le meilleur score final moyen, pas toujours celui qui a le plus de chances de battre un adversaire.
    .dice = Tes cinq dés
    .rolls_left = Les lancers restants à ce tour, si ce n'est pas 2
    .open = Les cases encore libres, si ce n'est pas toutes : les as, full, yacht
    .rules = { option-rules }
    .upper = Ton sous-total des As aux Six
    .bonus = Ta case Yahtzee contient 50
advise-reroll-all = Relancer les cinq dés
advise-keep = Garder { $faces }
advise-score = Marquer { $points } en { $name }
advise-card-full = Toutes les cases sont remplies
advise-expect = Points encore attendus, ce tour compris : { $points }.
advise-next-best = Autres bons coups
advise-as-good = { $other } : aussi bon
advise-nearly-as-good = { $other } : coûte moins de 0,01
advise-gives-up = { $other } : coûte { $loss }
advise-position =
    Règles { $rules }, { $rolls ->
        [one] { $rolls } lancer restant
       *[other] { $rolls } lancers restants
    }, { $boxes ->
        [one] { $boxes } case libre
       *[other] { $boxes } cases libres
    }
advise-only-dice = Ne donne que les dés ici. Si c'est ta dernière case, ajoute open:{ $category }.
advise-last-roll = As-tu déjà fait ton dernier lancer, ou reste-t-il à faire ?
advise-last-made = Je l'ai fait
advise-last-to-come = Il reste à faire
advise-nothing-open = Il ne reste aucune case libre, donc aucun coup à jouer.
advise-impossible-upper = Les cases remplies des As aux Six ne peuvent pas totaliser { $upper }. Vérifie upper, et liste les cases encore libres dans open.
advise-impossible-bonus = bonus indique que la case Yahtzee contient 50. Il faut rules:yahtzee, et une liste open sans cette case.
yacht-on-card =
    { $bonus ->
        [0] Sur ta grille, la case { $name } ajoute { $points }.
       *[other] Sur ta grille, la case { $name } ajoute { $points }, avec un bonus de { $bonus }.
    }
yacht-not-open = Sur ta grille, ces dés ne peuvent pas aller dans la case { $name }.
advise-own-card = Ce conseil vaut pour ta grille dans la partie en cours ici.
