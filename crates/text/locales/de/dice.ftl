# Model-written translation of ../en/dice.ftl.

command-range = Das kleinste, größte und durchschnittliche Ergebnis eines Wurfs
    .details = Addiert und subtrahiert Würfel und ganze Zahlen. `d%` ist ein d100, `dF` ein Fate-Würfel.
    .expression = Eine Summe von Würfeln, etwa 3d6+2
range-title = { $dice }: { $min } bis { $max }
range-constant = { $dice }: immer { $total }
range-term = { $dice }: { $min } bis { $max }, im Schnitt { $average }
range-minimum = Minimum
range-maximum = Maximum
range-average = Durchschnitt
range-terms = Bestandteile
range-roll = Würfeln
range-odds = Chancen
range-try-odds = /odds nennt die Grenzen jedes Wurfs.

command-roll = Wirf beliebige Würfel, als Würfelformel oder in Worten
    .details =
        Schreib es, wie du es sagen würdest, in beliebiger Reihenfolge: `Heimlichkeit +5 mit Vorteil SG 15`, `2W6 Hieb + 1W6 Feuer kritisch`, `8W6 Resistenz`, `W20+5 dreimal`. Nach `#` ist alles Beschriftung.
        Behalten oder streichen: `4d6kh3`, `4d6dl1`. Neu würfeln: `ro1` einmal, `rr1` bis etwas anderes fällt. Explodieren: `!`, `!!`. Zählen: `10d6 Erfolg ab 5`.
        Spiele: `attack +7 RK 15 2d6+4`, `pf2 +7 SG 18`, `vtm 7 Hunger 2`, `coc 50`. `/help systems` listet alle auf.
        Ein verdeckter Wurf lässt sich 7 Tage lang aufdecken.
    .expression = Die Würfel, etwa 2W6+3, 1W20+5 mit Vorteil oder 4d6kh3
    .secret = Nur du siehst den Wurf, bis du ihn aufdeckst
    .gm = Nur diese Person kann ihn sehen oder aufdecken
roll-gm-out-of-reach = Diese Spielleitung könnte den Wurf hier nicht öffnen, daher wurde nicht gewürfelt. Würfle in einem Kanal, den ihr beide seht, oder nutze secret:true.
roll-secret-and-gm = Nutze secret, um den Wurf selbst zu sehen, oder gm, damit nur diese Person ihn sieht, aber nicht beides.
roll-labelled = { $totals }: { $label }
roll-heading = { $label }:
roll-count =
    { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    }
roll-needed =
    .at_least = Nötig: { $number } oder mehr.
    .at_most = Nötig: { $number } oder weniger.
    .exactly = Nötig: genau { $number }.
roll-succeeded =
    { $successes ->
        [one] { $successes } von { $count } gelingt.
       *[other] { $successes } von { $count } gelingen.
    }
roll-sum = Summe: { $sum }
roll-macros =
    { $count ->
        [one] Mit dem Makro { $names }
       *[other] Mit den Makros { $names }
    }
roll-attached = Alle Würfel stehen in der angehängten Datei.
roll-best-possible = Der bestmögliche Wurf
roll-worst-possible = Der schlechtestmögliche Wurf
roll-better-than = Besser als { $percent } % der Würfe
roll-worse-than = Schlechter als { $percent } % der Würfe
roll-rolled-by = Gewürfelt von { $name }
roll-again = Nochmal würfeln
roll-half = Hälfte: { $total }

roll-total =
    .total = { $count }
    .damage = { $count } Schaden
    .hits =
        { $count } { $count ->
            [one] Erfolg
           *[other] Erfolge
        }
    .successes =
        { $count } { $count ->
            [one] Erfolg
           *[other] Erfolge
        }
    .icons =
        { $count } { $count ->
            [one] Ikone
           *[other] Ikonen
        }
    .wounds =
        { $count } { $count ->
            [one] Verwundung
           *[other] Verwundungen
        }
    .armies = { $count } Angreifer übrig
