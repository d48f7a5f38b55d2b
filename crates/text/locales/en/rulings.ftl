# Quick rulings: coins, picks, tables, decks and scores.

options-too-many = A list can have { $most } options at most. Save a longer one with /table save.
options-sentence = { $typed } reads as a sentence. To make a list, put commas between its entries.

## /coin

command-coin = Flip a coin
    .count = How many coins
coin-side =
    .heads = Heads
    .tails = Tails
coin-count = Heads { $heads }, tails { $tails }
coin-again = Flip again

## /pick

command-pick = Pick from a list, or roll on a saved table
    .details = Put an option in quotes to keep its commas or its "or". `1-20` lists those numbers.
    .options = Options with commas between them, or a table's name
    .count = How many to pick, with no repeats
pick-count =
    { $count ->
        [one] The pick
       *[other] { $count } picks
    }
pick-from-list = From { $count }: { $options }
pick-from-table = From the table { $name }
pick-again = Pick again
pick-one-or-two = Is { $option } one option?
pick-apart = No, take it apart
pick-together = Yes, it is one
pick-as-list = Pick one of these words
pick-no-such-table = No table is called { $name }. To pick from a list, put commas between the options.
pick-not-your-table = That table is someone else's own, so only they can roll on it.
pick-too-few = { $count } cannot be picked from { $options } without repeats.
pick-how-often = One command makes from 1 to { $most } picks.
pick-first-option = Which is the first option?

## /shuffle

command-shuffle = Make a turn order, or teams
    .options = Names with commas between them
    .teams = How many teams, as even as can be
shuffle-first = { $name } goes first
shuffle-teams = { $count } teams
shuffle-place = { $number }. { $name }
shuffle-team = **Team { $number }**: { $names }
shuffle-again = Shuffle again
shuffle-too-few = Give at least two names, with commas between them.
shuffle-too-many-teams = { $count } names cannot make { $teams } teams.

## /table

group-table = Save random tables, to roll on with /pick
option-table-server = Use the server's tables in place of yours. Changing them takes Manage Server
command-table-save = Save a random table: typed, pasted or from a file
    .details =
        Entries part at semicolons or line ends, or else at commas. `1-3 wolves` is a range, as books print it, and a heading such as `2d6` gives the dice. `{"{"}2d6{"}"}` in an entry is rolled, and `{"{"}loot{"}"}` picks from another table.
        With no entries, it opens a form to paste into. Yours follow you everywhere, and win over a server's.
    .name = A short name
    .entries = The entries, such as 1-3 wolves; 4-5 bandits; 6 a troll
    .file = A text or CSV file with an entry on each line
    .server = { option-table-server }
command-table-show = Show a table's entries
    .name = The table
command-table-list = Show your tables, and the server's
command-table-delete = Delete a table
    .name = The table
    .server = { option-table-server }
table-row = **{ $range }** { $entry }
table-roll = Roll on it
table-list = Tables
table-list-own = Yours
table-list-of-server = This server's
table-none-yet = None yet. Try `/table save road entries:1-3 wolves; 4-5 bandits; 6 a troll`.
table-menu = Show a table
table-question = An entry on each line
    .example =
        1-3 wolves
        4-5 {"{"}1d4{"}"} bandits
        6 a troll
table-replaced = What it held before is attached.
table-deleted = Its entries are attached.
table-still-named-by = Tables that still name it
table-note-heading = { $line } was taken as a heading.
table-note-rolled = The numbers were taken as rolls of { $dice }.
table-note-numbers-kept = The numbers are not in a table's order, so they are part of the entries, and each entry is as likely as any other.
table-note-continued =
    { $count ->
        [one] { $count } line had no number, and goes on the entry before it.
       *[other] { $count } lines had no number, and each goes on the entry before it.
    }
table-inner-not-yet = No table is called { $name } yet. Save it before you roll on this one.
table-unknown = No table is called { $name }.
table-bad-name = A table's name has up to { $most } characters, with a letter among them and no commas, braces or dice. Its entries go in the entries option.
table-entries-and-file = Give the entries or a file, but not both.
table-not-text = That file is not text that can be read. Save it as CSV or text in UTF-8.
table-empty = That has no entries.
table-too-long = A table can have { $most } entries and { $bytes } bytes at most.
table-entry-too-long = { $entry } is longer than the { $most } characters that an entry can have.
table-expected = { $entry } should start with { $number }, to follow the entry before it.
table-no-text = { $entry } has a number and nothing after it.
table-other-dice = The entries' numbers are not those that { $dice } can roll. Mend the numbers or the heading.
table-date = The spreadsheet has made the date { $cell } of a range. Format that column as text, and type the range again.
table-bad-weight = { $entry } needs a weight from 1 to 999.
table-no-room = There is room for { $most } tables. Delete one first.
table-too-many-braces = A table can have { $most } different things in braces at most.
table-loop = These tables would go round for ever: { $chain }
table-missing-inner = The entry names the table { $name }, and there is none. Save it with /table save.
table-grows = That grows too far. One command follows up to { $braces } pairs of braces, { $depth } tables deep, to { $bytes } bytes for each pick.

