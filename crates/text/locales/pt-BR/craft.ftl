# Model-written translation of ../en/craft.ftl.

option-file = Uma lista de materiais ou um esquema
option-missing-only = Usa a coluna de itens faltantes da lista, para um esquema construído pela metade
option-count = Multiplica o pedido inteiro
option-have = O que você já tem: papel 5, tábuas de bétula 2 pilhas
option-use = Outras receitas, por ingrediente ou estação: graveto=bambu, lingote de ferro=alto-forno
option-raw = Itens que você farma ou compra, onde o plano deve parar: lingote de ferro, papel
option-stonecutter = Usa o cortador de pedras sempre que sair mais barato
option-wood = A madeira a usar quando qualquer uma serve: abeto
option-fuel = O que suas fornalhas queimam: carvão vegetal, balde de lava
option-game = O jogo, como Valheim, se não for o habitual deste servidor
command-craft = O que coletar e fabricar para quaisquer itens, em Minecraft, Valheim, Satisfactory ou outro jogo
    .details =
        As receitas rendem lotes inteiros, então cada item é arredondado para cima uma vez só, somando tudo o que o usa. O plano termina nas matérias-primas. Onde qualquer madeira serve, ele usa carvalho.
        As quantidades podem ser escritas como `2 livros`, `livro x2`, `1.000`, `2k`, `uma dúzia`, `3 pilhas + 5`, `2 packs`, `meia shulker` ou `um baú duplo de pedra`. Perguntas como `quanto ferro para 10 bigornas?` também funcionam, assim como conjuntos com o nome em inglês: `diamond armour`.
    .item = Um item ou uma lista, com quantidades: 2 livros, 2 pilhas de vidro
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
command-materials = Planeje uma construção inteira a partir de uma lista de materiais ou de um esquema
    .details = Aceita listas do Litematica (.txt, .csv, .json), planilhas (.xlsx, .ods, CSV), listas com um item por linha e esquemas (.litematic, .schem, .schematic, .mcstructure, .nbt de estrutura). As listas podem estar em qualquer um de 16 idiomas.
    .file = { option-file }
    .missing_only = { option-missing-only }
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
craft-raw-items = Matérias-primas
craft-raw-items-continued = Matérias-primas, continuação

craft-amount = { $count } { $item }
craft-amount-in-stacks = { $amount } ({ $stacks })
craft-many-items =
    { $count ->
        [one] { $count } item
       *[other] { $count } itens
    } de { $kinds ->
        [one] { $kinds } tipo
       *[other] { $kinds } tipos
    }
craft-many-raw-items =
    { $count ->
        [one] { $count } matéria-prima
       *[other] { $count } matérias-primas
    } de { $kinds ->
        [one] { $kinds } tipo
       *[other] { $kinds } tipos
    }

craft-title = { $targets }: { $raw }
craft-title-nothing-to-gather = { $targets }: nada a coletar
craft-title-gathered = { $targets }: não se fabrica, só se coleta
craft-title-left-raw = { $targets }: conta como matéria-prima, mas há uma receita para escolher
craft-title-no-recipe = { $targets }: nenhuma receita conhecida
craft-takes = Precisa de { $amount }.
craft-takes-none = Não precisa de { $item }.
craft-assumed = Entendi assim: { $readings }.
craft-taken-as = { $typed } é { $meant }
craft-only-words = { $words } não muda nada
craft-lookalike = Isto é { $taken }, não { $other }.
craft-server-settings = Com as configurações deste servidor: { $settings }.
craft-more = mais { $count }
craft-columns-added =
    { $count ->
        [one] As quantidades estão na unidade indicada em { $headings }.
       *[other] As quantidades são a soma de { $headings }.
    }
craft-column-taken = As quantidades são as da coluna { $heading }. As outras parecem dizer o mesmo em outras unidades.
craft-counted-singly = Os números da coluna { $heading } contam como itens avulsos.
craft-columns-ignored =
    { $count ->
        [one] A coluna { $headings } não foi lida.
       *[other] As colunas { $headings } não foram lidas.
    }
