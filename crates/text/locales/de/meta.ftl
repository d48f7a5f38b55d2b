# Model-written translation of ../en/meta.ftl.

command-help = Was die Befehle tun, mit Beispielen
    .command = Ein Befehl, ein Spiel oder ein Thema wie dnd, initiative oder minecraft
help-title = Tablewright
help-try = Probier { $example }
help-more = Mehr
help-menu = Erste Schritte zu…
help-unknown = Kein Befehl und kein Thema heißt { $typed }.
help-overview-note = /help { $command } erklärt einen einzelnen Befehl.
help-topic-dice = Würfel
    .text =
        `/roll 2d6+3` würfelt, und `/roll +5` ist ein d20 mit Bonus.
        Normale Wörter gehen auch: `Heimlichkeit +5 mit Vorteil SG 15`, `4W6 streiche den niedrigsten`, `8W6 Feuer halbiert`, `W20 verdeckt`.
        `/odds 8d6 target:30` nennt die genaue Chance, und `/macro save feuerball 8d6` gibt einem Wurf einen Namen.
        Viele Spiele haben eigene Würfe, `/help systems` listet sie auf.
help-topic-dnd = Dungeons & Dragons
    .text =
        `/roll +5 mit Vorteil` ist ein Attributswurf, `/roll attack +7 RK 15 2d6+4` ein Angriff samt Schaden. `/roll stats` würfelt Attributswerte aus.
        Richte deinen Charakter einmal mit `/character import` ein, oder tippe `/character save Mira rolls:Stufe 3; GES 16; TP 31; RK 15; Dolch +5 1d4+3`. `/rule prone` beantwortet eine Regelfrage.
        Die Spielleitung lässt mit `/check Geschicklichkeit Rettungswurf SG 15` alle würfeln und leitet Kämpfe mit `/combat start`, das die Werte der frei verfügbaren Monster vorschlägt.
help-topic-initiative = Kämpfe und Gruppenwürfe
    .text =
        1. Die Spielleitung sendet `/combat start` und fügt Kreaturen hinzu: `3 Goblin +2 TP 7 RK 15; Ogre srd`.
        2. Alle Spieler drücken „Beitreten“.
        3. Drück „Beginnen“. Angriffe gehen per Knopf oder in einer Zeile: `/combat attack +5 1d8+3 to:ogre`. Die Werte der Monster sieht nur die Spielleitung.
        Für eine bloße Reihenfolge oder einen Wurf von allen nutze `/check Initiative`.
help-topic-board-games = Brettspiele und schnelle Entscheidungen
    .text =
        `/pick Catan, Azul, Wingspan` wählt das Spiel, `/shuffle Ann, Bo, Cy` die Zugreihenfolge oder Teams.
        `/score add Ann 5, Bo 12` zählt die Punkte, samt „Rückgängig“.
        `/coin` wirft eine Münze, und `/deck draw 5` zieht vom Kartenstapel des Kanals.
help-topic-yahtzee = Yacht und Kniffel
    .text =
        `/game start rules:yahtzee` startet ein Spiel für bis zu acht Leute, mit den Würfeln des Bots oder euren eigenen.
        `/yacht 12345 große Straße rules:yahtzee` wertet einen Wurf, und `/advise 44551 rules:yahtzee` nennt den besten Zug.
        Ohne `rules:` gilt das klassische Yacht, in dem Straßen und Full House anders zählen.
help-topic-minecraft = Herstellen
    .text =
        `/craft Buch 2` sagt, was du sammeln und in welcher Reihenfolge du herstellen musst. Ergänze `game:valheim`, `game:satisfactory` oder `game:stardew`, wenn du nicht Minecraft spielst.
        `/materials` macht dasselbe für einen Bauplan oder eine Materialliste, und `/pack add` nimmt eine Mod oder die Rezepte eines anderen Spiels.
        `/project new` hält fest, wer was zu einem gemeinsamen Bau beiträgt.
help-group-note = /help { $command } erklärt einen davon.
help-summary = { $summary }.
help-options = Optionen
help-option = { $name }: { $about }
help-examples = Beispiele

group-privacy = Sieh dir an oder lösche, was über dich gespeichert ist
command-privacy-show = Hol dir alles, was über dich gespeichert ist
command-privacy-delete = Lösche alles, was über dich gespeichert ist
    .details = Was nur dir gehört, wird gelöscht. Wo du etwas mit anderen teilst, bleibt dein Teil ohne deinen Namen und deine ID erhalten. Das lässt sich nicht rückgängig machen.
    .confirm = Zum Löschen auf true setzen
privacy-nothing = Über dich ist nichts gespeichert
privacy-title =
    { $count ->
        [one] { $count } Datensatz über dich
       *[other] { $count } Datensätze über dich
    }
privacy-line = { $kind }: { $count }
privacy-kind =
    .characters = Charaktere
    .chances = genutzte zweite Chancen
    .house_rules = Hausregeln
    .table_settings = Spieltisch-Einstellungen
    .check = Probe
    .deck = Kartenstapel
    .fight = Kampf
    .habits = gemerkte Antworten
    .language = Sprache
    .scores = Punktestände
    .tables = Tabellen
    .entry = Eintrag
    .game = Spiel
    .macros = Makros
    .pack = Paket
    .packs = Pakete
    .project = Projekt
    .projects = Projekte
    .record = Statistik
    .secret = verdeckter Wurf
privacy-attached = Die angehängte Datei enthält alles. `/privacy delete` löscht es.
privacy-attached-in-part = Es ist mehr als die { $mib } MiB, die in eine Datei passen, daher fehlt der Rest. Der Betreiber des Bots kann ihn dir schicken. `/privacy delete` löscht alles.
privacy-unreadable =
    { $count ->
        [one] { $count } Datensatz ist nicht lesbar, daher ist nur sein Schlüssel aufgeführt.
       *[other] { $count } Datensätze sind nicht lesbar, daher sind nur ihre Schlüssel aufgeführt.
    }
privacy-not-confirmed = Nichts wurde gelöscht. Um deine Daten endgültig zu löschen, setze confirm:true.
privacy-deleted = Über dich ist jetzt nichts mehr gespeichert
privacy-deleted-count =
    { $count ->
        [one] Gelöscht oder anonymisiert: { $count } Datensatz. Schon gesendete Nachrichten bleiben in Discord.
       *[other] Gelöscht oder anonymisiert: { $count } Datensätze. Schon gesendete Nachrichten bleiben in Discord.
    }
privacy-deleted-in-part = Ein Teil deiner Daten ist noch gespeichert
privacy-deleted-damaged =
    { $count ->
        [one] { $count } Datensatz war beschädigt und wurde daher ganz gelöscht.
       *[other] { $count } Datensätze waren beschädigt und wurden daher ganz gelöscht.
    }
privacy-left-newer =
    { $count ->
        [one] { $count } Datensatz stammt von einer neueren Version des Bots, und nur die kann ihn ändern. Sag dem Betreiber des Bots Bescheid.
       *[other] { $count } Datensätze stammen von einer neueren Version des Bots, und nur die kann sie ändern. Sag dem Betreiber des Bots Bescheid.
    }
privacy-delete-again = Es ist mehr, als ein Befehl löschen kann. Führe ihn für den Rest noch einmal aus.
