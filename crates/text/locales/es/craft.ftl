# Model-written translation of ../en/craft.ftl.

option-file = Una lista de materiales o un esquema
option-missing-only = Usa la columna de faltantes de la lista, para un esquema a medio construir
option-count = Multiplica todo el pedido
option-have = Lo que ya tienes: papel 5, tablones de abedul 2 stacks
option-use = Otras recetas, por ingrediente o estación: palo=bambú, iron_ingot=blast_furnace
option-raw = Objetos que sacas de granjas o compras, donde el plan se detiene: lingote de hierro, papel
option-stonecutter = Usa el cortapiedras siempre que salga más barato
option-wood = La madera que se usa cuando sirve cualquiera: abeto
option-fuel = Lo que queman tus hornos: carbón vegetal, cubo con lava
option-game = El juego, como Valheim, si no es el habitual de este servidor
command-craft = Qué conseguir y fabricar para cualquier objeto, en Minecraft, Valheim, Satisfactory u otro juego
    .details =
        Las recetas dan lotes enteros, así que cada objeto se redondea hacia arriba una sola vez, según lo que pide todo lo que lo usa. El plan se detiene en las materias primas. Si sirve cualquier madera, se indica roble.
        Las cantidades se pueden escribir como `2 libros`, `libro x2`, `1000`, `2k`, `una docena`, `3 stacks + 5`, `medio shulker` o `un cofre doble de piedra`. También sirven preguntas como `cuánto hierro necesito para 10 tolvas` y, en inglés, conjuntos como `diamond armour`.
    .item = Un objeto o una lista, con cantidades: libro 2, arena 2 stacks
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
command-materials = Planifica toda una construcción con una lista de materiales o un esquema
    .details = Admite listas de Litematica (.txt, .csv, .json), hojas de cálculo (.xlsx, .ods, CSV), listas con un objeto por línea y esquemas (.litematic, .schem, .schematic, .mcstructure, .nbt de estructura). Las listas pueden estar en cualquiera de 16 idiomas.
    .file = { option-file }
    .missing_only = { option-missing-only }
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
craft-raw-items = Materias primas
craft-raw-items-continued = Materias primas (continuación)

craft-amount = { $count } × { $item }
craft-amount-in-stacks = { $amount } ({ $stacks })
craft-many-items =
    { $count ->
        [one] { $count } objeto
       *[other] { $count } objetos
    } de { $kinds ->
        [one] { $kinds } tipo
       *[other] { $kinds } tipos
    }
craft-many-raw-items =
    { $count ->
        [one] { $count } materia prima
       *[other] { $count } materias primas
    } de { $kinds ->
        [one] { $kinds } tipo
       *[other] { $kinds } tipos
    }

craft-title = { $targets }: { $raw }
craft-title-nothing-to-gather = { $targets }: nada que conseguir
craft-title-gathered = { $targets }: se consigue, no se fabrica
craft-title-left-raw = { $targets }: sin desglosar, pero puedes elegir una receta
craft-title-no-recipe = { $targets }: sin receta conocida
craft-takes = Necesitas { $amount }.
craft-takes-none = No necesitas { $item }.
craft-assumed = Se interpretó así: { $readings }.
craft-taken-as = { $typed } es { $meant }
craft-only-words = { $words } no cambia nada
craft-lookalike = Esto es { $taken }, no { $other }.
craft-server-settings = Con los ajustes de este servidor: { $settings }.
craft-more = { $count } más
craft-columns-added =
    { $count ->
        [one] Las cantidades están en la unidad que indica { $headings }.
       *[other] Las cantidades son la suma de { $headings }.
    }
craft-column-taken = Las cantidades son las de { $heading }. Las demás columnas parecen decir lo mismo en otras unidades.
craft-counted-singly = Los números de { $heading } cuentan como objetos sueltos.
craft-columns-ignored =
    { $count ->
        [one] No se leyó la columna { $headings }.
       *[other] No se leyeron las columnas { $headings }.
    }
