# Model-written translation of ../en/craft.ftl.

option-file = فهرست مواد یا شماتیک
option-missing-only = برای شماتیک نیمه‌ساخته، از ستون «کمبود» فهرست استفاده کن
option-count = کل درخواست را چند برابر می‌کند
option-have = چیزهایی که داری: 5 کاغذ، 2 استک الوار توس
option-use = دستور ساخت دیگر، با ماده یا ایستگاه: stick=bamboo, iron_ingot=blast_furnace
option-raw = آیتم‌هایی که فارم می‌کنی یا می‌خری و لازم نیست ساخته شوند: شمش آهن، کاغذ
option-stonecutter = هر جا به‌صرفه‌تر است از سنگ‌تراش استفاده کن
option-wood = چوبی که هر جا نوع چوب فرقی ندارد به کار برود: الوار کاج
option-fuel = سوخت اجاق‌هایت: زغال چوب، سطل گدازه
option-game = بازی، مثل Valheim، اگر بازی همیشگی این سرور نیست
command-craft = برای هر آیتم چه جمع کنی و چه بسازی، در ماینکرفت، Valheim، Satisfactory یا بازی‌ای دیگر
    .details =
        هر دستور ساخت یک دستهٔ کامل می‌دهد، پس هر آیتم یک بار و بر اساس کل نیاز به آن رو به بالا گرد می‌شود. نقشه تا مواد خام پیش می‌رود. هر جا نوع چوب فرقی ندارد، بلوط یعنی هر چوبی.
        مقدار را می‌شود این‌طور نوشت: `2 کتاب`، `کتاب x2`، `1,000`، `2k`، `یک دوجین`، `3 استک + 5`، `نصف شالکر` یا `یک دابل چست سنگ`. ست‌هایی مثل `diamond armour` و سؤال‌هایی مثل `how much iron for 10 hoppers?` هم کار می‌کنند.
    .item = یک آیتم یا فهرست، با مقدار: 2 کتاب، 2 استک شیشه
    .count = { option-count }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
command-materials = از روی فهرست مواد یا شماتیک، برای کل یک سازه نقشه بکش
    .details = فهرست‌های لایتماتیکا (.txt، .csv، .json)، صفحه‌گسترده (.xlsx، .ods، CSV)، فهرستی با یک آیتم در هر خط و شماتیک (.litematic، .schem، .schematic، .mcstructure، سازهٔ .nbt) را می‌پذیرد. فهرست می‌تواند به هر کدام از 16 زبان باشد.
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
craft-raw-items = مواد خام
craft-raw-items-continued = ادامهٔ مواد خام

craft-amount = { $count } { $item }
craft-amount-in-stacks = { $amount } ({ $stacks })
craft-many-items = { $count } آیتم از { $kinds } نوع
craft-many-raw-items = { $count } مادهٔ خام از { $kinds } نوع

craft-title = { $targets }: { $raw }
craft-title-nothing-to-gather = { $targets }: لازم نیست چیزی جمع کنی
craft-title-gathered = { $targets }: جمع‌کردنی است، نه ساختنی
craft-title-left-raw = { $targets }: خام حساب شد، ولی می‌توانی برایش دستور ساخت انتخاب کنی
craft-title-no-recipe = { $targets }: دستور ساخت شناخته‌شده‌ای ندارد
craft-takes = { $amount } لازم است.
craft-takes-none = { $item } لازم نیست.
craft-assumed = فرض شد: { $readings }.
craft-taken-as = { $typed } یعنی { $meant }
craft-only-words = { $words } چیزی را عوض نمی‌کند
craft-lookalike = این { $taken } است، نه { $other }.
craft-server-settings = با تنظیمات این سرور: { $settings }.
craft-more = { $count } مورد دیگر
craft-columns-added =
    { $count ->
        [one] مقدارها به واحدی‌اند که در { $headings } آمده.
       *[other] مقدارها جمع { $headings } هستند.
    }
craft-column-taken = مقدارها از ستون { $heading } خوانده شد. بقیهٔ ستون‌ها ظاهراً همان را با واحد دیگری می‌گویند.
craft-counted-singly = عددهای ستون { $heading } دانه‌ای حساب شد.
craft-columns-ignored =
    { $count ->
        [one] ستون { $headings } خوانده نشد.
       *[other] ستون‌های { $headings } خوانده نشدند.
    }
