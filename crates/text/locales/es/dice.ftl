# Model-written translation of ../en/dice.ftl.

command-range = El total mínimo, máximo y medio de unos dados
    .details = Suma y resta dados y números enteros. `d%` es un d100, y `dF` es un dado Fate.
    .expression = Una suma de dados, como 3d6+2
range-title = { $dice }: de { $min } a { $max }
range-constant = { $dice }: siempre { $total }
range-term = { $dice }: de { $min } a { $max }, media { $average }
range-minimum = Mínimo
range-maximum = Máximo
range-average = Media
range-terms = Términos
range-roll = Tirar
range-odds = Probabilidades
range-try-odds = /odds da los límites de cualquier tirada.

command-roll = Tira los dados que quieras, con notación o con palabras
    .details =
        Escríbelo como lo dirías, en cualquier orden: `sigilo +5 con ventaja cd 15`, `2d6 cortante + 1d6 fuego crítico`, `8d6 con resistencia`, `d20+5 3 veces`. Tras `#`, todo es una etiqueta.
        Conservar o descartar: `4d6kh3`, `4d6dl1`. Repetir: `ro1` una vez, `rr1` hasta que no salga. Explotar: `!`, `!!`. Contar: `10d6 éxitos con 5`.
        Juegos: `attack +7 ca 15 2d6+4`, `pf2 +7 cd 18`, `vtm 7 hunger 2`, `coc 50`. `/help systems` los muestra todos.
        Una tirada secreta se puede revelar durante 7 días.
    .expression = Los dados, como 1d20+5 con ventaja o 4d6kh3
    .secret = Solo la ves tú, hasta que la reveles
    .gm = Solo esta persona puede verla o revelarla
roll-gm-out-of-reach = Ese máster no podría abrir la tirada aquí, así que no se tiró nada. Tira en un canal visible para los dos, o usa secret:true.
roll-secret-and-gm = Usa secret para ver tú la tirada, o gm para que solo la vea esa persona, pero no los dos.
roll-labelled = { $totals }: { $label }
roll-heading = { $label }:
roll-count =
    { $count ->
        [one] { $count } tirada
       *[other] { $count } tiradas
    }
roll-needed =
    .at_least = Hacía falta { $number } o más.
    .at_most = Hacía falta { $number } o menos.
    .exactly = Hacía falta exactamente { $number }.
roll-succeeded =
    { $successes ->
        [one] { $successes } de { $count } tiene éxito.
       *[other] { $successes } de { $count } tienen éxito.
    }
roll-sum = Suma: { $sum }
roll-macros =
    { $count ->
        [one] Con la macro { $names }
       *[other] Con las macros { $names }
    }
roll-attached = Todos los dados están en el archivo adjunto.
roll-best-possible = La mejor tirada posible
roll-worst-possible = La peor tirada posible
roll-better-than = Mejor que el { $percent } % de las tiradas
roll-worse-than = Peor que el { $percent } % de las tiradas
roll-rolled-by = Tirada de { $name }
roll-again = Tirar otra vez
roll-half = Mitad: { $total }

roll-total =
    .total = { $count }
    .damage = { $count } de daño
    .hits =
        { $count } { $count ->
            [one] éxito
           *[other] éxitos
        }
    .successes =
        { $count } { $count ->
            [1] éxito
           *[other] éxitos
        }
    .icons =
        { $count } { $count ->
            [one] icono
           *[other] iconos
        }
    .wounds =
        { $count } { $count ->
            [one] herida
           *[other] heridas
        }
    .armies =
        { $count } { $count ->
            [one] atacante en pie
           *[other] atacantes en pie
        }
roll-to-hit = { $total } para impactar
roll-damage-if-it-lands = { $total } de daño si impacta
roll-in-total = { $total } en total
roll-against = { $first } contra { $second }
roll-critical = Crítico
roll-success = Éxito
roll-failure = Fallo

secret-title = { $name } hizo una tirada secreta
secret-only-gm = Solo { $gm } puede verla.
secret-kept =
    { $days ->
        [one] Se guarda { $days } día.
       *[other] Se guarda { $days } días.
    }
secret-rolled-by = Tirada secreta de { $name }
secret-peek = Mirar
secret-reveal = Revelar
secret-expired =
    { $days ->
        [one] Esta tirada caducó. Las tiradas secretas se guardan { $days } día.
       *[other] Esta tirada caducó. Las tiradas secretas se guardan { $days } días.
    }
