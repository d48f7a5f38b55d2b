# Model-written translation of ../en/packs.ftl.

group-pack = As receitas próprias deste servidor, de pacotes de dados, mods e arquivos de texto
command-pack-add = Adicione ao servidor as receitas de um pacote de dados ou mod, ou um jogo de um arquivo de receitas
    .details =
        Exige Gerenciar servidor. As receitas e tags de itens do pacote passam a valer nos planos deste servidor. Um pacote com o mesmo nome de arquivo é substituído.
        Se as receitas formarem um ciclo, a que mais multiplica os ingredientes, como abrir um caixote, não é usada por padrão.
        O YAML do ResourceCalculator, o JSON do FactorioLab, ou uma planilha ou um texto com uma receita por linha vira um jogo com o nome do arquivo.
    .file = O zip de um pacote de dados, o jar de um mod ou receitas de um jogo em YAML, JSON, planilha ou texto
command-pack-list = Veja os pacotes de dados e os jogos deste servidor
command-pack-remove = Remova um pacote de dados ou um jogo
    .name = O pacote ou o jogo
pack-added =
    { $recipes ->
        [0] { $name } adicionado: nenhuma receita
        [one] { $name } adicionado: { $recipes } receita
       *[other] { $name } adicionado: { $recipes } receitas
    }
pack-replaced =
    { $recipes ->
        [0] { $name } substituído: nenhuma receita
        [one] { $name } substituído: { $recipes } receita
       *[other] { $name } substituído: { $recipes } receitas
    }
pack-also-added =
    Com { $tags ->
        [0] { $tags } tags de itens
        [one] { $tags } tag de itens
       *[other] { $tags } tags de itens
    } e { $names ->
        [0] { $names } nomes
        [one] { $names } nome
       *[other] { $names } nomes
    }. Vale para os planos deste servidor de agora em diante.
pack-skipped = Ignorados
pack-skipped-why = Por quê
pack-skipped-at = { $name } na linha { $line }
pack-skipped-where = Linha
pack-skipped-line = { $count }: { $reason } ({ $examples })
pack-filters = Ele também desativa as receitas anteriores citadas no filtro dele.
pack-list =
    { $count ->
        [0] Nenhum pacote de dados neste servidor
        [one] { $count } pacote de dados neste servidor
       *[other] { $count } pacotes de dados neste servidor
    }
pack-line =
    { $recipes ->
        [0] { $name }: nenhuma receita
        [one] { $name }: { $recipes } receita
       *[other] { $name }: { $recipes } receitas
    }
pack-none = Os planos usam as receitas padrão. `/pack add` adiciona outras.
pack-removed = { $name } removido
pack-unknown =
    { $count ->
        [0] Nenhum pacote se chama { $typed }. Este servidor não tem nenhum.
       *[other] Nenhum pacote se chama { $typed }. Este servidor tem { $names }.
    }
pack-too-large = Juntos, os pacotes de um servidor podem ocupar { $mib } MiB de memória, e estes ocupariam mais. Remova um, ou use um menor.
pack-no-room =
    Um servidor comporta { $packs ->
        [one] { $packs } pacote
       *[other] { $packs } pacotes
    } e { $recipes ->
        [one] { $recipes } receita
       *[other] { $recipes } receitas
    }. Remova um pacote primeiro.
pack-nothing-usable = Este arquivo não tem receitas nem tags de itens utilizáveis. Elas devem ficar na pasta data dele.
pack-just-changed = Os pacotes do servidor acabaram de mudar. Tente de novo.
pack-server-only = /pack só funciona em um servidor.
pack-add-server-only = Só dá para adicionar um pacote em um servidor.
pack-add-manager-only = Adicionar um pacote exige a permissão Gerenciar servidor.
pack-remove-server-only = Só dá para remover um pacote em um servidor.
pack-remove-manager-only = Remover um pacote exige a permissão Gerenciar servidor.

group-recipe = Os jeitos de fazer um item e as receitas dos jogos próprios deste servidor
command-recipe-show = Veja os jeitos de fazer um item e onde ele é usado
    .item = O item
    .game = { option-game }
command-recipe-add = Adicione uma receita a um dos jogos próprios deste servidor
    .details =
        Exige Gerenciar servidor. Um nome novo cria um jogo novo, sem nada do Minecraft. Uma receita com o mesmo resultado e os mesmos ingredientes, em qualquer quantidade, é substituída. Separe várias com ponto e vírgula.
        Os subprodutos vêm depois do resultado, como em 2 Plástico + Resíduo = 3 Petróleo.
    .recipe = O que faz, com o quê e onde: 20 Pregos de Bronze = Bronze + 2 Madeira @ Forja
    .game = O jogo, que pode ser omitido se o servidor só tiver um
command-recipe-remove = Remova as receitas de um item de um dos jogos próprios deste servidor
    .item = O item, ou uma receita inteira
    .game = O jogo, que pode ser omitido se o servidor só tiver um
