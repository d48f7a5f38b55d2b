# /range, /roll, /odds and /macro.

## /range

command-range = The lowest, highest and average total of some dice
    .details = Adds and subtracts dice and whole numbers. `d%` is a d100, and `dF` is a Fate die.
    .expression = A sum of dice, such as 3d6+2
range-title = { $dice }: { $min } to { $max }
range-constant = { $dice }: always { $total }
range-term = { $dice }: { $min } to { $max }, average { $average }
range-minimum = Minimum
range-maximum = Maximum
range-average = Average
range-terms = Terms
range-roll = Roll
range-odds = Odds
range-try-odds = /odds gives the bounds of any roll.

## /roll

command-roll = Roll any dice, in notation or in plain words
    .details =
        Type it as you would say it, in any order: `stealth +5 adv dc 15`, `2d6 slashing + 1d6 fire crit`, `8d6 resist`, `d20+5 3 times`. After `#`, everything is a label.
        Keep or drop: `4d6kh3`, `4d6dl1`. Reroll: `ro1` once, `rr1` until it misses. Explode: `!`, `!!`. Count: `10d6 hits on 5`.
        Games: `attack +7 ac 15 2d6+4`, `pf2 +7 dc 18`, `vtm 7 hunger 2`, `coc 50`. `/help systems` lists them all.
        A hidden roll can be revealed for 7 days.
    .expression = The dice, such as 1d20+5 adv or 4d6kh3
    .secret = Only you see it, until you reveal it
    .gm = Only this person can see or reveal it
roll-gm-out-of-reach = That game master could not open the roll here, so nothing was rolled. Roll in a channel that you both see, or use secret:true.
roll-secret-and-gm = Use secret to see the roll yourself, or gm to let only that person see it, but not both.
roll-labelled = { $totals }: { $label }
roll-heading = { $label }:
roll-count =
    { $count ->
        [one] { $count } roll
       *[other] { $count } rolls
    }
roll-needed =
    .at_least = Needed { $number } or more.
    .at_most = Needed { $number } or less.
    .exactly = Needed exactly { $number }.
roll-succeeded =
    { $successes ->
        [one] { $successes } of { $count } succeeds.
       *[other] { $successes } of { $count } succeed.
    }
roll-sum = Sum: { $sum }
roll-macros =
    { $count ->
        [one] With the macro { $names }
       *[other] With the macros { $names }
    }
roll-attached = Every die is in the attached file.
roll-best-possible = The best possible roll
roll-worst-possible = The worst possible roll
roll-better-than = Better than { $percent }% of rolls
roll-worse-than = Worse than { $percent }% of rolls
roll-rolled-by = Rolled by { $name }
roll-again = Roll again
roll-half = Half: { $total }

## What a roll came to. These stand in a list: "12 damage, Critical, natural 20".

roll-total =
    .total = { $count }
    .damage = { $count } damage
    .hits =
        { $count } { $count ->
            [one] hit
           *[other] hits
        }
    .successes =
        { $count } { $count ->
            [1] success
           *[other] successes
        }
    .icons =
        { $count } { $count ->
            [one] icon
           *[other] icons
        }
    .wounds =
        { $count } { $count ->
            [one] wound
           *[other] wounds
        }
    .armies =
        { $count } { $count ->
            [one] attacker left
           *[other] attackers left
        }
roll-to-hit = { $total } to hit
roll-damage-if-it-lands = { $total } damage if it lands
roll-in-total = { $total } in total
roll-against = { $first } against { $second }
roll-critical = Critical
roll-success = Success
roll-failure = Failure

## Secret rolls

secret-title = { $name } made a secret roll
secret-only-gm = Only { $gm } can see it.
secret-kept =
    { $days ->
        [one] It is kept for { $days } day.
       *[other] It is kept for { $days } days.
    }
secret-rolled-by = Rolled in secret by { $name }
secret-peek = Peek
secret-reveal = Reveal
secret-expired =
    { $days ->
        [one] This roll has expired. Secret rolls are kept for { $days } day.
       *[other] This roll has expired. Secret rolls are kept for { $days } days.
    }
secret-not-yours = Only the person whom this roll was made for can see or reveal it.

## /odds

command-odds = The exact odds of any dice, with a chart
    .details = Takes everything that `/roll` does. The odds are computed, not sampled. For a game system, it gives the chance of each result. Compare up to four rolls with `vs`, and add rolls up with `total`.
    .expression = The dice, such as 2d6+3 or 4d6kh3
    .target = Gives the chance of this total or more
    .versus = Other dice to compare with
odds-two-targets = That gives two targets. Keep one.
odds-label-unread = These odds would leave out { $label }. Write what you want the chance of as a target, such as 2d6 exactly 7, d20+5 at most 14, or at least one 6 on 4d6. A game's name goes first, as in risk 3 vs 2.
odds-too-many-curves = One chart compares { $most } rolls at most.
odds-title = { $dice }: { $answer }
odds-among = { $chance } for { $totals }
odds-subject =
    .exactly = Dice showing { $number } in { $dice }
    .at_least = Dice showing { $number } or more in { $dice }
    .at_most = Dice showing { $number } or less in { $dice }
    .alike = Matching dice in { $dice }
    .run = Faces in a row in { $dice }
    .pairs = Pairs in { $dice }
    .house = A full house in { $dice }
