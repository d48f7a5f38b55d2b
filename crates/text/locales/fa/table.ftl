# Model-written translation of ../en/table.ftl.

command-check = از همه یک پرتاب یا ابتکار عمل بخواه
    .details =
        هر بازیکن «بریز» را می‌زند و اصلاحگر (`+3 adv`) یا ماکرو می‌دهد. برای هیولاها می‌توانی پرتاب‌های نام‌دار اضافه کنی.
        بدون هدف، ترتیب ابتکار عمل است که می‌توانی نوبت‌به‌نوبت جلو ببری یا از آن نبرد بسازی. تا 30 روز بعد از آخرین تغییر می‌ماند.
    .title = پرتاب برای چیست
    .dice = تاسی که همه می‌ریزند، اگر 1d20 نیست. می‌تواند یک بازی باشد، مثل coc یا pf2
    .target = مجموع لازم برای قبولی
    .under = پرتاب پایین قبول است: برابر یا کمتر از هدف، وگرنه مهارت خود هر بازیکن
check-title-passes = { $title }: { $passed } قبولی از { $count }
check-title-turn = { $title }: دور { $round }، { $name }
check-instruction = { $dice } بریز و اصلاحگرت را اضافه کن.
check-target = { $target } یا بیشتر قبول است.
check-target-under = { $target } یا کمتر قبول است.
check-instruction-under = { $dice } بریز؛ باید برابر مهارتت یا کمتر بیاید.
check-instruction-game = با عدد خودت { $dice } بریز.
check-instruction-own = برای تاس ریختن از روی برگهٔ شخصیت، «بریز» را بزن.
check-entry =
    .plain = **{ $total }** { $name } · { $dice }
    .pass = **{ $total }** { $name } ✓ قبول · { $dice }
    .fail = **{ $total }** { $name } ✗ رد · { $dice }
check-entry-with-turn = ▶ { $entry }
check-roll = بریز
check-add-monsters = افزودن هیولا
check-own-modifier = اصلاحگر دیگر
check-next = نوبت بعد
check-back = قبلی
check-start-fight = شروع نبرد
check-not-rolled = نریخته
check-nothing-hidden = پرتاب گروهی را همه می‌بینند. برای پنهان کردن یک موجود، نبردی شروع کن و آنجا اضافه‌اش کن.
check-modifier-title = پرتاب تو
check-modifier-question = اصلاحگر، مهارت، تاس یا ماکرویت
    .example = +3 یا +3 adv یا یک ماکرو. اگر نداری خالی بگذار
check-monsters-title = افزودن پرتاب
check-monsters-question = در هر خط یک نام و یک اصلاحگر
    .example =
        4 goblins +2
        Ogre -1
check-dice-in-title = در عنوان تاس آمده، که ریخته نمی‌شود. آن را به گزینهٔ dice ببر: dice:{ $dice }
check-number-in-title = { $number } فقط بخشی از عنوان است. برای اینکه هدف شود، بنویس `DC { $number }`.
check-two-targets = این‌طور دو هدف می‌شود. یکی را نگه دار.
check-exact-target = پرتاب گروهی از هدف به بالا یا از هدف به پایین قبول می‌شود، نه با یک مجموع دقیق.
check-game-not-under = آن بازی خودش تعیین می‌کند کدام پرتاب قبول است. target و under را نده.
check-one-roll-only = پرتاب گروهی از هر بازیکن یک پرتاب آشکار می‌گیرد، مثل 1d20+3 یا pbta.
check-skill-needed = عددی را بده که باید زیرش بیاوری، مثل 45.
check-not-secret = نتیجهٔ پرتاب گروهی را همه می‌بینند. برای پرتاب مخفی، هر بازیکن از `/roll` با `gm:` استفاده کند.
check-result-given = در پرتاب گروهی، تاس را بات می‌ریزد. فقط اصلاحگرت را بنویس، مثل +3.
check-already-rolled = هر نفر یک پرتاب دارد و مال تو { $total } شد.
check-full = پرتاب گروهی حداکثر { $most } پرتاب جا دارد.
check-asker-only = فقط کسی که این پرتاب را خواسته می‌تواند این کار را بکند.
check-expired = این پرتاب گروهی منقضی شده. با /check یکی دیگر شروع کن.

creature-no-name = به هر موجود نامی بده، مثل 3 Goblin +2 hp 7.
creature-not-open = در قوانین آزاد D&D موجودی به نام { $name } نیست.
creature-not-understood = { $part } آنجا مفهوم نیست. هر خط چیزی مثل 3 Goblin +2 hp 2d6 ac 15 hidden است، با نقطه‌ویرگول بین موجودات. نامی را که کلمه‌های غیرعادی دارد در گیومه بگذار.
creature-repeated = { $part } چیزی را تکرار می‌کند که قبلاً در همین خط آمده. یکی را نگه دار.
creature-several-blocks = به نظر می‌رسد این مشخصات چند موجود است. یکی‌یکی واردشان کن.
creature-name-too-long = نام حداکثر می‌تواند { $most } نویسه باشد.
creature-count = هر خط از 1 تا { $most } موجود اضافه می‌کند.
creature-list-too-long = فهرست حداکثر می‌تواند { $most } نویسه باشد.
creature-only-others =
    { $count ->
        [one] فقط خط دیگر را بگیر
       *[other] فقط { $count } خط دیگر را بگیر
    }
creature-which-number = عدد در { $line } یعنی چه؟
creature-reading-initiative = ابتکار عمل { $number }
creature-reading-modifier = تاس ابتکار عمل با { $modifier }
creature-reading-hit-points = { $amount } جان
creature-reading-count = { $count } تا از آن
creature-reading-name = نامش { $name } است

amount-not-one-roll = { $typed } مقدار نیست. یک عدد صحیح یا یک پرتاب تاس بده، مثل 7 یا 2d6+3.
amount-too-large = عدد اینجا حداکثر می‌تواند 15 رقم باشد.
amount-temporary = جان موقت با /combat heal داده می‌شود، مثل 5 temp.
amount-saved = برای آسیبی که سیو دارد /combat attack را بزن، مثل 8d6 fire dex dc 15 half.
amount-label = ({ $label } فقط برچسب است)
