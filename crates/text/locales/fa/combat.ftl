# Model-written translation of ../en/combat.ftl.

group-combat = گرداندن نبرد: نوبت‌ها، جان و وضعیت‌ها
option-combat-to = نام‌ها، مثل غول، گابلین 2 یا خودم
command-combat-start = در این کانال نبردی شروع کن و خودت گرداننده‌اش باش
    .details = بیشتر نبرد با دکمه‌های صفحه پیش می‌رود. همه جان بازیکن‌ها را می‌بینند، ولی از موجودات فقط می‌بینند چقدر زخمی‌اند.
    .name = نام نبرد
    .dice = تاسی که همه برای ابتکار عمل می‌ریزند، اگر 1d20 نیست
command-combat-add = موجوداتی اضافه کن که عددهایشان را فقط خودت می‌بینی
    .details =
        هر خط یک نام دارد و، به هر ترتیبی، تعداد، اصلاحگر ابتکار عمل یا `init 12`، `hp`، `ac` و `hidden`. تاس بدون علامت، مثل `Thug 2d6`، کل پرتاب ابتکار عمل است.
        اگر چند موجود باشند یا نام تکراری باشد، شماره می‌گیرند. هر کدام تاس خودش را می‌ریزد.
    .creatures = نام‌ها با عددهایشان، مثل 3 Goblin +2 hp 2d6 ac 15; Lair init 20
command-combat-join = با شخصیتت وارد نبرد شو
    .details = اگر چیزی بعدش ننویسی، از آخرین خطت در این سرور یا `init` و `hp` شخصیتت استفاده می‌کند. با ورود دوباره، ردیفت عوض می‌شود.
    .character = نام و عددهایت، مثل Mira +3 hp 31 ac 15
command-combat-next = نبرد را آغاز کن یا نوبت را تمام کن
    .details = مخصوص گرداننده و بازیکنی است که نوبتش است. از موجوداتی که جانشان 0 است می‌گذرد و بازیکن بعدی را منشن می‌کند.
command-combat-damage = به یک یا چند نفر آسیب بزن
    .details = تاس برای همهٔ نام‌ها یک بار ریخته می‌شود. جان از 0 کمتر نمی‌شود. اگر جانی تعیین نشده باشد، آسیب‌ها جمع زده می‌شوند.
    .amount = عدد یا تاس
    .to = { option-combat-to }
command-combat-heal = یک یا چند نفر را تا سقف جانشان درمان کن
    .amount = عدد یا تاس
    .to = { option-combat-to }
command-combat-condition = روی یک مبارز وضعیتی بگذار یا آن را بردار
    .name = هر کلمه‌ای، مثل مسموم
    .to = { option-combat-to }
    .rounds = بعد از این تعداد نوبتِ هدف تمام می‌شود
    .off = به‌جای گذاشتن، برش دار
command-combat-edit = جان، زره، ابتکار عمل یا پنهان بودن را تغییر بده
    .details = با `hp 10` جان تعیین می‌شود و با `hp 10/59` سقفش هم. `init 4` ابتکار عمل را تعیین می‌کند و `+2` دوباره برایش تاس می‌ریزد. بازیکن‌ها فقط ردیف خودشان را می‌توانند تغییر بدهند.
    .creature = نام و چیزی که عوض می‌شود، مثلاً: غول جان 10 ابتکار 4
command-combat-remove = کسی را از نبرد بیرون ببر
    .creature = { option-combat-to }
command-combat-undo = آخرین تغییر را برگردان
    .details = تا 15 تغییر به عقب می‌رود. بازیکن‌ها فقط تغییرهای خودشان را می‌توانند برگردانند.
command-combat-show = صفحهٔ نبرد را دوباره بفرست
command-combat-handover = کس دیگری را گرداننده کن
    .gm = گردانندهٔ جدید
command-combat-end = نبرد را تمام کن
    .details = مخصوص گرداننده یا هر کسی است که دسترسی «مدیریت سرور» دارد.

combat-gathering = برای ابتکار عمل تاس بریزید
combat-run-by = { $name } گرداننده است.
combat-turn = دور { $round }: { $name }
combat-turn-hidden = دور { $round }: گرداننده
combat-nobody-up = دور { $round }: کسی سر پا نیست
combat-over =
    { $rounds ->
        [0] نبرد لغو شد
       *[other] نبرد بعد از { $rounds } دور تمام شد
    }
combat-your-turn = { $player }، نوبت توست.
combat-several = { $count } مبارز
combat-added = اضافه شد: { $names }
combat-joined = { $name } با ابتکار عمل { $initiative } وارد شد
combat-initiative-kept = تاس ابتکار عمل دوباره ریخته نشد. با `/combat edit` می‌شود این کار را کرد.
combat-changed = تغییر کرد: { $names }
combat-removed = حذف شد: { $names }
combat-revealed = { $name } ظاهر شد
combat-damaged = { $amount } آسیب به { $names }
combat-healed = درمان { $names }: { $amount } جان
combat-fallen =
    { $count ->
        [one] { $names } از پا افتاد.
       *[other] { $names } از پا افتادند.
    }
