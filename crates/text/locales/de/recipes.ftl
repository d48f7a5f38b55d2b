# Model-written translation of ../en/recipes.ftl.

craft-list-empty = Nenne einen Gegenstand, etwa Buch 2.
craft-no-item = Kein Gegenstand heißt { $typed }.
craft-several-items = Mehrere Gegenstände heißen { $typed }.
craft-item-family = Es gibt { $count } mit diesem Wort im Namen.
craft-amount-not-whole = { $amount } ist keine ganze Zahl von Gegenständen.
craft-kit-size = { $name } gibt es hier nur in einer Größe, daher geht { $typed } nicht. Liste für eine andere Größe die Blöcke auf.
craft-amount-zero = Eine Menge ist mindestens 1.
craft-amount-without-item = { $typed } nennt keinen Gegenstand. Schreib ganze Mengen mit ihrem Gegenstand, etwa Buch 2.
craft-comma-missing = In { $typed } ist unklar, wo jeder Gegenstand endet. Trenne sie mit Kommas, etwa Buch 2, Papier 3.
craft-amount-of-each = Gilt die Menge in { $typed } für jeden Gegenstand oder nur für einen?
craft-yield-question = Ein Plan geht von dem aus, was du haben willst. Nenne das, und gib deinen Vorrat unter have: an, etwa Trichter 10 have:Eisenbarren 64.
craft-option-in-words = { $words } gehört nicht zum Namen eines Gegenstands. Vorrat und Vorgaben haben eigene Optionen: have:, use:, wood:, fuel: und stonecutter:.
craft-no-woods = Dieses Spiel hat keine Holzarten zur Wahl.
craft-no-such-wood = Kein Holz heißt { $typed }. Wähle { $woods }.
craft-no-fuels = Dieses Spiel hat keine Brennstoffe zur Wahl.
craft-not-a-fuel = { $item } taugt nicht als Brennstoff.
craft-amount-too-large = Ein Plan fasst bis zu { $most } von einem Gegenstand.
craft-too-many-items =
    Ein Plan fasst bis zu { $most } { $most ->
        [one] Gegenstand
       *[other] verschiedene Gegenstände
    }.
craft-overflow = Dieser Plan braucht von einem Gegenstand mehr, als sich zählen lässt. Nimm eine kleinere Menge.
craft-unit =
    .stack = { $count } Stapel
    .shulker =
        { $count } { $count ->
            [one] Shulker-Kiste
           *[other] Shulker-Kisten
        }

craft-choice-incomplete = { $typed } sollte einen Gegenstand und seine Zutat oder Station nennen, etwa Stock=Bambus.
craft-no-recipe = Für { $item } gibt es kein Rezept: Das wird gesammelt.
craft-no-such-recipe = Für { $item } gibt es kein Rezept mit { $typed }. Die Rezepte: { $recipes }.
craft-loop = Diese Rezepte drehen sich im Kreis: { $chain }. Wähle an einer Stelle ein anderes Rezept.
craft-needs = { $item } braucht { $rest }

