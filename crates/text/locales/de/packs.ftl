# Model-written translation of ../en/packs.ftl.

group-pack = Eigene Rezepte dieses Servers, aus Datenpaketen, Mods und Textdateien
command-pack-add = Füge dem Server Rezepte aus einem Datenpaket oder einer Mod hinzu, oder ein Spiel aus einer Datei
    .details =
        Braucht „Server verwalten“. Die Rezepte und Gegenstands-Tags des Pakets gelten dann für die Pläne dieses Servers. Ein Paket mit demselben Dateinamen wird ersetzt.
        Bilden seine Rezepte einen Kreis, bleibt darin standardmäßig das ungenutzt, das seine Zutaten am stärksten vermehrt, etwa das Auspacken einer Kiste.
        YAML von ResourceCalculator, JSON von FactorioLab oder eine Tabelle oder ein Text mit einem Rezept pro Zeile wird zu einem Spiel, das wie die Datei heißt.
    .file = Ein Datenpaket (zip), eine Mod (jar) oder die Rezepte eines Spiels als YAML, JSON, Tabelle oder Text
command-pack-list = Zeige die Datenpakete und Spiele dieses Servers
command-pack-remove = Entferne ein Datenpaket oder ein Spiel
    .name = Das Paket oder Spiel
pack-added =
    { $recipes ->
        [one] { $name } hinzugefügt: { $recipes } Rezept
       *[other] { $name } hinzugefügt: { $recipes } Rezepte
    }
pack-replaced =
    { $recipes ->
        [one] { $name } ersetzt: { $recipes } Rezept
       *[other] { $name } ersetzt: { $recipes } Rezepte
    }
pack-also-added =
    Dazu { $tags ->
        [one] { $tags } Gegenstands-Tag
       *[other] { $tags } Gegenstands-Tags
    } und { $names ->
        [one] { $names } Name
       *[other] { $names } Namen
    }. Es gilt ab jetzt für die Pläne dieses Servers.
pack-skipped = Übersprungen
pack-skipped-why = Grund
pack-skipped-at = { $name } in Zeile { $line }
pack-skipped-where = Zeile
pack-skipped-line = { $count }: { $reason } ({ $examples })
pack-filters = Es schaltet außerdem die früheren Rezepte ab, die sein Filter nennt.
pack-list =
    { $count ->
        [one] { $count } Datenpaket auf diesem Server
       *[other] { $count } Datenpakete auf diesem Server
    }
pack-line =
    { $recipes ->
        [one] { $name }: { $recipes } Rezept
       *[other] { $name }: { $recipes } Rezepte
    }
pack-none = Pläne nutzen die eingebauten Rezepte. `/pack add` fügt weitere hinzu.
pack-removed = { $name } entfernt
pack-unknown =
    { $count ->
        [0] Kein Paket heißt { $typed }. Dieser Server hat keine.
       *[other] Kein Paket heißt { $typed }. Dieser Server hat { $names }.
    }
pack-too-large = Die Pakete eines Servers dürfen zusammen { $mib } MiB Arbeitsspeicher belegen, und diese bräuchten mehr. Entferne eins oder nimm ein kleineres.
pack-no-room =
    Ein Server hat Platz für { $packs ->
        [one] { $packs } Paket
       *[other] { $packs } Pakete
    } und { $recipes ->
        [one] { $recipes } Rezept
       *[other] { $recipes } Rezepte
    }. Entferne erst ein Paket.
pack-nothing-usable = Dieses Archiv hat keine nutzbaren Rezepte oder Gegenstands-Tags. Sie gehören in seinen Ordner data.
pack-just-changed = Die Pakete des Servers haben sich gerade geändert. Versuch es noch einmal.
pack-server-only = /pack geht nur auf einem Server.
pack-add-server-only = Pakete lassen sich nur auf einem Server hinzufügen.
pack-add-manager-only = Um ein Paket hinzuzufügen, brauchst du die Berechtigung „Server verwalten“.
pack-remove-server-only = Pakete lassen sich nur auf einem Server entfernen.
pack-remove-manager-only = Um ein Paket zu entfernen, brauchst du die Berechtigung „Server verwalten“.

group-recipe = Wie man einen Gegenstand herstellt, und die Rezepte der eigenen Spiele dieses Servers
command-recipe-show = Zeige, wie man einen Gegenstand herstellt und wofür er gebraucht wird
    .item = Der Gegenstand
    .game = { option-game }
command-recipe-add = Füge einem eigenen Spiel dieses Servers ein Rezept hinzu
    .details =
        Braucht „Server verwalten“. Ein neuer Name legt ein neues Spiel an, das nichts aus Minecraft enthält. Ein Rezept mit demselben Ergebnis und denselben Zutaten wird ersetzt, egal in welchen Mengen. Trenne mehrere mit Semikolons.
        Nebenprodukte stehen hinter dem Ergebnis, etwa 2 Kunststoff + Rückstand = 3 Öl.
    .recipe = Was entsteht, woraus und wo: 20 Bronzenägel = Bronze + 2 Holz @ Schmiede
    .game = Das Spiel. Kann entfallen, wenn der Server nur eins hat
command-recipe-remove = Entferne die Rezepte eines Gegenstands aus einem eigenen Spiel dieses Servers
    .item = Der Gegenstand oder ein ganzes Rezept
    .game = Das Spiel. Kann entfallen, wenn der Server nur eins hat
