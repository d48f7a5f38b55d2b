# Model-written translation of ../en/dice.ftl.

command-range = أدنى مجموع للنرد وأعلاه ومتوسطه
    .details = يجمع النرد والأعداد الصحيحة ويطرحها. `d%` هو d100، و`dF` نرد فيت.
    .expression = مجموع نرد، مثل 3d6+2
range-title = { $dice }: من { $min } إلى { $max }
range-constant = { $dice }: دائمًا { $total }
range-term = { $dice }: من { $min } إلى { $max }، والمتوسط { $average }
range-minimum = الأدنى
range-maximum = الأعلى
range-average = المتوسط
range-terms = الأجزاء
range-roll = ارمِ
range-odds = الاحتمالات
range-try-odds = الأمر /odds يعطي حدود أي رمية.

command-roll = ارمِ أي نرد، بصيغة النرد أو بكلمات عادية
    .details =
        اكتبها كما تقولها وبأي ترتيب: `تسلل +5 مع أفضلية صعوبة 15`، `2d6 قاطع + 1d6 نار ضربة حاسمة`، `8d6 مع مقاومة`، `d20+5 3 مرات`. كل ما بعد `#` تسمية.
        الإبقاء أو الإسقاط: `4d6kh3`، `4d6dl1`. إعادة الرمي: `ro1` مرة واحدة، و`rr1` حتى يظهر غيره. الانفجار: `!`، `!!`. العد: `10d6 نجاح عند 5`.
        الألعاب: `attack +7 ac 15 2d6+4`، `pf2 +7 dc 18`، `vtm 7 hunger 2`، `coc 50`. تجدها كلها في `/help systems`.
        يمكن كشف الرمية السرية خلال 7 أيام.
    .expression = النرد، مثل 1d20+5 adv أو 4d6kh3
    .secret = لا يراها غيرك حتى تكشفها
    .gm = لا يراها ولا يكشفها إلا هذا الشخص
roll-gm-out-of-reach = لا يستطيع مدير اللعبة هذا فتح الرمية هنا، فلم يُرمَ شيء. ارمِ في قناة تريانها معًا، أو استخدم secret:true.
roll-secret-and-gm = استخدم secret لترى الرمية بنفسك، أو gm ليراها ذلك الشخص وحده، ولا تجمع بينهما.
roll-labelled = { $totals }: { $label }
roll-heading = { $label }:
roll-count =
    { $count ->
        [one] رمية واحدة
        [two] رميتان
        [few] { $count } رميات
       *[other] { $count } رمية
    }
roll-needed =
    .at_least = المطلوب { $number } أو أكثر.
    .at_most = المطلوب { $number } أو أقل.
    .exactly = المطلوب { $number } بالضبط.
roll-succeeded = نجح { $successes } من { $count }.
roll-sum = المجموع: { $sum }
roll-macros =
    { $count ->
        [one] باستخدام الماكرو { $names }
       *[other] باستخدام الماكروات { $names }
    }
roll-attached = كل نتائج النرد في الملف المرفق.
roll-best-possible = أفضل رمية ممكنة
roll-worst-possible = أسوأ رمية ممكنة
roll-better-than = أفضل من { $percent }% من الرميات
roll-worse-than = أسوأ من { $percent }% من الرميات
roll-rolled-by = رمية { $name }
roll-again = ارمِ مجددًا
roll-half = النصف: { $total }

roll-total =
    .total = { $count }
    .damage = ضرر { $count }
    .hits =
        { $count ->
            [one] إصابة واحدة
            [two] إصابتان
            [few] { $count } إصابات
           *[other] { $count } إصابة
        }
    .successes =
        { $count ->
            [one] نجاح واحد
            [two] نجاحان
            [few] { $count } نجاحات
            [many] { $count } نجاحًا
           *[other] { $count } نجاح
        }
    .icons =
        { $count ->
            [one] أيقونة واحدة
            [two] أيقونتان
            [few] { $count } أيقونات
           *[other] { $count } أيقونة
        }
    .wounds =
        { $count ->
            [one] جرح واحد
            [two] جرحان
            [few] { $count } جروح
            [many] { $count } جرحًا
           *[other] { $count } جرح
        }
    .armies =
        بقي { $count ->
            [one] مهاجم واحد
            [two] مهاجمان
            [few] { $count } مهاجمين
            [many] { $count } مهاجمًا
           *[other] { $count } مهاجم
        }
