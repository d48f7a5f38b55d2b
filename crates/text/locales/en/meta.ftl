# Commands about the bot itself.

## /help

command-help = What the commands do, with examples
    .command = A command, a game, or a topic such as dnd, initiative or minecraft
help-title = Tablewright
help-try = Try { $example }
help-more = More
help-menu = How do I start with…
help-unknown = No command or topic is called { $typed }.
help-overview-note = /help { $command } explains one command.
help-topic-dice = Dice
    .text =
        `/roll 2d6+3` rolls, and `/roll +5` is a d20 with a bonus.
        Plain words work: `stealth +5 adv dc 15`, `4d6 drop lowest`, `8d6 fire half`, `d20 secret`.
        `/odds 8d6 target:30` gives the exact chance, and `/macro save smite 2d8` gives dice a name.
        Many games have rolls of their own, which `/help systems` lists.
help-topic-dnd = Dungeons & Dragons
    .text =
        `/roll +5 adv` is a check, and `/roll attack +7 ac 15 2d6+4` an attack with its damage. `/roll stats` rolls ability scores.
        Set up once with `/character import`, or type `/character save Mira rolls:level 3; dex 16; hp 31; ac 15; dagger +5 1d4+3`. `/rule prone` answers a rules question.
        The game master asks everyone for a roll with `/check Dexterity save DC 15`, and runs a fight with `/combat start`, which suggests the open monsters' numbers.
help-topic-initiative = Fights and group rolls
    .text =
        1. The game master sends `/combat start`, and adds creatures: `3 Goblin +2 hp 7 ac 15; Ogre srd`.
        2. Each player presses Join.
        3. Press Begin. Attacks are buttons, or one line: `/combat attack +5 1d8+3 to:ogre`. Only the game master sees monsters' numbers.
        For an order with nothing else, or one roll from everyone, use `/check Initiative`.
help-topic-board-games = Board games and quick rulings
    .text =
        `/pick Catan, Azul, Wingspan` chooses the game, and `/shuffle Ann, Bo, Cy` the turn order or teams.
        `/score add Ann 5, Bo 12` keeps the score, and has Undo.
        `/coin` flips, and `/deck draw 5` deals from the channel's deck.
help-topic-yahtzee = Yacht and Yahtzee
    .text =
        `/game start rules:yahtzee` hosts a game for up to eight, with the bot's dice or your own.
        `/yacht 12345 large straight rules:yahtzee` scores a roll, and `/advise 44551 rules:yahtzee` gives the best move.
        Without `rules:`, the rules are classic Yacht's, whose straights and full house score differently.
help-topic-minecraft = Crafting
    .text =
        `/craft book 2` says what to gather, and in which order to craft. Add `game:valheim`, `game:satisfactory` or `game:stardew` if you do not play Minecraft.
        `/materials` does the same for a schematic or a material list, and `/pack add` takes a mod or another game's recipes.
        `/project new` keeps who is bringing what to a shared build.
help-group-note = /help { $command } explains one of them.
# Discord shows a command's summary without a full stop, and this page with one.
help-summary = { $summary }.
help-options = Options
help-option = { $name }: { $about }
help-examples = Examples

## /privacy

group-privacy = See or delete what is stored about you
command-privacy-show = Get all that is stored about you
command-privacy-delete = Delete all that is stored about you
    .details = What is yours alone is deleted. In what you share with others, your part stays without your name or id. This cannot be undone.
    .confirm = Set it to true to delete
privacy-nothing = Nothing is stored about you
privacy-title =
    { $count ->
        [one] { $count } record about you
       *[other] { $count } records about you
    }
privacy-line = { $kind }: { $count }
# Each kind of stored document.
privacy-kind =
    .characters = characters
    .chances = second chances used
    .house_rules = house rules
    .table_settings = table settings
    .check = check
    .deck = deck
    .fight = fight
    .habits = remembered answers
    .language = language
    .scores = scores
    .tables = tables
    .entry = entry
    .game = game
    .macros = macros
    .pack = pack
    .packs = packs
    .project = project
    .projects = projects
    .record = record
    .secret = secret
privacy-attached = The attached file has them all. `/privacy delete` removes them.
privacy-attached-in-part = There is more than the { $mib } MiB that one file holds, so the rest is left out. The bot's operator can send it. `/privacy delete` removes it all.
privacy-unreadable =
    { $count ->
        [one] { $count } record cannot be read, so only its key is listed.
       *[other] { $count } records cannot be read, so only their keys are listed.
    }
privacy-not-confirmed = Nothing was deleted. To delete your data for good, set confirm:true.
privacy-deleted = Nothing is stored about you now
privacy-deleted-count =
    { $count ->
        [one] Deleted or made anonymous: { $count } record. Messages already sent stay in Discord.
       *[other] Deleted or made anonymous: { $count } records. Messages already sent stay in Discord.
    }
privacy-deleted-in-part = Some of your data is still stored
privacy-deleted-damaged =
    { $count ->
        [one] { $count } record was damaged, and so was deleted whole.
       *[other] { $count } records were damaged, and so were deleted whole.
    }
privacy-left-newer =
    { $count ->
        [one] { $count } record was saved by a newer version of the bot, which alone can change it. Tell the bot's operator.
       *[other] { $count } records were saved by a newer version of the bot, which alone can change them. Tell the bot's operator.
    }
privacy-delete-again = There is more than one command can delete. Run it again for the rest.
