# Model-written translation of ../en/recipes.ftl.

craft-list-empty = Diga um item, como em 2 livros.
craft-no-item = Nenhum item se chama { $typed }.
craft-several-items = Vários itens se chamam { $typed }.
craft-item-family = Há { $count } com isso no nome.
craft-amount-not-whole = { $amount } não é um número inteiro de itens.
craft-kit-size = Aqui { $name } tem um só tamanho, então não dá para usar { $typed }. Para outro tamanho, liste os blocos.
craft-amount-zero = A quantidade mínima é 1.
craft-amount-without-item = { $typed } não cita nenhum item. Escreva quantidades inteiras junto dos itens, como em 2 livros.
craft-comma-missing = Não está claro onde cada item termina em { $typed }. Separe os itens com vírgula, como em 2 livros, 3 couros.
craft-amount-of-each = Em { $typed }, a quantidade é de cada item, ou de um só?
craft-yield-question = O plano parte do que você quer. Diga o que é e ponha o que você tem em have:, como em funil 10 have:lingote de ferro 64.
craft-option-in-words = { $words } não faz parte do nome de um item. O estoque e as escolhas têm opções próprias: have:, use:, wood:, fuel: e stonecutter:.
craft-no-woods = Este jogo não tem madeiras para escolher.
craft-no-such-wood = Nenhuma madeira se chama { $typed }. Escolha { $woods }.
craft-no-fuels = Este jogo não tem combustíveis para escolher.
craft-not-a-fuel = A fornalha não queima { $item }.
craft-amount-too-large = Um plano aceita até { $most } de um mesmo item.
craft-too-many-items =
    Um plano aceita até { $most } { $most ->
        [one] item diferente
       *[other] itens diferentes
    }.
craft-overflow = Este plano exige uma quantidade grande demais para contar. Peça menos.
craft-unit =
    .stack =
        { $count } { $count ->
            [one] pilha
           *[other] pilhas
        }
    .shulker =
        { $count } { $count ->
            [one] caixa de shulker
           *[other] caixas de shulker
        }

craft-choice-incomplete = { $typed } deve indicar um item e seu ingrediente ou estação, como em graveto=bambu.
craft-no-recipe = { $item } não tem receita: é preciso coletar.
craft-no-such-recipe = { $item } não tem receita com { $typed }. As receitas são: { $recipes }.
craft-loop = Essas receitas formam um ciclo: { $chain }. Escolha outra receita para um dos itens.
craft-needs = { $item } precisa de { $rest }

recipe-line-form = Escreva a receita com o que ela faz, um sinal de igual e o que ela gasta: 20 Pregos de Bronze = Bronze + 2 Madeira @ Forja.
recipe-too-many-ingredients = Uma receita pode ter até { $most } ingredientes.
recipe-bad-name = { $typed } não pode ser um nome. Um nome tem pelo menos uma letra, nenhum ; = ou @ e até { $most } caracteres.
recipe-amount-first = Em { $typed }, escreva a quantidade primeiro, como em 20 Madeira. Se o número faz parte do nome, ponha 1 antes do nome.
recipe-plus-missing = { $typed } tem um número no meio. Ponha + entre os ingredientes, como em 2 Madeira + 3 Pedra. Se for um nome só, escreva 1 × Nome.
recipe-at-missing = Em { $typed }, ponha @ antes da estação, como em Aço @ Forja.
recipe-bad-amount = A quantidade de { $typed } deve ser um número maior que 0, até { $most }.
recipe-loop = Estas receitas formariam um ciclo: { $chain }. Deixe uma delas de fora.
recipe-no-room = Um jogo pode ter até { $most } receitas.
file-no-recipes = Nenhuma receita foi encontrada neste arquivo. Envie um pacote de dados, um mod, o YAML do ResourceCalculator, o JSON do FactorioLab, uma planilha com títulos como Item e Ingredientes, ou linhas como Bronze = 2 Cobre + Estanho.
recipe-amount-of-what = Tem vários ingredientes e uma só quantidade. Se ela é o quanto a receita rende, chame a coluna de Rendimento.
recipe-cell-too-long = Uma célula pode ter até { $most } caracteres.
recipe-no-ingredients = Não tem ingredientes.
recipe-no-result = Não produz nada.
file-bad-yaml = Isto não é o resources.yaml do ResourceCalculator, ou está corrompido: { $problem }.
file-not-factoriolab = Isto não é o data.json do FactorioLab, ou está incompleto: { $problem }.
file-recipes-too-large = Um arquivo de receitas pode ter até { $mib } MiB.

