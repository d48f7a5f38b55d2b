# Model-written translation of ../en/project.ftl.

group-project = اجمعوا مواد البناء معًا
option-project = أي مشروع، إن تعددت المشاريع
option-items = أغراض مع كمياتها: 2 ستاك رمل، كتاب 10
option-member = من تنوب عنه، إن كنت قائد المشروع
command-project-new = ابدؤوا معًا جمع المواد لمشروع بناء
    .name = اسم المشروع
    .items = ما ستبنونه: رف كتب 15، منصة القراءة
    .file = { option-file }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
    .missing_only = { option-missing-only }
command-project-show = اعرض اللوحة، ويمكن تثبيتها وتحديثها، أو حالة غرض واحد
    .project = { option-project }
    .item = غرض واحد: كم بقي منه، ومن حجزه ومن أحضره
command-project-claim = تعهّد بإحضار شيء. إن لم تذكر كمية حُجز كل ما لم يُحجز
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-release = ألغِ حجزًا. إن لم تذكر كمية أُلغي كله
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-give = سجّل ما سلّمته
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-made = سجّل ما صنعته من مخزون المشروع، بكل خطواته
    .details = إن لم تذكر كمية سُجّل صنع كل ما يسمح به المخزون. يستهلك الصهر وقود المشروع إن وُجد.
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-take = سجّل ما أخذته من صناديق المشروع
    .items = { option-items }
    .project = { option-project }
command-project-recount = اضبط مخزون بعض الأغراض على ما في الصناديق فعلًا
    .details = الجرد للقائد وحده. تبقى الأغراض غير المذكورة كما هي.
    .items = ما في الصناديق: جلد 12، ورقة 0
    .project = { option-project }
command-project-mine = حجوزاتك، على شكل قائمة تسوق
    .project = { option-project }
    .member = { option-member }
command-project-history = اعرض قيود السجل المرقمة
    .project = { option-project }
command-project-undo = تراجع عن آخر إجراء لك، أو عن قيد برقمه
    .project = { option-project }
    .entry = رقمه، من /project history
    .member = صاحب الإجراء الأخير، إن كنت قائد المشروع
command-project-add = أضف أغراضًا أو ملفًا آخر إلى الأهداف
    .items = { option-items }
    .project = { option-project }
    .file = { option-file }
    .missing_only = { option-missing-only }
command-project-remove = أنقص من الأهداف. إن لم تذكر كمية أُزيل الغرض كله
    .items = { option-items }
    .project = { option-project }
command-project-edit = غيّر الاسم أو الوصفات، أو الأهداف من ملف معدَّل
    .details = تحل أهداف الملف محل الأهداف الحالية، ويبقى ما سُلِّم. يضيف `use` و`raw` إلى الاختيارات السابقة، و`none` يمسحها.
    .project = { option-project }
    .name = اسم جديد
    .file = { option-file }
    .missing_only = { option-missing-only }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
command-project-export = احصل على الأغراض والسجل والخطة في جداول بيانات
    .project = { option-project }
command-project-close = أغلق مشروعًا ليصبح للقراءة فقط
    .project = { option-project }
command-project-reopen = أعد فتح مشروع مغلق
    .project = { option-project }
command-project-delete = احذف مشروعًا وسجله، واحصل على نسخة مصدَّرة منه
    .project = { option-project }
    .confirm = احذفه دون سؤال
command-project-list = اعرض مشاريع هذا الخادم

project-progress =
    .open = { $name }: جُمع { $percent }%
    .closed = { $name }: جُمع { $percent }%، مغلق
project-complete =
    .open = { $name }: جُمع كل شيء
    .closed = { $name }: جُمع كل شيء، مغلق
project-no-targets =
    .open = { $name }: لا أهداف بعد
    .closed = { $name }: لا أهداف بعد، مغلق
project-as-of = آخر تحديث: { $time }
project-lost-targets =
    أُزيلت الحزمة أو اللعبة التي جاء منها { $count ->
        [one] هدف واحد
        [two] هدفان
        [few] { $count } أهداف
        [many] { $count } هدفًا
       *[other] { $count } هدف
    }. أعد إضافتها، أو أزل { $count ->
        [one] الهدف
        [two] الهدفين
       *[other] الأهداف
    }.
