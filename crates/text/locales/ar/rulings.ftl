# Model-written translation of ../en/rulings.ftl.

options-too-many = أقصى عدد للخيارات في القائمة { $most }. احفظ القائمة الأطول بالأمر /table save.
options-sentence = { $typed } تبدو جملة. لتكون قائمة، ضع فواصل بين بنودها.

command-coin = ارمِ عملة
    .count = عدد العملات
coin-side =
    .heads = صورة
    .tails = كتابة
coin-count = صورة { $heads }، كتابة { $tails }
coin-again = ارمِ مجددًا

command-pick = اختر من قائمة، أو ارمِ على جدول محفوظ
    .details = ضع الخيار بين علامتي اقتباس لتبقى فيه الفواصل أو كلمة «أو». و`1-20` يسرد تلك الأرقام.
    .options = خيارات بينها فواصل، أو اسم جدول
    .count = كم تختار، بلا تكرار
pick-count =
    { $count ->
        [one] الاختيار
        [two] اختياران
        [few] { $count } اختيارات
        [many] { $count } اختيارًا
       *[other] { $count } اختيار
    }
pick-from-list = من بين { $count }: { $options }
pick-from-table = من جدول { $name }
pick-again = اختر مجددًا
pick-one-or-two = هل { $option } خيار واحد؟
pick-apart = لا، افصله
pick-together = نعم، خيار واحد
pick-as-list = اختر إحدى هذه الكلمات
pick-no-such-table = لا يوجد جدول باسم { $name }. للاختيار من قائمة ضع فواصل بين الخيارات.
pick-not-your-table = هذا الجدول خاص بشخص آخر، فلا يرمي عليه غيره.
pick-too-few = لا يمكن اختيار { $count } من { $options } بلا تكرار.
pick-how-often = عدد الاختيارات في الأمر الواحد من 1 إلى { $most }.
pick-first-option = ما الخيار الأول؟

command-shuffle = رتّب الأدوار أو وزّع الفرق
    .options = أسماء بينها فواصل
    .teams = عدد الفرق، وتكون متساوية قدر الإمكان
shuffle-first = الدور الأول: { $name }
shuffle-teams =
    { $count ->
        [one] فريق واحد
        [two] فريقان
        [few] { $count } فرق
        [many] { $count } فريقًا
       *[other] { $count } فريق
    }
shuffle-place = { $number }. { $name }
shuffle-team = **الفريق { $number }**: { $names }
shuffle-again = اخلط مجددًا
shuffle-too-few = اكتب اسمين على الأقل، وافصل بين الأسماء بفواصل.
shuffle-too-many-teams =
    عدد الأسماء ({ $count }) لا يكفي لتكوين { $teams ->
        [one] فريق واحد
        [two] فريقين
        [few] { $teams } فرق
        [many] { $teams } فريقًا
       *[other] { $teams } فريق
    }.

group-table = احفظ جداول عشوائية لترمي عليها بالأمر /pick
option-table-server = استخدم جداول الخادم بدل جداولك. تغييرها يتطلب صلاحية إدارة الخادم
command-table-save = احفظ جدولًا عشوائيًا: بالكتابة أو اللصق أو من ملف
    .details =
        تُفصل البنود بالفواصل المنقوطة أو بنهايات الأسطر، وإلا فبالفواصل. `1-3 wolves` نطاق كما تطبعه الكتب، وعنوان مثل `2d6` يحدد النرد. يُرمى `{"{"}2d6{"}"}` داخل البند، ويختار `{"{"}loot{"}"}` من جدول آخر.
        إن لم تكتب بنودًا فُتح نموذج تلصق فيه. جداولك معك في كل مكان، ولها الأولوية على جداول الخادم.
    .name = اسم قصير
    .entries = البنود، مثل 1-3 ذئاب؛ 4-5 قطاع طرق؛ 6 غول
    .file = ملف نصي أو CSV فيه بند في كل سطر
    .server = { option-table-server }
command-table-show = اعرض بنود جدول
    .name = الجدول
command-table-list = اعرض جداولك وجداول الخادم
command-table-delete = احذف جدولًا
    .name = الجدول
    .server = { option-table-server }
