# Model-written translation of ../en/systems.ftl.

system-list = أنظمة الألعاب: { $count }
system-line = { $name } { $game }
system-list-note = لشرح أحدها اكتب مثلًا /help pf2. كلها تعمل في /roll و/odds و/check.
system-usage = طريقة الكتابة
system-outcomes = النتائج، بدءًا بالأسوأ
system-other-names = يُكتب أيضًا

system-rules =
    .alien = كل 6 نجاح. ظهور 1 على نرد توتر يستدعي رمية ذعر ترميها بنفسك بعدها.
    .attack = يجب أن يبلغ d20 مع المكافأة درجة الدرع. الـ1 الطبيعي يخطئ، والـ20 الطبيعي يصيب ويضاعف نرد الضرر. لا يكون الضرر سالبًا أبدًا.
    .blades = يحسم أعلى نرد: 4 أو 5 نجاح جزئي، و6 نجاح، وظهور 6 مرتين نجاح حاسم. وبلا نرد (0) يؤخذ الأدنى من نردين.
    .coc = ينجح d100 إن لم يزد على المهارة. وما لا يزيد على نصفها نجاح صعب، وعلى خُمسها نجاح فائق. الـ100 كبوة، وكذلك 96 فأكثر إن كانت المهارة دون 50.
    .cod = كل 8 فأكثر نجاح، وكل 10 تضيف نردًا، أو كل نرد يبلغ رقم `again`. يعيد `rote` رمي كل نرد فاشل مرة واحدة، وقد يضيف النرد المعاد نردًا أيضًا. المجموعة 0 هي نرد حظ.
    .cpr = يجب أن يتجاوز d10 مع المكافأة قيمة الصعوبة، فالتعادل فشل. الـ10 تضيف d10 آخر، والـ1 يطرح واحدًا.
    .daggerheart = يجب أن يبلغ مجموع نردي الأمل والخوف والمكافأة درجة الصعوبة. النرد الأعلى يحدد أهي مع أمل أم مع خوف، وتساوي النردين نجاح حاسم. تضيف الأفضلية d6.
    .drawsteel = يبلغ 2d10 مع المكافأة المرتبة 2 عند 12، والمرتبة 3 عند 17. الميزة أو النقمة الواحدة تساوي 2، والاثنتان تساويان مرتبة. الـ19 أو الـ20 الطبيعي نتيجة حاسمة.
    .exalted = كل 7 فأكثر نجاح، والـ10 تُحسب مرتين. ظهور 1 بلا أي نجاح إخفاق ذريع.
    .fate = يُقرأ مجموع أربعة أحجار من نرد فيت مع المكافأة على السلّم، من -2 إلى +8.
    .genesys = الفشل يلغي النجاح، ويجب أن يبقى نجاح واحد. التهديدات تلغي الأفضليات. الظفر نجاح أيضًا، واليأس فشل. لا يوجد نرد القوة.
    .gurps = ينجح 3d6 إن لم يزد على المهارة، لكن 17 و18 فشل دائمًا. 3 و4 نجاح حاسم، وكذلك 5 بمهارة 15 و6 بمهارة 16. 18 فشل حاسم، وكذلك 17 بمهارة 15 أو أقل، أو الفشل بفارق 10.
    .ironsworn = يجب أن يتجاوز d6 مع المكافأة، بحد أقصى 10، كلًا من نردي d10. يحل `progress` محل d6. تساوي نردي d10 تطابق. الزخم غير محسوب.
    .lancer = يجب أن يبلغ d20 مع المكافأة الدفاع، والإصابة بنتيجة 20 فأكثر حاسمة. الدقة والصعوبة تلغي إحداهما الأخرى، ولا يُحسب من نرد d6 الخاص بهما إلا الأعلى.
    .modiphius = ينجح كل d20 لا يزيد على المهارة، وينجح مرتين إن لم يزد على التركيز. كل 20 تعقيد، أو كل نرد يبلغ رقم `complication`.
    .mothership = يُقرأ النرد من 00 إلى 99، ويجب أن يقل عن السمة. 90 فأكثر فشل دائمًا، وتماثل الرقمين نتيجة حاسمة. تأخذ الأفضلية أحسن نتيجة من رميتين.
    .pbta = يكون 2d6 مع المكافأة إصابة ضعيفة من 7، وإصابة قوية من 10. تُبقي الأفضلية أفضل نردين من ثلاثة.
    .pf2 = يجب أن يبلغ d20 مع المكافأة درجة الصعوبة، وفارق 10 فوقها أو تحتها نتيجة حاسمة. ثم يرفع الـ20 الطبيعي النتيجة درجة، وينزلها الـ1 الطبيعي درجة. حسن الطالع يُبقي الأعلى من نردي d20.
    .risk = تستمر المعركة حتى تنفد جيوش أحد الطرفين. لا تحسب من المهاجمين إلا من يمكنه مغادرة أرضه. يفوز المدافع عند التعادل.
    .sr = كل 5 أو 6 إصابة. ظهور 1 على أكثر من نصف النرد خلل، ويكون حاسمًا إن لم توجد إصابات.
    .sw = ينفجر نرد السمة ونرد d6 الجامح كلاهما، ويُحسب الأفضل. يجب أن يبلغ 4 أو الهدف المحدد، وكل 4 فوق ذلك تفوّق. ظهور 1 على النردين فشل دائمًا.
    .traveller = الأثر هو 2d6 مع المكافأة ناقص الهدف، وهو 8 أو ما تحدده. الفشل طفيف عند -1، وعادي حتى -5، ثم استثنائي. النعمة تُبقي أفضل نردين من ثلاثة.
    .vtm = كل 6 فأكثر نجاح، وكل زوج من العشرات يضيف نجاحين. إن تضمّن الفوز زوجًا منها فهو حاسم، ويكون فوضويًا إن ظهرت 10 على نرد جوع. والخسارة مع 1 على نرد جوع فشل وحشي.
    .wfrp = ينجح d100 إن لم يزد على المهارة. من 1 إلى 5 نجاح دائمًا، ومن 96 إلى 100 فشل دائمًا. تماثل الرقمين نتيجة حاسمة أو كبوة.
    .wh40k = يجب أن يصيب كل هجوم، ثم يجرح، ثم لا يُصَد، وفق الأرقام المعطاة بعد المعدِّلات. الـ6 في رمية الإصابة تجرح فورًا مع `lethal`، وتضيف إصابات مع `sustained`. الضرر وإعادة الرمي غير محسوبين.
    .wng = الـ4 أو الـ5 أيقونة واحدة، والـ6 أيقونتان. أحد أحجار المجموعة نرد الغضب: الـ1 عليه تعقيد، والـ6 مجد.
    .wod = كل نرد يبلغ الصعوبة نجاح، وكل 1 يلغي نجاحًا. مع التخصص تُحسب الـ10 مرتين. ظهور 1 بلا أي نجاح قبل الإلغاء إخفاق ذريع.
    .yz = كل 6 نجاح. لا يعيد `push` الرمي إلا إن فشلت الرمية الأولى، ولا يعيد ما أظهر 1 من نرد الأساس والعتاد، بل يُحسب نقمات.

