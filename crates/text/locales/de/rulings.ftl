# Model-written translation of ../en/rulings.ftl.

options-too-many = Eine Liste darf höchstens { $most } Optionen haben. Speichere eine längere mit /table save.
options-sentence = { $typed } liest sich wie ein Satz. Setze für eine Liste Kommas zwischen die Einträge.

command-coin = Wirf eine Münze
    .count = Wie viele Münzen
coin-side =
    .heads = Kopf
    .tails = Zahl
coin-count = Kopf { $heads }, Zahl { $tails }
coin-again = Nochmal werfen

command-pick = Lose etwas aus einer Liste aus oder würfle auf einer gespeicherten Tabelle
    .details = Setze eine Option in Anführungszeichen, damit ihre Kommas oder ihr „oder“ erhalten bleiben. `1-20` steht für diese Zahlen.
    .options = Optionen, mit Kommas getrennt, oder der Name einer Tabelle
    .count = Wie viele ausgelost werden, ohne Wiederholung
pick-count =
    { $count ->
        [one] Ausgelost
       *[other] { $count } ausgelost
    }
pick-from-list = Aus { $count }: { $options }
pick-from-table = Aus der Tabelle { $name }
pick-again = Nochmal losen
pick-one-or-two = Ist { $option } eine einzige Option?
pick-apart = Nein, aufteilen
pick-together = Ja, nur eine
pick-as-list = Eins dieser Wörter auslosen
pick-no-such-table = Keine Tabelle heißt { $name }. Um aus einer Liste zu losen, trenne die Optionen mit Kommas.
pick-too-few = Aus { $options } lassen sich nicht { $count } ohne Wiederholung auslosen.

command-shuffle = Lose eine Zugreihenfolge oder Teams aus
    .options = Namen, mit Kommas getrennt
    .teams = Wie viele Teams, möglichst gleich groß
shuffle-first = { $name } fängt an
shuffle-teams = { $count } Teams
shuffle-place = { $number }. { $name }
shuffle-team = **Team { $number }**: { $names }
shuffle-again = Neu mischen
shuffle-too-few = Gib mindestens zwei Namen an, mit Kommas getrennt.
shuffle-too-many-teams = { $count } Namen reichen nicht für { $teams } Teams.

group-table = Speichere Zufallstabellen, um mit /pick darauf zu würfeln
option-table-server = Nutze die Tabellen des Servers statt deiner. Zum Ändern brauchst du „Server verwalten“
command-table-save = Speichere eine Zufallstabelle: getippt, eingefügt oder aus einer Datei
    .details =
        Einträge werden an Semikolons oder Zeilenenden getrennt, sonst an Kommas. `1-3 Wölfe` ist ein Bereich, wie in Büchern, und eine Überschrift wie `2d6` nennt die Würfel. `{"{"}2d6{"}"}` in einem Eintrag wird gewürfelt, und `{"{"}Beute{"}"}` lost aus einer anderen Tabelle.
        Ohne Einträge öffnet sich ein Formular zum Einfügen. Deine Tabellen gelten überall und haben Vorrang vor denen eines Servers.
    .name = Ein kurzer Name
    .entries = Die Einträge, etwa 1-3 Wölfe; 4-5 Banditen; 6 ein Troll
    .file = Eine Text- oder CSV-Datei mit einem Eintrag pro Zeile
    .server = { option-table-server }
command-table-show = Zeige die Einträge einer Tabelle
    .name = Die Tabelle
command-table-list = Zeige deine Tabellen und die des Servers
command-table-delete = Lösche eine Tabelle
    .name = Die Tabelle
    .server = { option-table-server }
table-row = **{ $range }** { $entry }
table-roll = Darauf würfeln
table-list = Tabellen
table-list-own = Deine
table-list-of-server = Die des Servers
table-none-yet = Noch keine. Probier `/table save Straße entries:1-3 Wölfe; 4-5 Banditen; 6 ein Troll`.
table-menu = Eine Tabelle zeigen
table-question = Ein Eintrag pro Zeile
    .example =
        1-3 Wölfe
        4-5 {"{"}1d4{"}"} Banditen
        6 ein Troll
table-replaced = Der bisherige Inhalt ist im Anhang.
table-deleted = Ihre Einträge sind im Anhang.
table-still-named-by = Tabellen, die noch darauf verweisen
table-note-heading = { $line } wurde als Überschrift gelesen.
table-note-rolled = Die Zahlen wurden als Würfe mit { $dice } gelesen.
table-note-numbers-kept = Die Zahlen sind nicht wie in einer Tabelle geordnet. Daher gehören sie zu den Einträgen, und alle Einträge sind gleich wahrscheinlich.
table-note-continued =
    { $count ->
        [one] { $count } Zeile hatte keine Zahl und gehört zum Eintrag davor.
       *[other] { $count } Zeilen hatten keine Zahl und gehören jeweils zum Eintrag davor.
    }
