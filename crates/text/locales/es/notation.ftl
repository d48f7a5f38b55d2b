# Model-written translation of ../en/notation.ftl.

dice-too-long =
    { $most ->
        [one] Una expresión puede tener { $most } carácter como máximo.
       *[other] Una expresión puede tener { $most } caracteres como máximo.
    }
dice-too-deep = Los paréntesis se pueden anidar hasta el nivel { $most }.
dice-too-large = Con eso la expresión es demasiado grande.
dice-number-too-large = Los números llegan hasta { $most }.
dice-not-whole = Las tiradas solo admiten números enteros.
dice-number-must-follow = Tras { $sign } debe ir un número.
dice-example = Los dados se escriben así: 2d6+3.
dice-term-must-follow = Aquí faltan dados o un número.
dice-term-expected = Aquí deberían ir dados o un número. { dice-example }
dice-bracket-not-closed = Aquí falta cerrar con { $bracket }.
dice-bracket-not-opened = Este paréntesis nunca se abrió.
dice-no-dice = Tira al menos un dado.
dice-no-repeats = Tira al menos una vez.
dice-sides-missing = Indica cuántas caras tiene el dado, como en 2d6.
dice-no-sides = Un dado necesita al menos una cara.
dice-divisor-zero = Este divisor puede ser cero.
dice-edge-needs-one-d20 = La ventaja y la desventaja necesitan exactamente un d20. Para otros dados, escribe 2d6kh1 o 2d6kl1.
dice-two-targets = Una tirada tiene un solo objetivo.
dice-stray-symbol = Esto no puede ir aquí. Un modificador va justo tras sus dados, y una etiqueta tras un #.
dice-mark-not-closed = Este { $mark } nunca se cierra.
dice-nothing-to-roll = Aquí no hay nada que tirar. { dice-example }
dice-stray-comma = Escribe los números sin comas, y pon un espacio tras la coma que separa tiradas.
dice-operator-missing = Esto no lleva signo delante. Podría sumarse o ser una tirada aparte.
dice-factor-too-late = Pon entre paréntesis lo que se multiplica o divide, como en (2d6+3)*2.
dice-group-keeps = Un grupo conserva o descarta algunas de sus tiradas. Termínalo con un modificador, como kh1 o dl1.
dice-extreme-of-one = { $name } elige entre varias tiradas, como en { $name }(1d8,1d6) o { $name }(2d20)+5.
dice-rounds-one-division = { $name } lleva una división como último paso, como en { $name }(3d6/2).
dice-count-unbounded = La cantidad de dados no puede ser negativa ni infinita.
dice-sides-rolled = Las caras de un dado no se pueden tirar. Indícalas con un número.
dice-bad-faces = Las caras propias de un dado son hasta { $most } números enteros, como en d[-2,0,5].
dice-target-is-dice = Un objetivo es un número. Dos tiradas pueden enfrentarse entre sí.
dice-critical-needs-d20 = Un rango de crítico necesita un d20.
dice-nothing-to-count = Los fallos solo anulan éxitos cuando se cuentan varios dados, como en 6d10>=8f1.
dice-pattern-needs-pool = Los dados iguales y las escaleras necesitan de 2 a { $most } dados simples del mismo tipo, como en dobles en 2d6.
dice-successes-of-what = Indica qué dados son éxito, como en 6d10 éxitos con 6+, o nombra el juego, como en vtm 6.

dice-notation-in-label = { $word } parece notación, pero no se puede usar aquí. Un modificador va justo tras sus dados, como en 4d6ro1kh3+2.
dice-word-not-supported = El bot no puede hacer lo que pide { $word }, tal como está escrito.
dice-several-bonuses = La barra sirve para dividir. Para varios ataques, separa tiradas completas con punto y coma, como en +9; +4.
dice-flag = { $flag } es un parámetro de otro bot. Aquí escribe lo que significa, como +1d4, 3x o CD 15.
dice-for-game-master = { $word } no oculta una tirada. Para que solo la vea el máster, elígelo en la opción gm: de /roll.
dice-not-for-this-roll = { $word } no se aplica a esta tirada.
dice-which-dice = No está claro a qué dados se refiere. Pon un modificador justo tras ellos, como en 4d6kh3+2d8 o 1d20+2d6ro1.
dice-reroll-which = Indica qué cara se repite, o hasta cuál, como en 2d6ro1 o 2d6ro<=2.
dice-only-label =
    { $count ->
        [one] { $labels } es solo una etiqueta.
       *[other] { $labels } son solo etiquetas.
    }
dice-level-unknown = El bot no sabe qué añade el nivel { $level } a esta tirada. Suma tú los dados, como en `+1d6`.

