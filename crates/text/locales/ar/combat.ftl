# Model-written translation of ../en/combat.ftl.

group-combat = أدِر معركة: الأدوار ونقاط الصحة والحالات
option-combat-to = أسماء، مثل غول أو غوبلن 2 أو أنا
command-combat-start = ابدأ معركة في هذه القناة وكن مدير اللعبة فيها
    .details = تكفي أزرار اللوحة لإدارة معظم المعركة. يرى الجميع نقاط صحة اللاعبين، ولا يرون من المخلوق إلا ما يبدو من جراحه.
    .name = اسم المعركة
    .dice = ما يرميه الجميع للمبادرة، إن لم يكن 1d20
command-combat-add = أضف مخلوقات لا يرى أرقامها غيرك
    .details =
        في كل سطر اسم، ومعه بأي ترتيب: عدد، ومعدِّل للمبادرة أو `init 12`، و`hp` و`ac` و`hidden`. النرد بلا إشارة، كما في `Thug 2d6`، هو رمية المبادرة كاملة.
        تُرقَّم المخلوقات إذا تعددت أو كان الاسم موجودًا من قبل. ولكل منها رميته.
    .creatures = الأسماء مع أرقامها، مثل 3 غوبلن +2 صحة 2d6 درع 15؛ وكر مبادرة 20
command-combat-join = انضم إلى المعركة بشخصيتك
    .details = إن لم تكتب شيئًا بعده استخدم آخر سطر لك في هذا الخادم، أو `init` و`hp` من شخصيتك. الانضمام مرة أخرى يغيّر بياناتك.
    .character = اسمك وأرقامك، مثل ميرا +3 صحة 31 درع 15
command-combat-next = ابدأ القتال أو أنهِ الدور
    .details = لمدير اللعبة ولصاحب الدور. يتخطى المخلوقات التي بلغت 0، وينبّه اللاعب التالي.
command-combat-damage = ألحِق ضررًا بمقاتل أو أكثر
    .details = يُرمى النرد مرة واحدة لكل الأسماء. لا تنزل نقاط الصحة تحت 0. وإن لم تُحدَّد نقاط صحة جُمع الضرر.
    .amount = رقم أو نرد
    .to = { option-combat-to }
command-combat-heal = عالِج مقاتلًا أو أكثر، حتى الحد الأقصى لنقاط الصحة
    .amount = رقم أو نرد
    .to = { option-combat-to }
command-combat-condition = ضع حالة على مقاتل أو أزلها
    .name = أي كلمة، مثل مسموم
    .to = { option-combat-to }
    .rounds = تنتهي بانتهاء هذا العدد من أدوار الهدف
    .off = أزلها بدل وضعها
command-combat-edit = غيّر نقاط الصحة أو الدرع أو المبادرة أو الإخفاء
    .details = `hp 10` يضبط نقاط الصحة، و`hp 10/59` يضبط حدها الأقصى أيضًا. `init 4` يضبط المبادرة، و`+2` يعيد رميها. لا يغيّر اللاعب إلا بياناته.
    .creature = الاسم وما يتغير، مثل: غول صحة 10 مبادرة 4
command-combat-remove = أخرِج أحدًا من المعركة
    .creature = { option-combat-to }
command-combat-undo = تراجع عن آخر تغيير
    .details = يرجع حتى 15 تغييرًا. لا يتراجع اللاعب إلا عن تغييراته.
command-combat-show = انشر اللوحة من جديد
command-combat-handover = سلّم إدارة اللعبة لغيرك
    .gm = مدير اللعبة الجديد
command-combat-end = أنهِ المعركة
    .details = لمدير اللعبة، أو لمن لديه صلاحية إدارة الخادم.

combat-gathering = ارموا للمبادرة
combat-run-by = مدير اللعبة: { $name }.
combat-turn = الجولة { $round }: { $name }
combat-turn-hidden = الجولة { $round }: مدير اللعبة
combat-nobody-up = الجولة { $round }: لم يبقَ أحد واقفًا
combat-over =
    { $rounds ->
        [0] أُلغيت المعركة
        [one] انتهت المعركة بعد جولة واحدة
        [two] انتهت المعركة بعد جولتين
        [few] انتهت المعركة بعد { $rounds } جولات
       *[other] انتهت المعركة بعد { $rounds } جولة
    }
combat-your-turn = { $player }، حان دورك.
combat-several = { $count } من المقاتلين
combat-added = تمت إضافة { $names }
combat-joined = انضمام { $name } بمبادرة { $initiative }
combat-initiative-kept = لم يُعَد رمي المبادرة. يمكنك ذلك بالأمر `/combat edit`.
combat-changed = تم تعديل { $names }
combat-removed = تم إخراج { $names }
combat-revealed = ظهور { $name }
combat-damaged = إلحاق ضرر قدره { $amount } بـ{ $names }
combat-healed = علاج { $names } بمقدار { $amount }
combat-fallen =
    { $count ->
        [one] سقوط { $names }.
       *[other] سقوط كل من { $names }.
    }
