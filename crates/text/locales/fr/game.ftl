# Model-written translation of ../en/game.ftl.

group-game = Jouer au Yacht, et garder le palmarès de chacun
command-game-start = Jouer au Yacht, en solo ou à plusieurs
    .details =
        Jusqu'à 8 personnes s'inscrivent avant la partie. À ton tour, lance, appuie sur les dés à garder, relance, puis choisis une case dans le menu Marquer. À la fin, un bilan montre la chance et les décisions de chacun.
        Personne n'est exclu automatiquement. Si un joueur mentionné ne répond pas pendant 10 minutes, les autres peuvent l'exclure. Une partie est gardée 30 jours après son dernier coup.
    .rules = { option-rules }
    .computer = Ajoute l'ordinateur comme adversaire
    .guests = Les personnes qui jouent sur ton téléphone : Ann, Bo
    .real_dice = Tu lances de vrais dés, et le bot compte les points
choice-computer =
    .easy = Facile
    .perfect = Parfait
command-game-show = Ramener le plateau de ta partie en bas du salon
command-game-leave = Quitter ta partie dans ce salon
command-game-stats = Ton palmarès, et le classement de ce serveur
    .details = Compte les parties finies sur ce serveur avec les dés du bot. Il faut un adversaire pour une victoire. Les invités n'ont pas de palmarès.
    .rules = { option-rules }

game-lobby = Qui veut faire une partie de { $rules } ?
game-computer = Ordinateur
game-seat =
    .player = { $seat }. { $name }
    .guest = { $seat }. { $name } (invité)
    .easy = { $seat }. { $name } (facile)
    .perfect = { $seat }. { $name } (parfait)
game-join = Rejoindre
game-begin = Commencer
game-rules-with-real-dice = Règles { $rules }, avec de vrais dés

game-which = Quelle partie ?
game-choose = Choisis une partie
game-choice = { $rules } : { $players }
game-round = Manche { $round }
game-in-lobby = En attente de joueurs

game-turn = { $name } joue, manche { $round } sur { $rounds }
game-your-turn = { $player }, c'est ton tour dans la partie de { $rules }.
game-on-the-table = Sur la table
game-roll-number = Lancer { $roll } sur { $rolls }
game-tap-to-hold = Appuie sur les dés à garder, ou marque.
game-holding = Tu gardes { $faces }
game-pick-a-box = Choisis une case.
game-roll = Lancer
game-roll-again = Relancer (encore { $left })
game-enter-dice = Dés obtenus…
game-hint = Conseil
game-take-back = Annuler
game-nudge = Faire signe
game-drop = Exclure { $name }
game-score-menu = Marquer ces dés
game-score-with-bonus =
    { $name } : { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, et un bonus de { $bonus }
game-type-first = Écris « first » après des dés obtenus au premier lancer.
game-dice-title = Les dés sur la table
game-dice-question = Cinq dés, et une case si tu la connais
    .example = 44446, ou 44446 carré
game-last-turn = Dernier tour
game-past-turn =
    .plain =
        { $name } : { $rolls }, { $points ->
            [one] { $points } point
           *[other] { $points } points
        } en { $category }
    .with_bonus =
        { $name } : { $rolls }, { $points ->
            [one] { $points } point
           *[other] { $points } points
        } en { $category }, et un bonus de { $bonus }
game-roll-kept = { $faces } (garde { $kept })

game-card = Grille
game-card-subtotal = Sous-total
game-card-bonus = Bonus à { $subtotal }
game-card-extra = Bonus suppl.
game-card-key = Colonne { $number } : { $name }
game-card-total = Total
game-totals = Totaux
game-player-total = { $name } { $total }
game-card-description = La grille de score. Totaux : { $totals }.

game-scores = { $name } marque { $total }
game-wins = { $name } gagne avec { $total }
game-tie = { $names } sont à égalité avec { $total }
game-everyone-left = La partie est arrêtée : tout le monde est parti
game-place = Nº { $place } { $name } : { $total }
game-left-early = Abandons
game-perfect-average = Un jeu parfait donne { $points } en moyenne. L'écart vient de la chance et des décisions.
game-real-dice-review = Avec de vrais dés, seul le choix de la case est jugé : les dés gardés comptent donc comme de la chance.
game-luck = Chance { $luck }, perte due aux décisions { $lost }
game-no-mistakes = Chaque coup était le meilleur.
game-costliest = Pire coup : manche { $round }, avec { $dice }. Coup joué : { $played } (coût : { $cost }). Meilleur coup : { $better }.
game-hints-taken =
    { $count ->
        [one] { $count } conseil demandé.
       *[other] { $count } conseils demandés.
    }
game-rematch = Revanche

stats-title = Palmarès : { $name }
stats-record = **{ $rules }** : record { $best }, moyenne { $average }. { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }. Points perdus par partie sur les décisions : { $lost }.
stats-leaders = Classement { $rules }
stats-leader = **{ $best }** { $name } : moyenne de { $average } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
stats-none = Aucune partie finie pour l'instant. Essaie `/game start`.

game-none-here = Aucune partie n'est en cours dans ce salon. Lances-en une avec /game start.
game-expired =
    Cette partie a expiré : les parties sont gardées { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } après leur dernier coup. Lances-en une autre avec /game start.
game-full = Une partie accueille au plus { $most } personnes.
game-already-begun = Cette partie a commencé. Lances-en une autre avec /game start.
game-starter-begins = C'est { $name } qui démarre cette partie.
game-not-playing = Tu n'es dans aucune partie de ce salon.
game-rematch-for-players = La revanche est réservée aux joueurs de cette partie. Lance la tienne avec /game start.
game-not-your-turn = C'est à { $name } de jouer.
game-outsider = Tu n'es pas dans cette partie : lance la tienne avec /game start.
game-nothing-to-roll = Il n'y a aucun dé à lancer. Libères-en un, ou choisis une case dans le menu Marquer.
game-roll-first = Lance d'abord les dés.
game-bot-rolls = Dans cette partie, c'est le bot qui lance les dés.
game-cannot-score = Ces dés ne peuvent pas aller dans la case { $name }.
game-not-your-entry = Personne d'autre que { $name } ne peut annuler ça.
game-not-waiting = C'est réservé aux joueurs qui attendent. Pour quitter la partie, utilise /game leave.
game-too-soon-to-nudge =
    Sans réponse de sa part, tu pourras lui faire signe dans { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
game-too-soon-to-drop =
    Sans réponse de sa part, tu pourras l'exclure dans { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
game-keep = Garder { $faces }
game-impossible = Aucun lancer ne peut donner { $points } en { $name } sur cette grille.
stats-guests = Tes invités au { $rules }
