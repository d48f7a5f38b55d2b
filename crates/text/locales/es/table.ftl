# Model-written translation of ../en/table.ftl.

command-check = Pide a todos una tirada o la iniciativa
    .details =
        Cada jugador pulsa Tirar e indica un modificador (`+3 con ventaja`) o una macro. Puedes añadir tiradas con nombre para los monstruos.
        Sin objetivo es un orden de iniciativa, que puedes recorrer o convertir en combate. Se guarda 30 días desde su último cambio.
    .title = Para qué es la tirada
    .dice = Lo que tiran todos, si no es 1d20. Puede ser un juego, como coc o pf2
    .target = El total con el que se supera
    .under = Se supera sacando poco: igual o menos que el objetivo o, si no hay, que la habilidad de cada uno
check-title-passes =
    { $passed ->
        [one] { $title }: { $passed } de { $count } la supera
       *[other] { $title }: { $passed } de { $count } la superan
    }
check-title-turn = { $title }: asalto { $round }, { $name }
check-instruction = Tira { $dice } y suma tu modificador.
check-target = Se supera con { $target } o más.
check-target-under = Se supera con { $target } o menos.
check-instruction-under = Tira { $dice } y saca igual o menos que tu habilidad.
check-instruction-game = Tira { $dice } con tu propio valor.
check-instruction-own = Pulsa Tirar para tirar con tu ficha.
check-entry =
    .plain = **{ $total }** { $name } · { $dice }
    .pass = **{ $total }** { $name } ✓ éxito · { $dice }
    .fail = **{ $total }** { $name } ✗ fallo · { $dice }
check-entry-with-turn = ▶ { $entry }
check-roll = Tirar
check-add-monsters = Añadir monstruos
check-own-modifier = Otro modificador
check-next = Siguiente turno
check-back = Atrás
check-start-fight = Empezar combate
check-not-rolled = sin tirar
check-nothing-hidden = Una tirada de grupo la ven todos. Para ocultar una criatura, empieza un combate y añádela ahí.
check-modifier-title = Tu tirada
check-modifier-question = Tu modificador, habilidad, dados o macro
    .example = +3, +3 con ventaja o una macro. En blanco si no hay
check-monsters-title = Añadir tiradas
check-monsters-question = Un nombre y un modificador por línea
    .example =
        4 goblins +2
        Ogro -1
check-dice-in-title = El título tiene dados, que no se tirarían. Pásalos a la opción dice: dice:{ $dice }
check-number-in-title = { $number } es solo parte del título. Para que sea el objetivo, escribe `CD { $number }`.
check-two-targets = Indicaste dos objetivos. Deja solo uno.
check-exact-target = Una tirada de grupo se supera con su objetivo o más, o con su objetivo o menos, pero no con un total exacto.
check-game-not-under = Ese juego ya dice qué tiradas tienen éxito. Omite target y under.
check-one-roll-only = Una tirada de grupo admite una tirada pública por jugador, como 1d20+3 o pbta.
check-skill-needed = Indica tu valor de habilidad (el máximo que puedes sacar), como 45.
check-not-secret = Todos ven los resultados de una tirada de grupo. Para tiradas ocultas, que cada jugador use `/roll` con `gm:`.
check-result-given = En una tirada de grupo, los dados los tira el bot. Escribe solo tu modificador, como +3.
check-already-rolled = Es una tirada por persona, y la tuya fue { $total }.
check-full = En una tirada de grupo caben { $most } tiradas como máximo.
check-asker-only = Solo quien pidió esta tirada puede hacer eso.
check-expired = Esta tirada de grupo caducó. Empieza otra con /check.

creature-no-name = Ponle nombre a cada criatura, como en 3 Goblin +2 pg 7.
creature-not-open = Las reglas abiertas de D&D no tienen ninguna criatura llamada { $name }.
creature-not-understood = No se entiende { $part } ahí. Cada línea se escribe como 3 Goblin +2 pg 2d6 ca 15 oculto, con punto y coma entre criaturas. Si un nombre tiene palabras raras, ponlo entre comillas.
creature-repeated = { $part } repite algo que la línea ya indica. Deja solo uno.
creature-several-blocks = Parecen varios perfiles de criatura. Pégalos de uno en uno.
creature-name-too-long = Un nombre puede tener { $most } caracteres como máximo.
creature-count = Una línea añade de 1 a { $most } criaturas.
creature-list-too-long = Una lista puede tener { $most } caracteres como máximo.
creature-only-others =
    { $count ->
        [one] Usar solo la otra línea
       *[other] Usar solo las otras { $count } líneas
    }
creature-which-number = ¿Qué significa el número en { $line }?
creature-reading-initiative = Iniciativa { $number }
creature-reading-modifier = Tirar iniciativa con { $modifier }
creature-reading-hit-points = Puntos de golpe: { $amount }
creature-reading-count = Cantidad: { $count }
creature-reading-name = El nombre es { $name }

amount-not-one-roll = { $typed } no es una cantidad. Indica un número entero o una tirada de dados, como 7 o 2d6+3.
amount-too-large = Aquí un número puede tener 15 cifras como máximo.
amount-temporary = Los puntos de golpe temporales se dan con /combat heal, como en 5 temporales.
amount-saved = Para daño con tirada de salvación, usa /combat attack, como en 8d6 fuego destreza cd 15 mitad.
amount-label = ({ $label } es solo una etiqueta)
