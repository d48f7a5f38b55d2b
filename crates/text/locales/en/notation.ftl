# Dice notation: what is wrong with it, and how a roll is written out.

## Reading an expression

dice-too-long =
    { $most ->
        [one] An expression can have { $most } character at most.
       *[other] An expression can have { $most } characters at most.
    }
dice-too-deep = Brackets can nest { $most } deep.
dice-too-large = That makes the expression too large.
dice-number-too-large = Numbers go up to { $most }.
dice-not-whole = Dice take whole numbers only.
dice-number-must-follow = A number must follow { $sign }.
dice-example = Dice are written like 2d6+3.
dice-term-must-follow = Dice or a number must follow here.
dice-term-expected = Dice or a number should stand here. { dice-example }
dice-bracket-not-closed = A closing { $bracket } should stand here.
dice-bracket-not-opened = This bracket was never opened.
dice-no-dice = Roll at least one die.
dice-no-repeats = Roll it at least once.
dice-sides-missing = Say how many sides the die has, as in 2d6.
dice-no-sides = A die needs at least one side.
dice-divisor-zero = This divisor can be zero.
dice-edge-needs-one-d20 = Advantage and disadvantage need exactly one d20. For other dice, write 2d6kh1 or 2d6kl1.
dice-two-targets = A roll has one target.
dice-stray-symbol = This cannot stand here. A modifier goes right after its dice, and a label after a #.
dice-mark-not-closed = This { $mark } is never closed.
dice-nothing-to-roll = There is nothing to roll here. { dice-example }
dice-stray-comma = Write numbers without commas, and put a space after a comma between rolls.
dice-operator-missing = This has no sign before it. It could be added, or be a roll of its own.
dice-factor-too-late = Put brackets around what is multiplied or divided, as in (2d6+3)*2.
dice-group-keeps = A group keeps or drops some of its rolls. End it with one modifier, such as kh1 or dl1.
dice-extreme-of-one = { $name } chooses among several rolls, as in { $name }(1d8,1d6) or { $name }(2d20)+5.
dice-rounds-one-division = { $name } takes one division as its last step, as in { $name }(3d6/2).
dice-count-unbounded = A count of dice cannot be negative, or without end.
dice-sides-rolled = A die's sides cannot be rolled. Give them as a number.
dice-bad-faces = A die's own faces are up to { $most } whole numbers, as in d[-2,0,5].
dice-target-is-dice = A target is a number. Two rolls can go against each other.
dice-critical-needs-d20 = A critical range needs a d20.
dice-nothing-to-count = Failures cancel successes only where several dice are counted, as in 6d10>=8f1.
dice-pattern-needs-pool = Matching dice and straights take from 2 to { $most } plain dice of one kind, as in doubles on 2d6.
dice-successes-of-what = Say which dice succeed, as in 6d10 hits on 6+, or name the game, as in vtm 6.

## Words

dice-notation-in-label = { $word } looks like notation, but cannot be used here. A modifier goes right after its dice, as in 4d6ro1kh3+2.
dice-word-not-supported = The bot cannot do what { $word } asks for, as it is written here.
dice-several-bonuses = A slash divides. For several attacks, put a semicolon between whole rolls, as in +9; +4.
dice-flag = { $flag } is another bot's flag. Here, write what it means, such as +1d4, 3 times or dc 15.
dice-for-game-master = { $word } does not hide a roll. To have only the game master see it, pick them in the gm: option of /roll.
dice-not-for-this-roll = { $word } does not apply to this roll.
dice-which-dice = It is not clear which dice this is for. Put a modifier right after them, as in 4d6kh3+2d8 or 1d20+2d6ro1.
dice-reroll-which = Name one face to reroll, or all from 1 up, as in reroll 1s and 2s.
dice-only-label =
    { $count ->
        [one] { $labels } is only a label.
       *[other] { $labels } are only labels.
    }
dice-level-unknown = The bot does not know what level { $level } adds to this roll. Add the dice yourself, as in `+1d6`.

## Modifiers

