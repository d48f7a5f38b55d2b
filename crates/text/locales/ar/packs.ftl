# Model-written translation of ../en/packs.ftl.

group-pack = وصفات هذا الخادم الخاصة، من حزم البيانات والمودات والملفات النصية
command-pack-add = أضف إلى هذا الخادم وصفات حزمة بيانات أو مود، أو لعبة من ملف وصفات
    .details =
        يتطلب صلاحية إدارة الخادم. بعدها تسري وصفات الحزمة ووسوم أغراضها على خطط هذا الخادم. تُستبدل الحزمة التي لها اسم الملف نفسه.
        إن دارت وصفاتها في حلقة، فلا تُستخدم افتراضيًا أكثر وصفات الحلقة مضاعفةً لمكوناتها، مثل تفريغ صندوق.
        ملف YAML من ResourceCalculator، أو JSON من FactorioLab، أو جدول فيه وصفة في كل صف، أو نص فيه وصفة في كل سطر، يصبح لعبة باسم الملف.
    .file = ملف zip لحزمة بيانات، أو jar لمود، أو وصفات لعبة بصيغة YAML أو JSON أو جدول أو نص
command-pack-list = اعرض حزم بيانات هذا الخادم وألعابه
command-pack-remove = أزل حزمة بيانات أو لعبة
    .name = الحزمة أو اللعبة
pack-added =
    تمت إضافة { $name }: { $recipes ->
        [one] وصفة واحدة
        [two] وصفتان
        [few] { $recipes } وصفات
       *[other] { $recipes } وصفة
    }
pack-replaced =
    تم استبدال { $name }: { $recipes ->
        [one] وصفة واحدة
        [two] وصفتان
        [few] { $recipes } وصفات
       *[other] { $recipes } وصفة
    }
pack-also-added =
    مع { $tags ->
        [one] وسم واحد
        [two] وسمين
        [few] { $tags } وسوم
        [many] { $tags } وسمًا
       *[other] { $tags } وسم
    } للأغراض و{ $names ->
        [one] اسم واحد
        [two] اسمين
        [few] { $names } أسماء
        [many] { $names } اسمًا
       *[other] { $names } اسم
    }. تسري على خطط هذا الخادم من الآن.
pack-skipped = ما تم تخطيه
pack-skipped-why = السبب
pack-skipped-at = { $name } في السطر { $line }
pack-skipped-where = السطر
pack-skipped-line = { $count }: { $reason } ({ $examples })
pack-filters = وهي تعطّل أيضًا الوصفات السابقة التي يذكرها مرشّحها.
pack-list = حزم البيانات في هذا الخادم: { $count }
pack-line =
    { $name }: { $recipes ->
        [one] وصفة واحدة
        [two] وصفتان
        [few] { $recipes } وصفات
       *[other] { $recipes } وصفة
    }
pack-none = تستخدم الخطط الوصفات الأصلية. أضف غيرها بالأمر `/pack add`.
pack-removed = تمت إزالة { $name }
pack-unknown =
    { $count ->
        [0] لا توجد حزمة باسم { $typed }. ليس في هذا الخادم أي حزمة.
       *[other] لا توجد حزمة باسم { $typed }. في هذا الخادم { $names }.
    }
pack-too-large = لحزم الخادم مجتمعةً { $mib } ميبيبايت من الذاكرة، وهذه تحتاج إلى أكثر. أزل حزمة أو استخدم واحدة أصغر.
pack-no-room =
    الحد الأقصى للخادم { $packs ->
        [one] حزمة واحدة
        [two] حزمتان
        [few] { $packs } حزم
       *[other] { $packs } حزمة
    } و{ $recipes ->
        [one] وصفة واحدة
        [two] وصفتان
        [few] { $recipes } وصفات
       *[other] { $recipes } وصفة
    }. أزل حزمة أولًا.
pack-nothing-usable = ليس في هذا الأرشيف وصفات أو وسوم أغراض صالحة. مكانها مجلد data فيه.
pack-just-changed = تغيرت حزم الخادم للتو. حاول مجددًا.
pack-server-only = لا يعمل /pack إلا داخل خادم.
pack-add-server-only = لا تُضاف الحزم إلا داخل خادم.
pack-add-manager-only = إضافة حزمة تتطلب صلاحية إدارة الخادم.
pack-remove-server-only = لا تُزال الحزم إلا داخل خادم.
pack-remove-manager-only = إزالة حزمة تتطلب صلاحية إدارة الخادم.

group-recipe = طرق صنع غرض، ووصفات ألعاب هذا الخادم الخاصة
command-recipe-show = اعرض طرق صنع غرض وما يُستخدم فيه
    .item = الغرض
    .game = { option-game }
command-recipe-add = أضف وصفة إلى إحدى ألعاب هذا الخادم الخاصة
    .details =
        يتطلب صلاحية إدارة الخادم. الاسم الجديد ينشئ لعبة جديدة ليس فيها شيء من ماينكرافت. تُستبدل الوصفة التي لها الناتج والمكونات نفسها، أيًا كانت الكميات. افصل بين الوصفات بفاصلة منقوطة.
        تأتي النواتج الثانوية بعد الناتج، مثل 2 Plastic + Residue = 3 Oil.
    .recipe = الناتج ومكوناته ومكان صنعه: 20 Bronze Nails = Bronze + 2 Wood @ Forge
    .game = اللعبة، ولا يلزم ذكرها إن لم يكن في الخادم غيرها
command-recipe-remove = أزل وصفات غرض من إحدى ألعاب هذا الخادم الخاصة
    .item = الغرض، أو وصفة واحدة كاملة
    .game = اللعبة، ولا يلزم ذكرها إن لم يكن في الخادم غيرها
