# Model-written translation of ../en/dice.ftl.

command-range = کمترین، بیشترین و میانگین مجموع چند تاس
    .details = تاس‌ها و عددهای صحیح را جمع و تفریق می‌کند. `d%` همان d100 است و `dF` تاس فیت.
    .expression = جمع چند تاس، مثل 3d6+2
range-title = { $dice }: { $min } تا { $max }
range-constant = { $dice }: همیشه { $total }
range-term = { $dice }: { $min } تا { $max }، میانگین { $average }
range-minimum = کمترین
range-maximum = بیشترین
range-average = میانگین
range-terms = اجزا
range-roll = بریز
range-odds = احتمال
range-try-odds = فرمان /odds بازهٔ هر پرتابی را می‌دهد.

command-roll = هر تاسی خواستی بریز، با فرمول یا به زبان ساده
    .details =
        همان‌طور که می‌گویی بنویس، به هر ترتیبی: `stealth +5 adv dc 15`، `2d6 slashing + 1d6 fire crit`، `8d6 resist`، `d20+5 3 times`. هر چه بعد از `#` بیاید برچسب است.
        نگه داشتن یا حذف: `4d6kh3`، `4d6dl1`. دوباره ریختن: `ro1` یک بار، `rr1` تا وقتی دیگر نیاید. انفجار: `!`، `!!`. شمارش: `10d6 hits on 5`.
        بازی‌ها: `attack +7 ac 15 2d6+4`، `pf2 +7 dc 18`، `vtm 7 hunger 2`، `coc 50`. فهرست همه در `/help systems` است.
        پرتاب مخفی را تا 7 روز می‌شود آشکار کرد.
    .expression = تاس‌ها، مثل 1d20+5 adv یا 4d6kh3
    .secret = تا آشکارش نکنی فقط خودت می‌بینی
    .gm = فقط این شخص می‌تواند ببیند یا آشکارش کند
roll-gm-out-of-reach = آن گرداننده اینجا نمی‌تواند پرتاب را باز کند، پس تاسی ریخته نشد. در کانالی بریز که هر دو می‌بینید، یا از secret:true استفاده کن.
roll-secret-and-gm = یا secret را بزن تا خودت پرتاب را ببینی، یا gm را تا فقط آن شخص ببیند؛ نه هر دو را.
roll-labelled = { $totals }: { $label }
roll-heading = { $label }:
roll-count = { $count } پرتاب
roll-needed =
    .at_least = { $number } یا بیشتر لازم بود.
    .at_most = { $number } یا کمتر لازم بود.
    .exactly = دقیقاً { $number } لازم بود.
roll-succeeded = { $successes } پرتاب از { $count } موفق شد.
roll-sum = جمع: { $sum }
roll-macros =
    { $count ->
        [one] با ماکروی { $names }
       *[other] با ماکروهای { $names }
    }
roll-attached = همهٔ تاس‌ها در فایل پیوست‌اند.
roll-best-possible = بهترین پرتاب ممکن
roll-worst-possible = بدترین پرتاب ممکن
roll-better-than = بهتر از { $percent }٪ پرتاب‌ها
roll-worse-than = بدتر از { $percent }٪ پرتاب‌ها
roll-rolled-by = پرتاب { $name }
roll-again = دوباره بریز
roll-half = نصف: { $total }

roll-total =
    .total = { $count }
    .damage = { $count } آسیب
    .hits = { $count } اصابت
    .successes = { $count } موفقیت
    .icons = { $count } نشان
    .wounds = { $count } زخم
    .armies = { $count } مهاجم باقی‌مانده
roll-to-hit = { $total } برای اصابت
roll-damage-if-it-lands = { $total } آسیب اگر بخورد
roll-in-total = روی هم { $total }
roll-against = { $first } در برابر { $second }
roll-critical = بحرانی
roll-success = موفقیت
roll-failure = شکست

