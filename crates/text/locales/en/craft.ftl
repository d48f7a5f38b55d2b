# /craft and /materials.

option-file = A material list or a schematic
option-missing-only = Use the list's Missing column, for a half-built schematic
option-count = Multiplies the whole request
option-have = What you have already: paper 5, birch planks 2 stacks
option-use = Other recipes, by ingredient or station: stick=bamboo, iron_ingot=blast_furnace
option-raw = Items that you farm or buy, where the plan should stop: iron ingot, paper
option-stonecutter = Use the stonecutter wherever it is cheaper
option-wood = The wood to use where any will do: spruce
option-fuel = What your furnaces burn: charcoal, lava bucket
option-game = The game, such as Valheim, if it is not this server's usual one
command-craft = What to gather and craft for any items, in Minecraft, Valheim, Satisfactory or another game
    .details =
        Recipes make whole batches, so each item is rounded up once, on the demand of everything that uses it. The plan stops at raw items. Oak stands for any wood where any will do.
        Amounts can be written `2 books`, `book x2`, `1,000`, `2k`, `a dozen`, `3 stacks + 5`, `half a shulker` or `a double chest of stone`. Kits such as `diamond armour` and questions such as `how much iron for 10 hoppers?` work too.
    .item = An item or a list, with amounts: book 2, 2 stacks of glass
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
command-materials = Plan a whole build from a material list or a schematic
    .details = Takes Litematica's lists (.txt, .csv, .json), spreadsheets (.xlsx, .ods, CSV), a list with an item a line, and schematics (.litematic, .schem, .schematic, .mcstructure, structure .nbt). Lists can be in any of 16 languages.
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
craft-title-left-raw = { $targets }: not broken down, but there is a recipe to choose
craft-title-no-recipe = { $targets }: no recipe is known
craft-takes = It takes { $amount }.
craft-takes-none = It takes no { $item }.
craft-assumed = Assumed: { $readings }.
craft-taken-as = { $typed } is { $meant }
craft-only-words = { $words } changes nothing
craft-lookalike = This is { $taken }, not { $other }.
craft-server-settings = With this server's settings: { $settings }.
craft-more = { $count } more
craft-columns-added =
    { $count ->
        [one] The amounts are in the unit that { $headings } names.
       *[other] The amounts are the sum of { $headings }.
    }
craft-column-taken = The amounts are those under { $heading }. The other columns seem to say the same in other units.
craft-counted-singly = The numbers under { $heading } are counted as single items.
craft-columns-ignored =
    { $count ->
        [one] The column { $headings } was not read.
       *[other] The columns { $headings } were not read.
    }
craft-unit-ignored = { $line } speaks of a unit, but only a unit in a column's heading or beside an amount counts.
craft-first-number-taken = The list has no headings, so the first number after each name is its amount.
craft-endless-water = The water is 2 buckets, which make an endless source for all { $blocks } blocks of it.
craft-per-set = { $items } for each set
craft-stock-column = What the file lists under { $heading } is not counted as your stock yet.
craft-other-sheets = Only the sheet { $read } was read, and not { $others }. To plan another, save it alone.
craft-contents-left-out =
    { $count ->
        [one] Left out: the contents of { $count } container or frame.
       *[other] Left out: the contents of { $count } containers or frames.
    }
craft-mobs-left-out = Left out, as mobs or the like: { $mobs }.
craft-unobtainable-left-out = Left out, as survival cannot get them: { $blocks }.
craft-kinds-assumed = This format's colours and kinds of bed, banner and head are not read, so they count as { $items }.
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


## Its fields

craft-unknown = Not recognised, so not planned
craft-gather = Gather
craft-fuel-line =
    { $smelts ->
        [one] Fuel: { $fuel } to smelt { $smelts } item, which takes one furnace { $time }.
       *[other] Fuel: { $fuel } to smelt { $smelts } items, which takes one furnace { $time }.
    }
craft-brewing-line =
    { $brews ->
        [one] Fuel: { $fuel } for { $brews } brew.
       *[other] Fuel: { $fuel } for { $brews } brews.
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
    .brewing_stand = Brew { $made } from { $inputs }
    .other = Make { $made } from { $inputs }
craft-step-copy = Copy the one that you have, for { $made } more, with { $inputs }
# A step or a recipe, at a mod's or another game's station.
craft-at-place = { $what } ({ $place })
craft-left-over = Left over
craft-same-cost = { $amounts } would cost the same.
craft-given-back = Given back
## Its buttons

craft-show-diagram = Diagram
craft-show-steps = Steps
craft-use-listed-stock = Count what the file says I have
craft-stonecutter-saves = Stonecutter saves { $saving }
craft-without-stonecutter = No stonecutter

## Its footer

craft-any-wood = { $wood } stands for any wood where any will do.
craft-mod-station = A mod's station may need tools, power or bowls that its recipe does not list.
craft-gather-note =
    .netherite_scrap = Netherite scrap is smelted ancient debris: one more smelt for each.
    .template = A template must be found once; list it under have: and the plan copies it.
craft-step-note =
    .no_effect = Name an effect to brew one, as in splash potion of healing.
    .any_dye = Any dye will do for a firework star.

## The menu of other recipes

craft-switch-menu = Use another recipe
craft-switch-gathered = { $item }, not broken down
craft-switch-saves = { $count } fewer to gather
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
    .brewing_stand = { $item } in a Brewing Stand
    .other = { $item }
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
    .brewing_stand = { $item } from { $inputs } in a Brewing Stand
    .other = { $item } from { $inputs }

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
