# Model-written translation of ../en/notation.ftl.

dice-too-long = Eine Formel darf höchstens { $most } Zeichen haben.
dice-too-deep = Klammern lassen sich bis zur Tiefe { $most } verschachteln.
dice-too-large = Damit wird die Formel zu groß.
dice-number-too-large = Zahlen gehen bis { $most }.
dice-not-whole = Würfel gehen nur mit ganzen Zahlen.
dice-number-must-follow = Auf { $sign } muss eine Zahl folgen.
dice-example = Würfel schreibt man so: 2d6+3.
dice-term-must-follow = Hier müssen Würfel oder eine Zahl folgen.
dice-term-expected = Hier sollten Würfel oder eine Zahl stehen. { dice-example }
dice-bracket-not-closed = Hier fehlt die schließende Klammer: { $bracket }
dice-bracket-not-opened = Diese Klammer wurde nie geöffnet.
dice-no-dice = Wirf mindestens einen Würfel.
dice-no-repeats = Würfle mindestens einmal.
dice-sides-missing = Gib an, wie viele Seiten der Würfel hat, etwa 2d6.
dice-no-sides = Ein Würfel braucht mindestens eine Seite.
dice-divisor-zero = Dieser Teiler kann null sein.
dice-edge-needs-one-d20 = Vorteil und Nachteil brauchen genau einen d20. Schreib für andere Würfel 2d6kh1 oder 2d6kl1.
dice-two-targets = Ein Wurf hat nur einen Zielwert.
dice-stray-symbol = Das kann hier nicht stehen. Ein Modifikator kommt direkt hinter seine Würfel, eine Beschriftung hinter ein #.
dice-mark-not-closed = Dieses { $mark } wird nie geschlossen.
dice-nothing-to-roll = Hier gibt es nichts zu würfeln. { dice-example }
dice-stray-comma = Schreib Zahlen ohne Komma, und setze nach einem Komma zwischen Würfen ein Leerzeichen.
dice-operator-missing = Davor fehlt ein Rechenzeichen. Es könnte addiert werden oder ein eigener Wurf sein.
dice-factor-too-late = Setze Klammern um das, was multipliziert oder geteilt wird, etwa (2d6+3)*2.
dice-group-keeps = Eine Gruppe behält oder streicht einige ihrer Würfe. Beende sie mit einem Modifikator, etwa kh1 oder dl1.
dice-extreme-of-one = { $name } wählt unter mehreren Würfen, etwa { $name }(1d8,1d6) oder { $name }(2d20)+5.
dice-rounds-one-division = { $name } braucht als letzten Schritt eine Division, etwa { $name }(3d6/2).
dice-count-unbounded = Die Anzahl der Würfel darf nicht negativ oder unbegrenzt sein.
dice-sides-rolled = Die Seitenzahl eines Würfels lässt sich nicht auswürfeln. Gib sie als Zahl an.
dice-bad-faces = Eigene Würfelseiten sind bis zu { $most } ganze Zahlen, etwa d[-2,0,5].
dice-target-is-dice = Ein Zielwert ist eine Zahl. Zwei Würfe können gegeneinander antreten.
dice-critical-needs-d20 = Ein kritischer Bereich braucht einen d20.
dice-nothing-to-count = Fehlschläge heben Erfolge nur auf, wo mehrere Würfel gezählt werden, etwa 6d10>=8f1.
dice-pattern-needs-pool = Päsche und Straßen brauchen 2 bis { $most } einfache Würfel einer Art, etwa Pasch mit 2d6.
dice-successes-of-what = Gib an, welche Würfel Erfolge sind, etwa 6d10 Erfolg ab 6, oder nenne das Spiel, etwa vtm 6.

