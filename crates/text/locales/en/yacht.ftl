# /yacht and /advise, and the words of the five-dice games.

option-rules = The game, if not classic Yacht
choice-rules =
    .yacht = Yacht
    .yacht_dice = Yacht Dice
    .yahtzee = Yahtzee
    .yatzy = Yatzy
    .generala = Generala
choice-yacht =
    .yacht = { choice-rules.yacht }
    .yacht_dice = { choice-rules.yacht_dice }
    .yahtzee = { choice-rules.yahtzee }
    .yatzy = { choice-rules.yatzy }
    .generala = { choice-rules.generala }
yacht-rules = { $rules } rules
yacht-first-roll-bonus = On a turn's first roll, a straight, a full house or four alike earn { $points } more.
yacht-box =
    .ones = Ones
    .twos = Twos
    .threes = Threes
    .fours = Fours
    .fives = Fives
    .sixes = Sixes
    .one_pair = One Pair
    .two_pairs = Two Pairs
    .three_of_a_kind = Three of a Kind
    .four_of_a_kind = Four of a Kind
    .full_house = Full House
    .straight = Straight
    .little_straight = Little Straight
    .big_straight = Big Straight
    .small_straight = Small Straight
    .large_straight = Large Straight
    .choice = Choice
    .chance = Chance
    .yacht = Yacht
    .yahtzee = Yahtzee
    .yatzy = Yatzy
    .generala = Generala
# The same for the score card, which has room for 12 letters.
yacht-box-short =
    .ones = { yacht-box.ones }
    .twos = { yacht-box.twos }
    .threes = { yacht-box.threes }
    .fours = { yacht-box.fours }
    .fives = { yacht-box.fives }
    .sixes = { yacht-box.sixes }
    .one_pair = { yacht-box.one_pair }
    .two_pairs = { yacht-box.two_pairs }
    .three_of_a_kind = 3 of a Kind
    .four_of_a_kind = 4 of a Kind
    .full_house = { yacht-box.full_house }
    .straight = { yacht-box.straight }
    .little_straight = Little Str.
    .big_straight = Big Str.
    .small_straight = Small Str.
    .large_straight = Large Str.
    .choice = { yacht-box.choice }
    .chance = { yacht-box.chance }
    .yacht = { yacht-box.yacht }
    .yahtzee = { yacht-box.yahtzee }
    .yatzy = { yacht-box.yatzy }
    .generala = { yacht-box.generala }

## Typed dice

yacht-bad-face = A die shows 1 to 6, not { $face }.
yacht-not-five = A roll has five dice, not { $count }, as in 4 4 4 4 6.
yacht-sixth-die = The last { $number } could be a sixth die, or the number of a category. Remove one die, or write { $line }.
yacht-no-category = { $rules } has no category called { $typed }.
yacht-categories = Its categories: { $all }.
yacht-two-categories = That names two categories, { $one } and { $other }. Keep one.

## /yacht

command-yacht = Score five dice in Yacht, Yahtzee, Yatzy or Generala
    .details =
        Type the dice in any order, with the category before or after them. With no category, all are listed, the best first.
        Categories also go by number: 0 Choice, 1 to 6 Ones to Sixes, 7 Little Straight, 8 Big Straight, 9 Full House, 10 Four of a Kind, 11 Yacht.
    .dice = Five dice, and a box if you like: 4 4 4 4 6 four of a kind
    .category = The box to score, by name or number
    .rules = { option-rules }
yacht-score =
    { $points ->
        [one] { $name }: { $points } point
       *[other] { $name }: { $points } points
    }
yacht-under-yahtzee = Playing Yahtzee? There it scores { $points }: add `rules:yahtzee`.
yacht-other-rules = Playing { $rules }? Add rules:{ $id }, because its boxes score differently.
yacht-is-best = No category gives more for this roll.
yacht-best = Most points for this roll: { $names }, { $points }

## Why the dice score. A straight is written as 1-2-3-4-5.

yacht-fixed-alike =
    { $count ->
        [4] Four dice alike, which is always worth { $points }.
       *[5] Five dice alike, which is always worth { $points }.
    }
yacht-fixed-full-house = Three of one face and two of another, which is always worth { $points }.
yacht-fixed-run =
    { $length ->
        [4] Any four in a row, which is always worth { $points }.
       *[5] Any five in a row, which is always worth { $points }.
    }