craft-unit-ignored = { $line } menciona una unidad, pero solo cuentan las que van en el encabezado de una columna o junto a una cantidad.
craft-first-number-taken = La lista no tiene encabezados, así que el primer número tras cada nombre es su cantidad.
craft-endless-water = El agua son 2 cubos, que forman una fuente infinita para sus { $blocks } bloques.
craft-per-set = { $items } por conjunto
craft-stock-column = Lo que el archivo indica en { $heading } aún no cuenta como existencias tuyas.
craft-other-sheets = Solo se leyó la hoja { $read }, y no { $others }. Para planificar otra, guárdala aparte.
craft-contents-left-out =
    { $count ->
        [one] Se omite el contenido de { $count } contenedor o marco.
       *[other] Se omite el contenido de { $count } contenedores o marcos.
    }
craft-mobs-left-out = Se omiten las criaturas y similares: { $mobs }.
craft-unobtainable-left-out = Se omite lo que no se consigue en supervivencia: { $blocks }.
craft-kinds-assumed = En este formato no se leen los colores ni los tipos de cama, estandarte y cabeza, así que cuentan como { $items }.
craft-lines-skipped =
    { $count ->
        [one] Se saltó { $count } línea sin objeto y cantidad: { $first }.
       *[other] Se saltaron { $count } líneas sin objeto y cantidad, como { $first }.
    }
craft-packs-too-large = Los paquetes de datos de este servidor ocupan demasiado en conjunto, así que estas son las recetas de base. Quita uno con /pack remove.
craft-packs-unavailable = Los paquetes de datos que tenga este servidor no están disponibles ahora, así que estas son las recetas de base.
craft-choice-lost = La receta { $choice } ya no se puede usar.
craft-choice-unused = Este plan no fabrica { $item }, así que su receta no cambia nada.
craft-choice-same = Esta receta de { $item } no cambia lo que hay que conseguir.
craft-choice-only-faster = Esta receta de { $item } no cambia lo que hay que conseguir: es el doble de rápida, con el mismo combustible.

craft-unknown = Sin reconocer, fuera del plan
craft-gather = Consigue
craft-fuel-line =
    { $smelts ->
        [one] Combustible: { $fuel } para fundir { $smelts } objeto; un horno tarda { $time }.
       *[other] Combustible: { $fuel } para fundir { $smelts } objetos; un horno tarda { $time }.
    }
craft-brewing-line =
    { $brews ->
        [one] Combustible: { $fuel } para { $brews } tanda de pociones.
       *[other] Combustible: { $fuel } para { $brews } tandas de pociones.
    }
craft-seconds = { $count } s
craft-minutes = { $count } min
craft-hours = { $count } h
craft-from-stock = De tus existencias
craft-stock-not-used = Existencias sin usar
craft-steps = Pasos
craft-numbered-step = { $number }. { $step }
craft-step =
    .crafting_table =
        { $crafts ->
            [one] Fabrica { $made } con { $inputs } ({ $crafts } vez)
           *[other] Fabrica { $made } con { $inputs } ({ $crafts } veces)
        }
    .furnace = Funde { $inputs } en un horno para obtener { $made }
    .smithing_table = Mejora a { $made } con { $inputs } en una mesa de herrería
    .blast_furnace = Funde { $inputs } en un alto horno para obtener { $made }
    .smoker = Cocina { $inputs } en un ahumador para obtener { $made }
    .campfire = Cocina { $inputs } en una hoguera para obtener { $made }
    .axe = Usa un hacha en { $inputs } para obtener { $made }
    .shovel = Aplana { $inputs } con una pala para obtener { $made }
    .hoe = Ara { $inputs } con una azada para obtener { $made }
    .shears = Talla { $inputs } con tijeras para obtener { $made }
    .water = Moja { $inputs } con agua para obtener { $made }
    .air = Deja oxidar { $inputs } al aire para obtener { $made }
    .stonecutter = Corta { $inputs } en un cortapiedras para obtener { $made }
    .brewing_stand = Prepara { $made } con { $inputs }
    .other = Haz { $made } con { $inputs }