secret-not-yours = Solo la persona para quien se hizo esta tirada puede verla o revelarla.

command-odds = Las probabilidades exactas de cualquier tirada, con un gráfico
    .details = Admite lo mismo que `/roll`. Las probabilidades se calculan, no se simulan. En un sistema de juego, da la de cada resultado. Compara hasta cuatro tiradas con `vs`, y súmalas con `total`.
    .expression = Los dados, como 2d6+3 o 4d6kh3
    .target = Da la probabilidad de sacar este total o más
    .versus = Otros dados con los que comparar
odds-two-targets = Indicaste dos objetivos. Deja solo uno.
odds-label-unread = Estas probabilidades no tendrían en cuenta { $label }. Escribe lo que buscas en forma de objetivo, como 2d6 = 7, d20+5 <= 14 o 4d6cs6 >= 1. El nombre de un juego va primero, como en risk 3 vs 2.
odds-too-many-curves = Un gráfico compara { $most } tiradas como máximo.
odds-title = { $dice }: { $answer }
odds-among = { $chance } para { $totals }
odds-subject =
    .exactly = Dados con un { $number } en { $dice }
    .at_least = Dados con { $number } o más en { $dice }
    .at_most = Dados con { $number } o menos en { $dice }
    .alike = Dados iguales en { $dice }
    .run = Números seguidos en { $dice }
    .pairs = Parejas en { $dice }
    .house = Un full en { $dice }
odds-answer =
    .at_least = { $chance } de sacar { $number } o más
    .at_most = { $chance } de sacar { $number } o menos
    .exactly = { $chance } de sacar exactamente { $number }
odds-to-succeed = { $chance } de éxito
odds-or-better-than = { $chance } de { $outcome } o mejor
odds-average =
    .total = { $mean } de media
    .damage = { $mean } de daño de media
    .hits = { $mean } éxitos de media
    .successes = { $mean } éxitos de media
    .icons = { $mean } iconos de media
    .wounds = { $mean } heridas de media
    .armies = { $mean } atacantes en pie de media
odds-critical = Crítico: { $chance }
odds-note = { $note }: { $chance }
odds-no-difficulty = Indica una dificultad para ver la probabilidad de cada resultado.
odds-assumed = Estas probabilidades suponen { $arguments }, porque no se indicó nada.
odds-of-each = Son las probabilidades de cada una de las { $count } tiradas. Añade la palabra total para ver las de su suma.
odds-brief = Media { $mean }, normalmente de { $low } a { $high }
odds-beats = { $dice } supera a { $rival }: { $chance }
odds-fraction = Exactamente { $fraction }
odds-one-in = Cerca de 1 de cada { $count }
odds-barely-possible = Posible, pero menos de { $bound }
odds-win = Gana
odds-tie = Empata
odds-lose = Pierde
odds-chance = Prob.
odds-or-better = O mejor
odds-outcome = { $name }: { $chance } (o mejor: { $or_better })
odds-bounds = De { $min } a { $max }
odds-no-maximum = Desde { $min }, sin máximo
odds-no-minimum = Hasta { $max }, sin mínimo
odds-no-bounds = Sin mínimo ni máximo
odds-summary =
    { $bounds }
    Media { $mean }, mediana { $median }
    90 % central: de { $low } a { $high }
    Dispersión (desviación estándar): { $spread }
odds-cut-off = Las explosiones se siguen hasta que su probabilidad baja de 1e-22.

odds-axis =
    .total = Total
    .damage = Daño
    .hits = Éxitos
    .successes = Éxitos
    .icons = Iconos
    .wounds = Heridas
    .armies = Atacantes en pie
odds-axis-grouped = { $axis }, en grupos de { $size }
odds-chart = Un gráfico de probabilidades.
odds-chart-curve = { $dice } tiene una media de { $mean } y suele dar de { $low } a { $high }.
odds-chart-marked =
    .at_least = { $number } o más: { $chance }
    .at_most = { $number } o menos: { $chance }
    .exactly = exactamente { $number }: { $chance }
odds-chart-shaded =
    .at_least = Sombreado, { $number } o más: { $chance }.
    .at_most = Sombreado, { $number } o menos: { $chance }.
    .exactly = Sombreado, exactamente { $number }: { $chance }.

