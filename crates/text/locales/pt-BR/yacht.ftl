# Model-written translation of ../en/yacht.ftl.

option-rules = O jogo, se não for o Yacht clássico
choice-rules =
    .yacht = Yacht
    .yacht_dice = Yacht Dice
    .yahtzee = Yahtzee
    .yatzy = Yatzy
    .generala = General
choice-yacht =
    .yacht = { choice-rules.yacht }
    .yacht_dice = { choice-rules.yacht_dice }
    .yahtzee = { choice-rules.yahtzee }
    .yatzy = { choice-rules.yatzy }
    .generala = { choice-rules.generala }
yacht-rules = Regras de { $rules }
yacht-first-roll-bonus = Na primeira rolagem do turno, sequência, fula ou quadra valem { $points } a mais.
yacht-box =
    .ones = Uns
    .twos = Dois
    .threes = Três
    .fours = Quatros
    .fives = Cincos
    .sixes = Seis
    .one_pair = Um Par
    .two_pairs = Dois Pares
    .three_of_a_kind = Trinca
    .four_of_a_kind = Quadra
    .full_house = Fula
    .straight = Sequência
    .little_straight = Sequência Baixa
    .big_straight = Sequência Alta
    .small_straight = Sequência Menor
    .large_straight = Sequência Maior
    .choice = Escolha
    .chance = Chance
    .yacht = Yacht
    .yahtzee = Yahtzee
    .yatzy = Yatzy
    .generala = General
yacht-box-short =
    .ones = { yacht-box.ones }
    .twos = { yacht-box.twos }
    .threes = { yacht-box.threes }
    .fours = { yacht-box.fours }
    .fives = { yacht-box.fives }
    .sixes = { yacht-box.sixes }
    .one_pair = { yacht-box.one_pair }
    .two_pairs = { yacht-box.two_pairs }
    .three_of_a_kind = Trinca
    .four_of_a_kind = Quadra
    .full_house = { yacht-box.full_house }
    .straight = { yacht-box.straight }
    .little_straight = Seq. Baixa
    .big_straight = Seq. Alta
    .small_straight = Seq. Menor
    .large_straight = Seq. Maior
    .choice = { yacht-box.choice }
    .chance = { yacht-box.chance }
    .yacht = { yacht-box.yacht }
    .yahtzee = { yacht-box.yahtzee }
    .yatzy = { yacht-box.yatzy }
    .generala = { yacht-box.generala }

yacht-bad-face = Um dado vai de 1 a 6, não { $face }.
yacht-not-five = Uma rolagem tem cinco dados, não { $count }, como em 4 4 4 4 6.
yacht-sixth-die = O último { $number } pode ser um sexto dado ou o número de uma categoria. Tire um dado, ou escreva { $line }.
yacht-no-category = { $rules } não tem uma categoria chamada { $typed }.
yacht-categories = As categorias são: { $all }.
yacht-two-categories = Isso cita duas categorias, { $one } e { $other }. Deixe só uma.

command-yacht = Pontue cinco dados em Yacht, Yahtzee, Yatzy ou General
    .details =
        Digite os dados em qualquer ordem, com a categoria antes ou depois. Sem categoria, todas são listadas, a melhor primeiro.
        As categorias também têm número: 0 Escolha, 1 a 6 de Uns a Seis, 7 Sequência Baixa, 8 Sequência Alta, 9 Fula, 10 Quadra, 11 Yacht.
    .dice = Cinco dados e, se quiser, uma categoria: 4 4 4 4 6 quadra
    .category = A casa a pontuar, por nome ou número
    .rules = { option-rules }
yacht-score =
    { $points ->
        [0] { $name }: { $points } pontos
        [one] { $name }: { $points } ponto
       *[other] { $name }: { $points } pontos
    }
yacht-under-yahtzee = Está jogando Yahtzee? Nele isso vale { $points }: acrescente `rules:yahtzee`.
yacht-other-rules = Está jogando { $rules }? Acrescente rules:{ $id }, porque as casas pontuam de outro jeito.
yacht-is-best = Nenhuma categoria dá mais por esta rolagem.
yacht-best = Maior pontuação para esta rolagem: { $names }, { $points }

yacht-fixed-alike =
    { $count ->
        [4] Quatro dados iguais, o que sempre vale { $points }.
       *[other] Cinco dados iguais, o que sempre vale { $points }.
    }
yacht-fixed-full-house = Três de uma face e dois de outra, o que sempre vale { $points }.
yacht-fixed-run =
    { $length ->
        [4] Quaisquer quatro em sequência, o que sempre vale { $points }.
       *[other] Quaisquer cinco em sequência, o que sempre vale { $points }.
    }