roll-to-hit = Angriffswurf { $total }
roll-damage-if-it-lands = { $total } Schaden bei Treffer
roll-in-total = { $total } insgesamt
roll-against = { $first } gegen { $second }
roll-critical = Kritisch
roll-success = Erfolg
roll-failure = Fehlschlag

secret-title = { $name } hat verdeckt gewürfelt
secret-only-gm = Nur { $gm } kann den Wurf sehen.
secret-kept =
    { $days ->
        [one] Er bleibt { $days } Tag gespeichert.
       *[other] Er bleibt { $days } Tage gespeichert.
    }
secret-rolled-by = Verdeckt gewürfelt von { $name }
secret-peek = Ansehen
secret-reveal = Aufdecken
secret-expired =
    { $days ->
        [one] Dieser Wurf ist abgelaufen. Verdeckte Würfe bleiben { $days } Tag gespeichert.
       *[other] Dieser Wurf ist abgelaufen. Verdeckte Würfe bleiben { $days } Tage gespeichert.
    }
secret-not-yours = Nur die Person, für die dieser Wurf bestimmt ist, kann ihn sehen oder aufdecken.

command-odds = Die genauen Chancen beliebiger Würfel, mit Diagramm
    .details = Versteht alles, was `/roll` versteht. Die Chancen werden berechnet, nicht simuliert. Bei einem Spielsystem gibt es die Chance für jedes Ergebnis. Vergleiche bis zu vier Würfe mit `vs`, und addiere Würfe mit `insgesamt`.
    .expression = Die Würfel, etwa 2d6+3 oder 4d6kh3
    .target = Nennt die Chance auf dieses Ergebnis oder mehr
    .versus = Andere Würfel zum Vergleich
odds-two-targets = Das sind zwei Zielwerte. Lass einen weg.
odds-label-unread = Bei diesen Chancen bliebe { $label } unberücksichtigt. Schreib das gesuchte Ergebnis als Zielwert, etwa 2d6 = 7, d20+5 <= 14 oder 4d6cs6 >= 1. Der Name eines Spiels steht vorn, wie in risk 3 vs 2.
odds-too-many-curves = Ein Diagramm vergleicht höchstens { $most } Würfe.
odds-title = { $dice }: { $answer }
odds-among = { $chance } für { $totals }
odds-subject =
    .exactly = Würfel mit { $number } in { $dice }
    .at_least = Würfel mit { $number } oder mehr in { $dice }
    .at_most = Würfel mit { $number } oder weniger in { $dice }
    .alike = Gleiche Würfel in { $dice }
    .run = Zahlen in Folge in { $dice }
    .pairs = Paare in { $dice }
    .house = Full House in { $dice }
odds-answer =
    .at_least = { $chance } für { $number } oder mehr
    .at_most = { $chance } für { $number } oder weniger
    .exactly = { $chance } für genau { $number }
odds-to-succeed = { $chance } Erfolgschance
odds-or-better-than = { $chance } für „{ $outcome }“ oder besser
odds-average =
    .total = im Schnitt { $mean }
    .damage = im Schnitt { $mean } Schaden
    .hits = im Schnitt { $mean } Erfolge
    .successes = im Schnitt { $mean } Erfolge
    .icons = im Schnitt { $mean } Ikonen
    .wounds = im Schnitt { $mean } Verwundungen
    .armies = im Schnitt { $mean } Angreifer übrig
