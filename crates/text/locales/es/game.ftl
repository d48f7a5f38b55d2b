# Model-written translation of ../en/game.ftl.

group-game = Juega al Yacht y lleva las estadísticas de todos
command-game-start = Juega al Yacht, a solas o con más gente
    .details =
        En la sala se unen hasta 8 personas. En tu turno, tira, toca los dados que quieras guardar, vuelve a tirar y elige una casilla en el menú Anotar. Al final se repasan la suerte y las decisiones de cada uno.
        No se saca a nadie automáticamente. Si se menciona a un jugador y no responde en 10 minutos, los demás pueden sacarlo. Una partida se guarda 30 días desde su última jugada.
    .rules = { option-rules }
    .computer = Añade al bot como rival
    .guests = Invitados que juegan en tu teléfono y cuyas jugadas haces tú: Ana, Leo
    .real_dice = Tiras dados reales y el bot lleva la puntuación
choice-computer =
    .easy = Fácil
    .perfect = Perfecto
command-game-show = Trae el tablero de tu partida al final del canal
command-game-leave = Sal de tu partida en este canal
command-game-stats = Tus estadísticas y la clasificación de este servidor
    .details = Cuenta las partidas terminadas en este servidor con los dados del bot. Para ganar hace falta un rival. Los invitados no tienen estadísticas.
    .rules = { option-rules }

game-lobby = { $rules }: ¿quién juega?
game-computer = Bot
game-seat =
    .player = { $seat }. { $name }
    .guest = { $seat }. { $name } (invitado/a)
    .easy = { $seat }. { $name } (fácil)
    .perfect = { $seat }. { $name } (perfecto)
game-join = Unirse
game-begin = Empezar
game-rules-with-real-dice = Reglas de { $rules }, con dados reales

game-which = ¿Qué partida?
game-choose = Elige una partida
game-choice = { $rules }: { $players }
game-round = Ronda { $round }
game-in-lobby = En la sala

game-turn = Turno de { $name }, ronda { $round } de { $rounds }
game-your-turn = { $player }, te toca en { $rules }.
game-on-the-table = En la mesa
game-roll-number = Tirada { $roll } de { $rolls }
game-tap-to-hold = Toca los dados para guardarlos, o anota.
game-holding = Guardas { $faces }
game-pick-a-box = Elige una casilla.
game-roll = Tirar
game-roll-again =
    { $left ->
        [one] Tirar (queda { $left })
       *[other] Tirar (quedan { $left })
    }
game-enter-dice = Dados tirados…
game-hint = Pista
game-take-back = Deshacer
game-nudge = Avisar
game-drop = Sacar a { $name }
game-score-menu = Anotar estos dados
game-score-with-bonus =
    { $points ->
        [one] { $name }: { $points } punto y un bono de { $bonus }
       *[other] { $name }: { $points } puntos y un bono de { $bonus }
    }
game-type-first = Escribe «first» tras los dados si salieron en la primera tirada (jugada servida).
game-dice-title = Los dados de la mesa
game-dice-question = Cinco dados y, si la sabes, la casilla
    .example = 44446, o 44446 cuatros
game-last-turn = Último turno
game-past-turn =
    .plain =
        { $points ->
            [one] { $name }: { $rolls }, { $points } punto en { $category }
           *[other] { $name }: { $rolls }, { $points } puntos en { $category }
        }
    .with_bonus =
        { $points ->
            [one] { $name }: { $rolls }, { $points } punto en { $category } y un bono de { $bonus }
           *[other] { $name }: { $rolls }, { $points } puntos en { $category } y un bono de { $bonus }
        }
game-roll-kept = { $faces } (guardó { $kept })

game-card = Puntuación
game-card-subtotal = Subtotal
game-card-bonus = Bono con { $subtotal }
game-card-extra = Bono extra
game-card-key = La columna { $number } es { $name }
game-card-total = Total
game-totals = Totales
game-player-total = { $name } { $total }
game-card-description = La hoja de puntuación. Totales: { $totals }.

game-scores = { $name } termina con { $total }
game-wins = { $name } gana con { $total }
game-tie = { $names } empatan con { $total }
game-everyone-left = Partida cerrada: se fueron todos
game-place = #{ $place } { $name }: { $total }
game-left-early = Se fueron antes
game-perfect-average = El juego perfecto da una media de { $points }. La diferencia se debe a la suerte y a las decisiones.
game-real-dice-review = Con dados reales solo se juzga la elección de casilla, así que los dados guardados cuentan como suerte.
game-luck = Suerte: { $luck }; puntos perdidos por decisiones: { $lost }
game-no-mistakes = Todas las jugadas fueron óptimas.
game-costliest = El peor error: ronda { $round }, con { $dice }. { $played } costó { $cost }; mejor: { $better }.
game-hints-taken =
    { $count ->
        [one] Usó { $count } pista.
       *[other] Usó { $count } pistas.
    }
game-rematch = Revancha

stats-title = Estadísticas de { $name }
stats-record =
    { $games ->
        [one] **{ $rules }**: récord { $best }, media { $average }. { $games } partida, victorias: { $wins }, { $lost } puntos por partida perdidos por decisiones.
       *[other] **{ $rules }**: récord { $best }, media { $average }. { $games } partidas, victorias: { $wins }, { $lost } puntos por partida perdidos por decisiones.
    }
stats-leaders = Los mejores en { $rules }
stats-leader =
    { $games ->
        [one] **{ $best }** { $name }: media de { $average } en { $games } partida
       *[other] **{ $best }** { $name }: media de { $average } en { $games } partidas
    }
stats-none = Aún no hay partidas terminadas. Prueba `/game start`.

game-none-here = No hay ninguna partida en este canal. Empieza una con /game start.
game-expired = Esta partida caducó: se guardan { $days } días desde la última jugada. Empieza otra con /game start.
game-full = En una partida caben { $most } personas.
game-already-begun = Esta partida ya empezó. Empieza otra con /game start.
game-starter-begins = Esta partida la empieza { $name }.
game-not-playing = No estás en ninguna partida de este canal.
game-rematch-for-players = La revancha es para quienes jugaron esta partida. Empieza la tuya con /game start.
game-not-your-turn = Le toca a { $name }.
game-outsider = No estás en esta partida: empieza la tuya con /game start.
game-nothing-to-roll = No hay dados que tirar. Suelta uno o elige una casilla en el menú Anotar.
game-roll-first = Tira primero.
game-bot-rolls = En esta partida los dados los tira el bot.
game-cannot-score = Estos dados no se pueden anotar en { $name }.
game-not-your-entry = Solo { $name } puede deshacer eso.
game-not-waiting = Eso es para los jugadores que esperan. Para salir de la partida, usa /game leave.
game-too-soon-to-nudge =
    { $minutes ->
        [one] Podrás avisarle en { $minutes } minuto, si sigue sin responder.
       *[other] Podrás avisarle en { $minutes } minutos, si sigue sin responder.
    }
game-too-soon-to-drop =
    { $minutes ->
        [one] Podrás sacar a esa persona en { $minutes } minuto, si sigue sin responder.
       *[other] Podrás sacar a esa persona en { $minutes } minutos, si sigue sin responder.
    }
game-keep = Guardar { $faces }
game-impossible = Ninguna tirada puede anotar { $points } en { $name } en esta hoja.
stats-guests = Tus invitados en { $rules }
