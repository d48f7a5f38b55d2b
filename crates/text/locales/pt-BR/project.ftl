# Model-written translation of ../en/project.ftl.

group-project = Colete materiais em grupo para uma construção
option-project = Qual projeto, se houver vários
option-items = Itens com quantidades: 2 pilhas de areia, 10 livros
option-member = Em nome de quem você age, se você lidera o projeto
command-project-new = Comece uma coleta em grupo para uma construção
    .name = O nome do projeto
    .items = O que construir: estante de livros 15, atril
    .file = { option-file }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
    .missing_only = { option-missing-only }
command-project-show = Veja o painel, que pode ser fixado e atualizado, ou a situação de um item
    .project = { option-project }
    .item = Um item: quanto falta, quem assumiu e quem trouxe
command-project-claim = Prometa trazer algo. Omita a quantidade para assumir tudo o que está livre
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-release = Libere algo que você assumiu. Omita a quantidade para liberar tudo
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-give = Registre o que você entregou
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-made = Registre o que você fabricou com o estoque do projeto, incluindo os passos intermediários
    .details = Omita a quantidade para fazer tudo o que o estoque permite. Fundir gasta o combustível do projeto, se houver.
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-take = Registre o que você tirou dos baús do projeto
    .items = { option-items }
    .project = { option-project }
command-project-recount = Ajuste o estoque de alguns itens ao que há de fato nos baús
    .details = Só quem lidera pode recontar. Os itens não citados ficam como estão.
    .items = O que há nos baús: couro 12, papel 0
    .project = { option-project }
command-project-mine = O que você assumiu, como uma lista de compras
    .project = { option-project }
    .member = { option-member }
command-project-history = Veja os registros numerados do histórico
    .project = { option-project }
command-project-undo = Desfaça sua última ação, ou um registro pelo número
    .project = { option-project }
    .entry = O número dele, em /project history
    .member = De quem é a última ação, se você lidera o projeto
command-project-add = Adicione itens ou outro arquivo aos objetivos
    .items = { option-items }
    .project = { option-project }
    .file = { option-file }
    .missing_only = { option-missing-only }
command-project-remove = Tire algo dos objetivos. Omita a quantidade para remover o item por completo
    .items = { option-items }
    .project = { option-project }
command-project-edit = Mude o nome, as receitas ou, com um arquivo revisado, os objetivos
    .details = Um arquivo substitui os objetivos, e as entregas ficam. `use` e `raw` se somam às escolhas anteriores, e `none` as limpa.
    .project = { option-project }
    .name = Um novo nome
    .file = { option-file }
    .missing_only = { option-missing-only }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
command-project-export = Receba os itens, o histórico e o plano em planilhas
    .project = { option-project }
command-project-close = Encerre um projeto, que fica só para leitura
    .project = { option-project }
command-project-reopen = Reabra um projeto encerrado
    .project = { option-project }
command-project-delete = Exclua um projeto e seu histórico, e receba a exportação
    .project = { option-project }
    .confirm = Excluir sem perguntar
command-project-list = Veja os projetos deste servidor

project-progress =
    .open = { $name }: { $percent }% coletado
    .closed = { $name }: { $percent }% coletado, encerrado
project-complete =
    .open = { $name }: tudo coletado
    .closed = { $name }: tudo coletado, encerrado
project-no-targets =
    .open = { $name }: ainda sem objetivos
    .closed = { $name }: ainda sem objetivos, encerrado
project-as-of = Atualizado { $time }
project-lost-targets =
    { $count ->
        [one] O pacote ou jogo de um objetivo foi removido. Adicione-o de novo, ou remova o objetivo.
       *[other] O pacote ou jogo de { $count } objetivos foi removido. Adicione-o de novo, ou remova os objetivos.
    }
project-fuel = Combustível
project-to-gather = Falta coletar
project-claimant = { $name } { $count }
project-claimed-in-all = { $count } com responsável
project-unnamed = Membro { $id }
project-ready-made = O que já vem pronto

project-craftable = Já dá para fabricar
project-surplus = Excedente
project-contributors = Quem contribuiu
project-gave = { $name } entregou { $gave }
project-made = { $name } fez { $made }
project-gave-and-made = { $name } entregou { $gave }, fez { $made }
project-to-make = Falta fazer
project-refresh = Atualizar
project-full-list = Lista completa
project-mine = Minha lista
project-claim-menu = Assumir…
project-give-menu = Entregar…
project-unclaimed = { $count } sem responsável
project-needed = Precisa de { $count }
project-other-items = Outra coisa, ou várias

project-picture = { $headline }. { $bars }.
project-percent = { $percent }%
project-other-kinds =
    { $count ->
        [one] Mais { $count } tipo
       *[other] Mais { $count } tipos
    }
project-picture-rest = O resto
project-picture-rest-detail = Outras pessoas, recontagens, itens fabricados

project-start = Criar um projeto
project-name-question = O nome
    .example = Biblioteca