craft-step-copy = Copia la que tienes con { $inputs } para obtener { $made } más
craft-at-place = { $what } ({ $place })
craft-left-over = Sobrantes
craft-same-cost = Con los mismos materiales obtendrías { $amounts }.
craft-given-back = Se recupera

craft-show-diagram = Diagrama
craft-show-steps = Pasos
craft-use-listed-stock = Contar lo que tengo según el archivo
craft-stonecutter-saves = El cortapiedras ahorra { $saving }
craft-without-stonecutter = Sin cortapiedras

craft-any-wood = Si sirve cualquier madera, el plan indica { $wood }.
craft-mod-station = La estación de un mod puede necesitar herramientas, energía o cuencos que su receta no indica.
craft-gather-note =
    .netherite_scrap = Los fragmentos de netherita salen de fundir escombros ancestrales: una fundición más por cada uno.
    .template = Hay que encontrar la plantilla una vez; ponla en have: y el plan la copia.
craft-step-note =
    .no_effect = Para prepararla, indica su efecto, como en poción arrojadiza de curación.
    .any_dye = Para una estrella de fuegos artificiales sirve cualquier tinte.

craft-switch-menu = Usar otra receta
craft-switch-gathered = { $item }, sin desglosar
craft-switch-saves = { $count } menos que conseguir
craft-switch-from = { $item } con { $inputs }
craft-switch-at =
    .furnace = { $item } en un horno
    .smithing_table = { $item } en una mesa de herrería
    .crafting_table = { $item } en una mesa de trabajo
    .blast_furnace = { $item } en un alto horno
    .smoker = { $item } en un ahumador
    .campfire = { $item } en una hoguera
    .axe = { $item } con un hacha
    .shovel = { $item } con una pala
    .hoe = { $item } con una azada
    .shears = { $item } con tijeras
    .water = { $item } con agua
    .air = { $item } por oxidación al aire
    .stonecutter = { $item } en un cortapiedras
    .brewing_stand = { $item } en un soporte para pociones
    .other = { $item }
craft-switch-from-at =
    .furnace = { $item } con { $inputs } en un horno
    .smithing_table = { $item } con { $inputs } en una mesa de herrería
    .crafting_table = { $item } con { $inputs } en una mesa de trabajo
    .blast_furnace = { $item } con { $inputs } en un alto horno
    .smoker = { $item } con { $inputs } en un ahumador
    .campfire = { $item } con { $inputs } en una hoguera
    .axe = { $item } con { $inputs } y un hacha
    .shovel = { $item } con { $inputs } y una pala
    .hoe = { $item } con { $inputs } y una azada
    .shears = { $item } con { $inputs } y tijeras
    .water = { $item } con { $inputs } y agua
    .air = { $item } dejando { $inputs } al aire
    .stonecutter = { $item } con { $inputs } en un cortapiedras
    .brewing_stand = { $item } con { $inputs } en un soporte para pociones
    .other = { $item } con { $inputs }

craft-diagram-target = Objetivo
craft-diagram-raw = Materia prima
craft-diagram-in-stock = Tienes { $count }
craft-diagram-spare = { $count } de sobra
craft-diagram-description = El árbol de fabricación de { $targets }, hasta llegar a { $sources }.

craft-sheet-column =
    .section = Sección
    .item = Objeto
    .id = Id
    .amount = Cantidad
    .stacks = Stacks
    .station = Estación
    .crafts = Veces
    .ingredients = Ingredientes
craft-sheet-section =
    .target = Objetivo
    .unknown = Desconocido
    .gather = Conseguir
    .fuel = Combustible
    .stock = Existencias
    .step = Paso
    .leftover = Sobra
    .returned = Se recupera