recipe-line-form = Schreib ein Rezept als Ergebnis, Gleichheitszeichen und Zutaten: 20 Bronzenägel = Bronze + 2 Holz @ Schmiede.
recipe-too-many-ingredients = Ein Rezept darf höchstens { $most } Zutaten haben.
recipe-bad-name = { $typed } geht nicht als Name. Ein Name hat bis zu { $most } Zeichen, darunter einen Buchstaben, aber kein ; = oder @.
recipe-amount-first = Schreib in { $typed } die Menge zuerst, etwa 20 Holz. Gehört die Zahl zum Namen, setze eine 1 vor den Namen.
recipe-plus-missing = In { $typed } steckt eine Zahl. Setze + zwischen Zutaten, etwa 2 Holz + 3 Stein. Ist es ein einziger Name, schreib 1 × Name.
recipe-at-missing = Setze in { $typed } ein @ vor die Station, etwa Stahl @ Schmiede.
recipe-bad-amount = Die Menge von { $typed } muss eine Zahl über 0 sein, höchstens { $most }.
recipe-loop = Diese Rezepte würden einen Kreis bilden: { $chain }. Lass eins davon weg.
recipe-no-room = Ein Spiel darf höchstens { $most } Rezepte haben.
file-no-recipes = In dieser Datei wurde kein Rezept gefunden. Schick ein Datenpaket, eine Mod, YAML von ResourceCalculator, JSON von FactorioLab, eine Tabelle mit Überschriften wie Gegenstand und Zutaten oder Zeilen wie Bronze = 2 Kupfer + Zinn.
recipe-amount-of-what = Neben einer Menge stehen mehrere Zutaten. Ist das die hergestellte Menge, nenne die Spalte „Ergibt“.
recipe-cell-too-long = Eine Zelle darf höchstens { $most } Zeichen haben.
recipe-no-ingredients = Es hat keine Zutaten.
recipe-no-result = Es ergibt nichts.
file-bad-yaml = Das ist keine resources.yaml von ResourceCalculator, oder sie ist beschädigt: { $problem }.
file-not-factoriolab = Das ist keine data.json von FactorioLab, oder sie ist unvollständig: { $problem }.
file-recipes-too-large = Eine Rezeptdatei darf höchstens { $mib } MiB groß sein.

file-is-archive = Das ist eine zip- oder jar-Datei. Schick die Liste oder den Bauplan selbst. Datenpakete gehören zu /pack add.
file-old-workbook = Das ist eine alte .xls-Arbeitsmappe oder eine mit Passwort. Speichere sie ohne Passwort als .xlsx, .ods oder CSV.
file-bad-workbook = Das ist keine lesbare Tabelle. Speichere sie neu als .xlsx, .ods oder CSV.
file-workbook-too-large = Eine Arbeitsmappe darf entpackt höchstens { $mib } MiB groß sein. Speichere das Blatt mit der Liste einzeln oder als CSV.
file-too-many-sheets = Eine Arbeitsmappe darf höchstens { $most } Blätter haben. Speichere das Blatt mit der Liste einzeln.
file-too-many-cells = Eine Arbeitsmappe darf höchstens { $most } Zellen haben. Speichere das Blatt mit der Liste einzeln.
file-no-amount-column = Es ist unklar, in welcher Spalte die Mengen stehen. Die Überschriften sind { $headings }. Gib der Spalte die Überschrift „Gesamt“ oder „Menge“.
file-unknown-unit = { $typed } ist keine bekannte Einheit. Nimm Stück, Stapel, Shulker-Kisten oder Truhen.
file-formula = Die Formel { $formula } hat in der Datei kein Ergebnis. Öffne die Datei in einer Tabellenkalkulation und speichere sie neu, oder füge die Werte ein.
file-no-line-readable = Keine Zeile dieser Datei hat einen Gegenstand mit Menge. Eine lautet { $example }.
file-mod-items = Die meisten Gegenstände dieser Datei, etwa { $example }, gibt es im Spiel nicht. Stammen sie aus einer Mod, füge diese mit /pack add hinzu.
file-not-of-game = Die meisten Namen in dieser Datei, etwa { $example }, sind keine Gegenstände dieses Spiels.
file-empty = Diese Datei ist leer.
file-not-text = Diese Datei ist weder ein Bauplan noch lesbarer Text. Falls es eine Liste ist, speichere sie als CSV oder Text in UTF-8.
file-no-items = Diese Datei enthält keine Gegenstände.
file-nothing-missing = In dieser Liste fehlt nichts.
file-no-missing-column = Diese Liste hat keine Spalte „Fehlend“, daher geht missing_only nicht.
file-too-many-lines =
    { $lines ->
        [one] Eine Liste darf höchstens { $lines } Zeile mit { $length } Zeichen haben.
       *[other] Eine Liste darf höchstens { $lines } Zeilen mit je { $length } Zeichen haben.
    }
