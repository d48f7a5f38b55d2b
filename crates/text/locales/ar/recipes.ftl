# Model-written translation of ../en/recipes.ftl.

craft-list-empty = سمِّ غرضًا، مثل كتاب 2.
craft-no-item = لا يوجد غرض باسم { $typed }.
craft-several-items = توجد عدة أغراض باسم { $typed }.
craft-item-family = عدد الأغراض التي يرد هذا في أسمائها: { $count }.
craft-amount-not-whole = ليس { $amount } عددًا صحيحًا من الأغراض.
craft-kit-size = لا يتوفر { $name } هنا إلا بحجم واحد، فلا يمكن استخدام { $typed }. لحجم آخر اذكر كتله.
craft-amount-zero = أقل كمية هي 1.
craft-amount-without-item = ليس في { $typed } اسم غرض. اكتب كميات صحيحة مع أغراضها، مثل كتاب 2.
craft-comma-missing = ليس واضحًا أين ينتهي كل غرض في { $typed }. ضع فاصلة بين الأغراض، مثل «كتاب 2، ورقة 3».
craft-amount-of-each = في { $typed }، هل الكمية لكل غرض أم لواحد فقط؟
craft-yield-question = تبدأ الخطة مما تريده. سمِّه، وضع ما لديك في have:، مثل hopper 10 have:iron 64.
craft-option-in-words = { $words } ليست جزءًا من اسم غرض. للمخزون والتفضيلات خيارات خاصة، هي have: وuse: وwood: وfuel: وstonecutter:.
craft-no-woods = ليس في هذه اللعبة أخشاب تختار منها.
craft-no-such-wood = لا يوجد خشب باسم { $typed }. اختر { $woods }.
craft-no-fuels = ليس في هذه اللعبة أنواع وقود تختار منها.
craft-not-a-fuel = الفرن لا يحرق { $item }.
craft-amount-too-large = تقبل الخطة حتى { $most } من الغرض الواحد.
craft-too-many-items =
    تقبل الخطة حتى { $most ->
        [one] نوع واحد
        [two] نوعين
        [few] { $most } أنواع
        [many] { $most } نوعًا
       *[other] { $most } نوع
    } من الأغراض.
craft-overflow = تحتاج هذه الخطة من أحد الأغراض إلى أكثر مما يمكن عدّه. اطلب كمية أقل.
craft-unit =
    .stack =
        { $count ->
            [few] { $count } ستاكات
           *[other] { $count } ستاك
        }
    .shulker =
        { $count ->
            [two] صندوقا شلكر
            [few] { $count } صناديق شلكر
           *[other] { $count } صندوق شلكر
        }

craft-choice-incomplete = يجب أن يذكر { $typed } غرضًا ومكوّنه أو محطته، مثل stick=bamboo.
craft-no-recipe = لا وصفة لصنع { $item }: الحصول عليه بالجمع.
craft-no-such-recipe = لا وصفة لصنع { $item } باستخدام { $typed }. الوصفات المتاحة: { $recipes }.
craft-loop = تدور هذه الوصفات في حلقة: { $chain }. اختر وصفة أخرى لأحد أغراضها.
craft-needs = { $item } بحاجة إلى { $rest }

