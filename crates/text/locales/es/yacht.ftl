# Model-written translation of ../en/yacht.ftl.

option-rules = El juego, si no es el Yacht clásico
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
yacht-rules = Reglas de { $rules }
yacht-first-roll-bonus = En la primera tirada del turno, una escalera, un full o un póker valen { $points } más.
yacht-box =
    .ones = Unos
    .twos = Doses
    .threes = Treses
    .fours = Cuatros
    .fives = Cincos
    .sixes = Seises
    .one_pair = Pareja
    .two_pairs = Doble pareja
    .three_of_a_kind = Trío
    .four_of_a_kind = Póker
    .full_house = Full
    .straight = Escalera
    .little_straight = Escalera menor
    .big_straight = Escalera mayor
    .small_straight = Escalera corta
    .large_straight = Escalera larga
    .choice = Libre
    .chance = Libre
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
    .three_of_a_kind = Trío
    .four_of_a_kind = Póker
    .full_house = { yacht-box.full_house }
    .straight = { yacht-box.straight }
    .little_straight = Esc. menor
    .big_straight = Esc. mayor
    .small_straight = Esc. corta
    .large_straight = Esc. larga
    .choice = { yacht-box.choice }
    .chance = { yacht-box.chance }
    .yacht = { yacht-box.yacht }
    .yahtzee = { yacht-box.yahtzee }
    .yatzy = { yacht-box.yatzy }
    .generala = { yacht-box.generala }

yacht-bad-face = Un dado marca de 1 a 6, no { $face }.
yacht-not-five = Una tirada tiene cinco dados, no { $count }, como en 4 4 4 4 6.
yacht-sixth-die = El último { $number } podría ser un sexto dado o el número de una categoría. Quita un dado o escribe { $line }.
yacht-no-category = { $rules } no tiene ninguna categoría llamada { $typed }.
yacht-categories = Sus categorías: { $all }.
yacht-two-categories = Eso nombra dos categorías, { $one } y { $other }. Deja solo una.

command-yacht = Puntúa cinco dados en Yacht, Yahtzee, Yatzy o Generala
    .details =
        Escribe los dados en cualquier orden, con la categoría antes o después. Sin categoría, se muestran todas, de mejor a peor.
        Las categorías también van por número: 0 Libre, 1 a 6 de Unos a Seises, 7 Escalera menor, 8 Escalera mayor, 9 Full, 10 Póker, 11 Yacht.
    .dice = Cinco dados y, si quieres, una categoría: 4 4 4 4 6 póker
    .category = La casilla en la que anotar, por nombre o número
    .rules = { option-rules }
yacht-score =
    { $points ->
        [one] { $name }: { $points } punto
       *[other] { $name }: { $points } puntos
    }
yacht-under-yahtzee = ¿Juegas al Yahtzee? Ahí vale { $points }: añade `rules:yahtzee`.
yacht-other-rules = ¿Juegas a { $rules }? Añade rules:{ $id }, porque sus casillas puntúan distinto.
yacht-is-best = Ninguna categoría da más con esta tirada.
yacht-best = La mejor puntuación con esta tirada: { $names }, { $points }

yacht-fixed-alike =
    { $count ->
        [4] Cuatro dados iguales, que siempre valen { $points }.
       *[other] Cinco dados iguales, que siempre valen { $points }.
    }
yacht-fixed-full-house = Tres de un número y dos de otro, que siempre valen { $points }.
yacht-fixed-run =
    { $length ->
        [4] Cuatro números seguidos, que siempre valen { $points }.
       *[other] Cinco números seguidos, que siempre valen { $points }.
    }
yacht-fixed-straight = { $straight }, que siempre vale { $points }.
yacht-fixed-other = Eso siempre vale { $points }.
yacht-sum-any = Sirve cualquier combinación, así que cuentan los cinco: { $sum }.
yacht-sum-alike =
    { $count ->
        [3] Tres dados iguales, así que cuentan los cinco: { $sum }.
       *[other] Cuatro dados iguales, así que cuentan los cinco: { $sum }.
    }