table-row = **{ $range }** { $entry }
table-roll = ارمِ عليه
table-list = الجداول
table-list-own = جداولك
table-list-of-server = جداول هذا الخادم
table-none-yet = لا شيء بعد. جرّب `/table save road entries:1-3 wolves; 4-5 bandits; 6 a troll`.
table-menu = اعرض جدولًا
table-question = بند في كل سطر
    .example =
        1-3 wolves
        4-5 {"{"}1d4{"}"} bandits
        6 a troll
table-replaced = محتواه السابق مرفق.
table-deleted = بنوده مرفقة.
table-still-named-by = جداول ما زالت تذكره
table-note-heading = اعتُبر السطر { $line } عنوانًا.
table-note-rolled = اعتُبرت الأرقام نتائج رمي { $dice }.
table-note-numbers-kept = الأرقام ليست مرتبة ترتيب جدول، فهي جزء من البنود، ولكل البنود الاحتمال نفسه.
table-note-continued =
    { $count ->
        [one] سطر واحد
        [two] سطران
        [few] { $count } أسطر
        [many] { $count } سطرًا
       *[other] { $count } سطر
    } بلا رقم، { $count ->
        [one] فأُلحق
        [two] فأُلحق كل منهما
       *[other] فأُلحق كل منها
    } بالبند الذي قبله.
table-inner-not-yet = لا يوجد جدول باسم { $name } بعد. احفظه قبل أن ترمي على هذا الجدول.
table-unknown = لا يوجد جدول باسم { $name }.
table-bad-name = لا يزيد طول اسم الجدول على { $most }، ويضم حرفًا على الأقل، بلا فواصل أو أقواس معقوفة أو نرد. أما بنوده فمكانها الخيار entries.
table-entries-and-file = أرسل البنود أو ملفًا، لا الاثنين معًا.
table-not-text = هذا الملف ليس نصًا يمكن قراءته. احفظه بصيغة CSV أو نصًا بترميز UTF-8.
table-empty = ليس في هذا أي بند.
table-too-long =
    لا يزيد الجدول على { $most ->
        [one] بند واحد
        [two] بندين
        [few] { $most } بنود
        [many] { $most } بندًا
       *[other] { $most } بند
    } و{ $bytes } بايت.
