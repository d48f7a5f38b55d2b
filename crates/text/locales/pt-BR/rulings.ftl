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
pick-too-few = Não dá para sortear { $count } entre { $options } sem repetir.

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
command-deck-draw = Compre cartas, que ficam fora até você embaralhar
    .count = Quantas cartas
    .secret = Só você as vê
command-deck-shuffle = Devolva todas as cartas ao baralho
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