table-inner-not-yet = Noch heißt keine Tabelle { $name }. Speichere sie, bevor du auf dieser hier würfelst.
table-unknown = Keine Tabelle heißt { $name }.
table-bad-name = Ein Tabellenname hat bis zu { $most } Zeichen, darunter einen Buchstaben, aber keine Kommas, geschweiften Klammern oder Würfel. Die Einträge gehören in die Option entries.
table-entries-and-file = Gib die Einträge oder eine Datei an, aber nicht beides.
table-not-text = Diese Datei ist kein lesbarer Text. Speichere sie als CSV oder Text in UTF-8.
table-empty = Das enthält keine Einträge.
table-too-long = Eine Tabelle darf höchstens { $most } Einträge und { $bytes } Byte haben.
table-entry-too-long = { $entry } ist länger als die { $most } Zeichen, die ein Eintrag haben darf.
table-expected = { $entry } sollte mit { $number } beginnen, um an den Eintrag davor anzuschließen.
table-no-text = { $entry } hat eine Zahl, aber nichts dahinter.
table-other-dice = Die Zahlen der Einträge passen nicht zu dem, was { $dice } ergeben kann. Korrigiere die Zahlen oder die Überschrift.
table-date = Die Tabellenkalkulation hat aus einem Bereich das Datum { $cell } gemacht. Formatiere die Spalte als Text und gib den Bereich neu ein.
table-bad-weight = { $entry } braucht eine Gewichtung von 1 bis 999.
table-no-room = Es ist Platz für { $most } Tabellen. Lösche erst eine.
table-too-many-braces = Eine Tabelle darf höchstens { $most } verschiedene Dinge in geschweiften Klammern haben.
table-loop = Diese Tabellen würden sich endlos im Kreis drehen: { $chain }
table-missing-inner = Der Eintrag nennt die Tabelle { $name }, aber die gibt es nicht. Speichere sie mit /table save.
table-grows = Das wird zu groß. Ein Befehl folgt bis zu { $braces } Klammerpaaren, { $depth } Tabellen tief, bis zu { $bytes } Byte pro Ergebnis.

group-deck = Ziehe vom Kartenstapel dieses Kanals
command-deck-new = Gib diesem Kanal einen neuen Kartenstapel
    .details = Ein Tabelleneintrag liegt so oft im Stapel, wie sein Bereich Zahlen hat.
    .cards = standard, jokers, tarot, eine gespeicherte Tabelle oder eine Liste von Karten
command-deck-draw = Ziehe Karten, die bis zum Mischen draußen bleiben
    .count = Wie viele Karten
    .secret = Nur du siehst sie
command-deck-shuffle = Mische alle Karten wieder ein
command-deck-show = Zeige, wie viele Karten übrig und welche gezogen sind
deck-kind =
    .standard = Spielkarten
    .jokers = Spielkarten mit Jokern
    .tarot = Tarot
deck-own = Dein eigener Stapel
deck-new =
    { $count ->
        [one] { $name }: { $count } Karte
       *[other] { $name }: { $count } Karten
    }
deck-title = { $name }: { $left } von { $count } übrig
deck-shuffled =
    { $count ->
        [one] Gemischt: { $count } Karte ist zurück
       *[other] Gemischt: Alle { $count } Karten sind zurück
    }
deck-count =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
deck-left = { $count } übrig
deck-out = Gezogen: { $cards }
deck-held = Verdeckt gezogen: { $count }
deck-whole-hand = Deine Hand: { $cards }
deck-drawn-by = Gezogen von { $name }
deck-shown-by = Die Hand von { $name }
deck-drew-secretly =
    { $count ->
        [one] { $name } hat { $count } Karte verdeckt gezogen.
       *[other] { $name } hat { $count } Karten verdeckt gezogen.
    }
deck-made = Dieser Kanal hatte keinen Stapel, daher hat er jetzt einen mit 52 Spielkarten.
deck-replaced = Er ersetzt den alten Stapel samt den daraus gezogenen Karten ({ $count }).
deck-draw =
    { $count ->
        [1] Ziehen
       *[other] { $count } ziehen
    }