roll-to-hit = { $total } للإصابة
roll-damage-if-it-lands = ضرر { $total } عند الإصابة
roll-in-total = المجموع { $total }
roll-against = { $first } مقابل { $second }
roll-critical = حاسمة
roll-success = نجاح
roll-failure = فشل

secret-title = رمية سرية من { $name }
secret-only-gm = لا يراها إلا { $gm }.
secret-kept =
    تُحفظ لمدة { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }.
secret-rolled-by = رمية سرية من { $name }
secret-peek = ألقِ نظرة
secret-reveal = اكشف
secret-expired =
    انتهت صلاحية هذه الرمية. تُحفظ الرميات السرية لمدة { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }.
secret-not-yours = لا يرى هذه الرمية ولا يكشفها إلا من رُميت له.

command-odds = الاحتمالات الدقيقة لأي نرد، مع رسم بياني
    .details = يقبل كل ما يقبله `/roll`. الاحتمالات محسوبة وليست من عينات. ولأنظمة الألعاب يعطي احتمال كل نتيجة. قارن حتى أربع رميات بكلمة `vs`، واجمع الرميات بكلمة `total`.
    .expression = النرد، مثل 2d6+3 أو 4d6kh3
    .target = يعطي احتمال هذا المجموع أو أكثر
    .versus = نرد آخر للمقارنة
odds-two-targets = حددت هدفين. أبقِ واحدًا.
odds-label-unread = هذه الاحتمالات لن تأخذ { $label } في الحسبان. اكتب ما تريد احتماله على شكل هدف، مثل 2d6 exactly 7 أو d20+5 at most 14 أو at least one 6 on 4d6. اسم اللعبة يأتي أولًا، مثل risk 3 vs 2.
odds-too-many-curves =
    يقارن الرسم الواحد حتى { $most ->
        [one] رمية واحدة
        [two] رميتين
        [few] { $most } رميات
       *[other] { $most } رمية
    }.
odds-title = { $dice }: { $answer }
odds-among = { $chance } للحصول على { $totals }
odds-subject =
    .exactly = النرد الذي يُظهر { $number } في { $dice }
    .at_least = النرد الذي يُظهر { $number } أو أكثر في { $dice }
    .at_most = النرد الذي يُظهر { $number } أو أقل في { $dice }
    .alike = النرد المتطابق في { $dice }
    .run = الأرقام المتتالية في { $dice }
    .pairs = الأزواج في { $dice }
    .house = فول هاوس في { $dice }
odds-answer =
    .at_least = { $chance } للحصول على { $number } أو أكثر
    .at_most = { $chance } للحصول على { $number } أو أقل
    .exactly = { $chance } للحصول على { $number } بالضبط
odds-to-succeed = { $chance } للنجاح
odds-or-better-than = { $chance } لنتيجة { $outcome } أو أفضل
odds-average =
    .total = المتوسط { $mean }
    .damage = متوسط الضرر { $mean }
    .hits = متوسط الإصابات { $mean }
    .successes = متوسط النجاحات { $mean }
    .icons = متوسط الأيقونات { $mean }
    .wounds = متوسط الجروح { $mean }
    .armies = متوسط المهاجمين الباقين { $mean }
