# Game systems. Use the words of each game's own rulebook in your language.

system-list = { $count } game systems
system-line = { $name } { $game }
system-list-note = /help pf2 explains one of them. Each works in /roll, /odds and /check.
system-usage = How to write it
system-outcomes = Outcomes, from the worst
system-other-names = Also written

# How the bot reads each game's rules. Words in backticks are typed as they are.
system-rules =
    .alien = Each 6 succeeds. A 1 on a stress die calls for a panic roll, which you then make yourself.
    .attack = A d20 and the bonus must reach the AC. A natural 1 misses, and a natural 20 hits and doubles the damage dice. Damage is never negative.
    .blades = The highest die decides: 4 or 5 is a partial success, 6 a success, and two 6s a critical. With 0 dice, it is the lower of two. `push`, `help` and `bargain` each add a die.
    .coc = A d100 at or under the skill succeeds. Half the skill is hard, and a fifth extreme. 100 fumbles, as does 96 or more with a skill under 50. A failed roll can be pushed once, or bought down with Luck, point for point. Sanity and Luck rolls allow neither, and combat rolls cannot be pushed.
    .cod = Each 8 or more succeeds, and each 10 adds a die, or each die from the `again` number up. `rote` rerolls each failed die once, and a rerolled die can add dice too. A pool of 0 is a chance die. With `no again`, no die adds one.
    .cpr = A d10 and the bonus must beat the DV, so a tie fails. A 10 adds one more d10, and a 1 subtracts one.
    .daggerheart = Hope, Fear and the bonus must reach the difficulty. The higher die names the result, and equal dice are a critical success. Advantage adds a d6.
    .drawsteel = 2d10 and the bonus reach tier 2 at 12, and tier 3 at 17. One edge or bane is worth 2, and two are worth a tier. A natural 19 or 20 is a critical.
    .exalted = Each 7 or more succeeds, and a 10 counts twice. A 1 with no successes is a botch.
    .fate = Four Fate dice and the bonus are read on the ladder, from -2 to +8.
    .genesys = Failures cancel successes, and one success must be left. Threats cancel advantages. A Triumph is also a success, and a Despair a failure. There is no Force die.
    .gurps = 3d6 at or under the skill succeeds, but 17 and 18 always fail. 3 and 4 are critical, as are 5 with skill 15 and 6 with skill 16. 18 is a critical failure, as is 17 with skill 15 or less, or missing by 10.
    .ironsworn = A d6 and the bonus, 10 at most, must beat each of two d10s. `progress` takes the place of the d6. Equal d10s are a match. Momentum is left out.
    .lancer = A d20 and the bonus must reach the defence, and a hit of 20 or more is critical. Accuracy and difficulty cancel, and only the highest of their d6s counts.
    .modiphius = Each d20 at or under the skill succeeds, and twice if it is at or under the focus. Each 20 is a complication, or each die from the `complication` number up.
    .mothership = The dice read 00 to 99, and must be under the stat. 90 or more always fails, and doubles are critical. Advantage takes the better outcome of two rolls.
    .pbta = 2d6 and the bonus are a weak hit from 7, and a strong hit from 10. Advantage keeps the best two of three dice.
    .pf2 = A d20 and the bonus must reach the DC, and 10 over or under is critical. A natural 20 then moves the result one step up, and a natural 1 one step down. Fortune keeps the higher of two d20s.
    .risk = The battle goes on until one side has no armies. Count only the attackers that can leave their territory. The defender wins ties.
    .sr = Each 5 or 6 is a hit. More than half the dice showing 1 is a glitch, which is critical with no hits. `edge 3` adds 3 dice and lets 6s explode, and `limit 5` caps the hits.
    .sw = The trait die and a wild d6 both explode, and the better one counts. It must reach 4, or the target given, and each 4 more is a raise. Two 1s always fail. An `extra` has no wild die.
    .traveller = 2d6 and the bonus, less the target of 8 or the one given, are the Effect. A failure is marginal at -1, average down to -5, and then exceptional. A boon keeps the best two of three dice.
    .vtm = Each 6 or more succeeds, and each pair of 10s adds two more. A win with a pair is critical, and messy if a hunger die shows 10. A loss with a 1 on a hunger die is bestial.
    .wfrp = A d100 at or under the skill succeeds. 1 to 5 always succeed, and 96 to 100 always fail. Doubles are a critical or a fumble.
    .wh40k = Each attack must hit, then wound, then not be saved, against the numbers given after modifiers. A 6 to hit wounds at once if `lethal`, and adds hits if `sustained`. Damage and rerolls are left out. `ap 1` makes the save 1 harder.
    .wng = A 4 or 5 is one icon, and a 6 is two. One die of the pool is the Wrath die, whose 1 is a complication and whose 6 is glory.
    .wod = Each die at or over the difficulty succeeds, and each 1 cancels a success. With a specialty, a 10 counts twice. A 1 with no success before cancelling is a botch.
    .yz = Each 6 succeeds. `push` rerolls only if the first throw failed, and leaves the 1s of base and gear dice, which are then banes.