project-list-form =
    .claim = Assumir
    .give = Entregar
project-items-question = Quais itens, e quantos?
    .example = 2 pilhas de areia, 10 livros
project-item-form =
    .claim = Assumir { $item }
    .give = Entregar { $item }
project-claim-question = Quantos? Em branco: tudo o que está livre
    .example = 64, ou 2 pilhas
project-give-question = Quantos?
    .example = 64, ou 2 pilhas

project-add-some = Adicione alguns com `/project add`.
project-items-in-name = { $items } viraria parte do nome do projeto. Ponha o que construir na opção items:.
project-option-in-words = { $words } não faz parte do nome de um item. Indique o projeto em project: e escolha a pessoa em member:.
project-news =
    .claim = { $name } assumiu { $items }
    .release = { $name } liberou { $items }
    .give = { $name } entregou { $items }
    .made = { $name } fez { $items }
    .take = { $name } retirou { $items }
    .recount = { $name } contou { $items }
    .start = { $name } começou com os objetivos { $items }
    .have = { $name } começou com um estoque de { $items }
    .add = { $name } adicionou { $items }
    .remove = { $name } removeu { $items }
    .edit = { $name } mudou { $items }
    .close = { $name } encerrou o projeto
    .reopen = { $name } reabriu o projeto
project-edited-name = o nome para { $name }
project-edited-targets = os objetivos
project-edited-recipes = as receitas
project-by-proxy = { $news } (por { $name })
project-entry = Registro { $number }
project-undo = Desfazer
project-used = Isso gastou { $items }.
project-on-the-way = Os passos intermediários renderam { $items }.
project-far-too-many =
    { $needed ->
        [0] { $amount } é muito mais que o necessário: não faltava nada. Se foi engano, aperte Desfazer.
       *[other] { $amount } é muito mais que o necessário ({ $needed }). Se foi engano, aperte Desfazer.
    }
project-ledger-had = O histórico indicava { $amount }.
project-now-in-stock = O estoque agora tem { $amount }.
project-counts-for = { $item } conta no lugar de { $spared }.
project-counts-as-fuel = { $item } conta como combustível. Ainda falta: { $missing }.
project-many-kinds =
    { $count ->
        [one] { $count } tipo de item
       *[other] { $count } tipos de item
    }
project-taken-back = Desfeito: { $news }
project-stays-released = Alguém já assumiu ou entregou isso depois, então continua liberado.
project-has-surplus = Há um excedente de { $amount }.
project-counts-in-another-form = { $item } conta para algo que o plano pede em outra forma.
project-no-more-needed = Não precisa mais de { $item }.
project-to-go = Ainda falta: { $amount }.
project-to-go-partly-claimed =
    { $unclaimed ->
        [0] Ainda falta: { $amount }, tudo com responsável.
       *[other] Ainda falta: { $amount }, sendo { $unclaimed } sem responsável.
    }
project-board = Painel
project-thanks = 🎉 Tudo para **{ $name }** foi coletado. Valeu, { $names }!

project-your-list = Sua lista para { $name }
project-their-list = A lista de { $member } para { $name }
project-no-claims = Nada foi assumido. Escolha algo no painel, ou use `/project claim`.
project-claims-cut = Foi assumido mais que isto, mas o projeto não precisa mais do resto.
project-claims-not-needed = O projeto não precisa mais do que foi assumido.
project-gather-for-claims = Para fazer isso, colete
project-delivered = Entregue
project-claimed = Assumido
project-goes-into = Usado em
project-history =
    { $count ->
        [0] { $name }: nenhum registro
        [one] { $name }: { $count } registro
       *[other] { $name }: { $count } registros
    }
project-history-line =
    .standing = **{ $number }** { $news } · { $time }
    .undone = **{ $number }** ~~{ $news }~~ · desfeito
project-history-how = /project undo desfaz qualquer registro pelo número.
project-list =
    { $count ->
        [0] Nenhum projeto aberto
        [one] { $count } projeto aberto
       *[other] { $count } projetos abertos
    }
project-list-empty = Crie um com `/project new`, ou a partir de qualquer plano.
project-list-closed = Encerrados

project-export-cut = O arquivo do histórico comporta até { $rows } linhas, então começa no registro { $first }.
project-exported = items.csv tem uma linha por item, ledger.csv tem todos os registros e plan.csv tem os passos que faltam.
project-sheet-column =
    .entry = Registro
    .time = Hora (UTC)
    .member = Membro
    .action = Ação
    .item = Item
    .id = Id
    .amount = Quantidade
    .undone = Desfeito
    .change = Variação no estoque
    .proxy = Registrado por
    .needed = Necessário
    .delivered = Entregue
    .left = Falta
    .stacks = Pilhas
    .who = Quem
    .claimed = Assumido por
    .stock = Em estoque
    .work = Tarefa
