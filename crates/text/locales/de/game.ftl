# Model-written translation of ../en/game.ftl.

group-game = Spiele Yacht, mit Statistik für alle
command-game-start = Spiele Yacht, allein oder mit anderen
    .details =
        Bis zu 8 Leute treten im Warteraum bei. Bist du dran, würfle, tippe die Würfel an, die du behältst, würfle erneut und wähle ein Feld im Menü „Eintragen“. Am Ende werden Glück und Entscheidungen aller ausgewertet.
        Niemand fliegt automatisch raus. Wer erwähnt wurde und 10 Minuten nicht reagiert, kann von den anderen entfernt werden. Ein Spiel bleibt nach dem letzten Zug 30 Tage gespeichert.
    .rules = { option-rules }
    .computer = Fügt einen Computergegner hinzu
    .guests = Leute an deinem Handy, für die du ziehst: Ann, Bo
    .real_dice = Ihr werft echte Würfel, und der Bot schreibt die Punkte auf
choice-computer =
    .easy = Leicht
    .perfect = Perfekt
command-game-show = Hol dein Spiel wieder ans Ende des Kanals
command-game-leave = Verlasse dein Spiel in diesem Kanal
command-game-stats = Deine Statistik und die Bestenliste dieses Servers
    .details = Es zählen Spiele, die auf diesem Server mit den Würfeln des Bots beendet wurden. Ein Sieg braucht einen Gegner. Gäste haben keine Statistik.
    .rules = { option-rules }

game-lobby = Wer spielt mit bei { $rules }?
game-computer = Computer
game-seat =
    .player = { $seat }. { $name }
    .guest = { $seat }. { $name } (Gast)
    .easy = { $seat }. { $name } (leicht)
    .perfect = { $seat }. { $name } (perfekt)
game-join = Mitspielen
game-begin = Beginnen
game-rules-with-real-dice = { $rules }-Regeln, mit echten Würfeln

game-which = Welches Spiel?
game-choose = Wähle ein Spiel
game-choice = { $rules }: { $players }
game-round = Runde { $round }
game-in-lobby = Im Warteraum

game-turn = { $name } ist dran, Runde { $round } von { $rounds }
game-your-turn = { $player }, du bist bei { $rules } dran.
game-on-the-table = Auf dem Tisch
game-roll-number = Wurf { $roll } von { $rolls }
game-tap-to-hold = Tippe Würfel an, um sie zu behalten, oder wähle ein Feld.
game-holding = Behalten: { $faces }
game-pick-a-box = Wähle ein Feld.
game-roll = Würfeln
game-roll-again = Würfeln (noch { $left })
game-enter-dice = Wurf eingeben…
game-hint = Tipp
game-take-back = Zurücknehmen
game-nudge = Anstupsen
game-drop = { $name } entfernen
game-score-menu = Eintragen
game-score-with-bonus =
    { $points ->
        [one] { $name }: { $points } Punkt und ein Bonus von { $bonus }
       *[other] { $name }: { $points } Punkte und ein Bonus von { $bonus }
    }
game-type-first = Schreib „first“ hinter Würfel, die im ersten Wurf gefallen sind.
game-dice-title = Die Würfel auf dem Tisch
game-dice-question = Fünf Würfel, und das Feld, falls schon klar
    .example = 44446 oder 44446 Vierer
game-last-turn = Letzter Zug
game-past-turn =
    .plain =
        { $points ->
            [one] { $name }: { $rolls }, { $points } Punkt bei { $category }
           *[other] { $name }: { $rolls }, { $points } Punkte bei { $category }
        }
    .with_bonus =
        { $points ->
            [one] { $name }: { $rolls }, { $points } Punkt bei { $category } und ein Bonus von { $bonus }
           *[other] { $name }: { $rolls }, { $points } Punkte bei { $category } und ein Bonus von { $bonus }
        }
game-roll-kept = { $faces } ({ $kept } behalten)

game-card = Spielblock
game-card-subtotal = Summe oben
game-card-bonus = Bonus ab { $subtotal }
game-card-extra = Extrabonus
game-card-key = Spalte { $number } ist { $name }
game-card-total = Gesamt
game-totals = Punktestand
game-player-total = { $name } { $total }
game-card-description = Der Spielblock. Punktestand: { $totals }.

