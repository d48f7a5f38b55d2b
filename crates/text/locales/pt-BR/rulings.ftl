# Model-written translation of ../en/rulings.ftl.

options-too-many = Uma lista pode ter até { $most } opções. Salve uma maior com /table save.
options-sentence = { $typed } parece uma frase. Para fazer uma lista, ponha vírgulas entre os itens.

command-coin = Tire cara ou coroa
    .count = Quantas moedas
coin-side =
    .heads = Cara
    .tails = Coroa
coin-count = Caras: { $heads }, coroas: { $tails }
coin-again = Jogar de novo

command-pick = Sorteie de uma lista, ou role em uma tabela salva
    .details = Ponha uma opção entre aspas para manter as vírgulas ou o "ou" dela. `1-20` lista esses números.
    .options = Opções separadas por vírgula, ou o nome de uma tabela
    .count = Quantas sortear, sem repetir
pick-count =
    { $count ->
        [one] O resultado
       *[other] { $count } resultados
    }
pick-from-list = Entre { $count }: { $options }
pick-from-table = Da tabela { $name }
pick-again = Sortear de novo
pick-one-or-two = { $option } é uma opção só?
pick-apart = Não, separe
pick-together = Sim, é uma só
pick-as-list = Sortear uma destas palavras
pick-no-such-table = Nenhuma tabela se chama { $name }. Para sortear de uma lista, separe as opções com vírgula.
pick-not-your-table = Essa tabela é de outra pessoa, e só ela pode usá-la.
pick-too-few = Não dá para sortear { $count } entre { $options } sem repetir.
pick-how-often = Um comando faz de 1 a { $most } sorteios.
pick-first-option = Qual é a primeira opção?

command-shuffle = Sorteie a ordem de jogada, ou times
    .options = Nomes separados por vírgula
    .teams = Quantos times, divididos da forma mais igual possível
shuffle-first = { $name } começa
shuffle-teams = { $count } times
shuffle-place = { $number }. { $name }
shuffle-team = **Time { $number }**: { $names }
shuffle-again = Sortear de novo
shuffle-too-few = Informe pelo menos dois nomes, separados por vírgula.
shuffle-too-many-teams = { $count } nomes não formam { $teams } times.

group-table = Salve tabelas aleatórias para rolar com /pick
option-table-server = Use as tabelas do servidor em vez das suas. Alterá-las exige Gerenciar servidor
command-table-save = Salve uma tabela aleatória: digitada, colada ou de um arquivo
    .details =
        As entradas se separam por ponto e vírgula ou quebra de linha ou, na falta deles, por vírgula. `1-3 lobos` é uma faixa, como nos livros, e um cabeçalho como `2d6` define os dados. `{"{"}2d6{"}"}` em uma entrada é rolado, e `{"{"}tesouro{"}"}` sorteia de outra tabela.
        Sem entradas, abre um formulário para colar. As suas valem em todo lugar e têm prioridade sobre as do servidor.
    .name = Um nome curto
    .entries = As entradas, como 1-3 lobos; 4-5 bandidos; 6 um troll
    .file = Um arquivo de texto ou CSV com uma entrada por linha
    .server = { option-table-server }
command-table-show = Veja as entradas de uma tabela
    .name = A tabela
command-table-list = Veja suas tabelas e as do servidor
command-table-delete = Exclua uma tabela
    .name = A tabela
    .server = { option-table-server }
table-row = **{ $range }** { $entry }
table-roll = Rolar na tabela
table-list = Tabelas
table-list-own = Suas
table-list-of-server = Deste servidor
table-none-yet = Nenhuma ainda. Experimente `/table save estrada entries:1-3 lobos; 4-5 bandidos; 6 um troll`.
table-menu = Ver uma tabela
table-question = Uma entrada por linha
    .example =
        1-3 lobos
        4-5 {"{"}1d4{"}"} bandidos
        6 um troll
table-replaced = O conteúdo anterior está em anexo.
table-deleted = As entradas dela estão em anexo.
table-still-named-by = Tabelas que ainda a citam
table-note-heading = { $line } foi lido como cabeçalho.
table-note-rolled = Os números foram lidos como rolagens de { $dice }.
table-note-numbers-kept = Os números não estão na ordem de uma tabela, então fazem parte das entradas, e todas têm a mesma chance.
table-note-continued =
    { $count ->
        [one] { $count } linha não tinha número, então continua a entrada anterior.
       *[other] { $count } linhas não tinham número, então cada uma continua a entrada anterior.
    }