# In a comparison, the chance or the mean is several of them.
odds-answer =
    .at_least = { $chance } for { $number } or more
    .at_most = { $chance } for { $number } or less
    .exactly = { $chance } for exactly { $number }
odds-to-succeed = { $chance } to succeed
odds-or-better-than = { $chance } for { $outcome } or better
odds-average =
    .total = { $mean } on average
    .damage = { $mean } damage on average
    .hits = { $mean } hits on average
    .successes = { $mean } successes on average
    .icons = { $mean } icons on average
    .wounds = { $mean } wounds on average
    .armies = { $mean } attackers left on average
odds-critical = Critical: { $chance }
odds-note = { $note }: { $chance }
odds-no-difficulty = Give a difficulty for the chance of each outcome.
odds-assumed = These odds assume { $arguments }, because none was given.
odds-of-each = These are the odds of each of the { $count } rolls. Add the word total for their sum.
odds-brief = Average { $mean }, mostly { $low } to { $high }
odds-beats = { $dice } beats { $rival }: { $chance }
odds-fraction = Exactly { $fraction }
odds-one-in = About 1 in { $count }
odds-barely-possible = Possible, but less than { $bound }
odds-win = Win
odds-tie = Tie
odds-lose = Lose
odds-chance = Chance
odds-or-better = Or better
odds-outcome = { $name }: { $chance } (or better: { $or_better })
odds-bounds = From { $min } to { $max }
odds-no-maximum = From { $min }, with no maximum
odds-no-minimum = Up to { $max }, with no minimum
odds-no-bounds = No minimum and no maximum
odds-summary =
    { $bounds }
    Average { $mean }, median { $median }
    Middle 90%: { $low } to { $high }
    Spread (standard deviation): { $spread }
odds-cut-off = Explosions are followed until their chance is under 1e-22.

## The chart, and its description for people who cannot see it

odds-axis =
    .total = Total
    .damage = Damage
    .hits = Hits
    .successes = Successes
    .icons = Icons
    .wounds = Wounds
    .armies = Attackers left
odds-axis-grouped = { $axis }, in groups of { $size }
odds-chart = A chart of chances.
odds-chart-curve = { $dice } averages { $mean }, and mostly lies from { $low } to { $high }.
odds-chart-marked =
    .at_least = { $number } or more: { $chance }
    .at_most = { $number } or less: { $chance }
    .exactly = exactly { $number }: { $chance }
odds-chart-shaded =
    .at_least = Shaded, { $number } or more: { $chance }.
    .at_most = Shaded, { $number } or less: { $chance }.
    .exactly = Shaded, exactly { $number }: { $chance }.

## /macro

group-macro = Give dice a name, and roll them by it
option-macro-server = Use the server's macros in place of yours. Changing them takes Manage Server
command-macro-save = Save a roll under a name of your own
    .details =
        A macro works anywhere in `/roll`, `/odds` and `/range`, and may use other macros. Yours follow you everywhere, and win over a server's.
        A bonus such as `+3` is a d20 check by itself, and a number inside other dice.
    .name = A name, such as smite
    .expression = The dice that it rolls, such as 2d8+3
    .server = { option-macro-server }
command-macro-list = Show your macros, and roll one with a tap
    .server = { option-macro-server }
command-macro-delete = Delete a macro
    .name = The macro
    .server = { option-macro-server }
macro-saved = Saved { $name }
macro-saved-for-server = Saved { $name } for this server
macro-rolls = { $line } rolls { $dice }
macro-was = It was { $dice }
macro-deleted = Deleted { $name }
macro-still-named-by = Macros that still name it
macro-list = Your macros
macro-list-of-server = This server's macros
macro-none-yet = None yet. Try `/macro save smite 2d8+1d6`.
macro-line = **{ $name }**: { $dice }
macro-line-of-server = **{ $name }** (server): { $dice }
macro-menu = Roll a macro
macro-bad-name = { $name } cannot be a macro's name. A name has up to { $most } letters, digits and spaces, and is neither dice notation nor a word that rolls need, such as adv, ac or attack.
macro-no-room =
    { $most ->
        [one] There is room for { $most } macro. Delete one first.
       *[other] There is room for { $most } macros. Delete one first.
    }
macro-behind-character = { $name } has a roll of that name, which wins while you play them.
macro-not-looked-up = Your macros could not be looked up just now, so no word was read as one.
macro-needs-dice = Give the macro its dice too, as in /macro save smite 2d8.
macro-cannot-be-looked-up =
    { $problem }
    If it is a macro, it cannot be looked up. { $why }

## /character

