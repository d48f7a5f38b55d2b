# Model-written translation of ../en/yacht.ftl.

option-rules = Das Spiel, falls nicht klassisches Yacht
choice-rules =
    .yacht = Yacht
    .yacht_dice = Yacht Dice
    .yahtzee = Kniffel
    .yatzy = Yatzy
    .generala = Generala
choice-yacht =
    .yacht = { choice-rules.yacht }
    .yacht_dice = { choice-rules.yacht_dice }
    .yahtzee = { choice-rules.yahtzee }
    .yatzy = { choice-rules.yatzy }
    .generala = { choice-rules.generala }
yacht-rules = { $rules }-Regeln
yacht-first-roll-bonus = Im ersten Wurf eines Zugs bringen Straße, Full House oder Viererpasch { $points } mehr.
yacht-box =
    .ones = Einser
    .twos = Zweier
    .threes = Dreier
    .fours = Vierer
    .fives = Fünfer
    .sixes = Sechser
    .one_pair = Ein Paar
    .two_pairs = Zwei Paare
    .three_of_a_kind = Dreierpasch
    .four_of_a_kind = Viererpasch
    .full_house = Full House
    .straight = Straße
    .little_straight = Kleine Straße
    .big_straight = Große Straße
    .small_straight = Kleine Straße
    .large_straight = Große Straße
    .choice = Chance
    .chance = Chance
    .yacht = Yacht
    .yahtzee = Kniffel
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
    .three_of_a_kind = Dreierpasch
    .four_of_a_kind = Viererpasch
    .full_house = { yacht-box.full_house }
    .straight = { yacht-box.straight }
    .little_straight = Kl. Straße
    .big_straight = Gr. Straße
    .small_straight = Kl. Straße
    .large_straight = Gr. Straße
    .choice = { yacht-box.choice }
    .chance = { yacht-box.chance }
    .yacht = { yacht-box.yacht }
    .yahtzee = { yacht-box.yahtzee }
    .yatzy = { yacht-box.yatzy }
    .generala = { yacht-box.generala }

yacht-bad-face = Ein Würfel zeigt 1 bis 6, nicht { $face }.
yacht-not-five = Ein Wurf hat fünf Würfel, nicht { $count }. Zum Beispiel: 4 4 4 4 6
yacht-sixth-die = Die letzte { $number } könnte ein sechster Würfel oder die Nummer einer Kategorie sein. Lass einen Würfel weg oder schreib { $line }.
yacht-no-category = { $rules } hat keine Kategorie namens { $typed }.
yacht-categories = Die Kategorien: { $all }.
yacht-two-categories = Das sind zwei Kategorien, { $one } und { $other }. Lass eine weg.

command-yacht = Werte fünf Würfel in Yacht, Kniffel, Yatzy oder Generala
    .details =
        Gib die Würfel in beliebiger Reihenfolge ein, mit der Kategorie davor oder dahinter. Ohne Kategorie werden alle aufgelistet, die beste zuerst.
        Kategorien gehen auch als Nummer: 0 Chance, 1 bis 6 Einser bis Sechser, 7 Kleine Straße, 8 Große Straße, 9 Full House, 10 Viererpasch, 11 Yacht.
    .dice = Fünf Würfel, auf Wunsch mit Kategorie: 4 4 4 4 6 Viererpasch
    .category = Das Feld, das gewertet wird, als Name oder Nummer
    .rules = { option-rules }
yacht-score =
    { $points ->
        [one] { $name }: { $points } Punkt
       *[other] { $name }: { $points } Punkte
    }
yacht-under-yahtzee = Spielst du Kniffel? Dort bringt das { $points }: Ergänze `rules:yahtzee`.
yacht-other-rules = Spielst du { $rules }? Ergänze rules:{ $id }, denn dort zählen die Felder anders.
yacht-is-best = Keine Kategorie bringt für diesen Wurf mehr.
yacht-best = Die meisten Punkte für diesen Wurf: { $names }, { $points }

yacht-fixed-alike =
    { $count ->
        [4] Vier gleiche Würfel, das bringt immer { $points }.
       *[other] Fünf gleiche Würfel, das bringt immer { $points }.
    }
yacht-fixed-full-house = Ein Drilling und ein Paar, das bringt immer { $points }.
yacht-fixed-run =
    { $length ->
        [4] Vier in Folge, das bringt immer { $points }.
       *[other] Fünf in Folge, das bringt immer { $points }.
    }
yacht-fixed-straight = { $straight }, das bringt immer { $points }.
yacht-fixed-other = Das bringt immer { $points }.
yacht-sum-any = Jeder Wurf passt, also zählen alle fünf: { $sum }.
yacht-sum-alike =
    { $count ->
        [3] Drei gleiche Würfel, also zählen alle fünf: { $sum }.
       *[other] Vier gleiche Würfel, also zählen alle fünf: { $sum }.
    }
