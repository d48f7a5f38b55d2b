# Model-written translation of ../en/project.ftl.

group-project = Gemeinsam für einen Bau sammeln
option-project = Welches Projekt, falls es mehrere gibt
option-items = Gegenstände mit Mengen: Sand 2 Stapel, Buch 10
option-member = Für wen du handelst, falls du das Projekt leitest
command-project-new = Fangt an, gemeinsam für einen Bau zu sammeln
    .name = Wie es heißen soll
    .items = Was gebaut wird: Bücherregal 15, Lesepult
    .file = { option-file }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
    .missing_only = { option-missing-only }
command-project-show = Zeige die Übersicht, zum Anheften und Aktualisieren, oder den Stand eines Gegenstands
    .project = { option-project }
    .item = Ein Gegenstand: wie viel fehlt, und wer ihn zugesagt und geliefert hat
command-project-claim = Sag zu, etwas zu bringen. Ohne Menge sagst du alles zu, was noch frei ist
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-release = Gib eine Zusage wieder frei. Ohne Menge gibst du alles frei
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-give = Trag ein, was du geliefert hast
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-made = Trag ein, was du aus dem Vorrat des Projekts hergestellt hast, samt Zwischenschritten
    .details = Ohne Menge stellst du so viel her, wie der Vorrat erlaubt. Schmelzen verbraucht den Brennstoff des Projekts, falls es welchen hat.
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-take = Trag ein, was du aus den Truhen des Projekts genommen hast
    .items = { option-items }
    .project = { option-project }
command-project-recount = Setze den Vorrat einiger Gegenstände auf das, was wirklich in den Truhen liegt
    .details = Nur die Projektleitung kann nachzählen. Nicht genannte Gegenstände bleiben, wie sie sind.
    .items = Was in den Truhen liegt: Leder 12, Papier 0
    .project = { option-project }
command-project-mine = Deine Zusagen, als Einkaufsliste
    .project = { option-project }
    .member = { option-member }
command-project-history = Zeige die nummerierten Einträge des Protokolls
    .project = { option-project }
command-project-undo = Nimm deine letzte Aktion zurück, oder einen Eintrag anhand seiner Nummer
    .project = { option-project }
    .entry = Seine Nummer, aus /project history
    .member = Wessen letzte Aktion, falls du das Projekt leitest
command-project-add = Füge den Zielen Gegenstände oder eine weitere Datei hinzu
    .items = { option-items }
    .project = { option-project }
    .file = { option-file }
    .missing_only = { option-missing-only }
command-project-remove = Zieh etwas von den Zielen ab. Ohne Menge entfällt der Gegenstand ganz
    .items = { option-items }
    .project = { option-project }
command-project-edit = Ändere den Namen, die Rezepte oder, mit einer überarbeiteten Datei, die Ziele
    .details = Eine Datei ersetzt die Ziele, Lieferungen bleiben. `use` und `raw` ergänzen die bisherige Auswahl, `none` löscht sie.
    .project = { option-project }
    .name = Ein neuer Name
    .file = { option-file }
    .missing_only = { option-missing-only }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
command-project-export = Hol dir Gegenstände, Protokoll und Plan als Tabellen
    .project = { option-project }
command-project-close = Schließe ein Projekt, sodass es nur noch lesbar ist
    .project = { option-project }
command-project-reopen = Öffne ein geschlossenes Projekt wieder
    .project = { option-project }
command-project-delete = Lösche ein Projekt samt Protokoll und erhalte seinen Export
    .project = { option-project }
    .confirm = Ohne Rückfrage löschen
command-project-list = Zeige die Projekte dieses Servers

project-progress =
    .open = { $name }: { $percent } % gesammelt
    .closed = { $name }: { $percent } % gesammelt, geschlossen
project-complete =
    .open = { $name }: alles gesammelt
    .closed = { $name }: alles gesammelt, geschlossen
project-no-targets =
    .open = { $name }: noch keine Ziele
    .closed = { $name }: noch keine Ziele, geschlossen
project-as-of = Stand: { $time }
project-lost-targets =
    { $count ->
        [one] Das Paket oder Spiel eines Ziels wurde entfernt. Füge es wieder hinzu oder entferne das Ziel.
       *[other] Das Paket oder Spiel von { $count } Zielen wurde entfernt. Füge es wieder hinzu oder entferne die Ziele.
    }
