# Model-written translation of ../en/packs.ftl.

group-pack = وصفات هذا الخادم الخاصة، من حزم البيانات والمودات والملفات النصية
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
own-game-list = ألعابه الخاصة
own-game-gone = كانت هذه آخر وصفة، فحُذفت لعبة { $name }.
own-game-old-recipes = وصفاتها السابقة مرفقة.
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
command-settings-show = اعرض الإعدادات الافتراضية لهذا الخادم
settings-title = إعدادات الصنع في هذا الخادم
settings-changed = تغيرت إعدادات الصنع في هذا الخادم
settings-none = تستخدم الخطط الإعدادات الأصلية.
settings-how = الخيارات المكتوبة في الأمر لها الأولوية على هذه الإعدادات.
settings-recipes = الوصفات
settings-raw = تتوقف الخطط عند
settings-wood = الخشب
settings-fuel = الوقود
settings-stonecutter = قاطع الحجارة
settings-on = مفعّل
settings-off = معطّل
settings-too-many = أقصى عدد للأغراض في الإعدادات { $most }.
settings-server-only = لا يعمل /settings إلا داخل خادم.
settings-manager-only = تغيير الإعدادات يتطلب صلاحية إدارة الخادم.
