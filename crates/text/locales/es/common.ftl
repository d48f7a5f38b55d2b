# Model-written translation of ../en/common.ftl.

quoted = «{ $text }»
did-you-mean = ¿Quisiste decir { $suggestions }?
list-comma = { ", " }
list-and = { $start } y { $last }
list-or = { $start } o { $last }
percent = { $number } %
someone = Alguien

undo = Deshacer
delete = Borrar
board-stale = Ese botón ya no sirve, así que no ha cambiado nada.
edit = Editar
fix-it = Corregir
asked-by = Para { $name }
in-line =
    En { $line }:
    { $problem }
form-too-long = En un formulario caben { $most } caracteres como máximo, y esto es más largo. Envíalo con el comando.

collection-server-only =
    .macros = Las macros de un servidor solo se pueden cambiar en un servidor.
    .tables = Las tablas de un servidor solo se pueden cambiar en un servidor.
collection-manager-only =
    .macros = Para cambiar las macros de un servidor necesitas el permiso Gestionar servidor.
    .tables = Para cambiar las tablas de un servidor necesitas el permiso Gestionar servidor.
collection-not-yours =
    .macros = No tienes ninguna macro llamada { $name }.
    .tables = No tienes ninguna tabla llamada { $name }.
collection-only-on-server =
    .macros = No tienes ninguna macro llamada { $name }. El servidor sí: añade server:true.
    .tables = No tienes ninguna tabla llamada { $name }. El servidor sí: añade server:true.
collection-not-on-server =
    .macros = Este servidor no tiene ninguna macro llamada { $name }.
    .tables = Este servidor no tiene ninguna tabla llamada { $name }.

reply-more-lines = … y { $count } más
reply-shortened = Respuesta acortada. La completa va adjunta.
reply-file-too-large = Se omite { $name }, porque Discord no admite aquí más de { $mib } MiB, ni comprimido.
reply-forced-private = Solo tú ves esto: el bot no está en este servidor, que mantiene en privado las aplicaciones externas. Para compartirlo, pide a un administrador que añada el bot.
page-number = Página { $number } de { $last }
page-previous = Anterior
page-next = Siguiente

call-unknown-command = Ningún comando se llama { $typed }.
call-see-help = /help los muestra todos.
call-not-offered = Este bot no ofrece /{ $command }.
call-subcommand-missing = /{ $group } va seguido de { $words }.
call-takes-nothing = /{ $command } no lleva nada tras su nombre.
call-option-missing = /{ $command } necesita la opción { $option }. Por ejemplo: { $example }
call-no-such-option = /{ $command } no tiene la opción { $typed }:. Tiene { $options }. Si era parte del texto, ponlo entre comillas.
call-outdated = Esta versión del bot no conoce ese comando o botón. Consulta /help.
call-attachment-lost = Este mensaje perdió su archivo adjunto. Vuelve a usar el comando.
ambiguous = { $typed } puede significar varias cosas.
option-given-twice = { $option }: aparece dos veces. Deja solo una.
option-too-long = { $option }: es demasiado largo para leerlo. Algunos de sus caracteres equivalen a frases enteras.
option-not-a-choice = { $option }: admite { $choices }, no { $typed }.
option-not-a-boolean = { $option }: admite true o false, no { $typed }.
option-not-a-user = { $option }: admite el número de un usuario, no { $typed }.
option-not-in-range = { $option }: admite un número entero de { $least } a { $most }, no { $typed }.
option-file-as-text = { $option }: no se puede escribir como texto. Adjúntalo en las opciones del comando.
option-user-as-text = { $option }: no se puede escribir como texto. Elígelo en las opciones del comando.
document-newer = Esto lo guardó una versión más nueva del bot, así que esta no lo toca.

limit-name = (Límite: { $setting })
too-much-work = Es más trabajo del que puede hacer un comando, así que no se cambió nada. Pide menos cada vez.
quota-document = Con eso, un registro pasaría de { $kib } KiB, así que no se cambió nada.
quota-person = Llenaste tus { $mib } MiB de almacenamiento, así que no se guardó nada. /project delete libera espacio, y las tiradas secretas, las de grupo y las partidas caducan solas.
quota-server = Este servidor llenó sus { $mib } MiB de almacenamiento, así que no se guardó nada. Quien tenga Gestionar servidor puede liberar espacio con /settings storage.
quota-member = Llenaste tu cuarta parte del almacenamiento de este servidor, así que no se guardó nada. /project delete libera espacio, y también quien tenga Gestionar servidor, con /settings storage.