table-entry-too-long =
    البند { $entry } أطول من الحد، وهو { $most ->
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
table-expected = يجب أن يبدأ البند { $entry } بالرقم { $number } ليتبع الذي قبله.
table-no-text = في البند { $entry } رقم ولا شيء بعده.
table-other-dice = أرقام البنود لا تطابق نتائج { $dice } الممكنة. صحّح الأرقام أو العنوان.
table-date = حوّل جدول البيانات نطاقًا إلى التاريخ { $cell }. اجعل تنسيق ذلك العمود نصًا، واكتب النطاق من جديد.
table-bad-weight = يحتاج البند { $entry } إلى وزن من 1 إلى 999.
table-no-room = أقصى عدد للجداول { $most }. احذف واحدًا أولًا.
table-too-many-braces = أقصى عدد للأشياء المختلفة بين أقواس معقوفة في الجدول { $most }.
table-loop = ستدور هذه الجداول بلا نهاية: { $chain }
table-missing-inner = يذكر البند جدول { $name }، وهو غير موجود. احفظه بالأمر /table save.
table-grows = هذا يتوسع أكثر من المسموح. يتبع الأمر الواحد حتى { $braces } من أزواج الأقواس المعقوفة، بعمق { $depth } من الجداول، وحتى { $bytes } بايت لكل اختيار.

group-deck = اسحب من أوراق اللعب في هذه القناة
command-deck-new = أعطِ هذه القناة مجموعة أوراق جديدة
    .details = يتكرر بند الجدول في المجموعة بقدر اتساع نطاقه.
    .cards = standard أو jokers أو tarot، أو جدول محفوظ، أو قائمة أوراق
    .confirm = { option-take-hands }
command-deck-draw = اسحب أوراقًا تبقى خارج المجموعة حتى الخلط
    .count = عدد الأوراق
    .secret = لا يراها غيرك
command-deck-shuffle = أعد كل الأوراق إلى المجموعة
    .confirm = { option-take-hands }
option-take-hands = استرجع الأوراق التي مع الآخرين دون سؤال
command-deck-show = اعرض عدد الأوراق الباقية وما سُحب منها
deck-kind =
    .standard = أوراق اللعب
    .jokers = أوراق اللعب مع الجوكر
    .tarot = التاروت
deck-own = مجموعتك الخاصة
deck-new =
    { $name }: { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }
deck-title = { $name }: بقي { $left } من { $count }
deck-shuffled = تم الخلط: عادت كل الأوراق ({ $count })
deck-count =
    { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }
deck-left = بقي { $count }
deck-out = المسحوب: { $cards }
deck-held = المسحوب سرًا: { $count }
deck-whole-hand = أوراقك: { $cards }
deck-drawn-by = سُحبت بواسطة { $name }
deck-shown-by = أوراق { $name }
deck-drew-secretly =
    { $name }: سحب { $count ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
       *[other] { $count } ورقة
    } سرًا.
deck-made = لم يكن في هذه القناة أوراق، فأُنشئت لها مجموعة من 52 ورقة لعب.
deck-replaced = تحل محل المجموعة القديمة وما سُحب من أوراقها ({ $count }).
deck-replace = استبدل المجموعة
deck-others-hold =
    { $count ->
        [one] مع شخص آخر أوراق من هذه المجموعة، وسيفقدها.
        [two] مع شخصين آخرين أوراق من هذه المجموعة، وسيفقدانها.
        [few] مع { $count } أشخاص آخرين أوراق من هذه المجموعة، وسيفقدونها.
        [many] مع { $count } شخصًا آخر أوراق من هذه المجموعة، وسيفقدونها.
       *[other] مع { $count } شخص آخر أوراق من هذه المجموعة، وسيفقدونها.
    }
deck-draw =
    { $count ->
        [1] اسحب
       *[other] اسحب { $count }
    }
deck-draw-secretly = اسحب سرًا
deck-draw-rest = اسحب الباقي ({ $count })
deck-numbers-name = الأرقام مكتوبة على الأوراق
deck-numbers-count = الأرقام تحدد عدد الأوراق
deck-shuffle = اخلط
deck-hand = أوراقي
deck-reveal = اكشف أوراقي
deck-none = لا أوراق في هذه القناة. أنشئ مجموعة بالأمر /deck new.
deck-no-hand = ليس معك أوراق سرية.
deck-unknown = لا توجد مجموعة أوراق أو جدول باسم { $name }. اكتب standard أو jokers أو tarot، أو اسم جدول، أو أوراقًا بينها فواصل.
deck-too-large =
    لا تزيد المجموعة على { $most ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $most } أوراق
       *[other] { $most } ورقة
    }.
deck-list-too-long =
    لا تزيد المجموعة المكتوبة على { $most ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $most } أوراق
       *[other] { $most } ورقة
    }، ولا اسم الورقة على { $length ->
        [one] حرف واحد
        [two] حرفين
        [few] { $length } أحرف
        [many] { $length } حرفًا
       *[other] { $length } حرف
    }.
deck-too-few =
    { $count ->
        [0] نفدت الأوراق.
        [one] بقيت ورقة واحدة فقط، فلم يُسحب شيء.
        [two] بقيت ورقتان فقط، فلم يُسحب شيء.
        [few] بقيت { $count } أوراق فقط، فلم يُسحب شيء.
       *[other] بقيت { $count } ورقة فقط، فلم يُسحب شيء.
    }
deck-card =
    .red_joker = الجوكر الأحمر
    .black_joker = الجوكر الأسود
    .fool = الأحمق
    .magician = الساحر
    .high_priestess = الكاهنة العليا
    .empress = الإمبراطورة
    .emperor = الإمبراطور
    .hierophant = الكاهن الأعظم
    .lovers = العاشقان
    .chariot = العربة
    .strength = القوة
    .hermit = الناسك
    .wheel_of_fortune = عجلة الحظ
    .justice = العدالة
    .hanged_man = الرجل المعلّق
    .death = الموت
    .temperance = الاعتدال
    .devil = الشيطان
    .tower = البرج
    .star = النجمة
    .moon = القمر
    .sun = الشمس
    .judgement = الحساب
    .world = العالم
deck-tarot-card =
    .wands = { $rank } العصي
    .cups = { $rank } الكؤوس
    .swords = { $rank } السيوف
    .pentacles = { $rank } العملات
deck-tarot-rank =
    .ace = آس
    .two = اثنين
    .three = ثلاثة
    .four = أربعة
    .five = خمسة
    .six = ستة
    .seven = سبعة
    .eight = ثمانية
    .nine = تسعة
    .ten = عشرة
    .page = غلام
    .knight = فارس
    .queen = ملكة
    .king = ملك