secret-title = { $name } مخفیانه تاس ریخت
secret-only-gm = فقط { $gm } می‌تواند ببیندش.
secret-kept = تا { $days } روز می‌ماند.
secret-rolled-by = پرتاب مخفی { $name }
secret-peek = نگاه کن
secret-reveal = آشکار کن
secret-expired = این پرتاب منقضی شده. پرتاب‌های مخفی { $days } روز می‌مانند.
secret-not-yours = فقط کسی که این پرتاب برایش انجام شده می‌تواند ببیند یا آشکارش کند.

command-odds = احتمال دقیق هر تاسی، با نمودار
    .details = هر چه `/roll` می‌پذیرد اینجا هم کار می‌کند. احتمال‌ها محاسبه می‌شوند، نه نمونه‌گیری. برای سیستم‌های بازی، احتمال هر نتیجه را می‌دهد. با `vs` تا چهار پرتاب را مقایسه کن و با `total` پرتاب‌ها را جمع بزن.
    .expression = تاس‌ها، مثل 2d6+3 یا 4d6kh3
    .target = احتمال این مجموع یا بیشتر را می‌دهد
    .versus = تاس‌های دیگر برای مقایسه
odds-two-targets = این‌طور دو هدف می‌شود. یکی را نگه دار.
odds-label-unread = این احتمال‌ها { $label } را در نظر نمی‌گیرند. آنچه می‌خواهی را به شکل هدف بنویس، مثل 2d6 exactly 7 یا d20+5 at most 14 یا at least one 6 on 4d6. نام بازی اول می‌آید، مثل risk 3 vs 2.
odds-too-many-curves = هر نمودار حداکثر { $most } پرتاب را مقایسه می‌کند.
odds-title = { $dice }: { $answer }
odds-among = { $chance } برای { $totals }
odds-subject =
    .exactly = تاس‌های { $number } در { $dice }
    .at_least = تاس‌های { $number } یا بیشتر در { $dice }
    .at_most = تاس‌های { $number } یا کمتر در { $dice }
    .alike = تاس‌های یکسان در { $dice }
    .run = عددهای پشت‌سرهم در { $dice }
    .pairs = جفت‌ها در { $dice }
    .house = فول‌هاوس در { $dice }
odds-answer =
    .at_least = { $chance } برای { $number } یا بیشتر
    .at_most = { $chance } برای { $number } یا کمتر
    .exactly = { $chance } برای دقیقاً { $number }
odds-to-succeed = { $chance } احتمال موفقیت
odds-or-better-than = { $chance } برای { $outcome } یا بهتر
odds-average =
    .total = میانگین { $mean }
    .damage = میانگین { $mean } آسیب
    .hits = میانگین { $mean } اصابت
    .successes = میانگین { $mean } موفقیت
    .icons = میانگین { $mean } نشان
    .wounds = میانگین { $mean } زخم
    .armies = میانگین { $mean } مهاجم باقی‌مانده
odds-critical = بحرانی: { $chance }
odds-note = { $note }: { $chance }
odds-no-difficulty = برای دیدن احتمال هر نتیجه، درجهٔ سختی را بده.
odds-assumed = چون مقداری داده نشد، این احتمال‌ها با فرض { $arguments } است.
odds-of-each = این احتمال‌ها برای هر کدام از { $count } پرتاب است. برای جمعشان کلمهٔ «مجموع» را اضافه کن.
odds-brief = میانگین { $mean }، بیشتر وقت‌ها { $low } تا { $high }
odds-beats = برد { $dice } مقابل { $rival }: { $chance }
odds-fraction = دقیقاً { $fraction }
odds-one-in = حدود 1 در { $count }
odds-barely-possible = ممکن است، ولی کمتر از { $bound }
odds-win = برد
odds-tie = مساوی
odds-lose = باخت
odds-chance = احتمال
odds-or-better = یا بهتر
odds-outcome = { $name }: { $chance } (یا بهتر: { $or_better })
odds-bounds = از { $min } تا { $max }
odds-no-maximum = از { $min }، بدون سقف
odds-no-minimum = تا { $max }، بدون کف
odds-no-bounds = بدون کف و سقف
odds-summary =
    { $bounds }
    میانگین { $mean }، میانه { $median }
    بازهٔ 90٪ میانی: { $low } تا { $high }
    پراکندگی (انحراف معیار): { $spread }
