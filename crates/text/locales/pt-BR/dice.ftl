# Model-written translation of ../en/dice.ftl.

command-range = O total mínimo, máximo e médio de alguns dados
    .details = Soma e subtrai dados e números inteiros. `d%` é um d100, e `dF` é um dado Fate.
    .expression = Uma soma de dados, como 3d6+2
range-title = { $dice }: de { $min } a { $max }
range-constant = { $dice }: sempre { $total }
range-term = { $dice }: de { $min } a { $max }, média { $average }
range-minimum = Mínimo
range-maximum = Máximo
range-average = Média
range-terms = Parcelas
range-roll = Rolar
range-odds = Chances
range-try-odds = /odds dá os limites de qualquer rolagem.

command-roll = Role quaisquer dados, em notação ou em palavras
    .details =
        Escreva como você falaria, em qualquer ordem: `furtividade +5 com vantagem cd 15`, `2d6 cortante + 1d6 fogo crítico`, `8d6 resistência`, `d20+5 3 vezes`. Depois de `#`, tudo é rótulo.
        Manter ou descartar: `4d6kh3`, `4d6dl1`. Rerrolar: `ro1` uma vez, `rr1` até sair outro valor. Explodir: `!`, `!!`. Contar: `10d6 sucesso com 5`.
        Jogos: `ataque +7 ca 15 2d6+4`, `pf2 +7 cd 18`, `vtm 7 fome 2`, `coc 50`. `/help systems` lista todos.
        Uma rolagem secreta pode ser revelada em até 7 dias.
    .expression = Os dados, como 1d20+5 com vantagem ou 4d6kh3
    .secret = Só você vê, até revelar
    .gm = Só esta pessoa pode ver ou revelar
roll-gm-out-of-reach = Esse mestre não conseguiria abrir a rolagem aqui, então nada foi rolado. Role em um canal que vocês dois vejam, ou use secret:true.
roll-secret-and-gm = Use secret para você ver a rolagem, ou gm para só aquela pessoa ver, mas não os dois.
roll-labelled = { $totals }: { $label }
roll-heading = { $label }:
roll-count =
    { $count ->
        [one] { $count } rolagem
       *[other] { $count } rolagens
    }
roll-needed =
    .at_least = Precisava de { $number } ou mais.
    .at_most = Precisava de { $number } ou menos.
    .exactly = Precisava de exatamente { $number }.
roll-succeeded =
    { $successes ->
        [0] Nenhum sucesso em { $count }.
        [one] { $successes } sucesso em { $count }.
       *[other] { $successes } sucessos em { $count }.
    }
roll-sum = Soma: { $sum }
roll-macros =
    { $count ->
        [one] Com a macro { $names }
       *[other] Com as macros { $names }
    }
roll-attached = Todos os dados estão no arquivo anexo.
roll-best-possible = A melhor rolagem possível
roll-worst-possible = A pior rolagem possível
roll-better-than = Melhor que { $percent }% das rolagens
roll-worse-than = Pior que { $percent }% das rolagens
roll-rolled-by = Rolagem de { $name }
roll-again = Rolar de novo
roll-half = Metade: { $total }

roll-total =
    .total = { $count }
    .damage = { $count } de dano
    .hits =
        { $count } { $count ->
            [0] acertos
            [one] acerto
           *[other] acertos
        }
    .successes =
        { $count } { $count ->
            [1] sucesso
           *[other] sucessos
        }
    .icons =
        { $count } { $count ->
            [0] ícones
            [one] ícone
           *[other] ícones
        }
    .wounds =
        { $count } { $count ->
            [0] ferimentos
            [one] ferimento
           *[other] ferimentos
        }
    .armies =
        { $count } { $count ->
            [0] atacantes restantes
            [one] atacante restante
           *[other] atacantes restantes
        }
roll-to-hit = { $total } no ataque
roll-damage-if-it-lands = { $total } de dano se acertar
roll-in-total = { $total } no total
roll-against = { $first } contra { $second }
roll-critical = Crítico
roll-success = Sucesso
roll-failure = Falha

secret-title = { $name } fez uma rolagem secreta
secret-only-gm = Só { $gm } pode ver.
secret-kept =
    { $days ->
        [one] Fica guardada por { $days } dia.
       *[other] Fica guardada por { $days } dias.
    }
