# Model-written translation of ../en/rulings.ftl.

options-too-many = فهرست حداکثر می‌تواند { $most } گزینه داشته باشد. فهرست بلندتر را با /table save ذخیره کن.
options-sentence = { $typed } شبیه یک جمله است. برای فهرست، بین موردها ویرگول بگذار.

command-coin = شیر یا خط بینداز
    .count = چند سکه
coin-side =
    .heads = شیر
    .tails = خط
coin-count = شیر { $heads }، خط { $tails }
coin-again = دوباره بینداز

command-pick = از یک فهرست قرعه بکش، یا روی جدولی ذخیره‌شده تاس بریز
    .details = برای اینکه ویرگول یا «یا»ی داخل یک گزینه بماند، آن را در گیومه بگذار. `1-20` یعنی فهرست همان عددها.
    .options = گزینه‌ها، جداشده با ویرگول، یا نام یک جدول
    .count = چند تا انتخاب شود، بدون تکرار
pick-count =
    { $count ->
        [one] انتخاب
       *[other] { $count } انتخاب
    }
pick-from-list = از بین { $count } گزینه: { $options }
pick-from-table = از جدول { $name }
pick-again = دوباره انتخاب کن
pick-one-or-two = { $option } یک گزینه است؟
pick-apart = نه، جدایش کن
pick-together = بله، یکی است
pick-as-list = یکی از این کلمه‌ها را انتخاب کن
pick-no-such-table = جدولی به نام { $name } نیست. برای انتخاب از فهرست، بین گزینه‌ها ویرگول بگذار.
pick-not-your-table = آن جدول مال کس دیگری است، پس فقط خودش می‌تواند رویش تاس بریزد.
pick-too-few = نمی‌شود از بین { $options } گزینه، { $count } تا را بدون تکرار انتخاب کرد.
pick-how-often = هر فرمان از 1 تا { $most } انتخاب می‌کند.
pick-first-option = گزینهٔ اول کدام است؟

command-shuffle = ترتیب نوبت یا تیم‌ها را تعیین کن
    .options = نام‌ها، جداشده با ویرگول
    .teams = چند تیم، تا جای ممکن هم‌اندازه
shuffle-first = { $name } شروع می‌کند
shuffle-teams = { $count } تیم
shuffle-place = { $number }. { $name }
shuffle-team = **تیم { $number }**: { $names }
shuffle-again = دوباره بُر بزن
shuffle-too-few = دست‌کم دو نام بده و بینشان ویرگول بگذار.
shuffle-too-many-teams = با { $count } نام نمی‌شود { $teams } تیم ساخت.

group-table = جدول‌های تصادفی ذخیره کن تا با /pick رویشان تاس بریزی
option-table-server = جدول‌های سرور به‌جای جدول‌های خودت. تغییرشان دسترسی «مدیریت سرور» می‌خواهد
command-table-save = یک جدول تصادفی ذخیره کن: تایپ کن، بچسبان یا فایل بده
    .details =
        ردیف‌ها با نقطه‌ویرگول یا پایان خط جدا می‌شوند، وگرنه با ویرگول. `1-3 wolves` یک بازه است، همان‌طور که در کتاب‌ها می‌آید، و عنوانی مثل `2d6` تاس را تعیین می‌کند. `{"{"}2d6{"}"}` داخل یک ردیف ریخته می‌شود و `{"{"}loot{"}"}` از جدولی دیگر انتخاب می‌کند.
        اگر ردیفی ندهی، فرمی برای چسباندن باز می‌شود. جدول‌های خودت همه‌جا همراهت‌اند و بر جدول‌های سرور اولویت دارند.
    .name = یک نام کوتاه
    .entries = ردیف‌های جدول، مثل 1-3 wolves; 4-5 bandits; 6 a troll
    .file = فایل متنی یا CSV با یک ردیف در هر خط
    .server = { option-table-server }
command-table-show = ردیف‌های یک جدول را ببین
    .name = جدول
command-table-list = جدول‌های خودت و سرور را ببین
command-table-delete = یک جدول را حذف کن
    .name = جدول
    .server = { option-table-server }
