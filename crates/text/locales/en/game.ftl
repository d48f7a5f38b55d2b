# /game: hosted games of Yacht.

group-game = Play Yacht, and keep everyone's record
command-game-start = Play Yacht, alone or with others
    .details =
        Up to 8 people join in the lobby. On your turn, roll, tap the dice to hold, roll again, and pick a box from the Score menu. The end reviews everyone's luck and decisions.
        Nobody is dropped automatically. Once a player has been mentioned and stays silent for 10 minutes, the others can drop them. A game is kept for 30 days after its last move.
    .rules = { option-rules }
    .computer = Adds a computer opponent
    .guests = People at your phone, whose moves you make: Ann, Bo
    .real_dice = You roll real dice, and the bot keeps the score
choice-computer =
    .easy = Easy
    .perfect = Perfect
command-game-show = Bring your game's board back to the bottom of the channel
command-game-leave = Leave your game in this channel
command-game-stats = Your record, and this server's leaderboard
    .details = It counts games finished on this server with the bot's dice. A win needs an opponent. Guests have no record.
    .rules = { option-rules }

## The lobby

game-lobby = Who is in for { $rules }?
game-computer = Computer
game-seat =
    .player = { $seat }. { $name }
    .guest = { $seat }. { $name } (guest)
    .easy = { $seat }. { $name } (easy)
    .perfect = { $seat }. { $name } (perfect)
game-join = Join
game-begin = Begin
game-rules-with-real-dice = { $rules } rules, with real dice

## Several games in a channel

game-which = Which game?
game-choose = Choose a game
game-choice = { $rules }: { $players }
game-round = Round { $round }
game-in-lobby = In the lobby

## A turn

game-turn = { $name }'s turn, round { $round } of { $rounds }
game-your-turn = { $player }, it is your turn in { $rules }.
game-on-the-table = On the table
game-roll-number = Roll { $roll } of { $rolls }
game-tap-to-hold = Tap dice to hold them, or score.
game-holding = Holding { $faces }
game-pick-a-box = Pick a box.
game-roll = Roll
game-roll-again = Roll ({ $left } left)
game-enter-dice = Rolled dice…
game-hint = Hint
game-take-back = Take back
game-nudge = Nudge
game-drop = Drop { $name }
game-score-menu = Score these dice
game-score-with-bonus =
    { $points ->
        [one] { $name }: { $points } point, and a bonus of { $bonus }
       *[other] { $name }: { $points } points, and a bonus of { $bonus }
    }
game-type-first = Type "first" after dice that came on the first roll.
game-dice-title = The dice on the table
game-dice-question = Five dice, and a box if you know it
    .example = 44446, or 44446 fours
game-last-turn = Last turn
game-past-turn =
    .plain =
        { $points ->
            [one] { $name }: { $rolls }, { $points } point in { $category }
           *[other] { $name }: { $rolls }, { $points } points in { $category }
        }
    .with_bonus =
        { $points ->
            [one] { $name }: { $rolls }, { $points } point in { $category }, and a bonus of { $bonus }
           *[other] { $name }: { $rolls }, { $points } points in { $category }, and a bonus of { $bonus }
        }
game-roll-kept = { $faces } (kept { $kept })

## The score card. Its rows have room for 12 letters.

game-card = Score card
game-card-subtotal = Subtotal
game-card-bonus = Bonus at { $subtotal }
game-card-extra = Extra bonus
# For a column whose name the card cannot print.
game-card-key = Column { $number } is { $name }
game-card-total = Total
game-totals = Totals
game-player-total = { $name } { $total }
game-card-description = The score card. Totals: { $totals }.

## The end

game-scores = { $name } scores { $total }
game-wins = { $name } wins with { $total }
game-tie = { $names } tie with { $total }
game-everyone-left = The game is closed: everyone left
# Not "1.", which Discord would renumber as a list and so hide a tie.
game-place = #{ $place } { $name }: { $total }
game-left-early = Left early
game-perfect-average = Perfect play averages { $points }. Luck and decisions make up the difference.
game-real-dice-review = With real dice only the choice of box is judged, so holds count as luck.
game-luck = Luck { $luck }, lost to decisions { $lost }
game-no-mistakes = Every move was the best.
# Each move is named as in /advise, such as "Keep 4 4".
game-costliest = Costliest: round { $round }, with { $dice }. { $played } lost { $cost }; better: { $better }.
game-hints-taken =
    { $count ->
        [one] Took { $count } hint.
       *[other] Took { $count } hints.
    }
game-rematch = Rematch

## /game stats

stats-title = { $name }'s record
stats-record =
    { $games ->
        [one] **{ $rules }**: best { $best }, average { $average }. { $games } game, { $wins } won, { $lost } points a game lost to decisions.
       *[other] **{ $rules }**: best { $best }, average { $average }. { $games } games, { $wins } won, { $lost } points a game lost to decisions.
    }
stats-leaders = Best at { $rules }
stats-leader =
    { $games ->
        [one] **{ $best }** { $name }: average { $average } in { $games } game
       *[other] **{ $best }** { $name }: average { $average } in { $games } games
    }
stats-none = No finished games yet. Try `/game start`.

## Refusals

game-none-here = No game is being played in this channel. Start one with /game start.
game-expired = This game has expired: games are kept for { $days } days after their last move. Start another with /game start.
game-full = A game has room for { $most } people.
game-already-begun = This game has begun. Start another with /game start.
game-starter-begins = { $name } begins this game.
game-not-playing = You are not in a game in this channel.
game-rematch-for-players = A rematch is for this game's players. Start your own with /game start.
game-not-your-turn = It is { $name }'s turn.
game-outsider = You are not in this game: start your own with /game start.
game-nothing-to-roll = There are no dice to roll. Let one go, or pick a box from the Score menu.
game-roll-first = Roll first.
game-bot-rolls = The bot rolls the dice in this game.
game-cannot-score = These dice cannot go in { $name }.
game-not-your-entry = Only { $name } can take that back.
game-not-waiting = That is for the players who are waiting. To leave the game, use /game leave.
game-too-soon-to-nudge =
    { $minutes ->
        [one] You can nudge them in { $minutes } minute, if they stay silent.
       *[other] You can nudge them in { $minutes } minutes, if they stay silent.
    }
game-too-soon-to-drop =
    { $minutes ->
        [one] You can drop them in { $minutes } minute, if they stay silent.
       *[other] You can drop them in { $minutes } minutes, if they stay silent.
    }
game-keep = Keep { $faces }
game-impossible = No dice can score { $points } in { $name } on this card.
stats-guests = Your guests at { $rules }
