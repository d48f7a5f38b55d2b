# Model-written translation of ../en/craft.ftl.

option-file = Eine Materialliste oder ein Bauplan
option-missing-only = Die Spalte „Fehlend“ der Liste nutzen, für einen halb fertigen Bau
option-count = Multipliziert die ganze Anfrage
option-have = Was du schon hast: Papier 5, Birkenholzbretter 2 Stapel
option-use = Andere Rezepte, nach Zutat oder Station: Stock=Bambus, Eisenbarren=blast_furnace
option-raw = Was du farmst oder kaufst und wo der Plan aufhören soll: Eisenbarren, Papier
option-stonecutter = Die Steinsäge nutzen, wo sie günstiger ist
option-wood = Welches Holz, wenn die Sorte egal ist: Fichtenholz
option-fuel = Was deine Öfen verbrennen: Holzkohle, Lavaeimer
option-game = Das Spiel, etwa Valheim, wenn es nicht das übliche dieses Servers ist
command-craft = Was du sammeln und herstellen musst, in Minecraft, Valheim, Satisfactory oder einem anderen Spiel
    .details =
        Rezepte ergeben feste Stückzahlen, daher wird jeder Gegenstand einmal aufgerundet, nach dem Bedarf von allem, was ihn braucht. Der Plan endet bei den Rohstoffen. Wo die Sorte egal ist, steht Eiche für jedes Holz.
        Mengen kannst du als `2 Bücher`, `Buch x2`, `1.000`, `2k`, `ein Dutzend`, `3 Stapel + 5`, `eine halbe Shulker-Kiste` oder `eine Doppeltruhe Stein` schreiben. Ganze Sets (nur auf Englisch) wie `diamond armour` gehen auch, ebenso Fragen: `wie viele Eisenbarren für 10 Trichter?`
    .item = Ein Gegenstand oder eine Liste, mit Mengen: Buch 2, Glas 2 Stapel
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
command-materials = Plane einen ganzen Bau aus einer Materialliste oder einem Bauplan
    .details = Liest Listen von Litematica (.txt, .csv, .json), Tabellen (.xlsx, .ods, CSV), Listen mit einem Gegenstand pro Zeile und Baupläne (.litematic, .schem, .schematic, .mcstructure, Konstruktionen als .nbt). Listen gehen in 16 Sprachen.
    .file = { option-file }
    .missing_only = { option-missing-only }
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
craft-raw-items = Rohstoffe
craft-raw-items-continued = Rohstoffe, Fortsetzung

craft-amount = { $count }× { $item }
craft-amount-in-stacks = { $amount } ({ $stacks })
craft-many-items =
    { $count ->
        [one] { $count } Gegenstand
       *[other] { $count } Gegenstände
    } in { $kinds ->
        [one] { $kinds } Sorte
       *[other] { $kinds } Sorten
    }
craft-many-raw-items =
    { $count ->
        [one] { $count } Rohstoff
       *[other] { $count } Rohstoffe
    } in { $kinds ->
        [one] { $kinds } Sorte
       *[other] { $kinds } Sorten
    }

craft-title = { $targets }: { $raw }
craft-title-nothing-to-gather = { $targets }: nichts zu sammeln
craft-title-gathered = { $targets }: wird gesammelt, nicht hergestellt
craft-title-left-raw = { $targets }: nicht zerlegt, aber es gibt ein Rezept zur Wahl
craft-title-no-recipe = { $targets }: kein Rezept bekannt
craft-takes = Dafür brauchst du { $amount }.
craft-takes-none = { $item } brauchst du dafür nicht.
craft-assumed = Angenommen: { $readings }.
craft-taken-as = { $typed } ist { $meant }
craft-only-words = { $words } ändert nichts
craft-lookalike = Das ist { $taken }, nicht { $other }.
craft-server-settings = Mit den Einstellungen dieses Servers: { $settings }.
craft-more = { $count } mehr
craft-columns-added =
    { $count ->
        [one] Die Mengen sind in der Einheit, die { $headings } nennt.
       *[other] Die Mengen sind die Summe aus { $headings }.
    }
craft-column-taken = Es gelten die Mengen unter { $heading }. Die anderen Spalten sagen wohl dasselbe in anderen Einheiten.
craft-counted-singly = Die Zahlen unter { $heading } zählen als einzelne Gegenstände.
craft-columns-ignored =
    { $count ->
        [one] Die Spalte { $headings } wurde nicht gelesen.
       *[other] Die Spalten { $headings } wurden nicht gelesen.
    }
