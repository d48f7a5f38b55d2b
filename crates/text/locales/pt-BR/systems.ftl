# Model-written translation of ../en/systems.ftl.

system-list = { $count } sistemas de jogo
system-line = { $name } { $game }
system-list-note = /help pf2 explica um deles. Todos funcionam em /roll, /odds e /check.
system-usage = Como escrever
system-outcomes = Resultados, do pior ao melhor
system-other-names = Também se escreve

system-rules =
    .alien = Cada 6 é um sucesso. Um 1 em um dado de estresse pede uma rolagem de pânico, que você faz à parte.
    .attack = Um d20 mais o bônus deve alcançar a CA. Um 1 natural erra, e um 20 natural acerta e dobra os dados de dano. O dano nunca é negativo.
    .blades = O maior dado decide: 4 ou 5 é sucesso parcial, 6 é sucesso e dois 6 são um crítico. Com 0 dados, vale o menor de dois. `push`, `help` e `bargain` somam um dado cada.
    .coc = Um d100 igual ou menor que a perícia é sucesso. Até a metade da perícia é sólido, e até um quinto, extremo. 100 é desastre, assim como 96 ou mais com perícia abaixo de 50. Uma rolagem que falhou pode ser forçada uma vez, ou reduzida com Sorte, ponto a ponto. Sanidade e Sorte não permitem nenhum dos dois, e rolagens de combate não podem ser forçadas.
    .cod = Cada 8 ou mais é um sucesso, e cada 10 acrescenta um dado, ou cada dado a partir do número de `again`. `rote` rerrola uma vez cada dado que falhou, e um dado rerrolado também pode acrescentar dados. Uma parada de 0 é um dado de sorte. Com `no again`, nenhum dado acrescenta outro.
    .cpr = Um d10 mais o bônus deve superar o VD, então empate é falha. Um 10 soma mais um d10, e um 1 subtrai um.
    .daggerheart = Esperança, Medo e o bônus devem alcançar a dificuldade. O dado maior dá nome ao resultado, e dados iguais são um sucesso crítico. A vantagem soma um d6.
    .drawsteel = 2d10 mais o bônus alcançam o patamar 2 com 12 e o patamar 3 com 17. Um trunfo ou revés vale 2, e dois valem um patamar. Um 19 ou 20 natural é crítico.
    .exalted = Cada 7 ou mais é um sucesso, e o 10 conta em dobro. Um 1 sem nenhum sucesso é falha crítica.
    .fate = Quatro dados Fate mais o bônus são lidos na escala, de -2 a +8.
    .genesys = Falhas anulam sucessos, e deve sobrar um sucesso. Ameaças anulam vantagens. Um Triunfo também é um sucesso, e um Desespero, uma falha. Não há dado da Força.
    .gurps = 3d6 igual ou menor que o NH é sucesso, mas 17 e 18 sempre falham. 3 e 4 são sucessos decisivos, assim como 5 com NH 15 e 6 com NH 16. 18 é falha crítica, assim como 17 com NH 15 ou menos, ou falhar por 10.
    .ironsworn = Um d6 mais o bônus, até o máximo de 10, deve superar cada um de dois d10. `progress` substitui o d6. Dois d10 iguais são uma combinação. O ímpeto fica de fora.
    .lancer = Um d20 mais o bônus deve alcançar a defesa, e um acerto com 20 ou mais é crítico. Precisão e dificuldade se anulam, e só conta o maior dos seus d6.
    .modiphius = Cada d20 igual ou menor que a perícia é um sucesso, ou dois se for igual ou menor que o foco. Cada 20 é uma complicação, ou cada dado a partir do número de `complication`.
    .mothership = Os dados vão de 00 a 99 e devem ficar abaixo do atributo. 90 ou mais sempre falha, e dígitos iguais são críticos. A vantagem usa o melhor resultado de duas rolagens.
    .pbta = 2d6 mais o bônus dão um acerto fraco a partir de 7 e um acerto forte a partir de 10. A vantagem mantém os dois melhores de três dados.
    .pf2 = Um d20 mais o bônus deve alcançar a CD, e 10 acima ou abaixo é crítico. Depois, um 20 natural sobe o resultado um grau, e um 1 natural desce um. A fortuna mantém o maior de dois d20.
    .risk = A batalha segue até um lado ficar sem exércitos. Conte só os atacantes que podem sair do território. O empate é da defesa.
    .sr = Cada 5 ou 6 é um acerto. Mais da metade dos dados com 1 é uma pane, que é crítica se não houver acertos. `edge 3` soma 3 dados e faz os 6 explodirem, e `limit 5` limita os acertos.
    .sw = O dado de característica e um d6 selvagem explodem, e vale o melhor. Ele deve alcançar 4, ou o alvo informado, e cada 4 a mais é uma ampliação. Dois 1 sempre falham. Um `extra` não tem dado selvagem.
    .traveller = 2d6 mais o bônus, menos o alvo de 8 ou o informado, dão o Efeito. A falha é marginal com -1, média até -5 e, abaixo disso, excepcional. Um trunfo mantém os dois melhores de três dados.
    .vtm = Cada 6 ou mais é um sucesso, e cada par de 10 soma mais dois. Uma vitória com um par é crítica, e bagunçada se um dado de Fome der 10. Uma falha com 1 em um dado de Fome é bestial.
    .wfrp = Um d100 igual ou menor que a perícia é sucesso. De 1 a 5 é sempre sucesso, e de 96 a 100, sempre falha. Dígitos iguais são um crítico ou um desastre.
    .wh40k = Cada ataque deve acertar, depois ferir e então não ser salvo, contra os números informados já com os modificadores. Um 6 para acertar fere direto com `lethal` e soma acertos com `sustained`. Dano e rerrolagens ficam de fora. `ap 1` piora o salvamento em 1.
    .wng = Um 4 ou 5 é um ícone, e um 6 vale dois. Um dado da parada é o dado de Ira, em que 1 é complicação e 6 é glória.
    .wod = Cada dado igual ou maior que a dificuldade é um sucesso, e cada 1 anula um sucesso. Com especialização, o 10 conta em dobro. Um 1 sem nenhum sucesso antes de anular é falha crítica.
    .yz = Cada 6 é um sucesso. `push` só rerrola se a primeira rolagem falhou, e mantém os 1 dos dados de base e de equipamento, que viram reveses.