dice-unknown-modifier = { $typed } is not a modifier. Try kh3, dl1, ro1, ! or cs>=5. A label goes after a #.
dice-modifier-needs-number = { $name } needs a number, as in { $name }2. A label goes after a #.
dice-modifier-needs-condition = { $name } needs a condition, as in { $name }1 or { $name }<=2. A label goes after a #.
dice-keep-which = Say which dice to keep, as in keep lowest. A label goes after a #.
dice-drop-which = Say which dice to drop, as in drop lowest. A label goes after a #.
dice-counts-once = A pool has one count of successes, and after it one of failures, as in 6d10cs>=8f1.
dice-modifier-ends-pool = Dice that penetrate, or are dropped by their face, take no further modifier.
dice-no-middle = Keeping the middle needs more dice than it keeps, and none that explode.
dice-cannot-explode = No face of this die would explode.
dice-too-many-modifiers = A pool can have { $most } modifiers at most.
dice-modifiers-too-complex = These modifiers combine in too many ways. Use fewer of them.
dice-explodes-twice = A pool can explode in one way only.
dice-endless-reroll = Every face would be rerolled, so the roll would never end.
dice-endless-explosion = Every face would explode, so the roll would never end.
dice-keeps-none = Keep at least one die.
dice-drops-all = That drops every die. To add more dice, put a + before them.

## Game systems

dice-game-incomplete = A roll in { $game } needs more than that. For example: { $example }
dice-not-in-game = This has no place in a roll of { $game }. For example: { $example }
dice-parameter-range = { $name } goes from { $least } to { $most }. For example: { $example }
dice-given-twice = { $name } is given twice. Keep one of them.

## Notation with several meanings. The meanings are listed under the question, and each is a button.

dice-reading = { $meaning }: { $expression }
dice-reading-count-dice = Count the dice
dice-reading-test-total = Test the total
dice-reading-reroll-ones-and-twos = Reroll 1s and 2s
dice-reading-reroll-ones = Reroll only 1s
dice-reading-reroll-once = Reroll once
dice-reading-reroll-until = Reroll until it misses
dice-reading-explode-once = Explode once
dice-reading-keep-exploding = Keep exploding
dice-reading-explode = Explode
dice-reading-multiply = Multiply
dice-reading-count-success = Count a success
dice-reading-critical-range = Note the critical range
dice-reading-label = It is only a label
dice-reading-secret = Only I see it
dice-reading-macro = Use the macro { $name }
dice-reading-add = Add { $number }
dice-reading-in-each-roll = In each roll
dice-reading-among-rolls = Among the rolls
dice-reading-drop = Drop the lowest { $count }
dice-reading-count = Roll { $count } dice
dice-reading-target = Needs { $number } or more
dice-reading-repeat = Roll it { $count } times
dice-reading-roll = Roll { $dice }
dice-reading-arithmetic = It is only arithmetic
dice-reading-span = A number from { $low } to { $high }
dice-reading-add-up = Add them up
dice-reading-separate = Roll them separately
dice-reading-attack = An attack and its damage
dice-reading-versus = Roll one against the other
dice-reading-keep = Keep the { $which }
dice-reading-drop-which = Drop the { $which }
dice-reading-keep-highest = Keep the highest
dice-reading-lower-middle = Keep the lower middle
dice-reading-upper-middle = Keep the upper middle
dice-reading-advantage = With advantage
dice-reading-disadvantage = With disadvantage
dice-reading-bonus-die = With a bonus die
dice-reading-penalty-die = With a penalty die
dice-reading-one-die = Just one die
dice-reading-negative-die = A negative die
dice-reading-only-dice = Just these dice
dice-reading-with-d20 = Add them to a d20
dice-reading-digits = A d6 for each digit
dice-reading-many-sides = One die with that many sides
dice-reading-round-down = Round down
dice-reading-round-up = Round up
dice-reading-gwf-2014 = 2014 rules: reroll 1s and 2s
dice-reading-gwf-2024 = 2024 rules: 1s and 2s count as 3
dice-reading-double-dice = Roll twice the dice
dice-reading-double-total = Double the total
dice-reading-reroll-up-to = Reroll { $face } or less, once
dice-reading-roll20 = Including that number, as on Roll20
dice-reading-bound =
    .at_least = { $number } or more
    .at_most = { $number } or less
    .exactly = Exactly { $number }
