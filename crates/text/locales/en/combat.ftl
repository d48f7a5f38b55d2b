# Fights.

## Commands

group-combat = Run a fight: turns, hit points and conditions
option-combat-to = Names, such as ogre, goblin 2, goblins or me
command-combat-start = Start a fight in this channel, with you as its game master
    .details = The board's buttons run most of the fight. The table sees players' hit points, and only how hurt a creature looks.
    .name = What the fight is called
    .dice = What everyone rolls for initiative, if not 1d20
command-combat-add = Add creatures, whose numbers only you can see
    .details =
        A line has a name and, in any order, a count, a modifier for initiative or `init 12`, `hp`, `ac` and `hidden`. Dice with no sign, as in `Thug 2d6`, are the whole initiative roll.
        Several creatures, or a name that is there already, are numbered. Each rolls its own dice.
    .creatures = Names with their numbers, such as 3 Goblin +2 hp 2d6 ac 15; Lair init 20
command-combat-join = Join the fight with your character
    .details = With nothing after it, it uses your last line on this server, or your character's `init` and `hp`. Joining again changes your entry.
    .character = Your name and numbers, such as Mira +3 hp 31 ac 15
command-combat-next = Begin the fight, or end the turn
    .details = It is for the game master, and for the player whose turn it is. It skips creatures at 0, and mentions the next player.
command-combat-damage = Deal damage to one or more combatants
    .details = Dice are rolled once for all the names. Hit points stop at 0. With no hit points given, damage is added up.
    .amount = A number or dice
    .to = { option-combat-to }
command-combat-heal = Heal one or more combatants, up to their maximum hit points
    .amount = A number or dice
    .to = { option-combat-to }
command-combat-condition = Put a condition on a combatant, or take it off
    .name = Any word, such as poisoned
    .to = { option-combat-to }
    .rounds = It ends when this many of the target's turns have ended
    .off = Take it off instead
    .until = start or end of the target's next turn, or of someone else's: start Ann
command-combat-edit = Change hit points, armour, initiative or who is hidden
    .details = `hp 10` sets the hit points, and `hp 10/59` the maximum too. `init 4` sets the initiative, and `+2` rolls it again. Players can change only their own entry.
    .creature = A name and what changes, such as: Ogre hp 10 init 4
command-combat-remove = Take someone out of the fight
    .creature = { option-combat-to }
command-combat-undo = Take back the last change
    .details = It goes back up to 15 changes. Players can take back only their own.
command-combat-show = Post the board again
command-combat-handover = Make someone else the game master
    .gm = The new game master
command-combat-end = End the fight
    .details = It is for the game master, or anyone with Manage Server.

## What has happened

combat-gathering = Roll for initiative
combat-run-by = { $name } is the game master.
combat-turn = Round { $round }: { $name }
combat-turn-hidden = Round { $round }: the game master
combat-nobody-up = Round { $round }: nobody is standing
combat-over =
    { $rounds ->
        [0] The fight is called off
        [one] The fight is over after { $rounds } round
       *[other] The fight is over after { $rounds } rounds
    }
combat-your-turn = { $player }, it is your turn.
# It stands for more names than a title has room for.
combat-several = { $count } combatants
combat-added = Added { $names }
combat-joined = { $name } joins at { $initiative }
combat-initiative-kept = Initiative was not rolled again. `/combat edit` can do that.
combat-changed = Changed { $names }
combat-removed = Removed { $names }
combat-revealed = { $name } appears
combat-damaged = { $amount } damage to { $names }
combat-healed = { $amount } healing for { $names }
combat-fallen =
    { $count ->
        [one] { $names } is down.
       *[other] { $names } are down.
    }
combat-has-condition = { $names }: { $condition }
combat-condition-off = { $names }: no longer { $condition }
combat-handed-over = The fight has a new game master
combat-you-run-it = { $player }, you are the game master now.
combat-undone =
    .add = Undone: adding creatures
    .join = Undone: joining
    .edit = Undone: the last edit
    .remove = Undone: the removal
    .turn = Undone: the end of the turn
    .damage = Undone: the last damage
    .heal = Undone: the last healing
    .condition = Undone: the change of condition
    .end = The fight goes on
    .attack = Undone: the last attack
    .save = Undone: the last save

## The board

combat-empty = Players press Join, and the game master adds creatures.
combat-with-initiative = { $name } ({ $initiative })
combat-struck-out = ~~{ $name }~~
combat-hit-points = { $current }/{ $most } HP
combat-damage-taken = { $damage } damage
combat-armour = AC { $armour }
combat-hidden = hidden
combat-hurt = hurt
combat-badly-hurt = badly hurt
combat-down = down
combat-condition-for = { $name } ({ $turns })
combat-join = Join
combat-add = Add creatures
combat-begin = Begin
combat-next = Next
combat-damage = Damage
combat-heal = Heal
combat-condition = Condition
combat-game-master = GM view
combat-show = Show the board
combat-end = End the fight
combat-damage-menu = Deal damage to…
combat-off-menu = Take a condition off…
combat-edit-menu = Edit…
combat-reveal-menu = Reveal…

## Forms

combat-creatures-question = One kind of creature on each line
    .example =
        3 Goblin +2 hp 2d6 ac 15
        Assassin +3 hp 40 hidden
combat-character-question = Name, initiative bonus and hit points
    .example = Mira +3 hp 31, or Mira init 17 for real dice
combat-edit-question = The name, and what it should have
    .example = Ogre hp 10/59 ac 11 init 4 hidden
