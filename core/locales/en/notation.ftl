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
dice-not-dice = { $typed } is not dice. { dice-example }
dice-term-must-follow = Dice or a number must follow here.
dice-term-expected = Dice or a number should stand here. { dice-example }
dice-tag-not-closed = This [ is never closed.
dice-bracket-not-closed = A closing { $bracket } should stand here.
dice-bracket-not-opened = This bracket was never opened.
dice-function-needs-brackets = { $name } takes its choices in brackets: { $name }(1d8,1d6).
dice-group-keeps-one = A group keeps one of its rolls. End it with kh1 or kl1.
dice-no-dice = Roll at least one die.
dice-no-repeats = Roll it at least once.
dice-sides-missing = Say how many sides the die has, as in 2d6.
dice-no-sides = A die needs at least one side.
dice-divisor-zero = This divisor can be zero.
dice-edge-needs-one-d20 = Advantage and disadvantage need exactly one d20. For other dice, write 2d6kh1 or 2d6kl1.
dice-edge-no-d20-left = This roll has no d20 left to give advantage or disadvantage to.
dice-word-needs-plain-dice = { $word } goes with plain dice, as in 8d6 { $word }.
dice-target-is-dice = A target is a number. To compare two rolls, give /odds the other one in versus.
dice-two-targets = A roll has one target.
dice-notation-in-label = { $word } looks like notation, but cannot be used here. Write notation before any words, as in 4d6ro1kh3+2 dc 15 or 2d6[fire]+1d4, or start the label with a #.
dice-operator-missing = Put + or - between two terms.
dice-arithmetic-too-late = Arithmetic goes before the target and before words such as adv, as in 1d20+5 adv dc 15.
dice-stray-comma = Separate rolls with a semicolon, and write numbers without commas.
dice-stray-symbol = This cannot stand here. A modifier goes right after its dice, and a label after a #.

## Modifiers

dice-unknown-modifier = { $typed } is not a modifier. Try kh3, dl1, ro1, ! or cs>=5. A label goes after a #.
dice-modifier-needs-number = { $name } needs a number, as in { $name }2. A label goes after a #.
dice-modifier-needs-condition = { $name } needs a condition, as in { $name }1 or { $name }<=2. A label goes after a #.
dice-keep-which = Say which dice to keep, as in keep lowest. A label goes after a #.
dice-drop-which = Say which dice to drop, as in drop lowest. A label goes after a #.
dice-counting-comes-last = Counting comes last. Put this before the cs.
dice-too-many-modifiers = A pool can have { $most } modifiers at most.
dice-modifiers-too-complex = These modifiers combine in too many ways. Use fewer of them.
dice-explodes-twice = A pool can explode in one way only.
dice-endless-reroll = Every face would be rerolled, so the roll would never end.
dice-endless-explosion = Every face would explode, so the roll would never end.
dice-keeps-none = Keep at least one die.
dice-drops-all = That drops every die. To add more dice, put a + before them.

## Game systems

dice-rating-needed = This needs a number from { $least } up, as in { $example }.
dice-attack-incomplete = An attack needs its bonus and its damage, as in attack +7 ac 15 2d6+4.
dice-trait-die = A trait die is a d4, d6, d8, d10 or d12, as in sw d8 +1.
dice-too-many-extra-tens = A roll has two bonus or penalty dice at most.
dice-outcome =
    .miss = Miss
    .hit = Hit
    .critical = Critical
    .weak_hit = Weak hit
    .strong_hit = Strong hit
    .critical_failure = Critical failure
    .failure = Failure
    .partial_success = Partial success
    .success = Success
    .raise = Raise
    .critical_glitch = Critical glitch
    .no_hits = No hits
    .glitch = Glitch
    .hits = Hits
    .fumble = Fumble
    .regular_success = Regular success
    .hard_success = Hard success
    .extreme_success = Extreme success
    .terrible = Terrible
    .poor = Poor
    .mediocre = Mediocre
    .average = Average
    .fair = Fair
    .good = Good
    .great = Great
    .superb = Superb
    .fantastic = Fantastic
    .epic = Epic
    .legendary = Legendary

## Notation with two meanings. Each meaning is also a button's label.

dice-ambiguous =
    Dice rollers disagree on what { $typed } means. Write it as one of these:
    { $readings }
dice-reading = { $meaning }: { $expression }
dice-reading-change-roll = Change the roll
dice-reading-label = It is part of the label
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
dice-odds-of-several = Odds are of one roll at a time. Leave out the semicolon.
dice-odds-too-much-work = The exact odds of that take more work than one command is allowed. Try fewer dice, sides or modifiers.
dice-odds-too-much-memory = That has more possible totals than one command's memory holds. Try fewer dice or sides.
dice-chance-under = less than { $chance }
dice-chance-over = more than { $chance }

## A roll, written out

dice-to-hit = To hit: { $roll }
dice-to-hit-against = To hit: { $roll } against AC { $armour }
dice-damage = Damage: { $roll }
dice-percentile = Tens ({ $tens }), units ({ $units }) = { $total } against { $skill }
# In place of a pool's dice, when there are too many to show.
dice-pool-total = total { $total }
