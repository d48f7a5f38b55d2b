# Model-written translation of ../en/rulings.ftl.

options-too-many = Una lista puede tener { $most } opciones como máximo. Si es más larga, guárdala con /table save.
options-sentence = { $typed } parece una frase. Para hacer una lista, pon comas entre sus elementos.

command-coin = Lanza una moneda
    .count = Cuántas monedas
coin-side =
    .heads = Cara
    .tails = Cruz
coin-count = Caras: { $heads }, cruces: { $tails }
coin-again = Lanzar otra vez

command-pick = Elige de una lista, o tira en una tabla guardada
    .details = Separa las opciones con comas, también la última. Si una contiene comas, ponla entre comillas. `1-20` es la lista de esos números.
    .options = Opciones separadas por comas, o el nombre de una tabla
    .count = Cuántas elegir, sin repetir
pick-count =
    { $count ->
        [one] La elección
       *[other] { $count } elecciones
    }
pick-from-list = Entre { $count }: { $options }
pick-from-table = De la tabla { $name }
pick-again = Elegir otra vez
pick-one-or-two = ¿{ $option } es una sola opción?
pick-apart = No, sepárala
pick-together = Sí, es una
pick-as-list = Elegir una de estas palabras
pick-no-such-table = Ninguna tabla se llama { $name }. Para elegir de una lista, separa las opciones con comas.
pick-not-your-table = Esa tabla es de otra persona, y solo ella puede usarla.
pick-too-few = No se pueden elegir { $count } entre { $options } sin repetir.
pick-how-often = Un comando hace de 1 a { $most } elecciones.
pick-first-option = ¿Cuál es la primera opción?

command-shuffle = Sortea el orden de turnos o los equipos
    .options = Nombres separados por comas
    .teams = Cuántos equipos, lo más parejos posible
shuffle-first = Empieza { $name }
shuffle-teams = { $count } equipos
shuffle-place = { $number }. { $name }
shuffle-team = **Equipo { $number }**: { $names }
shuffle-again = Sortear otra vez
shuffle-too-few = Indica al menos dos nombres, separados por comas.
shuffle-too-many-teams = Con { $count } nombres no salen { $teams } equipos.

group-table = Guarda tablas aleatorias para tirar en ellas con /pick
option-table-server = Usa las tablas del servidor, no las tuyas; para cambiarlas necesitas Gestionar servidor
command-table-save = Guarda una tabla aleatoria: escrita, pegada o desde un archivo
    .details =
        Las entradas se separan con punto y coma o saltos de línea o, si no los hay, con comas. `1-3 lobos` es un rango, como en los libros, y un encabezado como `2d6` indica los dados. `{"{"}2d6{"}"}` en una entrada se tira, y `{"{"}tesoro{"}"}` elige de otra tabla.
        Sin entradas, abre un formulario donde pegarlas. Las tuyas te siguen a todas partes y tienen prioridad sobre las del servidor.
    .name = Un nombre corto
    .entries = Las entradas, como 1-3 lobos; 4-5 bandidos; 6 un trol
    .file = Un archivo de texto o CSV con una entrada por línea
    .server = { option-table-server }
command-table-show = Muestra las entradas de una tabla
    .name = La tabla
command-table-list = Muestra tus tablas y las del servidor
command-table-delete = Borra una tabla
    .name = La tabla
    .server = { option-table-server }
table-row = **{ $range }** { $entry }
table-roll = Tirar en la tabla
table-list = Tablas
table-list-own = Las tuyas
table-list-of-server = Las del servidor
table-none-yet = Aún no hay ninguna. Prueba `/table save camino entries:1-3 lobos; 4-5 bandidos; 6 un trol`.
table-menu = Ver una tabla
table-question = Una entrada por línea
    .example =
        1-3 lobos
        4-5 {"{"}1d4{"}"} bandidos
        6 un trol
table-replaced = Lo que tenía antes va adjunto.
table-deleted = Sus entradas van adjuntas.
table-still-named-by = Tablas que aún la usan
table-note-heading = { $line } se tomó como encabezado.
table-note-rolled = Los números se tomaron como tiradas de { $dice }.
table-note-numbers-kept = Los números no siguen el orden de una tabla, así que forman parte de las entradas, y todas son igual de probables.
table-note-continued =
    { $count ->
        [one] { $count } línea no tenía número, y continúa la entrada anterior.
       *[other] { $count } líneas no tenían número, y cada una continúa la entrada anterior.
    }