craft-unit-ignored = { $line } nennt eine Einheit, aber Einheiten zählen nur in einer Spaltenüberschrift oder neben einer Menge.
craft-first-number-taken = Die Liste hat keine Überschriften, daher gilt die erste Zahl nach jedem Namen als Menge.
craft-endless-water = Als Wasser reichen 2 Eimer: Sie ergeben eine unendliche Quelle für alle { $blocks } Blöcke.
craft-per-set = { $items } pro Satz
craft-stock-column = Was die Datei unter { $heading } aufführt, zählt noch nicht als dein Vorrat.
craft-other-sheets = Nur das Blatt { $read } wurde gelesen, nicht { $others }. Um ein anderes zu planen, speichere es einzeln.
craft-contents-left-out =
    { $count ->
        [one] Ausgelassen: der Inhalt von { $count } Behälter oder Rahmen.
       *[other] Ausgelassen: der Inhalt von { $count } Behältern oder Rahmen.
    }
craft-mobs-left-out = Ausgelassen, da Kreaturen oder Ähnliches: { $mobs }.
craft-unobtainable-left-out = Ausgelassen, da im Überlebensmodus nicht erhältlich: { $blocks }.
craft-kinds-assumed = Farben und Arten von Betten, Bannern und Köpfen werden in diesem Format nicht gelesen, daher zählen sie als { $items }.
craft-lines-skipped =
    { $count ->
        [one] { $count } Zeile ohne Gegenstand und Menge übersprungen: { $first }.
       *[other] { $count } Zeilen ohne Gegenstand und Menge übersprungen, etwa { $first }.
    }
craft-packs-too-large = Die Datenpakete dieses Servers sind zusammen zu groß, daher gelten die eingebauten Rezepte. Entferne eins mit /pack remove.
craft-packs-unavailable = Etwaige Datenpakete dieses Servers sind gerade nicht verfügbar, daher gelten die eingebauten Rezepte.
craft-choice-lost = Das Rezept { $choice } lässt sich nicht mehr nutzen.
craft-choice-unused = Dieser Plan stellt { $item } nicht her, also ändert das Rezept nichts.
craft-choice-same = Dieses Rezept für { $item } ändert nichts an den Rohstoffen.
craft-choice-only-faster = Dieses Rezept für { $item } ändert nichts an den Rohstoffen: Es ist doppelt so schnell, bei gleichem Brennstoff.

craft-unknown = Nicht erkannt, daher nicht geplant
craft-gather = Sammeln
craft-fuel-line =
    { $smelts ->
        [one] Brennstoff: { $fuel }, um { $smelts } Gegenstand zu schmelzen. Ein Ofen braucht dafür { $time }.
       *[other] Brennstoff: { $fuel }, um { $smelts } Gegenstände zu schmelzen. Ein Ofen braucht dafür { $time }.
    }
craft-brewing-line =
    { $brews ->
        [one] Brennstoff: { $fuel } für { $brews } Brauvorgang.
       *[other] Brennstoff: { $fuel } für { $brews } Brauvorgänge.
    }
craft-seconds = { $count } s
craft-minutes = { $count } min
craft-hours = { $count } h
craft-from-stock = Aus deinem Vorrat
craft-stock-not-used = Ungenutzter Vorrat
craft-steps = Schritte
craft-numbered-step = { $number }. { $step }
craft-step =
    .crafting_table = { $made } aus { $inputs } herstellen ({ $crafts }-mal)
    .furnace = { $made } aus { $inputs } im Ofen schmelzen
    .smithing_table = { $made } aus { $inputs } am Schmiedetisch schmieden
    .blast_furnace = { $made } aus { $inputs } im Schmelzofen schmelzen
    .smoker = { $made } aus { $inputs } im Räucherofen braten
    .campfire = { $made } aus { $inputs } am Lagerfeuer braten
    .axe = { $made } aus { $inputs } mit einer Axt schaben
    .shovel = { $made } aus { $inputs } mit einer Schaufel ebnen
    .hoe = { $made } aus { $inputs } mit einer Hacke anlegen
    .shears = { $made } aus { $inputs } mit einer Schere schnitzen
    .water = { $made } aus { $inputs } mit Wasser herstellen
    .air = { $made } aus { $inputs } an der Luft oxidieren lassen
    .stonecutter = { $made } aus { $inputs } an der Steinsäge schneiden
    .brewing_stand = { $made } aus { $inputs } brauen
    .other = { $made } aus { $inputs } herstellen
