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
pick-from-list = Aus { $count } Optionen: { $options }
pick-from-table = Aus der Tabelle { $name }
pick-again = Nochmal losen
pick-one-or-two = Ist { $option } eine einzige Option?
pick-apart = Nein, aufteilen
pick-together = Ja, nur eine
pick-as-list = Eins dieser Wörter auslosen
pick-no-such-table = Keine Tabelle heißt { $name }. Um aus einer Liste zu losen, trenne die Optionen mit Kommas.
pick-not-your-table = Diese Tabelle gehört jemand anderem, und nur diese Person kann darauf würfeln.
pick-too-few = Aus { $options } lassen sich nicht { $count } ohne Wiederholung auslosen.
pick-how-often = Ein Befehl lost 1- bis { $most }-mal.
pick-first-option = Was ist die erste Option?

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
    .confirm = { option-take-hands }
command-deck-draw = Ziehe Karten, die bis zum Mischen draußen bleiben
    .count = Wie viele Karten
    .secret = Nur du siehst sie
command-deck-shuffle = Mische alle Karten wieder ein
    .confirm = { option-take-hands }
option-take-hands = Karten, die andere auf der Hand haben, ohne Rückfrage einziehen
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
deck-replace = Stapel ersetzen
deck-others-hold =
    { $count ->
        [one] Jemand anderes hat Karten dieses Stapels auf der Hand und würde sie verlieren.
       *[other] { $count } andere haben Karten dieses Stapels auf der Hand und würden sie verlieren.
    }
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

command-rule = Kläre eine Regelfrage: Zustand, Zauber, Spiel oder Hausregel dieses Servers
    .details = Kennt die Zustände, gängigen Regeln und frei verfügbaren Zauber von D&D, die Würfe jedes Spielsystems und die Yacht-Spiele. Ergänze `2014` oder `2024` für eine Edition.
    .topic = Etwa prone, half cover, fireball oder wie spielt man Kniffel
rule-unknown = Der Bot hat keine Regel zu { $topic }. Wer den Server verwaltet, kann mit /houserule save eine anlegen.
rule-which = Was davon meinst du?
rule-the-spell = Der Zauber { $name }
rule-the-book = Die eingebaute Regel: { $name }
rule-other-edition = Regeln von { $edition }
rule-not-in-edition = In den Regeln von { $edition } gibt es das nicht.
rule-in-english = Diese Zusammenfassung gibt es nur auf Englisch.
rule-house = Hausregel dieses Servers, von { $name }, { $time }.
rule-source =
    .both = D&D 2014 und 2024, zusammengefasst aus SRD 5.1 und 5.2
    .older = D&D 2014, zusammengefasst aus SRD 5.1
    .newer = D&D 2024, zusammengefasst aus SRD 5.2
    .spell = D&D 2024, die Werte aus SRD 5.2
    .game = So, wie /game es spielt
spell-kind =
    { $level ->
        [0] Zaubertrick, { $school }
       *[other] { $level }. Grad, { $school }
    }
spell-fact =
    .time = Zeitaufwand: { $value }
    .range = Reichweite: { $value }
    .area = Bereich: { $value }
    .duration = Wirkungsdauer: { $value }
    .components = Komponenten: { $value }
spell-attack = Ein Zauberangriff
spell-lands =
    .save = Rettungswurf auf { $save }
    .half = Rettungswurf auf { $save }, bei Erfolg halber Schaden
spell-at-level = Auf Grad { $level }: { $dice }
spell-higher = Auf höherem Grad würfeln…
spell-newer-only = Das sind die Werte von 2024, andere habe ich nicht. Die von 2014 können abweichen.
spell-numbers-only = Ziele und weitere Wirkungen stehen im Text des Zaubers.
spell-modifier-question = Dein Modifikator zum Zauberwirken
    .example = 3

group-houserule = Die Hausregeln dieses Servers, die bei /rule Vorrang haben
command-houserule-save = Speichere eine Hausregel oder eine Markdown-Datei mit mehreren. Braucht „Server verwalten“
    .topic = Worum es geht, etwa Tränke
    .text = Die Regel. Lass sie weg, um sie in ein Formular zu schreiben
    .file = Eine Markdown-Datei mit einer Überschrift pro Regel
command-houserule-list = Zeige und exportiere die Hausregeln dieses Servers
command-houserule-delete = Lösche eine Hausregel. Braucht „Server verwalten“
    .topic = Die Hausregel
houserule-count =
    { $count ->
        [0] Dieser Server hat keine Hausregeln
        [one] { $count } Hausregel
       *[other] { $count } Hausregeln
    }
houserule-saved =
    { $count ->
        [1] { $name } gespeichert
       *[other] { $count } Regeln gespeichert
    }{ $replaced ->
        [0] {""}
       *[other] , { $replaced } ersetzt
    }
houserule-undone = Die letzte Änderung der Hausregeln ist zurückgenommen
houserule-add = Neue Regel
houserule-title-question = Worum es geht
    .example = Tränke
houserule-text-question = Die Regel
    .example = Einen zu trinken ist eine Bonusaktion.
houserule-what = Gib ein Thema samt Text an, oder nur eine Datei.
houserule-unknown = Dieser Server hat keine Regel namens { $topic }.
houserule-too-long = { $topic } ist zu lang. Ein Thema darf { $title } Zeichen haben, sein Text { $text }.
houserule-no-room = Ein Server darf höchstens { $most } Hausregeln haben.
houserule-no-headings = Diese Datei hat keine Regeln. Sie muss Markdown-Text sein, mit einer Überschrift wie ## Tränke über jeder Regel.
houserule-opening-left-out = Der Text vor der ersten Überschrift wurde ausgelassen.
houserule-server-only = Hausregeln gibt es nur auf einem Server.
houserule-manager-only = Um die Hausregeln zu ändern, brauchst du die Berechtigung „Server verwalten“.

command-settings-table = Wähle die D&D-Edition und die Yacht-Regeln, nach denen dieser Server spielt
    .edition = Gilt für /rule und für Kampf mit großen Waffen
    .yacht = Die Regeln für /yacht, /advise und /game, wenn keine genannt sind
table-settings = Der Spieltisch dieses Servers
table-settings-edition = D&D: { $edition }
table-settings-unset = keine Edition gewählt
table-settings-server-only = Diese Einstellungen gibt es nur auf einem Server.
table-settings-manager-only = Um das zu ändern, brauchst du die Berechtigung „Server verwalten“.
table-settings-away = Die Regeln des Servers waren nicht abrufbar, daher gelten die von Yacht.

command-table-roll = Würfle auf einer Tabelle, wie mit /pick
    .name = Die Tabelle, auf Wunsch mit Modifikator oder Anzahl: Reaktion +2, Beute 3 mal
    .count = Wie viele verschiedene Einträge
table-rolled = { $roll } auf der Tabelle { $name }
table-no-modifier = Eine Tabelle, die mit d66 gewürfelt wird, erlaubt keinen Modifikator.
table-not-foundry = Dieses JSON ist keine RollTable, wie Foundry sie exportiert.