recipe-ways =
    { $count ->
        [0] { $item } não tem receita
        [one] { $item }
       *[other] { $item }: { $count } receitas
    }
recipe-first-ways = Estas são as { $count } primeiras.
recipe-way = { $made } a partir de { $inputs }
recipe-lettered = { $ingredient } ({ $letter })
recipe-or-the-like = similar
recipe-used-in = Usado em
recipe-station =
    .furnace = Fornalha
    .smithing_table = Bancada de Ferraria
    .crafting_table = Bancada de Trabalho
    .blast_furnace = Alto-Forno
    .smoker = Defumador
    .campfire = Fogueira
    .axe = Com um machado
    .shovel = Com uma pá
    .hoe = Com uma enxada
    .shears = Com uma tesoura
    .water = Com água
    .air = Ao ar livre
    .stonecutter = Cortador de Pedras
    .brewing_stand = Suporte de Poções
    .other = Receita
recipe-added =
    { $count ->
        [one] Receita adicionada a { $name }
       *[other] { $count } receitas adicionadas a { $name }
    }
recipe-removed =
    { $count ->
        [one] Receita removida de { $name }
       *[other] { $count } receitas removidas de { $name }
    }
recipe-replaced = No lugar de
recipe-none-to-remove = { $name } não tem receita de { $typed }.
recipe-server-only = Jogos próprios só funcionam em um servidor.
recipe-manager-only = Mudar as receitas de um jogo exige a permissão Gerenciar servidor.
own-game-started = Jogo { $name } criado
own-game-how = Planeje nele com /craft e game:{ $name }.
own-game-is-built-in = { $name } vem com o bot, então não dá para remover as receitas dele. Para coletar um item em vez de fabricá-lo, use /settings craft com raw:.
own-game-hides = O jogo próprio deste servidor agora substitui o { $name } que vem com o bot, sem nenhuma das receitas dele. Elas estão em anexo, para você completá-las e enviar o arquivo em /pack add. /pack remove traz o original de volta.
own-game-list = Jogos próprios
own-game-built-in = Incluídos no bot
own-game-gone = Era a última receita, então { $name } deixou de existir.
own-game-old-recipes = As receitas que ele tinha estão em anexo.
own-game-also = { $name } também tem estes itens. Para ver o plano dele, acrescente game:{ $name }.
own-game-plan-in = Em { $name }
own-game-which = Para qual jogo? Indique com game:, como em game:Valheim.
own-game-unknown = Nenhum jogo aqui se chama { $typed }. Há { $names }. /recipe add cria outro.
own-game-is-minecraft = As receitas do Minecraft são alteradas com um pacote de dados e /pack add. Dê outro nome ao seu jogo.
own-game-bad-name = O nome de um jogo é uma linha de até { $most } caracteres.

group-settings = Os padrões deste servidor
command-settings-craft = Defina o jogo habitual deste servidor e como os planos são feitos
    .details = Exige Gerenciar servidor. Receitas e matérias-primas se somam às já definidas, e `none` as limpa. As opções de um pedido têm prioridade sobre as configurações, e um projeto mantém aquelas com que começou.
    .use = { option-use }
    .raw = { option-raw }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .stonecutter = { option-stonecutter }
    .game = O jogo dos planos que não indicam nenhum
command-settings-show = Veja os padrões deste servidor
command-settings-storage = Veja e exclua o que ocupa o armazenamento deste servidor
    .details = Exige Gerenciar servidor. Lista os projetos, o combate, o placar e o baralho de cada canal, e o que expira sozinho.
storage-title = { $used } de { $mib } MiB em uso
storage-line = { $name }: { $kib } KiB
storage-project = Projeto { $name }
storage-in-channel =
    .deck = O baralho em { $channel }
    .fight = O combate em { $channel }
    .scores = O placar em { $channel }
storage-all = { $kind } (tudo)
storage-menu = Excluir…
storage-question = { $name }: excluir de vez?
storage-deleted = Excluído
storage-some-left = Falta excluir: { $count }. Escolha de novo para o resto.
storage-gone = Isso já foi excluído.
storage-manager-only = Ver o armazenamento deste servidor exige a permissão Gerenciar servidor.
settings-title = Configurações de fabricação deste servidor
settings-changed = Configurações de fabricação deste servidor alteradas
settings-none = Os planos usam os padrões do bot.
settings-how = As opções de um pedido têm prioridade sobre estas.
settings-recipes = Receitas
settings-game = Jogo
settings-raw = Os planos terminam em
settings-wood = Madeira
settings-fuel = Combustível
settings-stonecutter = Cortador de Pedras
settings-on = Ativado
settings-off = Desativado
settings-too-many = As configurações podem citar até { $most } itens.
settings-server-only = /settings só funciona em um servidor.
settings-manager-only = Mudar as configurações exige a permissão Gerenciar servidor.