dice-notation-in-label = { $word } sieht nach Würfelformel aus, geht hier aber nicht. Ein Modifikator kommt direkt hinter seine Würfel, etwa 4d6ro1kh3+2.
dice-word-not-supported = { $word } kann der Bot in dieser Form nicht auswerten.
dice-several-bonuses = Ein Schrägstrich bedeutet „geteilt durch“. Trenne für mehrere Angriffe ganze Würfe mit Semikolon, etwa +9; +4.
dice-flag = { $flag } ist ein Schalter eines anderen Bots. Schreib hier, was er bedeutet, etwa +1d4, 3x oder SG 15.
dice-for-game-master = { $word } verbirgt keinen Wurf. Soll nur die Spielleitung ihn sehen, wähle sie in der Option gm: von /roll.
dice-not-for-this-roll = { $word } passt nicht zu diesem Wurf.
dice-which-dice = Es ist unklar, für welche Würfel das gilt. Setze den Modifikator direkt dahinter, etwa 4d6kh3+2d8 oder 1d20+2d6ro1.
dice-reroll-which = Nenne eine Augenzahl zum Neuwürfeln, oder alle ab 1, etwa „neu würfeln Einsen und Zweien“.
dice-only-label =
    { $count ->
        [one] { $labels } ist nur eine Beschriftung.
       *[other] { $labels } sind nur Beschriftungen.
    }
dice-level-unknown = Der Bot weiß nicht, was Grad { $level } zu diesem Wurf hinzufügt. Ergänze die Würfel selbst, etwa `+1d6`.

dice-unknown-modifier = { $typed } ist kein Modifikator. Probier kh3, dl1, ro1, ! oder cs>=5. Eine Beschriftung kommt hinter ein #.
dice-modifier-needs-number = { $name } braucht eine Zahl, etwa { $name }2. Eine Beschriftung kommt hinter ein #.
dice-modifier-needs-condition = { $name } braucht eine Bedingung, etwa { $name }1 oder { $name }<=2. Eine Beschriftung kommt hinter ein #.
dice-keep-which = Gib an, welche Würfel bleiben, etwa „behalte den niedrigsten“. Eine Beschriftung kommt hinter ein #.
dice-drop-which = Gib an, welche Würfel wegfallen, etwa „streiche den niedrigsten“. Eine Beschriftung kommt hinter ein #.
dice-counts-once = Ein Würfelpool zählt einmal Erfolge und danach einmal Fehlschläge, etwa 6d10cs>=8f1.
dice-modifier-ends-pool = Würfel, die durchschlagen oder nach Augenzahl gestrichen werden, erlauben keinen weiteren Modifikator.
dice-no-middle = Um die mittleren zu behalten, musst du mehr Würfel werfen, als du behältst, und keiner darf explodieren.
dice-cannot-explode = Keine Seite dieses Würfels würde explodieren.
dice-too-many-modifiers = Ein Würfelpool darf höchstens { $most } Modifikatoren haben.
dice-modifiers-too-complex = Diese Modifikatoren ergeben zu viele Kombinationen. Nimm weniger.
dice-explodes-twice = Ein Würfelpool kann nur auf eine Art explodieren.
dice-endless-reroll = Jede Augenzahl würde neu gewürfelt, der Wurf würde also nie enden.
dice-endless-explosion = Jede Augenzahl würde explodieren, der Wurf würde also nie enden.
dice-keeps-none = Behalte mindestens einen Würfel.
dice-drops-all = Das streicht alle Würfel. Um weitere Würfel zu addieren, setze ein + davor.

dice-game-incomplete = Ein Wurf in { $game } braucht mehr Angaben. Zum Beispiel: { $example }
dice-not-in-game = Das gehört nicht in einen Wurf für { $game }. Zum Beispiel: { $example }
dice-parameter-range = { $name } geht von { $least } bis { $most }. Zum Beispiel: { $example }
dice-given-twice = { $name } ist doppelt angegeben. Lass eins weg.