## /deck

group-deck = Draw from this channel's deck of cards
command-deck-new = Give this channel a new deck
    .details = A table's entry is in the deck as many times as its range is wide.
    .cards = standard, jokers, tarot, a saved table, or a list of cards
    .confirm = { option-take-hands }
command-deck-draw = Draw cards, which stay out until a shuffle
    .count = How many cards
    .secret = Only you see them
command-deck-shuffle = Put every card back
    .confirm = { option-take-hands }
option-take-hands = Take back the cards that other people hold, without asking
command-deck-show = Show how many cards are left, and which are out
deck-kind =
    .standard = Playing cards
    .jokers = Playing cards with jokers
    .tarot = Tarot
deck-own = Your own deck
deck-new = { $name }: { $count } cards
deck-title = { $name }: { $left } of { $count } left
deck-shuffled = Shuffled: all { $count } cards are back
deck-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
deck-left = { $count } left
deck-out = Out: { $cards }
deck-held = Drawn in secret: { $count }
deck-whole-hand = Your hand: { $cards }
deck-drawn-by = Drawn by { $name }
deck-shown-by = The hand of { $name }
deck-drew-secretly =
    { $count ->
        [one] { $name } drew { $count } card in secret.
       *[other] { $name } drew { $count } cards in secret.
    }
deck-made = This channel had no deck, so it now has one of 52 playing cards.
deck-replaced = It replaces the old deck, with its cards that were out ({ $count }).
deck-replace = Replace the deck
deck-others-hold =
    { $count ->
        [one] Someone else holds cards of this deck, and would lose them.
       *[other] { $count } other people hold cards of this deck, and would lose them.
    }
deck-draw =
    { $count ->
        [1] Draw
       *[other] Draw { $count }
    }
deck-draw-secretly = Draw in secret
deck-draw-rest = Draw the last { $count }
deck-numbers-name = The numbers are on the cards
deck-numbers-count = The numbers are amounts
deck-shuffle = Shuffle
deck-hand = My hand
deck-reveal = Show my hand
deck-none = This channel has no deck. Make one with /deck new.
deck-no-hand = You hold no secret cards.
deck-unknown = No deck or table is called { $name }. Give standard, jokers, tarot, a table's name, or cards with commas between them.
deck-too-large = A deck can have { $most } cards at most.
deck-list-too-long = A typed deck can have { $most } cards of { $length } characters at most.
deck-too-few =
    { $count ->
        [0] The deck is empty.
        [one] Only { $count } card is left, so none was drawn.
       *[other] Only { $count } cards are left, so none was drawn.
    }
deck-card =
    .red_joker = Red Joker
    .black_joker = Black Joker
    .fool = The Fool
    .magician = The Magician
    .high_priestess = The High Priestess
    .empress = The Empress
    .emperor = The Emperor
    .hierophant = The Hierophant
    .lovers = The Lovers
    .chariot = The Chariot
    .strength = Strength
    .hermit = The Hermit
    .wheel_of_fortune = Wheel of Fortune
    .justice = Justice
    .hanged_man = The Hanged Man
    .death = Death
    .temperance = Temperance
    .devil = The Devil
    .tower = The Tower
    .star = The Star
    .moon = The Moon
    .sun = The Sun
    .judgement = Judgement
    .world = The World
deck-tarot-card =
    .wands = { $rank } of Wands
    .cups = { $rank } of Cups
    .swords = { $rank } of Swords
    .pentacles = { $rank } of Pentacles
deck-tarot-rank =
    .ace = Ace
    .two = Two
    .three = Three
    .four = Four
    .five = Five
    .six = Six
    .seven = Seven
    .eight = Eight
    .nine = Nine
    .ten = Ten
    .page = Page
    .knight = Knight
    .queen = Queen
    .king = King

## /score

group-score = Keep this channel's scores
command-score-add = Add points, or take them away
    .details = A new name starts at 0. Anyone can change the scores, and Undo goes back up to 10 changes.
    .scores = Names and amounts: Ann 5, Bo -2, Team Red +2d6
command-score-set = Set scores to new values
    .scores = Names and amounts: Ann 20, Bo 20
command-score-remove = Take names off the board
    .names = Names with commas between them
command-score-show = Post the scores again
command-score-clear = Take every name off the board
score-title = Scores
score-line = **{ $points }** { $name }
score-change = { $name } { $change }
score-dice = { $name }: { $dice }
score-removed =
    { $count ->
        [one] Removed { $count } name
       *[other] Removed { $count } names
    }
score-had = { $name } had { $points }
score-undone = { $name } took back the last change
score-none-yet = No scores yet. Try `/score add Ann 5, Bo 12`.
score-new-name = { $name } is a new name. If you meant { $other }, press Undo.
score-add = Add points
score-set = Set the scores
score-add-or-set = An equals sign can mean either. Set the scores to those numbers, or add them?
score-add-one = One point for…
score-question = Names and amounts
    .example = Ann 5, Bo -2, me 2d6
