# /craft, /materials and /pack.

option-file = A material list or a schematic
option-count = Multiplies the whole request
option-have = What you have already: paper 5, birch planks 2 stacks
option-use = Other recipes, by ingredient or station: stick=bamboo, iron_ingot=blast_furnace
option-raw = Items that you farm or buy, where the plan should stop: iron ingot, paper
option-stonecutter = Use the stonecutter wherever it is cheaper
command-craft = What to gather and craft for any Minecraft items
    .details =
        Recipes make whole batches, so each item is rounded up once, on the demand of everything that uses it. The plan stops at raw items. Oak stands for any wood where any will do.
        Amounts can be written `2 books`, `book x2`, `1,000`, `2k`, `3 stacks + 5` or `1 shulker`.
    .item = An item or a list, with amounts: book 2, 2 stacks of glass
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
command-materials = Plan a whole build from a material list or a schematic
    .details = Takes Litematica's lists (.txt, .csv, .json), a spreadsheet's CSV or TSV, a list with an item a line, and schematics (.litematic, .schem, structure .nbt). Lists must be in English.
    .file = { option-file }
    .missing_only = Use the list's Missing column, for a half-built schematic
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
craft-raw-items = Raw items
craft-raw-items-continued = Raw items, continued

## Amounts

craft-amount = { $count } { $item }
craft-amount-in-stacks = { $amount } ({ $stacks })
craft-many-items =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    } of { $kinds ->
        [one] { $kinds } kind
       *[other] { $kinds } kinds
    }
craft-many-raw-items =
    { $count ->
        [one] { $count } raw item
       *[other] { $count } raw items
    } of { $kinds ->
        [one] { $kinds } kind
       *[other] { $kinds } kinds
    }

## A plan's title, and notes on how the request was read

craft-title = { $targets }: { $raw }
craft-title-nothing-to-gather = { $targets }: nothing to gather
craft-title-gathered = { $targets }: gathered, not crafted
craft-colour-assumed = No colour was named, so this is { $item }.
craft-lines-skipped =
    { $count ->
        [one] Passed over { $count } line with no item and amount, such as { $first }.
       *[other] Passed over { $count } lines with no item and amount, such as { $first }.
    }
craft-packs-too-large = This server's data packs are too large together, so these are the built-in recipes. Remove one with /pack remove.
craft-packs-unavailable = Any data packs on this server are unavailable just now, so these are the built-in recipes.
craft-choice-lost = The recipe { $choice } cannot be used any more.
craft-choice-unused = This plan makes no { $item }, so its recipe changes nothing.
craft-choice-same = This recipe for { $item } changes nothing to gather.
craft-choice-only-faster = This recipe for { $item } changes nothing to gather: it is twice as fast, on the same fuel.
craft-attached =
    { $steps ->
        [one] The whole plan, with its { $steps } step, is attached.
       *[other] The whole plan, with its { $steps } steps, is attached.
    }

## Its fields

craft-unknown = Not recognised, so not planned
craft-gather = Gather
craft-fuel = Fuel
craft-fuel-line =
    { $smelts ->
        [one] { $fuel } to smelt { $smelts } item, which takes one furnace { $time }
       *[other] { $fuel } to smelt { $smelts } items, which takes one furnace { $time }
    }
craft-seconds = { $count } s
craft-minutes = { $count } min
craft-hours = { $count } h
craft-from-stock = From your stock
craft-stock-not-used = Stock not used
craft-steps = Steps
craft-numbered-step = { $number }. { $step }
craft-step =
    .crafting_table =
        { $crafts ->
            [one] Craft { $made } from { $inputs } ({ $crafts } craft)
           *[other] Craft { $made } from { $inputs } ({ $crafts } crafts)
        }
    .furnace = Smelt { $made } from { $inputs } in a Furnace
    .smithing_table = Upgrade { $made } from { $inputs } at a Smithing Table
    .blast_furnace = Smelt { $made } from { $inputs } in a Blast Furnace
    .smoker = Cook { $made } from { $inputs } in a Smoker
    .campfire = Cook { $made } from { $inputs } on a Campfire
    .axe = Strip { $made } from { $inputs } with an axe
    .shovel = Flatten { $made } from { $inputs } with a shovel
    .hoe = Till { $made } from { $inputs } with a hoe
    .shears = Carve { $made } from { $inputs } with shears
    .water = Make { $made } from { $inputs } with water
    .air = Oxidise { $made } from { $inputs } by leaving it out
    .stonecutter = Cut { $made } from { $inputs } on a Stonecutter
craft-left-over = Left over
craft-same-cost = { $amounts } would cost the same.
craft-given-back = Given back
craft-stonecutter-saves = stonecutter:true would save
craft-tree = Tree
craft-tree-part-of-batch = { $count } of { $batch } { $item }
craft-tree-shared = ↑ made with the batch above

## Its footer