recipe-ways =
    { $count ->
        [0] { $item }: لا وصفة
        [one] { $item }
        [two] { $item }: وصفتان
        [few] { $item }: { $count } وصفات
       *[other] { $item }: { $count } وصفة
    }
recipe-first-ways = هذه أول { $count } منها.
recipe-way = { $made } من { $inputs }
recipe-lettered = { $ingredient } ({ $letter })
recipe-or-the-like = ما شابه
recipe-used-in = يُستخدم في
recipe-station =
    .furnace = الفرن
    .smithing_table = منضدة الحدادة
    .crafting_table = طاولة النجارة
    .blast_furnace = فرن صهر المعادن
    .smoker = المدخن
    .campfire = موقد النار
    .axe = بالفأس
    .shovel = بالمجرفة
    .hoe = بالمعزقة
    .shears = بمقص الجز
    .water = بالماء
    .air = بالترك في الهواء
    .stonecutter = قاطع الحجارة
    .brewing_stand = منضدة التخمير
    .other = وصفة
recipe-added =
    تمت إضافة { $count ->
        [one] وصفة واحدة
        [two] وصفتين
        [few] { $count } وصفات
       *[other] { $count } وصفة
    } إلى { $name }
recipe-removed =
    تمت إزالة { $count ->
        [one] وصفة واحدة
        [two] وصفتين
        [few] { $count } وصفات
       *[other] { $count } وصفة
    } من { $name }
recipe-replaced = بدلًا من
recipe-none-to-remove = ليس في { $name } وصفة لصنع { $typed }.
recipe-server-only = لا تعمل الألعاب الخاصة إلا داخل خادم.
recipe-manager-only = تغيير وصفات لعبة يتطلب صلاحية إدارة الخادم.
own-game-started = أُنشئت لعبة { $name }
own-game-how = خطّط فيها بالأمر /craft مع game:{ $name }.
own-game-is-built-in = لعبة { $name } مدمجة، فلا تُزال وصفاتها. لجمع غرض بدل صنعه استخدم /settings craft مع raw:.
own-game-hides = حلّت لعبة هذا الخادم الخاصة محل { $name } المدمجة، وليس فيها شيء من وصفاتها. تلك الوصفات مرفقة، لتضيف إليها وترسل الملف إلى /pack add. الأمر /pack remove يعيد اللعبة المدمجة.
own-game-list = ألعابه الخاصة
own-game-built-in = المدمجة
own-game-gone = كانت هذه آخر وصفة، فحُذفت لعبة { $name }.
own-game-old-recipes = وصفاتها السابقة مرفقة.
own-game-also = هذه الأغراض في { $name } أيضًا. لخطتها أضف game:{ $name }.
own-game-plan-in = في { $name }
own-game-which = لأي لعبة هذا؟ سمِّها في game:، مثل game:Valheim.
own-game-unknown = لا توجد هنا لعبة باسم { $typed }. الموجود: { $names }. الأمر /recipe add ينشئ غيرها.
own-game-is-minecraft = تُغيَّر وصفات ماينكرافت بحزمة بيانات والأمر /pack add. اختر للعبتك اسمًا آخر.
own-game-bad-name =
    اسم اللعبة سطر واحد لا يزيد على { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.

group-settings = الإعدادات الافتراضية لهذا الخادم
command-settings-craft = حدد لعبة هذا الخادم المعتادة وطريقة وضع خططه
    .details = يتطلب صلاحية إدارة الخادم. تُضاف الوصفات والمواد الخام إلى ما سبق ضبطه، و`none` يمسحها. للخيارات المكتوبة في الأمر الأولوية على الإعدادات، ويحتفظ المشروع بالإعدادات التي بدأ بها.
    .use = { option-use }
    .raw = { option-raw }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .stonecutter = { option-stonecutter }
    .game = لعبة الخطط التي لا تذكر لعبة
command-settings-show = اعرض الإعدادات الافتراضية لهذا الخادم
command-settings-storage = اعرض ما يشغل مساحة تخزين هذا الخادم، واحذفه
    .details = يتطلب صلاحية إدارة الخادم. يعرض المشاريع، ومعركة كل قناة ونقاطها وأوراقها، وما تنتهي صلاحيته تلقائيًا.
storage-title = المستخدَم { $used } من { $mib } ميبيبايت
storage-line = { $name }: { $kib } كيبيبايت
storage-project = مشروع { $name }
storage-in-channel =
    .deck = أوراق اللعب في { $channel }
    .fight = المعركة في { $channel }
    .scores = النقاط في { $channel }
storage-all = كل ما هو من نوع «{ $kind }»
storage-menu = احذف…
storage-question = { $name }: حذف نهائي؟
storage-deleted = تم الحذف
storage-some-left = بقي للحذف: { $count }. اختره مجددًا لحذف الباقي.
storage-gone = سبق حذف هذا.
storage-manager-only = عرض مساحة تخزين هذا الخادم يتطلب صلاحية إدارة الخادم.
settings-title = إعدادات الصنع في هذا الخادم
settings-changed = تغيرت إعدادات الصنع في هذا الخادم
settings-none = تستخدم الخطط الإعدادات الأصلية.
settings-how = الخيارات المكتوبة في الأمر لها الأولوية على هذه الإعدادات.
settings-recipes = الوصفات
settings-game = اللعبة
settings-raw = تتوقف الخطط عند
settings-wood = الخشب
settings-fuel = الوقود
settings-stonecutter = قاطع الحجارة
settings-on = مفعّل
settings-off = معطّل
settings-too-many = أقصى عدد للأغراض في الإعدادات { $most }.
settings-server-only = لا يعمل /settings إلا داخل خادم.
settings-manager-only = تغيير الإعدادات يتطلب صلاحية إدارة الخادم.
