# What a server sets up for crafting: /pack, /recipe and /settings.

## /pack

group-pack = This server's own recipes, from data packs, mods and text files
command-pack-add = Add a data pack's or mod's recipes to this server, or a game from a file of recipes
    .details =
        Takes Manage Server. The pack's recipes and item tags then apply to this server's plans. A pack with the same file name is replaced.
        If its recipes loop, the one in the loop that multiplies its ingredients most, such as unpacking a crate, is not used by default.
        ResourceCalculator's YAML, FactorioLab's JSON, a sheet with a recipe in each row, or a text with one on each line becomes a game that is named after the file.
    .file = A data pack's zip, a mod's jar, or a game's recipes as YAML, JSON, a sheet or text
command-pack-list = Show this server's data packs and games
command-pack-remove = Remove a data pack or a game
    .name = The pack or game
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
pack-skipped-why = Why
pack-skipped-at = { $name } on line { $line }
pack-skipped-where = Line
pack-skipped-line = { $count }: { $reason } ({ $examples })
pack-filters = It also switches off the earlier recipes that its filter names.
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

## /recipe

group-recipe = The ways to make an item, and the recipes of this server's own games
command-recipe-show = Show the ways to make an item, and what uses it
    .item = The item
    .game = { option-game }
command-recipe-add = Add a recipe to one of this server's own games
    .details =
        Takes Manage Server. A new name starts a new game, which has nothing of Minecraft in it. A recipe with the same result and ingredients, in any amounts, is replaced. Put a semicolon between several.
        By-products go after what it makes, as in 2 Plastic + Residue = 3 Oil.
    .recipe = What it makes, from what, and where: 20 Bronze Nails = Bronze + 2 Wood @ Forge
    .game = The game, which can be left out if the server has only one
command-recipe-remove = Remove an item's recipes from one of this server's own games
    .item = The item, or one whole recipe
    .game = The game, which can be left out if the server has only one
recipe-ways =
    { $count ->
        [0] { $item } has no recipe
        [one] { $item }
       *[other] { $item }: { $count } recipes
    }
recipe-first-ways = These are the first { $count }.
recipe-way = { $made } from { $inputs }
recipe-lettered = { $ingredient } ({ $letter })
recipe-or-the-like = the like
recipe-used-in = Used in
recipe-station =
    .furnace = Furnace
    .smithing_table = Smithing Table
    .crafting_table = Crafting Table
    .blast_furnace = Blast Furnace
    .smoker = Smoker
    .campfire = Campfire
    .axe = With an axe
    .shovel = With a shovel
    .hoe = With a hoe
    .shears = With shears
    .water = With water
    .air = Left out in the air
    .stonecutter = Stonecutter
    .brewing_stand = Brewing Stand
    .other = Recipe
recipe-added =
    { $count ->
        [one] Added a recipe to { $name }
       *[other] Added { $count } recipes to { $name }
    }
recipe-removed =
    { $count ->
        [one] Removed a recipe from { $name }
       *[other] Removed { $count } recipes from { $name }
    }
recipe-replaced = In place of
recipe-none-to-remove = { $name } has no recipe for { $typed }.
recipe-server-only = Games of your own work only in a server.
recipe-manager-only = Changing a game's recipes takes the Manage Server permission.
own-game-started = Started the game { $name }
own-game-how = Plan in it with /craft and game:{ $name }.
own-game-is-built-in = { $name } is built in, so its recipes cannot be removed. To gather an item instead, use /settings craft with raw:.
own-game-hides = This server's own game now takes the place of the built-in { $name }, and has none of its recipes. They are attached, so that you can add to them and send the file to /pack add. /pack remove brings the built-in game back.
own-game-list = Games of its own
own-game-built-in = Built in
own-game-gone = That was its last recipe, so { $name } is gone.
own-game-old-recipes = The recipes that it had are attached.
own-game-also = { $name } has these items too. For its plan, add game:{ $name }.
own-game-plan-in = In { $name }
own-game-which = Which game is this for? Name it with game:, as in game:Valheim.
own-game-unknown = No game here is called { $typed }. There is { $names }. /recipe add starts another.
own-game-is-minecraft = Minecraft's recipes are changed with a data pack and /pack add. Give your own game another name.
own-game-bad-name = A game's name is one line of up to { $most } characters.

## /settings

group-settings = This server's defaults
command-settings-craft = Set this server's usual game, and how its plans are made
    .details = Takes Manage Server. Recipes and raw items add to those already set, and `none` clears them. A request's own options override the settings, and a project keeps those that it began with.
    .use = { option-use }
    .raw = { option-raw }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .stonecutter = { option-stonecutter }
    .game = The game that plans are in when they name none
command-settings-show = Show this server's defaults
command-settings-storage = See what takes this server's storage, and delete it
    .details = Takes Manage Server. It lists projects, each channel's fight, scores and deck, and what expires by itself.
storage-title = { $used } of { $mib } MiB in use
storage-line = { $name }: { $kib } KiB
storage-project = Project { $name }
storage-in-channel =
    .deck = The deck in { $channel }
    .fight = The fight in { $channel }
    .scores = The scores in { $channel }
storage-all = Every { $kind }
storage-menu = Delete…
storage-question = { $name }: delete for good?
storage-deleted = Deleted
storage-some-left = Still to delete: { $count }. Choose it again for those.
storage-gone = That has been deleted already.
storage-manager-only = Seeing this server's storage takes the Manage Server permission.
settings-title = This server's crafting settings
settings-changed = Changed this server's crafting settings
settings-none = Plans use the built-in defaults.
settings-how = A request's own options override these.
settings-recipes = Recipes
settings-game = Game
settings-raw = Plans stop at
settings-wood = Wood
settings-fuel = Fuel
settings-stonecutter = Stonecutter
settings-on = On
settings-off = Off
settings-too-many = The settings can name { $most } items at most.
settings-server-only = /settings works only in a server.
settings-manager-only = Changing the settings takes the Manage Server permission.