odds-critical = حاسمة: { $chance }
odds-note = { $note }: { $chance }
odds-no-difficulty = حدد الصعوبة لتعرف احتمال كل نتيجة.
odds-assumed = تفترض هذه الاحتمالات { $arguments }، لأنك لم تحدد ذلك.
odds-of-each = هذه احتمالات كل رمية على حدة، وعدد الرميات { $count }. أضف كلمة total لمجموعها.
odds-brief = المتوسط { $mean }، وغالبًا من { $low } إلى { $high }
odds-beats = فوز { $dice } على { $rival }: { $chance }
odds-fraction = بالضبط { $fraction }
odds-one-in = نحو 1 من كل { $count }
odds-barely-possible = ممكن، لكن باحتمال أقل من { $bound }
odds-win = فوز
odds-tie = تعادل
odds-lose = خسارة
odds-chance = الاحتمال
odds-or-better = أو أفضل
odds-outcome = { $name }: { $chance } (أو أفضل: { $or_better })
odds-bounds = من { $min } إلى { $max }
odds-no-maximum = من { $min }، بلا حد أعلى
odds-no-minimum = حتى { $max }، بلا حد أدنى
odds-no-bounds = بلا حد أدنى ولا أعلى
odds-summary =
    { $bounds }
    المتوسط { $mean }، والوسيط { $median }
    الـ90% الوسطى من الرميات: من { $low } إلى { $high }
    التشتت (الانحراف المعياري): { $spread }
odds-cut-off = تُحسب الانفجارات حتى يقل احتمالها عن 1e-22.

odds-axis =
    .total = المجموع
    .damage = الضرر
    .hits = الإصابات
    .successes = النجاحات
    .icons = الأيقونات
    .wounds = الجروح
    .armies = المهاجمون الباقون
odds-axis-grouped = { $axis }، في مجموعات من { $size }
odds-chart = رسم بياني للاحتمالات.
odds-chart-curve = متوسط { $dice } هو { $mean }، ويقع غالبًا بين { $low } و{ $high }.
odds-chart-marked =
    .at_least = { $number } أو أكثر: { $chance }
    .at_most = { $number } أو أقل: { $chance }
    .exactly = { $number } بالضبط: { $chance }
odds-chart-shaded =
    .at_least = المظلل، { $number } أو أكثر: { $chance }.
    .at_most = المظلل، { $number } أو أقل: { $chance }.
    .exactly = المظلل، { $number } بالضبط: { $chance }.

group-macro = أعطِ الرمية اسمًا وارمِها به
option-macro-server = استخدم ماكروات الخادم بدل ماكرواتك. تغييرها يتطلب صلاحية إدارة الخادم
command-macro-save = احفظ رمية باسم تختاره
    .details =
        يعمل الماكرو في أي موضع من `/roll` و`/odds` و`/range`، وقد يستخدم ماكروات أخرى. ماكرواتك معك في كل مكان، ولها الأولوية على ماكروات الخادم.
        المكافأة مثل `+3` تكون وحدها اختبار d20، وتكون مع نرد آخر مجرد رقم.
    .name = اسم من كلمة واحدة، مثل خنجر
    .expression = النرد الذي ترميه، مثل 2d8+3
    .server = { option-macro-server }
command-macro-list = اعرض ماكرواتك وارمِ أحدها بلمسة
    .server = { option-macro-server }
command-macro-delete = احذف ماكرو
    .name = الماكرو
    .server = { option-macro-server }
macro-saved = تم حفظ { $name }
macro-saved-for-server = تم حفظ { $name } لهذا الخادم
macro-rolls = الأمر { $line } يرمي { $dice }
macro-was = كان { $dice }
macro-deleted = تم حذف { $name }
macro-still-named-by = ماكروات ما زالت تستخدمه
macro-list = ماكرواتك
macro-list-of-server = ماكروات هذا الخادم
macro-none-yet = لا شيء بعد. جرّب `/macro save smite 2d8+1d6`.
macro-line = **{ $name }**: { $dice }
macro-line-of-server = **{ $name }** (الخادم): { $dice }
macro-menu = ارمِ ماكرو
macro-bad-name = لا يصلح { $name } اسمًا لماكرو. الاسم حروف وأرقام ومسافات لا يزيد طولها على { $most }، وليس صيغة نرد ولا كلمة تحتاجها الرميات مثل adv أو ac أو attack.
macro-no-room =
    الحد الأقصى { $most ->
        [one] ماكرو واحد
        [few] { $most } ماكروات
       *[other] { $most } ماكرو
    }. احذف واحدًا أولًا.
