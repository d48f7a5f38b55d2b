# Model-written translation of ../en/meta.ftl.

command-help = ما تفعله الأوامر، مع أمثلة
    .command = أمر أو لعبة أو موضوع مثل dnd أو initiative أو minecraft
help-title = تيبل رايت
help-try = جرّب { $example }
help-more = المزيد
help-menu = كيف أبدأ مع…
help-unknown = لا يوجد أمر أو موضوع باسم { $typed }.
help-overview-note = لشرح أمر واحد اكتب /help { $command }.
help-topic-dice = النرد
    .text =
        الأمر `/roll 2d6+3` يرمي النرد، و`/roll +5` يرمي d20 مع مكافأة.
        تصلح الكلمات العادية أيضًا: `تسلل +5 مع أفضلية صعوبة 15`، `4d6 أسقط الأدنى`، `8d6 نار نصف الضرر`، `d20 سرًا`.
        الأمر `/odds 8d6 target:30` يعطي الاحتمال الدقيق، و`/macro save smite 2d8` يعطي الرمية اسمًا.
        لألعاب كثيرة رمياتها الخاصة، وتجدها في `/help systems`.
help-topic-dnd = سجون وتنانين
    .text =
        الأمر `/roll +5 adv` اختبار، و`/roll attack +7 ac 15 2d6+4` هجوم مع ضرره. و`/roll stats` يرمي قيم القدرات.
        جهّز شخصيتك مرة واحدة بالأمر `/character import`، أو اكتب `/character save Mira rolls:level 3; dex 16; hp 31; ac 15; dagger +5 1d4+3`. و`/rule prone` يجيب عن سؤال في القواعد.
        يطلب مدير اللعبة رمية من الجميع بالأمر `/check Dexterity save DC 15`، ويدير معركة بالأمر `/combat start` الذي يقترح أرقام الوحوش ذات الرخصة المفتوحة.
help-topic-initiative = المعارك والرميات الجماعية
    .text =
        1. يرسل مدير اللعبة `/combat start` ويضيف المخلوقات: `3 Goblin +2 hp 7 ac 15; Ogre srd`.
        2. يضغط كل لاعب «انضم».
        3. اضغط «ابدأ». الهجوم بالأزرار، أو بسطر واحد: `/combat attack +5 1d8+3 to:ogre`. لا يرى أرقام الوحوش إلا مدير اللعبة.
        لترتيب الأدوار فقط، أو لرمية واحدة من الجميع، استخدم `/check Initiative`.
help-topic-board-games = الألعاب اللوحية والقرارات السريعة
    .text =
        الأمر `/pick Catan, Azul, Wingspan` يختار اللعبة، و`/shuffle Ann, Bo, Cy` يرتب الأدوار أو الفرق.
        الأمر `/score add Ann 5, Bo 12` يسجل النقاط، ومعه زر «تراجع».
        الأمر `/coin` يرمي عملة، و`/deck draw 5` يسحب من أوراق القناة.
help-topic-yahtzee = يخت وياتزي
    .text =
        الأمر `/game start rules:yahtzee` يستضيف مباراة حتى ثمانية لاعبين، بنرد البوت أو بنردكم.
        الأمر `/yacht 12345 large straight rules:yahtzee` يحسب نقاط رمية، و`/advise 44551 rules:yahtzee` يعطي أفضل حركة.
        من دون `rules:` تُطبَّق قواعد يخت الكلاسيكية، وفيها تختلف نقاط التسلسلات والفول هاوس.
help-topic-minecraft = الصنع
    .text =
        الأمر `/craft book 2` يبيّن ما تجمعه وترتيب الصنع. أضف `game:valheim` أو `game:satisfactory` أو `game:stardew` إن كنت لا تلعب ماينكرافت.
        الأمر `/materials` يفعل ذلك لمخطط بناء أو قائمة مواد، و`/pack add` يقبل مودًا أو وصفات لعبة أخرى.
        الأمر `/project new` يسجل ما يحضره كل شخص لبناء مشترك.
help-group-note = لشرح أحدها اكتب /help { $command }.
help-summary = { $summary }.
help-options = الخيارات
help-option = { $name }: { $about }
help-examples = أمثلة

group-privacy = اعرض ما هو محفوظ عنك أو احذفه
command-privacy-show = احصل على كل ما هو محفوظ عنك
command-privacy-delete = احذف كل ما هو محفوظ عنك
    .details = يُحذف ما يخصك وحدك. أما ما تشاركه مع غيرك فيبقى فيه نصيبك بلا اسمك ولا معرّفك. لا يمكن التراجع عن هذا.
    .confirm = اجعله true للحذف
privacy-nothing = لا شيء محفوظ عنك
privacy-title =
    { $count ->
        [one] سجل واحد
        [two] سجلان
        [few] { $count } سجلات
        [many] { $count } سجلًا
       *[other] { $count } سجل
    } عنك
privacy-line = { $kind }: { $count }
privacy-kind =
    .characters = شخصيات
    .chances = فرص ثانية مستخدمة
    .house_rules = قواعد خاصة
    .table_settings = إعدادات الطاولة
    .check = رمية جماعية
    .deck = أوراق لعب
    .fight = معركة
    .habits = إجابات محفوظة
    .language = لغة
    .scores = نقاط
    .tables = جداول
    .entry = قيد
    .game = مباراة
    .macros = ماكروات
    .pack = حزمة
    .packs = حزم
    .project = مشروع
    .projects = مشاريع
    .record = سجل
    .secret = رمية سرية
privacy-attached = كلها في الملف المرفق. الأمر `/privacy delete` يحذفها.
privacy-attached-in-part = البيانات أكبر من سعة ملف واحد ({ $mib } ميبيبايت)، فلم يُرفق الباقي. يمكن لمشغّل البوت إرساله. الأمر `/privacy delete` يحذفها كلها.
privacy-unreadable =
    تعذرت قراءة { $count ->
        [one] سجل واحد
        [two] سجلين
        [few] { $count } سجلات
        [many] { $count } سجلًا
       *[other] { $count } سجل
    }، فلم يُذكر سوى { $count ->
        [one] مفتاحه
        [two] مفتاحيهما
       *[other] مفاتيحها
    }.
privacy-not-confirmed = لم يُحذف شيء. لحذف بياناتك نهائيًا أضف confirm:true.
privacy-deleted = لم يعد شيء محفوظًا عنك
privacy-deleted-count =
    ما حُذف أو أُزيلت منه هويتك: { $count ->
        [one] سجل واحد
        [two] سجلان
        [few] { $count } سجلات
        [many] { $count } سجلًا
       *[other] { $count } سجل
    }. تبقى الرسائل المرسلة سابقًا في ديسكورد.
privacy-deleted-in-part = ما زال بعض بياناتك محفوظًا
privacy-deleted-damaged =
    حُذف بالكامل بسبب التلف: { $count ->
        [one] سجل واحد
        [two] سجلان
        [few] { $count } سجلات
        [many] { $count } سجلًا
       *[other] { $count } سجل
    }.
privacy-left-newer =
    حفظ إصدار أحدث من البوت { $count ->
        [one] سجلًا واحدًا
        [two] سجلين
        [few] { $count } سجلات
        [many] { $count } سجلًا
       *[other] { $count } سجل
    }، وهو وحده يستطيع تغيير ما حفظه. أخبر مشغّل البوت.
privacy-delete-again = البيانات أكثر مما يحذفه أمر واحد. نفّذه مرة أخرى لحذف الباقي.