group-macro = Ponles nombre a unos dados y tíralos con él
option-macro-server = Usa las macros del servidor, no las tuyas; para cambiarlas necesitas Gestionar servidor
command-macro-save = Guarda una tirada con el nombre que elijas
    .details =
        Una macro sirve en cualquier parte de `/roll`, `/odds` y `/range`, y puede usar otras macros. Las tuyas te siguen a todas partes y tienen prioridad sobre las del servidor.
        Un bonificador como `+3` es por sí solo una prueba de d20, y un número si va con otros dados.
    .name = Un nombre, como castigo
    .expression = Los dados que tira, como 2d8+3
    .server = { option-macro-server }
command-macro-list = Muestra tus macros y tira una con un toque
    .server = { option-macro-server }
command-macro-delete = Borra una macro
    .name = La macro
    .server = { option-macro-server }
macro-saved = Se guardó { $name }
macro-saved-for-server = Se guardó { $name } para este servidor
macro-rolls = { $line } tira { $dice }
macro-was = Antes era { $dice }
macro-deleted = Se borró { $name }
macro-still-named-by = Macros que aún la usan
macro-list = Tus macros
macro-list-of-server = Macros de este servidor
macro-none-yet = Aún no hay ninguna. Prueba `/macro save castigo 2d8+1d6`.
macro-line = **{ $name }**: { $dice }
macro-line-of-server = **{ $name }** (servidor): { $dice }
macro-menu = Tirar una macro
macro-bad-name = { $name } no puede ser el nombre de una macro. Un nombre tiene hasta { $most } letras, cifras y espacios, y no es notación de dados ni una palabra de las tiradas, como adv, ac o attack.
macro-no-room =
    { $most ->
        [one] Solo cabe { $most } macro. Borra una primero.
       *[other] Solo caben { $most } macros. Borra una primero.
    }
macro-behind-character = { $name } tiene una tirada con ese nombre, que tiene prioridad mientras uses ese personaje.
macro-not-looked-up = No se pudieron consultar tus macros, así que ninguna palabra se leyó como macro.
macro-needs-dice = Indica también los dados de la macro, como en /macro save castigo 2d8.
macro-cannot-be-looked-up =
    { $problem }
    Si es una macro, no se puede consultar. { $why }

group-character = Guarda las tiradas de un personaje bajo un nombre
command-character-save = Guarda de una vez la ficha de un personaje, y úsalo aquí
    .details =
        Las características y un nivel forman una ficha de D&D, de la que salen todas las pruebas, salvaciones y habilidades. Con `game:coc`, `descubrir 55` es la tirada de ese juego.
        Cada tirada funciona como una macro: `/roll daga`. `ki 3/3 descanso corto` es un contador. Volver a guardar un nombre reemplaza la ficha de ese personaje.
    .name = El nombre del personaje
    .rolls = Valores, tiradas y contadores, con punto y coma: destreza 16; pg 31; daga +5 1d4+3
    .game = El juego con el que se tiran sus valores, como coc
command-character-import = Importa un personaje de un archivo, y úsalo aquí
    .details = Volver a importarlo actualiza los valores, y conserva los puntos de golpe, los contadores y las tiradas que añadiste.
    .file = El JSON de Pathbuilder 2e, The Dhole's House, dnd5e de Foundry o D&D Beyond
command-character-show = Muestra la ficha de tu personaje, con sus tiradas y contadores a un toque
command-character-track = Gasta o recupera puntos de golpe y contadores
    .changes = Por ejemplo: furia -1, pg -10, espacios 3 = 2
command-character-rest = Recupera lo que devuelve un descanso
    .length = Un descanso largo también devuelve los puntos de golpe
choice-length =
    .short = corto
    .long = largo
character-sheet = Ficha
character-level = nivel { $level }
character-news = { $name }: { $news }
character-updated = Se actualizó a { $name }, que ahora es tu personaje aquí
character-undone = se deshizo el último cambio
character-track = Cambiar…
character-rest =
    .short = Descanso corto
    .long = Descanso largo
character-spend-menu = Gastar…
character-roll-menu = Tirar: { $first } … { $last }
character-changes-question = Qué cambia
    .example = pg -5