macro-behind-character = لدى { $name } رمية بهذا الاسم، ولها الأولوية ما دمت تلعب بهذه الشخصية.
macro-not-looked-up = تعذر الوصول إلى ماكرواتك الآن، فلم تُقرأ أي كلمة على أنها ماكرو.
macro-needs-dice = اكتب نرد الماكرو أيضًا، مثل /macro save smite 2d8.
macro-cannot-be-looked-up =
    { $problem }
    إن كان ماكرو فلا يمكن الوصول إليه. { $why }

group-character = احفظ رميات شخصية تحت اسم واحد
command-character-save = احفظ ورقة شخصية دفعة واحدة، والعب بها هنا
    .details =
        من قيم القدرات والمستوى تتكون ورقة D&D، ومنها يُحسب كل اختبار ورمية نجاة ومهارة. ومع `game:coc` تكون `spot hidden 55` رمية تلك اللعبة.
        تعمل كل رمية كالماكرو: `/roll dagger`. و`ki 3/3 short rest` عدّاد. الحفظ بالاسم نفسه يستبدل ورقة تلك الشخصية.
    .name = اسم الشخصية
    .rolls = أرقام ورميات وعدّادات بينها فواصل منقوطة: dex 16; hp 31; dagger +5 1d4+3
    .game = اللعبة التي تُرمى بها أرقامها، مثل coc
command-character-import = استورد شخصية من ملف، والعب بها هنا
    .details = الاستيراد مجددًا يحدّث الأرقام، ويُبقي نقاط الصحة والعدّادات والرميات التي أضفتها.
    .file = ملف JSON من Pathbuilder 2e أو The Dhole's House أو dnd5e في Foundry أو D&D Beyond
command-character-show = اعرض ورقة شخصيتك، مع رمياتها وعدّاداتها بلمسة
command-character-track = أنفق نقاط الصحة والعدّادات أو استعدها
    .changes = مثل: rage -1, hp -10, slots 3 = 2
command-character-rest = استعد ما تعيده الراحة
    .length = الراحة الطويلة تعيد نقاط الصحة أيضًا
choice-length =
    .short = قصيرة
    .long = طويلة
character-sheet = ورقة الشخصية
character-level = المستوى { $level }
character-news = { $name }: { $news }
character-updated = حُدّثت شخصية { $name }، وهي الآن شخصيتك هنا
character-undone = تم التراجع عن آخر تغيير
character-track = غيّر…
character-rest =
    .short = راحة قصيرة
    .long = راحة طويلة
character-spend-menu = أنفق…
character-roll-menu = ارمِ: { $first } … { $last }
character-changes-question = ما يتغير
    .example = hp -5
character-not-applied = ما لا يُطبَّق على رمياتك
character-left-out = ما لم يُستورد
character-not-imported = لا تُستورد التعاويذ والعتاد والملاحظات والصور.
character-needed = لا تلعب هنا بأي شخصية. اختر واحدة بالأمر /character use، أو ابدأ بالأمر /character save أو /character import.
character-not-in-use = لم تعد تلعب هنا بشخصية { $name }. اخترها بالأمر /character use.
character-file-too-large = هذا أكبر من حد ملف الشخصية، وهو { $most } ميبيبايت.
character-file-unknown = ليس في هذا الملف شخصية كاملة يستطيع البوت قراءتها. يقرأ البوت ملفات JSON المصدَّرة من Pathbuilder 2e وThe Dhole's House وdnd5e في Foundry وD&D Beyond.
character-unknown-game = لا توجد لعبة ذات أوراق شخصيات باسم { $name }.
character-sheet-full = تتسع الورقة حتى { $numbers } من الأرقام و{ $counters } من العدّادات.
character-bare-number = ما معنى { $typed }؟ إن كان رمية في لعبة فسمِّها، مثل game:coc.
character-reading-counter = عدّاد
character-reading-number = مجرد رقم
character-unknown-rank = ليس في هذه اللعبة تدريب كهذا في { $name }. احفظه رميةً مع مكافأتها.
character-ranks-need-scores = يحتاج التدريب إلى لعبة وقيم قدراتها، مثل level 5; str 18, dex 12.
character-unknown-counter = ليس لشخصيتك عدّاد باسم { $name }.
character-which-change = ما الذي يتغير في { $name }؟
character-change-count = اكتب من 1 إلى { $most } من التغييرات القصيرة، مثل rage -1, hp -10.
character-not-enough = لا يوجد ما يكفي من { $name }: بقي { $left }.
character-no-hit-points = ليس لشخصيتك نقاط صحة. أضفها إلى ورقتها، مثل hp 31.
command-character-use = اختر الشخصية التي تلعب بها في هذا الخادم
    .name = الشخصية، أو none
