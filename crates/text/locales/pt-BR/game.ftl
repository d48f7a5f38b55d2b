# Model-written translation of ../en/game.ftl.

group-game = Jogue Yacht e guarde o histórico de todos
command-game-start = Jogue Yacht, só você ou com mais gente
    .details =
        Até 8 pessoas entram na sala. Na sua vez, role, toque nos dados que quer guardar, role de novo e escolha uma casa no menu Marcar. No fim, sai uma análise da sorte e das decisões de cada um.
        Ninguém é removido automaticamente. Se um jogador for mencionado e ficar 10 minutos sem responder, os outros podem removê-lo. A partida fica guardada por 30 dias após a última jogada.
    .rules = { option-rules }
    .computer = Adiciona o computador como adversário
    .guests = Pessoas no seu celular, cujas jogadas você faz: Ana, Beto
    .real_dice = Você rola dados físicos, e o bot marca os pontos
choice-computer =
    .easy = Fácil
    .perfect = Perfeito
command-game-show = Traga o painel da sua partida de volta para o fim do canal
command-game-leave = Saia da sua partida neste canal
command-game-stats = Seu histórico e a classificação deste servidor
    .details = Conta as partidas terminadas neste servidor com os dados do bot. Só há vitória com um adversário. Convidados não têm histórico.
    .rules = { option-rules }

game-lobby = Quem topa jogar { $rules }?
game-computer = Computador
game-seat =
    .player = { $seat }. { $name }
    .guest = { $seat }. { $name } (convidado)
    .easy = { $seat }. { $name } (fácil)
    .perfect = { $seat }. { $name } (perfeito)
game-join = Entrar
game-begin = Começar
game-rules-with-real-dice = Regras de { $rules }, com dados físicos

game-which = Qual partida?
game-choose = Escolha uma partida
game-choice = { $rules }: { $players }
game-round = Rodada { $round }
game-in-lobby = Na sala de espera

game-turn = Vez de { $name }, rodada { $round } de { $rounds }
game-your-turn = { $player }, é a sua vez no { $rules }.
game-on-the-table = Na mesa
game-roll-number = Rolagem { $roll } de { $rolls }
game-tap-to-hold = Toque nos dados para guardá-los, ou marque os pontos.
game-holding = Guardando { $faces }
game-pick-a-box = Escolha uma casa.
game-roll = Rolar
game-roll-again = Rolar (mais { $left })
game-enter-dice = Dados rolados…
game-hint = Dica
game-take-back = Desfazer
game-nudge = Cutucar
game-drop = Remover { $name }
game-score-menu = Marcar estes dados
game-score-with-bonus =
    { $points ->
        [0] { $name }: { $points } pontos e um bônus de { $bonus }
        [one] { $name }: { $points } ponto e um bônus de { $bonus }
       *[other] { $name }: { $points } pontos e um bônus de { $bonus }
    }
game-type-first = Digite "first" depois dos dados que saíram na primeira rolagem.
game-dice-title = Os dados na mesa
game-dice-question = Cinco dados e, se já souber, a casa
    .example = 44446, ou 44446 quadra
game-last-turn = Última jogada
game-past-turn =
    .plain =
        { $points ->
            [0] { $name }: { $rolls }, { $points } pontos em { $category }
            [one] { $name }: { $rolls }, { $points } ponto em { $category }
           *[other] { $name }: { $rolls }, { $points } pontos em { $category }
        }
    .with_bonus =
        { $points ->
            [0] { $name }: { $rolls }, { $points } pontos em { $category } e um bônus de { $bonus }
            [one] { $name }: { $rolls }, { $points } ponto em { $category } e um bônus de { $bonus }
           *[other] { $name }: { $rolls }, { $points } pontos em { $category } e um bônus de { $bonus }
        }
game-roll-kept = { $faces } (guardou { $kept })

game-card = Cartela
game-card-subtotal = Subtotal
game-card-bonus = Bônus com { $subtotal }
game-card-extra = Bônus extra
game-card-key = A coluna { $number } é { $name }
game-card-total = Total
game-totals = Totais
game-player-total = { $name } { $total }
game-card-description = A cartela de pontos. Totais: { $totals }.

game-scores = { $name } fez { $total }
game-wins = { $name } venceu com { $total }
game-tie = { $names } empataram com { $total }
game-everyone-left = Partida encerrada: todos saíram
game-place = { $place }º { $name }: { $total }
game-left-early = Quem saiu antes
game-perfect-average = O jogo perfeito faz { $points } em média. Sorte e decisões explicam a diferença.
game-real-dice-review = Com dados físicos, só a escolha da casa é avaliada, então os dados guardados contam como sorte.
game-luck = Sorte { $luck }, perda por decisões { $lost }
game-no-mistakes = Todas as jogadas foram as melhores.
game-costliest = Erro mais caro: rodada { $round }, com { $dice }. { $played } custou { $cost }; melhor: { $better }.
game-hints-taken =
    { $count ->
        [one] Usou { $count } dica.
       *[other] Usou { $count } dicas.
    }
game-rematch = Revanche

stats-title = Histórico de { $name }
stats-record =
    { $games ->
        [one] **{ $rules }**: recorde { $best }, média { $average }. { $games } partida, vitórias: { $wins }, pontos perdidos em decisões por partida: { $lost }.
       *[other] **{ $rules }**: recorde { $best }, média { $average }. { $games } partidas, vitórias: { $wins }, pontos perdidos em decisões por partida: { $lost }.
    }
stats-leaders = Melhores em { $rules }
stats-leader =
    { $games ->
        [one] **{ $best }** { $name }: média { $average } em { $games } partida
       *[other] **{ $best }** { $name }: média { $average } em { $games } partidas
    }
stats-none = Nenhuma partida terminada ainda. Experimente `/game start`.

game-none-here = Não há partida em andamento neste canal. Comece uma com /game start.
game-expired = Esta partida expirou: elas ficam guardadas por { $days } dias após a última jogada. Comece outra com /game start.
game-full = Uma partida comporta { $most } pessoas.
game-already-begun = Esta partida já começou. Comece outra com /game start.
game-starter-begins = Quem começa esta partida é { $name }.
game-not-playing = Você não está em nenhuma partida neste canal.
game-rematch-for-players = A revanche é para quem jogou esta partida. Comece a sua com /game start.
game-not-your-turn = É a vez de { $name }.
game-outsider = Você não está nesta partida: comece a sua com /game start.
game-nothing-to-roll = Não há dados para rolar. Solte um, ou escolha uma casa no menu Marcar.
game-roll-first = Role primeiro.
game-bot-rolls = Nesta partida, quem rola os dados é o bot.
game-cannot-score = Estes dados não podem ir em { $name }.
game-not-your-entry = Só { $name } pode desfazer isso.
game-not-waiting = Isso é para os jogadores que estão esperando. Para sair da partida, use /game leave.
game-too-soon-to-nudge =
    { $minutes ->
        [one] Você pode cutucar a pessoa em { $minutes } minuto, se ela não responder.
       *[other] Você pode cutucar a pessoa em { $minutes } minutos, se ela não responder.
    }
game-too-soon-to-drop =
    { $minutes ->
        [one] Você pode remover a pessoa em { $minutes } minuto, se ela não responder.
       *[other] Você pode remover a pessoa em { $minutes } minutos, se ela não responder.
    }
game-keep = Guardar { $faces }
game-impossible = Nenhuma rolagem vale { $points } em { $name } nesta cartela.
stats-guests = Seus convidados em { $rules }
