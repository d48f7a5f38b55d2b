# Model-written translation of ../en/craft.ftl.

option-file = قائمة مواد أو مخطط بناء
option-missing-only = استخدم عمود الناقص في القائمة، لمخطط لم يكتمل بناؤه
option-count = يضرب الطلب كله في هذا العدد
option-have = ما لديك بالفعل: ورقة 5، جلد 12
option-use = وصفات أخرى، بحسب المكوّن أو المحطة: stick=bamboo, iron_ingot=blast_furnace
option-raw = أغراض تنتجها أو تشتريها، فتتوقف عندها الخطة: سبيكة حديد، ورقة
option-stonecutter = استخدم قاطع الحجارة كلما كان أوفر
option-wood = الخشب المستخدم حين يصلح أي خشب: spruce
option-fuel = ما تحرقه أفرانك: charcoal, lava bucket
option-game = اللعبة، مثل Valheim، إن لم تكن لعبة هذا الخادم المعتادة
command-craft = ما تجمعه وما تصنعه لأي غرض، في ماينكرافت أو Valheim أو Satisfactory أو لعبة أخرى
    .details =
        تنتج الوصفات دفعات كاملة، فيُقرَّب كل غرض للأعلى مرة واحدة بحسب حاجة كل ما يستخدمه. تتوقف الخطة عند المواد الخام. وحيث يصلح أي نوع من الخشب يُستخدم البلوط.
        تُكتب الكميات هكذا: `كتاب 2` أو `2 × كتاب` أو `1,000` أو `2k` أو `دزينة` أو `3 ستاكات + 5` أو `نصف شلكر` أو `a double chest of stone`. وتصلح أيضًا الأطقم مثل `diamond armour` والأسئلة مثل `كم حديد أحتاج لصنع 10 هوبر؟`.
    .item = غرض أو قائمة، مع الكميات: كتاب 2، 2 ستاك زجاج
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
command-materials = خطّط لبناء كامل من قائمة مواد أو مخطط بناء
    .details = يقبل قوائم لايتماتيكا (.txt، .csv، .json)، وجداول البيانات (.xlsx، .ods، CSV)، وقائمة فيها غرض في كل سطر، والمخططات (.litematic، .schem، .schematic، .mcstructure، وهياكل .nbt). تُقبل القوائم بأي من 16 لغة.
    .file = { option-file }
    .missing_only = { option-missing-only }
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
craft-raw-items = المواد الخام
craft-raw-items-continued = المواد الخام (تتمة)

craft-amount = { $count } × { $item }
craft-amount-in-stacks = { $amount } ({ $stacks })
craft-many-items =
    { $count ->
        [one] غرض واحد
        [two] غرضان
        [few] { $count } أغراض
        [many] { $count } غرضًا
       *[other] { $count } غرض
    } من { $kinds ->
        [one] نوع واحد
        [two] نوعين
        [few] { $kinds } أنواع
        [many] { $kinds } نوعًا
       *[other] { $kinds } نوع
    }
craft-many-raw-items =
    { $count ->
        [one] قطعة خام واحدة
        [two] قطعتان من المواد الخام
        [few] { $count } قطع خام
       *[other] { $count } قطعة خام
    } من { $kinds ->
        [one] نوع واحد
        [two] نوعين
        [few] { $kinds } أنواع
        [many] { $kinds } نوعًا
       *[other] { $kinds } نوع
    }

craft-title = { $targets }: { $raw }
craft-title-nothing-to-gather = { $targets }: لا شيء لجمعه
craft-title-gathered = { $targets }: بالجمع لا بالصنع
craft-title-left-raw = { $targets }: ضمن المواد الخام، لكن توجد وصفة يمكن اختيارها
craft-title-no-recipe = { $targets }: لا وصفة معروفة
craft-takes = يلزم { $amount }.
craft-takes-none = لا حاجة إلى { $item }.
craft-assumed = افترضتُ: { $readings }.
craft-taken-as = { $typed } بمعنى { $meant }
craft-only-words = لا أثر للعبارة { $words }
craft-lookalike = المقصود هنا { $taken }، لا { $other }.
craft-server-settings = بإعدادات هذا الخادم: { $settings }.
craft-more = { $count } غيرها
craft-columns-added =
    { $count ->
        [one] الكميات بالوحدة المذكورة في { $headings }.
       *[other] الكميات هي مجموع { $headings }.
    }