score-example = Give names and amounts, as in Ann 5, Bo -2.
score-how-many = How many points for { $names }?
score-correction = To mend a score, press Undo and add the right amount, or give the new total with `/score set`.
score-as-new = It is a new name
score-known-or-new = { $name } is not on the board. Give each name its own amount, as in Ann -5, Bo 5, or choose below.
score-for-whom = Whose points are those? Put a name before the amount, as in Ann 5.
score-unknown = Nobody on the board is called { $name }.
score-remove-names-only = That takes names off the board, and takes no amounts. To take points away, use /score add Ann -2.
score-full = The board holds { $most } names at most.
score-name-too-long = { $name } is longer than the { $most } characters that a name can have.
score-line-too-long = Scores can have { $most } characters at most.

## /rule

command-rule = Answer a rules question: a condition, a spell, a game, or this server's own rule
    .details = It knows D&D's conditions, common rules and open spells, how each game system rolls, and the Yacht games. Add `2014` or `2024` for an edition.
    .topic = Such as prone, half cover, fireball, or how to play yahtzee
rule-unknown = The bot has no rule about { $topic }. A manager can add one with /houserule save.
rule-which = Which of these do you mean?
rule-the-spell = The spell { $name }
rule-the-book = The built-in rule: { $name }
rule-other-edition = In { $edition }
rule-not-in-edition = The { $edition } rules have no such rule.
rule-in-english = This summary is in English only.
rule-house = This server's own rule, by { $name }, { $time }.
rule-source =
    .both = D&D 2014 and 2024, summarised from SRD 5.1 and 5.2
    .older = D&D 2014, summarised from SRD 5.1
    .newer = D&D 2024, summarised from SRD 5.2
    .spell = D&D 2024, the numbers of SRD 5.2
    .game = As /game plays it
spell-kind =
    { $level ->
        [0] Cantrip, { $school }
       *[other] Level { $level }, { $school }
    }
spell-fact =
    .time = Time: { $value }
    .range = Range: { $value }
    .area = Area: { $value }
    .duration = Duration: { $value }
    .components = Components: { $value }
spell-attack = A spell attack
spell-lands =
    .save = { $save } save
    .half = { $save } save, for half
spell-at-level = At level { $level }: { $dice }
spell-higher = Roll it at a higher level…
spell-newer-only = These are its 2024 numbers, the only ones that I have. In 2014 they may differ.
spell-numbers-only = For its targets and other effects, see the spell's text.
spell-modifier-question = Your spellcasting modifier
    .example = 3

## /houserule

group-houserule = This server's own rulings, which /rule puts first
command-houserule-save = Save a ruling, or a Markdown file of them. It takes Manage Server
    .topic = What it is about, such as potions
    .text = The ruling. Leave it out to write it in a form
    .file = A Markdown file with a heading for each rule
command-houserule-list = List this server's rulings, and export them
command-houserule-delete = Delete a ruling. It takes Manage Server
    .topic = The ruling
houserule-count =
    { $count ->
        [0] This server has no house rules
        [one] { $count } house rule
       *[other] { $count } house rules
    }
houserule-saved =
    { $count ->
        [1] Saved { $name }
       *[other] Saved { $count } rules
    }{ $replaced ->
        [0] {""}
       *[other] , replacing { $replaced }
    }
houserule-undone = The last change to the house rules is undone
houserule-add = Add a rule
houserule-title-question = What it is about
    .example = Potions
houserule-text-question = The ruling
    .example = Drinking one is a bonus action.
houserule-what = Give a topic with its text, or else only a file.
houserule-unknown = This server has no rule called { $topic }.
houserule-too-long = { $topic } does not fit. A topic can have { $title } characters, and its text { $text }.
houserule-no-room = A server can have { $most } house rules.
houserule-no-headings = That file has no rules. It must be Markdown text, with a heading such as ## Potions above each.
houserule-opening-left-out = The text before the first heading was left out.
houserule-server-only = House rules belong to a server.
houserule-manager-only = Changing the house rules takes the Manage Server permission.

## /settings table

command-settings-table = Choose the edition of D&D and the Yacht rules that this server plays
    .edition = It settles /rule, and Great Weapon Fighting
    .yacht = The rules of /yacht, /advise and /game when none are named
table-settings = This server's table
table-settings-edition = D&D: { $edition }
table-settings-unset = no edition is chosen
table-settings-server-only = These settings belong to a server.
table-settings-manager-only = Changing these takes the Manage Server permission.
table-settings-away = The server's rules could not be looked up, so these are Yacht's.

## /table roll

command-table-roll = Roll on a table, as /pick does
    .name = The table, with any modifier or count: react +2, loot 3 times
    .count = How many different entries
table-rolled = { $roll } on the table { $name }
table-no-modifier = A table that is rolled with d66 takes no modifier.
table-not-foundry = That JSON is not a RollTable as Foundry exports it.
