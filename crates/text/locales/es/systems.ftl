# Model-written translation of ../en/systems.ftl.

system-list = { $count } sistemas de juego
system-line = { $name } { $game }
system-list-note = /help pf2 explica uno de ellos. Todos funcionan en /roll, /odds y /check.
system-usage = Cómo se escribe
system-outcomes = Resultados, de peor a mejor
system-other-names = También se escribe

system-rules =
    .alien = Cada 6 es un éxito. Un 1 en un dado de estrés exige una tirada de pánico, que luego haces tú.
    .attack = Un d20 más el bonificador debe alcanzar la CA. Un 1 natural falla, y un 20 natural impacta y duplica los dados de daño. El daño nunca es negativo.
    .blades = Decide el dado más alto: 4 o 5 es un éxito parcial; 6, un éxito, y dos 6, un crítico. Con 0 dados, cuenta el más bajo de dos. `push`, `help` y `bargain` añaden un dado cada uno.
    .coc = Un d100 igual o menor que la habilidad es un éxito. La mitad de la habilidad es difícil, y un quinto, extremo. 100 es pifia, y también 96 o más con una habilidad menor de 50. Una tirada fallida se puede forzar una vez, o rebajar con Suerte, punto por punto. Con Cordura y Suerte no vale ninguna de las dos, y las tiradas de combate no se fuerzan.
    .cod = Cada 8 o más es un éxito, y cada 10 añade un dado, o cada dado desde el número de `again`. `rote` repite una vez cada dado fallido, y un dado repetido también puede añadir dados. Una reserva de 0 es un dado de suerte. Con `no again`, ningún dado añade otro.
    .cpr = Un d10 más el bonificador debe superar el VD, así que un empate falla. Un 10 suma otro d10, y un 1 resta uno.
    .daggerheart = Esperanza, Miedo y el bonificador deben alcanzar la dificultad. El dado más alto da nombre al resultado, y dos dados iguales son un éxito crítico. La ventaja suma un d6.
    .drawsteel = 2d10 más el bonificador alcanzan el nivel 2 con 12, y el nivel 3 con 17. Una ventaja o un perjuicio vale 2, y dos valen un nivel. Un 19 o 20 natural es crítico.
    .exalted = Cada 7 o más es un éxito, y un 10 cuenta doble. Un 1 sin éxitos es un fracaso.
    .fate = Cuatro dados Fate más el bonificador se leen en la escala, de -2 a +8.
    .genesys = Los fallos anulan éxitos, y debe quedar un éxito. Las amenazas anulan ventajas. Un Triunfo también es un éxito, y una Desesperación, un fallo. No hay dado de la Fuerza.
    .gurps = 3d6 igual o menor que la habilidad es un éxito, pero 17 y 18 siempre fallan. 3 y 4 son críticos, igual que 5 con habilidad 15 y 6 con habilidad 16. 18 es un fallo crítico, igual que 17 con habilidad 15 o menos, o fallar por 10.
    .ironsworn = Un d6 más el bonificador, 10 como máximo, debe superar a cada uno de dos d10. `progress` sustituye al d6. Dos d10 iguales son un doble. No se incluye el ímpetu.
    .lancer = Un d20 más el bonificador debe alcanzar la defensa, y un impacto de 20 o más es crítico. La precisión y la dificultad se anulan, y solo cuenta el más alto de sus d6.
    .modiphius = Cada d20 igual o menor que la habilidad es un éxito, y dos si es igual o menor que la especialidad. Cada 20 es una complicación, o cada dado desde el número de `complication`.
    .mothership = Los dados van de 00 a 99 y deben quedar por debajo de la característica. 90 o más siempre falla, y los dobles son críticos. La ventaja toma el mejor resultado de dos tiradas.
    .pbta = 2d6 más el bonificador es un éxito parcial desde 7, y un éxito total desde 10. La ventaja conserva los dos mejores de tres dados.
    .pf2 = Un d20 más el bonificador debe alcanzar la CD, y 10 por encima o por debajo es crítico. Luego, un 20 natural sube el resultado un grado, y un 1 natural lo baja uno. La fortuna conserva el más alto de dos d20.
    .risk = La batalla sigue hasta que un bando se queda sin ejércitos. Cuenta solo los atacantes que pueden salir de su territorio. El defensor gana los empates.
    .sr = Cada 5 o 6 es un éxito. Si más de la mitad de los dados saca 1, es una pifia, que es crítica si no hay éxitos. `edge 3` añade 3 dados y hace explotar los 6, y `limit 5` limita los éxitos.
    .sw = El dado de rasgo y un d6 salvaje explotan, y cuenta el mejor. Debe alcanzar 4, o el objetivo indicado, y cada 4 más es un aumento. Dos 1 siempre fallan. Un `extra` no tiene dado salvaje.
    .traveller = 2d6 más el bonificador, menos el objetivo de 8 o el indicado, es el Efecto. Un fallo es marginal con -1, normal hasta -5 y excepcional por debajo. Un dado de ventaja conserva los dos mejores de tres.
    .vtm = Cada 6 o más es un éxito, y cada pareja de 10 suma dos más. Una victoria con pareja es crítica, y conflictiva si un dado de Ansia saca 10. Un fallo con un 1 en un dado de Ansia es bestial.
    .wfrp = Un d100 igual o menor que la habilidad es un éxito. De 1 a 5 siempre es éxito, y de 96 a 100 siempre falla. Los dobles son un crítico o una pifia.
    .wh40k = Cada ataque debe impactar, herir y no ser salvado, contra los números indicados tras los modificadores. Un 6 al impactar hiere directamente con `lethal`, y añade impactos con `sustained`. No se incluyen el daño ni las repeticiones. `ap 1` empeora la salvación en 1.
    .wng = Un 4 o 5 es un icono, y un 6, dos. Un dado de la reserva es el dado de Ira: su 1 es una complicación y su 6 es gloria.
    .wod = Cada dado igual o mayor que la dificultad es un éxito, y cada 1 anula un éxito. Con especialidad, un 10 cuenta doble. Si sale un 1 y ningún dado logra un éxito, es un fracaso.
    .yz = Cada 6 es un éxito. `push` solo repite si la primera tirada falló, y deja los 1 de los dados básicos y de equipo, que pasan a ser perjuicios.