group-score = سجّل نقاط هذه القناة
command-score-add = أضف نقاطًا أو اخصمها
    .details = يبدأ الاسم الجديد من 0. يمكن لأي شخص تغيير النقاط، ويرجع زر «تراجع» حتى 10 تغييرات.
    .scores = أسماء ومقادير: أحمد 5، سارة -2، الفريق الأحمر +2d6
command-score-set = اضبط النقاط على قيم جديدة
    .scores = أسماء ومقادير: أحمد 20، سارة 20
command-score-remove = أزل أسماء من اللوحة
    .names = أسماء بينها فواصل
command-score-show = انشر النقاط من جديد
command-score-clear = أزل كل الأسماء من اللوحة
score-title = النقاط
score-line = **{ $points }** { $name }
score-change = { $name } { $change }
score-dice = { $name }: { $dice }
score-removed =
    تمت إزالة { $count ->
        [one] اسم واحد
        [two] اسمين
        [few] { $count } أسماء
        [many] { $count } اسمًا
       *[other] { $count } اسم
    }
score-had = كانت نقاط { $name }: { $points }
score-undone = { $name }: تراجع عن آخر تغيير
score-none-yet = لا نقاط بعد. جرّب `/score add Ann 5, Bo 12`.
score-new-name = { $name } اسم جديد. إن كنت تقصد { $other } فاضغط «تراجع».
score-add = أضف نقاطًا
score-set = اضبط النقاط
score-add-or-set = علامة يساوي تحتمل المعنيين. هل أضبط النقاط على هذه الأرقام أم أضيفها؟
score-add-one = نقطة واحدة لـ…
score-question = أسماء ومقادير
    .example = أحمد 5، سارة -2، أنا 2d6
