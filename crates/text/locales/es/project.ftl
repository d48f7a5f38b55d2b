# Model-written translation of ../en/project.ftl.

group-project = Reúne materiales en equipo para una construcción
option-project = Qué proyecto, si hay varios
option-items = Objetos con cantidades: arena 2 stacks, libro 10
option-member = En nombre de quién actúas, si lideras el proyecto
command-project-new = Empieza a reunir materiales en equipo para una construcción
    .name = Cómo se llamará
    .items = Qué construir: librería 15, atril
    .file = { option-file }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
    .missing_only = { option-missing-only }
command-project-show = Muestra el tablero, que se puede fijar y actualizar, o el estado de un objeto
    .project = { option-project }
    .item = Un objeto: cuánto falta, y quién lo reservó y lo trajo
command-project-claim = Reserva algo que vas a traer. Omite la cantidad para reservar todo lo que queda libre
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-release = Libera una reserva. Omite la cantidad para liberarla entera
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-give = Anota lo que entregaste
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-made = Anota lo que fabricaste con las existencias del proyecto, con todos los pasos intermedios
    .details = Omite la cantidad para fabricar todo lo que permitan las existencias. Fundir gasta el combustible del proyecto, si lo hay.
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-take = Anota lo que sacaste de los cofres del proyecto
    .items = { option-items }
    .project = { option-project }
command-project-recount = Ajusta las existencias de algunos objetos a lo que de verdad hay en los cofres
    .details = Solo quien lidera puede hacer recuento. Los objetos que no nombres quedan igual.
    .items = Lo que hay en los cofres: cuero 12, papel 0
    .project = { option-project }
command-project-mine = Tus reservas, como lista de compras
    .project = { option-project }
    .member = { option-member }
command-project-history = Muestra las entradas numeradas del registro
    .project = { option-project }
command-project-undo = Deshaz tu última acción, o una entrada por su número
    .project = { option-project }
    .entry = Su número, según /project history
    .member = De quién es la última acción, si lideras el proyecto
command-project-add = Añade objetos u otro archivo a los objetivos
    .items = { option-items }
    .project = { option-project }
    .file = { option-file }
    .missing_only = { option-missing-only }
command-project-remove = Resta de los objetivos. Omite la cantidad para quitar el objeto por completo
    .items = { option-items }
    .project = { option-project }
command-project-edit = Cambia el nombre, las recetas o, con un archivo revisado, los objetivos
    .details = Un archivo reemplaza los objetivos, y las entregas se conservan. `use` y `raw` se suman a lo ya elegido, y `none` lo borra.
    .project = { option-project }
    .name = Un nombre nuevo
    .file = { option-file }
    .missing_only = { option-missing-only }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
command-project-export = Obtén los objetos, el registro y el plan como hojas de cálculo
    .project = { option-project }
command-project-close = Cierra un proyecto, para que solo se pueda consultar
    .project = { option-project }
command-project-reopen = Reabre un proyecto cerrado
    .project = { option-project }
command-project-delete = Borra un proyecto y su registro, y obtén su exportación
    .project = { option-project }
    .confirm = Borrarlo sin preguntar
command-project-list = Muestra los proyectos de este servidor

project-progress =
    .open = { $name }: { $percent } % reunido
    .closed = { $name }: { $percent } % reunido, cerrado
project-complete =
    .open = { $name }: todo reunido
    .closed = { $name }: todo reunido, cerrado
project-no-targets =
    .open = { $name }: aún sin objetivos
    .closed = { $name }: aún sin objetivos, cerrado
project-as-of = Actualizado: { $time }
project-lost-targets =
    { $count ->
        [one] Se quitó el paquete o juego de un objetivo. Vuelve a añadirlo o quita el objetivo.
       *[other] Se quitó el paquete o juego de { $count } objetivos. Vuelve a añadirlo o quita los objetivos.
    }
project-fuel = Combustible
project-to-gather = Falta conseguir
project-claimant = { $name } { $count }
project-claimed-in-all = Reservado: { $count }
project-unnamed = Miembro { $id }
project-ready-made = Se trae ya hecho

project-craftable = Ya se puede fabricar
project-surplus = Excedente
project-contributors = Colaboradores
project-gave = { $name } entregó { $gave }
project-made = { $name } fabricó { $made }
project-gave-and-made = { $name } entregó { $gave } y fabricó { $made }
project-to-make = Falta fabricar
project-refresh = Actualizar
project-full-list = Lista completa
project-mine = Lo mío
project-claim-menu = Reservar…
project-give-menu = Entregar…
project-unclaimed = { $count } sin reservar
project-needed = Falta: { $count }
project-other-items = Otra cosa, o varias

project-picture = { $headline }. { $bars }.
project-percent = { $percent } %
project-other-kinds =
    { $count ->
        [one] { $count } tipo más
       *[other] { $count } tipos más
    }
project-picture-rest = El resto
project-picture-rest-detail = Otras personas, recuentos, lo fabricado

project-start = Crear un proyecto
project-name-question = Su nombre
    .example = Biblioteca
