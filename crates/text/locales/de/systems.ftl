# Model-written translation of ../en/systems.ftl.

system-list = { $count } Spielsysteme
system-line = { $name } { $game }
system-list-note = /help pf2 erklärt eins davon. Jedes geht in /roll, /odds und /check.
system-usage = So schreibst du es
system-outcomes = Ergebnisse, das schlechteste zuerst
system-other-names = Andere Schreibweisen

system-rules =
    .alien = Jede 6 ist ein Erfolg. Eine 1 auf einem Stresswürfel verlangt einen Panikwurf, den du dann selbst machst.
    .attack = Ein d20 plus Bonus muss die RK erreichen. Eine natürliche 1 verfehlt, eine natürliche 20 trifft und verdoppelt die Schadenswürfel. Schaden ist nie negativ.
    .blades = Der höchste Würfel entscheidet: 4 oder 5 ist ein Teilerfolg, 6 ein Erfolg, zwei Sechsen sind kritisch. Bei 0 Würfeln gilt der niedrigere von zweien. `push`, `help` und `bargain` bringen je einen Würfel mehr.
    .coc = Ein d100 bis zum Fertigkeitswert gelingt. Bis zur Hälfte ist es ein schwieriger Erfolg, bis zu einem Fünftel ein extremer. 100 ist ein Patzer, bei einem Wert unter 50 schon 96 oder mehr. Ein misslungener Wurf lässt sich einmal forcieren oder Punkt für Punkt mit Glück senken. Bei Stabilität und Glück geht beides nicht, und Kampfwürfe werden nicht forciert.
    .cod = Jede 8 oder mehr ist ein Erfolg, und jede 10 bringt einen weiteren Würfel, oder jeder Würfel ab der Zahl bei `again`. `rote` wirft jeden misslungenen Würfel einmal neu, und auch der kann weitere bringen. Bei einem Pool von 0 wirfst du einen Glückswürfel. Mit `no again` bringt kein Würfel einen weiteren.
    .cpr = Ein d10 plus Bonus muss den SW übertreffen, Gleichstand misslingt also. Eine 10 addiert einen weiteren d10, eine 1 zieht einen ab.
    .daggerheart = Hoffnung, Furcht und Bonus müssen die Schwierigkeit erreichen. Der höhere Würfel benennt das Ergebnis, und ein Pasch ist ein kritischer Erfolg. Vorteil addiert einen d6.
    .drawsteel = 2d10 plus Bonus erreichen ab 12 Stufe 2 und ab 17 Stufe 3. Ein Vorteil oder Nachteil ist 2 wert, zwei eine ganze Stufe. Eine natürliche 19 oder 20 ist kritisch.
    .exalted = Jede 7 oder mehr ist ein Erfolg, eine 10 zählt doppelt. Eine 1 ohne Erfolge ist ein Patzer.
    .fate = Vier Fate-Würfel plus Bonus werden an der Leiter abgelesen, von -2 bis +8.
    .genesys = Fehlschläge heben Erfolge auf, und ein Erfolg muss übrig bleiben. Bedrohungen heben Vorteile auf. Ein Triumph ist auch ein Erfolg, eine Verzweiflung auch ein Fehlschlag. Einen Machtwürfel gibt es nicht.
    .gurps = 3d6 bis zum Fertigkeitswert gelingen, aber 17 und 18 misslingen immer. 3 und 4 sind kritisch, ebenso 5 ab Wert 15 und 6 ab Wert 16. 18 ist ein kritischer Fehlschlag, ebenso 17 bis Wert 15 oder ein Verfehlen um 10.
    .ironsworn = Ein d6 plus Bonus, höchstens 10, muss jeden von zwei d10 übertreffen. `progress` ersetzt den d6. Gleiche d10 sind ein Pasch. Momentum wird nicht berücksichtigt.
    .lancer = Ein d20 plus Bonus muss die Verteidigung erreichen, und ein Treffer ab 20 ist kritisch. Genauigkeit und Schwierigkeit heben sich auf, und nur der höchste ihrer d6 zählt.
    .modiphius = Jeder d20 bis zum Fertigkeitswert ist ein Erfolg, bis zum Fokus ein doppelter. Jede 20 ist eine Komplikation, oder jeder Würfel ab der Zahl bei `complication`.
    .mothership = Die Würfel zeigen 00 bis 99 und müssen unter dem Wert liegen. 90 oder mehr misslingt immer, und ein Pasch ist kritisch. Bei Vorteil gilt das bessere Ergebnis von zwei Würfen.
    .pbta = 2d6 plus Bonus sind ab 7 ein Teilerfolg und ab 10 ein voller Erfolg. Bei Vorteil bleiben die besten zwei von drei Würfeln.
    .pf2 = Ein d20 plus Bonus muss den SG erreichen, und 10 darüber oder darunter ist kritisch. Eine natürliche 20 hebt das Ergebnis dann um einen Grad, eine natürliche 1 senkt es um einen. Bei Glück gilt der höhere von zwei d20.
    .risk = Der Kampf geht weiter, bis eine Seite keine Armeen mehr hat. Zähle nur die Angreifer, die ihr Gebiet verlassen können. Bei Gleichstand gewinnt der Verteidiger.
    .sr = Jede 5 oder 6 ist ein Erfolg. Zeigt mehr als die Hälfte der Würfel eine 1, ist das ein Patzer, ohne Erfolge ein kritischer. `edge 3` bringt 3 Würfel mehr und lässt Sechsen explodieren, und `limit 5` begrenzt die Erfolge.
    .sw = Der Eigenschaftswürfel und ein d6 als Wildcard-Würfel explodieren beide, und der bessere zählt. Er muss 4 oder den angegebenen Mindestwurf erreichen, und je 4 mehr sind eine Steigerung. Zwei Einsen misslingen immer. Ein `extra` hat keinen Wildcard-Würfel.
    .traveller = 2d6 plus Bonus, minus den Zielwert 8 oder den angegebenen, sind der Effekt. Ein Fehlschlag ist bei -1 knapp, bis -5 durchschnittlich und darunter außergewöhnlich. Bei Vorteil bleiben die besten zwei von drei Würfeln.
    .vtm = Jede 6 oder mehr ist ein Erfolg, und jedes Paar Zehnen bringt zwei weitere. Ein Sieg mit einem Paar ist kritisch, und chaotisch, wenn ein Hungerwürfel 10 zeigt. Ein Fehlschlag mit einer 1 auf einem Hungerwürfel ist bestialisch.
    .wfrp = Ein d100 bis zum Fähigkeitswert gelingt. 1 bis 5 gelingen immer, 96 bis 100 misslingen immer. Ein Pasch ist kritisch oder ein Patzer.
    .wh40k = Jede Attacke muss treffen, dann verwunden und dann am Schutzwurf vorbei, gegen die angegebenen Werte nach Modifikatoren. Eine 6 beim Trefferwurf verwundet mit `lethal` sofort und bringt mit `sustained` weitere Treffer. Schaden und Wiederholungswürfe werden nicht berücksichtigt. `ap 1` erschwert den Schutzwurf um 1.
    .wng = Eine 4 oder 5 ist eine Ikone, eine 6 sind zwei. Ein Würfel im Pool ist der Zorneswürfel: Seine 1 ist eine Komplikation, seine 6 bringt Ruhm.
    .wod = Jeder Würfel ab der Schwierigkeit ist ein Erfolg, und jede 1 hebt einen auf. Mit Spezialisierung zählt eine 10 doppelt. Eine 1 ohne jeden Erfolg vor dem Aufheben ist ein Patzer.
    .yz = Jede 6 ist ein Erfolg. `push` würfelt nur neu, wenn der erste Wurf misslang, und lässt die Einsen der Basis- und Ausrüstungswürfel liegen, die dann Unheil sind.

