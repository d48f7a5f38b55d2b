# Model-written translation of ../en/program.ftl.

bot-busy = El bot está ocupado y no se cambió nada. Inténtalo de nuevo en un momento.
bot-busy-with-you = El bot está ocupado con tus comandos anteriores y no se cambió nada. Inténtalo de nuevo cuando terminen.
bot-rate = Son demasiados comandos a la vez, y no se cambió nada. Inténtalo de nuevo en unos segundos.
bot-fault = Lo siento, algo falló en el bot. Su operador puede buscar la referencia { $reference }.
bot-refused-privately = No se pudo hacer. Solo quien lo envió puede ver por qué.
bot-answered-privately = Listo. Solo quien lo envió puede ver la respuesta.
bot-answered-in-channel = La respuesta está en el canal.
bot-form-too-late = El bot tardó demasiado en abrir el formulario y no se cambió nada. Inténtalo de nuevo.
bot-unreadable = Lo siento, el bot no pudo leer lo que le envió Discord y no se cambió nada. Su operador puede verlo en el registro.
bot-rejected = Discord no quiso mostrar la respuesta completa.
bot-rejected-but-saved = Se guardó, pero Discord no quiso mostrar la respuesta completa.
database-unavailable = La base de datos del bot no está disponible ahora, así que no se cambió nada. Inténtalo de nuevo en un momento.
database-unconfirmed = La base de datos del bot no lo confirmó. Comprueba si se guardó antes de intentarlo de nuevo.
database-newer = La base de datos es de una versión más nueva del bot, así que no se puede guardar ni consultar nada. Avisa a su operador.

upload-too-large = Un archivo puede ocupar { $mib } MiB como máximo.
upload-not-fetched = Discord no entregó el archivo. Inténtalo de nuevo.
upload-unreadable = No se puede leer { $path }: { $cause }

console-welcome =
    Tablewright { $version }. Prueba /range 3d6+2 o /help.
    El tabulador completa, un número pulsa un botón, "as 2 Ana" cambia quién habla y Ctrl-D sale.
console-user = Usuario { $number }
console-speaking = Habla { $name }.
console-no-such-control = Ningún botón ni opción de menú tiene el número { $number }.
console-form = Escribe: { $questions }
console-attached = Se adjunta { $name }: --out DIR lo guarda.
console-saved = Se guardó { $path }
console-now = ahora

apps-menu-no-file = Este mensaje no lleva adjunta ninguna lista de materiales ni ningún esquema.
apps-menu-several-files = Este mensaje tiene varios archivos. Guarda el que quieras y envíalo con /materials.