yacht-sum-full-house = Tres de un número y dos de otro, así que cuentan los cinco: { $sum }.
yacht-sum-full-house-or-five = Tres de un número y dos de otro, o cinco iguales, así que cuentan los cinco: { $sum }.
yacht-sum-straight = { $straight }, así que cuentan los cinco: { $sum }.
yacht-all-count = Cuentan los cinco.
yacht-some-count =
    .other_faces =
        { $counted_dice ->
            [one] Cuenta
           *[other] Cuentan
        }: { $counted }. No { $rest_dice ->
            [one] cuenta
           *[other] cuentan
        }: { $rest }.
    .same_face =
        { $counted_dice ->
            [one] Cuenta
           *[other] Cuentan
        }: { $counted }. { $rest_dice ->
            [one] Sobra
           *[other] Sobran
        }: { $rest }.
yacht-alike =
    { $count ->
        [1] { $face }
        [2] dos dados con un { $face }
        [3] tres dados con un { $face }
        [4] cuatro dados con un { $face }
       *[other] cinco dados con un { $face }
    }

yacht-needs-face = Ningún dado marca { $face }.
yacht-needs-alike =
    Hacen falta { $count ->
        [3] tres
        [4] cuatro
       *[other] cinco
    } dados iguales; aquí hay como mucho { $most ->
        [2] dos
        [3] tres
       *[other] cuatro
    }.
yacht-needs-alike-has-none =
    { $count ->
        [2] Hacen falta dos dados iguales; estos son todos distintos.
        [3] Hacen falta tres dados iguales; estos son todos distintos.
        [4] Hacen falta cuatro dados iguales; estos son todos distintos.
       *[other] Hacen falta cinco dados iguales; estos son todos distintos.
    }
yacht-needs-full-house = Hacen falta tres de un número y dos de otro.
yacht-needs-full-house-has-five = Hacen falta tres de un número y dos de otro; cinco iguales no cuentan.
yacht-needs-full-house-or-five = Hacen falta tres de un número y dos de otro, o cinco iguales.
yacht-needs-two-pairs = Hacen falta dos parejas de números distintos.
yacht-needs-run =
    { $length ->
        [4] Hacen falta cuatro números seguidos.
       *[other] Hacen falta cinco números seguidos.
    }
yacht-needs-straight = Hace falta { $straight }; no hay ningún { $missing }.

command-advise = La mejor jugada en Yacht, y lo que pierden las demás
    .details = La mejor jugada es la que da la mayor puntuación final media, que no siempre es la que tiene más probabilidades de vencer a un rival.
    .dice = Tus cinco dados
    .rolls_left = Tiradas que quedan este turno, si no son 2
    .open = Las casillas aún vacías, si no son todas: unos, full, yacht
    .rules = { option-rules }
    .upper = Tu subtotal de Unos a Seises
    .bonus = Tu casilla de Yahtzee tiene 50
advise-reroll-all = Volver a tirar los cinco
advise-keep = Guardar { $faces }
advise-score = Anotar { $points } en { $name }
advise-card-full = Todas las casillas están llenas
advise-expect = Puedes esperar { $points } puntos más, contando este turno.
advise-next-best = Mejores alternativas
advise-as-good = { $other }: igual de buena
advise-nearly-as-good = { $other }: pierde menos de 0,01
advise-gives-up = { $other }: pierde { $loss }
advise-position =
    Reglas de { $rules }, { $rolls ->
        [one] queda { $rolls } tirada
       *[other] quedan { $rolls } tiradas
    }, { $boxes ->
        [one] { $boxes } casilla vacía
       *[other] { $boxes } casillas vacías
    }
advise-only-dice = Indica aquí solo los dados. Si es tu última casilla, añade open:{ $category }.
advise-last-roll = ¿Ya hiciste la última tirada, o todavía te falta?
advise-last-made = Ya la hice
advise-last-to-come = Todavía me falta
advise-nothing-open = Así no queda ninguna casilla vacía, y no hay jugada que hacer.
advise-impossible-upper = Las casillas llenas de Unos a Seises no pueden sumar { $upper }. Revisa upper, y pon en open las casillas aún vacías.
advise-impossible-bonus = bonus indica que la casilla de Yahtzee tiene 50. Necesita rules:yahtzee y una lista open sin esa casilla.
yacht-on-card =
    { $bonus ->
        [0] En tu hoja, { $name } suma { $points }.
       *[other] En tu hoja, { $name } suma { $points }, con un bono de { $bonus }.
    }
yacht-not-open = En tu hoja, estos dados no pueden ir en { $name }.
advise-own-card = Esto es para tu hoja en la partida de aquí.