system-outcome =
    .attacker_conquers = المهاجم يحتل
    .average = متوسط
    .average_failure = فشل عادي
    .average_success = نجاح عادي
    .bestial_failure = فشل وحشي
    .botch = إخفاق ذريع
    .critical = نتيجة حاسمة
    .critical_failure = فشل حاسم
    .critical_glitch = خلل حاسم
    .critical_hit = ضربة حاسمة
    .critical_success = نجاح حاسم
    .critical_win = فوز حاسم
    .defender_holds = المدافع يصمد
    .dramatic_failure = فشل مأساوي
    .enough_wounds = جروح كافية
    .epic = ملحمي
    .exceptional_failure = فشل استثنائي
    .exceptional_success = نجاح استثنائي
    .extreme_success = نجاح فائق
    .failure = فشل
    .failure_with_advantage = فشل مع أفضلية
    .failure_with_banes = فشل مع نقمات
    .failure_with_complication = فشل مع تعقيد
    .failure_with_fear = فشل مع خوف
    .failure_with_glory = فشل مع مجد
    .failure_with_hope = فشل مع أمل
    .failure_with_panic_roll = فشل مع رمية ذعر
    .failure_with_threat = فشل مع تهديد
    .fair = مقبول
    .fantastic = مذهل
    .fumble = كبوة
    .glitch = خلل
    .good = جيد
    .great = عظيم
    .hard_success = نجاح صعب
    .hit = إصابة
    .hits = إصابات
    .legendary = أسطوري
    .marginal_failure = فشل طفيف
    .marginal_success = نجاح طفيف
    .mediocre = متواضع
    .messy_critical = فوز حاسم فوضوي
    .miss = إخفاق
    .miss_with_a_match = إخفاق مع تطابق
    .no_hits = لا إصابات
    .no_wounds = لا جروح
    .partial_success = نجاح جزئي
    .poor = ضعيف
    .raise = تفوّق
    .regular_success = نجاح عادي
    .strong_hit = إصابة قوية
    .strong_hit_with_a_match = إصابة قوية مع تطابق
    .success = نجاح
    .success_with_advantage = نجاح مع أفضلية
    .success_with_banes = نجاح مع نقمات
    .success_with_complication = نجاح مع تعقيد
    .success_with_fear = نجاح مع خوف
    .success_with_glory = نجاح مع مجد
    .success_with_hope = نجاح مع أمل
    .success_with_panic_roll = نجاح مع رمية ذعر
    .success_with_threat = نجاح مع تهديد
    .superb = ممتاز
    .terrible = فظيع
    .tier_1 = المرتبة 1
    .tier_2 = المرتبة 2
    .tier_3 = المرتبة 3
    .too_few_wounds = جروح غير كافية
    .total_failure = فشل تام
    .weak_hit = إصابة ضعيفة