project-fuel = الوقود
project-to-gather = ما بقي جمعه
project-claimant = { $name } { $count }
project-claimed-in-all = المحجوز { $count }
project-unnamed = العضو { $id }
project-ready-made = ما سيُحضَر جاهزًا

project-craftable = ما يمكن صنعه الآن
project-surplus = الفائض
project-contributors = المساهمون
project-gave = { $name }: تسليم { $gave }
project-made = { $name }: صنع { $made }
project-gave-and-made = { $name }: تسليم { $gave }، وصنع { $made }
project-to-make = ما بقي صنعه
project-refresh = حدّث
project-full-list = القائمة كاملة
project-mine = قائمتي
project-claim-menu = احجز…
project-give-menu = سلّم…
project-unclaimed = غير المحجوز { $count }
project-needed = المطلوب { $count }
project-other-items = شيء آخر، أو عدة أشياء

project-picture = { $headline }. { $bars }.
project-percent = { $percent }%
project-other-kinds = أنواع أخرى: { $count }
project-picture-rest = الباقي
project-picture-rest-detail = أشخاص آخرون، وجرد، وأغراض مصنوعة

project-start = ابدأ مشروعًا
project-name-question = اسمه
    .example = المكتبة
project-list-form =
    .claim = حجز
    .give = تسليم
project-items-question = أي أغراض، وكم؟
    .example = 2 ستاك رمل، كتاب 10
project-item-form =
    .claim = حجز { $item }
    .give = تسليم { $item }
project-claim-question = كم؟ اتركه فارغًا لكل ما لم يُحجز
    .example = 64، أو 2 ستاك
project-give-question = كم؟
    .example = 64، أو 2 ستاك

project-add-some = أضف بعضها بالأمر `/project add`.
project-items-in-name = { $items } ستصبح جزءًا من اسم المشروع. ضع ما تريد بناءه في الخيار items:.
project-option-in-words = { $words } ليست جزءًا من اسم غرض. اذكر المشروع في project: واختر الشخص في member:.
project-news =
    .claim = { $name }: حجز { $items }
    .release = { $name }: إلغاء حجز { $items }
    .give = { $name }: تسليم { $items }
    .made = { $name }: صنع { $items }
    .take = { $name }: أخذ { $items }
    .recount = { $name }: جرد { $items }
    .start = { $name }: البدء بالأهداف { $items }
    .have = { $name }: البدء بمخزون { $items }
    .add = { $name }: إضافة { $items }
    .remove = { $name }: إزالة { $items }
    .edit = { $name }: تغيير { $items }
    .close = { $name }: إغلاق المشروع
    .reopen = { $name }: إعادة فتح المشروع
project-edited-name = الاسم إلى { $name }
project-edited-targets = الأهداف
project-edited-recipes = الوصفات
project-by-proxy = { $news } (بواسطة { $name })
project-entry = القيد رقم { $number }
project-undo = تراجع
project-used = استهلك ذلك { $items }.
project-on-the-way = وصُنع في أثناء ذلك { $items }.
project-far-too-many =
    { $needed ->
        [0] كمية { $amount } أكثر بكثير من المطلوب: لم يكن ينقص شيء. إن كان هذا خطأ فاضغط «تراجع».
       *[other] كمية { $amount } أكثر بكثير من المطلوب ({ $needed }). إن كان هذا خطأ فاضغط «تراجع».
    }
project-ledger-had = كان في السجل { $amount }.
project-now-in-stock = في المخزون الآن { $amount }.
project-counts-for = تم احتساب { $item } بدل { $spared }.
project-counts-as-fuel = تم احتساب { $item } وقودًا، فبقي { $missing }.
project-many-kinds =
    { $count ->
        [one] نوع واحد
        [two] نوعين
        [few] { $count } أنواع
        [many] { $count } نوعًا
       *[other] { $count } نوع
    } من الأغراض