group-character = Keep a character's rolls under one name
command-character-save = Save a character's sheet in one go, and play them here
    .details =
        Ability scores and a level make a D&D sheet, from which every check, save and skill follows. With `game:coc`, `spot hidden 55` is that game's roll.
        Each roll works like a macro: `/roll dagger`. `ki 3/3 short rest` is a counter. Saving a name again replaces that character's sheet.
    .name = The character's name
    .rolls = Numbers, rolls and counters between semicolons: dex 16; hp 31; dagger +5 1d4+3
    .game = The game that rolls its numbers, such as coc
command-character-import = Take a character from a file, and play them here
    .details = Importing again updates the numbers, and keeps the hit points, the counters and the rolls that you added.
    .file = The JSON of Pathbuilder 2e, The Dhole's House, Foundry's dnd5e or D&D Beyond
command-character-show = Show your character's sheet, with its rolls and counters as taps
command-character-track = Spend or regain hit points and counters
    .changes = Such as: rage -1, hp -10, slots 3 = 2
command-character-rest = Refill what a rest gives back
    .length = A long rest also gives back the hit points
choice-length =
    .short = short
    .long = long
character-sheet = Sheet
character-level = level { $level }
character-news = { $name }: { $news }
character-updated = Updated { $name }, whom you now play here
character-undone = the last change is undone
character-track = Change…
character-rest =
    .short = Short rest
    .long = Long rest
character-spend-menu = Spend…
character-roll-menu = Roll: { $first } … { $last }
character-changes-question = What changes
    .example = hp -5
character-not-applied = Not applied to your rolls
character-left-out = Not taken
character-not-imported = Spells, gear, notes and pictures are not imported.
character-needed = You play no character here. Choose one with /character use, or start with /character save or /character import.
character-not-in-use = You no longer play { $name } here. Choose them with /character use.
character-file-too-large = That is too large for a character's file, which can have { $most } MiB.
character-file-unknown = That file is not a whole character that the bot can read. It reads the JSON that Pathbuilder 2e, The Dhole's House, Foundry's dnd5e and D&D Beyond export.
character-unknown-game = No game with character sheets is called { $name }.
character-sheet-full = A sheet has room for { $numbers } numbers and { $counters } counters.
character-bare-number = What is { $typed }? If a game rolls it, name the game, as in game:coc.
character-reading-counter = A counter
character-reading-number = Only a number
character-unknown-rank = This game has no such training in { $name }. Save it as a roll with its bonus instead.
character-ranks-need-scores = Training needs a game and its scores, as in level 5; str 18, dex 12.
character-unknown-counter = Your character has no counter called { $name }.
character-which-change = What happens to { $name }?
character-change-count = Give from 1 to { $most } short changes, such as rage -1, hp -10.
character-not-enough = There is not that much { $name }: { $left } left.
character-no-hit-points = Your character has no hit points. Add them to its sheet, as in hp 31.
command-character-use = Choose the character that you play on this server
    .name = The character, or none
command-character-list = Show your characters
command-character-delete = Delete a character
    .name = The character
character-saved = Saved { $name }, whom you now play here
character-in-use = You play { $name } here
character-none-in-use = You play no character here
character-none-yet = Try `/character save Mira rolls:init +3; dagger 1d4+3`.
character-dropped = No longer there
character-keep-dropped = Keep those too
character-others = Your other characters
character-menu = Play another character
character-panel = Post a panel
character-question = A name and its dice on each line
    .example =
        init +3
        dagger 1d4+3
character-unknown = You have no character called { $name }.
character-no-room = There is room for { $most } characters. Delete one first.
character-roll-count = A character has from 1 to { $most } rolls.
character-roll-twice = There are two rolls called { $name }. Keep one.
character-roll-needs-dice = Each roll needs a name and then its dice, as in dagger 1d4+3.
character-not-refilled = No rest refills these: { $names }.

## /panel

command-panel = Post buttons that anyone can press to roll
    .details = Pin it, and it keeps working. With no rolls, it has your character's, or else your macros. A button rolls the dice that its macro had when the panel was made.
    .rolls = Up to 25 rolls, with semicolons between: d20; Fireball = 8d6
panel-title = Tap to roll
panel-note = Anyone can press these. Pin this message to keep them at hand.
panel-button-count = A panel has from 1 to { $most } buttons.
panel-left-out = With no button: { $names }

## Spans of targets

odds-sweep =
    .damage = { $dice }: average damage against each AC
    .chance = { $dice }: the chance against each target
odds-sweep-axis =
    .target = Target
    .damage = Average damage
    .chance = Chance
odds-span-too-wide = A span can have { $most } targets at most.

## Second chances

chance =
    .push = Push
    .luck = Luck: spend { $cost }
    .willpower = Willpower
    .benny = Benny
    .edge = Edge
    .hero_point = Hero point
chance-title = { $chance }: { $result }
chance-before = Before: { $result }, { $dice }
chance-first-stands = The first roll was better, and stands.
chance-spent = { $name } has { $left } left.
chance-not-yours = Only the one who rolled can use that.
chance-used = This roll has had its second chance.
chance-expired = That roll is too old for a second chance.
loss-title = { $result }, { $amount } { $name } lost
loss-counter =
    .sanity = Sanity
loss-roll = Loss: { $dice }