craft-column-taken = أُخذت الكميات من عمود { $heading }. يبدو أن الأعمدة الأخرى تكررها بوحدات أخرى.
craft-counted-singly = تُحسب أرقام عمود { $heading } قطعًا مفردة.
craft-columns-ignored =
    { $count ->
        [one] لم يُقرأ العمود { $headings }.
        [two] لم يُقرأ العمودان { $headings }.
       *[other] لم تُقرأ الأعمدة { $headings }.
    }
craft-unit-ignored = في { $line } ذكر لوحدة، لكن الوحدة لا تُحسب إلا في عنوان عمود أو بجانب كمية.
craft-first-number-taken = القائمة بلا عناوين، فأول رقم بعد كل اسم هو كميته.
craft-endless-water = يكفي دلوان من الماء، فهما يصنعان مصدرًا لا ينضب لكل كتل الماء ({ $blocks }).
craft-per-set = { $items } لكل طقم
craft-stock-column = ما في عمود { $heading } من الملف لم يُحسب من مخزونك بعد.
craft-other-sheets = قُرئت الورقة { $read } فقط، دون { $others }. للتخطيط لورقة أخرى احفظها وحدها.
craft-contents-left-out =
    استُبعدت محتويات { $count ->
        [one] حاوية واحدة أو إطار واحد
        [two] اثنين من الحاويات أو الإطارات
       *[other] { $count } من الحاويات أو الإطارات
    }.
craft-mobs-left-out = استُبعدت لأنها مخلوقات أو ما يشبهها: { $mobs }.
craft-unobtainable-left-out = استُبعدت لأنها غير متاحة في وضع البقاء: { $blocks }.
craft-kinds-assumed = لا تُقرأ في هذه الصيغة ألوان الأسرّة والرايات والرؤوس وأنواعها، فتُحسب على أنها { $items }.
craft-lines-skipped =
    تم تخطي { $count ->
        [one] سطر واحد
        [two] سطرين
        [few] { $count } أسطر
        [many] { $count } سطرًا
       *[other] { $count } سطر
    } بلا غرض وكمية، مثل { $first }.
craft-packs-too-large = حزم بيانات هذا الخادم مجتمعةً أكبر من المسموح، فهذه هي الوصفات الأصلية. أزل حزمة بالأمر /pack remove.
craft-packs-unavailable = حزم بيانات هذا الخادم، إن وُجدت، غير متاحة الآن، فهذه هي الوصفات الأصلية.
craft-choice-lost = لم يعد ممكنًا استخدام الوصفة { $choice }.
craft-choice-unused = هذه الخطة لا تصنع { $item }، فلا أثر لهذه الوصفة.
craft-choice-same = وصفة { $item } هذه لا تغيّر ما تجمعه.
craft-choice-only-faster = وصفة { $item } هذه لا تغيّر ما تجمعه: سرعتها مضاعفة بالوقود نفسه.

craft-unknown = غير معروف، فلم يدخل الخطة
craft-gather = اجمع
craft-fuel-line =
    الوقود: { $fuel } لصهر { $smelts ->
        [one] غرض واحد
        [two] غرضين
        [few] { $smelts } أغراض
        [many] { $smelts } غرضًا
       *[other] { $smelts } غرض
    }، ويستغرق ذلك في فرن واحد { $time }.
craft-brewing-line =
    الوقود: { $fuel } للتخمير { $brews ->
        [one] مرة واحدة
        [two] مرتين
        [few] { $brews } مرات
       *[other] { $brews } مرة
    }.
craft-seconds = { $count } ث
craft-minutes = { $count } د
craft-hours = { $count } س
craft-from-stock = من مخزونك
craft-stock-not-used = مخزون لم يُستخدم
craft-steps = الخطوات
craft-numbered-step = { $number }. { $step }
craft-step =
    .crafting_table =
        اصنع { $made } من { $inputs } ({ $crafts ->
            [one] مرة واحدة
            [two] مرتين
            [few] { $crafts } مرات
           *[other] { $crafts } مرة
        })
    .furnace = اصهر { $inputs } في الفرن لتحصل على { $made }
    .smithing_table = طوّر { $inputs } إلى { $made } على منضدة الحدادة
    .blast_furnace = اصهر { $inputs } في فرن صهر المعادن لتحصل على { $made }
    .smoker = اطبخ { $made } من { $inputs } في المدخن
    .campfire = اطبخ { $made } من { $inputs } على موقد النار
    .axe = قشّر { $inputs } بالفأس لتحصل على { $made }
    .shovel = سوِّ { $inputs } بالمجرفة لتحصل على { $made }
    .hoe = احرث { $inputs } بالمعزقة لتحصل على { $made }
    .shears = انحت { $made } من { $inputs } بمقص الجز
    .water = اصنع { $made } من { $inputs } بالماء
    .air = اترك { $inputs } في الهواء للتأكسد إلى { $made }
    .stonecutter = اقطع { $made } من { $inputs } على قاطع الحجارة
    .brewing_stand = خمّر { $made } من { $inputs }
    .other = اصنع { $made } من { $inputs }