system-outcome =
    .attacker_conquers = Angreifer erobert
    .average = Durchschnittlich
    .average_failure = Durchschnittlicher Fehlschlag
    .average_success = Durchschnittlicher Erfolg
    .bestial_failure = Bestialischer Fehlschlag
    .botch = Patzer
    .critical = Kritisch
    .critical_failure = Kritischer Fehlschlag
    .critical_glitch = Kritischer Patzer
    .critical_hit = Kritischer Treffer
    .critical_success = Kritischer Erfolg
    .critical_win = Kritischer Sieg
    .defender_holds = Verteidiger hält stand
    .dramatic_failure = Dramatischer Fehlschlag
    .enough_wounds = Genug Verwundungen
    .epic = Episch
    .exceptional_failure = Außergewöhnlicher Fehlschlag
    .exceptional_success = Außergewöhnlicher Erfolg
    .extreme_success = Extremer Erfolg
    .failure = Fehlschlag
    .failure_with_advantage = Fehlschlag mit Vorteil
    .failure_with_banes = Fehlschlag mit Unheil
    .failure_with_complication = Fehlschlag mit Komplikation
    .failure_with_fear = Fehlschlag mit Furcht
    .failure_with_glory = Fehlschlag mit Ruhm
    .failure_with_hope = Fehlschlag mit Hoffnung
    .failure_with_panic_roll = Fehlschlag mit Panikwurf
    .failure_with_threat = Fehlschlag mit Bedrohung
    .fair = Ordentlich
    .fantastic = Fantastisch
    .fumble = Patzer
    .glitch = Patzer
    .good = Gut
    .great = Großartig
    .hard_success = Schwieriger Erfolg
    .hit = Treffer
    .hits = Erfolge
    .legendary = Legendär
    .marginal_failure = Knapper Fehlschlag
    .marginal_success = Knapper Erfolg
    .mediocre = Mäßig
    .messy_critical = Chaotischer kritischer Erfolg
    .miss = Fehlschlag
    .miss_with_a_match = Fehlschlag mit Pasch
    .no_hits = Keine Erfolge
    .no_wounds = Keine Verwundungen
    .partial_success = Teilerfolg
    .poor = Schwach
    .raise = Steigerung
    .regular_success = Regulärer Erfolg
    .strong_hit = Voller Erfolg
    .strong_hit_with_a_match = Voller Erfolg mit Pasch
    .success = Erfolg
    .success_with_advantage = Erfolg mit Vorteil
    .success_with_banes = Erfolg mit Unheil
    .success_with_complication = Erfolg mit Komplikation
    .success_with_fear = Erfolg mit Furcht
    .success_with_glory = Erfolg mit Ruhm
    .success_with_hope = Erfolg mit Hoffnung
    .success_with_panic_roll = Erfolg mit Panikwurf
    .success_with_threat = Erfolg mit Bedrohung
    .superb = Hervorragend
    .terrible = Fürchterlich
    .tier_1 = Stufe 1
    .tier_2 = Stufe 2
    .tier_3 = Stufe 3
    .too_few_wounds = Zu wenige Verwundungen
    .total_failure = Völliger Fehlschlag
    .weak_hit = Teilerfolg