yacht-fixed-straight = { $straight }, which is always worth { $points }.
yacht-fixed-other = That is always worth { $points }.
yacht-sum-any = Any dice will do, so all five count: { $sum }.
yacht-sum-alike =
    { $count ->
        [3] Three dice alike, so all five count: { $sum }.
       *[4] Four dice alike, so all five count: { $sum }.
    }
yacht-sum-full-house = Three of one face and two of another, so all five count: { $sum }.
yacht-sum-full-house-or-five = Three of one face and two of another, or five alike, so all five count: { $sum }.
yacht-sum-straight = { $straight }, so all five count: { $sum }.
yacht-all-count = All five count.
yacht-some-count =
    .other_faces =
        The { $counted } { $counted_dice ->
            [one] counts
           *[other] count
        }; the { $rest } { $rest_dice ->
            [one] does
           *[other] do
        } not.
    .same_face =
        The { $counted } { $counted_dice ->
            [one] counts
           *[other] count
        }; the remaining { $rest } { $rest_dice ->
            [one] does
           *[other] do
        } not.
# The dice that count, such as "four 4s".
yacht-alike =
    { $count ->
        [1] { $face }
        [2] two { $face }s
        [3] three { $face }s
        [4] four { $face }s
       *[5] five { $face }s
    }

## Why they do not

yacht-needs-face = No die shows a { $face }.
yacht-needs-alike =
    It needs { $count ->
        [3] three
        [4] four
       *[5] five
    } dice alike; the most here is { $most ->
        [2] two
        [3] three
       *[4] four
    }.
yacht-needs-alike-has-none =
    { $count ->
        [2] It needs two dice alike; these are all different.
        [3] It needs three dice alike; these are all different.
        [4] It needs four dice alike; these are all different.
       *[5] It needs five dice alike; these are all different.
    }
yacht-needs-full-house = It needs three of one face and two of another.
yacht-needs-full-house-has-five = It needs three of one face and two of another; five alike do not count.
yacht-needs-full-house-or-five = It needs three of one face and two of another, or five alike.
yacht-needs-two-pairs = It needs two pairs of different faces.
yacht-needs-run =
    { $length ->
        [4] It needs any four in a row.
       *[5] It needs any five in a row.
    }
yacht-needs-straight = It needs { $straight }; there is no { $missing }.

## /advise

command-advise = The best move in Yacht, and what the others give up
    .details = The best move is the one with the highest average final score, which is not always the likeliest to beat an opponent.
    .dice = Your five dice
    .rolls_left = Rolls left this turn, if not 2
    .open = The boxes still open, if not all: ones, full house, yacht
    .rules = { option-rules }
    .upper = Your subtotal in Ones to Sixes
    .bonus = Your Yahtzee box holds 50
advise-reroll-all = Reroll all five
advise-keep = Keep { $faces }
advise-score = Score { $points } in { $name }
advise-card-full = Every box is filled
advise-expect = Expect { $points } more points, this turn included.
advise-next-best = Next best
advise-as-good = { $other }: just as good
advise-nearly-as-good = { $other }: gives up less than 0.01
advise-gives-up = { $other }: gives up { $loss }
advise-position =
    { $rules } rules, { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    } left, { $boxes ->
        [one] { $boxes } box
       *[other] { $boxes } boxes
    } open
advise-only-dice = Give only the dice here. If it is your last box, add open:{ $category }.
advise-last-roll = Have you made your last roll, or is it still to come?
advise-last-made = I have made it
advise-last-to-come = It is still to come
advise-nothing-open = That leaves no box open, so there is no move to make.
advise-impossible-upper = The filled boxes of Ones to Sixes cannot add up to { $upper }. Check upper, and list the boxes still open in open.
advise-impossible-bonus = bonus says that the Yahtzee box holds 50. It needs rules:yahtzee, and an open list without that box.
yacht-on-card =
    { $bonus ->
        [0] On your card, { $name } adds { $points }.
       *[other] On your card, { $name } adds { $points }, with a bonus of { $bonus }.
    }
yacht-not-open = On your card, these dice cannot go in { $name }.
advise-own-card = This is for your card in the game here.