table-inner-not-yet = Aún no hay ninguna tabla llamada { $name }. Guárdala antes de tirar en esta.
table-unknown = Ninguna tabla se llama { $name }.
table-bad-name = El nombre de una tabla tiene hasta { $most } caracteres, con alguna letra y sin comas, llaves ni dados. Sus entradas van en la opción entries.
table-entries-and-file = Indica las entradas o un archivo, pero no las dos cosas.
table-not-text = Ese archivo no es texto que se pueda leer. Guárdalo como CSV o texto en UTF-8.
table-empty = Eso no tiene entradas.
table-too-long = Una tabla puede tener { $most } entradas y { $bytes } bytes como máximo.
table-entry-too-long = { $entry } pasa de los { $most } caracteres que puede tener una entrada.
table-expected = { $entry } debería empezar por { $number }, para seguir a la entrada anterior.
table-no-text = { $entry } tiene un número y nada después.
table-other-dice = Los números de las entradas no son los que pueden salir con { $dice }. Corrige los números o el encabezado.
table-date = La hoja de cálculo convirtió un rango en la fecha { $cell }. Dale formato de texto a esa columna y vuelve a escribir el rango.
table-bad-weight = { $entry } necesita un peso de 1 a 999.
table-no-room = Solo caben { $most } tablas. Borra una primero.
table-too-many-braces = Una tabla puede tener { $most } cosas distintas entre llaves como máximo.
table-loop = Estas tablas darían vueltas sin fin: { $chain }
table-missing-inner = La entrada nombra la tabla { $name }, que no existe. Guárdala con /table save.
table-grows = Eso crece demasiado. Un comando sigue hasta { $braces } pares de llaves y { $depth } tablas anidadas, con hasta { $bytes } bytes por elección.

group-deck = Roba del mazo de cartas de este canal
command-deck-new = Dale un mazo nuevo a este canal
    .details = Cada entrada de una tabla está en el mazo tantas veces como números abarca su rango.
    .cards = estándar, comodines, tarot, una tabla guardada o una lista de cartas
    .confirm = { option-take-hands }
command-deck-draw = Roba cartas, que quedan fuera hasta barajar
    .count = Cuántas cartas
    .secret = Solo las ves tú
command-deck-shuffle = Devuelve todas las cartas al mazo
    .confirm = { option-take-hands }
option-take-hands = Recoge las cartas que tienen los demás, sin preguntar
command-deck-show = Muestra cuántas cartas quedan y cuáles salieron
deck-kind =
    .standard = Baraja de póker
    .jokers = Baraja de póker con comodines
    .tarot = Tarot
deck-own = Tu propio mazo
deck-new =
    { $count ->
        [one] { $name }: { $count } carta
       *[other] { $name }: { $count } cartas
    }
deck-title = { $name }: { $left } de { $count } en el mazo
deck-shuffled =
    { $count ->
        [one] Barajado: vuelve a haber { $count } carta
       *[other] Barajado: vuelven a estar las { $count } cartas
    }
deck-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
deck-left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
deck-out = Fuera: { $cards }
deck-held = Robadas en secreto: { $count }
deck-whole-hand = Tu mano: { $cards }
deck-drawn-by = Cartas de { $name }
deck-shown-by = La mano de { $name }
deck-drew-secretly =
    { $count ->
        [one] { $name } robó { $count } carta en secreto.
       *[other] { $name } robó { $count } cartas en secreto.
    }
deck-made = Este canal no tenía mazo, así que ahora tiene una baraja de póker de 52 cartas.
deck-replaced = Reemplaza al mazo anterior y a sus cartas que estaban fuera ({ $count }).
deck-replace = Reemplazar el mazo
deck-others-hold =
    { $count ->
        [one] Otra persona tiene cartas de este mazo, y las perdería.
       *[other] Otras { $count } personas tienen cartas de este mazo, y las perderían.
    }
deck-draw =
    { $count ->
        [1] Robar
       *[other] Robar { $count }
    }
deck-draw-secretly = Robar en secreto
deck-draw-rest =
    { $count ->
        [one] Robar la última
       *[other] Robar las últimas { $count }
    }
deck-numbers-name = Los números van en las cartas
deck-numbers-count = Los números son cantidades
deck-shuffle = Barajar
deck-hand = Mi mano
deck-reveal = Mostrar mi mano
deck-none = Este canal no tiene mazo. Crea uno con /deck new.
deck-no-hand = No tienes cartas secretas.
deck-unknown = Ningún mazo ni tabla se llama { $name }. Indica estándar, comodines, tarot, el nombre de una tabla o cartas separadas por comas.
deck-too-large = Un mazo puede tener { $most } cartas como máximo.
deck-list-too-long = Un mazo escrito puede tener { $most } cartas de { $length } caracteres como máximo.
deck-too-few =
    { $count ->
        [0] El mazo está vacío.
        [one] Solo queda { $count } carta, así que no se robó ninguna.
       *[other] Solo quedan { $count } cartas, así que no se robó ninguna.
    }