odds-critical = Kritisch: { $chance }
odds-note = { $note }: { $chance }
odds-no-difficulty = Gib eine Schwierigkeit an, um die Chance für jedes Ergebnis zu sehen.
odds-assumed = Mangels Angabe gehen diese Chancen von { $arguments } aus.
odds-of-each = Das sind die Chancen für jeden einzelnen der { $count } Würfe. Ergänze das Wort „insgesamt“ für ihre Summe.
odds-brief = Im Schnitt { $mean }, meist { $low } bis { $high }
odds-beats = { $dice } schlägt { $rival }: { $chance }
odds-fraction = Genau { $fraction }
odds-one-in = Etwa 1 von { $count }
odds-barely-possible = Möglich, aber unter { $bound }
odds-win = Sieg
odds-tie = Gleichstand
odds-lose = Niederlage
odds-chance = Chance
odds-or-better = Mind.
odds-outcome = { $name }: { $chance } (oder besser: { $or_better })
odds-bounds = Von { $min } bis { $max }
odds-no-maximum = Ab { $min }, ohne Maximum
odds-no-minimum = Bis { $max }, ohne Minimum
odds-no-bounds = Kein Minimum und kein Maximum
odds-summary =
    { $bounds }
    Durchschnitt { $mean }, Median { $median }
    Mittlere 90 %: { $low } bis { $high }
    Streuung (Standardabweichung): { $spread }
odds-cut-off = Explosionen werden verfolgt, bis ihre Chance unter 1e-22 liegt.

odds-axis =
    .total = Ergebnis
    .damage = Schaden
    .hits = Erfolge
    .successes = Erfolge
    .icons = Ikonen
    .wounds = Verwundungen
    .armies = Übrige Angreifer
odds-axis-grouped = { $axis }, in Gruppen zu je { $size }
odds-chart = Ein Diagramm der Chancen.
odds-chart-curve = { $dice } ergibt im Schnitt { $mean } und liegt meist zwischen { $low } und { $high }.
odds-chart-marked =
    .at_least = { $number } oder mehr: { $chance }
    .at_most = { $number } oder weniger: { $chance }
    .exactly = genau { $number }: { $chance }
odds-chart-shaded =
    .at_least = Hervorgehoben, { $number } oder mehr: { $chance }.
    .at_most = Hervorgehoben, { $number } oder weniger: { $chance }.
    .exactly = Hervorgehoben, genau { $number }: { $chance }.

group-macro = Speichere Würfe unter einem Namen und rufe sie damit auf
option-macro-server = Nutze die Makros des Servers statt deiner. Zum Ändern brauchst du „Server verwalten“
command-macro-save = Speichere einen Wurf unter einem eigenen Namen
    .details =
        Ein Makro geht überall in `/roll`, `/odds` und `/range` und darf andere Makros nutzen. Deine gelten überall und haben Vorrang vor denen eines Servers.
        Ein Bonus wie `+3` ist allein eine Probe mit d20, zwischen anderen Würfeln eine Zahl.
    .name = Ein Name, etwa feuerball
    .expression = Die Würfel dazu, etwa 2W8+3
    .server = { option-macro-server }
command-macro-list = Zeige deine Makros und würfle eins per Antippen
    .server = { option-macro-server }
command-macro-delete = Lösche ein Makro
    .name = Das Makro
    .server = { option-macro-server }
macro-saved = { $name } gespeichert
macro-saved-for-server = { $name } für diesen Server gespeichert
macro-rolls = { $line } würfelt { $dice }
macro-was = Vorher: { $dice }
macro-deleted = { $name } gelöscht
macro-still-named-by = Makros, die noch darauf verweisen
macro-list = Deine Makros
macro-list-of-server = Makros dieses Servers
macro-none-yet = Noch keine. Probier `/macro save feuerball 8d6`.
macro-line = **{ $name }**: { $dice }
macro-line-of-server = **{ $name }** (Server): { $dice }
macro-menu = Ein Makro würfeln
macro-bad-name = { $name } geht nicht als Makroname. Ein Name hat bis zu { $most } Buchstaben, Ziffern und Leerzeichen und ist weder eine Würfelformel noch ein Wort, das Würfe brauchen, wie adv, ac oder attack.
macro-no-room =
    { $most ->
        [one] Es ist Platz für { $most } Makro. Lösche erst eins.
       *[other] Es ist Platz für { $most } Makros. Lösche erst eins.
    }