craft-unit-ignored = { $line } cita uma unidade, mas ela só vale no título de uma coluna ou ao lado de uma quantidade.
craft-first-number-taken = A lista não tem cabeçalho, então o primeiro número após cada nome é a quantidade.
craft-endless-water = A água são 2 baldes, que formam uma fonte infinita para todos os { $blocks } blocos.
craft-per-set = { $items } por conjunto
craft-stock-column = O que o arquivo lista em { $heading } ainda não conta como seu estoque.
craft-other-sheets = Só a aba { $read } foi lida, e não { $others }. Para planejar outra, salve-a sozinha.
craft-contents-left-out =
    { $count ->
        [one] Ficou de fora: o conteúdo de { $count } recipiente ou moldura.
       *[other] Ficou de fora: o conteúdo de { $count } recipientes ou molduras.
    }
craft-mobs-left-out = Criaturas e afins ficaram de fora: { $mobs }.
craft-unobtainable-left-out = Ficou de fora o que não se obtém no modo Sobrevivência: { $blocks }.
craft-kinds-assumed = Neste formato, cores e tipos de cama, estandarte e cabeça não são lidos, então contam como { $items }.
craft-lines-skipped =
    { $count ->
        [one] Pulei { $count } linha sem item e quantidade: { $first }.
       *[other] Pulei { $count } linhas sem item e quantidade, como { $first }.
    }
craft-packs-too-large = Juntos, os pacotes de dados deste servidor são grandes demais, então estas são as receitas padrão. Remova um com /pack remove.
craft-packs-unavailable = Se este servidor tem pacotes de dados, eles estão indisponíveis agora, então estas são as receitas padrão.
craft-choice-lost = A receita { $choice } não pode mais ser usada.
craft-choice-unused = Este plano não faz { $item }, então essa receita não muda nada.
craft-choice-same = Esta receita de { $item } não muda o que coletar.
craft-choice-only-faster = Esta receita de { $item } não muda o que coletar: é duas vezes mais rápida, com o mesmo combustível.

craft-unknown = Não reconhecido, então fora do plano
craft-gather = Coletar
craft-fuel-line =
    { $smelts ->
        [one] Combustível: { $fuel } para fundir { $smelts } item, o que leva { $time } em uma fornalha.
       *[other] Combustível: { $fuel } para fundir { $smelts } itens, o que leva { $time } em uma fornalha.
    }
craft-brewing-line =
    { $brews ->
        [one] Combustível: { $fuel } para { $brews } preparo.
       *[other] Combustível: { $fuel } para { $brews } preparos.
    }
craft-seconds = { $count } s
craft-minutes = { $count } min
craft-hours = { $count } h
craft-from-stock = Do seu estoque
craft-stock-not-used = Estoque não usado
craft-steps = Passos
craft-numbered-step = { $number }. { $step }
craft-step =
    .crafting_table =
        { $crafts ->
            [one] Fabrique { $made } com { $inputs } ({ $crafts } vez)
           *[other] Fabrique { $made } com { $inputs } ({ $crafts } vezes)
        }
    .furnace = Funda { $inputs } na Fornalha para obter { $made }
    .smithing_table = Aprimore { $inputs } na Bancada de Ferraria para obter { $made }
    .blast_furnace = Funda { $inputs } no Alto-Forno para obter { $made }
    .smoker = Asse { $inputs } no Defumador para obter { $made }
    .campfire = Asse { $inputs } na Fogueira para obter { $made }
    .axe = Descasque { $inputs } com um machado para obter { $made }
    .shovel = Aplaine { $inputs } com uma pá para obter { $made }
    .hoe = Are { $inputs } com uma enxada para obter { $made }
    .shears = Esculpa { $inputs } com uma tesoura para obter { $made }
    .water = Use água em { $inputs } para obter { $made }
    .air = Deixe { $inputs } oxidar ao ar livre para obter { $made }
    .stonecutter = Corte { $inputs } no Cortador de Pedras para obter { $made }
    .brewing_stand = Prepare { $made } com { $inputs }
    .other = Faça { $made } com { $inputs }