table-row = **{ $range }** { $entry }
table-roll = تاس بریز
table-list = جدول‌ها
table-list-own = مال تو
table-list-of-server = مال این سرور
table-none-yet = هنوز چیزی نیست. `/table save road entries:1-3 wolves; 4-5 bandits; 6 a troll` را امتحان کن.
table-menu = نمایش یک جدول
table-question = در هر خط یک ردیف
    .example =
        1-3 wolves
        4-5 {"{"}1d4{"}"} bandits
        6 a troll
table-replaced = محتوای قبلی‌اش پیوست است.
table-deleted = ردیف‌هایش پیوست است.
table-still-named-by = جدول‌هایی که هنوز از آن استفاده می‌کنند
table-note-heading = { $line } عنوان حساب شد.
table-note-rolled = عددها نتیجهٔ { $dice } حساب شدند.
table-note-numbers-kept = عددها ترتیب جدول را ندارند، پس جزو متن ردیف‌ها هستند و احتمال همهٔ ردیف‌ها برابر است.
table-note-continued =
    { $count ->
        [one] { $count } خط عدد نداشت و ادامهٔ ردیف قبلش حساب شد.
       *[other] { $count } خط عدد نداشت و هر کدام ادامهٔ ردیف قبلش حساب شد.
    }
table-inner-not-yet = هنوز جدولی به نام { $name } نیست. قبل از تاس ریختن روی این جدول، آن را ذخیره کن.
table-unknown = جدولی به نام { $name } نیست.
table-bad-name = نام جدول حداکثر { $most } نویسه دارد، با دست‌کم یک حرف و بدون ویرگول، آکولاد یا تاس. جای ردیف‌هایش در گزینهٔ entries است.
table-entries-and-file = یا ردیف‌ها را بده یا فایل، نه هر دو را.
table-not-text = این فایل متن قابل خواندنی نیست. به شکل CSV یا متن با UTF-8 ذخیره‌اش کن.
table-empty = این هیچ ردیفی ندارد.
table-too-long = جدول حداکثر می‌تواند { $most } ردیف و { $bytes } بایت داشته باشد.
table-entry-too-long = { $entry } از { $most } نویسهٔ مجاز هر ردیف بلندتر است.
table-expected = { $entry } باید با { $number } شروع شود تا دنبالهٔ ردیف قبل باشد.
table-no-text = { $entry } فقط عدد دارد و بعدش چیزی نیست.
table-other-dice = عددهای ردیف‌ها با نتیجه‌های ممکن { $dice } نمی‌خواند. عددها یا عنوان را درست کن.
table-date = صفحه‌گسترده یک بازه را به تاریخ { $cell } تبدیل کرده. قالب آن ستون را متن کن و بازه را دوباره بنویس.
table-bad-weight = { $entry } وزنی از 1 تا 999 می‌خواهد.
table-no-room = فقط برای { $most } جدول جا هست. اول یکی را حذف کن.
table-too-many-braces = جدول حداکثر می‌تواند { $most } چیز مختلف داخل آکولاد داشته باشد.
table-loop = این جدول‌ها تا ابد دور می‌زنند: { $chain }
table-missing-inner = این ردیف از جدول { $name } نام می‌برد که وجود ندارد. با /table save ذخیره‌اش کن.
table-grows = این زیادی بزرگ می‌شود. هر فرمان تا { $braces } جفت آکولاد، { $depth } جدول تودرتو و { $bytes } بایت برای هر انتخاب پیش می‌رود.

group-deck = از دسته‌کارت این کانال کارت بکش
command-deck-new = به این کانال یک دسته‌کارت جدید بده
    .details = هر ردیف جدول به اندازهٔ بازه‌اش در دسته تکرار می‌شود.
    .cards = یکی از standard، jokers، tarot، یا جدولی ذخیره‌شده، یا فهرست کارت‌ها
    .confirm = { option-take-hands }
command-deck-draw = کارت بکش؛ کارت‌ها تا بُر بعدی بیرون می‌مانند
    .count = چند کارت
    .secret = فقط خودت می‌بینی‌شان
