# Model-written translation of ../en/notation.ftl.

dice-too-long =
    { $most ->
        [one] Uma expressão pode ter até { $most } caractere.
       *[other] Uma expressão pode ter até { $most } caracteres.
    }
dice-too-deep = Os parênteses podem ter até { $most } níveis.
dice-too-large = Isso deixa a expressão grande demais.
dice-number-too-large = Os números vão até { $most }.
dice-not-whole = Os dados só aceitam números inteiros.
dice-number-must-follow = Falta um número depois de { $sign }.
dice-example = Dados se escrevem assim: 2d6+3.
dice-term-must-follow = Faltam dados ou um número aqui.
dice-term-expected = Aqui deveria haver dados ou um número. { dice-example }
dice-bracket-not-closed = Falta fechar com { $bracket } aqui.
dice-bracket-not-opened = Este parêntese nunca foi aberto.
dice-no-dice = Role pelo menos um dado.
dice-no-repeats = Role pelo menos uma vez.
dice-sides-missing = Diga quantos lados o dado tem, como em 2d6.
dice-no-sides = Um dado precisa de pelo menos um lado.
dice-divisor-zero = Este divisor pode dar zero.
dice-edge-needs-one-d20 = Vantagem e desvantagem exigem exatamente um d20. Para outros dados, escreva 2d6kh1 ou 2d6kl1.
dice-two-targets = Uma rolagem tem um alvo só.
dice-stray-symbol = Isto não pode ficar aqui. O modificador vai logo após os dados, e o rótulo, após um #.
dice-mark-not-closed = Este { $mark } nunca é fechado.
dice-nothing-to-roll = Não há nada para rolar aqui. { dice-example }
dice-stray-comma = Escreva os números sem vírgula e ponha um espaço após a vírgula entre rolagens.
dice-operator-missing = Falta um sinal antes disto. Pode ser para somar, ou uma rolagem à parte.
dice-factor-too-late = Ponha entre parênteses o que é multiplicado ou dividido, como em (2d6+3)*2.
dice-group-keeps = Um grupo mantém ou descarta algumas de suas rolagens. Termine-o com um modificador, como kh1 ou dl1.
dice-extreme-of-one = { $name } escolhe entre várias rolagens, como em { $name }(1d8,1d6) ou { $name }(2d20)+5.
dice-rounds-one-division = { $name } precisa de uma divisão como último passo, como em { $name }(3d6/2).
dice-count-unbounded = A quantidade de dados não pode ser negativa nem infinita.
dice-sides-rolled = Os lados de um dado não podem ser rolados. Informe um número.
dice-bad-faces = Um dado personalizado tem como faces até { $most } números inteiros, como em d[-2,0,5].
dice-target-is-dice = O alvo é um número. Duas rolagens podem ser feitas uma contra a outra.
dice-critical-needs-d20 = A margem de crítico exige um d20.
dice-nothing-to-count = Falhas só anulam sucessos quando vários dados são contados, como em 6d10>=8f1.
dice-pattern-needs-pool = Dados iguais e sequências exigem de 2 a { $most } dados simples do mesmo tipo, como em dupla em 2d6.
dice-successes-of-what = Diga quais dados são sucesso, como em 6d10 sucesso com 6+, ou indique o jogo, como em vtm 6.

dice-notation-in-label = { $word } parece notação, mas não pode ser usado aqui. O modificador vai logo após os dados, como em 4d6ro1kh3+2.
dice-word-not-supported = O bot não consegue fazer o que { $word } pede, do jeito que está escrito.
dice-several-bonuses = A barra serve para dividir. Para vários ataques, separe rolagens inteiras com ponto e vírgula, como em +9; +4.
dice-flag = { $flag } é um parâmetro de outro bot. Aqui, escreva o que ele significa, como +1d4, 3x ou CD 15.
dice-for-game-master = { $word } não esconde uma rolagem. Para que só o mestre a veja, escolha-o na opção gm: de /roll.
dice-not-for-this-roll = { $word } não se aplica a esta rolagem.
dice-which-dice = Não está claro para quais dados isto vale. Ponha o modificador logo após eles, como em 4d6kh3+2d8 ou 1d20+2d6ro1.
dice-reroll-which = Indique uma face para rerrolar, ou todas a partir do 1, como em rerrolar 2 ou menos.
dice-only-label =
    { $count ->
        [one] { $labels } é só um rótulo.
       *[other] { $labels } são só rótulos.
    }
dice-level-unknown = O bot não sabe o que o nível { $level } soma a esta rolagem. Some você os dados, como em `+1d6`.