system-outcome =
    .attacker_conquers = El atacante conquista
    .average = Normal
    .average_failure = Fallo normal
    .average_success = Éxito normal
    .bestial_failure = Fallo bestial
    .botch = Fracaso
    .critical = Crítico
    .critical_failure = Fallo crítico
    .critical_glitch = Pifia crítica
    .critical_hit = Impacto crítico
    .critical_success = Éxito crítico
    .critical_win = Victoria crítica
    .defender_holds = El defensor resiste
    .dramatic_failure = Fallo dramático
    .enough_wounds = Heridas suficientes
    .epic = Épico
    .exceptional_failure = Fallo excepcional
    .exceptional_success = Éxito excepcional
    .extreme_success = Éxito extremo
    .failure = Fallo
    .failure_with_advantage = Fallo con ventaja
    .failure_with_banes = Fallo con perjuicios
    .failure_with_complication = Fallo con complicación
    .failure_with_fear = Fallo con Miedo
    .failure_with_glory = Fallo con gloria
    .failure_with_hope = Fallo con Esperanza
    .failure_with_panic_roll = Fallo con tirada de pánico
    .failure_with_threat = Fallo con amenaza
    .fair = Bueno
    .fantastic = Fantástico
    .fumble = Pifia
    .glitch = Pifia
    .good = Grande
    .great = Enorme
    .hard_success = Éxito difícil
    .hit = Impacto
    .hits = Éxitos
    .legendary = Legendario
    .marginal_failure = Fallo marginal
    .marginal_success = Éxito marginal
    .mediocre = Mediocre
    .messy_critical = Crítico conflictivo
    .miss = Fallo
    .miss_with_a_match = Fallo con doble
    .no_hits = Sin éxitos
    .no_wounds = Sin heridas
    .partial_success = Éxito parcial
    .poor = Malo
    .raise = Aumento
    .regular_success = Éxito normal
    .strong_hit = Éxito total
    .strong_hit_with_a_match = Éxito total con doble
    .success = Éxito
    .success_with_advantage = Éxito con ventaja
    .success_with_banes = Éxito con perjuicios
    .success_with_complication = Éxito con complicación
    .success_with_fear = Éxito con Miedo
    .success_with_glory = Éxito con gloria
    .success_with_hope = Éxito con Esperanza
    .success_with_panic_roll = Éxito con tirada de pánico
    .success_with_threat = Éxito con amenaza
    .superb = Excelente
    .terrible = Terrible
    .tier_1 = Nivel 1
    .tier_2 = Nivel 2
    .tier_3 = Nivel 3
    .too_few_wounds = Heridas insuficientes
    .total_failure = Fallo total
    .weak_hit = Éxito parcial

system-note =
    .advantages =
        { $count } { $count ->
            [one] ventaja
           *[other] ventajas
        }
    .banes =
        { $count } { $count ->
            [one] perjuicio
           *[other] perjuicios
        }
    .bestial_if_lost = bestial si falla
    .complication = complicación
    .complications =
        { $count } { $count ->
            [one] complicación
           *[other] complicaciones
        }
    .critical_if_won = crítico si gana
    .defenders_left =
        { $count } { $count ->
            [one] defensor en pie
           *[other] defensores en pie
        }
    .effect = Efecto { $count }
    .glory = gloria
    .levels = { $count } NE
    .margin = margen { $count }
    .messy_if_won = crítico conflictivo si gana
    .momentum = { $count } de Inercia
    .natural = { $count } natural
    .raises = { $count } aumentos
    .threats =
        { $count } { $count ->
            [one] amenaza
           *[other] amenazas
        }
    .with_despair = Desesperación
    .with_fear = con Miedo
    .with_hope = con Esperanza
    .with_triumph = Triunfo

system-note-chance =
    .complication = Complicación
    .glory = Gloria
    .with_despair = Desesperación
    .with_fear = Con Miedo
    .with_hope = Con Esperanza
    .with_triumph = Triunfo

system-dice =
    .ability = Capacidad
    .accuracy = Precisión
    .action = Acción
    .added = Sumado
    .advantage = Ventaja
    .attack = Ataque
    .base = Básicos
    .boost = Beneficio
    .challenge = Desafío
    .chance = Suerte
    .defence = Defensa
    .difficulty = Dificultad
    .disadvantage = Desventaja
    .fear = Miedo
    .gear = Equipo
    .hope = Esperanza
    .hunger = Ansia
    .percentile = Porcentual
    .proficiency = Pericia
    .pushed = Forzados
    .pushed_skill = Habilidad forzada
    .saves = Salvaciones
    .setback = Contratiempo
    .skill = Habilidad
    .stress = Estrés
    .subtracted = Restado
    .tens = Decenas
    .to_hit = Impactar
    .to_wound = Herir
    .units = Unidades
    .wild = Salvaje
    .wrath = Ira

system-symbol =
    .advantage = ventaja
    .despair = DESESPERACIÓN
    .failure = fallo
    .success = éxito
    .threat = amenaza
    .triumph = TRIUNFO
system-symbol-none = en blanco