project-fuel = Brennstoff
project-to-gather = Noch zu sammeln
project-claimant = { $name }: { $count }
project-claimed-in-all = { $count } zugesagt
project-unnamed = Mitglied { $id }
project-ready-made = Wird fertig geliefert

project-craftable = Jetzt herstellbar
project-surplus = Überschuss
project-contributors = Mitwirkende
project-gave = { $name }: { $gave } geliefert
project-made = { $name }: { $made } hergestellt
project-gave-and-made = { $name }: { $gave } geliefert, { $made } hergestellt
project-to-make = Noch herzustellen
project-refresh = Aktualisieren
project-full-list = Ganze Liste
project-mine = Meine Liste
project-claim-menu = Zusagen…
project-give-menu = Liefern…
project-unclaimed = { $count } noch frei
project-needed = { $count } benötigt
project-other-items = Etwas anderes oder mehreres

project-picture = { $headline }. { $bars }.
project-percent = { $percent } %
project-other-kinds =
    { $count ->
        [one] { $count } weitere Sorte
       *[other] { $count } weitere Sorten
    }
project-picture-rest = Der Rest
project-picture-rest-detail = Andere Leute, Nachgezähltes, Hergestelltes

project-start = Projekt starten
project-name-question = Name des Projekts
    .example = Bibliothek
project-list-form =
    .claim = Zusagen
    .give = Liefern
project-items-question = Welche Gegenstände, und wie viele?
    .example = Sand 2 Stapel, Buch 10
project-item-form =
    .claim = Zusagen: { $item }
    .give = Liefern: { $item }
project-claim-question = Wie viele? Leer für alles, was frei ist
    .example = 64 oder 2 Stapel
project-give-question = Wie viele?
    .example = 64 oder 2 Stapel

project-add-some = Füge mit `/project add` welche hinzu.
project-items-in-name = { $items } würde Teil des Projektnamens. Was gebaut werden soll, gehört in die Option items:.
project-option-in-words = { $words } gehört nicht zum Namen eines Gegenstands. Nenne ein Projekt in project: und wähle eine Person in member:.
project-news =
    .claim = { $name } hat { $items } zugesagt
    .release = { $name } hat { $items } freigegeben
    .give = { $name } hat { $items } geliefert
    .made = { $name } hat { $items } hergestellt
    .take = { $name } hat { $items } entnommen
    .recount = { $name } hat { $items } gezählt
    .start = { $name } hat mit diesen Zielen begonnen: { $items }
    .have = { $name } hat mit diesem Vorrat begonnen: { $items }
    .add = { $name } hat { $items } hinzugefügt
    .remove = { $name } hat { $items } entfernt
    .edit = { $name } hat { $items } geändert
    .close = { $name } hat das Projekt geschlossen
    .reopen = { $name } hat das Projekt wieder geöffnet
project-edited-name = den Namen (jetzt { $name })
project-edited-targets = die Ziele
project-edited-recipes = die Rezepte
project-by-proxy = { $news } (eingetragen von { $name })
project-entry = Eintrag { $number }
project-undo = Rückgängig
project-used = Verbraucht: { $items }.
project-on-the-way = Dabei entstanden: { $items }.
project-far-too-many =
    { $needed ->
        [0] { $amount } ist viel mehr als nötig: Es fehlte nichts. Falls das ein Versehen war, drück „Rückgängig“.
       *[other] { $amount } ist viel mehr als der Bedarf von { $needed }. Falls das ein Versehen war, drück „Rückgängig“.
    }
project-ledger-had = Bisher im Protokoll: { $amount }.
project-now-in-stock = Jetzt im Vorrat: { $amount }.
project-counts-for = { $item } zählt anstelle von { $spared }.
project-counts-as-fuel = { $item } zählt als Brennstoff. Noch nötig: { $missing }.
project-many-kinds =
    { $count ->
        [one] { $count } Sorte von Gegenständen
       *[other] { $count } Sorten von Gegenständen
    }