dice-unknown-modifier = { $typed } não é um modificador. Tente kh3, dl1, ro1, ! ou cs>=5. O rótulo vai após um #.
dice-modifier-needs-number = { $name } precisa de um número, como em { $name }2. O rótulo vai após um #.
dice-modifier-needs-condition = { $name } precisa de uma condição, como em { $name }1 ou { $name }<=2. O rótulo vai após um #.
dice-keep-which = Diga quais dados manter, como em manter o menor. O rótulo vai após um #.
dice-drop-which = Diga quais dados descartar, como em descartar o menor. O rótulo vai após um #.
dice-counts-once = Uma parada de dados tem uma contagem de sucessos e, depois dela, uma de falhas, como em 6d10cs>=8f1.
dice-modifier-ends-pool = Dados penetrantes, ou descartados pela face, não aceitam mais modificadores.
dice-no-middle = Para manter os do meio, é preciso rolar mais dados do que os mantidos, e nenhum pode explodir.
dice-cannot-explode = Nenhuma face deste dado explodiria.
dice-too-many-modifiers = Uma parada de dados pode ter até { $most } modificadores.
dice-modifiers-too-complex = Estes modificadores se combinam de jeitos demais. Use menos.
dice-explodes-twice = Uma parada de dados só pode explodir de um jeito.
dice-endless-reroll = Todas as faces seriam rerroladas, então a rolagem nunca acabaria.
dice-endless-explosion = Todas as faces explodiriam, então a rolagem nunca acabaria.
dice-keeps-none = Mantenha pelo menos um dado.
dice-drops-all = Isso descarta todos os dados. Para somar mais dados, ponha um + antes deles.

dice-game-incomplete = Uma rolagem de { $game } precisa de mais que isso. Por exemplo: { $example }
dice-not-in-game = Isto não cabe em uma rolagem de { $game }. Por exemplo: { $example }
dice-parameter-range = { $name } vai de { $least } a { $most }. Por exemplo: { $example }
dice-given-twice = { $name } aparece duas vezes. Deixe só uma.

dice-reading = { $meaning }: { $expression }
dice-reading-count-dice = Contar os dados
dice-reading-test-total = Testar o total
dice-reading-reroll-ones-and-twos = Rerrolar 1 e 2
dice-reading-reroll-ones = Rerrolar só o 1
dice-reading-reroll-once = Rerrolar uma vez
dice-reading-reroll-until = Rerrolar até sair outro valor
dice-reading-explode-once = Explodir uma vez
dice-reading-keep-exploding = Continuar explodindo
dice-reading-explode = Explodir
dice-reading-multiply = Multiplicar
dice-reading-count-success = Contar um sucesso
dice-reading-critical-range = Indicar a margem de crítico
dice-reading-label = É só um rótulo
dice-reading-secret = Só eu vejo
dice-reading-macro = Usar a macro { $name }
dice-reading-add = Somar { $number }
dice-reading-in-each-roll = Em cada rolagem
dice-reading-among-rolls = Entre as rolagens
dice-reading-drop = Descartar os menores: { $count }
dice-reading-count = Rolar { $count } dados
dice-reading-target = Precisa de { $number } ou mais
dice-reading-repeat =
    { $count ->
        [one] Rolar { $count } vez
       *[other] Rolar { $count } vezes
    }
dice-reading-roll = Rolar { $dice }
dice-reading-arithmetic = É só uma conta
dice-reading-span = Um número de { $low } a { $high }
dice-reading-add-up = Somar tudo
dice-reading-separate = Rolar separadamente
dice-reading-attack = Um ataque e o dano
dice-reading-versus = Rolar um contra o outro
dice-reading-keep = Manter: { $which }
dice-reading-drop-which = Descartar: { $which }
dice-reading-keep-highest = Manter o maior
dice-reading-lower-middle = Manter o menor do meio
dice-reading-upper-middle = Manter o maior do meio
dice-reading-advantage = Com vantagem
dice-reading-disadvantage = Com desvantagem
dice-reading-bonus-die = Com um dado de bônus
dice-reading-penalty-die = Com um dado de penalidade
dice-reading-one-die = Só um dado
dice-reading-negative-die = Um dado negativo
dice-reading-only-dice = Só estes dados
dice-reading-with-d20 = Somar a um d20
dice-reading-digits = Um d6 para cada dígito
dice-reading-many-sides = Um dado com esse número de lados
dice-reading-round-down = Arredondar para baixo
dice-reading-round-up = Arredondar para cima
dice-reading-gwf-2014 = Regras de 2014: rerrolar 1 e 2
dice-reading-gwf-2024 = Regras de 2024: 1 e 2 valem 3
dice-reading-double-dice = Rolar o dobro de dados
dice-reading-double-total = Dobrar o total
dice-reading-reroll-up-to = Rerrolar { $face } ou menos, uma vez
dice-reading-roll20 = Incluindo esse número, como no Roll20
dice-reading-bound =
    .at_least = { $number } ou mais
    .at_most = { $number } ou menos
    .exactly = Exatamente { $number }