yacht-sum-full-house = Ein Drilling und ein Paar, also zählen alle fünf: { $sum }.
yacht-sum-full-house-or-five = Ein Drilling und ein Paar, oder fünf gleiche, also zählen alle fünf: { $sum }.
yacht-sum-straight = { $straight }, also zählen alle fünf: { $sum }.
yacht-all-count = Alle fünf zählen.
yacht-some-count =
    .other_faces =
        Es { $counted_dice ->
            [one] zählt
           *[other] zählen
        } { $counted }; { $rest_dice ->
            [one] die { $rest } zählt
           *[other] { $rest } zählen
        } nicht.
    .same_face =
        Es { $counted_dice ->
            [one] zählt
           *[other] zählen
        } { $counted }; { $rest_dice ->
            [one] die übrige { $rest } zählt
           *[other] die übrigen { $rest } zählen
        } nicht.
yacht-alike =
    { $count ->
        [1] die { $face }
        [2] zwei { $face }er
        [3] drei { $face }er
        [4] vier { $face }er
       *[other] fünf { $face }er
    }

yacht-needs-face = Kein Würfel zeigt eine { $face }.
yacht-needs-alike =
    Dafür braucht es { $count ->
        [3] drei
        [4] vier
       *[other] fünf
    } gleiche Würfel; hier sind es nur { $most ->
        [2] zwei
        [3] drei
       *[other] vier
    }.
yacht-needs-alike-has-none =
    { $count ->
        [2] Dafür braucht es zwei gleiche Würfel; diese sind alle verschieden.
        [3] Dafür braucht es drei gleiche Würfel; diese sind alle verschieden.
        [4] Dafür braucht es vier gleiche Würfel; diese sind alle verschieden.
       *[other] Dafür braucht es fünf gleiche Würfel; diese sind alle verschieden.
    }
yacht-needs-full-house = Dafür braucht es einen Drilling und ein Paar.
yacht-needs-full-house-has-five = Dafür braucht es einen Drilling und ein Paar; fünf gleiche zählen nicht.
yacht-needs-full-house-or-five = Dafür braucht es einen Drilling und ein Paar, oder fünf gleiche.
yacht-needs-two-pairs = Dafür braucht es zwei Paare mit verschiedenen Augenzahlen.
yacht-needs-run =
    { $length ->
        [4] Dafür braucht es vier in Folge.
       *[other] Dafür braucht es fünf in Folge.
    }
yacht-needs-straight = Dafür braucht es { $straight }; es gibt keine { $missing }.

command-advise = Der beste Zug in Yacht, und was die anderen kosten
    .details = Der beste Zug ist der mit dem höchsten durchschnittlichen Endstand. Das ist nicht immer der, der einen Gegner am ehesten schlägt.
    .dice = Deine fünf Würfel
    .rolls_left = Übrige Würfe in diesem Zug, falls nicht 2
    .open = Die noch freien Felder, falls nicht alle: Einser, Full House, Yacht
    .rules = { option-rules }
    .upper = Deine Summe im oberen Teil (Einser bis Sechser)
    .bonus = In deinem Kniffel-Feld stehen 50
advise-reroll-all = Alle fünf neu würfeln
advise-keep = { $faces } behalten
advise-score = { $points } bei { $name } eintragen
advise-card-full = Alle Felder sind ausgefüllt
advise-expect = Rechne mit { $points } weiteren Punkten, diesen Zug eingeschlossen.
advise-next-best = Nächstbeste Züge
advise-as-good = { $other }: genauso gut
advise-nearly-as-good = { $other }: kostet weniger als 0,01
advise-gives-up = { $other }: kostet { $loss }
advise-position =
    { $rules }-Regeln, noch { $rolls ->
        [one] { $rolls } Wurf
       *[other] { $rolls } Würfe
    }, { $boxes ->
        [one] { $boxes } Feld
       *[other] { $boxes } Felder
    } frei
advise-only-dice = Gib hier nur die Würfel an. Ist es dein letztes Feld, ergänze open:{ $category }.
advise-last-roll = Hast du den letzten Wurf schon gemacht, oder kommt er noch?
advise-last-made = Schon gemacht
advise-last-to-come = Er kommt noch
advise-nothing-open = Damit bleibt kein Feld frei, also gibt es keinen Zug.
advise-impossible-upper = Die ausgefüllten Felder von Einser bis Sechser können nicht { $upper } ergeben. Prüfe upper, und nenne die noch freien Felder in open.
advise-impossible-bonus = bonus besagt, dass im Kniffel-Feld 50 stehen. Das braucht rules:yahtzee und in open eine Liste ohne dieses Feld.
yacht-on-card =
    { $bonus ->
        [0] Auf deinem Spielblock bringt { $name } { $points }.
       *[other] Auf deinem Spielblock bringt { $name } { $points }, dazu einen Bonus von { $bonus }.
    }
yacht-not-open = Auf deinem Spielblock lassen sich diese Würfel nicht bei { $name } eintragen.
advise-own-card = Das gilt für deinen Spielblock im Spiel hier.