combat-has-condition = { $names }: { $condition }
combat-condition-off = { $names }: وضعیت { $condition } برداشته شد
combat-handed-over = گردانندهٔ نبرد عوض شد
combat-you-run-it = { $player }، حالا تو گرداننده‌ای.
combat-undone =
    .add = برگردانده شد: افزودن موجودات
    .join = برگردانده شد: ورود به نبرد
    .edit = برگردانده شد: آخرین ویرایش
    .remove = برگردانده شد: حذف
    .turn = برگردانده شد: پایان نوبت
    .damage = برگردانده شد: آخرین آسیب
    .heal = برگردانده شد: آخرین درمان
    .condition = برگردانده شد: تغییر وضعیت
    .end = نبرد ادامه دارد

combat-empty = بازیکن‌ها «ورود» را می‌زنند و گرداننده موجودات را اضافه می‌کند.
combat-with-initiative = { $name } ({ $initiative })
combat-struck-out = ~~{ $name }~~
combat-hit-points = جان { $current } از { $most }
combat-damage-taken = { $damage } آسیب
combat-armour = زره { $armour }
combat-hidden = پنهان
combat-hurt = زخمی
combat-badly-hurt = به‌شدت زخمی
combat-down = از پا افتاده
combat-condition-for = { $name } ({ $turns })
combat-join = ورود
combat-add = افزودن موجود
combat-begin = شروع
combat-next = بعدی
combat-damage = آسیب
combat-heal = درمان
combat-condition = وضعیت
combat-game-master = نمای گرداننده
combat-show = نمایش صفحه
combat-end = پایان نبرد
combat-damage-menu = آسیب به…
combat-off-menu = برداشتن وضعیت…
combat-edit-menu = ویرایش…
combat-reveal-menu = آشکار کردن…

combat-creatures-question = در هر خط یک نوع موجود
    .example =
        3 Goblin +2 hp 2d6 ac 15
        Assassin +3 hp 40 hidden
combat-character-question = نام، پاداش ابتکار عمل و جان
    .example = Mira +3 hp 31، یا برای تاس واقعی Mira init 17
combat-edit-question = نام و مقدارهای جدیدش
    .example = غول جان 10/59 زره 11 ابتکار 4 پنهان
combat-amount-question = چقدر
    .example = 7 یا 2d6+3
combat-to-question = برای چه کسی
    .example = غول، گابلین 2 یا خودم
combat-condition-question = وضعیت
    .example = مسموم، یا برای برداشتنش «رفع مسموم»
combat-rounds-question = برای چند دور
    .example = خالی یعنی تا وقتی برداشته شود

combat-none = در این کانال نبردی نیست. با /combat start یکی شروع کن.
combat-going-on = در این کانال نبردی در جریان است. گرداننده‌اش یا هر کسی که دسترسی «مدیریت سرور» دارد می‌تواند تمامش کند.
combat-game-master-only = فقط گرداننده می‌تواند این کار را بکند.
combat-join-first = این مخصوص کسانی است که در نبردند. اول «ورود» را بزن.
combat-own-entry-only = فقط گرداننده می‌تواند ردیف دیگران را تغییر بدهد.
combat-not-your-turn = فقط گرداننده یا بازیکنی که نوبتش است می‌تواند نوبت را تمام کند.
combat-nobody-to-act = کسی نمی‌تواند نوبت بگیرد. وارد شو، موجود اضافه کن یا نبرد را تمام کن.
combat-undo-own-only = آخرین تغییر مال تو نیست، پس فقط گرداننده می‌تواند برش گرداند.
combat-nothing-to-undo = دیگر چیزی برای برگرداندن نیست.
combat-end-not-yours = فقط گرداننده یا کسی که دسترسی «مدیریت سرور» دارد می‌تواند نبرد را تمام کند.
combat-successor-out-of-reach = او اینجا نمی‌تواند دکمه‌ای بزند، پس نمی‌تواند نبرد را بگرداند.
combat-full = هر نبرد حداکثر { $most } مبارز جا دارد. اول چند تا را حذف کن.
combat-already-in = تو از قبل در نبرد هستی. برای تغییر ردیفت، مقدار جدید را بنویس، مثل /combat join hp 31.
combat-in-as-another = تو با نام { $name } در نبرد هستی و هر بازیکن یک ردیف دارد. گرداننده می‌تواند همراه اضافه کند. برای عوض کردن، اول /combat remove me را بزن.
combat-one-each = هر بازیکن یک ردیف دارد. گرداننده می‌تواند همراه اضافه کند.
combat-player-not-hidden = ردیف بازیکن پنهان نمی‌شود. به‌جایش وضعیت «پنهان» را رویش بگذار.
combat-initiative-one-roll = ابتکار عمل یک پرتاب آشکار با تاس ساده است، مثل 1d20+3 یا 2d6.
combat-edit-what = نام و چیزی را که عوض می‌شود بنویس، مثل «غول جان 10 ابتکار 4» یا «غول پنهان».
combat-unknown = کسی به نام { $name } در نبرد نیست.
combat-which = { $name } به بیش از یکی می‌خورد. کدام؟
combat-all-of-them = هر { $count } تا
combat-not-hidden = { $name } پنهان نیست.
combat-damage-or-heal = { $amount } آسیب است یا درمان؟
combat-too-many-conditions = { $name } الان { $most } وضعیت دارد. اول یکی را بردار.
combat-condition-not-on = وضعیت { $condition } را ندارد.
