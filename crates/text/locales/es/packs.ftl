# Model-written translation of ../en/packs.ftl.

group-pack = Las recetas propias de este servidor, de paquetes de datos, mods y archivos de texto
command-pack-add = Añade al servidor las recetas de un paquete de datos o mod, o un juego desde un archivo de recetas
    .details =
        Requiere Gestionar servidor. Las recetas y etiquetas de objetos del paquete se aplican a los planes de este servidor. Reemplaza al paquete con el mismo nombre de archivo.
        Si sus recetas forman un ciclo, no se usa por defecto la que más multiplica sus ingredientes, como desempaquetar una caja.
        El YAML de ResourceCalculator, el JSON de FactorioLab, una hoja con una receta por fila o un texto con una por línea se convierte en un juego con el nombre del archivo.
    .file = El zip de un paquete de datos, el jar de un mod, o recetas de un juego en YAML, JSON, hoja o texto
command-pack-list = Muestra los paquetes de datos y los juegos de este servidor
command-pack-remove = Quita un paquete de datos o un juego
    .name = El paquete o el juego
pack-added =
    { $recipes ->
        [one] Se añadió { $name }: { $recipes } receta
       *[other] Se añadió { $name }: { $recipes } recetas
    }
pack-replaced =
    { $recipes ->
        [one] Se reemplazó { $name }: { $recipes } receta
       *[other] Se reemplazó { $name }: { $recipes } recetas
    }
pack-also-added =
    Con { $tags ->
        [one] { $tags } etiqueta de objetos
       *[other] { $tags } etiquetas de objetos
    } y { $names ->
        [one] { $names } nombre
       *[other] { $names } nombres
    }. Desde ahora se aplica a los planes de este servidor.
pack-skipped = Omitidas
pack-skipped-why = Por qué
pack-skipped-at = { $name } en la línea { $line }
pack-skipped-where = Línea
pack-skipped-line = { $count }: { $reason } ({ $examples })
pack-filters = También desactiva las recetas anteriores que nombra su filtro.
pack-list =
    { $count ->
        [one] { $count } paquete de datos en este servidor
       *[other] { $count } paquetes de datos en este servidor
    }
pack-line =
    { $recipes ->
        [one] { $name }: { $recipes } receta
       *[other] { $name }: { $recipes } recetas
    }
pack-none = Los planes usan las recetas de base. `/pack add` añade más.
pack-removed = Se quitó { $name }
pack-unknown =
    { $count ->
        [0] Ningún paquete se llama { $typed }. Este servidor no tiene ninguno.
       *[other] Ningún paquete se llama { $typed }. Este servidor tiene { $names }.
    }
pack-too-large = Los paquetes de un servidor pueden ocupar { $mib } MiB de memoria en total, y estos ocuparían más. Quita uno o usa otro más pequeño.
pack-no-room =
    Un servidor tiene espacio para { $packs ->
        [one] { $packs } paquete
       *[other] { $packs } paquetes
    } y { $recipes ->
        [one] { $recipes } receta
       *[other] { $recipes } recetas
    }. Quita un paquete primero.
pack-nothing-usable = Este archivo no tiene recetas ni etiquetas de objetos que se puedan usar. Deben ir en su carpeta data.
pack-just-changed = Los paquetes del servidor acaban de cambiar. Inténtalo de nuevo.
pack-server-only = /pack solo funciona en un servidor.
pack-add-server-only = Solo se puede añadir un paquete en un servidor.
pack-add-manager-only = Para añadir un paquete necesitas el permiso Gestionar servidor.
pack-remove-server-only = Solo se puede quitar un paquete en un servidor.
pack-remove-manager-only = Para quitar un paquete necesitas el permiso Gestionar servidor.

group-recipe = Las formas de hacer un objeto, y las recetas de los juegos propios de este servidor
command-recipe-show = Muestra las formas de hacer un objeto y en qué se usa
    .item = El objeto
    .game = { option-game }
command-recipe-add = Añade una receta a uno de los juegos propios de este servidor
    .details =
        Requiere Gestionar servidor. Un nombre nuevo crea un juego nuevo, sin nada de Minecraft. Reemplaza a la receta con el mismo resultado e ingredientes, sean cuales sean las cantidades. Separa varias con punto y coma.
        Los subproductos van tras lo que produce, como en 2 Plástico + Residuo = 3 Petróleo.
    .recipe = Qué produce, con qué y dónde: 20 Clavos de bronce = Bronce + 2 Madera @ Forja
    .game = El juego; puedes omitirlo si el servidor solo tiene uno
command-recipe-remove = Quita las recetas de un objeto de uno de los juegos propios de este servidor
    .item = El objeto, o una receta entera
    .game = El juego; puedes omitirlo si el servidor solo tiene uno
recipe-ways =
    { $count ->
        [0] { $item } no tiene receta
        [one] { $item }
       *[other] { $item }: { $count } recetas
    }