yacht-fixed-straight = { $straight }, o que sempre vale { $points }.
yacht-fixed-other = Isso sempre vale { $points }.
yacht-sum-any = Qualquer dado serve, então os cinco contam: { $sum }.
yacht-sum-alike =
    { $count ->
        [3] Três dados iguais, então os cinco contam: { $sum }.
       *[other] Quatro dados iguais, então os cinco contam: { $sum }.
    }
yacht-sum-full-house = Três de uma face e dois de outra, então os cinco contam: { $sum }.
yacht-sum-full-house-or-five = Três de uma face e dois de outra, ou cinco iguais, então os cinco contam: { $sum }.
yacht-sum-straight = { $straight }, então os cinco contam: { $sum }.
yacht-all-count = Os cinco contam.
yacht-some-count =
    .other_faces =
        { $counted_dice ->
            [one] Conta o { $counted }
           *[other] Contam { $counted }
        }; { $rest_dice ->
            [one] o { $rest } não conta
           *[other] os dados { $rest } não contam
        }.
    .same_face =
        { $counted_dice ->
            [one] Conta o { $counted }
           *[other] Contam { $counted }
        }; { $rest_dice ->
            [one] o { $rest } restante não conta
           *[other] os restantes, { $rest }, não contam
        }.
yacht-alike =
    { $count ->
        [1] { $face }
        [2] dois dados de { $face }
        [3] três dados de { $face }
        [4] quatro dados de { $face }
       *[other] cinco dados de { $face }
    }

yacht-needs-face = Nenhum dado deu { $face }.
yacht-needs-alike =
    Precisa de { $count ->
        [3] três
        [4] quatro
       *[other] cinco
    } dados iguais; aqui há no máximo { $most ->
        [2] dois
        [3] três
       *[other] quatro
    }.
yacht-needs-alike-has-none =
    { $count ->
        [2] Precisa de dois dados iguais; estes são todos diferentes.
        [3] Precisa de três dados iguais; estes são todos diferentes.
        [4] Precisa de quatro dados iguais; estes são todos diferentes.
       *[other] Precisa de cinco dados iguais; estes são todos diferentes.
    }
yacht-needs-full-house = Precisa de três de uma face e dois de outra.
yacht-needs-full-house-has-five = Precisa de três de uma face e dois de outra; cinco iguais não valem.
yacht-needs-full-house-or-five = Precisa de três de uma face e dois de outra, ou de cinco iguais.
yacht-needs-two-pairs = Precisa de dois pares de faces diferentes.
yacht-needs-run =
    { $length ->
        [4] Precisa de quaisquer quatro em sequência.
       *[other] Precisa de quaisquer cinco em sequência.
    }
yacht-needs-straight = Precisa de { $straight }; não saiu { $missing }.

command-advise = A melhor jogada no Yacht, e quanto as outras perdem
    .details = A melhor jogada é a que tem a maior pontuação final média, que nem sempre é a com mais chance de vencer um adversário.
    .dice = Seus cinco dados
    .rolls_left = Rolagens restantes neste turno, se não forem 2
    .open = As casas ainda livres, se não forem todas: uns, fula, yacht
    .rules = { option-rules }
    .upper = Seu subtotal de Uns a Seis
    .bonus = Sua casa Yahtzee tem 50
advise-reroll-all = Rerrolar os cinco
advise-keep = Guardar { $faces }
advise-score = Marcar { $points } em { $name }
advise-card-full = Todas as casas estão preenchidas
advise-expect = Expectativa de mais { $points } pontos, contando este turno.
advise-next-best = Alternativas
advise-as-good = { $other }: dá no mesmo
advise-nearly-as-good = { $other }: perde menos de 0,01
advise-gives-up = { $other }: perde { $loss }
advise-position =
    Regras de { $rules }, { $rolls ->
        [0] nenhuma rolagem restante
        [one] { $rolls } rolagem restante
       *[other] { $rolls } rolagens restantes
    }, { $boxes ->
        [one] { $boxes } casa livre
       *[other] { $boxes } casas livres
    }
advise-only-dice = Informe só os dados aqui. Se for sua última casa, acrescente open:{ $category }.
advise-last-roll = Você já fez a última rolagem, ou ela ainda falta?
advise-last-made = Já fiz
advise-last-to-come = Ainda falta
advise-nothing-open = Assim não sobra casa livre, então não há jogada a fazer.
advise-impossible-upper = As casas preenchidas de Uns a Seis não podem somar { $upper }. Confira upper e liste em open as casas ainda livres.
advise-impossible-bonus = bonus diz que a casa Yahtzee tem 50. Isso exige rules:yahtzee e uma lista open sem essa casa.
yacht-on-card =
    { $bonus ->
        [0] Na sua cartela, { $name } soma { $points }.
       *[other] Na sua cartela, { $name } soma { $points }, com um bônus de { $bonus }.
    }
yacht-not-open = Na sua cartela, estes dados não podem ir em { $name }.
advise-own-card = Isto vale para a sua cartela na partida daqui.