odds-cut-off = انفجارها تا جایی دنبال می‌شوند که احتمالشان از 1e-22 کمتر شود.

odds-axis =
    .total = مجموع
    .damage = آسیب
    .hits = اصابت
    .successes = موفقیت
    .icons = نشان
    .wounds = زخم
    .armies = مهاجمان مانده
odds-axis-grouped = { $axis }، در دسته‌های { $size } تایی
odds-chart = نمودار احتمال‌ها.
odds-chart-curve = میانگین { $dice } برابر { $mean } است و بیشتر وقت‌ها بین { $low } و { $high } می‌آید.
odds-chart-marked =
    .at_least = { $number } یا بیشتر: { $chance }
    .at_most = { $number } یا کمتر: { $chance }
    .exactly = دقیقاً { $number }: { $chance }
odds-chart-shaded =
    .at_least = بخش سایه‌دار، { $number } یا بیشتر: { $chance }.
    .at_most = بخش سایه‌دار، { $number } یا کمتر: { $chance }.
    .exactly = بخش سایه‌دار، دقیقاً { $number }: { $chance }.

group-macro = روی تاس‌ها نام بگذار و با همان نام بریزشان
option-macro-server = ماکروهای سرور به‌جای ماکروهای خودت. تغییرشان دسترسی «مدیریت سرور» می‌خواهد
command-macro-save = یک پرتاب را با نام دلخواهت ذخیره کن
    .details =
        ماکرو هر جای `/roll`، `/odds` و `/range` کار می‌کند و می‌تواند از ماکروهای دیگر استفاده کند. ماکروهای خودت همه‌جا همراهت‌اند و بر ماکروهای سرور اولویت دارند.
        پاداشی مثل `+3` به‌تنهایی آزمون d20 است و کنار تاس‌های دیگر فقط یک عدد.
    .name = نامی یک‌کلمه‌ای، مثل خنجر
    .expression = تاس‌هایی که می‌ریزد، مثل 2d8+3
    .server = { option-macro-server }
command-macro-list = ماکروهایت را ببین و با یک لمس یکی را بریز
    .server = { option-macro-server }
command-macro-delete = یک ماکرو را حذف کن
    .name = ماکرو
    .server = { option-macro-server }
macro-saved = { $name } ذخیره شد
macro-saved-for-server = { $name } برای این سرور ذخیره شد
macro-rolls = فرمان { $line } تاس { $dice } را می‌ریزد
macro-was = قبلاً { $dice } بود
macro-deleted = { $name } حذف شد
macro-still-named-by = ماکروهایی که هنوز از آن استفاده می‌کنند
macro-list = ماکروهای تو
macro-list-of-server = ماکروهای این سرور
macro-none-yet = هنوز چیزی نیست. `/macro save smite 2d8+1d6` را امتحان کن.
macro-line = **{ $name }**: { $dice }
macro-line-of-server = **{ $name }** (سرور): { $dice }
macro-menu = یک ماکرو بریز
macro-bad-name = { $name } نمی‌تواند نام ماکرو باشد. نام حداکثر { $most } حرف، رقم و فاصله دارد و نه فرمول تاس است و نه واژه‌ای که پرتاب‌ها لازم دارند، مثل adv، ac یا attack.
macro-no-room = فقط برای { $most } ماکرو جا هست. اول یکی را حذف کن.
macro-behind-character = { $name } پرتابی با همین نام دارد و تا وقتی با او بازی می‌کنی، آن اولویت دارد.
macro-not-looked-up = ماکروهایت الان در دسترس نبود، پس هیچ کلمه‌ای ماکرو حساب نشد.
macro-needs-dice = تاس‌های ماکرو را هم بنویس، مثل /macro save smite 2d8.
macro-cannot-be-looked-up =
    { $problem }
    اگر ماکرو است، در دسترس نیست. { $why }

