# Model-written translation of ../en/combat.ftl.

group-combat = Conduza um combate: turnos, pontos de vida e condições
option-combat-to = Nomes, como ogro, goblin 2, goblins ou mim
command-combat-start = Inicie um combate neste canal, com você como mestre
    .details = Os botões do painel cuidam de quase todo o combate. A mesa vê os pontos de vida dos jogadores, mas das criaturas só vê o quanto parecem feridas.
    .name = O nome do combate
    .dice = O que todos rolam de iniciativa, se não for 1d20
command-combat-add = Adicione criaturas, cujos números só você vê
    .details =
        Cada linha tem um nome e, em qualquer ordem, uma quantidade, um modificador de iniciativa ou `inic 12`, `pv`, `ca` e `oculto`. Dados sem sinal, como em `Capanga 2d6`, são a rolagem de iniciativa inteira.
        Várias criaturas, ou um nome repetido, recebem números. Cada uma rola os próprios dados.
    .creatures = Nomes com seus valores, como 3 Goblin +2 pv 2d6 ca 15; Covil inic 20
command-combat-join = Entre no combate com seu personagem
    .details = Sem nada depois, usa sua última linha neste servidor, ou o `inic` e o `pv` do seu personagem. Entrar de novo altera sua ficha.
    .character = Seu nome e seus valores, como Mira +3 pv 31 ca 15
command-combat-next = Comece o combate ou encerre o turno
    .details = É para o mestre e para o jogador da vez. Pula as criaturas com 0 PV e menciona o próximo jogador.
command-combat-damage = Cause dano a um ou mais alvos
    .details = Os dados são rolados uma vez para todos os nomes. Os pontos de vida param em 0. Sem pontos de vida informados, o dano vai sendo somado.
    .amount = Um número ou dados
    .to = { option-combat-to }
command-combat-heal = Cure um ou mais alvos, até o máximo de pontos de vida de cada um
    .amount = Um número ou dados
    .to = { option-combat-to }
command-combat-condition = Aplique uma condição a um alvo, ou tire-a
    .name = Qualquer palavra, como envenenado
    .to = { option-combat-to }
    .rounds = Acaba ao fim deste número de turnos do alvo
    .off = Tirar em vez de aplicar
command-combat-edit = Mude pontos de vida, armadura, iniciativa ou quem está oculto
    .details = `pv 10` define os pontos de vida, e `pv 10/59` também o máximo. `inic 4` define a iniciativa, e `+2` a rola de novo. Jogadores só podem mudar a própria ficha.
    .creature = Um nome e o que muda, por exemplo: Ogro pv 10 inic 4
command-combat-remove = Tire alguém do combate
    .creature = { option-combat-to }
command-combat-undo = Desfaça a última mudança
    .details = Volta até 15 mudanças. Jogadores só podem desfazer as próprias.
command-combat-show = Poste o painel de novo
command-combat-handover = Passe o papel de mestre para outra pessoa
    .gm = O novo mestre
command-combat-end = Encerre o combate
    .details = É para o mestre, ou para quem tem Gerenciar servidor.

combat-gathering = Rolem iniciativa
combat-run-by = { $name } está mestrando.
combat-turn = Rodada { $round }: { $name }
combat-turn-hidden = Rodada { $round }: o mestre
combat-nobody-up = Rodada { $round }: ninguém está de pé
combat-over =
    { $rounds ->
        [0] O combate foi cancelado
        [one] O combate acabou após { $rounds } rodada
       *[other] O combate acabou após { $rounds } rodadas
    }
combat-your-turn = { $player }, é a sua vez.
combat-several = { $count } combatentes
combat-added = Agora no combate: { $names }
combat-joined = { $name } entra com iniciativa { $initiative }
combat-initiative-kept = A iniciativa não foi rolada de novo. Para isso, use `/combat edit`.
combat-changed = Mudanças em { $names }
combat-removed = Fora do combate: { $names }
combat-revealed = { $name } aparece
combat-damaged = { $amount } de dano em { $names }
combat-healed = { $amount } de cura para { $names }
combat-fallen =
    { $count ->
        [one] { $names } caiu.
       *[other] { $names } caíram.
    }