project-taken-back = Zurückgenommen: { $news }
project-stays-released = Das wurde inzwischen zugesagt oder geliefert, daher bleibt es freigegeben.
project-has-surplus = Es gibt einen Überschuss von { $amount }.
project-counts-in-another-form = { $item } wird auf das angerechnet, was der Plan in anderer Form braucht.
project-no-more-needed = { $item }: kein Bedarf mehr.
project-to-go = Noch nötig: { $amount }.
project-to-go-partly-claimed =
    { $unclaimed ->
        [0] Noch nötig: { $amount }, alles schon zugesagt.
       *[other] Noch nötig: { $amount }, davon { $unclaimed } nicht zugesagt.
    }
project-board = Übersicht
project-thanks = 🎉 Alles für **{ $name }** ist gesammelt. Danke, { $names }!

project-your-list = Deine Liste für { $name }
project-their-list = Die Liste von { $member } für { $name }
project-no-claims = Nichts ist zugesagt. Wähle etwas in der Übersicht oder nutze `/project claim`.
project-claims-cut = Es war mehr zugesagt, aber das Projekt braucht den Rest nicht mehr.
project-claims-not-needed = Das Projekt braucht das Zugesagte nicht mehr.
project-gather-for-claims = Dafür zu sammeln
project-delivered = Geliefert
project-claimed = Zugesagt
project-goes-into = Zutat für
project-history =
    { $count ->
        [one] { $name }: { $count } Eintrag
       *[other] { $name }: { $count } Einträge
    }
project-history-line =
    .standing = **{ $number }** { $news } · { $time }
    .undone = **{ $number }** ~~{ $news }~~ · zurückgenommen
project-history-how = /project undo nimmt jeden Eintrag anhand seiner Nummer zurück.
project-list =
    { $count ->
        [one] { $count } offenes Projekt
       *[other] { $count } offene Projekte
    }
project-list-empty = Starte eins mit `/project new` oder aus einem beliebigen Plan.
project-list-closed = Geschlossen

project-export-cut = Die Protokolldatei fasst höchstens { $rows } Zeilen, daher beginnt sie bei Eintrag { $first }.
project-exported = items.csv hat eine Zeile pro Gegenstand, ledger.csv alle Einträge und plan.csv die übrigen Schritte.
project-sheet-column =
    .entry = Eintrag
    .time = Zeit (UTC)
    .member = Mitglied
    .action = Aktion
    .item = Gegenstand
    .id = ID
    .amount = Menge
    .undone = Rückgängig
    .change = Vorratsänderung
    .proxy = Erfasst von
    .needed = Benötigt
    .delivered = Geliefert
    .left = Fehlend
    .stacks = Stapel
    .who = Wer
    .claimed = Zugesagt von
    .stock = Vorrat
    .work = Arbeit
project-sheet-work =
    .gather = sammeln
    .fuel = Brennstoff
    .make = herstellen
    .other = Sonstiges
    .unknown = nicht erkannt
project-sheet-action =
    .claim = zugesagt
    .release = freigegeben
    .give = geliefert
    .made = hergestellt
    .take = entnommen
    .recount = gezählt
    .start = Anfangsziel
    .have = Anfangsvorrat
    .add = Ziel hinzugefügt
    .remove = Ziel entfernt
    .edit = geändert
    .close = geschlossen
    .reopen = wieder geöffnet
    .used = verbraucht
    .left_over = übrig
project-sheet-yes = ja

project-server-only = /project geht nur auf einem Server.
project-none-on-server = Dieser Server hat keine Projekte. Starte eins mit /project new.
project-which = Welches Projekt: { $names }?
project-none-closed = Dieser Server hat kein geschlossenes Projekt.
project-already-open = { $name } ist schon offen.
project-unknown = Kein Projekt heißt { $typed }. Probier { $names }.
project-gone = Dieser Server hat kein solches Projekt.
project-is-closed = { $name } ist geschlossen. Anzeigen und Exportieren geht noch, und die Projektleitung kann /project reopen nutzen.
project-bad-name = Ein Projektname hat bis zu { $most } Zeichen. Die Gegenstände gehören in die Option items.
project-name-taken = Ein offenes Projekt heißt schon { $name }.
project-no-room =
    { $most ->
        [one] Ein Server hat Platz für { $most } offenes Projekt. Schließe erst eins.
       *[other] Ein Server hat Platz für { $most } offene Projekte. Schließe erst eins.
    }