command-deck-shuffle = همهٔ کارت‌ها را به دسته برگردان
    .confirm = { option-take-hands }
option-take-hands = کارت‌های دست دیگران را بدون پرسیدن پس بگیر
command-deck-show = ببین چند کارت مانده و کدام‌ها بیرون‌اند
deck-kind =
    .standard = ورق
    .jokers = ورق با جوکر
    .tarot = تاروت
deck-own = دستهٔ خودت
deck-new = { $name }: { $count } کارت
deck-title = { $name }: { $left } از { $count } مانده
deck-shuffled = بُر خورد: هر { $count } کارت برگشت
deck-count = { $count } کارت
deck-left = { $count } مانده
deck-out = بیرون: { $cards }
deck-held = مخفیانه کشیده‌شده: { $count }
deck-whole-hand = دست تو: { $cards }
deck-drawn-by = { $name } کشید
deck-shown-by = دست { $name }
deck-drew-secretly = { $name } مخفیانه { $count } کارت کشید.
deck-made = این کانال دسته‌کارتی نداشت، پس حالا یک دسته ورق 52 تایی دارد.
deck-replaced = جای دستهٔ قبلی و کارت‌های بیرونش ({ $count }) را می‌گیرد.
deck-replace = دسته را عوض کن
deck-others-hold =
    { $count ->
        [one] یک نفر دیگر از این دسته کارت دارد و کارت‌هایش را از دست می‌دهد.
       *[other] { $count } نفر دیگر از این دسته کارت دارند و کارت‌هایشان را از دست می‌دهند.
    }
deck-draw =
    { $count ->
        [1] بکش
       *[other] { $count } تا بکش
    }
deck-draw-secretly = مخفیانه بکش
deck-draw-rest = { $count } کارت آخر را بکش
deck-numbers-name = عددها روی کارت‌ها نوشته شده‌اند
deck-numbers-count = عددها تعداد هستند
deck-shuffle = بُر بزن
deck-hand = دست من
deck-reveal = دستم را رو کن
deck-none = این کانال دسته‌کارت ندارد. با /deck new یکی بساز.
deck-no-hand = کارت مخفی نداری.
deck-unknown = دسته یا جدولی به نام { $name } نیست. standard، jokers، tarot، نام یک جدول یا کارت‌های جداشده با ویرگول را بده.
deck-too-large = هر دسته حداکثر می‌تواند { $most } کارت داشته باشد.
deck-list-too-long = دستهٔ تایپ‌شده حداکثر می‌تواند { $most } کارت { $length } نویسه‌ای داشته باشد.
deck-too-few =
    { $count ->
        [0] دسته خالی است.
       *[other] فقط { $count } کارت مانده، پس کارتی کشیده نشد.
    }
deck-card =
    .red_joker = جوکر قرمز
    .black_joker = جوکر سیاه
    .fool = ابله
    .magician = جادوگر
    .high_priestess = کاهنهٔ اعظم
    .empress = امپراتریس
    .emperor = امپراتور
    .hierophant = کاهن اعظم
    .lovers = عشاق
    .chariot = ارابه
    .strength = قدرت
    .hermit = زاهد
    .wheel_of_fortune = چرخ بخت
    .justice = عدالت
    .hanged_man = مرد آویخته
    .death = مرگ
    .temperance = اعتدال
    .devil = شیطان
    .tower = برج
    .star = ستاره
    .moon = ماه
    .sun = خورشید
    .judgement = داوری
    .world = جهان
deck-tarot-card =
    .wands = { $rank } چوبدست
    .cups = { $rank } جام
    .swords = { $rank } شمشیر
    .pentacles = { $rank } سکه
deck-tarot-rank =
    .ace = آس
    .two = دو
    .three = سه
    .four = چهار
    .five = پنج
    .six = شش
    .seven = هفت
    .eight = هشت
    .nine = نُه
    .ten = ده
    .page = سرباز
    .knight = شوالیهٔ
    .queen = ملکهٔ
    .king = شاه