recipe-line-form = اكتب ناتج الوصفة، ثم علامة يساوي، ثم مكوناتها: 20 Bronze Nails = Bronze + 2 Wood @ Forge.
recipe-too-many-ingredients = أقصى عدد لمكونات الوصفة { $most }.
recipe-bad-name = لا يصلح { $typed } اسمًا. يضم الاسم حرفًا على الأقل، بلا ; أو = أو @، ولا يزيد طوله على { $most }.
recipe-amount-first = في { $typed }، اكتب الكمية أولًا، مثل 20 Wood. وإن كان الرقم جزءًا من الاسم فضع 1 قبل الاسم.
recipe-plus-missing = في وسط { $typed } رقم. ضع + بين المكونات، مثل 2 Wood + 3 Stone. وإن كان اسمًا واحدًا فاكتبه هكذا: 1 × Name.
recipe-at-missing = في { $typed }، ضع @ قبل المحطة، مثل Steel @ Forge.
recipe-bad-amount = يجب أن تكون كمية { $typed } رقمًا أكبر من 0 ولا يزيد على { $most }.
recipe-loop = ستدور هذه الوصفات في حلقة: { $chain }. احذف إحداها.
recipe-no-room = أقصى عدد لوصفات اللعبة { $most }.
file-no-recipes = لا وصفات في هذا الملف. أرسل حزمة بيانات، أو مودًا، أو YAML من ResourceCalculator، أو JSON من FactorioLab، أو جدولًا بعناوين مثل «الغرض» و«المكونات»، أو أسطرًا مثل Bronze = 2 Copper + Tin.
recipe-amount-of-what = فيها عدة مكونات وكمية واحدة. إن كانت كمية الناتج فسمِّ عمودها «ينتج».
recipe-cell-too-long =
    لا تزيد الخلية على { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
recipe-no-ingredients = لا مكونات لها.
recipe-no-result = لا ناتج لها.
file-bad-yaml = هذا ليس ملف resources.yaml من ResourceCalculator، أو أنه تالف: { $problem }.
file-not-factoriolab = هذا ليس ملف data.json من FactorioLab، أو أنه ناقص: { $problem }.
file-recipes-too-large = أقصى حجم لملف الوصفات { $mib } ميبيبايت.

file-is-archive = هذا ملف zip أو jar. أرسل القائمة أو المخطط نفسه. أما حزم البيانات فمكانها /pack add.
file-old-workbook = هذا مصنف .xls قديم، أو محمي بكلمة مرور. احفظه بصيغة .xlsx أو .ods أو CSV بلا كلمة مرور.
file-bad-workbook = هذا ليس جدول بيانات يمكن قراءته. احفظه من جديد بصيغة .xlsx أو .ods أو CSV.
file-workbook-too-large = أقصى حجم للمصنف بعد فك الضغط { $mib } ميبيبايت. احفظ ورقة القائمة وحدها، أو بصيغة CSV.
file-too-many-sheets = أقصى عدد لأوراق المصنف { $most }. احفظ ورقة القائمة وحدها.
file-too-many-cells = أقصى عدد لخلايا المصنف { $most }. احفظ ورقة القائمة وحدها.
file-no-amount-column = ليس واضحًا في أي عمود الكميات. العناوين هي { $headings }. سمِّ ذلك العمود «المجموع» أو «الكمية».
file-unknown-unit = ليست { $typed } وحدة معروفة. استخدم: أغراض أو ستاكات أو شلكرات أو صناديق.
file-formula = لا نتيجة للصيغة { $formula } في الملف. افتحه في برنامج جداول بيانات واحفظه من جديد، أو الصق القيم.
file-no-line-readable = ليس في هذا الملف سطر فيه غرض وكميته. من أسطره { $example }.
file-mod-items = معظم أغراض هذا الملف، مثل { $example }، ليست في اللعبة. إن كانت من مود فأضفه بالأمر /pack add.
file-not-of-game = معظم الأسماء في هذا الملف، مثل { $example }، ليست من أغراض تلك اللعبة.
file-empty = هذا الملف فارغ.
file-not-text = هذا الملف ليس مخططًا ولا نصًا يمكن قراءته. إن كان قائمة فاحفظه بصيغة CSV أو نصًا بترميز UTF-8.
file-no-items = لا أغراض في هذا الملف.
file-nothing-missing = لا ينقص شيء في هذه القائمة.
file-no-missing-column = ليس في هذه القائمة عمود للناقص، فلا يمكن استخدام missing_only.
file-too-many-lines =
    لا تزيد القائمة على { $lines ->
        [one] سطر واحد
        [two] سطرين
        [few] { $lines } أسطر
        [many] { $lines } سطرًا
       *[other] { $lines } سطر
    }، ولا السطر على { $length ->
        [one] حرف واحد
        [two] حرفين
        [few] { $length } أحرف
        [many] { $length } حرفًا
       *[other] { $length } حرف
    }.
file-too-many-entries =
    لا تزيد القائمة على { $most ->
        [one] بند واحد
        [two] بندين
        [few] { $most } بنود
        [many] { $most } بندًا
       *[other] { $most } بند
    }.
file-bad-line = السطر { $line }، { $name }: { $problem }
file-too-many-numbers = أرقام السطر { $line } أكثر من أعمدة العناوين. اكتب الكميات بلا فواصل، أو ضعها بين علامتي اقتباس.
sheet-open-quote = في السطر { $line } علامة اقتباس تفتح خلية ولا تُغلق. احذفها أو أغلقها.
file-one-amount-or-two = في السطر { $line }، قد يكون { $typed } كمية واحدة أو اثنتين. أضف سطر عناوين مثل Item,Total، واكتب الكميات بلا فواصل.
file-not-litematica-json = هذه ليست قائمة مواد لايتماتيكا بصيغة JSON: { $problem }.
file-mostly-unknown = معظم الأسماء في هذا الملف، مثل { $example }، ليست أسماء أغراض بأي لغة أعرفها. أرسل ملف .litematic نفسه، فهو لا يحتاج إلى ترجمة. وإن كانت من مود فأضفه بالأمر /pack add.

file-damaged = هذا الملف ناقص أو تالف. احفظه من جديد وأرسله كاملًا.
file-not-a-schematic = هذا ليس مخططًا يمكن قراءته. أرسل ملف .litematic أو .schem أو .schematic أو .mcstructure أو هيكل .nbt.
file-before-1-13 = هذا المخطط أقدم من ماينكرافت 1.13، حين كانت لأسماء كتل كثيرة معانٍ أخرى. افتحه في إصدار أحدث، واحفظه من جديد، ثم أرسله.
file-other-numbers = ملف .schematic هذا يرقّم كتله على طريقة الإصدار الكلاسيكي أو إصدار الجيب. حوّله إلى إصدار جافا ثم أرسله.
file-schematic-has-no-missing = لا يعرف المخطط ما بُني بالفعل. لاستخدام missing_only أرسل قائمة مواد لايتماتيكا.
file-too-large-unpacked = أقصى حجم للملف بعد فك الضغط { $mib } ميبيبايت.
file-too-deep =
    لا يزيد التداخل في الملف على { $most ->
        [one] مستوى واحد
        [two] مستويين
        [few] { $most } مستويات
       *[other] { $most } مستوى
    }.
file-palette-too-large = في هذا المخطط من أنواع الكتل أو الكيانات أكثر مما في اللعبة.

file-not-an-archive = هذا ليس ملف zip ولا jar، أو أنه ناقص. أرسل مجلد حزمة البيانات في ملف zip.
file-too-many-recipes =
    لا تزيد الحزمة على { $recipes ->
        [one] وصفة واحدة
        [two] وصفتين
        [few] { $recipes } وصفات
       *[other] { $recipes } وصفة
    }، ولا مجموع ما تذكره من أغراض ووسوم على { $ids }.
file-pack-too-large = أقصى حجم لوصفات الحزمة ووسومها وأسمائها { $mib } ميبيبايت.
pack-skip-mod-type = نوع وصفة خاص بمود، فيه سوائل أو احتمالات أو عدة نواتج أو لا ناتج له
pack-skip-unreadable-filter = مرشّح تتعذر قراءته
pack-skip-not-a-recipe = ليست وصفة
pack-skip-research = أبحاث
pack-skip-too-large = الملف كبير جدًا
pack-skip-conditional = لها شرط تحميل، مثل مود آخر أو إعداد
pack-skip-no-fixed-result = بلا ناتج ثابت
pack-skip-unreadable = وصفة تتعذر قراءتها
pack-skip-unreadable-other = ملف وسم أو لغة تتعذر قراءته
pack-skip-empty-tag = تستخدم وسمًا ليس فيه غرض معروف