project-share-used = Ein Mitglied darf höchstens { $most } der Projekte dieses Servers zugleich offen haben. Schließe oder lösche erst eins von deinen.
project-edit-what = Gib an, was sich ändern soll: name, file, use, raw, stonecutter, wood oder fuel.
project-add-what = Gib mit items oder einer Datei an, was hinzukommen soll.
project-missing-only-needs-file = missing_only wählt eine Spalte einer Liste und braucht daher eine Datei.
project-unchanged = Das ändert nichts.
project-lead-only-recount = Nachzählen darf nur, wer das Projekt erstellt hat oder „Server verwalten“ hat.
project-lead-only-proxy = Für andere handeln darf nur, wer das Projekt erstellt hat oder „Server verwalten“ hat.
project-lead-only-edit = Ein Projekt ändern darf nur, wer es erstellt hat oder „Server verwalten“ hat.
project-lead-only-targets = Die Ziele ändern darf nur, wer das Projekt erstellt hat oder „Server verwalten“ hat.
project-lead-only-close = Ein Projekt schließen oder wieder öffnen darf nur, wer es erstellt hat oder „Server verwalten“ hat.
project-delete-rest = Den Rest löschen
project-deleted-in-part = { $name } geschlossen und einen Teil des langen Protokolls gelöscht
project-deleted-export = Der Export ist im Anhang.
project-deleted = { $name } gelöscht
project-delete-question = { $name } samt ganzem Protokoll löschen? Du bekommst den Export, aber das lässt sich nicht rückgängig machen.
project-lead-only-delete = Ein Projekt löschen darf nur, wer es erstellt hat oder „Server verwalten“ hat.
project-lead-only-undo = Fremde Einträge korrigieren darf nur, wer das Projekt erstellt hat oder „Server verwalten“ hat.
project-not-a-target = { $item } gehört nicht zu den Zielen dieses Projekts.
project-not-in-plan = { $item } steht nicht im Plan dieses Projekts.
project-needs-no-more = Das Projekt hat keinen Bedarf mehr an { $item }.
project-all-claimed = { $item }: Alles ist schon zugesagt oder durch andere Zusagen gedeckt.
project-list-too-long = Mit einem Befehl kannst du bis zu { $most } verschiedene Gegenstände zusagen oder herstellen. Schick die Liste in Teilen.
project-claim-too-large = Noch frei: nur { $count }× { $item }. Sag so viel zu, oder weniger.
project-not-claimed = Für { $item } gibt es keine Zusage zum Freigeben.
project-not-in-stock =
    { $count ->
        [0] { $item }: nichts im Vorrat.
       *[other] Im Vorrat: nur { $count }× { $item }.
    } Liegt mehr in den Truhen, kann die Projektleitung /project recount nutzen.
project-no-use = Dieses Projekt hat keine Verwendung für { $item }.
project-left-out = { $item } wurde nicht eingetragen, weil dieses Projekt keine Verwendung dafür hat.
project-how-many = { $item }: wie viele? Gib eine Menge an, etwa 64 oder 2 Stapel.
project-no-step = Kein Schritt im Plan stellt { $item } her. Falls du es mitgebracht hast, nutze /project give.
project-too-little-stock = Der Vorrat des Projekts reicht derzeit für { $count }× { $item }. Es fehlt: { $lacking }. Falls du eigenes Material genutzt hast, nimm /project give.
project-nothing-to-undo = In { $name } gibt es nichts zurückzunehmen.
project-used-since = Davon inzwischen verarbeitet, entnommen oder beim Nachzählen abgezogen: { $items }. Nimm erst diesen Schritt zurück, oder lass die Projektleitung nachzählen.
project-changed-since = Ein späterer Eintrag hat dasselbe geändert. Nimm erst den zurück.
project-already-undone = Eintrag { $number } wurde schon zurückgenommen.
project-recount-stands = Was seitdem nachgezählt wurde, bleibt wie gezählt.
project-no-such-entry = { $name } hat keinen Eintrag { $number }. Der letzte ist { $last }.
project-not-their-entry = Eintrag { $number } ist nicht von diesem Mitglied.