group-score = امتیازهای این کانال را نگه دار
command-score-add = امتیاز اضافه یا کم کن
    .details = نام جدید از 0 شروع می‌کند. هر کسی می‌تواند امتیازها را عوض کند و «برگردان» تا 10 تغییر به عقب می‌رود.
    .scores = نام‌ها و مقدارها: Ann 5, Bo -2, Team Red +2d6
command-score-set = به امتیازها مقدار جدید بده
    .scores = نام‌ها و مقدارها: علی 20، سارا 20
command-score-remove = نام‌ها را از تابلو بردار
    .names = نام‌ها، جداشده با ویرگول
command-score-show = امتیازها را دوباره بفرست
command-score-clear = همهٔ نام‌ها را از تابلو بردار
score-title = امتیازها
score-line = **{ $points }** { $name }
score-change = { $name } { $change }
score-dice = { $name }: { $dice }
score-removed = { $count } نام حذف شد
score-had = { $name } { $points } امتیاز داشت
score-undone = { $name } آخرین تغییر را برگرداند
score-none-yet = هنوز امتیازی نیست. `/score add Ann 5, Bo 12` را امتحان کن.
score-new-name = { $name } نام جدیدی است. اگر منظورت { $other } بود، «برگردان» را بزن.
score-add = افزودن امتیاز
score-set = تعیین امتیازها
score-add-or-set = علامت مساوی دو معنی دارد. امتیازها همین عددها بشوند، یا این‌ها اضافه شوند؟
score-add-one = یک امتیاز برای…
score-question = نام‌ها و مقدارها
    .example = Ann 5, Bo -2, me 2d6
score-example = نام و مقدار بده، مثل Ann 5, Bo -2.
score-how-many = چند امتیاز برای { $names }؟
score-correction = برای اصلاح امتیاز، «برگردان» را بزن و مقدار درست را اضافه کن، یا مجموع جدید را با `/score set` بده.
score-as-new = نام جدیدی است
score-known-or-new = { $name } در تابلو نیست. برای هر نام مقدار خودش را بنویس، مثل Ann -5, Bo 5، یا از پایین انتخاب کن.
score-for-whom = این امتیاز مال کیست؟ قبل از مقدار نام بنویس، مثل «علی 5».
score-unknown = کسی به نام { $name } در تابلو نیست.
score-remove-names-only = این فرمان نام‌ها را از تابلو برمی‌دارد و مقدار نمی‌گیرد. برای کم کردن امتیاز /score add Ann -2 را بزن.
score-full = تابلو حداکثر { $most } نام جا دارد.
score-name-too-long = { $name } از { $most } نویسهٔ مجاز هر نام بلندتر است.
score-line-too-long = متن امتیازها حداکثر می‌تواند { $most } نویسه باشد.

command-rule = جواب سؤال قوانین را بگیر: وضعیت، طلسم، بازی یا قانون خود این سرور
    .details = وضعیت‌ها، قوانین رایج و طلسم‌های آزاد D&D، روش تاس ریختن هر سیستم و بازی‌های یات را می‌شناسد. برای انتخاب نسخه، `2014` یا `2024` را اضافه کن.
    .topic = مثل prone، half cover، fireball یا how to play yahtzee
rule-unknown = بات قانونی دربارهٔ { $topic } ندارد. مدیر می‌تواند با /houserule save یکی اضافه کند.
rule-which = منظورت کدام است؟
rule-the-spell = طلسم { $name }
rule-the-book = قانون اصلی: { $name }
rule-other-edition = در { $edition }
rule-not-in-edition = نسخهٔ { $edition } چنین قانونی ندارد.
rule-in-english = این خلاصه فقط به انگلیسی است.
rule-house = قانون خود این سرور، از { $name }، { $time }.
rule-source =
    .both = قوانین D&D 2014 و 2024، خلاصه‌شده از SRD 5.1 و 5.2
    .older = قوانین D&D 2014، خلاصه‌شده از SRD 5.1
    .newer = قوانین D&D 2024، خلاصه‌شده از SRD 5.2
    .spell = قوانین D&D 2024، با عددهای SRD 5.2
    .game = همان‌طور که در /game بازی می‌شود
spell-kind =
    { $level ->
        [0] کنتریپ، { $school }
       *[other] سطح { $level }، { $school }
    }