deck-card =
    .red_joker = Comodín rojo
    .black_joker = Comodín negro
    .fool = El Loco
    .magician = El Mago
    .high_priestess = La Sacerdotisa
    .empress = La Emperatriz
    .emperor = El Emperador
    .hierophant = El Hierofante
    .lovers = Los Enamorados
    .chariot = El Carro
    .strength = La Fuerza
    .hermit = El Ermitaño
    .wheel_of_fortune = La Rueda de la Fortuna
    .justice = La Justicia
    .hanged_man = El Colgado
    .death = La Muerte
    .temperance = La Templanza
    .devil = El Diablo
    .tower = La Torre
    .star = La Estrella
    .moon = La Luna
    .sun = El Sol
    .judgement = El Juicio
    .world = El Mundo
deck-tarot-card =
    .wands = { $rank } de Bastos
    .cups = { $rank } de Copas
    .swords = { $rank } de Espadas
    .pentacles = { $rank } de Oros
deck-tarot-rank =
    .ace = As
    .two = Dos
    .three = Tres
    .four = Cuatro
    .five = Cinco
    .six = Seis
    .seven = Siete
    .eight = Ocho
    .nine = Nueve
    .ten = Diez
    .page = Sota
    .knight = Caballero
    .queen = Reina
    .king = Rey

group-score = Lleva el marcador de este canal
command-score-add = Suma o resta puntos
    .details = Un nombre nuevo empieza en 0. Cualquiera puede cambiar el marcador, y Deshacer retrocede hasta 10 cambios.
    .scores = Nombres y cantidades: Ana 5, Leo -2, Equipo Rojo +2d6
command-score-set = Fija nuevas puntuaciones
    .scores = Nombres y cantidades: Ana 20, Leo 20
command-score-remove = Quita nombres del marcador
    .names = Nombres separados por comas
command-score-show = Vuelve a publicar el marcador
command-score-clear = Quita todos los nombres del marcador
score-title = Marcador
score-line = **{ $points }** { $name }
score-change = { $name } { $change }
score-dice = { $name }: { $dice }
score-removed =
    { $count ->
        [one] Se quitó { $count } nombre
       *[other] Se quitaron { $count } nombres
    }
score-had = { $name } tenía { $points }
score-undone = { $name } deshizo el último cambio
score-none-yet = Aún no hay puntos. Prueba `/score add Ana 5, Leo 12`.
score-new-name = { $name } es un nombre nuevo. Si querías decir { $other }, pulsa Deshacer.
score-add = Sumar puntos
score-set = Fijar puntuaciones
score-add-or-set = Un signo igual puede significar dos cosas. ¿Fijo las puntuaciones en esos números, o los sumo?
score-add-one = Un punto para…
score-question = Nombres y cantidades
    .example = Ana 5, Leo -2, yo 2d6
score-example = Indica nombres y cantidades, como en Ana 5, Leo -2.
score-how-many = ¿Cuántos puntos para { $names }?
score-correction = Para corregir una puntuación, pulsa Deshacer y suma la cantidad correcta, o pon el nuevo total con `/score set`.
score-as-new = Es un nombre nuevo
score-known-or-new = { $name } no está en el marcador. Pon a cada nombre su cantidad, como en Ana -5, Leo 5, o elige abajo.
score-for-whom = ¿De quién son esos puntos? Pon un nombre delante de la cantidad, como en Ana 5.
score-unknown = Nadie en el marcador se llama { $name }.
score-remove-names-only = Eso quita nombres del marcador y no admite cantidades. Para restar puntos, usa /score add Ana -2.
score-full = En el marcador caben { $most } nombres como máximo.
score-name-too-long = { $name } pasa de los { $most } caracteres que puede tener un nombre.
score-line-too-long = Las puntuaciones pueden tener { $most } caracteres como máximo.

command-rule = Resuelve una duda de reglas: un estado, un conjuro, un juego o una regla de este servidor
    .details = Conoce los estados, las reglas comunes y los conjuros de licencia abierta de D&D, cómo se tira en cada sistema y los juegos de Yacht. Añade `2014` o `2024` para elegir edición.
    .topic = Como derribado, cobertura media, bola de fuego o cómo se juega yahtzee
