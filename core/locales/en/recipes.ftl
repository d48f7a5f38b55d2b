# Crafting: what is wrong with a list, a choice of recipe or a file.

## Typed lists

craft-list-empty = Name an item, as in book 2.
craft-no-item = No item is called { $typed }.
craft-several-items = Several items are called { $typed }.
craft-item-family = There are { $count } with that name in theirs.
craft-amount-not-whole = { $amount } is not a whole number of items.
craft-amount-zero = An amount is at least 1.
craft-amount-without-item = { $typed } names no item. Write whole amounts with their items, as in book 2.
craft-comma-missing = { $typed } has a number in it. Put a comma between items, as in book 2, paper 3.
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

## Material lists

file-is-archive = That is a zip, a jar or an Excel workbook. Send the schematic itself, or save the sheet as CSV. Data packs go to /pack add.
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
file-one-amount-or-two = On line { $line }, { $typed } could be one amount or two. Add a header such as Item,Total, and write amounts without commas.
# The problem is in the JSON parser's own English.
file-not-litematica-json = This is not Litematica's JSON material list: { $problem }.
file-mostly-unknown = Most names in this file, such as { $example }, are not items' English names. If the list is in another language, send the .litematic itself, which needs no translation. For a mod's items, add the mod with /pack add.

## Schematics

file-damaged = This file is cut short or damaged. Save it again, and send the whole of it.
file-not-a-schematic = This is not a schematic that can be read. Send a .litematic, a .schem or a structure .nbt from Java Edition.
file-legacy-schematic = This .schematic is from before Minecraft 1.13. Load it in WorldEdit or Litematica, save it as .schem or .litematic, and send that.
file-schematic-has-no-missing = A schematic does not know what is already built. For missing_only, send Litematica's material list.
file-too-large-unpacked = A file can unpack to { $mib } MiB at most.
file-too-deep =
    { $most ->
        [one] A file can nest { $most } level deep at most.
       *[other] A file can nest { $most } levels deep at most.
    }
file-palette-too-large = This schematic has more kinds of block than the game does.

## Data packs

file-not-an-archive = This is not a zip or a jar, or it is cut short. Send the data pack's folder as a zip.
file-too-many-recipes =
    { $recipes ->
        [one] A pack can have { $recipes } recipe, and name { $ids } items and tags in all.
       *[other] A pack can have { $recipes } recipes, and name { $ids } items and tags in all.
    }
file-pack-too-large = A pack's recipes, tags and names can take { $mib } MiB at most.
pack-skip-mod-type = a mod's own recipe type
pack-skip-too-large = file too large
pack-skip-conditional = has a load condition
pack-skip-no-fixed-result = no fixed result
pack-skip-unreadable = unreadable recipe
pack-skip-unreadable-other = unreadable tag or language file
pack-skip-empty-tag = uses a tag with no known item
