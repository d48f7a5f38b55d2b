# Model-written translation of ../en/combat.ftl.

group-combat = Einen Kampf leiten: Züge, Trefferpunkte und Zustände
option-combat-to = Namen, etwa Oger, Goblin 2, Goblins oder ich
command-combat-start = Starte in diesem Kanal einen Kampf, mit dir als Spielleitung
    .details = Das meiste läuft über die Knöpfe der Übersicht. Alle sehen die Trefferpunkte der Spieler, bei Kreaturen aber nur, wie verletzt sie wirken.
    .name = Wie der Kampf heißt
    .dice = Was alle für die Initiative würfeln, falls nicht 1d20
command-combat-add = Füge Kreaturen hinzu, deren Werte nur du siehst
    .details =
        Eine Zeile hat einen Namen und, in beliebiger Reihenfolge, eine Anzahl, einen Initiativemodifikator oder `init 12`, `TP`, `RK` und `verborgen`. Würfel ohne Vorzeichen, wie in `Schläger 2d6`, sind der ganze Initiativewurf.
        Mehrere Kreaturen oder schon vergebene Namen werden nummeriert. Jede würfelt für sich.
    .creatures = Namen mit ihren Werten, etwa 3 Goblin +2 TP 2d6 RK 15; Hort init 20
command-combat-join = Tritt dem Kampf mit deinem Charakter bei
    .details = Ohne Angabe gilt deine letzte Zeile auf diesem Server, oder `init` und `TP` deines Charakters. Trittst du erneut bei, ändert das deinen Eintrag.
    .character = Dein Name und deine Werte, etwa Mira +3 TP 31 RK 15
command-combat-next = Beginne den Kampf oder beende den Zug
    .details = Für die Spielleitung und für die Person, die dran ist. Kreaturen auf 0 werden übersprungen, und wer als Nächstes spielt, wird erwähnt.
command-combat-damage = Füge einem oder mehreren Zielen Schaden zu
    .details = Gewürfelt wird einmal für alle Namen. Trefferpunkte fallen nicht unter 0. Sind keine angegeben, wird der Schaden zusammengezählt.
    .amount = Eine Zahl oder Würfel
    .to = { option-combat-to }
command-combat-heal = Heile ein oder mehrere Ziele, bis zu ihren maximalen Trefferpunkten
    .amount = Eine Zahl oder Würfel
    .to = { option-combat-to }
command-combat-condition = Gib einem Ziel einen Zustand oder entferne ihn
    .name = Ein beliebiges Wort, etwa vergiftet
    .to = { option-combat-to }
    .rounds = Er endet, wenn so viele Züge des Ziels vorbei sind
    .off = Den Zustand stattdessen entfernen
command-combat-edit = Ändere Trefferpunkte, Rüstung, Initiative oder wer verborgen ist
    .details = `TP 10` setzt die Trefferpunkte, `TP 10/59` auch das Maximum. `init 4` setzt die Initiative, `+2` würfelt sie neu. Spieler können nur ihren eigenen Eintrag ändern.
    .creature = Ein Name und was sich ändert, etwa: Oger TP 10 init 4
command-combat-remove = Nimm jemanden aus dem Kampf
    .creature = { option-combat-to }
command-combat-undo = Nimm die letzte Änderung zurück
    .details = Das reicht bis zu 15 Änderungen zurück. Spieler können nur ihre eigenen zurücknehmen.
command-combat-show = Zeige die Übersicht noch einmal
command-combat-handover = Gib die Spielleitung an jemand anderen ab
    .gm = Die neue Spielleitung
command-combat-end = Beende den Kampf
    .details = Für die Spielleitung und alle mit „Server verwalten“.

combat-gathering = Würfelt Initiative!
combat-run-by = { $name } leitet das Spiel.
combat-turn = Runde { $round }: { $name }
combat-turn-hidden = Runde { $round }: die Spielleitung
combat-nobody-up = Runde { $round }: Niemand steht mehr
combat-over =
    { $rounds ->
        [0] Der Kampf ist abgeblasen
        [one] Der Kampf ist nach { $rounds } Runde vorbei
       *[other] Der Kampf ist nach { $rounds } Runden vorbei
    }
combat-your-turn = { $player }, du bist dran.
combat-several = { $count } Beteiligte
combat-added = Hinzugefügt: { $names }
combat-joined = { $name } steigt mit Initiative { $initiative } ein
combat-initiative-kept = Die Initiative wurde nicht neu gewürfelt. Das geht mit `/combat edit`.
combat-changed = Geändert: { $names }
combat-removed = Entfernt: { $names }
combat-revealed = { $name } taucht auf
combat-damaged = { $amount } Schaden für { $names }
combat-healed = { $amount } Heilung für { $names }
combat-fallen =
    { $count ->
        [one] { $names } ist kampfunfähig.
       *[other] { $names } sind kampfunfähig.
    }