spell-fact =
    .time = زمان اجرا: { $value }
    .range = بُرد: { $value }
    .area = محدوده: { $value }
    .duration = مدت: { $value }
    .components = اجزا: { $value }
spell-attack = حمله با طلسم
spell-lands =
    .save = سیو { $save }
    .half = سیو { $save }، برای نصف آسیب
spell-at-level = در سطح { $level }: { $dice }
spell-higher = در سطح بالاتر بریز…
spell-newer-only = این‌ها عددهای 2024 است و فقط همین‌ها را دارم. شاید در 2014 فرق کنند.
spell-numbers-only = هدف‌ها و اثرهای دیگرش در متن طلسم آمده است.
spell-modifier-question = اصلاحگر اجرای طلسمت
    .example = 3

group-houserule = قوانین خانگی این سرور، که در /rule اول می‌آیند
command-houserule-save = یک قانون یا فایل Markdown قوانین را ذخیره کن. دسترسی «مدیریت سرور» می‌خواهد
    .topic = موضوعش، مثل معجون‌ها
    .text = متن قانون. اگر ندهی، فرمی برای نوشتنش باز می‌شود
    .file = فایل Markdown با یک عنوان برای هر قانون
command-houserule-list = قوانین خانگی این سرور را ببین و خروجی بگیر
command-houserule-delete = یک قانون را حذف کن. دسترسی «مدیریت سرور» می‌خواهد
    .topic = قانون
houserule-count =
    { $count ->
        [0] این سرور قانون خانگی ندارد
       *[other] { $count } قانون خانگی
    }
houserule-saved =
    { $count ->
        [1] { $name } ذخیره شد
       *[other] { $count } قانون ذخیره شد
    }{ $replaced ->
        [0] {""}
       *[other] ، به‌جای { $replaced } قانون قبلی
    }
houserule-undone = آخرین تغییر قوانین خانگی برگردانده شد
houserule-add = افزودن قانون
houserule-title-question = موضوع
    .example = معجون‌ها
houserule-text-question = متن قانون
    .example = نوشیدن معجون یک کنش اضافه است.
houserule-what = یا موضوع را با متنش بده، یا فقط یک فایل.
houserule-unknown = این سرور قانونی به نام { $topic } ندارد.
houserule-too-long = { $topic } جا نمی‌شود. موضوع حداکثر { $title } نویسه دارد و متنش { $text } نویسه.
houserule-no-room = هر سرور حداکثر می‌تواند { $most } قانون خانگی داشته باشد.
houserule-no-headings = در این فایل قانونی نیست. باید متن Markdown باشد، با عنوانی مثل ## Potions بالای هر قانون.
houserule-opening-left-out = متن قبل از اولین عنوان کنار گذاشته شد.
houserule-server-only = قوانین خانگی مخصوص سرورند.
houserule-manager-only = تغییر قوانین خانگی دسترسی «مدیریت سرور» می‌خواهد.

command-settings-table = نسخهٔ D&D و قوانین یات این سرور را انتخاب کن
    .edition = نسخه‌ای که /rule و «مبارزه با سلاح بزرگ» از آن پیروی می‌کنند
    .yacht = قوانین /yacht، /advise و /game وقتی قوانینی نام برده نشود
table-settings = میز بازی این سرور
table-settings-edition = نسخهٔ D&D: { $edition }
table-settings-unset = انتخاب نشده
table-settings-server-only = این تنظیمات مخصوص سرورند.
table-settings-manager-only = تغییر این‌ها دسترسی «مدیریت سرور» می‌خواهد.
table-settings-away = قوانین سرور در دسترس نبود، پس این‌ها قوانین یات است.

command-table-roll = روی یک جدول تاس بریز، مثل /pick
    .name = جدول، و اگر خواستی اصلاحگر یا تعداد: react +2, loot 3 times
    .count = چند ردیف مختلف
table-rolled = { $roll } در جدول { $name }
table-no-modifier = جدولی که با d66 ریخته می‌شود اصلاحگر نمی‌گیرد.
table-not-foundry = این JSON خروجی RollTable از Foundry نیست.