secret-rolled-by = Rolagem secreta de { $name }
secret-peek = Espiar
secret-reveal = Revelar
secret-expired =
    { $days ->
        [one] Esta rolagem expirou. Rolagens secretas ficam guardadas por { $days } dia.
       *[other] Esta rolagem expirou. Rolagens secretas ficam guardadas por { $days } dias.
    }
secret-not-yours = Só a pessoa para quem esta rolagem foi feita pode vê-la ou revelá-la.

command-odds = As chances exatas de quaisquer dados, com um gráfico
    .details = Aceita tudo o que `/roll` aceita. As chances são calculadas, não simuladas. Para um sistema de jogo, dá a chance de cada resultado. Compare até quatro rolagens com `vs` e some rolagens com `total`.
    .expression = Os dados, como 2d6+3 ou 4d6kh3
    .target = Dá a chance de sair este total ou mais
    .versus = Outros dados para comparar
odds-two-targets = Isso dá dois alvos. Deixe só um.
odds-label-unread = Essas chances não levariam em conta { $label }. Escreva o que você procura na forma de um alvo, como 2d6 exatamente 7, d20+5 no máximo 14 ou pelo menos um 6 em 4d6. O nome de um jogo vem primeiro, como em risk 3 vs 2.
odds-too-many-curves = Um gráfico compara até { $most } rolagens.
odds-title = { $dice }: { $answer }
odds-among = { $chance } para { $totals }
odds-subject =
    .exactly = Dados com { $number } em { $dice }
    .at_least = Dados com { $number } ou mais em { $dice }
    .at_most = Dados com { $number } ou menos em { $dice }
    .alike = Dados iguais em { $dice }
    .run = Números em sequência em { $dice }
    .pairs = Pares em { $dice }
    .house = Um full house em { $dice }
odds-answer =
    .at_least = { $chance } de sair { $number } ou mais
    .at_most = { $chance } de sair { $number } ou menos
    .exactly = { $chance } de sair exatamente { $number }
odds-to-succeed = { $chance } de sucesso
odds-or-better-than = { $chance } de { $outcome } ou melhor
odds-average =
    .total = { $mean } em média
    .damage = { $mean } de dano em média
    .hits = { $mean } acertos em média
    .successes = { $mean } sucessos em média
    .icons = { $mean } ícones em média
    .wounds = { $mean } ferimentos em média
    .armies = { $mean } atacantes restantes em média
odds-critical = Crítico: { $chance }
odds-note = { $note }: { $chance }
odds-no-difficulty = Informe uma dificuldade para ver a chance de cada resultado.
odds-assumed = Estas chances supõem { $arguments }, porque nada foi informado.
odds-of-each = Estas são as chances de cada uma das { $count } rolagens. Acrescente a palavra total para ver a soma.
odds-brief = Média { $mean }, em geral de { $low } a { $high }
odds-beats = { $dice } vence { $rival }: { $chance }
odds-fraction = Exatamente { $fraction }
odds-one-in = Cerca de 1 em { $count }
odds-barely-possible = Possível, mas menos de { $bound }
odds-win = Vitória
odds-tie = Empate
odds-lose = Derrota
odds-chance = Chance
odds-or-better = Ou melhor
odds-outcome = { $name }: { $chance } (ou melhor: { $or_better })
odds-bounds = De { $min } a { $max }
odds-no-maximum = A partir de { $min }, sem máximo
odds-no-minimum = Até { $max }, sem mínimo
odds-no-bounds = Sem mínimo nem máximo
odds-summary =
    { $bounds }
    Média { $mean }, mediana { $median }
    90% centrais: de { $low } a { $high }
    Dispersão (desvio padrão): { $spread }
odds-cut-off = As explosões são seguidas até a chance ficar abaixo de 1e-22.

odds-axis =
    .total = Total
    .damage = Dano
    .hits = Acertos
    .successes = Sucessos
    .icons = Ícones
    .wounds = Ferimentos
    .armies = Atacantes restantes
odds-axis-grouped = { $axis }, em grupos de { $size }
odds-chart = Um gráfico de chances.
odds-chart-curve = { $dice } tem média { $mean } e em geral fica entre { $low } e { $high }.
odds-chart-marked =
    .at_least = { $number } ou mais: { $chance }
    .at_most = { $number } ou menos: { $chance }
    .exactly = exatamente { $number }: { $chance }
odds-chart-shaded =
    .at_least = Área sombreada, { $number } ou mais: { $chance }.
    .at_most = Área sombreada, { $number } ou menos: { $chance }.
    .exactly = Área sombreada, exatamente { $number }: { $chance }.