table-inner-not-yet = Ainda não há uma tabela chamada { $name }. Salve-a antes de rolar nesta.
table-unknown = Nenhuma tabela se chama { $name }.
table-bad-name = O nome de uma tabela tem até { $most } caracteres, com pelo menos uma letra e sem vírgulas, chaves ou dados. As entradas vão na opção entries.
table-entries-and-file = Envie as entradas ou um arquivo, mas não os dois.
table-not-text = Esse arquivo não é um texto legível. Salve como CSV ou texto em UTF-8.
table-empty = Isso não tem entradas.
table-too-long = Uma tabela pode ter até { $most } entradas e { $bytes } bytes.
table-entry-too-long = { $entry } passa dos { $most } caracteres que uma entrada pode ter.
table-expected = { $entry } deveria começar com { $number }, para seguir a entrada anterior.
table-no-text = { $entry } tem um número e nada depois.
table-other-dice = Os números das entradas não são os que podem sair em { $dice }. Corrija os números ou o cabeçalho.
table-date = A planilha transformou uma faixa na data { $cell }. Formate a coluna como texto e digite a faixa de novo.
table-bad-weight = { $entry } precisa de um peso de 1 a 999.
table-no-room = Só cabem { $most } tabelas. Exclua uma primeiro.
table-too-many-braces = Uma tabela pode ter até { $most } coisas diferentes entre chaves.
table-loop = Estas tabelas ficariam em um ciclo sem fim: { $chain }
table-missing-inner = A entrada cita a tabela { $name }, que não existe. Salve-a com /table save.
table-grows = Isso cresce demais. Um comando segue até { $braces } pares de chaves, em { $depth } níveis de tabelas, com até { $bytes } bytes por sorteio.

group-deck = Compre cartas do baralho deste canal
command-deck-new = Dê um baralho novo a este canal
    .details = Cada entrada de uma tabela vai para o baralho uma vez por número da sua faixa.
    .cards = padrão, curingas, tarô, uma tabela salva ou uma lista de cartas
    .confirm = { option-take-hands }
command-deck-draw = Compre cartas, que ficam fora até você embaralhar
    .count = Quantas cartas
    .secret = Só você as vê
command-deck-shuffle = Devolva todas as cartas ao baralho
    .confirm = { option-take-hands }
option-take-hands = Recolher as cartas que estão com outras pessoas, sem perguntar
command-deck-show = Veja quantas cartas restam e quais já saíram
deck-kind =
    .standard = Baralho comum
    .jokers = Baralho com curingas
    .tarot = Tarô
deck-own = Baralho personalizado
deck-new =
    { $count ->
        [one] { $name }: { $count } carta
       *[other] { $name }: { $count } cartas
    }
deck-title = { $name }: { $left } de { $count } no monte
deck-shuffled = Embaralhado: todas as { $count } cartas voltaram
deck-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
deck-left = { $count } no monte
deck-out = Já saíram: { $cards }
deck-held = Compradas em segredo: { $count }
deck-whole-hand = Sua mão: { $cards }
deck-drawn-by = Quem comprou: { $name }
deck-shown-by = A mão de { $name }
deck-drew-secretly =
    { $count ->
        [one] { $name } comprou { $count } carta em segredo.
       *[other] { $name } comprou { $count } cartas em segredo.
    }
deck-made = Este canal não tinha baralho, então agora tem um de 52 cartas.
deck-replaced = Ele substitui o baralho antigo, incluindo as cartas que estavam fora ({ $count }).
deck-replace = Substituir o baralho
deck-others-hold =
    { $count ->
        [one] Outra pessoa tem cartas deste baralho e as perderia.
       *[other] Outras { $count } pessoas têm cartas deste baralho e as perderiam.
    }
deck-draw =
    { $count ->
        [1] Comprar
       *[other] Comprar { $count }
    }
deck-draw-secretly = Comprar em segredo
deck-draw-rest =
    { $count ->
        [one] Comprar a última
       *[other] Comprar as últimas { $count }
    }
