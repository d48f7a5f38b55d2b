# Model-written translation of ../en/table.ftl.

command-check = Peça a todos um teste, ou a iniciativa
    .details =
        Cada jogador aperta Rolar e informa um modificador (`+3 com vantagem`) ou uma macro. Você pode adicionar rolagens com nome para os monstros.
        Sem alvo, vira uma ordem de iniciativa, que você pode seguir turno a turno ou transformar em combate. Fica guardado por 30 dias após a última mudança.
    .title = Para que é a rolagem
    .dice = O que todos rolam, se não for 1d20. Pode ser um jogo, como coc ou pf2
    .target = O total necessário para passar
    .under = Passa quem rola baixo: até o alvo ou, sem ele, até a perícia de cada jogador
check-title-passes =
    { $passed ->
        [0] { $title }: { $passed } de { $count } passaram
        [one] { $title }: { $passed } de { $count } passou
       *[other] { $title }: { $passed } de { $count } passaram
    }
check-title-turn = { $title }: rodada { $round }, { $name }
check-instruction = Role { $dice } e some seu modificador.
check-target = Passa com { $target } ou mais.
check-target-under = Passa com { $target } ou menos.
check-instruction-under = Role { $dice } e tire o valor da sua perícia ou menos.
check-instruction-game = Role { $dice } com o seu próprio número.
check-instruction-own = Toque em Rolar para rolar pela sua ficha.
check-entry =
    .plain = **{ $total }** { $name } · { $dice }
    .pass = **{ $total }** { $name } ✓ passou · { $dice }
    .fail = **{ $total }** { $name } ✗ falhou · { $dice }
check-entry-with-turn = ▶ { $entry }
check-roll = Rolar
check-add-monsters = Adicionar monstros
check-own-modifier = Outro modificador
check-next = Próximo turno
check-back = Voltar
check-start-fight = Iniciar combate
check-not-rolled = não rolou
check-nothing-hidden = Todos veem uma rolagem em grupo. Para ocultar uma criatura, inicie um combate e adicione-a lá.
check-modifier-title = Sua rolagem
check-modifier-question = Seu modificador, perícia, dados ou macro
    .example = +3, +3 com vantagem ou uma macro. Em branco: nenhum
check-monsters-title = Adicionar rolagens
check-monsters-question = Um nome e um modificador por linha
    .example =
        4 goblins +2
        Ogro -1
check-dice-in-title = O título tem dados, que não seriam rolados. Passe-os para a opção dice: dice:{ $dice }
check-number-in-title = { $number } é só parte do título. Para que seja o alvo, escreva `CD { $number }`.
check-two-targets = Isso dá dois alvos. Deixe só um.
check-exact-target = Uma rolagem em grupo passa do alvo para cima, ou do alvo para baixo, e não com um total exato.
check-game-not-under = Esse jogo já define quais rolagens passam. Tire target e under.
check-one-roll-only = Uma rolagem em grupo aceita uma rolagem aberta de cada jogador, como 1d20+3 ou pbta.
check-skill-needed = Informe o valor que sua rolagem não pode ultrapassar, como 45.
check-not-secret = Todos veem os resultados de um teste. Para rolagens ocultas, cada jogador usa `/roll` com `gm:`.
check-result-given = Em um teste, quem rola os dados é o bot. Digite só o seu modificador, como +3.
check-already-rolled = É uma rolagem por pessoa, e a sua deu { $total }.
check-full = Uma rolagem em grupo comporta até { $most } rolagens.
check-asker-only = Só quem pediu esta rolagem pode fazer isso.
check-expired = Esta rolagem em grupo expirou. Comece outra com /check.

creature-no-name = Dê um nome a cada criatura, como em 3 Goblin +2 pv 7.
creature-not-open = As regras abertas de D&D não têm uma criatura chamada { $name }.
creature-not-understood = Não entendi { $part } aí. Uma linha é assim: 3 Goblin +2 pv 2d6 ca 15 oculto, com ponto e vírgula entre as criaturas. Ponha entre aspas um nome com palavras incomuns.
creature-repeated = { $part } repete algo que a linha já informou. Deixe só um.
creature-several-blocks = Isso parece ter vários blocos de estatísticas. Cole um de cada vez.
creature-name-too-long = Um nome pode ter até { $most } caracteres.
creature-count = Uma linha adiciona de 1 a { $most } criaturas.
creature-list-too-long = Uma lista pode ter até { $most } caracteres.
creature-only-others =
    { $count ->
        [one] Usar só a outra linha
       *[other] Usar só as outras { $count } linhas
    }
creature-which-number = O que significa o número em { $line }?
creature-reading-initiative = Iniciativa { $number }
creature-reading-modifier = Rolar iniciativa com { $modifier }
creature-reading-hit-points = { $amount } PV
creature-reading-count = Quantidade: { $count }
creature-reading-name = O nome é { $name }

amount-not-one-roll = { $typed } não é um valor. Informe um número inteiro ou uma rolagem de dados, como 7 ou 2d6+3.
amount-too-large = Aqui um número pode ter até 15 dígitos.
amount-temporary = Pontos de vida temporários são dados com /combat heal, como em 5 temp.
amount-saved = Para dano com salvaguarda, use /combat attack, como em 8d6 fogo destreza cd 15 metade.
amount-label = ({ $label } é só um rótulo)
