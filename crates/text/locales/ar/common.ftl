# Model-written translation of ../en/common.ftl.

quoted = «{ $text }»
did-you-mean = هل تقصد { $suggestions }؟
list-comma = { "، " }
list-and = { $start } و{ $last }
list-or = { $start } أو { $last }
percent = { $number }%
someone = شخص ما

undo = تراجع
delete = احذف
board-stale = لم يعد ذلك الزر صالحًا، فلم يتغير شيء.
edit = عدّل
fix-it = صحّح
asked-by = بطلب من { $name }
in-line =
    في { $line }:
    { $problem }
form-too-long =
    يتسع النموذج حتى { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }، وهذا أطول. أرسله مع الأمر مباشرة.

collection-server-only =
    .macros = لا تُغيَّر ماكروات الخادم إلا داخل خادم.
    .tables = لا تُغيَّر جداول الخادم إلا داخل خادم.
collection-manager-only =
    .macros = تغيير ماكروات الخادم يتطلب صلاحية إدارة الخادم.
    .tables = تغيير جداول الخادم يتطلب صلاحية إدارة الخادم.
collection-not-yours =
    .macros = ليس لديك ماكرو باسم { $name }.
    .tables = ليس لديك جدول باسم { $name }.
collection-only-on-server =
    .macros = ليس لديك ماكرو باسم { $name }، لكنه لدى الخادم: أضف server:true.
    .tables = ليس لديك جدول باسم { $name }، لكنه لدى الخادم: أضف server:true.
collection-not-on-server =
    .macros = ليس في هذا الخادم ماكرو باسم { $name }.
    .tables = ليس في هذا الخادم جدول باسم { $name }.

reply-more-lines = … و{ $count } غيرها
reply-shortened = هذا مختصر. الرد الكامل مرفق.
reply-file-too-large = لم يُرفق { $name }، لأن ديسكورد لا يقبل هنا أكثر من { $mib } ميبيبايت، حتى بعد الضغط.
reply-forced-private = لا يرى هذا غيرك: البوت ليس في هذا الخادم، والخادم يجعل ردود التطبيقات الخارجية خاصة. لمشاركته اطلب من مشرف إضافة البوت.
page-number = الصفحة { $number } من { $last }
page-previous = السابق
page-next = التالي

call-unknown-command = لا يوجد أمر باسم { $typed }.
call-see-help = تجدها كلها في /help.
call-not-offered = لا يوفر هذا البوت الأمر /{ $command }.
call-subcommand-missing = بعد /{ $group } يأتي { $words }.
call-takes-nothing = لا يقبل /{ $command } شيئًا بعد اسمه.
call-option-missing = يحتاج /{ $command } إلى الخيار { $option }. مثال: { $example }
call-no-such-option = ليس للأمر /{ $command } خيار { $typed }:. خياراته { $options }. إن كان جزءًا من النص فضعه بين علامتي اقتباس.
call-outdated = هذا الإصدار من البوت لا يعرف هذا الأمر أو الزر. راجع /help.
call-attachment-lost = فقدت هذه الرسالة مرفقها. نفّذ الأمر من جديد.
ambiguous = للعبارة { $typed } أكثر من معنى.
option-given-twice = الخيار { $option }: مذكور مرتين. أبقِ واحدًا.
option-too-long = الخيار { $option }: أطول من أن يُقرأ. بعض رموزه يمثل عبارات كاملة.
option-not-a-choice = الخيار { $option }: يقبل { $choices }، وليس { $typed }.
option-not-a-boolean = الخيار { $option }: يقبل true أو false، وليس { $typed }.
option-not-a-user = الخيار { $option }: يقبل رقم مستخدم، وليس { $typed }.
option-not-in-range = الخيار { $option }: يقبل عددًا صحيحًا من { $least } إلى { $most }، وليس { $typed }.
option-file-as-text = الخيار { $option }: لا يُكتب نصًا. أرفق الملف من خيارات الأمر.
option-user-as-text = الخيار { $option }: لا يُكتب نصًا. اختره من خيارات الأمر.
document-newer = حُفظ هذا بإصدار أحدث من البوت، فلن يمسه هذا الإصدار.

limit-name = (الحد: { $setting })
too-much-work = هذا العمل يفوق المسموح لأمر واحد، فلم يتغير شيء. اطلب أقل في كل مرة.
quota-document = سيتجاوز بهذا حجم أحد السجلات { $kib } كيبيبايت، فلم يتغير شيء.
quota-person = امتلأت مساحة تخزينك ({ $mib } ميبيبايت)، فلم يُحفظ شيء. الأمر /project delete يحرر بعضها، وتنتهي صلاحية الرميات السرية والجماعية والمباريات تلقائيًا.
quota-server = امتلأت مساحة تخزين هذا الخادم ({ $mib } ميبيبايت)، فلم يُحفظ شيء. يمكن لمن لديه صلاحية إدارة الخادم تحرير بعضها بالأمر /settings storage.
quota-member = امتلأت حصتك، وهي ربع مساحة تخزين هذا الخادم، فلم يُحفظ شيء. الأمر /project delete يحرر بعضها، وكذلك /settings storage لمن لديه صلاحية إدارة الخادم.