project-taken-back = تم التراجع عن: { $news }
project-stays-released = حُجز أو سُلِّم بعد ذلك، فيبقى الحجز ملغى.
project-has-surplus = يوجد فائض قدره { $amount }.
project-counts-in-another-form = تم احتساب { $item } ضمن ما تحتاج إليه الخطة بشكل آخر.
project-no-more-needed = لا حاجة إلى المزيد من { $item }.
project-to-go = بقي { $amount }.
project-to-go-partly-claimed =
    { $unclaimed ->
        [0] بقي { $amount }، وكله محجوز.
       *[other] بقي { $amount }، وغير المحجوز منه { $unclaimed }.
    }
project-board = اللوحة
project-thanks = 🎉 جُمع كل ما يلزم لمشروع **{ $name }**. شكرًا يا { $names }!

project-your-list = قائمتك في { $name }
project-their-list = قائمة { $member } في { $name }
project-no-claims = لا شيء محجوز. اختر شيئًا من اللوحة، أو استخدم `/project claim`.
project-claims-cut = كان المحجوز أكثر من هذا، لكن المشروع لم يعد يحتاج إلى الباقي.
project-claims-not-needed = لم يعد المشروع يحتاج إلى ما حُجز.
project-gather-for-claims = لصنعها اجمع
project-delivered = المسلَّم
project-claimed = المحجوز
project-goes-into = يدخل في
project-history =
    { $name }: { $count ->
        [one] قيد واحد
        [two] قيدان
        [few] { $count } قيود
        [many] { $count } قيدًا
       *[other] { $count } قيد
    }
project-history-line =
    .standing = **{ $number }** { $news } · { $time }
    .undone = **{ $number }** ~~{ $news }~~ · ملغى
project-history-how = الأمر /project undo يلغي أي قيد برقمه.
project-list = المشاريع المفتوحة: { $count }
project-list-empty = ابدأ واحدًا بالأمر `/project new`، أو من أي خطة.
project-list-closed = المغلقة

project-export-cut =
    يتسع ملف السجل حتى { $rows ->
        [one] سطر واحد
        [two] سطرين
        [few] { $rows } أسطر
        [many] { $rows } سطرًا
       *[other] { $rows } سطر
    }، فهو يبدأ من القيد { $first }.
project-exported = في items.csv صف لكل غرض، وفي ledger.csv كل القيود، وفي plan.csv الخطوات المتبقية.
project-sheet-column =
    .entry = القيد
    .time = الوقت (غرينتش)
    .member = العضو
    .action = الإجراء
    .item = الغرض
    .id = المعرّف
    .amount = الكمية
    .undone = ملغى
    .change = تغيّر المخزون
    .proxy = سُجّل بواسطة
    .needed = المطلوب
    .delivered = المسلَّم
    .left = المتبقي
    .stacks = الستاكات
    .who = الشخص
    .claimed = صاحب الحجز
    .stock = في المخزون
    .work = العمل
project-sheet-work =
    .gather = جمع
    .fuel = وقود
    .make = صنع
    .other = غير ذلك
    .unknown = غير معروف
project-sheet-action =
    .claim = حجز
    .release = إلغاء حجز
    .give = تسليم
    .made = صنع
    .take = أخذ
    .recount = جرد
    .start = هدف أولي
    .have = مخزون أولي
    .add = إضافة هدف
    .remove = إزالة هدف
    .edit = تعديل
    .close = إغلاق
    .reopen = إعادة فتح
    .used = استهلاك
    .left_over = متبقٍّ
project-sheet-yes = نعم

project-server-only = لا يعمل /project إلا داخل خادم.
project-none-on-server = لا مشاريع في هذا الخادم. ابدأ واحدًا بالأمر /project new.
project-which = أي مشروع: { $names }؟
project-none-closed = لا يوجد مشروع مغلق في هذا الخادم.
project-already-open = مشروع { $name } مفتوح بالفعل.
project-unknown = لا يوجد مشروع باسم { $typed }. جرّب { $names }.
project-gone = هذا المشروع غير موجود في هذا الخادم.
project-is-closed = مشروع { $name } مغلق. ما زال يمكن عرضه وتصديره، ولقائده أن يستخدم /project reopen.
project-bad-name =
    لا يزيد اسم المشروع على { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }. أما أغراضه فمكانها الخيار items.