character-not-applied = No se aplica a tus tiradas
character-left-out = No se importó
character-not-imported = No se importan conjuros, equipo, notas ni imágenes.
character-needed = Aquí no usas ningún personaje. Elige uno con /character use, o empieza con /character save o /character import.
character-not-in-use = Aquí ya no juegas con { $name }. Elige ese personaje con /character use.
character-file-too-large = Es demasiado grande: el archivo de un personaje puede ocupar { $most } MiB.
character-file-unknown = Ese archivo no es un personaje completo que el bot pueda leer. Lee el JSON que exportan Pathbuilder 2e, The Dhole's House, dnd5e de Foundry y D&D Beyond.
character-unknown-game = Ningún juego con fichas de personaje se llama { $name }.
character-sheet-full = En una ficha caben { $numbers } valores y { $counters } contadores.
character-bare-number = ¿Qué es { $typed }? Si se tira en algún juego, indica cuál, como en game:coc.
character-reading-counter = Un contador
character-reading-number = Solo un número
character-unknown-rank = Este juego no tiene ese grado de competencia en { $name }. Guárdalo como una tirada con su bonificador.
character-ranks-need-scores = Las competencias necesitan un juego y sus características, como en nivel 5; fuerza 18, destreza 12.
character-unknown-counter = Tu personaje no tiene ningún contador llamado { $name }.
character-which-change = ¿Qué pasa con { $name }?
character-change-count = Indica de 1 a { $most } cambios breves, como furia -1, pg -10.
character-not-enough = No te alcanza: tienes { $left } de { $name }.
character-no-hit-points = Tu personaje no tiene puntos de golpe. Añádelos a su ficha, como en pg 31.
command-character-use = Elige el personaje que usas en este servidor
    .name = El personaje, o «ninguno»
command-character-list = Muestra tus personajes
command-character-delete = Borra un personaje
    .name = El personaje
character-saved = Se guardó a { $name }, que ahora es tu personaje aquí
character-in-use = Aquí juegas con { $name }
character-none-in-use = Aquí no usas ningún personaje
character-none-yet = Prueba `/character save Mira rolls:iniciativa +3; daga 1d4+3`.
character-dropped = Ya no están
character-keep-dropped = Conservarlas también
character-others = Tus otros personajes
character-menu = Usar otro personaje
character-panel = Publicar un panel
character-question = Un nombre y sus dados por línea
    .example =
        iniciativa +3
        daga 1d4+3
character-unknown = No tienes ningún personaje llamado { $name }.
character-no-room = Solo caben { $most } personajes. Borra uno primero.
character-roll-count = Un personaje tiene de 1 a { $most } tiradas.
character-roll-twice = Hay dos tiradas llamadas { $name }. Deja solo una.
character-roll-needs-dice = Cada tirada necesita un nombre y luego sus dados, como en daga 1d4+3.
character-not-refilled = Ningún descanso repone lo siguiente: { $names }.

command-panel = Publica botones que cualquiera puede pulsar para tirar
    .details = Fíjalo y seguirá funcionando. Si no indicas tiradas, usa las de tu personaje o, si no, tus macros. Cada botón tira los dados que tenía su macro al crear el panel.
    .rolls = Hasta 25 tiradas, separadas por punto y coma: d20; Bola de fuego = 8d6
panel-title = Toca para tirar
panel-note = Cualquiera puede pulsarlos. Fija este mensaje para tenerlos a mano.
panel-button-count = Un panel tiene de 1 a { $most } botones.
panel-left-out = Sin botón: { $names }

odds-sweep =
    .damage = { $dice }: daño medio contra cada CA
    .chance = { $dice }: la probabilidad contra cada objetivo
odds-sweep-axis =
    .target = Objetivo
    .damage = Daño medio
    .chance = Probabilidad
odds-span-too-wide = Un rango puede tener { $most } objetivos como máximo.

chance =
    .push = Forzar
    .luck = Suerte: gastar { $cost }
    .willpower = Fuerza de Voluntad
    .benny = Beni
    .edge = Edge
    .hero_point = Punto heroico
chance-title = { $chance }: { $result }
chance-before = Antes: { $result }, { $dice }
chance-first-stands = La primera tirada fue mejor, y se mantiene.
chance-spent = { $name } se queda con { $left }.
chance-not-yours = Solo quien tiró puede usar eso.
chance-used = Esta tirada ya tuvo su segunda oportunidad.
chance-expired = Esa tirada es demasiado antigua para una segunda oportunidad.
loss-title = { $result }, pierde { $amount } de { $name }
loss-counter =
    .sanity = Cordura
loss-roll = Pérdida: { $dice }
