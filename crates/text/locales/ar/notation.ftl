# Model-written translation of ../en/notation.ftl.

dice-too-long =
    أقصى طول للصيغة { $most ->
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
dice-too-deep = أقصى عمق لتداخل الأقواس { $most }.
dice-too-large = هذا يجعل الصيغة أكبر من المسموح.
dice-number-too-large = أكبر رقم مسموح { $most }.
dice-not-whole = لا يقبل النرد إلا الأعداد الصحيحة.
dice-number-must-follow = يجب أن يأتي رقم بعد { $sign }.
dice-example = يُكتب النرد هكذا: 2d6+3.
dice-term-must-follow = يجب أن يأتي بعد هذا نرد أو رقم.
dice-term-expected = هنا مكان نرد أو رقم. { dice-example }
dice-bracket-not-closed = ينقص هنا قوس الإغلاق { $bracket }.
dice-bracket-not-opened = هذا القوس لم يُفتح.
dice-no-dice = ارمِ نردًا واحدًا على الأقل.
dice-no-repeats = ارمِه مرة واحدة على الأقل.
dice-sides-missing = حدد عدد أوجه النرد، مثل 2d6.
dice-no-sides = يحتاج النرد إلى وجه واحد على الأقل.
dice-divisor-zero = قد يكون المقسوم عليه هنا صفرًا.
dice-edge-needs-one-d20 = تحتاج الأفضلية والعائق إلى d20 واحد بالضبط. لغيره من النرد اكتب 2d6kh1 أو 2d6kl1.
dice-two-targets = للرمية هدف واحد.
dice-stray-symbol = لا يصح هذا هنا. يأتي المعدِّل بعد نرده مباشرة، والتسمية بعد #.
dice-mark-not-closed = العلامة { $mark } هنا لم تُغلق.
dice-nothing-to-roll = لا شيء هنا لرميه. { dice-example }
dice-stray-comma = اكتب الأرقام بلا فواصل، وضع مسافة بعد الفاصلة بين الرميات.
dice-operator-missing = لا إشارة قبل هذا. قد يكون إضافة، وقد يكون رمية مستقلة.
dice-factor-too-late = ضع ما يُضرب أو يُقسم بين قوسين، مثل (2d6+3)*2.
dice-group-keeps = تُبقي المجموعة بعض رمياتها أو تسقطه. اختمها بمعدِّل واحد، مثل kh1 أو dl1.
dice-extreme-of-one = تختار { $name } من عدة رميات، مثل { $name }(1d8,1d6) أو { $name }(2d20)+5.
dice-rounds-one-division = تقبل { $name } قسمة واحدة تكون آخر خطوة، مثل { $name }(3d6/2).
dice-count-unbounded = لا يكون عدد أحجار النرد سالبًا ولا بلا نهاية.
dice-sides-rolled = لا يُحدَّد عدد أوجه النرد برمية. اكتبه رقمًا.
dice-bad-faces = أوجه النرد المخصصة أعداد صحيحة لا يزيد عددها على { $most }، مثل d[-2,0,5].
dice-target-is-dice = الهدف رقم. ويمكن وضع رمية مقابل أخرى.
dice-critical-needs-d20 = يحتاج نطاق الضربة الحاسمة إلى d20.
dice-nothing-to-count = لا يلغي الفشلُ النجاحَ إلا عند عدّ عدة أحجار نرد، مثل 6d10>=8f1.
dice-pattern-needs-pool = يحتاج التماثل والتسلسل إلى ما بين 2 و{ $most } من أحجار نرد عادية من نوع واحد، مثل doubles on 2d6.
dice-successes-of-what = حدد أي نرد ينجح، مثل 6d10 hits on 6+، أو سمِّ اللعبة، مثل vtm 6.

dice-notation-in-label = تبدو { $word } صيغة نرد، لكنها لا تصلح هنا. يأتي المعدِّل بعد نرده مباشرة، مثل 4d6ro1kh3+2.
dice-word-not-supported = لا يستطيع البوت تنفيذ { $word } كما كُتبت هنا.
dice-several-bonuses = الشرطة المائلة للقسمة. لعدة هجمات، افصل بين الرميات الكاملة بفاصلة منقوطة، مثل d20+9; d20+4.
dice-flag = { $flag } معامل خاص ببوت آخر. اكتب هنا معناه، مثل +1d4 أو «3 مرات» أو dc 15.
dice-for-game-master = { $word } لا تخفي الرمية. ليراها مدير اللعبة وحده، اختره في الخيار gm: من /roll.
dice-not-for-this-roll = لا تنطبق { $word } على هذه الرمية.
dice-which-dice = ليس واضحًا لأي نرد هذا. ضع المعدِّل بعد نرده مباشرة، مثل 4d6kh3+2d8 أو 1d20+2d6ro1.
dice-reroll-which = حدد وجهًا واحدًا لإعادة رميه، أو أوجهًا متتالية تبدأ من 1، مثل reroll 1s and 2s.
dice-only-label =
    { $count ->
        [one] { $labels } مجرد تسمية.
        [two] { $labels } مجرد تسميتين.
       *[other] { $labels } مجرد تسميات.
    }
dice-level-unknown = لا يعرف البوت ما يضيفه المستوى { $level } إلى هذه الرمية. أضف النرد بنفسك، مثل `+1d6`.

dice-unknown-modifier = ليس { $typed } معدِّلًا. جرّب kh3 أو dl1 أو ro1 أو ! أو cs>=5. تأتي التسمية بعد #.
dice-modifier-needs-number = يحتاج { $name } إلى رقم، مثل { $name }2. تأتي التسمية بعد #.
dice-modifier-needs-condition = يحتاج { $name } إلى شرط، مثل { $name }1 أو { $name }<=2. تأتي التسمية بعد #.
dice-keep-which = حدد أي نرد تُبقي، مثل «أبقِ الأدنى». تأتي التسمية بعد #.
dice-drop-which = حدد أي نرد تُسقط، مثل «أسقط الأدنى». تأتي التسمية بعد #.
dice-counts-once = لمجموعة النرد عدّ واحد للنجاح، يليه عدّ واحد للفشل، مثل 6d10cs>=8f1.
dice-modifier-ends-pool = النرد المخترِق، أو الذي يُسقط بحسب وجهه، لا يقبل معدِّلًا آخر.
dice-no-middle = إبقاء الأوسط يتطلب نردًا أكثر مما تُبقي، وبلا نرد متفجر.
dice-cannot-explode = لن ينفجر أي وجه من هذا النرد.
dice-too-many-modifiers = أقصى عدد للمعدِّلات في مجموعة النرد { $most }.
dice-modifiers-too-complex = تتداخل هذه المعدِّلات بطرق كثيرة جدًا. قلّل عددها.
dice-explodes-twice = لا تنفجر مجموعة النرد إلا بطريقة واحدة.
dice-endless-reroll = سيُعاد رمي كل وجه، فلن تنتهي الرمية أبدًا.
dice-endless-explosion = سينفجر كل وجه، فلن تنتهي الرمية أبدًا.
dice-keeps-none = أبقِ نردًا واحدًا على الأقل.
dice-drops-all = هذا يُسقط كل النرد. لإضافة نرد آخر ضع + قبله.

dice-game-incomplete = تحتاج الرمية في { $game } إلى أكثر من هذا. مثال: { $example }
dice-not-in-game = لا مكان لهذا في رمية { $game }. مثال: { $example }
dice-parameter-range = قيمة { $name } من { $least } إلى { $most }. مثال: { $example }
dice-given-twice = قيمة { $name } مذكورة مرتين. أبقِ واحدة.

dice-reading = { $meaning }: { $expression }
dice-reading-count-dice = عُدّ أحجار النرد
dice-reading-test-total = اختبر المجموع
dice-reading-reroll-ones-and-twos = أعد رمي 1 و2
dice-reading-reroll-ones = أعد رمي 1 فقط
dice-reading-reroll-once = أعد الرمي مرة واحدة
dice-reading-reroll-until = أعد الرمي حتى يظهر غيره
dice-reading-explode-once = فجّر مرة واحدة
dice-reading-keep-exploding = واصل التفجير
dice-reading-explode = فجّر
dice-reading-multiply = اضرب
dice-reading-count-success = احسبه نجاحًا
dice-reading-critical-range = اعتبره نطاق الضربة الحاسمة
dice-reading-label = مجرد تسمية
dice-reading-secret = أراها وحدي
dice-reading-macro = استخدم الماكرو { $name }
dice-reading-add = أضف { $number }
dice-reading-in-each-roll = في كل رمية
dice-reading-among-rolls = بين الرميات
dice-reading-drop = أسقط أدنى { $count }
dice-reading-count =
    ارمِ { $count ->
        [one] نردًا واحدًا
        [two] نردين
        [few] { $count } أحجار نرد
       *[other] { $count } حجر نرد
    }
dice-reading-target = المطلوب { $number } أو أكثر
dice-reading-repeat =
    ارمِه { $count ->
        [one] مرة واحدة
        [two] مرتين
        [few] { $count } مرات
       *[other] { $count } مرة
    }
dice-reading-roll = ارمِ { $dice }
dice-reading-arithmetic = مجرد حساب
dice-reading-span = رقم من { $low } إلى { $high }
dice-reading-add-up = اجمعها
dice-reading-separate = ارمِ كلًا على حدة
dice-reading-attack = هجوم وضرره
dice-reading-versus = ارمِ واحدة مقابل الأخرى
dice-reading-keep = أبقِ { $which }
dice-reading-drop-which = أسقط { $which }
dice-reading-keep-highest = أبقِ الأعلى
dice-reading-lower-middle = أبقِ الأوسط الأدنى
dice-reading-upper-middle = أبقِ الأوسط الأعلى
dice-reading-advantage = مع أفضلية
dice-reading-disadvantage = مع عائق
dice-reading-bonus-die = مع نرد مكافأة
dice-reading-penalty-die = مع نرد عقوبة
dice-reading-one-die = نرد واحد فقط
dice-reading-negative-die = نرد سالب
dice-reading-only-dice = هذا النرد فقط
dice-reading-with-d20 = أضفه إلى d20
dice-reading-digits = نرد d6 لكل منزلة
dice-reading-many-sides = نرد واحد بهذا العدد من الأوجه
dice-reading-round-down = قرّب للأسفل
dice-reading-round-up = قرّب للأعلى
dice-reading-gwf-2014 = قواعد 2014: أعد رمي 1 و2
dice-reading-gwf-2024 = قواعد 2024: يُحسب 1 و2 على أنهما 3
dice-reading-double-dice = ضاعف عدد النرد
dice-reading-double-total = ضاعف المجموع
dice-reading-reroll-up-to = أعد رمي { $face } أو أقل، مرة واحدة
dice-reading-roll20 = يشمل الرقم نفسه، كما في رول20
dice-reading-bound =
    .at_least = { $number } أو أكثر
    .at_most = { $number } أو أقل
    .exactly = { $number } بالضبط
dice-reading-add-to-roll = أضفه إلى الرمية
dice-reading-on-a-die = على نرد واحد على الأقل
dice-reading-add-to-target = أضفه إلى الهدف
dice-reading-whole-roll = للرمية كلها
dice-reading-only-before = لما قبله فقط
dice-reading-only-type = للنوع { $name } فقط

dice-sum-only = يُحسب المدى لمجموع بسيط فقط.
dice-sum-no-several = المدى لمجموع بسيط، فلا يقبل عدة رميات معًا.
dice-sum-no-repeat = المدى لمجموع بسيط، فلا يقبل التكرار.
dice-sum-no-edge = المدى لمجموع بسيط، فلا يُبقي الأفضل أو الأسوأ من نردين.
dice-sum-no-extreme = المدى لمجموع بسيط، فلا يُبقي الأفضل أو الأسوأ من عدة رميات.
dice-sum-no-multiply = المدى لمجموع بسيط، فلا يقبل الضرب.
dice-sum-no-divide = المدى لمجموع بسيط، فلا يقبل القسمة.
dice-sum-no-critical = المدى لمجموع بسيط، فلا يضاعف النرد.
dice-sum-no-target = المدى لمجموع بسيط، فلا يقارن بهدف.
dice-sum-no-comparison = المدى لمجموع بسيط، فلا يعدّ النجاحات ولا يقارن بهدف.
dice-sum-no-games = المدى لمجموع بسيط، فلا يعرف أنظمة الألعاب.
dice-sum-no-faces = المدى لمجموع بسيط، فلا يقبل نردًا بأوجه مخصصة.
dice-sum-no-keep = المدى لمجموع بسيط، فلا يُبقي بعض النرد دون بعض.
dice-sum-no-drop = المدى لمجموع بسيط، فلا يُسقط نردًا.
dice-sum-no-reroll = المدى لمجموع بسيط، فلا يعيد رمي النرد.
dice-sum-no-clamp = المدى لمجموع بسيط، فلا يحصر قيم النرد بحدود.
dice-sum-no-count = المدى لمجموع بسيط، فلا يعدّ النجاحات.
dice-sum-no-x = المدى لمجموع بسيط، فلا يفجّر النرد ولا يقبل الضرب.
dice-sum-no-explode = المدى لمجموع بسيط، فلا يفجّر النرد.

dice-unknown-macro = ليس { $typed } نردًا ولا ماكرو.
dice-unknown-macro-within = ليس { $typed }، الذي يستخدمه الماكرو { $user }، نردًا ولا ماكرو.
dice-macro-without-sign = { $name } من ماكرواتك، لكن لا إشارة قبله.
dice-macro-must-lead = الماكرو { $name } أكثر من رمية واحدة بنرد عادي، فيجب أن يأتي أولًا.
dice-macro-circle = لا يمكن أن تدور الماكروات في حلقة: { $chain }.
dice-macro-uses = { $name } يستخدم { $rest }
dice-too-many-macros =
    يمكن للصيغة استخدام الماكروات حتى { $most ->
        [one] مرة واحدة
        [two] مرتين
        [few] { $most } مرات
       *[other] { $most } مرة
    }، وبعمق { $depth }.

dice-overflow = قد يتجاوز المجموع { $most }، وهو أكبر ما يمكن عدّه.
dice-too-many-rolls =
    أقصى ما في الأمر الواحد { $most ->
        [one] رمية واحدة
        [two] رميتان
        [few] { $most } رميات
       *[other] { $most } رمية
    }.
dice-too-many-dice =
    أقصى ما يرميه الأمر الواحد { $most ->
        [one] حجر واحد
        [two] حجران
        [few] { $most } أحجار
        [many] { $most } حجرًا
       *[other] { $most } حجر
    } من النرد، بما في ذلك الإعادات والانفجارات.
dice-too-many-sides =
    أقصى ما للنرد المرمي { $most ->
        [one] وجه واحد
        [two] وجهان
        [few] { $most } أوجه
        [many] { $most } وجهًا
       *[other] { $most } وجه
    }.
dice-odds-of-several = تُحسب الاحتمالات لرمية واحدة كل مرة، إلا إذا خُتمت الرميات بكلمة total.
dice-odds-too-much-work = حساب هذه الاحتمالات بدقة يفوق المسموح لأمر واحد. قلّل النرد أو الأوجه أو المعدِّلات.
dice-odds-too-much-memory = المجاميع الممكنة هنا أكثر مما تسعه ذاكرة أمر واحد. قلّل النرد أو الأوجه.
dice-chance-under = أقل من { $chance }
dice-chance-over = أكثر من { $chance }

dice-against = { $roll } مقابل { $target }
dice-to-hit = للإصابة: { $roll }
dice-to-hit-against = للإصابة: { $roll } مقابل درع { $armour }
dice-damage = الضرر: { $roll }
dice-pool-total = المجموع { $total }