dice-reading = { $meaning }: { $expression }
dice-reading-count-dice = Würfel zählen
dice-reading-test-total = Summe prüfen
dice-reading-reroll-ones-and-twos = Einsen und Zweien neu würfeln
dice-reading-reroll-ones = Nur Einsen neu würfeln
dice-reading-reroll-once = Einmal neu würfeln
dice-reading-reroll-until = Neu würfeln, bis etwas anderes fällt
dice-reading-explode-once = Einmal explodieren
dice-reading-keep-exploding = Immer weiter explodieren
dice-reading-explode = Explodieren
dice-reading-multiply = Multiplizieren
dice-reading-count-success = Als Erfolg zählen
dice-reading-critical-range = Als kritischen Bereich werten
dice-reading-label = Nur eine Beschriftung
dice-reading-secret = Nur ich sehe den Wurf
dice-reading-macro = Das Makro { $name } nutzen
dice-reading-add = { $number } addieren
dice-reading-in-each-roll = In jedem Wurf
dice-reading-among-rolls = Unter allen Würfen
dice-reading-drop =
    { $count ->
        [one] Den niedrigsten streichen
       *[other] Die { $count } niedrigsten streichen
    }
dice-reading-count = { $count } Würfel werfen
dice-reading-target = Braucht { $number } oder mehr
dice-reading-repeat = { $count }-mal würfeln
dice-reading-roll = { $dice } würfeln
dice-reading-arithmetic = Nur eine Rechnung
dice-reading-span = Eine Zahl von { $low } bis { $high }
dice-reading-add-up = Zusammenzählen
dice-reading-separate = Einzeln würfeln
dice-reading-attack = Ein Angriff samt Schaden
dice-reading-versus = Gegeneinander würfeln
dice-reading-keep = Behalten: { $which }
dice-reading-drop-which = Streichen: { $which }
dice-reading-keep-highest = Den höchsten behalten
dice-reading-lower-middle = Die untere Mitte behalten
dice-reading-upper-middle = Die obere Mitte behalten
dice-reading-advantage = Mit Vorteil
dice-reading-disadvantage = Mit Nachteil
dice-reading-bonus-die = Mit Bonuswürfel
dice-reading-penalty-die = Mit Strafwürfel
dice-reading-one-die = Nur ein Würfel
dice-reading-negative-die = Ein negativer Würfel
dice-reading-only-dice = Nur diese Würfel
dice-reading-with-d20 = Zu einem d20 addieren
dice-reading-digits = Ein d6 pro Ziffer
dice-reading-many-sides = Ein Würfel mit so vielen Seiten
dice-reading-round-down = Abrunden
dice-reading-round-up = Aufrunden
dice-reading-gwf-2014 = Regeln von 2014: 1 und 2 neu würfeln
dice-reading-gwf-2024 = Regeln von 2024: 1 und 2 zählen als 3
dice-reading-double-dice = Doppelt so viele Würfel
dice-reading-double-total = Ergebnis verdoppeln
dice-reading-reroll-up-to = { $face } oder weniger einmal neu würfeln
dice-reading-roll20 = Einschließlich dieser Zahl, wie bei Roll20
dice-reading-bound =
    .at_least = { $number } oder mehr
    .at_most = { $number } oder weniger
    .exactly = Genau { $number }
dice-reading-add-to-roll = Zum Wurf addieren
dice-reading-on-a-die = Auf mindestens einem Würfel
dice-reading-add-to-target = Zum Zielwert addieren
dice-reading-whole-roll = Für den ganzen Wurf
dice-reading-only-before = Nur für das, was davor steht
dice-reading-only-type = Nur für { $name }

