# Running a table.

## /check

command-check = Ask everyone for a roll, or for initiative
    .details =
        Each player presses Roll and gives a modifier (`+3 adv`) or a macro. You can add named rolls for monsters.
        With no target it is an initiative order, whose turns and rounds you can step through. It is kept for 30 days after its last change.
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
check-entry =
    .plain = **{ $total }** { $name } · { $dice }
    .pass = **{ $total }** { $name } ✓ pass · { $dice }
    .fail = **{ $total }** { $name } ✗ fail · { $dice }
check-entry-with-turn = ▶ { $entry }
check-roll = Roll
check-add-monsters = Add monsters
check-next = Next turn
check-back = Back
check-modifier-title = Your roll
check-modifier-question = Your modifier, skill, dice or macro
    .example = +3, +3 adv, or a macro. Blank for none
check-monsters-title = Add rolls
check-monsters-question = A name and a modifier on each line
    .example =
        Goblin +2
        Ogre -1
check-dice-in-title = The title holds dice, which would not be rolled. Move them to the dice option: dice:{ $dice }
check-two-targets = That gives two targets. Keep one.
check-exact-target = A group roll passes at or over its target, or at or under it, and not on one exact total.
check-game-not-under = That game says for itself which rolls pass. Leave out the target and under.
check-one-roll-only = A group roll takes one open roll from each player, such as 1d20+3 or pbta.
check-skill-needed = Give the number that you roll under, such as 45.
check-already-rolled = It is one roll each, and yours was { $total }.
check-full = A group roll holds { $most } rolls at most.
check-asker-only = Only the person who asked for this roll can do that.
check-expired = This group roll has expired. Start another with /check.