deck-numbers-name = Os números ficam nas cartas
deck-numbers-count = Os números são quantidades
deck-shuffle = Embaralhar
deck-hand = Minha mão
deck-reveal = Mostrar minha mão
deck-none = Este canal não tem baralho. Crie um com /deck new.
deck-no-hand = Você não tem cartas secretas.
deck-unknown = Nenhum baralho ou tabela se chama { $name }. Use padrão, curingas, tarô, o nome de uma tabela ou cartas separadas por vírgula.
deck-too-large = Um baralho pode ter até { $most } cartas.
deck-list-too-long = Um baralho digitado pode ter até { $most } cartas de { $length } caracteres.
deck-too-few =
    { $count ->
        [0] O baralho acabou.
        [one] Só resta { $count } carta, então nenhuma foi comprada.
       *[other] Só restam { $count } cartas, então nenhuma foi comprada.
    }
deck-card =
    .red_joker = Curinga Vermelho
    .black_joker = Curinga Preto
    .fool = O Louco
    .magician = O Mago
    .high_priestess = A Sacerdotisa
    .empress = A Imperatriz
    .emperor = O Imperador
    .hierophant = O Hierofante
    .lovers = Os Enamorados
    .chariot = O Carro
    .strength = A Força
    .hermit = O Eremita
    .wheel_of_fortune = A Roda da Fortuna
    .justice = A Justiça
    .hanged_man = O Enforcado
    .death = A Morte
    .temperance = A Temperança
    .devil = O Diabo
    .tower = A Torre
    .star = A Estrela
    .moon = A Lua
    .sun = O Sol
    .judgement = O Julgamento
    .world = O Mundo
deck-tarot-card =
    .wands = { $rank } de Paus
    .cups = { $rank } de Copas
    .swords = { $rank } de Espadas
    .pentacles = { $rank } de Ouros
deck-tarot-rank =
    .ace = Ás
    .two = Dois
    .three = Três
    .four = Quatro
    .five = Cinco
    .six = Seis
    .seven = Sete
    .eight = Oito
    .nine = Nove
    .ten = Dez
    .page = Valete
    .knight = Cavaleiro
    .queen = Rainha
    .king = Rei

group-score = Marque o placar deste canal
command-score-add = Some ou tire pontos
    .details = Um nome novo começa com 0. Qualquer um pode mudar o placar, e Desfazer volta até 10 mudanças.
    .scores = Nomes e valores: Ana 5, Beto -2, Time Azul +2d6
command-score-set = Defina novos valores no placar
    .scores = Nomes e valores: Ana 20, Beto 20
command-score-remove = Tire nomes do placar
    .names = Nomes separados por vírgula
command-score-show = Poste o placar de novo
command-score-clear = Tire todos os nomes do placar
score-title = Placar
score-line = **{ $points }** { $name }
score-change = { $name } { $change }
score-dice = { $name }: { $dice }
score-removed =
    { $count ->
        [one] { $count } nome removido
       *[other] { $count } nomes removidos
    }
score-had = { $name } tinha { $points }
score-undone = { $name } desfez a última mudança
score-none-yet = Ainda não há placar. Experimente `/score add Ana 5, Beto 12`.
score-new-name = { $name } é um nome novo. Se você quis dizer { $other }, aperte Desfazer.
score-add = Somar pontos
score-set = Definir o placar
score-add-or-set = O sinal de igual pode ser as duas coisas. Definir o placar com esses números, ou somá-los?
score-add-one = Um ponto para…
score-question = Nomes e valores
    .example = Ana 5, Beto -2, mim 2d6
score-example = Informe nomes e valores, como em Ana 5, Beto -2.
score-how-many = Quantos pontos para { $names }?
score-correction = Para corrigir uma pontuação, aperte Desfazer e some o valor certo, ou informe o novo total com `/score set`.
score-as-new = É um nome novo
score-known-or-new = { $name } não está no placar. Dê a cada nome o seu valor, como em Ana -5, Beto 5, ou escolha abaixo.
score-for-whom = De quem são esses pontos? Ponha um nome antes do valor, como em Ana 5.
score-unknown = Ninguém no placar se chama { $name }.
score-remove-names-only = Isso tira nomes do placar e não aceita valores. Para tirar pontos, use /score add Ana -2.
score-full = O placar comporta até { $most } nomes.
score-name-too-long = { $name } passa dos { $most } caracteres que um nome pode ter.
score-line-too-long = O texto dos pontos pode ter até { $most } caracteres.

command-rule = Tire uma dúvida de regras: uma condição, uma magia, um jogo ou uma regra da casa
    .details = Conhece as condições, as regras comuns e as magias de licença aberta de D&D, como se rola em cada sistema e os jogos de Yacht. Acrescente `2014` ou `2024` para escolher a edição.
    .topic = Por exemplo: caído, meia cobertura, bola de fogo ou como jogar yahtzee