dice-reading-add-to-roll = Add it to the roll
dice-reading-on-a-die = On at least one die
dice-reading-add-to-target = Add it to the target
dice-reading-whole-roll = For the whole roll
dice-reading-only-before = Only for what stands before it
dice-reading-only-type = Only for the { $name }

## What a range does not take

dice-sum-only = A range is of a plain sum.
dice-sum-no-several = A range is of a plain sum, so it does not take several rolls at once.
dice-sum-no-repeat = A range is of a plain sum, so it does not repeat.
dice-sum-no-edge = A range is of a plain sum, so it does not keep the better or worse of two dice.
dice-sum-no-extreme = A range is of a plain sum, so it does not keep the best or worst of several.
dice-sum-no-multiply = A range is of a plain sum, so it does not multiply.
dice-sum-no-divide = A range is of a plain sum, so it does not divide.
dice-sum-no-critical = A range is of a plain sum, so it does not multiply dice.
dice-sum-no-target = A range is of a plain sum, so it does not test against a target.
dice-sum-no-comparison = A range is of a plain sum, so it does not count successes or test against a target.
dice-sum-no-games = A range is of a plain sum, so it does not know game systems.
dice-sum-no-faces = A range is of a plain sum, so it does not take dice with faces of their own.
dice-sum-no-keep = A range is of a plain sum, so it does not keep some of the dice.
dice-sum-no-drop = A range is of a plain sum, so it does not drop dice.
dice-sum-no-reroll = A range is of a plain sum, so it does not reroll dice.
dice-sum-no-clamp = A range is of a plain sum, so it does not clamp dice.
dice-sum-no-count = A range is of a plain sum, so it does not count successes.
dice-sum-no-x = A range is of a plain sum, so it does not explode dice or multiply.
dice-sum-no-explode = A range is of a plain sum, so it does not explode dice.

## Macros in an expression

dice-unknown-macro = { $typed } is neither dice nor a macro.
dice-unknown-macro-within = { $typed }, which the macro { $user } uses, is neither dice nor a macro.
dice-macro-without-sign = { $name } is one of your macros, but has no sign before it.
dice-macro-must-lead = The macro { $name } is more than one roll of plain dice, so it must come first.
dice-macro-circle = Macros cannot go round in a circle: { $chain }.
# A link of that chain, whose rest may be more links.
dice-macro-uses = { $name } uses { $rest }
dice-too-many-macros =
    { $most ->
        [one] An expression can use macros { $most } time, { $depth } deep.
       *[other] An expression can use macros { $most } times, { $depth } deep.
    }

## Rolling, and computing odds

dice-overflow = The total could pass { $most }, the most that can be counted.
dice-too-many-rolls =
    { $most ->
        [one] One command makes { $most } roll at most.
       *[other] One command makes { $most } rolls at most.
    }
dice-too-many-dice =
    { $most ->
        [one] One command rolls { $most } die at most, rerolls and explosions included.
       *[other] One command rolls { $most } dice at most, rerolls and explosions included.
    }
dice-too-many-sides =
    { $most ->
        [one] A rolled die has { $most } side at most.
       *[other] A rolled die has { $most } sides at most.
    }
dice-odds-of-several = Odds are of one roll at a time, unless they end in the word total.
dice-odds-too-much-work = The exact odds of that take more work than one command is allowed. Try fewer dice, sides or modifiers.
dice-odds-too-much-memory = That has more possible totals than one command's memory holds. Try fewer dice or sides.
dice-chance-under = less than { $chance }
dice-chance-over = more than { $chance }

## A roll, written out

dice-against = { $roll } against { $target }
dice-to-hit = To hit: { $roll }
dice-to-hit-against = To hit: { $roll } against AC { $armour }
dice-damage = Damage: { $roll }
# In place of a pool's dice, when there are too many to show.
dice-pool-total = total { $total }