dice-sum-only = Eine Spanne gibt es nur für einfache Summen.
dice-sum-no-several = Eine Spanne gibt es nur für einfache Summen, nicht für mehrere Würfe auf einmal.
dice-sum-no-repeat = Eine Spanne gibt es nur für einfache Summen, ohne Wiederholungen.
dice-sum-no-edge = Eine Spanne gibt es nur für einfache Summen, nicht für den besseren oder schlechteren von zwei Würfeln.
dice-sum-no-extreme = Eine Spanne gibt es nur für einfache Summen, nicht für den besten oder schlechtesten von mehreren.
dice-sum-no-multiply = Eine Spanne gibt es nur für einfache Summen, ohne Multiplikation.
dice-sum-no-divide = Eine Spanne gibt es nur für einfache Summen, ohne Division.
dice-sum-no-critical = Eine Spanne gibt es nur für einfache Summen, ohne vervielfachte Würfel.
dice-sum-no-target = Eine Spanne gibt es nur für einfache Summen, ohne Zielwert.
dice-sum-no-comparison = Eine Spanne gibt es nur für einfache Summen, ohne gezählte Erfolge oder Zielwert.
dice-sum-no-games = Eine Spanne gibt es nur für einfache Summen, nicht für Spielsysteme.
dice-sum-no-faces = Eine Spanne gibt es nur für einfache Summen, nicht für Würfel mit eigenen Seiten.
dice-sum-no-keep = Eine Spanne gibt es nur für einfache Summen, ohne Behalten einzelner Würfel.
dice-sum-no-drop = Eine Spanne gibt es nur für einfache Summen, ohne gestrichene Würfel.
dice-sum-no-reroll = Eine Spanne gibt es nur für einfache Summen, ohne Neuwürfeln.
dice-sum-no-clamp = Eine Spanne gibt es nur für einfache Summen, ohne Mindest- oder Höchstwerte für Würfel.
dice-sum-no-count = Eine Spanne gibt es nur für einfache Summen, ohne gezählte Erfolge.
dice-sum-no-x = Eine Spanne gibt es nur für einfache Summen, ohne explodierende Würfel oder Multiplikation.
dice-sum-no-explode = Eine Spanne gibt es nur für einfache Summen, ohne explodierende Würfel.

dice-unknown-macro = { $typed } ist weder ein Würfel noch ein Makro.
dice-unknown-macro-within = { $typed } im Makro { $user } ist weder ein Würfel noch ein Makro.
dice-macro-without-sign = { $name } ist eins deiner Makros, aber davor fehlt ein Rechenzeichen.
dice-macro-must-lead = Das Makro { $name } ist mehr als ein Wurf mit einfachen Würfeln, daher muss es am Anfang stehen.
dice-macro-circle = Makros dürfen sich nicht im Kreis drehen: { $chain }.
dice-macro-uses = { $name } nutzt { $rest }
dice-too-many-macros = Eine Formel darf Makros { $most }-mal nutzen, bis zur Tiefe { $depth }.

dice-overflow = Das Ergebnis könnte { $most } übersteigen, und weiter lässt sich nicht zählen.
dice-too-many-rolls =
    { $most ->
        [one] Ein Befehl erlaubt höchstens { $most } Wurf.
       *[other] Ein Befehl erlaubt höchstens { $most } Würfe.
    }
dice-too-many-dice = Ein Befehl wirft höchstens { $most } Würfel, samt Neuwürfen und Explosionen.
dice-too-many-sides =
    { $most ->
        [one] Ein geworfener Würfel hat höchstens { $most } Seite.
       *[other] Ein geworfener Würfel hat höchstens { $most } Seiten.
    }
dice-odds-of-several = Chancen gibt es nur für einen Wurf auf einmal, außer am Ende steht das Wort „insgesamt“.
dice-odds-too-much-work = Die genauen Chancen dafür sind zu viel Arbeit für einen Befehl. Probier weniger Würfel, Seiten oder Modifikatoren.
dice-odds-too-much-memory = Das hat mehr mögliche Ergebnisse, als in den Speicher eines Befehls passen. Probier weniger Würfel oder Seiten.
dice-chance-under = unter { $chance }
dice-chance-over = über { $chance }

dice-against = { $roll } gegen { $target }
dice-to-hit = Angriffswurf: { $roll }
dice-to-hit-against = Angriffswurf: { $roll } gegen RK { $armour }
dice-damage = Schaden: { $roll }
dice-pool-total = Summe { $total }