macro-behind-character = { $name } hat einen Wurf dieses Namens. Der hat Vorrang, solange du diesen Charakter spielst.
macro-not-looked-up = Deine Makros waren gerade nicht abrufbar, daher wurde kein Wort als Makro gelesen.
macro-needs-dice = Gib dem Makro auch seine Würfel, etwa /macro save feuerball 8d6.
macro-cannot-be-looked-up =
    { $problem }
    Falls es ein Makro ist, lässt es sich nicht abrufen. { $why }

group-character = Sammle die Würfe eines Charakters unter einem Namen
command-character-save = Speichere einen Charakterbogen in einem Schritt und spiele den Charakter hier
    .details =
        Attributswerte und eine Stufe ergeben einen D&D-Bogen, aus dem alle Attributs-, Rettungs- und Fertigkeitswürfe folgen. Mit `game:coc` ist `Verborgenes erkennen 55` ein Wurf dieses Spiels.
        Jeder Wurf geht wie ein Makro: `/roll Dolch`. `Ki 3/3 kurze Rast` ist ein Zähler. Speicherst du einen Namen erneut, ersetzt das den Bogen dieses Charakters.
    .name = Der Name des Charakters
    .rolls = Werte, Würfe und Zähler, mit Semikolons getrennt: GES 16; TP 31; Dolch +5 1d4+3
    .game = Das Spiel, nach dem seine Werte gewürfelt werden, etwa coc
command-character-import = Übernimm einen Charakter aus einer Datei und spiele ihn hier
    .details = Ein erneuter Import aktualisiert die Werte. Trefferpunkte, Zähler und deine ergänzten Würfe bleiben.
    .file = Das JSON aus Pathbuilder 2e, The Dhole's House, Foundrys dnd5e oder D&D Beyond
command-character-show = Zeige deinen Charakterbogen, mit Würfen und Zählern zum Antippen
command-character-track = Verbrauche Trefferpunkte und Zähler oder fülle sie auf
    .changes = Etwa: Kampfrausch -1, TP -10, slots 3 = 2
command-character-rest = Fülle auf, was eine Rast zurückgibt
    .length = Eine lange Rast gibt auch die Trefferpunkte zurück
choice-length =
    .short = kurz
    .long = lang
character-sheet = Bogen
character-level = Stufe { $level }
character-news = { $name }: { $news }
character-updated = Aktualisiert: Du spielst hier jetzt { $name }
character-undone = letzte Änderung zurückgenommen
character-track = Ändern…
character-rest =
    .short = Kurze Rast
    .long = Lange Rast
character-spend-menu = Verbrauchen…
character-roll-menu = Würfeln: { $first } … { $last }
character-changes-question = Was sich ändert
    .example = TP -5
character-not-applied = Nicht in deine Würfe eingerechnet
character-left-out = Nicht übernommen
character-not-imported = Zauber, Ausrüstung, Notizen und Bilder werden nicht importiert.
character-needed = Du spielst hier keinen Charakter. Wähle einen mit /character use, oder beginne mit /character save oder /character import.
character-not-in-use = Du spielst { $name } hier nicht mehr. Wähle den Charakter mit /character use.
character-file-too-large = Eine Charakterdatei darf höchstens { $most } MiB groß sein.
character-file-unknown = Diese Datei ist kein vollständiger Charakter, den der Bot lesen kann. Er liest den JSON-Export von Pathbuilder 2e, The Dhole's House, Foundrys dnd5e und D&D Beyond.
character-unknown-game = Kein Spiel mit Charakterbögen heißt { $name }.
character-sheet-full = Ein Bogen hat Platz für { $numbers } Werte und { $counters } Zähler.
character-bare-number = Was ist { $typed }? Wenn ein Spiel darauf würfelt, nenne es, etwa game:coc.
character-reading-counter = Ein Zähler
character-reading-number = Nur ein Wert
character-unknown-rank = Diesen Übungsgrad gibt es für { $name } in diesem Spiel nicht. Speichere es stattdessen als Wurf mit Bonus.
character-ranks-need-scores = Übung braucht ein Spiel und seine Attributswerte, etwa Stufe 5; Stärke 18, GES 12.
character-unknown-counter = Dein Charakter hat keinen Zähler namens { $name }.
character-which-change = Was passiert mit { $name }?
character-change-count = Gib 1 bis { $most } kurze Änderungen an, etwa Kampfrausch -1, TP -10.
character-not-enough = { $name } reicht nicht: { $left } übrig.
character-no-hit-points = Dein Charakter hat keine Trefferpunkte. Trag sie im Bogen ein, etwa TP 31.
command-character-use = Wähle den Charakter, den du auf diesem Server spielst
    .name = Der Charakter, oder none
