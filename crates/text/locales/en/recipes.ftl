# Crafting: what is wrong with a list, a choice of recipe or a file.

## Typed lists

craft-list-empty = Name an item, as in book 2.
craft-no-item = No item is called { $typed }.
craft-several-items = Several items are called { $typed }.
craft-item-family = There are { $count } with that name in theirs.
craft-amount-not-whole = { $amount } is not a whole number of items.
craft-kit-size = { $name } comes in one size here, so { $typed } cannot be used. For another size, list its blocks.
craft-amount-zero = An amount is at least 1.
craft-amount-without-item = { $typed } names no item. Write whole amounts with their items, as in book 2.
craft-comma-missing = It is not clear where each item in { $typed } ends. Put a comma between items, as in book 2, paper 3.
craft-amount-of-each = In { $typed }, is the amount for each item, or for only one?
craft-yield-question = A plan starts from what you want. Name that, and put what you have under have:, as in hopper 10 have:iron 64.
craft-option-in-words = { $words } is not part of an item's name. Stock and choices go in their own options: have:, use:, wood:, fuel: and stonecutter:.
craft-no-woods = This game has no woods to choose from.
craft-no-such-wood = No wood is called { $typed }. Choose { $woods }.
craft-no-fuels = This game has no fuels to choose from.
craft-not-a-fuel = A furnace does not burn { $item }.
craft-amount-too-large = A plan takes up to { $most } of one item.
craft-too-many-items =
    A plan takes up to { $most } different { $most ->
        [one] item
       *[other] items
    }.
craft-overflow = This plan needs more of an item than can be counted. Ask for fewer.
craft-unit =
    .stack =
        { $count } { $count ->
            [one] stack
           *[other] stacks
        }
    .shulker =
        { $count } { $count ->
            [one] shulker box
           *[other] shulker boxes
        }

## Choices of recipe

craft-choice-incomplete = { $typed } should name an item and its ingredient or station, as in stick=bamboo.
craft-no-recipe = { $item } has no recipe: it is gathered.
craft-no-such-recipe = { $item } has no recipe with { $typed }. Its recipes: { $recipes }.
craft-loop = Those recipes go round in a circle: { $chain }. Choose another recipe for one of them.
# A link of that chain, whose rest may be more links.
craft-needs = { $item } needs { $rest }

## A game's recipes

recipe-line-form = Write a recipe as what it makes, an equals sign and what it takes: 20 Bronze Nails = Bronze + 2 Wood @ Forge.
recipe-too-many-ingredients = A recipe can have { $most } ingredients at most.
recipe-bad-name = { $typed } cannot be a name. A name has a letter in it, no ; = or @, and up to { $most } characters.
recipe-amount-first = In { $typed }, write the amount first, as in 20 Wood. If the number is part of the name, put 1 before the name.
recipe-plus-missing = { $typed } has a number inside it. Put + between ingredients, as in 2 Wood + 3 Stone. If it is one name, write it as 1 × Name.
recipe-at-missing = In { $typed }, put @ before the station, as in Steel @ Forge.
recipe-bad-amount = The amount of { $typed } must be a number above 0, up to { $most }.
recipe-loop = These recipes would make a loop: { $chain }. Leave out one of them.
recipe-no-room = A game can have { $most } recipes at most.
file-no-recipes = No recipe was found in this file. Send a data pack, a mod, ResourceCalculator's YAML, FactorioLab's JSON, a sheet with headings such as Item and Ingredients, or lines such as Bronze = 2 Copper + Tin.
recipe-amount-of-what = It has several ingredients beside one amount. If that is how many it makes, call its column Makes.
recipe-cell-too-long = A cell can have { $most } characters at most.
recipe-no-ingredients = It has no ingredients.
recipe-no-result = It makes nothing.
file-bad-yaml = This is not ResourceCalculator's resources.yaml, or it is damaged: { $problem }.
file-not-factoriolab = This is not FactorioLab's data.json, or it is cut short: { $problem }.
file-recipes-too-large = A file of recipes can have { $mib } MiB at most.

## Material lists