group-character = پرتاب‌های یک شخصیت را زیر یک نام نگه دار
command-character-save = برگهٔ یک شخصیت را یک‌جا ذخیره کن و اینجا با او بازی کن
    .details =
        امتیاز توانایی‌ها و سطح، یک برگهٔ D&D می‌سازند که هر آزمون، سیو و مهارتی از آن حساب می‌شود. با `game:coc`، عبارت `spot hidden 55` پرتاب همان بازی است.
        هر پرتاب مثل ماکرو کار می‌کند: `/roll dagger`. عبارت `ki 3/3 short rest` یک شمارنده است. ذخیرهٔ دوباره با همان نام، برگهٔ آن شخصیت را جایگزین می‌کند.
    .name = نام شخصیت
    .rolls = عددها، پرتاب‌ها و شمارنده‌ها، جداشده با نقطه‌ویرگول: dex 16; hp 31; dagger +5 1d4+3
    .game = بازی‌ای که عددهایش با آن ریخته می‌شود، مثل coc
command-character-import = شخصیتی را از فایل بگیر و اینجا با او بازی کن
    .details = با وارد کردن دوباره، عددها به‌روز می‌شوند و جان، شمارنده‌ها و پرتاب‌هایی که اضافه کرده‌ای می‌مانند.
    .file = فایل JSON از Pathbuilder 2e، The Dhole's House، dnd5e در Foundry یا D&D Beyond
command-character-show = برگهٔ شخصیتت را ببین، با دکمه برای پرتاب‌ها و شمارنده‌ها
command-character-track = جان و شمارنده‌ها را خرج کن یا پس بگیر
    .changes = مثلاً: rage -1, hp -10, slots 3 = 2
command-character-rest = هر چه با استراحت برمی‌گردد پر کن
    .length = استراحت طولانی جان را هم برمی‌گرداند
choice-length =
    .short = کوتاه
    .long = طولانی
character-sheet = برگه
character-level = سطح { $level }
character-news = { $name }: { $news }
character-updated = { $name } به‌روز شد و حالا اینجا با او بازی می‌کنی
character-undone = آخرین تغییر برگردانده شد
character-track = تغییر…
character-rest =
    .short = استراحت کوتاه
    .long = استراحت طولانی
character-spend-menu = خرج کردن…
character-roll-menu = بریز: { $first } … { $last }
character-changes-question = چه چیزی عوض می‌شود
    .example = hp -5
character-not-applied = روی پرتاب‌هایت اعمال نشد
character-left-out = وارد نشد
character-not-imported = طلسم‌ها، تجهیزات، یادداشت‌ها و تصویرها وارد نمی‌شوند.
character-needed = اینجا با هیچ شخصیتی بازی نمی‌کنی. با /character use یکی انتخاب کن، یا با /character save یا /character import شروع کن.
character-not-in-use = دیگر اینجا با { $name } بازی نمی‌کنی. با /character use انتخابش کن.
character-file-too-large = این فایل زیادی بزرگ است. فایل شخصیت حداکثر می‌تواند { $most } مبی‌بایت باشد.
character-file-unknown = این فایل شخصیت کاملی نیست که بات بتواند بخواند. بات خروجی JSON این‌ها را می‌خواند: Pathbuilder 2e، The Dhole's House، dnd5e در Foundry و D&D Beyond.
character-unknown-game = برای بازی‌ای به نام { $name } برگهٔ شخصیت وجود ندارد.
character-sheet-full = هر برگه برای { $numbers } عدد و { $counters } شمارنده جا دارد.
character-bare-number = { $typed } چیست؟ اگر پرتاب یک بازی است، نام بازی را بده، مثل game:coc.
character-reading-counter = شمارنده است
character-reading-number = فقط یک عدد است
character-unknown-rank = این بازی چنین درجهٔ تسلطی در { $name } ندارد. آن را به شکل پرتاب با پاداشش ذخیره کن.
character-ranks-need-scores = درجهٔ تسلط، بازی و امتیازهایش را لازم دارد، مثل level 5; str 18, dex 12.
character-unknown-counter = شخصیتت شمارنده‌ای به نام { $name } ندارد.
character-which-change = { $name } چه تغییری کند؟
character-change-count = از 1 تا { $most } تغییر کوتاه بده، مثل rage -1, hp -10.
character-not-enough = { $name } کافی نداری: { $left } تا مانده.
character-no-hit-points = برای شخصیتت جان تعیین نشده. به برگه‌اش اضافه کن، مثل hp 31.
command-character-use = شخصیتی را که در این سرور با او بازی می‌کنی انتخاب کن
    .name = شخصیت، یا none