rule-unknown = El bot no tiene ninguna regla sobre { $topic }. Quien gestione el servidor puede añadirla con /houserule save.
rule-which = ¿A cuál te refieres?
rule-the-spell = El conjuro { $name }
rule-the-book = La regla de base: { $name }
rule-other-edition = En { $edition }
rule-not-in-edition = Esa regla no existe en la edición de { $edition }.
rule-in-english = Este resumen solo está en inglés.
rule-house = Regla de este servidor, de { $name }, { $time }.
rule-source =
    .both = D&D 2014 y 2024, resumen de los SRD 5.1 y 5.2
    .older = D&D 2014, resumen del SRD 5.1
    .newer = D&D 2024, resumen del SRD 5.2
    .spell = D&D 2024, los valores del SRD 5.2
    .game = Tal como se juega en /game
spell-kind =
    { $level ->
        [0] Truco, { $school }
       *[other] Nivel { $level }, { $school }
    }
spell-fact =
    .time = Tiempo: { $value }
    .range = Alcance: { $value }
    .area = Área: { $value }
    .duration = Duración: { $value }
    .components = Componentes: { $value }
spell-attack = Un ataque de conjuro
spell-lands =
    .save = Salvación de { $save }
    .half = Salvación de { $save }, mitad si se supera
spell-at-level = A nivel { $level }: { $dice }
spell-higher = Tirar a un nivel superior…
spell-newer-only = Son sus valores de 2024, los únicos que tengo. En 2014 pueden ser distintos.
spell-numbers-only = Sus objetivos y demás efectos están en el texto del conjuro.
spell-modifier-question = Tu modificador por aptitud mágica
    .example = 3

group-houserule = Las reglas de la casa de este servidor, que /rule pone primero
command-houserule-save = Guarda una regla, o un archivo Markdown con varias. Requiere Gestionar servidor
    .topic = De qué trata, como pociones
    .text = La regla. Omítela para escribirla en un formulario
    .file = Un archivo Markdown con un encabezado por regla
command-houserule-list = Muestra las reglas de este servidor y expórtalas
command-houserule-delete = Borra una regla. Requiere Gestionar servidor
    .topic = La regla
houserule-count =
    { $count ->
        [0] Este servidor no tiene reglas de la casa
        [one] { $count } regla de la casa
       *[other] { $count } reglas de la casa
    }
houserule-saved =
    { $count ->
        [1] Se guardó { $name }
       *[other] Se guardaron { $count } reglas
    }{ $replaced ->
        [0] {""}
       *[other] , reemplazando { $replaced }
    }
houserule-undone = Se deshizo el último cambio en las reglas de la casa
houserule-add = Añadir una regla
houserule-title-question = De qué trata
    .example = Pociones
houserule-text-question = La regla
    .example = Beber una es una acción adicional.
houserule-what = Indica un tema con su texto, o solo un archivo.
houserule-unknown = Este servidor no tiene ninguna regla llamada { $topic }.
houserule-too-long = { $topic } no cabe. Un tema puede tener { $title } caracteres, y su texto, { $text }.
houserule-no-room = Un servidor puede tener { $most } reglas de la casa.
houserule-no-headings = Ese archivo no tiene reglas. Debe ser texto Markdown, con un encabezado como ## Pociones sobre cada una.
houserule-opening-left-out = Se omitió el texto anterior al primer encabezado.
houserule-server-only = Las reglas de la casa pertenecen a un servidor.
houserule-manager-only = Para cambiar las reglas de la casa necesitas el permiso Gestionar servidor.

command-settings-table = Elige la edición de D&D y las reglas de Yacht con las que juega este servidor
    .edition = Vale para /rule y para Combate con armas a dos manos
    .yacht = Las reglas de /yacht, /advise y /game si no se indican otras
table-settings = La mesa de este servidor
table-settings-edition = D&D: { $edition }
table-settings-unset = sin edición elegida
table-settings-server-only = Estos ajustes pertenecen a un servidor.
table-settings-manager-only = Para cambiarlos necesitas el permiso Gestionar servidor.
table-settings-away = No se pudieron consultar las reglas del servidor, así que se usan las de Yacht.

command-table-roll = Tira en una tabla, igual que /pick
    .name = La tabla y, si quieres, un modificador o cantidad: reacción +2, tesoro 3 veces
    .count = Cuántas entradas distintas
table-rolled = { $roll } en la tabla { $name }
table-no-modifier = Una tabla que se tira con d66 no admite modificador.
table-not-foundry = Ese JSON no es una RollTable como las que exporta Foundry.