file-is-archive = That is a zip or a jar. Send the list or the schematic itself. Data packs go to /pack add.
file-old-workbook = This is an old .xls workbook, or one with a password. Save it as .xlsx, .ods or CSV, with no password.
file-bad-workbook = This is not a spreadsheet that can be read. Save it again as .xlsx, .ods or CSV.
file-workbook-too-large = A workbook can unpack to { $mib } MiB at most. Save the list's sheet alone, or as CSV.
file-too-many-sheets = A workbook can have { $most } sheets at most. Save the list's sheet alone.
file-too-many-cells = A workbook can have { $most } cells at most. Save the list's sheet alone.
file-no-amount-column = It is not clear which column has the amounts. The headings are { $headings }. Call that column Total or Amount.
file-unknown-unit = { $typed } is not a known unit. Use items, stacks, shulkers or chests.
file-formula = The formula { $formula } has no result in the file. Open the file in a spreadsheet and save it again, or paste the values.
file-no-line-readable = No line of this file has an item and its amount. One of them is { $example }.
file-mod-items = Most of this file's items, such as { $example }, are not in the game. For a mod's items, add the mod with /pack add.
file-not-of-game = Most names in this file, such as { $example }, are not items of that game.
file-empty = This file is empty.
file-not-text = This file is neither a schematic nor text that can be read. If it is a list, save it as CSV or text in UTF-8.
file-no-items = This file holds no items.
file-nothing-missing = Nothing is missing in this list.
file-no-missing-column = This list has no Missing column, so missing_only cannot be used.
file-too-many-lines =
    { $lines ->
        [one] A list can have { $lines } line of { $length } characters at most.
       *[other] A list can have { $lines } lines of { $length } characters at most.
    }
file-too-many-entries =
    { $most ->
        [one] A list can have { $most } entry at most.
       *[other] A list can have { $most } entries at most.
    }
file-bad-line = Line { $line }, { $name }: { $problem }
file-too-many-numbers = Line { $line } has more numbers than the header has columns. Write amounts without commas, or put them in quotes.
sheet-open-quote = Line { $line } has a quote that opens a cell and is never closed. Remove it, or close it.
file-one-amount-or-two = On line { $line }, { $typed } could be one amount or two. Add a header such as Item,Total, and write amounts without commas.
# The problem is in the JSON parser's own English.
file-not-litematica-json = This is not Litematica's JSON material list: { $problem }.
file-mostly-unknown = Most names in this file, such as { $example }, are no item's in a language that I know. Send the .litematic itself, which needs no translation. For a mod's items, add the mod with /pack add.

## Schematics

file-damaged = This file is cut short or damaged. Save it again, and send the whole of it.
file-not-a-schematic = This is not a schematic that can be read. Send a .litematic, a .schem, a .schematic, an .mcstructure or a structure .nbt.
file-before-1-13 = This schematic is from before Minecraft 1.13, when many blocks' names meant something else. Load it in a newer game, save it again, and send that.
file-other-numbers = This .schematic numbers its blocks as Classic or Pocket Edition did. Convert it for Java Edition, and send that.
file-schematic-has-no-missing = A schematic does not know what is already built. For missing_only, send Litematica's material list.
file-too-large-unpacked = A file can unpack to { $mib } MiB at most.
file-too-deep =
    { $most ->
        [one] A file can nest { $most } level deep at most.
       *[other] A file can nest { $most } levels deep at most.
    }
file-palette-too-large = This schematic has more kinds of block or entity than the game does.

## Data packs

file-not-an-archive = This is not a zip or a jar, or it is cut short. Send the data pack's folder as a zip.
file-too-many-recipes =
    { $recipes ->
        [one] A pack can have { $recipes } recipe, and name { $ids } items and tags in all.
       *[other] A pack can have { $recipes } recipes, and name { $ids } items and tags in all.
    }
file-pack-too-large = A pack's recipes, tags and names can take { $mib } MiB at most.
pack-skip-mod-type = a mod's own recipe type, with fluids, chances, several results or none
pack-skip-unreadable-filter = unreadable filter
pack-skip-not-a-recipe = not a recipe
pack-skip-research = research
pack-skip-too-large = file too large
pack-skip-conditional = has a load condition, such as another mod or a setting
pack-skip-no-fixed-result = no fixed result
pack-skip-unreadable = unreadable recipe
pack-skip-unreadable-other = unreadable tag or language file
pack-skip-empty-tag = uses a tag with no known item