combat-has-condition = { $names }: { $condition }
combat-condition-off = { $names }: fim da condição { $condition }
combat-handed-over = O combate tem um novo mestre
combat-you-run-it = { $player }, agora é você quem mestra.
combat-undone =
    .add = Desfeito: a adição de criaturas
    .join = Desfeito: a entrada no combate
    .edit = Desfeito: a última edição
    .remove = Desfeito: a remoção
    .turn = Desfeito: o fim do turno
    .damage = Desfeito: o último dano
    .heal = Desfeito: a última cura
    .condition = Desfeito: a mudança de condição
    .end = O combate continua

combat-empty = Os jogadores apertam Entrar, e o mestre adiciona criaturas.
combat-with-initiative = { $name } ({ $initiative })
combat-struck-out = ~~{ $name }~~
combat-hit-points = { $current }/{ $most } PV
combat-damage-taken = { $damage } de dano
combat-armour = CA { $armour }
combat-hidden = oculto
combat-hurt = com ferimentos
combat-badly-hurt = com ferimentos graves
combat-down = caiu
combat-condition-for = { $name } ({ $turns })
combat-join = Entrar
combat-add = Adicionar criaturas
combat-begin = Começar
combat-next = Próximo
combat-damage = Dano
combat-heal = Curar
combat-condition = Condição
combat-game-master = Visão do mestre
combat-show = Mostrar painel
combat-end = Encerrar combate
combat-damage-menu = Causar dano a…
combat-off-menu = Tirar uma condição…
combat-edit-menu = Editar…
combat-reveal-menu = Revelar…

combat-creatures-question = Um tipo de criatura por linha
    .example =
        3 Goblin +2 pv 2d6 ca 15
        Assassino +3 pv 40 oculto
combat-character-question = Nome, bônus de iniciativa e pontos de vida
    .example = Mira +3 pv 31, ou Mira inic 17 com dados físicos
combat-edit-question = O nome e os novos valores
    .example = Ogro pv 10/59 ca 11 inic 4 oculto
combat-amount-question = Quanto
    .example = 7, ou 2d6+3
combat-to-question = Em quem
    .example = ogro, goblin 2, goblins ou mim
combat-condition-question = A condição
    .example = envenenado, ou "não envenenado" para tirar
combat-rounds-question = Por quantas rodadas
    .example = Em branco: até ser tirada

combat-none = Não há combate neste canal. Inicie um com /combat start.
combat-going-on = Este canal já tem um combate. O mestre, ou quem tem Gerenciar servidor, pode encerrá-lo.
combat-game-master-only = Só o mestre pode fazer isso.
combat-join-first = Isso é para quem está no combate. Aperte Entrar primeiro.
combat-own-entry-only = Só o mestre pode mudar a ficha de outra pessoa.
combat-not-your-turn = Só o mestre ou o jogador da vez pode encerrar um turno.
combat-nobody-to-act = Ninguém pode agir. Entre, adicione criaturas ou encerre o combate.
combat-undo-own-only = A última mudança não é sua, então só o mestre pode desfazê-la.
combat-nothing-to-undo = Não há mais nada para desfazer.
combat-end-not-yours = Só o mestre, ou quem tem Gerenciar servidor, pode encerrar o combate.
combat-successor-out-of-reach = Essa pessoa não conseguiria apertar um botão aqui, então não pode mestrar o combate.
combat-full = Um combate comporta até { $most } combatentes. Remova alguns primeiro.
combat-already-in = Você já está no combate. Para mudar sua ficha, informe o que mudou, como em /combat join pv 31.
combat-in-as-another = Você está no combate como { $name }, e cada jogador tem uma ficha só. O mestre pode adicionar companheiros. Para trocar, use /combat remove mim primeiro.
combat-one-each = Cada jogador tem uma ficha só. O mestre pode adicionar companheiros.
combat-player-not-hidden = A ficha de um jogador não pode ficar oculta. Em vez disso, aplique a condição "escondido".
combat-initiative-one-roll = A iniciativa é uma única rolagem aberta de dados simples, como 1d20+3 ou 2d6.
combat-edit-what = Informe um nome e o que muda, como em Ogro pv 10 inic 4, ou Ogro oculto.
combat-unknown = Ninguém no combate se chama { $name }.
combat-which = { $name } pode ser mais de um combatente. Qual?
combat-all-of-them = Todos os { $count }
combat-not-hidden = { $name } já está visível.
combat-damage-or-heal = { $amount } é dano ou cura?
combat-too-many-conditions = { $name } já tem { $most } condições. Tire uma primeiro.
combat-condition-not-on = O alvo não tem a condição { $condition }.