craft-unit-ignored = در { $line } واحدی آمده، ولی واحد فقط در عنوان ستون یا کنار مقدار حساب می‌شود.
craft-first-number-taken = فهرست عنوان ستون ندارد، پس اولین عدد بعد از هر نام مقدار آن است.
craft-endless-water = آب 2 سطل است، که برای هر { $blocks } بلوکش یک منبع بی‌پایان می‌سازد.
craft-per-set = { $items } برای هر ست
craft-stock-column = آنچه در ستون { $heading } فایل آمده هنوز جزو موجودی‌ات حساب نشده.
craft-other-sheets = فقط برگهٔ { $read } خوانده شد، نه { $others }. برای برگه‌ای دیگر، آن را جدا ذخیره کن.
craft-contents-left-out = حساب نشد: محتویات { $count } محفظه یا قاب.
craft-mobs-left-out = حساب نشد، چون ماب یا شبیه آن است: { $mobs }.
craft-unobtainable-left-out = حساب نشد، چون در حالت بقا به دست نمی‌آید: { $blocks }.
craft-kinds-assumed = در این قالب رنگ و نوع تخت، پرچم و سر خوانده نمی‌شود، پس { $items } حساب شده‌اند.
craft-lines-skipped = { $count } خط بدون آیتم و مقدار نادیده گرفته شد، مثل { $first }.
craft-packs-too-large = دیتاپک‌های این سرور روی هم زیادی بزرگ‌اند، پس این‌ها دستورهای ساخت اصلی‌اند. با /pack remove یکی را حذف کن.
craft-packs-unavailable = اگر این سرور دیتاپکی دارد، الان در دسترس نیست؛ پس این‌ها دستورهای ساخت اصلی‌اند.
craft-choice-lost = دستور ساخت { $choice } دیگر قابل استفاده نیست.
craft-choice-unused = در این نقشه { $item } ساخته نمی‌شود، پس دستور ساختش چیزی را عوض نمی‌کند.
craft-choice-same = این دستور ساخت { $item } جمع‌کردنی‌ها را عوض نمی‌کند.
craft-choice-only-faster = این دستور ساخت { $item } جمع‌کردنی‌ها را عوض نمی‌کند: با همان سوخت، سرعتش دو برابر است.

craft-unknown = شناخته نشد و در نقشه نیامد
craft-gather = جمع کن
craft-fuel-line = سوخت: { $fuel } برای ذوب { $smelts } آیتم، که با یک اجاق { $time } طول می‌کشد.
craft-brewing-line = سوخت: { $fuel } برای { $brews } بار دم کردن.
craft-seconds = { $count } ثانیه
craft-minutes = { $count } دقیقه
craft-hours = { $count } ساعت
craft-from-stock = از موجودی‌ات
craft-stock-not-used = موجودی استفاده‌نشده
craft-steps = مراحل
craft-numbered-step = { $number }. { $step }
craft-step =
    .crafting_table = { $made } را از { $inputs } بساز ({ $crafts } بار ساخت)
    .furnace = { $inputs } را در اجاق بگذار تا { $made } بگیری
    .smithing_table = روی میز آهنگری { $inputs } را به { $made } ارتقا بده
    .blast_furnace = { $inputs } را در کورهٔ ذوب بگذار تا { $made } بگیری
    .smoker = { $inputs } را در اسموکر بپز تا { $made } بگیری
    .campfire = { $inputs } را روی کندهٔ آتش بپز تا { $made } بگیری
    .axe = با تبر پوست { $inputs } را بکن تا { $made } بگیری
    .shovel = با بیل { $inputs } را صاف کن تا { $made } بگیری
    .hoe = با خیش { $inputs } را شخم بزن تا { $made } بگیری
    .shears = { $inputs } را با قیچی بتراش تا { $made } بگیری
    .water = به { $inputs } آب بزن تا { $made } بگیری
    .air = { $inputs } را در هوای آزاد بگذار تا اکسید شود و { $made } بگیری
    .stonecutter = { $inputs } را با سنگ‌تراش ببُر تا { $made } بگیری
    .brewing_stand = { $made } را با { $inputs } دم کن
    .other = { $made } را از { $inputs } درست کن