combat-has-condition = { $names }: { $condition }
combat-condition-off = { $names }: nicht mehr { $condition }
combat-handed-over = Der Kampf hat eine neue Spielleitung
combat-you-run-it = { $player }, du leitest jetzt das Spiel.
combat-undone =
    .add = Zurückgenommen: das Hinzufügen von Kreaturen
    .join = Zurückgenommen: der Beitritt
    .edit = Zurückgenommen: die letzte Änderung
    .remove = Zurückgenommen: das Entfernen
    .turn = Zurückgenommen: das Zugende
    .damage = Zurückgenommen: der letzte Schaden
    .heal = Zurückgenommen: die letzte Heilung
    .condition = Zurückgenommen: die Zustandsänderung
    .end = Der Kampf geht weiter

combat-empty = Spieler drücken „Beitreten“, die Spielleitung fügt Kreaturen hinzu.
combat-with-initiative = { $name } ({ $initiative })
combat-struck-out = ~~{ $name }~~
combat-hit-points = { $current }/{ $most } TP
combat-damage-taken = { $damage } Schaden
combat-armour = RK { $armour }
combat-hidden = verborgen
combat-hurt = verletzt
combat-badly-hurt = schwer verletzt
combat-down = kampfunfähig
combat-condition-for = { $name } ({ $turns })
combat-join = Beitreten
combat-add = Neue Kreaturen
combat-begin = Beginnen
combat-next = Weiter
combat-damage = Schaden
combat-heal = Heilen
combat-condition = Zustand
combat-game-master = SL-Ansicht
combat-show = Übersicht zeigen
combat-end = Kampf beenden
combat-damage-menu = Schaden für…
combat-off-menu = Zustand entfernen…
combat-edit-menu = Bearbeiten…
combat-reveal-menu = Aufdecken…

combat-creatures-question = Eine Kreaturenart pro Zeile
    .example =
        3 Goblin +2 TP 2d6 RK 15
        Assassine +3 TP 40 verborgen
combat-character-question = Name, Initiativebonus und Trefferpunkte
    .example = Mira +3 TP 31, oder Mira init 17 bei echten Würfeln
combat-edit-question = Der Name und die neuen Werte
    .example = Oger TP 10/59 RK 11 init 4 verborgen
combat-amount-question = Wie viel
    .example = 7 oder 2d6+3
combat-to-question = Für wen
    .example = Oger, Goblin 2, Goblins oder ich
combat-condition-question = Der Zustand
    .example = vergiftet, oder „nicht vergiftet“ zum Entfernen
combat-rounds-question = Für wie viele Runden
    .example = Leer: bis er entfernt wird

combat-none = In diesem Kanal läuft kein Kampf. Starte einen mit /combat start.
combat-going-on = In diesem Kanal läuft schon ein Kampf. Seine Spielleitung oder jemand mit „Server verwalten“ kann ihn beenden.
combat-game-master-only = Das kann nur die Spielleitung.
combat-join-first = Das geht nur, wenn du mitkämpfst. Drück erst „Beitreten“.
combat-own-entry-only = Fremde Einträge kann nur die Spielleitung ändern.
combat-not-your-turn = Einen Zug kann nur die Spielleitung beenden, oder wer gerade dran ist.
combat-nobody-to-act = Niemand kann handeln. Tritt bei, füge Kreaturen hinzu oder beende den Kampf.
combat-undo-own-only = Die letzte Änderung ist nicht von dir, also kann nur die Spielleitung sie zurücknehmen.
combat-nothing-to-undo = Es gibt nichts mehr zurückzunehmen.
combat-end-not-yours = Nur die Spielleitung oder jemand mit „Server verwalten“ kann den Kampf beenden.
combat-successor-out-of-reach = Diese Person könnte hier keinen Knopf drücken, also kann sie den Kampf nicht leiten.
combat-full = Ein Kampf hat höchstens { $most } Beteiligte. Entferne erst welche.
combat-already-in = Du bist schon im Kampf. Um deinen Eintrag zu ändern, gib an, was neu ist, etwa /combat join TP 31.
combat-in-as-another = Du bist als { $name } im Kampf, und jeder Spieler hat nur einen Eintrag. Die Spielleitung kann Begleiter hinzufügen. Zum Wechseln nutze erst /combat remove mich.
combat-one-each = Jeder Spieler hat nur einen Eintrag. Die Spielleitung kann Begleiter hinzufügen.
combat-player-not-hidden = Der Eintrag eines Spielers lässt sich nicht verbergen. Gib ihm stattdessen den Zustand „verborgen“.
combat-initiative-one-roll = Initiative ist ein offener Wurf mit einfachen Würfeln, etwa 1d20+3 oder 2d6.
combat-edit-what = Gib einen Namen an und was sich ändert, etwa Oger TP 10 init 4 oder Oger verborgen.
combat-unknown = Niemand im Kampf heißt { $name }.
combat-which = { $name } passt auf mehrere. Wen meinst du?
combat-all-of-them = Alle { $count }
combat-not-hidden = { $name } ist nicht verborgen.
combat-damage-or-heal = Ist { $amount } Schaden oder Heilung?
combat-too-many-conditions = { $name } hat schon { $most } Zustände. Entferne erst einen.
combat-condition-not-on = Der Zustand { $condition } ist dort nicht gesetzt.