rule-unknown = O bot não tem regra sobre { $topic }. Quem gerencia o servidor pode criar uma com /houserule save.
rule-which = Qual destas você quer dizer?
rule-the-spell = A magia { $name }
rule-the-book = A regra padrão: { $name }
rule-other-edition = Em { $edition }
rule-not-in-edition = Essa regra não existe na edição de { $edition }.
rule-in-english = Este resumo só existe em inglês.
rule-house = Regra da casa deste servidor, por { $name }, { $time }.
rule-source =
    .both = D&D 2014 e 2024, resumo dos SRD 5.1 e 5.2
    .older = D&D 2014, resumo do SRD 5.1
    .newer = D&D 2024, resumo do SRD 5.2
    .spell = D&D 2024, números do SRD 5.2
    .game = Como se joga em /game
spell-kind =
    { $level ->
        [0] Truque, { $school }
       *[other] { $level }º círculo, { $school }
    }
spell-fact =
    .time = Tempo: { $value }
    .range = Alcance: { $value }
    .area = Área: { $value }
    .duration = Duração: { $value }
    .components = Componentes: { $value }
spell-attack = Um ataque mágico
spell-lands =
    .save = Salvaguarda de { $save }
    .half = Salvaguarda de { $save }, reduz à metade
spell-at-level = No { $level }º círculo: { $dice }
spell-higher = Rolar em um círculo superior…
spell-newer-only = Estes são os números de 2024, os únicos que tenho. Os de 2014 podem ser outros.
spell-numbers-only = Os alvos e outros efeitos estão no texto da magia.
spell-modifier-question = Seu modificador de conjuração
    .example = 3

group-houserule = As regras da casa deste servidor, que /rule mostra primeiro
command-houserule-save = Salve uma regra da casa, ou um arquivo Markdown com várias. Exige Gerenciar servidor
    .topic = O assunto, como poções
    .text = A regra. Omita para escrevê-la em um formulário
    .file = Um arquivo Markdown com um título para cada regra
command-houserule-list = Veja e exporte as regras da casa deste servidor
command-houserule-delete = Exclua uma regra da casa. Exige Gerenciar servidor
    .topic = A regra
houserule-count =
    { $count ->
        [0] Este servidor não tem regras da casa
        [one] { $count } regra da casa
       *[other] { $count } regras da casa
    }
houserule-saved =
    { $count ->
        [1] Salvei { $name }
       *[other] Salvei { $count } regras
    }{ $replaced ->
        [0] {""}
       *[other] , substituindo { $replaced }
    }
houserule-undone = A última mudança nas regras da casa foi desfeita
houserule-add = Adicionar regra
houserule-title-question = O assunto
    .example = Poções
houserule-text-question = A regra
    .example = Beber uma é uma ação bônus.
houserule-what = Informe um assunto com o texto, ou então só um arquivo.
houserule-unknown = Este servidor não tem uma regra chamada { $topic }.
houserule-too-long = { $topic } não cabe. O assunto pode ter até { $title } caracteres, e o texto, { $text }.
houserule-no-room = Um servidor pode ter até { $most } regras da casa.
houserule-no-headings = Esse arquivo não tem regras. Deve ser um texto em Markdown, com um título como ## Poções acima de cada uma.
houserule-opening-left-out = O texto antes do primeiro título ficou de fora.
houserule-server-only = Regras da casa pertencem a um servidor.
houserule-manager-only = Mudar as regras da casa exige a permissão Gerenciar servidor.

command-settings-table = Escolha a edição de D&D e as regras de Yacht deste servidor
    .edition = Vale para /rule e para Combate com Armas Grandes
    .yacht = As regras de /yacht, /advise e /game quando nenhuma é indicada
table-settings = A mesa deste servidor
table-settings-edition = D&D: { $edition }
table-settings-unset = nenhuma edição escolhida
table-settings-server-only = Estas configurações pertencem a um servidor.
table-settings-manager-only = Mudar isso exige a permissão Gerenciar servidor.
table-settings-away = Não deu para consultar as regras do servidor, então valem as do Yacht.

command-table-roll = Role em uma tabela, como em /pick
    .name = A tabela, com modificador ou quantidade, se houver: reação +2, tesouro 3 vezes
    .count = Quantas entradas diferentes
table-rolled = { $roll } na tabela { $name }
table-no-modifier = Uma tabela rolada com d66 não aceita modificador.
table-not-foundry = Esse JSON não é uma RollTable exportada pelo Foundry.