combat-has-condition = { $names }: { $condition }
combat-condition-off = { $names }: زالت حالة { $condition }
combat-handed-over = للمعركة مدير لعبة جديد
combat-you-run-it = { $player }، إدارة اللعبة لك الآن.
combat-undone =
    .add = تم التراجع عن إضافة المخلوقات
    .join = تم التراجع عن الانضمام
    .edit = تم التراجع عن آخر تعديل
    .remove = تم التراجع عن الإخراج
    .turn = تم التراجع عن إنهاء الدور
    .damage = تم التراجع عن آخر ضرر
    .heal = تم التراجع عن آخر علاج
    .condition = تم التراجع عن تغيير الحالة
    .end = المعركة مستمرة

combat-empty = يضغط اللاعبون «انضم»، ويضيف مدير اللعبة المخلوقات.
combat-with-initiative = { $name } ({ $initiative })
combat-struck-out = ~~{ $name }~~
combat-hit-points = الصحة { $current }/{ $most }
combat-damage-taken = الضرر { $damage }
combat-armour = الدرع { $armour }
combat-hidden = مخفي
combat-hurt = جريح
combat-badly-hurt = جراحه بالغة
combat-down = سقط
combat-condition-for = { $name } ({ $turns })
combat-join = انضم
combat-add = أضف مخلوقات
combat-begin = ابدأ
combat-next = التالي
combat-damage = ضرر
combat-heal = علاج
combat-condition = حالة
combat-game-master = شاشة المدير
combat-show = اعرض اللوحة
combat-end = أنهِ المعركة
combat-damage-menu = ألحِق ضررًا بـ…
combat-off-menu = أزل حالة…
combat-edit-menu = عدّل…
combat-reveal-menu = اكشف…

combat-creatures-question = نوع واحد من المخلوقات في كل سطر
    .example =
        3 غوبلن +2 صحة 2d6 درع 15
        قاتل +3 صحة 40 مخفي
combat-character-question = الاسم ومكافأة المبادرة ونقاط الصحة
    .example = ميرا +3 صحة 31، أو ميرا مبادرة 17 للنرد الحقيقي
combat-edit-question = الاسم وقيمه الجديدة
    .example = غول صحة 10/59 درع 11 مبادرة 4 مخفي
combat-amount-question = المقدار
    .example = 7، أو 2d6+3
combat-to-question = لمن
    .example = غول أو غوبلن 2 أو أنا
combat-condition-question = الحالة
    .example = مسموم، أو «غير مسموم» لإزالتها
combat-rounds-question = عدد الجولات
    .example = اتركه فارغًا لتبقى حتى تُزال

combat-none = لا معركة في هذه القناة. ابدأ واحدة بالأمر /combat start.
combat-going-on = في هذه القناة معركة جارية. يمكن أن ينهيها مديرها أو من لديه صلاحية إدارة الخادم.
combat-game-master-only = هذا لمدير اللعبة وحده.
combat-join-first = هذا للمشاركين في المعركة. اضغط «انضم» أولًا.
combat-own-entry-only = مدير اللعبة وحده يغيّر بيانات الآخرين.
combat-not-your-turn = لا ينهي الدور إلا صاحبه أو مدير اللعبة.
combat-nobody-to-act = لا أحد يستطيع أخذ دور. انضم، أو أضف مخلوقات، أو أنهِ المعركة.
combat-undo-own-only = آخر تغيير ليس لك، فلا يتراجع عنه إلا مدير اللعبة.
combat-nothing-to-undo = لم يبقَ ما يمكن التراجع عنه.
combat-end-not-yours = لا ينهي المعركة إلا مدير اللعبة أو من لديه صلاحية إدارة الخادم.
combat-successor-out-of-reach = لا يستطيع هذا الشخص ضغط الأزرار هنا، فلا يمكنه إدارة المعركة.
combat-full = أقصى عدد للمقاتلين في المعركة { $most }. أخرِج بعضهم أولًا.
combat-already-in = أنت في المعركة بالفعل. لتغيير بياناتك أضف الجديد، مثل /combat join hp 31.
combat-in-as-another = أنت في المعركة باسم { $name }، ولكل لاعب شخصية واحدة. يمكن لمدير اللعبة إضافة مرافقين. للتبديل استخدم /combat remove me أولًا.
combat-one-each = لكل لاعب شخصية واحدة. يمكن لمدير اللعبة إضافة مرافقين.
combat-player-not-hidden = لا يمكن إخفاء شخصية لاعب. ضع عليها حالة «مخفي» بدل ذلك.
combat-initiative-one-roll = المبادرة رمية مكشوفة واحدة بنرد عادي، مثل 1d20+3 أو 2d6.
combat-edit-what = اكتب الاسم وما يتغير، مثل «غول صحة 10 مبادرة 4» أو «غول مخفي».
combat-unknown = لا أحد في المعركة باسم { $name }.
combat-which = الاسم { $name } يطابق أكثر من واحد. أيهم تقصد؟
combat-all-of-them = الكل ({ $count })
combat-not-hidden = { $name } ليس من المخلوقات المخفية.
combat-damage-or-heal = هل { $amount } ضرر أم علاج؟
combat-too-many-conditions = بلغت حالات { $name } حدها ({ $most }). أزل واحدة أولًا.
combat-condition-not-on = حالة { $condition } غير موجودة على من حددت.
