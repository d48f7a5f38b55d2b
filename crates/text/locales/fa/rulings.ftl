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
pick-too-few = نمی‌شود از بین { $options } گزینه، { $count } تا را بدون تکرار انتخاب کرد.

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
table-still-named-by = جدول‌هایی که هنوز نامش را دارند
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
command-deck-draw = کارت بکش؛ کارت‌ها تا بُر بعدی بیرون می‌مانند
    .count = چند کارت
    .secret = فقط خودت می‌بینی‌شان
command-deck-shuffle = همهٔ کارت‌ها را به دسته برگردان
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