project-list-form =
    .claim = Reservar
    .give = Entregar
project-items-question = ¿Qué objetos, y cuántos?
    .example = arena 2 stacks, libro 10
project-item-form =
    .claim = Reservar { $item }
    .give = Entregar { $item }
project-claim-question = ¿Cuánto? En blanco: todo lo que queda libre
    .example = 64, o 2 stacks
project-give-question = ¿Cuánto?
    .example = 64, o 2 stacks

project-add-some = Añade alguno con `/project add`.
project-items-in-name = { $items } pasaría a ser parte del nombre del proyecto. Pon lo que vas a construir en la opción items:.
project-option-in-words = { $words } no es parte del nombre de un objeto. Indica el proyecto en project: y elige a la persona en member:.
project-news =
    .claim = { $name } reservó { $items }
    .release = { $name } liberó { $items }
    .give = { $name } entregó { $items }
    .made = { $name } fabricó { $items }
    .take = { $name } sacó { $items }
    .recount = { $name } contó { $items }
    .start = { $name } empezó con los objetivos { $items }
    .have = { $name } empezó con existencias de { $items }
    .add = { $name } añadió { $items }
    .remove = { $name } quitó { $items }
    .edit = { $name } cambió { $items }
    .close = { $name } cerró el proyecto
    .reopen = { $name } reabrió el proyecto
project-edited-name = el nombre a { $name }
project-edited-targets = los objetivos
project-edited-recipes = las recetas
project-by-proxy = { $news } (lo anotó { $name })
project-entry = Entrada { $number }
project-undo = Deshacer
project-used = Materiales usados: { $items }.
project-on-the-way = Fabricado en pasos intermedios: { $items }.
project-far-too-many =
    { $needed ->
        [0] { $amount } es mucho más de lo necesario: no faltaba nada. Si es un error, pulsa Deshacer.
       *[other] { $amount } es mucho más de lo que faltaba ({ $needed }). Si es un error, pulsa Deshacer.
    }
project-ledger-had = El registro tenía { $amount }.
project-now-in-stock = Ahora hay { $amount } en existencias.
project-counts-for = { $item } cuenta en lugar de { $spared }.
project-counts-as-fuel = { $item } cuenta como combustible; falta conseguir { $missing }.
project-many-kinds =
    { $count ->
        [one] { $count } tipo de objeto
       *[other] { $count } tipos de objeto
    }
project-taken-back = Se deshizo: { $news }
project-stays-released = Alguien lo reservó o entregó después, así que sigue liberado.
project-has-surplus = Hay un excedente de { $amount }.
project-counts-in-another-form = { $item } cuenta para lo que el plan necesita en otra forma.
project-no-more-needed = { $item }: ya no hace falta más.
project-to-go = Falta conseguir { $amount }.
project-to-go-partly-claimed =
    { $unclaimed ->
        [0] Falta conseguir { $amount }, todo reservado.
       *[other] Falta conseguir { $amount }, con { $unclaimed } sin reservar.
    }
project-board = Tablero
project-thanks = 🎉 Ya está todo reunido para **{ $name }**. ¡Gracias, { $names }!

project-your-list = Tu lista para { $name }
project-their-list = La lista de { $member } para { $name }
project-no-claims = No hay nada reservado. Elige algo en el tablero o usa `/project claim`.
project-claims-cut = Se reservó más que esto, pero el proyecto ya no necesita el resto.
project-claims-not-needed = El proyecto ya no necesita lo que se reservó.
project-gather-for-claims = Para fabricarlo, consigue
project-delivered = Entregado
project-claimed = Reservado
project-goes-into = Se usa en
project-history =
    { $count ->
        [one] { $name }: { $count } entrada
       *[other] { $name }: { $count } entradas
    }
project-history-line =
    .standing = **{ $number }** { $news } · { $time }
    .undone = **{ $number }** ~~{ $news }~~ · deshecha
project-history-how = /project undo deshace cualquier entrada por su número.
project-list =
    { $count ->
        [one] { $count } proyecto abierto
       *[other] { $count } proyectos abiertos
    }
project-list-empty = Crea uno con `/project new` o desde cualquier plan.
project-list-closed = Cerrados

project-export-cut = En el archivo del registro caben { $rows } filas como máximo, así que empieza en la entrada { $first }.
project-exported = items.csv tiene una fila por objeto; ledger.csv, todas las entradas, y plan.csv, los pasos que faltan.
project-sheet-column =
    .entry = Entrada
    .time = Hora (UTC)
    .member = Miembro
    .action = Acción
    .item = Objeto
    .id = Id
    .amount = Cantidad
    .undone = Deshecha
    .change = Cambio en existencias
    .proxy = Anotado por
    .needed = Necesario
    .delivered = Entregado
    .left = Falta
    .stacks = Stacks
    .who = Quién
    .claimed = Reservado por
    .stock = Existencias
    .work = Tarea
project-sheet-work =
    .gather = conseguir
    .fuel = combustible
    .make = fabricar
    .other = otra
    .unknown = sin reconocer