system-note =
    .advantages =
        { $count } { $count ->
            [one] Vorteil
           *[other] Vorteile
        }
    .banes = { $count }-mal Unheil
    .bestial_if_lost = bei Fehlschlag bestialisch
    .complication = Komplikation
    .complications =
        { $count } { $count ->
            [one] Komplikation
           *[other] Komplikationen
        }
    .critical_if_won = bei Sieg kritisch
    .defenders_left = { $count } Verteidiger übrig
    .effect = Effekt { $count }
    .glory = Ruhm
    .levels = { $count } EG
    .margin = Differenz { $count }
    .messy_if_won = bei Sieg chaotisch kritisch
    .momentum = { $count } Momentum
    .natural = natürliche { $count }
    .raises =
        { $count } { $count ->
            [one] Steigerung
           *[other] Steigerungen
        }
    .threats =
        { $count } { $count ->
            [one] Bedrohung
           *[other] Bedrohungen
        }
    .with_despair = Verzweiflung
    .with_fear = mit Furcht
    .with_hope = mit Hoffnung
    .with_triumph = Triumph

system-note-chance =
    .complication = Komplikation
    .glory = Ruhm
    .with_despair = Verzweiflung
    .with_fear = Mit Furcht
    .with_hope = Mit Hoffnung
    .with_triumph = Triumph

system-dice =
    .ability = Begabung
    .accuracy = Genauigkeit
    .action = Aktion
    .added = Addiert
    .advantage = Vorteil
    .attack = Angriff
    .base = Basis
    .boost = Verstärkung
    .challenge = Herausforderung
    .chance = Glück
    .defence = Verteidigung
    .difficulty = Schwierigkeit
    .disadvantage = Nachteil
    .fear = Furcht
    .gear = Ausrüstung
    .hope = Hoffnung
    .hunger = Hunger
    .percentile = Prozent
    .proficiency = Training
    .pushed = Strapaziert
    .pushed_skill = Fertigkeit, strapaziert
    .saves = Schutzwürfe
    .setback = Komplikation
    .skill = Fertigkeit
    .stress = Stress
    .subtracted = Abgezogen
    .tens = Zehner
    .to_hit = Trefferwurf
    .to_wound = Verwundungswurf
    .units = Einer
    .wild = Wildcard
    .wrath = Zorn

system-symbol =
    .advantage = Vorteil
    .despair = VERZWEIFLUNG
    .failure = Fehlschlag
    .success = Erfolg
    .threat = Bedrohung
    .triumph = TRIUMPH
system-symbol-none = leer
