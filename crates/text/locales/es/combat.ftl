# Model-written translation of ../en/combat.ftl.

group-combat = Dirige un combate: turnos, puntos de golpe y estados
option-combat-to = Nombres, como ogro, goblin 2, goblins o yo
command-combat-start = Empieza un combate en este canal, contigo como máster
    .details = Casi todo el combate se maneja con los botones del tablero. La mesa ve los puntos de golpe de los jugadores y, de las criaturas, solo si parecen más o menos heridas.
    .name = Cómo se llama el combate
    .dice = Lo que tiran todos para la iniciativa, si no es 1d20
command-combat-add = Añade criaturas, cuyos números solo ves tú
    .details =
        Cada línea lleva un nombre y, en cualquier orden, una cantidad, un modificador de iniciativa o `inic 12`, `pg`, `ca` y `oculto`. Los dados sin signo, como en `Matón 2d6`, son toda la tirada de iniciativa.
        Si son varias criaturas, o el nombre ya está, se numeran. Cada una tira sus propios dados.
    .creatures = Nombres con sus valores, como 3 Goblin +2 pg 2d6 ca 15; Guarida inic 20
command-combat-join = Únete al combate con tu personaje
    .details = Si no pones nada más, usa tu última línea en este servidor, o la `iniciativa` y los `pg` de tu personaje. Volver a unirte cambia tu entrada.
    .character = Tu nombre y tus valores, como Mira +3 pg 31 ca 15
command-combat-next = Da comienzo al combate o termina el turno
    .details = Es para el máster y para quien tiene el turno. Salta a las criaturas que están a 0 y menciona al siguiente jugador.
command-combat-damage = Haz daño a uno o varios combatientes
    .details = Los dados se tiran una vez para todos los nombres. Los puntos de golpe no bajan de 0. Si no se indicaron puntos de golpe, el daño se acumula.
    .amount = Un número o dados
    .to = { option-combat-to }
command-combat-heal = Cura a uno o varios combatientes, hasta su máximo de puntos de golpe
    .amount = Un número o dados
    .to = { option-combat-to }
command-combat-condition = Pon o quita un estado a un combatiente
    .name = Cualquier palabra, como envenenado
    .to = { option-combat-to }
    .rounds = Termina al acabar este número de turnos del objetivo
    .off = Quitarlo en vez de ponerlo
command-combat-edit = Cambia los puntos de golpe, la armadura, la iniciativa o quién está oculto
    .details = `pg 10` fija los puntos de golpe, y `pg 10/59` también el máximo. `inic 4` fija la iniciativa, y `+2` la vuelve a tirar. Cada jugador solo puede cambiar su entrada.
    .creature = Un nombre y lo que cambia, como: Ogro pg 10 inic 4
command-combat-remove = Saca a alguien del combate
    .creature = { option-combat-to }
command-combat-undo = Deshaz el último cambio
    .details = Retrocede hasta 15 cambios. Cada jugador solo puede deshacer los suyos.
command-combat-show = Vuelve a publicar el tablero
command-combat-handover = Nombra máster a otra persona
    .gm = El nuevo máster
command-combat-end = Termina el combate
    .details = Es para el máster o para quien tenga el permiso Gestionar servidor.

combat-gathering = Tira iniciativa
combat-run-by = { $name } dirige el combate.
combat-turn = Asalto { $round }: { $name }
combat-turn-hidden = Asalto { $round }: el máster
combat-nobody-up = Asalto { $round }: no queda nadie en pie
combat-over =
    { $rounds ->
        [0] Se cancela el combate
        [one] El combate termina tras { $rounds } asalto
       *[other] El combate termina tras { $rounds } asaltos
    }
combat-your-turn = { $player }, te toca.
combat-several = { $count } combatientes
combat-added = Se añade al combate: { $names }
combat-joined = { $name } se une con iniciativa { $initiative }
combat-initiative-kept = La iniciativa no se volvió a tirar. Puedes hacerlo con `/combat edit`.
combat-changed = Cambios en { $names }
combat-removed = Se quita del combate: { $names }
combat-revealed = Aparece { $name }
combat-damaged = { $amount } de daño a { $names }
combat-healed = { $amount } de curación para { $names }
combat-fallen =
    { $count ->
        [one] { $names } cae.
       *[other] { $names } caen.
    }