craft-stops-at-raw = The plan stops at the raw items under Gather.
craft-any-wood = Oak stands for any wood where any will do.
craft-gather-note =
    .netherite_scrap = Netherite scrap is smelted ancient debris: one more smelt for each.
    .template = A template must be found once; a copy then takes 7 diamonds and a block.

## The menu of other recipes

craft-switch-menu = Use another recipe
craft-switch-gathered = { $item }, gathered
craft-switch-from = { $item } from { $inputs }
craft-switch-at =
    .furnace = { $item } in a Furnace
    .smithing_table = { $item } at a Smithing Table
    .crafting_table = { $item } at a Crafting Table
    .blast_furnace = { $item } in a Blast Furnace
    .smoker = { $item } in a Smoker
    .campfire = { $item } on a Campfire
    .axe = { $item } with an axe
    .shovel = { $item } with a shovel
    .hoe = { $item } with a hoe
    .shears = { $item } with shears
    .water = { $item } with water
    .air = { $item } by leaving it out
    .stonecutter = { $item } on a Stonecutter
craft-switch-from-at =
    .furnace = { $item } from { $inputs } in a Furnace
    .smithing_table = { $item } from { $inputs } at a Smithing Table
    .crafting_table = { $item } from { $inputs } at a Crafting Table
    .blast_furnace = { $item } from { $inputs } in a Blast Furnace
    .smoker = { $item } from { $inputs } in a Smoker
    .campfire = { $item } from { $inputs } on a Campfire
    .axe = { $item } from { $inputs } with an axe
    .shovel = { $item } from { $inputs } with a shovel
    .hoe = { $item } from { $inputs } with a hoe
    .shears = { $item } from { $inputs } with shears
    .water = { $item } from { $inputs } with water
    .air = { $item } from { $inputs } by leaving it out
    .stonecutter = { $item } from { $inputs } on a Stonecutter

## The diagram

craft-diagram-target = Wanted
craft-diagram-raw = Raw: gather it
craft-diagram-in-stock = { $count } in stock
craft-diagram-spare = { $count } spare
craft-diagram-description = The crafting tree of { $targets }, down to { $sources }.

## The attached sheet

craft-sheet-column =
    .section = Section
    .item = Item
    .id = Id
    .amount = Amount
    .stacks = Stacks
    .station = Station
    .crafts = Crafts
    .ingredients = Ingredients
craft-sheet-section =
    .target = Target
    .unknown = Unknown
    .gather = Gather
    .fuel = Fuel
    .stock = From stock
    .step = Step
    .leftover = Left over
    .returned = Returned

## /pack

group-pack = This server's own recipes, from data packs and mods
command-pack-add = Add a data pack's or mod's recipes to this server
    .details =
        Takes Manage Server. The pack's recipes and item tags then apply to this server's plans. A pack with the same file name is replaced.
        If its recipes loop, the one in the loop that multiplies its ingredients most, such as unpacking a crate, is not used by default.
    .file = A data pack's zip, or a mod's jar
command-pack-list = Show this server's data packs
command-pack-remove = Remove a data pack
    .name = The pack
pack-added =
    { $recipes ->
        [one] Added { $name }: { $recipes } recipe
       *[other] Added { $name }: { $recipes } recipes
    }
pack-replaced =
    { $recipes ->
        [one] Replaced { $name }: { $recipes } recipe
       *[other] Replaced { $name }: { $recipes } recipes
    }
pack-also-added =
    With { $tags ->
        [one] { $tags } item tag
       *[other] { $tags } item tags
    } and { $names ->
        [one] { $names } name
       *[other] { $names } names
    }. It applies to this server's plans from now on.
pack-skipped = Skipped
pack-skipped-line = { $count }: { $reason }
pack-list =
    { $count ->
        [one] { $count } data pack on this server
       *[other] { $count } data packs on this server
    }
pack-line =
    { $recipes ->
        [one] { $name }: { $recipes } recipe
       *[other] { $name }: { $recipes } recipes
    }
pack-none = Plans use the built-in recipes. `/pack add` adds more.
pack-removed = Removed { $name }
pack-unknown =
    { $count ->
        [0] No pack is called { $typed }. This server has none.
       *[other] No pack is called { $typed }. This server has { $names }.
    }
pack-too-large = A server's packs can take { $mib } MiB of memory together, and these would take more. Remove one, or use a smaller one.
pack-no-room =
    A server has room for { $packs ->
        [one] { $packs } pack
       *[other] { $packs } packs
    } and { $recipes ->
        [one] { $recipes } recipe
       *[other] { $recipes } recipes
    }. Remove a pack first.
pack-nothing-usable = This archive has no recipes or item tags that can be used. They belong in its data folder.
pack-just-changed = The server's packs have just changed. Try again.
pack-server-only = /pack works only in a server.
pack-add-server-only = Adding a pack works only in a server.
pack-add-manager-only = Adding a pack takes the Manage Server permission.
pack-remove-server-only = Removing a pack works only in a server.
pack-remove-manager-only = Removing a pack takes the Manage Server permission.
