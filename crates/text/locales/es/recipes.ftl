# Model-written translation of ../en/recipes.ftl.

craft-list-empty = Indica un objeto, como en libro 2.
craft-no-item = Ningún objeto se llama { $typed }.
craft-several-items = Varios objetos se llaman { $typed }.
craft-item-family = Hay { $count } cuyo nombre lo contiene.
craft-amount-not-whole = { $amount } no es un número entero de objetos.
craft-kit-size = Aquí { $name } tiene un solo tamaño, así que no se puede usar { $typed }. Para otro tamaño, indica sus bloques.
craft-amount-zero = La cantidad mínima es 1.
craft-amount-without-item = { $typed } no nombra ningún objeto. Escribe cantidades enteras con sus objetos, como en libro 2.
craft-comma-missing = No está claro dónde termina cada objeto en { $typed }. Sepáralos con comas, como en libro 2, papel 3.
craft-amount-of-each = En { $typed }, ¿la cantidad es para cada objeto o solo para uno?
craft-yield-question = Un plan parte de lo que quieres. Indícalo, y pon lo que tienes en have:, como en tolva 10 have:lingote de hierro 64.
craft-option-in-words = { $words } no es parte del nombre de un objeto. Las existencias y las preferencias van en sus opciones: have:, use:, wood:, fuel: y stonecutter:.
craft-no-woods = Este juego no tiene maderas para elegir.
craft-no-such-wood = Ninguna madera se llama { $typed }. Elige { $woods }.
craft-no-fuels = Este juego no tiene combustibles para elegir.
craft-not-a-fuel = Un horno no quema { $item }.
craft-amount-too-large = Un plan admite hasta { $most } de un mismo objeto.
craft-too-many-items =
    Un plan admite hasta { $most } { $most ->
        [one] objeto distinto
       *[other] objetos distintos
    }.
craft-overflow = Este plan necesita una cantidad demasiado grande de algún objeto. Pide menos.
craft-unit =
    .stack =
        { $count } { $count ->
            [one] stack
           *[other] stacks
        }
    .shulker =
        { $count } { $count ->
            [one] caja de shulker
           *[other] cajas de shulker
        }

craft-choice-incomplete = { $typed } debería nombrar un objeto y su ingrediente o estación, como en palo=bambú.
craft-no-recipe = { $item } no tiene receta: se consigue en el mundo.
craft-no-such-recipe = { $item } no tiene receta con { $typed }. Sus recetas: { $recipes }.
craft-loop = Esas recetas forman un ciclo: { $chain }. Elige otra receta para uno de los objetos.
craft-needs = { $item } necesita { $rest }

recipe-line-form = Escribe la receta con lo que produce, un signo igual y lo que necesita: 20 Clavos de bronce = Bronce + 2 Madera @ Forja.
recipe-too-many-ingredients = Una receta puede tener { $most } ingredientes como máximo.
recipe-bad-name = { $typed } no puede ser un nombre. Debe tener alguna letra, ningún ; = ni @, y hasta { $most } caracteres.
recipe-amount-first = En { $typed }, escribe primero la cantidad, como en 20 Madera. Si el número es parte del nombre, pon 1 delante del nombre.
recipe-plus-missing = { $typed } tiene un número en medio. Pon + entre los ingredientes, como en 2 Madera + 3 Piedra. Si es un solo nombre, escríbelo como 1 × Nombre.
recipe-at-missing = En { $typed }, pon @ delante de la estación, como en Acero @ Forja.
recipe-bad-amount = La cantidad de { $typed } debe ser un número mayor que 0, hasta { $most }.
recipe-loop = Estas recetas formarían un ciclo: { $chain }. Quita una.
recipe-no-room = Un juego puede tener { $most } recetas como máximo.
file-no-recipes = No se encontró ninguna receta en este archivo. Envía un paquete de datos, un mod, el YAML de ResourceCalculator, el JSON de FactorioLab, una hoja con encabezados como Objeto e Ingredientes, o líneas como Bronce = 2 Cobre + Estaño.
recipe-amount-of-what = Tiene varios ingredientes junto a una sola cantidad. Si es lo que produce, llama a esa columna Rendimiento.
recipe-cell-too-long = Una celda puede tener { $most } caracteres como máximo.
recipe-no-ingredients = No tiene ingredientes.
recipe-no-result = No produce nada.
file-bad-yaml = Esto no es el resources.yaml de ResourceCalculator, o está dañado: { $problem }.
file-not-factoriolab = Esto no es el data.json de FactorioLab, o está incompleto: { $problem }.
file-recipes-too-large = Un archivo de recetas puede ocupar { $mib } MiB como máximo.