craft-step-copy = Copie o que você tem, usando { $inputs }, para obter mais { $made }
craft-at-place = { $what } ({ $place })
craft-left-over = Sobras
craft-same-cost = O custo seria o mesmo para { $amounts }.
craft-given-back = Você recebe de volta

craft-show-diagram = Diagrama
craft-show-steps = Passos
craft-use-listed-stock = Contar o estoque do arquivo
craft-stonecutter-saves = Cortador poupa { $saving }
craft-without-stonecutter = Sem cortador

craft-any-wood = Onde qualquer madeira serve, o plano usa { $wood }.
craft-mod-station = A estação de um mod pode exigir ferramentas, energia ou tigelas que a receita não lista.
craft-gather-note =
    .netherite_scrap = Fragmentos de netherita vêm de fundir detritos ancestrais: uma fundição a mais para cada um.
    .template = É preciso achar o molde uma vez; informe-o em have: e o plano faz as cópias.
craft-step-note =
    .no_effect = Diga um efeito para preparar a poção, como em poção arremessável de cura.
    .any_dye = Qualquer corante serve para uma estrela de fogo de artifício.

craft-switch-menu = Usar outra receita
craft-switch-gathered = { $item } como matéria-prima
craft-switch-saves = { $count } a menos para coletar
craft-switch-from = { $item } a partir de { $inputs }
craft-switch-at =
    .furnace = { $item } na Fornalha
    .smithing_table = { $item } na Bancada de Ferraria
    .crafting_table = { $item } na Bancada de Trabalho
    .blast_furnace = { $item } no Alto-Forno
    .smoker = { $item } no Defumador
    .campfire = { $item } na Fogueira
    .axe = { $item } com um machado
    .shovel = { $item } com uma pá
    .hoe = { $item } com uma enxada
    .shears = { $item } com uma tesoura
    .water = { $item } com água
    .air = { $item } ao ar livre
    .stonecutter = { $item } no Cortador de Pedras
    .brewing_stand = { $item } no Suporte de Poções
    .other = { $item }
craft-switch-from-at =
    .furnace = { $item } a partir de { $inputs } na Fornalha
    .smithing_table = { $item } a partir de { $inputs } na Bancada de Ferraria
    .crafting_table = { $item } a partir de { $inputs } na Bancada de Trabalho
    .blast_furnace = { $item } a partir de { $inputs } no Alto-Forno
    .smoker = { $item } a partir de { $inputs } no Defumador
    .campfire = { $item } a partir de { $inputs } na Fogueira
    .axe = { $item } a partir de { $inputs } com um machado
    .shovel = { $item } a partir de { $inputs } com uma pá
    .hoe = { $item } a partir de { $inputs } com uma enxada
    .shears = { $item } a partir de { $inputs } com uma tesoura
    .water = { $item } a partir de { $inputs } com água
    .air = { $item } a partir de { $inputs } ao ar livre
    .stonecutter = { $item } a partir de { $inputs } no Cortador de Pedras
    .brewing_stand = { $item } a partir de { $inputs } no Suporte de Poções
    .other = { $item } a partir de { $inputs }

craft-diagram-target = Objetivo
craft-diagram-raw = Matéria-prima: colete
craft-diagram-in-stock = { $count } em estoque
craft-diagram-spare = { $count } de sobra
craft-diagram-description = A árvore de fabricação de { $targets }, até { $sources }.

craft-sheet-column =
    .section = Seção
    .item = Item
    .id = Id
    .amount = Quantidade
    .stacks = Pilhas
    .station = Estação
    .crafts = Fabricações
    .ingredients = Ingredientes
craft-sheet-section =
    .target = Objetivo
    .unknown = Desconhecido
    .gather = Coletar
    .fuel = Combustível
    .stock = Do estoque
    .step = Passo
    .leftover = Sobra
    .returned = Devolvido