combat-amount-question = How much
    .example = 7, or 2d6+3
combat-to-question = To whom
    .example = ogre, goblin 2, goblins or me
combat-condition-question = The condition
    .example = poisoned, or "not poisoned" to take it off
combat-rounds-question = For how many rounds
    .example = Blank until it is taken off

## Refusals

combat-none = There is no fight in this channel. Start one with /combat start.
combat-going-on = This channel has a fight already. Its game master, or anyone with Manage Server, can end it.
combat-game-master-only = Only the game master can do that.
combat-join-first = That is for those in the fight. Press Join first.
combat-own-entry-only = Only the game master can change someone else's entry.
combat-not-your-turn = Only the game master, or the player whose turn it is, can end a turn.
combat-nobody-to-act = Nobody can take a turn. Join, add creatures, or end the fight.
combat-undo-own-only = The last change is not yours, so only the game master can take it back.
combat-nothing-to-undo = There is nothing more to take back.
combat-end-not-yours = Only the game master, or someone with Manage Server, can end the fight.
combat-successor-out-of-reach = They could not press a button here, so they cannot run the fight.
combat-full = A fight holds { $most } combatants at most. Remove some first.
combat-already-in = You are in the fight already. To change your entry, add what is new, as in /combat join hp 31.
combat-in-as-another = You are in the fight as { $name }, and each player has one entry. The game master can add companions. To swap, use /combat remove me first.
combat-one-each = Each player has one entry. The game master can add companions.
combat-player-not-hidden = A player's entry cannot be hidden. Put the condition "hidden" on it instead.
combat-initiative-one-roll = Initiative is one open roll of plain dice, such as 1d20+3 or 2d6.
combat-edit-what = Give a name and what changes, as in Ogre hp 10 init 4, or Ogre hidden.
combat-unknown = Nobody in the fight is called { $name }.
combat-which = { $name } fits more than one. Which?
combat-all-of-them = All { $count }
combat-not-hidden = { $name } is not hidden.
combat-damage-or-heal = Is { $amount } damage or healing?
combat-too-many-conditions = { $name } has { $most } conditions already. Take one off first.
combat-condition-not-on = { $condition } is not on them.

## Attacks and saves

command-combat-attack = Roll an attack or a save for each target, and deal the damage
    .details = An attack is rolled against each target's armour class. With a save, the damage is rolled once, and a success takes none of it unless you say `half`.
    .action = +7 2d6+4 slashing, 8d6 fire dex dc 15 half, or the name of an action
    .to = { option-combat-to }
    .players_roll = Leave each player's save to them, as a button
combat-attack = Attack
combat-attack-menu = Attack with…
combat-advantage = Advantage
combat-disadvantage = Disadvantage
combat-aim = { $name }: tap the target
combat-aim-area = { $name }: tap each target, then Roll
combat-struck =
    .hit = { $amount } damage to { $name }
    .critical = Critical hit, { $amount } damage to { $name }
combat-swung =
    .miss = Missed { $name }
    .hit = Hit { $name }
    .critical = Critical hit on { $name }
combat-outcome =
    .miss = miss
    .hit = hit
    .critical = critical hit
combat-hits = { $hits } of { $count } hit, { $amount } damage in all
combat-swing = { $name }: { $roll }, { $outcome }
combat-brief-hit = { $name } ({ $total }): { $amount }
combat-doubled = { $dice }, doubled
combat-critical-not-added = The bot does not know what a critical adds to this roll, so it dealt ordinary damage.
combat-save-against = { $amount } damage, { $save }
combat-savers =
    .failed = Failed: { $names }
    .saved = Saved: { $names }
    .halved = Saved, for less: { $names }
    .waiting = Still to roll: { $names }
combat-saved =
    .saved = { $name } makes the save
    .failed = { $name } fails the save
    .concentrating = { $name } keeps concentrating
    .distracted = { $name } loses concentration
    .revived = { $name } is back up, with 1 hit point
    .stable = { $name } is stable
    .dead = { $name } dies
combat-tally =
    .dying = death saves ✓{ $successes } ✗{ $failures }
    .stable = stable
    .dead = dead
combat-death-save = { $name }: death save
combat-concentration-save = { $name }: concentration
combat-temporary = +{ $amount } temporary
combat-shielded = { $amount } temporary hit points for { $names }
combat-healed-fully = Full hit points for { $names }
combat-condition-until =
    .start = { $name } (until { $of } starts)
    .end = { $name } (until { $of } ends)
combat-edge =
    .start = The start
    .end = The end
combat-which-edge = Until the start of that turn, or its end?
combat-action-question = The attack or the save
    .example = +7 2d6+4 slashing
combat-armour-question = The armour class
    .example = 15
combat-save-question = The bonus to the save
    .example = +2
combat-give-figure = Give it
combat-lacks-armour = The fight has no armour class for { $names }.
combat-lacks-save = The fight has no { $save } for { $names }.
combat-ask-game-master = The game master can add it with /combat edit.
combat-which-save = Which saving throw is it?
combat-save-needs-dc = A save needs its DC, as in 8d6 fire dex dc 15 half.
combat-only-damage = That has no roll to hit and no save. Add one, as in +7 2d6+4 or 8d6 dex dc 15, or just deal the damage.
combat-not-one-action = An action is rolls to hit with their damage, or one roll of damage with a save.
combat-not-your-action = { $name } is not yours to use now.
combat-too-many-attacks = One action can roll { $most } attacks at most.
combat-owes-too-many = { $name } has too many saves still to roll.