file-is-archive = Eso es un zip o un jar. Envía directamente la lista o el esquema. Los paquetes de datos van en /pack add.
file-old-workbook = Es un libro .xls antiguo, o tiene contraseña. Guárdalo como .xlsx, .ods o CSV, sin contraseña.
file-bad-workbook = Esto no es una hoja de cálculo que se pueda leer. Vuelve a guardarla como .xlsx, .ods o CSV.
file-workbook-too-large = Un libro puede ocupar { $mib } MiB como máximo al descomprimirse. Guarda aparte la hoja de la lista, o como CSV.
file-too-many-sheets = Un libro puede tener { $most } hojas como máximo. Guarda aparte la hoja de la lista.
file-too-many-cells = Un libro puede tener { $most } celdas como máximo. Guarda aparte la hoja de la lista.
file-no-amount-column = No está claro qué columna tiene las cantidades. Los encabezados son { $headings }. Llama a esa columna Total o Cantidad.
file-unknown-unit = { $typed } no es una unidad conocida. Usa objetos, stacks, shulkers o cofres.
file-formula = La fórmula { $formula } no tiene resultado en el archivo. Ábrelo en una hoja de cálculo y vuelve a guardarlo, o pega los valores.
file-no-line-readable = Ninguna línea de este archivo tiene un objeto y su cantidad. Una de ellas es { $example }.
file-mod-items = La mayoría de los objetos de este archivo, como { $example }, no están en el juego. Si son de un mod, añádelo con /pack add.
file-not-of-game = La mayoría de los nombres de este archivo, como { $example }, no son objetos de ese juego.
file-empty = Este archivo está vacío.
file-not-text = Este archivo no es un esquema ni texto que se pueda leer. Si es una lista, guárdala como CSV o texto en UTF-8.
file-no-items = Este archivo no contiene objetos.
file-nothing-missing = En esta lista no falta nada.
file-no-missing-column = Esta lista no tiene columna de faltantes, así que no se puede usar missing_only.
file-too-many-lines =
    { $lines ->
        [one] Una lista puede tener { $lines } línea de { $length } caracteres como máximo.
       *[other] Una lista puede tener { $lines } líneas de { $length } caracteres como máximo.
    }
file-too-many-entries =
    { $most ->
        [one] Una lista puede tener { $most } entrada como máximo.
       *[other] Una lista puede tener { $most } entradas como máximo.
    }
file-bad-line = Línea { $line }, { $name }: { $problem }
file-too-many-numbers = La línea { $line } tiene más números que columnas el encabezado. Escribe las cantidades sin comas, o ponlas entre comillas.
sheet-open-quote = En la línea { $line } unas comillas abren una celda y nunca se cierran. Quítalas o ciérralas.
file-one-amount-or-two = En la línea { $line }, { $typed } podría ser una cantidad o dos. Añade un encabezado como Objeto,Total y escribe las cantidades sin comas.
file-not-litematica-json = Esto no es una lista de materiales JSON de Litematica: { $problem }.
file-mostly-unknown = La mayoría de los nombres de este archivo, como { $example }, no son de ningún objeto en los idiomas que conozco. Envía el .litematic, que no necesita traducción. Si son objetos de un mod, añádelo con /pack add.

file-damaged = Este archivo está incompleto o dañado. Vuelve a guardarlo y envíalo entero.
file-not-a-schematic = Esto no es un esquema que se pueda leer. Envía un .litematic, un .schem, un .schematic, un .mcstructure o un .nbt de estructura.
file-before-1-13 = Este esquema es anterior a Minecraft 1.13, cuando muchos nombres de bloques significaban otra cosa. Cárgalo en una versión más nueva, vuelve a guardarlo y envía ese.
file-other-numbers = Este .schematic numera sus bloques como Classic o Pocket Edition. Conviértelo a Java Edition y envía ese.
file-schematic-has-no-missing = Un esquema no sabe qué está ya construido. Para missing_only, envía la lista de materiales de Litematica.
file-too-large-unpacked = Un archivo puede ocupar { $mib } MiB como máximo al descomprimirse.
file-too-deep =
    { $most ->
        [one] Un archivo puede anidar { $most } nivel como máximo.
       *[other] Un archivo puede anidar { $most } niveles como máximo.
    }
file-palette-too-large = Este esquema tiene más tipos de bloque o entidad que el juego.

file-not-an-archive = Esto no es un zip ni un jar, o está incompleto. Envía la carpeta del paquete de datos en un zip.
file-too-many-recipes =
    { $recipes ->
        [one] Un paquete puede tener { $recipes } receta y nombrar { $ids } objetos y etiquetas en total.
       *[other] Un paquete puede tener { $recipes } recetas y nombrar { $ids } objetos y etiquetas en total.
    }
file-pack-too-large = Las recetas, etiquetas y nombres de un paquete pueden ocupar { $mib } MiB como máximo.
pack-skip-mod-type = tipo de receta propio de un mod, con fluidos, probabilidades, varios resultados o ninguno
pack-skip-unreadable-filter = filtro ilegible
pack-skip-not-a-recipe = no es una receta
pack-skip-research = investigación
pack-skip-too-large = archivo demasiado grande
pack-skip-conditional = tiene una condición de carga, como otro mod o un ajuste
pack-skip-no-fixed-result = sin resultado fijo
pack-skip-unreadable = receta ilegible
pack-skip-unreadable-other = archivo de etiquetas o de idioma ilegible
pack-skip-empty-tag = usa una etiqueta sin objetos conocidos