command-character-list = اعرض شخصياتك
command-character-delete = احذف شخصية
    .name = الشخصية
character-saved = حُفظت شخصية { $name }، وهي الآن شخصيتك هنا
character-in-use = تلعب هنا بشخصية { $name }
character-none-in-use = لا تلعب هنا بأي شخصية
character-none-yet = جرّب `/character save Mira rolls:init +3; dagger 1d4+3`.
character-dropped = لم تعد موجودة
character-keep-dropped = احتفظ بها أيضًا
character-others = شخصياتك الأخرى
character-menu = العب بشخصية أخرى
character-panel = انشر لوحة أزرار
character-question = اسم ونرده في كل سطر
    .example =
        init +3
        dagger 1d4+3
character-unknown = ليس لديك شخصية باسم { $name }.
character-no-room = أقصى عدد للشخصيات { $most }. احذف واحدة أولًا.
character-roll-count = عدد رميات الشخصية من 1 إلى { $most }.
character-roll-twice = توجد رميتان باسم { $name }. أبقِ واحدة.
character-roll-needs-dice = تحتاج كل رمية إلى اسم ثم نرد، مثل dagger 1d4+3.
character-not-refilled = لا تعيد أي استراحة ملء هذه: { $names }.

command-panel = انشر أزرارًا يضغطها أي شخص ليرمي
    .details = ثبّتها وستبقى تعمل. إن لم تحدد رميات أخذت رميات شخصيتك، وإلا فماكرواتك. يرمي الزر النرد الذي كان في الماكرو عند إنشاء اللوحة.
    .rolls = حتى 25 رمية، بينها فواصل منقوطة: d20; Fireball = 8d6
panel-title = اضغط لترمي
panel-note = يمكن لأي شخص ضغطها. ثبّت هذه الرسالة لتبقى في المتناول.
panel-button-count = عدد أزرار اللوحة من 1 إلى { $most }.
panel-left-out = بلا زر: { $names }

odds-sweep =
    .damage = { $dice }: متوسط الضرر مقابل كل درجة درع
    .chance = { $dice }: الاحتمال مقابل كل هدف
odds-sweep-axis =
    .target = الهدف
    .damage = متوسط الضرر
    .chance = الاحتمال
odds-span-too-wide = أقصى عدد للأهداف في النطاق { $most }.

chance =
    .push = إعادة الرمي
    .luck = الحظ: أنفق { $cost }
    .willpower = قوة الإرادة
    .benny = نقطة بيني
    .edge = الميزة
    .hero_point = نقطة بطولة
chance-title = { $chance }: { $result }
chance-before = قبلها: { $result }، { $dice }
chance-first-stands = الرمية الأولى أفضل، فهي المعتمدة.
chance-spent = { $name }: بقي { $left }.
chance-not-yours = هذا لصاحب الرمية وحده.
chance-used = أخذت هذه الرمية فرصتها الثانية.
chance-expired = فات وقت الفرصة الثانية لهذه الرمية.
loss-title = { $result }، وخسارة { $amount } من { $name }
loss-counter =
    .sanity = سلامة العقل
loss-roll = الخسارة: { $dice }
