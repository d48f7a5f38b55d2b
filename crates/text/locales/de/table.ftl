# Model-written translation of ../en/table.ftl.

command-check = Lass alle eine Probe oder Initiative würfeln
    .details =
        Alle Spieler drücken „Würfeln“ und geben einen Modifikator (`+3 Vorteil`) oder ein Makro an. Für Monster kannst du benannte Würfe hinzufügen.
        Ohne Zielwert ist es eine Initiativereihenfolge, die du durchgehen oder zu einem Kampf machen kannst. Sie bleibt nach der letzten Änderung 30 Tage gespeichert.
    .title = Wofür gewürfelt wird
    .dice = Was alle würfeln, falls nicht 1d20. Auch ein Spiel geht, etwa coc oder pf2
    .target = Das Ergebnis, mit dem man besteht
    .under = Niedrige Würfe bestehen: bis zum Zielwert, sonst bis zum eigenen Fertigkeitswert
check-title-passes =
    { $passed ->
        [one] { $title }: { $passed } von { $count } besteht
       *[other] { $title }: { $passed } von { $count } bestehen
    }
check-title-turn = { $title }: Runde { $round }, { $name }
check-instruction = Würfle { $dice } und addiere deinen Modifikator.
check-target = Bestanden mit { $target } oder mehr.
check-target-under = Bestanden mit { $target } oder weniger.
check-instruction-under = Würfle mit { $dice } höchstens deinen Fertigkeitswert.
check-instruction-game = Würfle { $dice } mit deinem eigenen Wert.
check-instruction-own = Drück „Würfeln“, um mit den Werten deines Bogens zu würfeln.
check-entry =
    .plain = **{ $total }** { $name } · { $dice }
    .pass = **{ $total }** { $name } ✓ geschafft · { $dice }
    .fail = **{ $total }** { $name } ✗ misslungen · { $dice }
check-entry-with-turn = ▶ { $entry }
check-roll = Würfeln
check-add-monsters = Neue Monster
check-own-modifier = Anderer Modifikator
check-next = Nächster Zug
check-back = Zurück
check-start-fight = Kampf starten
check-not-rolled = nicht gewürfelt
check-nothing-hidden = Einen Gruppenwurf sehen alle. Um eine Kreatur zu verbergen, starte einen Kampf und füge sie dort hinzu.
check-modifier-title = Dein Wurf
check-modifier-question = Modifikator, Fertigkeit, Würfel oder Makro
    .example = +3, +3 Vorteil oder ein Makro. Leer für keinen
check-monsters-title = Würfe hinzufügen
check-monsters-question = Ein Name und ein Modifikator pro Zeile
    .example =
        4 Goblins +2
        Oger -1
check-dice-in-title = Im Titel stehen Würfel, die nicht geworfen würden. Setze sie in die Option dice: dice:{ $dice }
check-number-in-title = { $number } ist nur Teil des Titels. Soll es der Zielwert sein, schreib `SG { $number }`.
check-two-targets = Das sind zwei Zielwerte. Lass einen weg.
check-exact-target = Ein Gruppenwurf gelingt ab seinem Zielwert oder bis zu ihm, nicht bei genau einem Ergebnis.
check-game-not-under = Dieses Spiel legt selbst fest, welche Würfe gelingen. Lass den Zielwert und under weg.
check-one-roll-only = Ein Gruppenwurf ist ein offener Wurf pro Spieler, etwa 1d20+3 oder pbta.
check-skill-needed = Gib den Wert an, den du unterwürfeln musst, etwa 45.
check-not-secret = Die Ergebnisse einer Probe sehen alle. Für verdeckte Würfe nutzt jede Person `/roll` mit `gm:`.
check-result-given = Bei einer Probe würfelt der Bot. Gib nur deinen Modifikator ein, etwa +3.
check-already-rolled = Alle haben nur einen Wurf, und deiner war { $total }.
check-full = Ein Gruppenwurf fasst höchstens { $most } Würfe.
check-asker-only = Das kann nur, wer diesen Wurf verlangt hat.
check-expired = Dieser Gruppenwurf ist abgelaufen. Starte einen neuen mit /check.

creature-no-name = Gib jeder Kreatur einen Namen, etwa 3 Goblin +2 TP 7.
creature-not-open = In den frei verfügbaren D&D-Regeln heißt keine Kreatur { $name }.
creature-not-understood = { $part } ist dort unverständlich. Eine Zeile sieht so aus: 3 Goblin +2 TP 2d6 RK 15 verborgen, mit Semikolons zwischen den Kreaturen. Setze Namen mit ungewöhnlichen Wörtern in Anführungszeichen.
creature-repeated = { $part } gibt etwas an, das schon in der Zeile steht. Lass eins weg.
creature-several-blocks = Das sieht nach mehreren Wertekästen aus. Füge sie einzeln ein.
creature-name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
creature-count = Eine Zeile fügt 1 bis { $most } Kreaturen hinzu.
creature-list-too-long = Eine Liste darf höchstens { $most } Zeichen haben.
creature-only-others =
    { $count ->
        [one] Nur die andere Zeile nehmen
       *[other] Nur die anderen { $count } Zeilen nehmen
    }
creature-which-number = Was bedeutet die Zahl in { $line }?
creature-reading-initiative = Initiative { $number }
creature-reading-modifier = Initiative mit { $modifier } würfeln
creature-reading-hit-points = { $amount } TP
creature-reading-count = { $count } davon
creature-reading-name = Der Name ist { $name }

amount-not-one-roll = { $typed } ist kein gültiger Wert. Gib eine ganze Zahl oder einen Wurf an, etwa 7 oder 2d6+3.
amount-too-large = Eine Zahl darf hier höchstens 15 Stellen haben.
amount-temporary = Temporäre Trefferpunkte gibst du mit /combat heal, etwa 5 temp.
amount-saved = Nutze für Schaden mit Rettungswurf /combat attack, etwa 8d6 Feuer GES SG 15 halbiert.
amount-label = ({ $label } ist nur eine Beschriftung)