file-is-archive = Isso é um zip ou um jar. Envie a própria lista ou o próprio esquema. Pacotes de dados vão em /pack add.
file-old-workbook = Esta é uma planilha .xls antiga, ou tem senha. Salve como .xlsx, .ods ou CSV, sem senha.
file-bad-workbook = Não dá para ler esta planilha. Salve de novo como .xlsx, .ods ou CSV.
file-workbook-too-large = Uma planilha pode ter até { $mib } MiB descompactada. Salve só a aba da lista, ou salve como CSV.
file-too-many-sheets = Uma planilha pode ter até { $most } abas. Salve só a aba da lista.
file-too-many-cells = Uma planilha pode ter até { $most } células. Salve só a aba da lista.
file-no-amount-column = Não está claro qual coluna tem as quantidades. Os títulos são { $headings }. Chame essa coluna de Total ou Quantidade.
file-unknown-unit = { $typed } não é uma unidade conhecida. Use itens, pilhas, shulkers ou baús.
file-formula = A fórmula { $formula } não tem resultado no arquivo. Abra-o em um editor de planilhas e salve de novo, ou cole os valores.
file-no-line-readable = Nenhuma linha deste arquivo tem um item e sua quantidade. Uma delas é { $example }.
file-mod-items = A maioria dos itens deste arquivo, como { $example }, não está no jogo. Para itens de um mod, adicione o mod com /pack add.
file-not-of-game = A maioria dos nomes deste arquivo, como { $example }, não é de itens desse jogo.
file-empty = Este arquivo está vazio.
file-not-text = Este arquivo não é um esquema nem um texto legível. Se for uma lista, salve como CSV ou texto em UTF-8.
file-no-items = Este arquivo não tem itens.
file-nothing-missing = Não falta nada nesta lista.
file-no-missing-column = Esta lista não tem uma coluna de itens faltantes, então não dá para usar missing_only.
file-too-many-lines =
    { $lines ->
        [one] Uma lista pode ter até { $lines } linha de { $length } caracteres.
       *[other] Uma lista pode ter até { $lines } linhas de { $length } caracteres.
    }
file-too-many-entries =
    { $most ->
        [one] Uma lista pode ter até { $most } entrada.
       *[other] Uma lista pode ter até { $most } entradas.
    }
file-bad-line = Linha { $line }, { $name }: { $problem }
file-too-many-numbers = A linha { $line } tem mais números do que o cabeçalho tem colunas. Escreva as quantidades sem vírgula, ou entre aspas.
sheet-open-quote = Na linha { $line }, aspas abrem uma célula e nunca são fechadas. Remova-as ou feche-as.
file-one-amount-or-two = Na linha { $line }, { $typed } pode ser uma quantidade ou duas. Adicione um cabeçalho como Item,Total e escreva as quantidades sem vírgula.
file-not-litematica-json = Isto não é a lista de materiais em JSON do Litematica: { $problem }.
file-mostly-unknown = A maioria dos nomes deste arquivo, como { $example }, não é de nenhum item nos idiomas que conheço. Envie o próprio .litematic, que não precisa de tradução. Para itens de um mod, adicione o mod com /pack add.

file-damaged = Este arquivo está incompleto ou corrompido. Salve de novo e envie inteiro.
file-not-a-schematic = Não dá para ler este esquema. Envie um .litematic, um .schem, um .schematic, um .mcstructure ou um .nbt de estrutura.
file-before-1-13 = Este esquema é de antes do Minecraft 1.13, quando os nomes de muitos blocos significavam outra coisa. Abra-o em uma versão mais nova, salve de novo e envie.
file-other-numbers = Este .schematic numera os blocos como o Classic ou a Pocket Edition. Converta-o para a Edição Java e envie.
file-schematic-has-no-missing = Um esquema não sabe o que já foi construído. Para missing_only, envie a lista de materiais do Litematica.
file-too-large-unpacked = Um arquivo pode ter até { $mib } MiB descompactado.
file-too-deep =
    { $most ->
        [one] Um arquivo pode ter até { $most } nível de aninhamento.
       *[other] Um arquivo pode ter até { $most } níveis de aninhamento.
    }
file-palette-too-large = Este esquema tem mais tipos de bloco ou entidade do que o jogo.

file-not-an-archive = Isto não é um zip nem um jar, ou está incompleto. Envie a pasta do pacote de dados como zip.
file-too-many-recipes =
    { $recipes ->
        [one] Um pacote pode ter { $recipes } receita e citar { $ids } itens e tags ao todo.
       *[other] Um pacote pode ter { $recipes } receitas e citar { $ids } itens e tags ao todo.
    }
file-pack-too-large = As receitas, tags e nomes de um pacote podem ocupar até { $mib } MiB.
pack-skip-mod-type = tipo de receita próprio de um mod, com fluidos, chances, vários resultados ou nenhum
pack-skip-unreadable-filter = filtro ilegível
pack-skip-not-a-recipe = não é uma receita
pack-skip-research = pesquisa
pack-skip-too-large = arquivo grande demais
pack-skip-conditional = tem uma condição de carregamento, como outro mod ou uma configuração
pack-skip-no-fixed-result = sem resultado fixo
pack-skip-unreadable = receita ilegível
pack-skip-unreadable-other = tag ou arquivo de idioma ilegível
pack-skip-empty-tag = usa uma tag sem nenhum item conhecido