dice-reading-add-to-roll = Somar à rolagem
dice-reading-on-a-die = Em pelo menos um dado
dice-reading-add-to-target = Somar ao alvo
dice-reading-whole-roll = Para a rolagem inteira
dice-reading-only-before = Só para o que vem antes
dice-reading-only-type = Só para { $name }

dice-sum-only = O intervalo é de uma soma simples.
dice-sum-no-several = O intervalo é de uma soma simples, então não aceita várias rolagens de uma vez.
dice-sum-no-repeat = O intervalo é de uma soma simples, então não aceita repetições.
dice-sum-no-edge = O intervalo é de uma soma simples, então não mantém o melhor ou o pior de dois dados.
dice-sum-no-extreme = O intervalo é de uma soma simples, então não mantém o melhor ou o pior de vários.
dice-sum-no-multiply = O intervalo é de uma soma simples, então não multiplica.
dice-sum-no-divide = O intervalo é de uma soma simples, então não divide.
dice-sum-no-critical = O intervalo é de uma soma simples, então não multiplica dados.
dice-sum-no-target = O intervalo é de uma soma simples, então não testa contra um alvo.
dice-sum-no-comparison = O intervalo é de uma soma simples, então não conta sucessos nem testa contra um alvo.
dice-sum-no-games = O intervalo é de uma soma simples, então não conhece sistemas de jogo.
dice-sum-no-faces = O intervalo é de uma soma simples, então não aceita dados com faces personalizadas.
dice-sum-no-keep = O intervalo é de uma soma simples, então não mantém só parte dos dados.
dice-sum-no-drop = O intervalo é de uma soma simples, então não descarta dados.
dice-sum-no-reroll = O intervalo é de uma soma simples, então não rerrola dados.
dice-sum-no-clamp = O intervalo é de uma soma simples, então não limita o valor dos dados.
dice-sum-no-count = O intervalo é de uma soma simples, então não conta sucessos.
dice-sum-no-x = O intervalo é de uma soma simples, então não explode dados nem multiplica.
dice-sum-no-explode = O intervalo é de uma soma simples, então não explode dados.

dice-unknown-macro = { $typed } não é dado nem macro.
dice-unknown-macro-within = { $typed }, que a macro { $user } usa, não é dado nem macro.
dice-macro-without-sign = { $name } é uma das suas macros, mas falta um sinal antes dela.
dice-macro-must-lead = A macro { $name } é mais que uma rolagem de dados simples, então precisa vir primeiro.
dice-macro-circle = Macros não podem formar um ciclo: { $chain }.
dice-macro-uses = { $name } usa { $rest }
dice-too-many-macros =
    { $most ->
        [one] Uma expressão pode usar macros { $most } vez, em até { $depth } níveis.
       *[other] Uma expressão pode usar macros { $most } vezes, em até { $depth } níveis.
    }

dice-overflow = O total poderia passar de { $most }, o máximo que dá para contar.
dice-too-many-rolls =
    { $most ->
        [one] Um comando faz até { $most } rolagem.
       *[other] Um comando faz até { $most } rolagens.
    }
dice-too-many-dice =
    { $most ->
        [one] Um comando rola até { $most } dado, contando rerrolagens e explosões.
       *[other] Um comando rola até { $most } dados, contando rerrolagens e explosões.
    }
dice-too-many-sides =
    { $most ->
        [one] Um dado rolado tem até { $most } lado.
       *[other] Um dado rolado tem até { $most } lados.
    }
dice-odds-of-several = As chances são de uma rolagem por vez, a não ser que terminem com a palavra total.
dice-odds-too-much-work = As chances exatas disso exigem mais cálculo do que um comando pode fazer. Tente menos dados, lados ou modificadores.
dice-odds-too-much-memory = Isso tem mais totais possíveis do que cabem na memória de um comando. Tente menos dados ou lados.
dice-chance-under = menos de { $chance }
dice-chance-over = mais de { $chance }

dice-against = { $roll } contra { $target }
dice-to-hit = Ataque: { $roll }
dice-to-hit-against = Ataque: { $roll } contra CA { $armour }
dice-damage = Dano: { $roll }
dice-pool-total = total { $total }