group-macro = Dê um nome aos dados e role por ele
option-macro-server = Use as macros do servidor em vez das suas. Alterá-las exige Gerenciar servidor
command-macro-save = Salve uma rolagem com o nome que quiser
    .details =
        Uma macro funciona em qualquer parte de `/roll`, `/odds` e `/range`, e pode usar outras macros. As suas valem em todo lugar e têm prioridade sobre as do servidor.
        Um bônus como `+3` é um teste de d20 quando está sozinho, e um número quando está entre outros dados.
    .name = Um nome de uma só palavra, como adaga
    .expression = Os dados que ela rola, como 2d8+3
    .server = { option-macro-server }
command-macro-list = Veja suas macros e role uma com um toque
    .server = { option-macro-server }
command-macro-delete = Exclua uma macro
    .name = A macro
    .server = { option-macro-server }
macro-saved = Salvei { $name }
macro-saved-for-server = Salvei { $name } neste servidor
macro-rolls = { $line } rola { $dice }
macro-was = Antes era { $dice }
macro-deleted = Excluí { $name }
macro-still-named-by = Macros que ainda a citam
macro-list = Suas macros
macro-list-of-server = Macros deste servidor
macro-none-yet = Nenhuma ainda. Experimente `/macro save punição 2d8+1d6`.
macro-line = **{ $name }**: { $dice }
macro-line-of-server = **{ $name }** (servidor): { $dice }
macro-menu = Rolar uma macro
macro-bad-name = { $name } não pode ser nome de macro. O nome tem até { $most } letras, dígitos e espaços, e não é notação de dados nem uma palavra das rolagens, como adv, ac ou attack.
macro-no-room =
    { $most ->
        [one] Só cabe { $most } macro. Exclua uma primeiro.
       *[other] Só cabem { $most } macros. Exclua uma primeiro.
    }
macro-behind-character = { $name } tem uma rolagem com esse nome, que tem prioridade enquanto você joga com esse personagem.
macro-not-looked-up = Não deu para consultar suas macros agora, então nenhuma palavra foi lida como macro.
macro-needs-dice = Informe também os dados da macro, como em /macro save punição 2d8.
macro-cannot-be-looked-up =
    { $problem }
    Se for uma macro, não dá para consultá-la. { $why }

group-character = Guarde as rolagens de um personagem sob um nome só
command-character-save = Salve a ficha de um personagem de uma vez e jogue com ele aqui
    .details =
        Atributos e um nível formam uma ficha de D&D, da qual saem todos os testes, salvaguardas e perícias. Com `game:coc`, `encontrar 55` é a rolagem desse jogo.
        Cada rolagem funciona como uma macro: `/roll adaga`. `ki 3/3 descanso curto` é um contador. Salvar o mesmo nome de novo substitui a ficha.
    .name = O nome do personagem
    .rolls = Valores, rolagens e contadores, com ponto e vírgula: destreza 16; pv 31; adaga +5 1d4+3
    .game = O jogo que rola os valores da ficha, como coc
command-character-import = Importe um personagem de um arquivo e jogue com ele aqui
    .details = Importar de novo atualiza os valores e mantém os pontos de vida, os contadores e as rolagens que você adicionou.
    .file = O JSON do Pathbuilder 2e, do The Dhole's House, do dnd5e do Foundry ou do D&D Beyond
command-character-show = Veja a ficha do seu personagem, com rolagens e contadores a um toque
command-character-track = Gaste ou recupere pontos de vida e contadores
    .changes = Por exemplo: fúria -1, pv -10, slots 3 = 2
command-character-rest = Recupere o que um descanso devolve
    .length = Um descanso longo também devolve os pontos de vida
choice-length =
    .short = curto
    .long = longo
character-sheet = Ficha
character-level = nível { $level }
character-news = { $name }: { $news }
character-updated = Ficha atualizada: agora você joga com { $name } aqui
character-undone = a última mudança foi desfeita
character-track = Mudar…
character-rest =
    .short = Descanso curto
    .long = Descanso longo
character-spend-menu = Gastar…
character-roll-menu = Rolar: { $first } … { $last }
character-changes-question = O que muda
    .example = pv -5
