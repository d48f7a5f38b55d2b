# Model-written translation of ../en/meta.ftl.

command-help = Qué hacen los comandos, con ejemplos
    .command = Un comando, un juego o un tema como dnd, combate o minecraft
help-title = Tablewright
help-try = Prueba { $example }
help-more = Más
help-menu = Cómo empezar con…
help-unknown = Ningún comando ni tema se llama { $typed }.
help-overview-note = /help { $command } explica un comando.
help-topic-dice = Dados
    .text =
        `/roll 2d6+3` tira, y `/roll +5` es un d20 con bonificador.
        Puedes usar palabras: `sigilo +5 con ventaja cd 15`, `4d6 descarta el más bajo`, `8d6 fuego mitad`, `d20 en secreto`.
        `/odds 8d6 target:30` da la probabilidad exacta, y `/macro save castigo 2d8` pone nombre a unos dados.
        Muchos juegos tienen tiradas propias: míralas en `/help systems`.
help-topic-dnd = Dungeons & Dragons
    .text =
        `/roll +5 con ventaja` es una prueba, y `/roll attack +7 ca 15 2d6+4` un ataque con su daño. `/roll características` tira las puntuaciones de característica.
        Prepáralo una vez con `/character import`, o escribe `/character save Mira rolls:nivel 3; destreza 16; pg 31; ca 15; daga +5 1d4+3`. `/rule derribado` resuelve una duda de reglas.
        El máster pide una tirada a todos con `/check Salvación de Destreza CD 15`, y dirige un combate con `/combat start`, que sugiere los números de los monstruos de licencia abierta.
help-topic-initiative = Combates y tiradas de grupo
    .text =
        1. El máster envía `/combat start` y añade criaturas: `3 Goblin +2 pg 7 ca 15; Ogre srd`.
        2. Cada jugador pulsa Unirse.
        3. Pulsa Empezar. Se ataca con botones o con una línea: `/combat attack +5 1d8+3 to:ogre`. Solo el máster ve los números de los monstruos.
        Si solo quieres el orden, o una tirada de cada uno, usa `/check Iniciativa`.
help-topic-board-games = Juegos de mesa y decisiones rápidas
    .text =
        `/pick Catan, Azul, Wingspan` elige el juego, y `/shuffle Ana, Leo, Sol` el orden de turnos o los equipos.
        `/score add Ana 5, Leo 12` lleva la puntuación, con botón Deshacer.
        `/coin` lanza una moneda, y `/deck draw 5` reparte del mazo del canal.
help-topic-yahtzee = Yacht y Yahtzee
    .text =
        `/game start rules:yahtzee` abre una partida de hasta ocho jugadores, con los dados del bot o los tuyos.
        `/yacht 12345 escalera larga rules:yahtzee` puntúa una tirada, y `/advise 44551 rules:yahtzee` da la mejor jugada.
        Sin `rules:`, se usan las reglas del Yacht clásico, donde las escaleras y el full puntúan distinto.
help-topic-minecraft = Fabricación
    .text =
        `/craft libro 2` dice qué conseguir y en qué orden fabricar. Añade `game:valheim`, `game:satisfactory` o `game:stardew` si no juegas a Minecraft.
        `/materials` hace lo mismo con un esquema o una lista de materiales, y `/pack add` admite un mod o las recetas de otro juego.
        `/project new` anota quién trae qué a una construcción en equipo.
help-group-note = /help { $command } explica uno de ellos.
help-summary = { $summary }.
help-options = Opciones
help-option = { $name }: { $about }
help-examples = Ejemplos

group-privacy = Consulta o borra lo que se guarda sobre ti
command-privacy-show = Obtén todo lo que se guarda sobre ti
command-privacy-delete = Borra todo lo que se guarda sobre ti
    .details = Lo que es solo tuyo se borra. En lo que compartes con otros, tu parte queda sin tu nombre ni tu id. No se puede deshacer.
    .confirm = Ponlo en true para borrar
privacy-nothing = No se guarda nada sobre ti
privacy-title =
    { $count ->
        [one] { $count } registro sobre ti
       *[other] { $count } registros sobre ti
    }
privacy-line = { $kind }: { $count }
privacy-kind =
    .characters = personajes
    .chances = segundas oportunidades usadas
    .house_rules = reglas de la casa
    .table_settings = ajustes de la mesa
    .check = tirada de grupo
    .deck = mazo
    .fight = combate
    .habits = respuestas recordadas
    .language = idioma
    .scores = puntuaciones
    .tables = tablas
    .entry = entrada
    .game = partida
    .macros = macros
    .pack = paquete
    .packs = paquetes
    .project = proyecto
    .projects = proyectos
    .record = estadísticas
    .secret = tirada secreta
privacy-attached = Están todos en el archivo adjunto. `/privacy delete` los borra.
privacy-attached-in-part = Hay más de los { $mib } MiB que caben en un archivo, así que se omite el resto. El operador del bot puede enviártelo. `/privacy delete` lo borra todo.
privacy-unreadable =
    { $count ->
        [one] { $count } registro no se puede leer, así que solo aparece su clave.
       *[other] { $count } registros no se pueden leer, así que solo aparecen sus claves.
    }
privacy-not-confirmed = No se borró nada. Para borrar tus datos para siempre, pon confirm:true.
privacy-deleted = Ya no se guarda nada sobre ti
privacy-deleted-count =
    { $count ->
        [one] Se borró o anonimizó { $count } registro. Los mensajes ya enviados siguen en Discord.
       *[other] Se borraron o anonimizaron { $count } registros. Los mensajes ya enviados siguen en Discord.
    }
privacy-deleted-in-part = Parte de tus datos sigue guardada
privacy-deleted-damaged =
    { $count ->
        [one] { $count } registro estaba dañado, así que se borró entero.
       *[other] { $count } registros estaban dañados, así que se borraron enteros.
    }
privacy-left-newer =
    { $count ->
        [one] Una versión más nueva del bot guardó { $count } registro, y solo ella puede cambiarlo. Avisa al operador del bot.
       *[other] Una versión más nueva del bot guardó { $count } registros, y solo ella puede cambiarlos. Avisa al operador del bot.
    }
privacy-delete-again = Hay más de lo que se puede borrar de una vez. Repite el comando para borrar el resto.