score-example = اكتب أسماء ومقادير، مثل «أحمد 5، سارة -2».
score-how-many = كم نقطة لصالح { $names }؟
score-correction = لتصحيح النقاط، اضغط «تراجع» وأضف المقدار الصحيح، أو أدخل المجموع الجديد بالأمر `/score set`.
score-as-new = إنه اسم جديد
score-known-or-new = { $name } ليس في اللوحة. اكتب لكل اسم مقداره، مثل Ann -5, Bo 5، أو اختر أدناه.
score-for-whom = لمن هذه النقاط؟ ضع اسمًا قبل المقدار، مثل «أحمد 5».
score-unknown = لا أحد في اللوحة باسم { $name }.
score-remove-names-only = هذا يزيل أسماء من اللوحة ولا يقبل مقادير. لخصم النقاط استخدم /score add Ann -2.
score-full = أقصى عدد للأسماء في اللوحة { $most }.
score-name-too-long =
    الاسم { $name } أطول من الحد، وهو { $most ->
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
score-line-too-long =
    لا يزيد نص النقاط على { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.

command-rule = اسأل عن القواعد: حالة أو تعويذة أو لعبة أو قاعدة خاصة بهذا الخادم
    .details = يعرف حالات D&D وقواعدها الشائعة وتعاويذها ذات الرخصة المفتوحة، وطريقة الرمي في كل نظام، وألعاب يخت. أضف `2014` أو `2024` لتحديد الإصدار.
    .topic = مثل prone أو half cover أو fireball أو how to play yahtzee
rule-unknown = ليس لدى البوت قاعدة عن { $topic }. يمكن لمدير الخادم إضافتها بالأمر /houserule save.
rule-which = أي هذه تقصد؟
rule-the-spell = تعويذة { $name }
rule-the-book = القاعدة الأصلية: { $name }
rule-other-edition = في { $edition }
rule-not-in-edition = لا توجد هذه القاعدة في قواعد { $edition }.
rule-in-english = هذا الملخص بالإنجليزية فقط.
rule-house = قاعدة خاصة بهذا الخادم، من وضع { $name }، { $time }.
rule-source =
    .both = D&D 2014 و2024، ملخص من SRD 5.1 و5.2
    .older = D&D 2014، ملخص من SRD 5.1
    .newer = D&D 2024، ملخص من SRD 5.2
    .spell = D&D 2024، بأرقام SRD 5.2
    .game = كما تُلعب في /game
spell-kind =
    { $level ->
        [0] تعويذة بسيطة، { $school }
       *[other] المستوى { $level }، { $school }
    }
spell-fact =
    .time = وقت الإلقاء: { $value }
    .range = المدى: { $value }
    .area = المنطقة: { $value }
    .duration = المدة: { $value }
    .components = المكونات: { $value }
spell-attack = هجوم بتعويذة
spell-lands =
    .save = رمية نجاة { $save }
    .half = رمية نجاة { $save }، ونصف الضرر عند النجاح
spell-at-level = في المستوى { $level }: { $dice }
spell-higher = ارمِها بمستوى أعلى…
spell-newer-only = هذه أرقامها في 2024، وليس لدي غيرها. قد تختلف في 2014.
spell-numbers-only = أهدافها وآثارها الأخرى في نص التعويذة.
spell-modifier-question = معدِّلك لإلقاء التعاويذ
    .example = 3

group-houserule = قواعد هذا الخادم الخاصة، ولها الأولوية في /rule
command-houserule-save = احفظ قاعدة، أو ملف Markdown فيه قواعد. يتطلب صلاحية إدارة الخادم
    .topic = موضوعها، مثل الجرعات
    .text = نص القاعدة. اتركه لتكتبه في نموذج
    .file = ملف Markdown فيه عنوان لكل قاعدة
command-houserule-list = اعرض قواعد هذا الخادم الخاصة وصدّرها
command-houserule-delete = احذف قاعدة. يتطلب صلاحية إدارة الخادم
    .topic = القاعدة
houserule-count =
    { $count ->
        [0] لا قواعد خاصة في هذا الخادم
        [one] قاعدة خاصة واحدة
        [two] قاعدتان خاصتان
        [few] { $count } قواعد خاصة
       *[other] { $count } قاعدة خاصة
    }
houserule-saved =
    { $count ->
        [1] تم حفظ { $name }
        [two] تم حفظ قاعدتين
        [few] تم حفظ { $count } قواعد
       *[other] تم حفظ { $count } قاعدة
    }{ $replaced ->
        [0] {""}
       *[other] ، مع استبدال { $replaced }
    }
houserule-undone = تم التراجع عن آخر تغيير في القواعد الخاصة
houserule-add = أضف قاعدة
houserule-title-question = موضوعها
    .example = الجرعات
houserule-text-question = نص القاعدة
    .example = شرب الجرعة فعل إضافي.
houserule-what = أرسل موضوعًا مع نصه، أو ملفًا وحده.
houserule-unknown = ليس في هذا الخادم قاعدة باسم { $topic }.
houserule-too-long = قاعدة { $topic } أطول من المسموح. أقصى عدد لأحرف الموضوع { $title }، ولأحرف النص { $text }.
houserule-no-room = أقصى عدد للقواعد الخاصة في الخادم { $most }.
houserule-no-headings = لا قواعد في هذا الملف. يجب أن يكون نص Markdown، وفوق كل قاعدة عنوان مثل «## الجرعات».
houserule-opening-left-out = استُبعد النص الذي قبل أول عنوان.
houserule-server-only = لا تعمل القواعد الخاصة إلا داخل خادم.
houserule-manager-only = تغيير القواعد الخاصة يتطلب صلاحية إدارة الخادم.

command-settings-table = اختر إصدار D&D وقواعد يخت التي يلعب بها هذا الخادم
    .edition = يُعتمد في /rule وفي القتال بسلاح ضخم
    .yacht = قواعد /yacht و/advise و/game إن لم يُذكر غيرها
table-settings = طاولة هذا الخادم
table-settings-edition = D&D: { $edition }
table-settings-unset = لم يُحدَّد إصدار
table-settings-server-only = لا تعمل هذه الإعدادات إلا داخل خادم.
table-settings-manager-only = تغييرها يتطلب صلاحية إدارة الخادم.
table-settings-away = تعذر الوصول إلى قواعد الخادم، فهذه قواعد يخت.

command-table-roll = ارمِ على جدول، كما يفعل /pick
    .name = الجدول، مع معدِّل أو عدد إن شئت: react +2, loot 3 times
    .count = عدد البنود المختلفة
table-rolled = { $roll } على جدول { $name }
table-no-modifier = الجدول الذي يُرمى بنرد d66 لا يقبل معدِّلًا.
table-not-foundry = ملف JSON هذا ليس RollTable كما يصدّره Foundry.