craft-step-copy = انسخ ما لديك باستخدام { $inputs } لتضيف إليه { $made }
craft-at-place = { $what } ({ $place })
craft-left-over = ما يتبقى
craft-same-cost = يمكن صنع { $amounts } بالتكلفة نفسها.
craft-given-back = ما يعود إليك

craft-show-diagram = الرسم
craft-show-steps = الخطوات
craft-use-listed-stock = احسب مخزوني المذكور في الملف
craft-stonecutter-saves = قاطع الحجارة يوفر { $saving }
craft-without-stonecutter = بلا قاطع حجارة

craft-any-wood = حيث يصلح أي نوع من الخشب، تستخدم الخطة { $wood }.
craft-mod-station = قد تحتاج محطة المود إلى أدوات أو طاقة أو أوعية لا تذكرها وصفتها.
craft-gather-note =
    .netherite_scrap = فتات النذرايت حطام قديم مصهور: تلزم عملية صهر إضافية لكل قطعة.
    .template = يجب العثور على القالب مرة واحدة؛ اذكره في have: فتنسخه الخطة.
craft-step-note =
    .no_effect = سمِّ التأثير الذي تريد تخميره، مثل splash potion of healing.
    .any_dye = تصلح أي صبغة لنجمة الألعاب النارية.

craft-switch-menu = استخدم وصفة أخرى
craft-switch-gathered = { $item }، بالجمع لا بالصنع
craft-switch-saves = يقل ما تجمعه بمقدار { $count }
craft-switch-from = { $item } من { $inputs }
craft-switch-at =
    .furnace = { $item } في الفرن
    .smithing_table = { $item } على منضدة الحدادة
    .crafting_table = { $item } على طاولة النجارة
    .blast_furnace = { $item } في فرن صهر المعادن
    .smoker = { $item } في المدخن
    .campfire = { $item } على موقد النار
    .axe = { $item } بالفأس
    .shovel = { $item } بالمجرفة
    .hoe = { $item } بالمعزقة
    .shears = { $item } بمقص الجز
    .water = { $item } بالماء
    .air = { $item } بالترك في الهواء
    .stonecutter = { $item } على قاطع الحجارة
    .brewing_stand = { $item } في منضدة التخمير
    .other = { $item }
craft-switch-from-at =
    .furnace = { $item } من { $inputs } في الفرن
    .smithing_table = { $item } من { $inputs } على منضدة الحدادة
    .crafting_table = { $item } من { $inputs } على طاولة النجارة
    .blast_furnace = { $item } من { $inputs } في فرن صهر المعادن
    .smoker = { $item } من { $inputs } في المدخن
    .campfire = { $item } من { $inputs } على موقد النار
    .axe = { $item } من { $inputs } بالفأس
    .shovel = { $item } من { $inputs } بالمجرفة
    .hoe = { $item } من { $inputs } بالمعزقة
    .shears = { $item } من { $inputs } بمقص الجز
    .water = { $item } من { $inputs } بالماء
    .air = { $item } من { $inputs } بالترك في الهواء
    .stonecutter = { $item } من { $inputs } على قاطع الحجارة
    .brewing_stand = { $item } من { $inputs } في منضدة التخمير
    .other = { $item } من { $inputs }

craft-diagram-target = المطلوب
craft-diagram-raw = خام: اجمعه
craft-diagram-in-stock = في المخزون { $count }
craft-diagram-spare = الفائض { $count }
craft-diagram-description = شجرة صنع { $targets }، وصولًا إلى { $sources }.

craft-sheet-column =
    .section = القسم
    .item = الغرض
    .id = المعرّف
    .amount = الكمية
    .stacks = الستاكات
    .station = المحطة
    .crafts = مرات الصنع
    .ingredients = المكونات
craft-sheet-section =
    .target = الهدف
    .unknown = غير معروف
    .gather = جمع
    .fuel = وقود
    .stock = من المخزون
    .step = خطوة
    .leftover = متبقٍّ
    .returned = مسترجَع