game-scores = { $name } erreicht { $total }
game-wins = { $name } gewinnt mit { $total }
game-tie = { $names } liegen mit { $total } gleichauf
game-everyone-left = Das Spiel ist beendet: Alle sind gegangen
game-place = #{ $place } { $name }: { $total }
game-left-early = Vorzeitig gegangen
game-perfect-average = Perfektes Spiel bringt im Schnitt { $points }. Den Unterschied machen Glück und Entscheidungen.
game-real-dice-review = Bei echten Würfeln wird nur die Wahl des Felds bewertet. Was du behältst, zählt als Glück.
game-luck = Glück { $luck }, durch Entscheidungen verloren { $lost }
game-no-mistakes = Jeder Zug war der beste.
game-costliest = Am teuersten: Runde { $round }, mit { $dice }. „{ $played }“ kostete { $cost }; besser: { $better }.
game-hints-taken =
    { $count ->
        [one] { $count } Tipp genutzt.
       *[other] { $count } Tipps genutzt.
    }
game-rematch = Revanche

stats-title = Statistik von { $name }
stats-record =
    { $games ->
        [one] **{ $rules }**: Rekord { $best }, Schnitt { $average }. { $games } Spiel, { $wins } gewonnen, pro Spiel { $lost } Punkte durch Entscheidungen verloren.
       *[other] **{ $rules }**: Rekord { $best }, Schnitt { $average }. { $games } Spiele, { $wins } gewonnen, pro Spiel { $lost } Punkte durch Entscheidungen verloren.
    }
stats-leaders = Die Besten bei { $rules }
stats-leader =
    { $games ->
        [one] **{ $best }** { $name }: Schnitt { $average } in { $games } Spiel
       *[other] **{ $best }** { $name }: Schnitt { $average } in { $games } Spielen
    }
stats-none = Noch keine beendeten Spiele. Probier `/game start`.

game-none-here = In diesem Kanal läuft kein Spiel. Starte eins mit /game start.
game-expired =
    Dieses Spiel ist abgelaufen: Spiele bleiben nach dem letzten Zug { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } gespeichert. Starte ein neues mit /game start.
game-full = Ein Spiel hat Platz für { $most } Leute.
game-already-begun = Dieses Spiel hat schon begonnen. Starte ein neues mit /game start.
game-starter-begins = Dieses Spiel kann nur { $name } starten.
game-not-playing = Du spielst in diesem Kanal nirgends mit.
game-rematch-for-players = Die Revanche ist nur für die, die mitgespielt haben. Starte ein eigenes Spiel mit /game start.
game-not-your-turn = { $name } ist dran.
game-outsider = Du spielst hier nicht mit: Starte ein eigenes Spiel mit /game start.
game-nothing-to-roll = Es sind keine Würfel frei. Gib einen frei oder wähle ein Feld im Menü „Eintragen“.
game-roll-first = Würfle erst.
game-bot-rolls = In diesem Spiel würfelt der Bot.
game-cannot-score = Diese Würfel lassen sich nicht bei { $name } eintragen.
game-not-your-entry = Das kann nur { $name } zurücknehmen.
game-not-waiting = Das ist für die, die gerade warten. Zum Verlassen des Spiels nutze /game leave.
game-too-soon-to-nudge =
    { $minutes ->
        [one] Du kannst die Person in { $minutes } Minute anstupsen, wenn sie nicht reagiert.
       *[other] Du kannst die Person in { $minutes } Minuten anstupsen, wenn sie nicht reagiert.
    }
game-too-soon-to-drop =
    { $minutes ->
        [one] Du kannst die Person in { $minutes } Minute entfernen, wenn sie nicht reagiert.
       *[other] Du kannst die Person in { $minutes } Minuten entfernen, wenn sie nicht reagiert.
    }
game-keep = { $faces } behalten
game-impossible = Kein Wurf bringt auf diesem Spielblock { $points } bei { $name }.
stats-guests = Deine Gäste bei { $rules }