system-note =
    .advantages =
        { $count ->
            [one] أفضلية واحدة
            [two] أفضليتان
            [few] { $count } أفضليات
           *[other] { $count } أفضلية
        }
    .banes =
        { $count ->
            [one] نقمة واحدة
            [two] نقمتان
            [few] { $count } نقمات
           *[other] { $count } نقمة
        }
    .bestial_if_lost = وحشي عند الفشل
    .complication = تعقيد
    .complications =
        { $count ->
            [one] تعقيد واحد
            [two] تعقيدان
            [few] { $count } تعقيدات
            [many] { $count } تعقيدًا
           *[other] { $count } تعقيد
        }
    .critical_if_won = حاسم عند الفوز
    .defenders_left =
        بقي { $count ->
            [one] مدافع واحد
            [two] مدافعان
            [few] { $count } مدافعين
            [many] { $count } مدافعًا
           *[other] { $count } مدافع
        }
    .effect = الأثر { $count }
    .glory = مجد
    .levels = مستوى النجاح { $count }
    .margin = الفارق { $count }
    .messy_if_won = حاسم فوضوي عند الفوز
    .momentum = الزخم { $count }
    .natural = { $count } طبيعي
    .raises = مرات التفوّق { $count }
    .threats =
        { $count ->
            [one] تهديد واحد
            [two] تهديدان
            [few] { $count } تهديدات
            [many] { $count } تهديدًا
           *[other] { $count } تهديد
        }
    .with_despair = يأس
    .with_fear = مع خوف
    .with_hope = مع أمل
    .with_triumph = ظفر

system-note-chance =
    .complication = تعقيد
    .glory = مجد
    .with_despair = يأس
    .with_fear = مع خوف
    .with_hope = مع أمل
    .with_triumph = ظفر

system-dice =
    .ability = القدرة
    .accuracy = الدقة
    .action = الفعل
    .added = المضاف
    .advantage = الأفضلية
    .attack = الهجوم
    .base = الأساس
    .boost = التعزيز
    .challenge = التحدي
    .chance = الحظ
    .defence = الدفاع
    .difficulty = الصعوبة
    .disadvantage = العائق
    .fear = الخوف
    .gear = العتاد
    .hope = الأمل
    .hunger = الجوع
    .percentile = المئوي
    .proficiency = الإتقان
    .pushed = المعاد
    .pushed_skill = المهارة المعادة
    .saves = الصد
    .setback = النكسة
    .skill = المهارة
    .stress = التوتر
    .subtracted = المطروح
    .tens = العشرات
    .to_hit = للإصابة
    .to_wound = للجرح
    .units = الآحاد
    .wild = الجامح
    .wrath = الغضب

system-symbol =
    .advantage = أفضلية
    .despair = يأس
    .failure = فشل
    .success = نجاح
    .threat = تهديد
    .triumph = ظفر
system-symbol-none = فارغ