dice-unknown-modifier = { $typed } no es un modificador. Prueba kh3, dl1, ro1, ! o cs>=5. Las etiquetas van tras un #.
dice-modifier-needs-number = { $name } necesita un número, como en { $name }2. Las etiquetas van tras un #.
dice-modifier-needs-condition = { $name } necesita una condición, como en { $name }1 o { $name }<=2. Las etiquetas van tras un #.
dice-keep-which = Indica qué dados conservar, como en «conserva el más bajo». Las etiquetas van tras un #.
dice-drop-which = Indica qué dados descartar, como en «descarta el más bajo». Las etiquetas van tras un #.
dice-counts-once = Una reserva tiene un recuento de éxitos y, tras él, uno de fallos, como en 6d10cs>=8f1.
dice-modifier-ends-pool = Los dados penetrantes, o los que se descartan por su cara, no admiten más modificadores.
dice-no-middle = Para conservar los del medio hacen falta más dados de los que se conservan, y que ninguno explote.
dice-cannot-explode = Ninguna cara de este dado explotaría.
dice-too-many-modifiers = Una reserva puede tener { $most } modificadores como máximo.
dice-modifiers-too-complex = Estos modificadores se combinan de demasiadas formas. Usa menos.
dice-explodes-twice = Una reserva solo puede explotar de una forma.
dice-endless-reroll = Se repetirían todas las caras, así que la tirada no acabaría nunca.
dice-endless-explosion = Explotarían todas las caras, así que la tirada no acabaría nunca.
dice-keeps-none = Conserva al menos un dado.
dice-drops-all = Eso descarta todos los dados. Para añadir más dados, pon un + delante.

dice-game-incomplete = Una tirada de { $game } necesita más datos. Por ejemplo: { $example }
dice-not-in-game = Esto no encaja en una tirada de { $game }. Por ejemplo: { $example }
dice-parameter-range = { $name } va de { $least } a { $most }. Por ejemplo: { $example }
dice-given-twice = { $name } aparece dos veces. Deja solo una.

dice-reading = { $meaning }: { $expression }
dice-reading-count-dice = Contar los dados
dice-reading-test-total = Comparar el total
dice-reading-reroll-ones-and-twos = Repetir los 1 y los 2
dice-reading-reroll-ones = Repetir solo los 1
dice-reading-reroll-once = Repetir una vez
dice-reading-reroll-until = Repetir hasta que no salga
dice-reading-explode-once = Explotar una vez
dice-reading-keep-exploding = Seguir explotando
dice-reading-explode = Explotar
dice-reading-multiply = Multiplicar
dice-reading-count-success = Contar un éxito
dice-reading-critical-range = Marcar el rango de crítico
dice-reading-label = Es solo una etiqueta
dice-reading-secret = Solo la veo yo
dice-reading-macro = Usar la macro { $name }
dice-reading-add = Sumar { $number }
dice-reading-in-each-roll = En cada tirada
dice-reading-among-rolls = Entre las tiradas
dice-reading-drop =
    { $count ->
        [one] Descartar el más bajo
       *[other] Descartar los { $count } más bajos
    }
dice-reading-count =
    { $count ->
        [one] Tirar { $count } dado
       *[other] Tirar { $count } dados
    }
dice-reading-target = Necesita { $number } o más
dice-reading-repeat =
    { $count ->
        [one] Tirar { $count } vez
       *[other] Tirar { $count } veces
    }
dice-reading-roll = Tirar { $dice }
dice-reading-arithmetic = Es solo un cálculo
dice-reading-span = Un número de { $low } a { $high }
dice-reading-add-up = Sumarlos
dice-reading-separate = Tirarlos por separado
dice-reading-attack = Un ataque y su daño
dice-reading-versus = Tirar uno contra otro
dice-reading-keep = Conservar: { $which }
dice-reading-drop-which = Descartar: { $which }
dice-reading-keep-highest = Conservar el más alto
dice-reading-lower-middle = Conservar el central más bajo
dice-reading-upper-middle = Conservar el central más alto
dice-reading-advantage = Con ventaja
dice-reading-disadvantage = Con desventaja
dice-reading-bonus-die = Con dado de bonificación
dice-reading-penalty-die = Con dado de penalización
dice-reading-one-die = Solo un dado
dice-reading-negative-die = Un dado negativo
dice-reading-only-dice = Solo estos dados
dice-reading-with-d20 = Sumarlos a un d20
dice-reading-digits = Un d6 por cada cifra
dice-reading-many-sides = Un dado con esas caras
dice-reading-round-down = Redondear hacia abajo
dice-reading-round-up = Redondear hacia arriba
dice-reading-gwf-2014 = Reglas de 2014: repetir los 1 y los 2
dice-reading-gwf-2024 = Reglas de 2024: los 1 y los 2 valen 3
dice-reading-double-dice = Tirar el doble de dados
dice-reading-double-total = Duplicar el total
dice-reading-reroll-up-to = Repetir { $face } o menos, una vez
dice-reading-roll20 = Incluido ese número, como en Roll20
dice-reading-bound =
    .at_least = { $number } o más
    .at_most = { $number } o menos
    .exactly = Exactamente { $number }