recipe-ways =
    { $count ->
        [0] { $item }: kein Rezept
        [one] { $item }
       *[other] { $item }: { $count } Rezepte
    }
recipe-first-ways = Das sind die ersten { $count }.
recipe-way = { $made } aus { $inputs }
recipe-lettered = { $ingredient } ({ $letter })
recipe-or-the-like = Ähnliches
recipe-used-in = Zutat für
recipe-station =
    .furnace = Ofen
    .smithing_table = Schmiedetisch
    .crafting_table = Werkbank
    .blast_furnace = Schmelzofen
    .smoker = Räucherofen
    .campfire = Lagerfeuer
    .axe = Mit einer Axt
    .shovel = Mit einer Schaufel
    .hoe = Mit einer Hacke
    .shears = Mit einer Schere
    .water = Mit Wasser
    .air = An der Luft
    .stonecutter = Steinsäge
    .brewing_stand = Braustand
    .other = Rezept
recipe-added =
    { $count ->
        [one] Ein Rezept zu { $name } hinzugefügt
       *[other] { $count } Rezepte zu { $name } hinzugefügt
    }
recipe-removed =
    { $count ->
        [one] Ein Rezept aus { $name } entfernt
       *[other] { $count } Rezepte aus { $name } entfernt
    }
recipe-replaced = Anstelle von
recipe-none-to-remove = { $name } hat kein Rezept für { $typed }.
recipe-server-only = Eigene Spiele gehen nur auf einem Server.
recipe-manager-only = Um die Rezepte eines Spiels zu ändern, brauchst du die Berechtigung „Server verwalten“.
own-game-started = Spiel { $name } angelegt
own-game-how = Plane darin mit /craft und game:{ $name }.
own-game-is-built-in = { $name } ist eingebaut, daher lassen sich seine Rezepte nicht entfernen. Um einen Gegenstand stattdessen zu sammeln, nutze /settings craft mit raw:.
own-game-hides = Das eigene Spiel dieses Servers ersetzt jetzt das eingebaute { $name } und hat keins seiner Rezepte. Sie sind im Anhang, damit du sie ergänzen und die Datei an /pack add schicken kannst. /pack remove holt das eingebaute Spiel zurück.
own-game-list = Eigene Spiele
own-game-built-in = Eingebaut
own-game-gone = Das war das letzte Rezept, daher gibt es { $name } nicht mehr.
own-game-old-recipes = Die bisherigen Rezepte sind im Anhang.
own-game-also = Diese Gegenstände gibt es auch in { $name }. Ergänze game:{ $name } für den Plan dort.
own-game-plan-in = In { $name }
own-game-which = Für welches Spiel ist das? Nenne es mit game:, etwa game:Valheim.
own-game-unknown = Kein Spiel hier heißt { $typed }. Es gibt { $names }. /recipe add legt ein weiteres an.
own-game-is-minecraft = Die Rezepte von Minecraft änderst du mit einem Datenpaket und /pack add. Gib deinem eigenen Spiel einen anderen Namen.
own-game-bad-name = Der Name eines Spiels ist eine Zeile mit bis zu { $most } Zeichen.

group-settings = Die Voreinstellungen dieses Servers
command-settings-craft = Lege das übliche Spiel dieses Servers fest, und wie seine Pläne entstehen
    .details = Braucht „Server verwalten“. Rezepte und Rohstoffe ergänzen die bisherigen, `none` löscht sie. Die Optionen einer Anfrage haben Vorrang, und ein Projekt behält die Einstellungen, mit denen es begann.
    .use = { option-use }
    .raw = { option-raw }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .stonecutter = { option-stonecutter }
    .game = Das Spiel für Pläne, die keins nennen
command-settings-show = Zeige die Voreinstellungen dieses Servers
command-settings-storage = Sieh nach, was den Speicher dieses Servers belegt, und lösche es
    .details = Braucht „Server verwalten“. Listet Projekte auf, Kampf, Punktestand und Kartenstapel jedes Kanals, und was von selbst abläuft.
storage-title = { $used } von { $mib } MiB belegt
storage-line = { $name }: { $kib } KiB
storage-project = Projekt { $name }
storage-in-channel =
    .deck = Der Kartenstapel in { $channel }
    .fight = Der Kampf in { $channel }
    .scores = Der Punktestand in { $channel }
storage-all = { $kind } (alle)
storage-menu = Löschen…
storage-question = { $name }: endgültig löschen?
storage-deleted = Gelöscht
storage-some-left = Noch zu löschen: { $count }. Wähle es dafür noch einmal.
storage-gone = Das wurde schon gelöscht.
storage-manager-only = Um den Speicher dieses Servers zu sehen, brauchst du die Berechtigung „Server verwalten“.
settings-title = Einstellungen dieses Servers fürs Herstellen
settings-changed = Einstellungen dieses Servers fürs Herstellen geändert
settings-none = Pläne nutzen die eingebauten Voreinstellungen.
settings-how = Die Optionen einer Anfrage haben Vorrang.
settings-recipes = Rezepte
settings-game = Spiel
settings-raw = Pläne enden bei
settings-wood = Holz
settings-fuel = Brennstoff
settings-stonecutter = Steinsäge
settings-on = An
settings-off = Aus
settings-too-many = Die Einstellungen dürfen höchstens { $most } Gegenstände nennen.
settings-server-only = /settings geht nur auf einem Server.
settings-manager-only = Um die Einstellungen zu ändern, brauchst du die Berechtigung „Server verwalten“.