character-not-applied = Não aplicado às suas rolagens
character-left-out = Não importado
character-not-imported = Magias, equipamento, notas e imagens não são importados.
character-needed = Você não joga com nenhum personagem aqui. Escolha um com /character use, ou comece com /character save ou /character import.
character-not-in-use = Você não joga mais com { $name } aqui. Para voltar, use /character use.
character-file-too-large = Isso é grande demais para um arquivo de personagem, que pode ter até { $most } MiB.
character-file-unknown = Esse arquivo não é um personagem completo que o bot consiga ler. Ele lê o JSON exportado por Pathbuilder 2e, The Dhole's House, dnd5e do Foundry e D&D Beyond.
character-unknown-game = Nenhum jogo com fichas se chama { $name }.
character-sheet-full = Uma ficha comporta { $numbers } valores e { $counters } contadores.
character-bare-number = O que é { $typed }? Se algum jogo rola isso, indique o jogo, como em game:coc.
character-reading-counter = Um contador
character-reading-number = Só um número
character-unknown-rank = Este jogo não tem esse treinamento em { $name }. Salve como uma rolagem, com o bônus.
character-ranks-need-scores = O treinamento exige um jogo e seus atributos, como em nível 5; força 18, destreza 12.
character-unknown-counter = Seu personagem não tem um contador chamado { $name }.
character-which-change = O que acontece com { $name }?
character-change-count = Informe de 1 a { $most } mudanças curtas, como fúria -1, pv -10.
character-not-enough = Não há { $name } suficiente: você tem { $left }.
character-no-hit-points = Seu personagem não tem pontos de vida. Adicione-os à ficha, como em pv 31.
command-character-use = Escolha o personagem com que você joga neste servidor
    .name = O personagem, ou nenhum
command-character-list = Veja seus personagens
command-character-delete = Exclua um personagem
    .name = O personagem
character-saved = Ficha salva: agora você joga com { $name } aqui
character-in-use = Você joga com { $name } aqui
character-none-in-use = Você não joga com nenhum personagem aqui
character-none-yet = Experimente `/character save Mira rolls:inic +3; adaga 1d4+3`.
character-dropped = O que saiu da ficha
character-keep-dropped = Manter isso também
character-others = Seus outros personagens
character-menu = Jogar com outro personagem
character-panel = Postar um painel
character-question = Um nome e seus dados por linha
    .example =
        inic +3
        adaga 1d4+3
character-unknown = Você não tem um personagem chamado { $name }.
character-no-room = Só cabem { $most } personagens. Exclua um primeiro.
character-roll-count = Um personagem tem de 1 a { $most } rolagens.
character-roll-twice = Há duas rolagens chamadas { $name }. Deixe só uma.
character-roll-needs-dice = Cada rolagem precisa de um nome seguido dos dados, como em adaga 1d4+3.
character-not-refilled = Nenhum descanso repõe isto: { $names }.

command-panel = Poste botões que qualquer um pode apertar para rolar
    .details = Fixe o painel, e ele continua funcionando. Sem rolagens, traz as do seu personagem ou, se não houver, suas macros. Cada botão rola os dados que a macro tinha quando o painel foi criado.
    .rolls = Até 25 rolagens, separadas por ponto e vírgula: d20; Bola de Fogo = 8d6
panel-title = Toque para rolar
panel-note = Qualquer um pode apertar. Fixe esta mensagem para ter os botões à mão.
panel-button-count = Um painel tem de 1 a { $most } botões.
panel-left-out = Sem botão: { $names }

odds-sweep =
    .damage = { $dice }: dano médio contra cada CA
    .chance = { $dice }: a chance contra cada alvo
odds-sweep-axis =
    .target = Alvo
    .damage = Dano médio
    .chance = Chance
odds-span-too-wide = Uma faixa pode ter até { $most } alvos.

chance =
    .push = Forçar
    .luck = Sorte: gastar { $cost }
    .willpower = Força de Vontade
    .benny = Bene
    .edge = Trunfo
    .hero_point = Ponto heroico
chance-title = { $chance }: { $result }
chance-before = Antes: { $result }, { $dice }
chance-first-stands = A primeira rolagem foi melhor, e é a que vale.
chance-spent = { $name } fica com { $left }.
chance-not-yours = Só quem rolou pode usar isso.
chance-used = Esta rolagem já teve sua segunda chance.
chance-expired = Essa rolagem é antiga demais para uma segunda chance.
loss-title = { $result }, perda de { $amount } de { $name }
loss-counter =
    .sanity = Sanidade
loss-roll = Perda: { $dice }