craft-step-copy = همانی را که داری با { $inputs } کپی کن تا { $made } دیگر بگیری
craft-at-place = { $what } ({ $place })
craft-left-over = باقی‌مانده
craft-same-cost = هزینهٔ { $amounts } هم همین است.
craft-given-back = برگشتی

craft-show-diagram = نمودار
craft-show-steps = مراحل
craft-use-listed-stock = موجودی داخل فایل را حساب کن
craft-stonecutter-saves = صرفه‌جویی با سنگ‌تراش: { $saving }
craft-without-stonecutter = بدون سنگ‌تراش

craft-any-wood = هر جا نوع چوب فرقی ندارد، { $wood } یعنی هر چوبی.
craft-mod-station = ایستگاه یک ماد شاید ابزار، انرژی یا کاسه‌ای بخواهد که در دستور ساختش نیامده.
craft-gather-note =
    .netherite_scrap = تکهٔ ندرایت از ذوب عتیقه‌های باستانی به دست می‌آید: برای هر کدام یک ذوب بیشتر.
    .template = قالب را باید یک بار پیدا کنی؛ در have: بنویسش تا نقشه کپی‌اش کند.
craft-step-note =
    .no_effect = برای دم کردن، اثر معجون را هم بنویس، مثل splash potion of healing.
    .any_dye = برای گلولهٔ باروت هر رنگی خوب است.

craft-switch-menu = دستور ساخت دیگر
craft-switch-gathered = { $item }، آماده و بدون ساخت
craft-switch-saves = { $count } تا کمتر جمع می‌کنی
craft-switch-from = { $item } از { $inputs }
craft-switch-at =
    .furnace = { $item } در اجاق
    .smithing_table = { $item } روی میز آهنگری
    .crafting_table = { $item } روی میز کار
    .blast_furnace = { $item } در کورهٔ ذوب
    .smoker = { $item } در اسموکر
    .campfire = { $item } روی کندهٔ آتش
    .axe = { $item } با تبر
    .shovel = { $item } با بیل
    .hoe = { $item } با خیش
    .shears = { $item } با قیچی
    .water = { $item } با آب
    .air = { $item } با ماندن در هوای آزاد
    .stonecutter = { $item } با سنگ‌تراش
    .brewing_stand = { $item } در معجون‌ساز
    .other = { $item }
craft-switch-from-at =
    .furnace = { $item } از { $inputs } در اجاق
    .smithing_table = { $item } از { $inputs } روی میز آهنگری
    .crafting_table = { $item } از { $inputs } روی میز کار
    .blast_furnace = { $item } از { $inputs } در کورهٔ ذوب
    .smoker = { $item } از { $inputs } در اسموکر
    .campfire = { $item } از { $inputs } روی کندهٔ آتش
    .axe = { $item } از { $inputs } با تبر
    .shovel = { $item } از { $inputs } با بیل
    .hoe = { $item } از { $inputs } با خیش
    .shears = { $item } از { $inputs } با قیچی
    .water = { $item } از { $inputs } با آب
    .air = { $item } از { $inputs } با ماندن در هوای آزاد
    .stonecutter = { $item } از { $inputs } با سنگ‌تراش
    .brewing_stand = { $item } از { $inputs } در معجون‌ساز
    .other = { $item } از { $inputs }

craft-diagram-target = هدف
craft-diagram-raw = خام: جمعش کن
craft-diagram-in-stock = { $count } موجود
craft-diagram-spare = { $count } اضافه
craft-diagram-description = درخت ساخت { $targets }، تا { $sources }.

craft-sheet-column =
    .section = بخش
    .item = آیتم
    .id = شناسه
    .amount = مقدار
    .stacks = استک
    .station = ایستگاه
    .crafts = دفعات
    .ingredients = مواد لازم
craft-sheet-section =
    .target = هدف
    .unknown = ناشناخته
    .gather = جمع‌آوری
    .fuel = سوخت
    .stock = از موجودی
    .step = مرحله
    .leftover = باقی‌مانده
    .returned = برگشتی