project-sheet-work =
    .gather = coletar
    .fuel = combustível
    .make = fazer
    .other = outro
    .unknown = não reconhecido
project-sheet-action =
    .claim = assumiu
    .release = liberou
    .give = entregou
    .made = fez
    .take = retirou
    .recount = contou
    .start = objetivo inicial
    .have = estoque inicial
    .add = objetivo adicionado
    .remove = objetivo removido
    .edit = editou
    .close = encerrou
    .reopen = reabriu
    .used = usou
    .left_over = sobrou
project-sheet-yes = sim

project-server-only = /project só funciona em um servidor.
project-none-on-server = Este servidor não tem projetos. Crie um com /project new.
project-which = Qual projeto: { $names }?
project-none-closed = Este servidor não tem projetos encerrados.
project-already-open = O projeto { $name } já está aberto.
project-unknown = Nenhum projeto se chama { $typed }. Tente { $names }.
project-gone = Este servidor não tem esse projeto.
project-is-closed = O projeto { $name } está encerrado. Ainda dá para vê-lo e exportá-lo, e quem o lidera pode usar /project reopen.
project-bad-name = O nome de um projeto tem até { $most } caracteres. Os itens vão na opção items.
project-name-taken = Já existe um projeto aberto chamado { $name }.
project-no-room =
    { $most ->
        [one] Um servidor comporta { $most } projeto aberto. Encerre um primeiro.
       *[other] Um servidor comporta { $most } projetos abertos. Encerre um primeiro.
    }
project-share-used = Cada membro pode ter até { $most } projetos abertos neste servidor. Encerre ou exclua um dos seus primeiro.
project-edit-what = Diga o que mudar: name, file, use, raw, stonecutter, wood ou fuel.
project-add-what = Diga o que adicionar, com items ou um arquivo.
project-missing-only-needs-file = missing_only escolhe uma coluna de uma lista, então precisa de um arquivo.
project-unchanged = Isso não muda nada.
project-lead-only-recount = Só quem criou o projeto ou tem Gerenciar servidor pode recontar.
project-lead-only-proxy = Só quem criou o projeto ou tem Gerenciar servidor pode agir por outra pessoa.
project-lead-only-edit = Só quem criou o projeto ou tem Gerenciar servidor pode alterá-lo.
project-lead-only-targets = Só quem criou o projeto ou tem Gerenciar servidor pode mudar os objetivos.
project-lead-only-close = Só quem criou o projeto ou tem Gerenciar servidor pode encerrá-lo ou reabri-lo.
project-delete-rest = Excluir o resto
project-deleted-in-part = Encerrei { $name } e excluí parte do seu longo histórico
project-deleted-export = A exportação está em anexo.
project-deleted = Excluí { $name }
project-delete-question = Excluir { $name } e todo o histórico? Você recebe a exportação, mas não dá para desfazer.
project-lead-only-delete = Só quem criou o projeto ou tem Gerenciar servidor pode excluí-lo.
project-lead-only-undo = Só quem criou o projeto ou tem Gerenciar servidor pode corrigir o registro de outra pessoa.
project-not-a-target = { $item } não é um dos objetivos deste projeto.
project-not-in-plan = { $item } não está no plano deste projeto.
project-needs-no-more = O projeto não precisa mais de { $item }.
project-all-claimed = Tudo o que falta de { $item } já tem responsável, ou está coberto por outros itens assumidos.
project-list-too-long = Um comando assume ou faz até { $most } itens diferentes. Envie a lista em partes.
project-claim-too-large = Só há { $count } { $item } sem responsável. Assuma essa quantidade, ou menos.
project-not-claimed = Não há nada assumido de { $item } para liberar.
project-not-in-stock =
    { $count ->
        [0] O estoque não tem { $item }.
       *[other] O estoque só tem { $count } { $item }.
    } Se houver mais nos baús, quem lidera pode usar /project recount.
project-no-use = Este projeto não usa { $item }.
project-left-out = Não registrei { $item }, porque este projeto não usa esse item.
project-how-many = Quanto de { $item }? Informe uma quantidade, como 64 ou 2 pilhas.
project-no-step = Nenhum passo do plano faz { $item }. Se você trouxe, use /project give.
project-too-little-stock = O estoque do projeto dá para { $count } { $item } agora, e ainda precisa de { $lacking }. Se você usou seus próprios materiais, use /project give.
project-nothing-to-undo = Não há nada para desfazer em { $name }.
project-used-since = Desde então, parte disso ({ $items }) foi usada em fabricação, retirada ou descontada. Desfaça esse passo primeiro, ou peça uma recontagem a quem lidera.
project-changed-since = Um registro posterior mudou a mesma coisa. Desfaça-o primeiro.
project-already-undone = O registro { $number } já foi desfeito.
project-recount-stands = O que foi recontado depois fica como foi contado.
project-no-such-entry = { $name } não tem o registro { $number }. O último é o { $last }.
project-not-their-entry = O registro { $number } não é desse membro.