system-outcome =
    .attacker_conquers = O ataque conquista
    .average = Regular
    .average_failure = Falha média
    .average_success = Sucesso médio
    .bestial_failure = Falha bestial
    .botch = Falha crítica
    .critical = Crítico
    .critical_failure = Falha crítica
    .critical_glitch = Pane crítica
    .critical_hit = Acerto crítico
    .critical_success = Sucesso crítico
    .critical_win = Vitória crítica
    .defender_holds = A defesa resiste
    .dramatic_failure = Falha dramática
    .enough_wounds = Ferimentos suficientes
    .epic = Épico
    .exceptional_failure = Falha excepcional
    .exceptional_success = Sucesso excepcional
    .extreme_success = Sucesso extremo
    .failure = Falha
    .failure_with_advantage = Falha com vantagem
    .failure_with_banes = Falha com reveses
    .failure_with_complication = Falha com complicação
    .failure_with_fear = Falha com Medo
    .failure_with_glory = Falha com glória
    .failure_with_hope = Falha com Esperança
    .failure_with_panic_roll = Falha com rolagem de pânico
    .failure_with_threat = Falha com ameaça
    .fair = Razoável
    .fantastic = Fantástico
    .fumble = Desastre
    .glitch = Pane
    .good = Bom
    .great = Ótimo
    .hard_success = Sucesso sólido
    .hit = Acerto
    .hits = Acertos
    .legendary = Lendário
    .marginal_failure = Falha marginal
    .marginal_success = Sucesso marginal
    .mediocre = Medíocre
    .messy_critical = Crítico bagunçado
    .miss = Falha
    .miss_with_a_match = Falha com combinação
    .no_hits = Nenhum acerto
    .no_wounds = Nenhum ferimento
    .partial_success = Sucesso parcial
    .poor = Ruim
    .raise = Ampliação
    .regular_success = Sucesso regular
    .strong_hit = Acerto forte
    .strong_hit_with_a_match = Acerto forte com combinação
    .success = Sucesso
    .success_with_advantage = Sucesso com vantagem
    .success_with_banes = Sucesso com reveses
    .success_with_complication = Sucesso com complicação
    .success_with_fear = Sucesso com Medo
    .success_with_glory = Sucesso com glória
    .success_with_hope = Sucesso com Esperança
    .success_with_panic_roll = Sucesso com rolagem de pânico
    .success_with_threat = Sucesso com ameaça
    .superb = Excepcional
    .terrible = Terrível
    .tier_1 = Patamar 1
    .tier_2 = Patamar 2
    .tier_3 = Patamar 3
    .too_few_wounds = Ferimentos insuficientes
    .total_failure = Falha total
    .weak_hit = Acerto fraco

system-note =
    .advantages =
        { $count } { $count ->
            [one] vantagem
           *[other] vantagens
        }
    .banes =
        { $count } { $count ->
            [one] revés
           *[other] reveses
        }
    .bestial_if_lost = bestial se falhar
    .complication = complicação
    .complications =
        { $count } { $count ->
            [one] complicação
           *[other] complicações
        }
    .critical_if_won = crítico se vencer
    .defenders_left =
        { $count } { $count ->
            [0] defensores restantes
            [one] defensor restante
           *[other] defensores restantes
        }
    .effect = Efeito { $count }
    .glory = glória
    .levels = { $count } NS
    .margin = margem { $count }
    .messy_if_won = crítico bagunçado se vencer
    .momentum = { $count } de Ímpeto
    .natural = { $count } natural
    .raises =
        { $count } { $count ->
            [one] ampliação
           *[other] ampliações
        }
    .threats =
        { $count } { $count ->
            [one] ameaça
           *[other] ameaças
        }
    .with_despair = Desespero
    .with_fear = com Medo
    .with_hope = com Esperança
    .with_triumph = Triunfo

system-note-chance =
    .complication = Complicação
    .glory = Glória
    .with_despair = Desespero
    .with_fear = Com Medo
    .with_hope = Com Esperança
    .with_triumph = Triunfo

system-dice =
    .ability = Habilidade
    .accuracy = Precisão
    .action = Ação
    .added = Somado
    .advantage = Vantagem
    .attack = Ataque
    .base = Base
    .boost = Ampliação
    .challenge = Desafio
    .chance = Sorte
    .defence = Defesa
    .difficulty = Dificuldade
    .disadvantage = Desvantagem
    .fear = Medo
    .gear = Equipamento
    .hope = Esperança
    .hunger = Fome
    .percentile = Percentual
    .proficiency = Proficiência
    .pushed = Forçados
    .pushed_skill = Perícia forçada
    .saves = Salvamentos
    .setback = Contratempo
    .skill = Perícia
    .stress = Estresse
    .subtracted = Subtraído
    .tens = Dezenas
    .to_hit = Para acertar
    .to_wound = Para ferir
    .units = Unidades
    .wild = Selvagem
    .wrath = Ira

system-symbol =
    .advantage = vantagem
    .despair = DESESPERO
    .failure = falha
    .success = sucesso
    .threat = ameaça
    .triumph = TRIUNFO
system-symbol-none = em branco