project-name-taken = يوجد بالفعل مشروع مفتوح باسم { $name }.
project-no-room = أقصى عدد للمشاريع المفتوحة في الخادم { $most }. أغلق واحدًا أولًا.
project-share-used = أقصى عدد للمشاريع المفتوحة للعضو الواحد في هذا الخادم { $most }. أغلق أحد مشاريعك أو احذفه أولًا.
project-edit-what = حدد ما تريد تغييره: name أو file أو use أو raw أو stonecutter أو wood أو fuel.
project-add-what = حدد ما تريد إضافته، بالخيار items أو بملف.
project-missing-only-needs-file = الخيار missing_only يختار عمودًا من قائمة، فهو يحتاج إلى ملف.
project-unchanged = هذا لا يغيّر شيئًا.
project-lead-only-recount = الجرد لمنشئ المشروع أو لمن لديه صلاحية إدارة الخادم.
project-lead-only-proxy = النيابة عن الآخرين لمنشئ المشروع أو لمن لديه صلاحية إدارة الخادم.
project-lead-only-edit = تعديل المشروع لمنشئه أو لمن لديه صلاحية إدارة الخادم.
project-lead-only-targets = تغيير الأهداف لمنشئ المشروع أو لمن لديه صلاحية إدارة الخادم.
project-lead-only-close = إغلاق المشروع وإعادة فتحه لمنشئه أو لمن لديه صلاحية إدارة الخادم.
project-delete-rest = احذف الباقي
project-deleted-in-part = أُغلق مشروع { $name }، وحُذف جزء من سجله الطويل
project-deleted-export = نسخته المصدَّرة مرفقة.
project-deleted = تم حذف { $name }
project-delete-question = هل تحذف { $name } وسجله كله؟ ستحصل على نسخة مصدَّرة، لكن لا يمكن التراجع.
project-lead-only-delete = حذف المشروع لمنشئه أو لمن لديه صلاحية إدارة الخادم.
project-lead-only-undo = تصحيح قيود الآخرين لمنشئ المشروع أو لمن لديه صلاحية إدارة الخادم.
project-not-a-target = ليس من أهداف هذا المشروع { $item }.
project-not-in-plan = ليس في خطة هذا المشروع { $item }.
project-needs-no-more = لا يحتاج المشروع إلى المزيد من { $item }.
project-all-claimed = كل المطلوب من { $item } محجوز، أو تغطيه حجوزات أخرى.
project-list-too-long = أقصى عدد للأغراض المختلفة التي يحجزها أو يصنعها أمر واحد { $most }. أرسل القائمة على أجزاء.
project-claim-too-large = غير المحجوز من { $item } هو { $count } فقط. احجز هذا القدر أو أقل.
project-not-claimed = لا يوجد حجز على { $item } لإلغائه.
project-not-in-stock =
    { $count ->
        [0] ليس في المخزون { $item }.
       *[other] ليس في المخزون إلا { $count } × { $item }.
    } إن كان في الصناديق أكثر فللقائد أن يستخدم /project recount.
project-no-use = لا حاجة في هذا المشروع إلى { $item }.
project-left-out = لم يُسجَّل { $item }، إذ لا حاجة إليه في هذا المشروع.
project-how-many = كم من { $item }؟ اكتب كمية، مثل 64 أو 2 ستاك.
project-no-step = ليس في الخطة خطوة تصنع { $item }. لتسجيل ما أحضرته استخدم /project give.
project-too-little-stock = يكفي مخزون المشروع الآن لصنع { $count } × { $item }، وينقصه { $lacking }. إن استخدمت موادك الخاصة فاستخدم /project give.
project-nothing-to-undo = لا شيء للتراجع عنه في { $name }.
project-used-since = منذ ذلك الحين نقص منه { $items } بالصنع أو الأخذ أو الجرد. تراجع عن تلك الخطوة أولًا، أو اطلب من القائد جردًا.
project-changed-since = غيّر قيد لاحق الشيء نفسه. تراجع عنه أولًا.
project-already-undone = سبق التراجع عن القيد { $number }.
project-recount-stands = ما جُرد بعد ذلك يبقى كما جُرد.
project-no-such-entry = ليس في { $name } قيد برقم { $number }. آخر قيد هو { $last }.
project-not-their-entry = القيد { $number } ليس لهذا العضو.