command-character-list = شخصیت‌هایت را ببین
command-character-delete = یک شخصیت را حذف کن
    .name = شخصیت
character-saved = { $name } ذخیره شد و حالا اینجا با او بازی می‌کنی
character-in-use = اینجا با { $name } بازی می‌کنی
character-none-in-use = اینجا با هیچ شخصیتی بازی نمی‌کنی
character-none-yet = این را امتحان کن: `/character save Mira rolls:init +3; dagger 1d4+3`
character-dropped = حذف‌شده‌ها
character-keep-dropped = آن‌ها را هم نگه دار
character-others = شخصیت‌های دیگرت
character-menu = بازی با شخصیتی دیگر
character-panel = ارسال پنل
character-question = در هر خط یک نام و تاس‌هایش
    .example =
        init +3
        dagger 1d4+3
character-unknown = شخصیتی به نام { $name } نداری.
character-no-room = فقط برای { $most } شخصیت جا هست. اول یکی را حذف کن.
character-roll-count = هر شخصیت از 1 تا { $most } پرتاب دارد.
character-roll-twice = دو پرتاب به نام { $name } هست. یکی را نگه دار.
character-roll-needs-dice = هر پرتاب اول نام می‌خواهد و بعد تاس، مثل dagger 1d4+3.
character-not-refilled = این‌ها با هیچ استراحتی پر نمی‌شوند: { $names }.

command-panel = دکمه‌هایی بفرست که هر کسی بتواند با آن‌ها تاس بریزد
    .details = پینش کن؛ همیشه کار می‌کند. اگر پرتابی ندهی، پرتاب‌های شخصیتت را می‌گذارد، وگرنه ماکروهایت را. هر دکمه همان تاسی را می‌ریزد که ماکرویش موقع ساخت پنل داشت.
    .rolls = تا 25 پرتاب، جداشده با نقطه‌ویرگول: d20; Fireball = 8d6
panel-title = برای تاس ریختن یک دکمه را بزن
panel-note = هر کسی می‌تواند این‌ها را بزند. این پیام را پین کن تا دم دست بمانند.
panel-button-count = هر پنل از 1 تا { $most } دکمه دارد.
panel-left-out = بدون دکمه: { $names }

odds-sweep =
    .damage = { $dice }: میانگین آسیب در برابر هر درجهٔ زره
    .chance = { $dice }: احتمال در برابر هر هدف
odds-sweep-axis =
    .target = هدف
    .damage = میانگین آسیب
    .chance = احتمال
odds-span-too-wide = هر بازه حداکثر می‌تواند { $most } هدف داشته باشد.

chance =
    .push = تلاش دوباره
    .luck = شانس: { $cost } تا خرج کن
    .willpower = نیروی اراده
    .benny = بِنی
    .edge = اِج
    .hero_point = امتیاز قهرمانی
chance-title = { $chance }: { $result }
chance-before = قبلی: { $result }، { $dice }
chance-first-stands = پرتاب اول بهتر بود و همان می‌ماند.
chance-spent = برای { $name } { $left } تا مانده.
chance-not-yours = فقط کسی که تاس ریخته می‌تواند از آن استفاده کند.
chance-used = فرصت دوبارهٔ این پرتاب استفاده شده.
chance-expired = مهلت فرصت دوبارهٔ آن پرتاب گذشته.
loss-title = { $result }، { $amount } { $name } از دست رفت
loss-counter =
    .sanity = سلامت عقل
loss-roll = کاهش: { $dice }