command-character-list = Zeige deine Charaktere
command-character-delete = Lösche einen Charakter
    .name = Der Charakter
character-saved = Gespeichert: Du spielst hier jetzt { $name }
character-in-use = Du spielst hier { $name }
character-none-in-use = Du spielst hier keinen Charakter
character-none-yet = Probier `/character save Mira rolls:init +3; Dolch 1d4+3`.
character-dropped = Nicht mehr dabei
character-keep-dropped = Diese auch behalten
character-others = Deine anderen Charaktere
character-menu = Anderen Charakter spielen
character-panel = Würfelleiste posten
character-question = Ein Name und seine Würfel pro Zeile
    .example =
        init +3
        Dolch 1d4+3
character-unknown = Du hast keinen Charakter namens { $name }.
character-no-room = Es ist Platz für { $most } Charaktere. Lösche erst einen.
character-roll-count = Ein Charakter hat 1 bis { $most } Würfe.
character-roll-twice = Zwei Würfe heißen { $name }. Lass einen weg.
character-roll-needs-dice = Jeder Wurf braucht einen Namen und dann seine Würfel, etwa Dolch 1d4+3.
character-not-refilled = Bei keiner Rast aufgefüllt: { $names }.

command-panel = Poste Knöpfe, mit denen alle würfeln können
    .details = Hefte die Leiste an, sie funktioniert dauerhaft. Ohne Angabe enthält sie die Würfe deines Charakters, sonst deine Makros. Ein Knopf wirft die Würfel, die sein Makro beim Erstellen der Leiste hatte.
    .rolls = Bis zu 25 Würfe, mit Semikolons getrennt: d20; Feuerball = 8d6
panel-title = Tippen zum Würfeln
panel-note = Alle können diese Knöpfe drücken. Hefte die Nachricht an, dann sind sie griffbereit.
panel-button-count = Eine Würfelleiste hat 1 bis { $most } Knöpfe.
panel-left-out = Ohne Knopf: { $names }

odds-sweep =
    .damage = { $dice }: Schaden im Schnitt gegen jede RK
    .chance = { $dice }: die Chance gegen jeden Zielwert
odds-sweep-axis =
    .target = Zielwert
    .damage = Schaden im Schnitt
    .chance = Chance
odds-span-too-wide = Ein Bereich darf höchstens { $most } Zielwerte haben.

chance =
    .push = Forcieren
    .luck = Glück: { $cost } ausgeben
    .willpower = Willenskraft
    .benny = Benny
    .edge = Edge
    .hero_point = Heldenpunkt
chance-title = { $chance }: { $result }
chance-before = Vorher: { $result }, { $dice }
chance-first-stands = Der erste Wurf war besser und gilt.
chance-spent = { $name } hat noch { $left }.
chance-not-yours = Das kann nur nutzen, wer gewürfelt hat.
chance-used = Dieser Wurf hatte seine zweite Chance schon.
chance-expired = Dieser Wurf ist zu alt für eine zweite Chance.
loss-title = { $result }, { $amount } { $name } verloren
loss-counter =
    .sanity = Stabilität
loss-roll = Verlust: { $dice }