craft-step-copy = Dein Exemplar mit { $inputs } kopieren, das ergibt zusätzlich { $made }
craft-at-place = { $what } ({ $place })
craft-left-over = Übrig
craft-same-cost = { $amounts }: Das würde gleich viel kosten.
craft-given-back = Bekommst du zurück

craft-show-diagram = Diagramm
craft-show-steps = Schritte
craft-use-listed-stock = Vorrat aus der Datei anrechnen
craft-stonecutter-saves = Steinsäge spart { $saving }
craft-without-stonecutter = Ohne Steinsäge

craft-any-wood = Wo die Sorte egal ist, geht statt „{ $wood }“ jedes Holz.
craft-mod-station = Die Station einer Mod kann Werkzeug, Energie oder Schüsseln brauchen, die ihr Rezept nicht nennt.
craft-gather-note =
    .netherite_scrap = Netheritplatten werden aus Antikem Schrott geschmolzen: je ein Schmelzvorgang mehr.
    .template = Eine Schmiedevorlage musst du einmal finden. Gib sie unter have: an, dann kopiert der Plan sie.
craft-step-note =
    .no_effect = Nenne eine Wirkung, um den Trank zu brauen (auf Englisch), etwa splash potion of healing.
    .any_dye = Für einen Feuerwerksstern geht jeder Farbstoff.

craft-switch-menu = Anderes Rezept nutzen
craft-switch-gathered = { $item }, nicht zerlegt
craft-switch-saves = { $count } weniger zu sammeln
craft-switch-from = { $item } aus: { $inputs }
craft-switch-at =
    .furnace = { $item } im Ofen
    .smithing_table = { $item } am Schmiedetisch
    .crafting_table = { $item } an der Werkbank
    .blast_furnace = { $item } im Schmelzofen
    .smoker = { $item } im Räucherofen
    .campfire = { $item } am Lagerfeuer
    .axe = { $item } mit einer Axt
    .shovel = { $item } mit einer Schaufel
    .hoe = { $item } mit einer Hacke
    .shears = { $item } mit einer Schere
    .water = { $item } mit Wasser
    .air = { $item } an der Luft
    .stonecutter = { $item } an der Steinsäge
    .brewing_stand = { $item } im Braustand
    .other = { $item }
craft-switch-from-at =
    .furnace = { $item } im Ofen aus: { $inputs }
    .smithing_table = { $item } am Schmiedetisch aus: { $inputs }
    .crafting_table = { $item } an der Werkbank aus: { $inputs }
    .blast_furnace = { $item } im Schmelzofen aus: { $inputs }
    .smoker = { $item } im Räucherofen aus: { $inputs }
    .campfire = { $item } am Lagerfeuer aus: { $inputs }
    .axe = { $item } mit einer Axt aus: { $inputs }
    .shovel = { $item } mit einer Schaufel aus: { $inputs }
    .hoe = { $item } mit einer Hacke aus: { $inputs }
    .shears = { $item } mit einer Schere aus: { $inputs }
    .water = { $item } mit Wasser aus: { $inputs }
    .air = { $item } an der Luft aus: { $inputs }
    .stonecutter = { $item } an der Steinsäge aus: { $inputs }
    .brewing_stand = { $item } im Braustand aus: { $inputs }
    .other = { $item } aus: { $inputs }

craft-diagram-target = Ziel
craft-diagram-raw = Rohstoff: sammeln
craft-diagram-in-stock = { $count } vorrätig
craft-diagram-spare = { $count } übrig
craft-diagram-description = Der Herstellungsbaum für { $targets }, bis hinunter auf { $sources }.

craft-sheet-column =
    .section = Bereich
    .item = Gegenstand
    .id = ID
    .amount = Menge
    .stacks = Stapel
    .station = Station
    .crafts = Vorgänge
    .ingredients = Zutaten
craft-sheet-section =
    .target = Ziel
    .unknown = Unbekannt
    .gather = Sammeln
    .fuel = Brennstoff
    .stock = Aus Vorrat
    .step = Schritt
    .leftover = Übrig
    .returned = Zurück