dice-reading-add-to-roll = Sumarlo a la tirada
dice-reading-on-a-die = En al menos un dado
dice-reading-add-to-target = Sumarlo al objetivo
dice-reading-whole-roll = Para toda la tirada
dice-reading-only-before = Solo para lo que va delante
dice-reading-only-type = Solo para: { $name }

dice-sum-only = Un rango solo se calcula para sumas simples.
dice-sum-no-several = Un rango solo se calcula para sumas simples, así que no admite varias tiradas a la vez.
dice-sum-no-repeat = Un rango solo se calcula para sumas simples, así que no se repite.
dice-sum-no-edge = Un rango solo se calcula para sumas simples, así que no conserva el mejor o el peor de dos dados.
dice-sum-no-extreme = Un rango solo se calcula para sumas simples, así que no conserva el mejor o el peor de varios.
dice-sum-no-multiply = Un rango solo se calcula para sumas simples, así que no multiplica.
dice-sum-no-divide = Un rango solo se calcula para sumas simples, así que no divide.
dice-sum-no-critical = Un rango solo se calcula para sumas simples, así que no multiplica dados.
dice-sum-no-target = Un rango solo se calcula para sumas simples, así que no compara con un objetivo.
dice-sum-no-comparison = Un rango solo se calcula para sumas simples, así que no cuenta éxitos ni compara con un objetivo.
dice-sum-no-games = Un rango solo se calcula para sumas simples, así que no conoce sistemas de juego.
dice-sum-no-faces = Un rango solo se calcula para sumas simples, así que no admite dados con caras propias.
dice-sum-no-keep = Un rango solo se calcula para sumas simples, así que no elige qué dados conservar.
dice-sum-no-drop = Un rango solo se calcula para sumas simples, así que no descarta dados.
dice-sum-no-reroll = Un rango solo se calcula para sumas simples, así que no repite dados.
dice-sum-no-clamp = Un rango solo se calcula para sumas simples, así que no pone topes a los dados.
dice-sum-no-count = Un rango solo se calcula para sumas simples, así que no cuenta éxitos.
dice-sum-no-x = Un rango solo se calcula para sumas simples, así que no hace explotar dados ni multiplica.
dice-sum-no-explode = Un rango solo se calcula para sumas simples, así que no hace explotar dados.

dice-unknown-macro = { $typed } no es una tirada ni una macro.
dice-unknown-macro-within = { $typed }, que aparece en la macro { $user }, no es una tirada ni una macro.
dice-macro-without-sign = { $name } es una de tus macros, pero no lleva signo delante.
dice-macro-must-lead = La macro { $name } es más que una tirada de dados simples, así que debe ir primero.
dice-macro-circle = Las macros no pueden formar un ciclo: { $chain }.
dice-macro-uses = { $name } usa { $rest }
dice-too-many-macros =
    { $most ->
        [one] Una expresión puede usar macros { $most } vez, anidadas hasta el nivel { $depth }.
       *[other] Una expresión puede usar macros { $most } veces, anidadas hasta el nivel { $depth }.
    }

dice-overflow = El total podría pasar de { $most }, lo máximo que se puede contar.
dice-too-many-rolls =
    { $most ->
        [one] Un comando hace { $most } tirada como máximo.
       *[other] Un comando hace { $most } tiradas como máximo.
    }
dice-too-many-dice =
    { $most ->
        [one] Un comando tira { $most } dado como máximo, contando repeticiones y explosiones.
       *[other] Un comando tira { $most } dados como máximo, contando repeticiones y explosiones.
    }
dice-too-many-sides =
    { $most ->
        [one] Un dado que se tira tiene { $most } cara como máximo.
       *[other] Un dado que se tira tiene { $most } caras como máximo.
    }
dice-odds-of-several = Las probabilidades son de una sola tirada, salvo que termines con la palabra total.
dice-odds-too-much-work = Calcular eso con exactitud exige más trabajo del que se permite a un comando. Prueba con menos dados, caras o modificadores.
dice-odds-too-much-memory = Eso tiene más totales posibles de los que caben en la memoria de un comando. Prueba con menos dados o caras.
dice-chance-under = menos de { $chance }
dice-chance-over = más de { $chance }

dice-against = { $roll } contra { $target }
dice-to-hit = Ataque: { $roll }
dice-to-hit-against = Ataque: { $roll } contra CA { $armour }
dice-damage = Daño: { $roll }
dice-pool-total = total { $total }
