# Model-written translation of ../en/meta.ftl.

command-help = O que os comandos fazem, com exemplos
    .command = Um comando, um jogo ou um tema, como dnd, iniciativa ou minecraft
help-title = Tablewright
help-try = Experimente { $example }
help-more = Mais
help-menu = Como começar com…
help-unknown = Nenhum comando ou tema se chama { $typed }.
help-overview-note = /help { $command } explica um comando.
help-topic-dice = Dados
    .text =
        `/roll 2d6+3` rola os dados, e `/roll +5` é um d20 com bônus.
        Palavras comuns funcionam: `furtividade +5 com vantagem cd 15`, `4d6 descartar o menor`, `8d6 fogo metade`, `d20 em segredo`.
        `/odds 8d6 target:30` dá a chance exata, e `/macro save punição 2d8` dá um nome aos dados.
        Muitos jogos têm rolagens próprias, listadas em `/help systems`.
help-topic-dnd = Dungeons & Dragons
    .text =
        `/roll +5 com vantagem` é um teste, e `/roll ataque +7 ca 15 2d6+4`, um ataque com o dano. `/roll atributos` rola os valores de atributo.
        Configure uma vez com `/character import`, ou digite `/character save Mira rolls:nível 3; destreza 16; pv 31; ca 15; adaga +5 1d4+3`. `/rule caído` tira uma dúvida de regras.
        O mestre pede uma rolagem a todos com `/check Salvaguarda de Destreza CD 15` e conduz um combate com `/combat start`, que sugere os números dos monstros de licença aberta.
help-topic-initiative = Combates e rolagens em grupo
    .text =
        1. O mestre envia `/combat start` e adiciona criaturas: `3 Goblin +2 pv 7 ca 15; Ogre srd`.
        2. Cada jogador aperta Entrar.
        3. Aperte Começar. Os ataques são botões, ou uma linha: `/combat attack +5 1d8+3 to:ogre`. Só o mestre vê os números dos monstros.
        Para ter só a ordem, ou uma rolagem de cada um, use `/check Iniciativa`.
help-topic-board-games = Jogos de tabuleiro e decisões rápidas
    .text =
        `/pick Catan, Azul, Wingspan` escolhe o jogo, e `/shuffle Ana, Beto, Caio`, a ordem de jogada ou os times.
        `/score add Ana 5, Beto 12` marca o placar e tem Desfazer.
        `/coin` tira cara ou coroa, e `/deck draw 5` compra cartas do baralho do canal.
help-topic-yahtzee = Yacht e Yahtzee
    .text =
        `/game start rules:yahtzee` abre uma partida para até oito, com os dados do bot ou os seus.
        `/yacht 12345 sequência maior rules:yahtzee` pontua uma rolagem, e `/advise 44551 rules:yahtzee` indica a melhor jogada.
        Sem `rules:`, valem as regras do Yacht clássico, em que as sequências e a fula pontuam de outro jeito.
help-topic-minecraft = Fabricação
    .text =
        `/craft 2 livros` diz o que coletar e em que ordem fabricar. Acrescente `game:valheim`, `game:satisfactory` ou `game:stardew` se você não joga Minecraft.
        `/materials` faz o mesmo com um esquema ou uma lista de materiais, e `/pack add` aceita um mod ou as receitas de outro jogo.
        `/project new` registra quem traz o quê para uma construção em grupo.
help-group-note = /help { $command } explica um deles.
help-summary = { $summary }.
help-options = Opções
help-option = { $name }: { $about }
help-examples = Exemplos

group-privacy = Veja ou exclua o que está guardado sobre você
command-privacy-show = Receba tudo o que está guardado sobre você
command-privacy-delete = Exclua tudo o que está guardado sobre você
    .details = O que é só seu é excluído. No que você compartilha com outras pessoas, sua parte fica, sem seu nome nem seu id. Não dá para desfazer.
    .confirm = Defina como true para excluir
privacy-nothing = Não há nada guardado sobre você
privacy-title =
    { $count ->
        [one] { $count } registro sobre você
       *[other] { $count } registros sobre você
    }
privacy-line = { $kind }: { $count }
privacy-kind =
    .characters = personagens
    .chances = segundas chances usadas
    .house_rules = regras da casa
    .table_settings = configurações da mesa
    .check = teste
    .deck = baralho
    .fight = combate
    .habits = respostas lembradas
    .language = idioma
    .scores = placar
    .tables = tabelas
    .entry = registro de projeto
    .game = partida
    .macros = macros
    .pack = pacote
    .packs = pacotes
    .project = projeto
    .projects = projetos
    .record = histórico
    .secret = rolagem secreta
privacy-attached = O arquivo anexo traz todos. `/privacy delete` os exclui.
privacy-attached-in-part = Os dados passam do limite de { $mib } MiB de um arquivo, então o resto ficou de fora. Quem administra o bot pode enviá-lo. `/privacy delete` exclui tudo.
privacy-unreadable =
    { $count ->
        [one] { $count } registro não pode ser lido, então só a chave dele aparece.
       *[other] { $count } registros não podem ser lidos, então só as chaves deles aparecem.
    }
privacy-not-confirmed = Nada foi excluído. Para excluir seus dados de vez, use confirm:true.
privacy-deleted = Agora não há nada guardado sobre você
privacy-deleted-count =
    { $count ->
        [one] { $count } registro excluído ou anonimizado. As mensagens já enviadas continuam no Discord.
       *[other] { $count } registros excluídos ou anonimizados. As mensagens já enviadas continuam no Discord.
    }
privacy-deleted-in-part = Parte dos seus dados continua guardada
privacy-deleted-damaged =
    { $count ->
        [one] { $count } registro estava corrompido e por isso foi excluído por inteiro.
       *[other] { $count } registros estavam corrompidos e por isso foram excluídos por inteiro.
    }
privacy-left-newer =
    { $count ->
        [one] { $count } registro foi salvo por uma versão mais nova do bot, e só ela pode alterá-lo. Avise quem administra o bot.
       *[other] { $count } registros foram salvos por uma versão mais nova do bot, e só ela pode alterá-los. Avise quem administra o bot.
    }
privacy-delete-again = Há dados demais para excluir de uma vez. Use o comando de novo para o resto.