project-sheet-action =
    .claim = reservó
    .release = liberó
    .give = entregó
    .made = fabricó
    .take = sacó
    .recount = contó
    .start = objetivo inicial
    .have = existencias iniciales
    .add = objetivo añadido
    .remove = objetivo quitado
    .edit = editó
    .close = cerró
    .reopen = reabrió
    .used = usó
    .left_over = sobró
project-sheet-yes = sí

project-server-only = /project solo funciona en un servidor.
project-none-on-server = Este servidor no tiene proyectos. Crea uno con /project new.
project-which = ¿Qué proyecto: { $names }?
project-none-closed = Este servidor no tiene ningún proyecto cerrado.
project-already-open = El proyecto { $name } ya está abierto.
project-unknown = Ningún proyecto se llama { $typed }. Prueba { $names }.
project-gone = Este servidor no tiene ese proyecto.
project-is-closed = El proyecto { $name } está cerrado. Aún se puede ver y exportar, y quien lo lidera puede usar /project reopen.
project-bad-name = El nombre de un proyecto tiene hasta { $most } caracteres. Sus objetos van en la opción items.
project-name-taken = Ya hay un proyecto abierto llamado { $name }.
project-no-room =
    { $most ->
        [one] En un servidor cabe { $most } proyecto abierto. Cierra uno primero.
       *[other] En un servidor caben { $most } proyectos abiertos. Cierra uno primero.
    }
project-share-used = Cada miembro puede tener abiertos a la vez { $most } proyectos de este servidor. Cierra o borra uno de los tuyos primero.
project-edit-what = Indica qué cambiar: name, file, use, raw, stonecutter, wood o fuel.
project-add-what = Indica qué añadir, con items o con un archivo.
project-missing-only-needs-file = missing_only elige una columna de una lista, así que necesita un archivo.
project-unchanged = Eso no cambia nada.
project-lead-only-recount = Solo quien creó el proyecto, o quien tenga Gestionar servidor, puede hacer recuento.
project-lead-only-proxy = Solo quien creó el proyecto, o quien tenga Gestionar servidor, puede actuar por otra persona.
project-lead-only-edit = Solo quien creó el proyecto, o quien tenga Gestionar servidor, puede cambiarlo.
project-lead-only-targets = Solo quien creó el proyecto, o quien tenga Gestionar servidor, puede cambiar los objetivos.
project-lead-only-close = Solo quien creó el proyecto, o quien tenga Gestionar servidor, puede cerrarlo o reabrirlo.
project-delete-rest = Borrar el resto
project-deleted-in-part = Se cerró { $name } y se borró parte de su largo registro
project-deleted-export = Su exportación va adjunta.
project-deleted = Se borró { $name }
project-delete-question = ¿Borrar { $name } y todo su registro? Recibirás su exportación, pero no se puede deshacer.
project-lead-only-delete = Solo puede borrar un proyecto quien lo creó o quien tenga el permiso Gestionar servidor.
project-lead-only-undo = Solo quien creó el proyecto, o quien tenga Gestionar servidor, puede corregir la entrada de otra persona.
project-not-a-target = { $item } no es un objetivo de este proyecto.
project-not-in-plan = { $item } no está en el plan de este proyecto.
project-needs-no-more = { $item }: el proyecto no necesita más.
project-all-claimed = { $item }: ya está todo reservado, o cubierto por otras reservas.
project-list-too-long = Un comando reserva o fabrica hasta { $most } objetos distintos. Envía la lista por partes.
project-claim-too-large = Solo hay { $count } × { $item } sin reservar. Reserva eso o menos.
project-not-claimed = No hay ninguna reserva de { $item } que liberar.
project-not-in-stock =
    { $count ->
        [0] No hay { $item } en existencias.
       *[other] Solo hay { $count } × { $item } en existencias.
    } Si en los cofres hay más, quien lidera puede usar /project recount.
project-no-use = Este proyecto no usa { $item }.
project-left-out = No se anotó { $item }, porque este proyecto no lo necesita.
project-how-many = ¿Qué cantidad de { $item }? Indícala, como 64 o 2 stacks.
project-no-step = Ningún paso del plan fabrica { $item }. Si lo trajiste, usa /project give.
project-too-little-stock = Las existencias del proyecto dan ahora para { $count } × { $item }, y falta conseguir { $lacking }. Si usaste tus propios materiales, usa /project give.
project-nothing-to-undo = No hay nada que deshacer en { $name }.
project-used-since = Desde entonces, parte de eso ({ $items }) se usó, se sacó o se descontó en un recuento. Deshaz primero ese paso, o pide un recuento a quien lidera.
project-changed-since = Una entrada posterior cambió lo mismo. Deshaz esa primero.
project-already-undone = La entrada { $number } ya se deshizo.
project-recount-stands = Lo que se recontó después queda como se contó.
project-no-such-entry = { $name } no tiene la entrada { $number }. La última es la { $last }.
project-not-their-entry = La entrada { $number } no es de ese miembro.