file-too-many-entries =
    { $most ->
        [one] Eine Liste darf höchstens { $most } Eintrag haben.
       *[other] Eine Liste darf höchstens { $most } Einträge haben.
    }
file-bad-line = Zeile { $line }, { $name }: { $problem }
file-too-many-numbers = Zeile { $line } hat mehr Zahlen als die Kopfzeile Spalten. Schreib Mengen ohne Komma oder setze sie in Anführungszeichen.
sheet-open-quote = In Zeile { $line } öffnet ein Anführungszeichen eine Zelle und wird nie geschlossen. Entferne oder schließe es.
file-one-amount-or-two = In Zeile { $line } könnte { $typed } eine Menge sein oder zwei. Ergänze eine Kopfzeile wie Gegenstand,Gesamt, und schreib Mengen ohne Komma.
file-not-litematica-json = Das ist keine JSON-Materialliste von Litematica: { $problem }.
file-mostly-unknown = Die meisten Namen in dieser Datei, etwa { $example }, sind in keiner mir bekannten Sprache Gegenstände. Schick die .litematic selbst, sie braucht keine Übersetzung. Stammen sie aus einer Mod, füge diese mit /pack add hinzu.

file-damaged = Diese Datei ist unvollständig oder beschädigt. Speichere sie neu und schick sie ganz.
file-not-a-schematic = Das ist kein lesbarer Bauplan. Schick eine .litematic, .schem, .schematic, .mcstructure oder eine Konstruktion als .nbt.
file-before-1-13 = Dieser Bauplan ist älter als Minecraft 1.13, damals bedeuteten viele Blocknamen etwas anderes. Lade ihn in einer neueren Version, speichere ihn neu und schick ihn dann.
file-other-numbers = Diese .schematic nummeriert ihre Blöcke wie Classic oder die Pocket Edition. Wandle sie für die Java Edition um und schick sie dann.
file-schematic-has-no-missing = Ein Bauplan weiß nicht, was schon gebaut ist. Schick für missing_only die Materialliste von Litematica.
file-too-large-unpacked = Eine Datei darf entpackt höchstens { $mib } MiB groß sein.
file-too-deep =
    { $most ->
        [one] Eine Datei darf höchstens { $most } Ebene tief verschachtelt sein.
       *[other] Eine Datei darf höchstens { $most } Ebenen tief verschachtelt sein.
    }
file-palette-too-large = Dieser Bauplan hat mehr Arten von Blöcken oder Objekten als das Spiel.

file-not-an-archive = Das ist keine zip- oder jar-Datei, oder sie ist unvollständig. Schick den Ordner des Datenpakets als zip.
file-too-many-recipes =
    { $recipes ->
        [one] Ein Paket darf { $recipes } Rezept haben und insgesamt { $ids } Gegenstände und Tags nennen.
       *[other] Ein Paket darf { $recipes } Rezepte haben und insgesamt { $ids } Gegenstände und Tags nennen.
    }
file-pack-too-large = Rezepte, Tags und Namen eines Pakets dürfen höchstens { $mib } MiB belegen.
pack-skip-mod-type = eigener Rezepttyp einer Mod, mit Flüssigkeiten, Zufall, mehreren Ergebnissen oder keinem
pack-skip-unreadable-filter = unlesbarer Filter
pack-skip-not-a-recipe = kein Rezept
pack-skip-research = Forschung
pack-skip-too-large = Datei zu groß
pack-skip-conditional = hat eine Ladebedingung, etwa eine andere Mod oder eine Einstellung
pack-skip-no-fixed-result = kein festes Ergebnis
pack-skip-unreadable = unlesbares Rezept
pack-skip-unreadable-other = unlesbare Tag- oder Sprachdatei
pack-skip-empty-tag = nutzt ein Tag ohne bekannten Gegenstand
