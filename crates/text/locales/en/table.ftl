# Running a table.

## /check

command-check = Ask everyone for a roll, or for initiative
    .details =
        Each player presses Roll and gives a modifier (`+3 adv`) or a macro. You can add named rolls for monsters.
        With no target it is an initiative order, which you can step through or make a fight of. It is kept for 30 days after its last change.
    .title = What the roll is for
    .dice = What everyone rolls, if not 1d20. It can be a game, such as coc or pf2
    .target = The total that passes
    .under = Low rolls pass: at or under the target, or else each player's own skill
check-title-passes =
    { $passed ->
        [one] { $title }: { $passed } of { $count } passes
       *[other] { $title }: { $passed } of { $count } pass
    }
check-title-turn = { $title }: round { $round }, { $name }
check-instruction = Roll { $dice } and add your modifier.
check-target = { $target } or more passes.
check-target-under = { $target } or less passes.
check-instruction-under = Roll { $dice } at or under your skill.
check-instruction-game = Roll { $dice } with your own number.
check-instruction-own = Press Roll to roll from your sheet.
check-entry =
    .plain = **{ $total }** { $name } · { $dice }
    .pass = **{ $total }** { $name } ✓ pass · { $dice }
    .fail = **{ $total }** { $name } ✗ fail · { $dice }
check-entry-with-turn = ▶ { $entry }
check-roll = Roll
check-add-monsters = Add monsters
check-own-modifier = Other modifier
check-next = Next turn
check-back = Back
check-start-fight = Start a fight
check-not-rolled = not rolled
check-nothing-hidden = Everyone sees a group roll. To hide a creature, start a fight and add it there.
check-modifier-title = Your roll
check-modifier-question = Your modifier, skill, dice or macro
    .example = +3, +3 adv, or a macro. Blank for none
check-monsters-title = Add rolls
check-monsters-question = A name and a modifier on each line
    .example =
        4 goblins +2
        Ogre -1
check-dice-in-title = The title holds dice, which would not be rolled. Move them to the dice option: dice:{ $dice }
check-number-in-title = { $number } is only part of the title. To make it the target, write `DC { $number }`.
check-two-targets = That gives two targets. Keep one.
check-exact-target = A group roll passes at or over its target, or at or under it, and not on one exact total.
check-game-not-under = That game says for itself which rolls pass. Leave out the target and under.
check-one-roll-only = A group roll takes one open roll from each player, such as 1d20+3 or pbta.
check-skill-needed = Give the number that you roll under, such as 45.
check-not-secret = Everyone sees the results of a check. For hidden rolls, have each player use `/roll` with `gm:`.
check-result-given = The bot rolls the dice for a check. Type only your modifier, such as +3.
check-already-rolled = It is one roll each, and yours was { $total }.
check-full = A group roll holds { $most } rolls at most.
check-asker-only = Only the person who asked for this roll can do that.
check-expired = This group roll has expired. Start another with /check.

## Lists of creatures

creature-no-name = Give each creature a name, as in 3 Goblin +2 hp 7.
creature-not-open = D&D's open rules have no creature called { $name }.
creature-not-understood = { $part } is not understood there. A line looks like 3 Goblin +2 hp 2d6 ac 15 hidden, with semicolons between creatures. Put a name with odd words in quotes.
creature-repeated = { $part } gives a second time what the line has given already. Keep one.
creature-several-blocks = This looks like several stat blocks. Paste one at a time.
creature-name-too-long = A name can have { $most } characters at most.
creature-count = One line adds from 1 to { $most } creatures.
creature-list-too-long = A list can have { $most } characters at most.
creature-only-others =
    { $count ->
        [one] Take only the other line
       *[other] Take only the other { $count } lines
    }
creature-which-number = What does the number in { $line } mean?
creature-reading-initiative = Initiative { $number }
creature-reading-modifier = Roll initiative with { $modifier }
creature-reading-hit-points = { $amount } hit points
creature-reading-count = { $count } of them
creature-reading-name = The name is { $name }

## Amounts

amount-not-one-roll = { $typed } is not an amount. Give a whole number or one roll of dice, such as 7 or 2d6+3.
amount-too-large = A number here can have 15 digits at most.
amount-temporary = Temporary hit points are given with /combat heal, as in 5 temp.
amount-saved = For damage with a saving throw, use /combat attack, as in 8d6 fire dex dc 15 half.
amount-label = ({ $label } is only a label)