deck-draw-secretly = Verdeckt ziehen
deck-draw-rest = Den Rest ziehen ({ $count })
deck-numbers-name = Die Zahlen stehen auf den Karten
deck-numbers-count = Die Zahlen geben die Anzahl an
deck-shuffle = Mischen
deck-hand = Meine Hand
deck-reveal = Hand aufdecken
deck-none = Dieser Kanal hat keinen Kartenstapel. Erstelle einen mit /deck new.
deck-no-hand = Du hast keine verdeckten Karten.
deck-unknown = Kein Stapel und keine Tabelle heißt { $name }. Gib standard, jokers, tarot, einen Tabellennamen oder mit Kommas getrennte Karten an.
deck-too-large = Ein Stapel darf höchstens { $most } Karten haben.
deck-list-too-long = Ein getippter Stapel darf höchstens { $most } Karten mit je { $length } Zeichen haben.
deck-too-few =
    { $count ->
        [0] Der Stapel ist leer.
        [one] Es ist nur noch { $count } Karte übrig, daher wurde keine gezogen.
       *[other] Es sind nur noch { $count } Karten übrig, daher wurde keine gezogen.
    }
deck-card =
    .red_joker = Roter Joker
    .black_joker = Schwarzer Joker
    .fool = Der Narr
    .magician = Der Magier
    .high_priestess = Die Hohepriesterin
    .empress = Die Herrscherin
    .emperor = Der Herrscher
    .hierophant = Der Hierophant
    .lovers = Die Liebenden
    .chariot = Der Wagen
    .strength = Die Kraft
    .hermit = Der Eremit
    .wheel_of_fortune = Das Rad des Schicksals
    .justice = Die Gerechtigkeit
    .hanged_man = Der Gehängte
    .death = Der Tod
    .temperance = Die Mäßigkeit
    .devil = Der Teufel
    .tower = Der Turm
    .star = Der Stern
    .moon = Der Mond
    .sun = Die Sonne
    .judgement = Das Gericht
    .world = Die Welt
deck-tarot-card =
    .wands = { $rank } der Stäbe
    .cups = { $rank } der Kelche
    .swords = { $rank } der Schwerter
    .pentacles = { $rank } der Münzen
deck-tarot-rank =
    .ace = Ass
    .two = Zwei
    .three = Drei
    .four = Vier
    .five = Fünf
    .six = Sechs
    .seven = Sieben
    .eight = Acht
    .nine = Neun
    .ten = Zehn
    .page = Bube
    .knight = Ritter
    .queen = Königin
    .king = König

group-score = Führe den Punktestand dieses Kanals
command-score-add = Gib Punkte oder zieh welche ab
    .details = Ein neuer Name beginnt bei 0. Alle können die Punkte ändern, und „Rückgängig“ reicht bis zu 10 Änderungen zurück.
    .scores = Namen und Punkte: Ann 5, Bo -2, Team Rot +2d6
command-score-set = Setze Punktestände auf neue Werte
    .scores = Namen und Punkte: Ann 20, Bo 20
command-score-remove = Streiche Namen von der Punktetafel
    .names = Namen, mit Kommas getrennt
command-score-show = Zeige den Punktestand noch einmal
command-score-clear = Streiche alle Namen von der Punktetafel
score-title = Punktestand
score-line = **{ $points }** { $name }
score-change = { $name } { $change }
score-dice = { $name }: { $dice }
score-removed =
    { $count ->
        [one] { $count } Name gestrichen
       *[other] { $count } Namen gestrichen
    }
score-had = { $name } hatte { $points }
score-undone = { $name } hat die letzte Änderung zurückgenommen
score-none-yet = Noch keine Punkte. Probier `/score add Ann 5, Bo 12`.
score-new-name = { $name } ist ein neuer Name. Falls du { $other } meintest, drück „Rückgängig“.
score-add = Punkte addieren
score-set = Punkte setzen
score-add-or-set = Ein Gleichheitszeichen kann beides heißen. Die Punkte auf diese Zahlen setzen, oder sie addieren?
score-add-one = Ein Punkt für…
score-question = Namen und Punkte
    .example = Ann 5, Bo -2, ich 2d6
score-example = Gib Namen und Punkte an, etwa Ann 5, Bo -2.
score-how-many = Wie viele Punkte für { $names }?
score-correction = Um einen Punktestand zu berichtigen, drück „Rückgängig“ und trage die richtige Zahl ein, oder setze die neue Summe mit `/score set`.
score-as-new = Das ist ein neuer Name
score-known-or-new = { $name } steht nicht auf der Punktetafel. Gib jedem Namen seine eigene Zahl, etwa Ann -5, Bo 5, oder wähle unten.
score-for-whom = Für wen sind diese Punkte? Setze einen Namen davor, etwa Ann 5.
score-unknown = Niemand auf der Punktetafel heißt { $name }.
score-remove-names-only = Das streicht Namen von der Punktetafel und nimmt keine Zahlen an. Punkte ziehst du mit /score add Ann -2 ab.
score-full = Die Punktetafel fasst höchstens { $most } Namen.
score-name-too-long = { $name } ist länger als die { $most } Zeichen, die ein Name haben darf.
score-line-too-long = Die Punkteangabe darf höchstens { $most } Zeichen haben.