combat-has-condition = { $names }: { $condition }
combat-condition-off = { $names }: se quita el estado { $condition }
combat-handed-over = El combate tiene nuevo máster
combat-you-run-it = { $player }, ahora diriges tú.
combat-undone =
    .add = Se deshizo: añadir criaturas
    .join = Se deshizo: unirse
    .edit = Se deshizo: la última edición
    .remove = Se deshizo: sacar del combate
    .turn = Se deshizo: el fin del turno
    .damage = Se deshizo: el último daño
    .heal = Se deshizo: la última curación
    .condition = Se deshizo: el cambio de estado
    .end = El combate continúa

combat-empty = Los jugadores pulsan Unirse y el máster añade criaturas.
combat-with-initiative = { $name } ({ $initiative })
combat-struck-out = ~~{ $name }~~
combat-hit-points = { $current }/{ $most } PG
combat-damage-taken = { $damage } de daño
combat-armour = CA { $armour }
combat-hidden = sin revelar
combat-hurt = con heridas
combat-badly-hurt = con heridas graves
combat-down = fuera de combate
combat-condition-for = { $name } ({ $turns })
combat-join = Unirse
combat-add = Añadir criaturas
combat-begin = Empezar
combat-next = Siguiente
combat-damage = Daño
combat-heal = Curar
combat-condition = Estado
combat-game-master = Vista del máster
combat-show = Ver el tablero
combat-end = Terminar combate
combat-damage-menu = Hacer daño a…
combat-off-menu = Quitar un estado…
combat-edit-menu = Editar…
combat-reveal-menu = Revelar…

combat-creatures-question = Un tipo de criatura por línea
    .example =
        3 Goblin +2 pg 2d6 ca 15
        Asesino +3 pg 40 oculto
combat-character-question = Nombre, bono de iniciativa y puntos de golpe
    .example = Mira +3 pg 31, o Mira inic 17 con dados reales
combat-edit-question = El nombre y lo que debe tener
    .example = Ogro pg 10/59 ca 11 inic 4 oculto
combat-amount-question = Cuánto
    .example = 7, o 2d6+3
combat-to-question = A quién
    .example = ogro, goblin 2, goblins o yo
combat-condition-question = El estado
    .example = envenenado, o «ya no envenenado» para quitarlo
combat-rounds-question = Durante cuántos asaltos
    .example = En blanco: hasta que se quite

combat-none = No hay ningún combate en este canal. Empieza uno con /combat start.
combat-going-on = Este canal ya tiene un combate. Puede terminarlo su máster o quien tenga el permiso Gestionar servidor.
combat-game-master-only = Solo el máster puede hacer eso.
combat-join-first = Eso es para quienes están en el combate. Pulsa Unirse primero.
combat-own-entry-only = Solo el máster puede cambiar la entrada de otra persona.
combat-not-your-turn = Solo el máster o quien tiene el turno puede terminarlo.
combat-nobody-to-act = Nadie puede actuar. Únete, añade criaturas o termina el combate.
combat-undo-own-only = El último cambio no es tuyo, así que solo el máster puede deshacerlo.
combat-nothing-to-undo = No hay nada más que deshacer.
combat-end-not-yours = Solo el máster o quien tenga el permiso Gestionar servidor puede terminar el combate.
combat-successor-out-of-reach = Esa persona no podría pulsar un botón aquí, así que no puede dirigir el combate.
combat-full = En un combate caben { $most } combatientes como máximo. Quita alguno primero.
combat-already-in = Ya estás en el combate. Para cambiar tu entrada, añade lo nuevo, como en /combat join pg 31.
combat-in-as-another = Estás en el combate como { $name }, y cada jugador tiene una sola entrada. El máster puede añadir compañeros. Para cambiar, usa antes /combat remove yo.
combat-one-each = Cada jugador tiene una sola entrada. El máster puede añadir compañeros.
combat-player-not-hidden = La entrada de un jugador no se puede ocultar. Mejor ponle el estado «oculto».
combat-initiative-one-roll = La iniciativa es una sola tirada pública de dados simples, como 1d20+3 o 2d6.
combat-edit-what = Indica un nombre y lo que cambia, como en Ogro pg 10 inic 4, o bien Ogro oculto.
combat-unknown = Nadie en el combate se llama { $name }.
combat-which = { $name } coincide con más de uno. ¿Cuál?
combat-all-of-them = Los { $count }
combat-not-hidden = { $name } ya está a la vista.
combat-damage-or-heal = ¿{ $amount } es daño o curación?
combat-too-many-conditions = { $name } ya tiene { $most } estados. Quita uno primero.
combat-condition-not-on = No tiene el estado { $condition }.