system-outcome =
    .attacker_conquers = Attacker conquers
    .average = Average
    .average_failure = Average failure
    .average_success = Average success
    .bestial_failure = Bestial failure
    .botch = Botch
    .critical = Critical
    .critical_failure = Critical failure
    .critical_glitch = Critical glitch
    .critical_hit = Critical hit
    .critical_success = Critical success
    .critical_win = Critical win
    .defender_holds = Defender holds
    .dramatic_failure = Dramatic failure
    .enough_wounds = Enough wounds
    .epic = Epic
    .exceptional_failure = Exceptional failure
    .exceptional_success = Exceptional success
    .extreme_success = Extreme success
    .failure = Failure
    .failure_with_advantage = Failure with advantage
    .failure_with_banes = Failure with banes
    .failure_with_complication = Failure with complication
    .failure_with_fear = Failure with Fear
    .failure_with_glory = Failure with glory
    .failure_with_hope = Failure with Hope
    .failure_with_panic_roll = Failure with panic roll
    .failure_with_threat = Failure with threat
    .fair = Fair
    .fantastic = Fantastic
    .fumble = Fumble
    .glitch = Glitch
    .good = Good
    .great = Great
    .hard_success = Hard success
    .hit = Hit
    .hits = Hits
    .legendary = Legendary
    .marginal_failure = Marginal failure
    .marginal_success = Marginal success
    .mediocre = Mediocre
    .messy_critical = Messy critical
    .miss = Miss
    .miss_with_a_match = Miss with a match
    .no_hits = No hits
    .no_wounds = No wounds
    .partial_success = Partial success
    .poor = Poor
    .raise = Raise
    .regular_success = Regular success
    .strong_hit = Strong hit
    .strong_hit_with_a_match = Strong hit with a match
    .success = Success
    .success_with_advantage = Success with advantage
    .success_with_banes = Success with banes
    .success_with_complication = Success with complication
    .success_with_fear = Success with Fear
    .success_with_glory = Success with glory
    .success_with_hope = Success with Hope
    .success_with_panic_roll = Success with panic roll
    .success_with_threat = Success with threat
    .superb = Superb
    .terrible = Terrible
    .tier_1 = Tier 1
    .tier_2 = Tier 2
    .tier_3 = Tier 3
    .too_few_wounds = Too few wounds
    .total_failure = Total failure
    .weak_hit = Weak hit

# These follow the outcome in a list: "19, Success, natural 20".
system-note =
    .advantages =
        { $count } { $count ->
            [one] advantage
           *[other] advantages
        }
    .banes =
        { $count } { $count ->
            [one] bane
           *[other] banes
        }
    .bestial_if_lost = bestial if it fails
    .complication = complication
    .complications =
        { $count } { $count ->
            [one] complication
           *[other] complications
        }
    .critical_if_won = critical if it wins
    .defenders_left =
        { $count } { $count ->
            [one] defender left
           *[other] defenders left
        }
    .effect = Effect { $count }
    .glory = glory
    .levels = { $count } SL
    .margin = margin { $count }
    .messy_if_won = messy critical if it wins
    .momentum = { $count } Momentum
    .natural = natural { $count }
    .raises = { $count } raises
    .threats =
        { $count } { $count ->
            [one] threat
           *[other] threats
        }
    .with_despair = Despair
    .with_fear = with Fear
    .with_hope = with Hope
    .with_triumph = Triumph

# The notes whose chance /odds gives.
system-note-chance =
    .complication = Complication
    .glory = Glory
    .with_despair = Despair
    .with_fear = With Fear
    .with_hope = With Hope
    .with_triumph = Triumph

# The names of dice.
system-dice =
    .ability = Ability
    .accuracy = Accuracy
    .action = Action
    .added = Added
    .advantage = Advantage
    .attack = Attack
    .base = Base
    .boost = Boost
    .challenge = Challenge
    .chance = Chance
    .defence = Defence
    .difficulty = Difficulty
    .disadvantage = Disadvantage
    .fear = Fear
    .gear = Gear
    .hope = Hope
    .hunger = Hunger
    .percentile = Percentile
    .proficiency = Proficiency
    .pushed = Pushed
    .pushed_skill = Pushed skill
    .saves = Saves
    .setback = Setback
    .skill = Skill
    .stress = Stress
    .subtracted = Subtracted
    .tens = Tens
    .to_hit = To hit
    .to_wound = To wound
    .units = Units
    .wild = Wild
    .wrath = Wrath

system-symbol =
    .advantage = advantage
    .despair = DESPAIR
    .failure = failure
    .success = success
    .threat = threat
    .triumph = TRIUMPH
system-symbol-none = blank