recipe-first-ways = Estas son las primeras { $count }.
recipe-way = { $made } con { $inputs }
recipe-lettered = { $ingredient } ({ $letter })
recipe-or-the-like = similar
recipe-used-in = Se usa en
recipe-station =
    .furnace = Horno
    .smithing_table = Mesa de herrería
    .crafting_table = Mesa de trabajo
    .blast_furnace = Alto horno
    .smoker = Ahumador
    .campfire = Hoguera
    .axe = Con un hacha
    .shovel = Con una pala
    .hoe = Con una azada
    .shears = Con tijeras
    .water = Con agua
    .air = Al aire libre
    .stonecutter = Cortapiedras
    .brewing_stand = Soporte para pociones
    .other = Receta
recipe-added =
    { $count ->
        [one] Se añadió una receta a { $name }
       *[other] Se añadieron { $count } recetas a { $name }
    }
recipe-removed =
    { $count ->
        [one] Se quitó una receta de { $name }
       *[other] Se quitaron { $count } recetas de { $name }
    }
recipe-replaced = En lugar de
recipe-none-to-remove = { $name } no tiene receta para { $typed }.
recipe-server-only = Los juegos propios solo funcionan en un servidor.
recipe-manager-only = Para cambiar las recetas de un juego necesitas el permiso Gestionar servidor.
own-game-started = Se creó el juego { $name }
own-game-how = Planifica en él con /craft y game:{ $name }.
own-game-is-built-in = { $name } viene de base, así que sus recetas no se pueden quitar. Para conseguir un objeto en vez de fabricarlo, usa /settings craft con raw:.
own-game-hides = El juego propio de este servidor sustituye ahora al { $name } de base, y no tiene ninguna de sus recetas. Van adjuntas, para que puedas ampliarlas y enviar el archivo a /pack add. /pack remove recupera el juego de base.
own-game-list = Juegos propios
own-game-built-in = De base
own-game-gone = Era su última receta, así que { $name } ya no existe.
own-game-old-recipes = Las recetas que tenía van adjuntas.
own-game-also = { $name } también tiene estos objetos. Para ver su plan, añade game:{ $name }.
own-game-plan-in = En { $name }
own-game-which = ¿Para qué juego es? Indícalo con game:, como en game:Valheim.
own-game-unknown = Aquí ningún juego se llama { $typed }. Hay: { $names }. /recipe add crea otro.
own-game-is-minecraft = Las recetas de Minecraft se cambian con un paquete de datos y /pack add. Ponle otro nombre a tu juego.
own-game-bad-name = El nombre de un juego es una línea de hasta { $most } caracteres.

group-settings = Los ajustes predeterminados de este servidor
command-settings-craft = Elige el juego habitual de este servidor y cómo se hacen sus planes
    .details = Requiere Gestionar servidor. Las recetas y materias primas se suman a las ya elegidas, y `none` las borra. Las opciones de un pedido tienen prioridad sobre los ajustes, y un proyecto conserva los que tenía al empezar.
    .use = { option-use }
    .raw = { option-raw }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .stonecutter = { option-stonecutter }
    .game = El juego de los planes que no indican ninguno
command-settings-show = Muestra los ajustes predeterminados de este servidor
command-settings-storage = Mira qué ocupa el almacenamiento de este servidor, y bórralo
    .details = Requiere Gestionar servidor. Muestra los proyectos, el combate, el marcador y el mazo de cada canal, y lo que caduca solo.
storage-title = { $used } de { $mib } MiB en uso
storage-line = { $name }: { $kib } KiB
storage-project = Proyecto { $name }
storage-in-channel =
    .deck = El mazo de { $channel }
    .fight = El combate de { $channel }
    .scores = El marcador de { $channel }
storage-all = Todo lo de tipo «{ $kind }»
storage-menu = Borrar…
storage-question = { $name }: ¿borrar para siempre?
storage-deleted = Se borró
storage-some-left = Falta borrar: { $count }. Vuelve a elegirlo para seguir.
storage-gone = Eso ya se borró.
storage-manager-only = Para ver el almacenamiento de este servidor necesitas el permiso Gestionar servidor.
settings-title = Ajustes de fabricación de este servidor
settings-changed = Se cambiaron los ajustes de fabricación de este servidor
settings-none = Los planes usan los ajustes de base.
settings-how = Las opciones de un pedido tienen prioridad sobre estos ajustes.
settings-recipes = Recetas
settings-game = Juego
settings-raw = Los planes se detienen en
settings-wood = Madera
settings-fuel = Combustible
settings-stonecutter = Cortapiedras
settings-on = Sí
settings-off = No
settings-too-many = Los ajustes pueden nombrar { $most } objetos como máximo.
settings-server-only = /settings solo funciona en un servidor.
settings-manager-only = Para cambiar los ajustes necesitas el permiso Gestionar servidor.
