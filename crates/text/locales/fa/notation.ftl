# Model-written translation of ../en/notation.ftl.

dice-too-long = هر عبارت حداکثر می‌تواند { $most } نویسه داشته باشد.
dice-too-deep = پرانتزها تا { $most } لایه می‌توانند تودرتو باشند.
dice-too-large = این‌طور عبارت زیادی بزرگ می‌شود.
dice-number-too-large = عددها حداکثر تا { $most } هستند.
dice-not-whole = تاس فقط عدد صحیح می‌گیرد.
dice-number-must-follow = بعد از { $sign } باید عدد بیاید.
dice-example = تاس را مثل 2d6+3 بنویس.
dice-term-must-follow = بعد از این باید تاس یا عدد بیاید.
dice-term-expected = اینجا باید تاس یا عدد باشد. { dice-example }
dice-bracket-not-closed = اینجا باید با { $bracket } بسته شود.
dice-bracket-not-opened = این پرانتز جایی باز نشده.
dice-no-dice = دست‌کم یک تاس بریز.
dice-no-repeats = دست‌کم یک بار بریز.
dice-sides-missing = بگو تاس چند وجه دارد، مثل 2d6.
dice-no-sides = تاس دست‌کم یک وجه می‌خواهد.
dice-divisor-zero = این مقسوم‌علیه ممکن است صفر شود.
dice-edge-needs-one-d20 = برتری و ضعف دقیقاً یک d20 می‌خواهند. برای تاس‌های دیگر بنویس 2d6kh1 یا 2d6kl1.
dice-two-targets = هر پرتاب یک هدف دارد.
dice-stray-symbol = این نمی‌تواند اینجا بیاید. اصلاحگر درست بعد از تاسش می‌آید و برچسب بعد از #.
dice-mark-not-closed = این { $mark } بسته نشده.
dice-nothing-to-roll = اینجا چیزی برای ریختن نیست. { dice-example }
dice-stray-comma = عددها را بدون ویرگول بنویس و بعد از ویرگولِ بین پرتاب‌ها فاصله بگذار.
dice-operator-missing = قبل از این علامتی نیست. می‌شود جمعش کرد یا جدا ریختش.
dice-factor-too-late = دور چیزی که ضرب یا تقسیم می‌شود پرانتز بگذار، مثل (2d6+3)*2.
dice-group-keeps = گروه بعضی از پرتاب‌هایش را نگه می‌دارد یا حذف می‌کند. آخرش یک اصلاحگر بگذار، مثل kh1 یا dl1.
dice-extreme-of-one = { $name } از بین چند پرتاب انتخاب می‌کند، مثل { $name }(1d8,1d6) یا { $name }(2d20)+5.
dice-rounds-one-division = در { $name } آخرین عمل باید یک تقسیم باشد، مثل { $name }(3d6/2).
dice-count-unbounded = تعداد تاس نمی‌تواند منفی یا بی‌پایان باشد.
dice-sides-rolled = برای تعداد وجه‌ها نمی‌شود تاس ریخت. آن را با عدد بنویس.
dice-bad-faces = وجه‌های دلخواه تاس حداکثر { $most } عدد صحیح‌اند، مثل d[-2,0,5].
dice-target-is-dice = هدف باید عدد باشد. دو پرتاب را می‌شود در برابر هم ریخت.
dice-critical-needs-d20 = بازهٔ بحرانی d20 می‌خواهد.
dice-nothing-to-count = شکست‌ها فقط وقتی موفقیت‌ها را خنثی می‌کنند که چند تاس شمرده شود، مثل 6d10>=8f1.
dice-pattern-needs-pool = تاس‌های یکسان و استریت، 2 تا { $most } تاس ساده از یک نوع می‌خواهند، مثل doubles on 2d6.
dice-successes-of-what = بگو کدام تاس‌ها موفق‌اند، مثل 6d10 hits on 6+، یا نام بازی را بده، مثل vtm 6.

dice-notation-in-label = { $word } شبیه فرمول تاس است، ولی اینجا کار نمی‌کند. اصلاحگر درست بعد از تاسش می‌آید، مثل 4d6ro1kh3+2.
dice-word-not-supported = بات نمی‌تواند { $word } را به این شکلی که نوشته شده انجام بدهد.
dice-several-bonuses = خط مورب علامت تقسیم است. برای چند حمله، بین پرتاب‌های کامل نقطه‌ویرگول بگذار، مثل d20+9; d20+4.
dice-flag = { $flag } پارامتر بات دیگری است. اینجا معنایش را بنویس، مثل +1d4 یا dc 15.
dice-for-game-master = { $word } پرتاب را پنهان نمی‌کند. برای اینکه فقط گرداننده ببیند، او را در گزینهٔ gm: فرمان /roll انتخاب کن.
dice-not-for-this-roll = { $word } برای این پرتاب کاربرد ندارد.
dice-which-dice = معلوم نیست این برای کدام تاس‌هاست. اصلاحگر را درست بعد از آن‌ها بگذار، مثل 4d6kh3+2d8 یا 1d20+2d6ro1.
dice-reroll-which = برای دوباره ریختن، یک وجه را بگو یا همه را از 1 به بالا، مثل reroll 1s and 2s.
dice-only-label =
    { $count ->
        [one] { $labels } فقط برچسب است.
       *[other] { $labels } فقط برچسب‌اند.
    }
dice-level-unknown = بات نمی‌داند سطح { $level } چه چیزی به این پرتاب اضافه می‌کند. تاس‌ها را خودت اضافه کن، مثل `+1d6`.

dice-unknown-modifier = { $typed } اصلاحگر نیست. kh3، dl1، ro1، ! یا cs>=5 را امتحان کن. برچسب بعد از # می‌آید.
dice-modifier-needs-number = { $name } عدد می‌خواهد، مثل { $name }2. برچسب بعد از # می‌آید.
dice-modifier-needs-condition = { $name } شرط می‌خواهد، مثل { $name }1 یا { $name }<=2. برچسب بعد از # می‌آید.
dice-keep-which = بگو کدام تاس‌ها بمانند، مثل «نگه داشتن کمترین». برچسب بعد از # می‌آید.
dice-drop-which = بگو کدام تاس‌ها حذف شوند، مثل «حذف کمترین». برچسب بعد از # می‌آید.
dice-counts-once = هر دسته تاس یک شمارش موفقیت دارد و بعدش یک شمارش شکست، مثل 6d10cs>=8f1.
dice-modifier-ends-pool = تاس‌های نفوذی، یا تاس‌هایی که بر اساس وجهشان حذف می‌شوند، اصلاحگر دیگری نمی‌گیرند.
dice-no-middle = برای نگه داشتن وسطی، تاس‌ها باید بیشتر از تعداد نگه‌داشته باشند و هیچ‌کدام انفجاری نباشد.
dice-cannot-explode = هیچ وجهی از این تاس منفجر نمی‌شود.
dice-too-many-modifiers = هر دسته تاس حداکثر می‌تواند { $most } اصلاحگر داشته باشد.
dice-modifiers-too-complex = ترکیب این اصلاحگرها زیادی حالت دارد. کمترشان کن.
dice-explodes-twice = هر دسته تاس فقط به یک روش منفجر می‌شود.
dice-endless-reroll = همهٔ وجه‌ها دوباره ریخته می‌شوند، پس پرتاب هیچ‌وقت تمام نمی‌شود.
dice-endless-explosion = همهٔ وجه‌ها منفجر می‌شوند، پس پرتاب هیچ‌وقت تمام نمی‌شود.
dice-keeps-none = دست‌کم یک تاس نگه دار.
dice-drops-all = این‌طور همهٔ تاس‌ها حذف می‌شوند. برای افزودن تاس، قبلش + بگذار.

dice-game-incomplete = برای پرتاب در { $game } این کافی نیست. مثلاً: { $example }
dice-not-in-game = این در پرتاب { $game } جایی ندارد. مثلاً: { $example }
dice-parameter-range = { $name } از { $least } تا { $most } است. مثلاً: { $example }
dice-given-twice = { $name } دو بار آمده. یکی را نگه دار.

dice-reading = { $meaning }: { $expression }
dice-reading-count-dice = تاس‌ها را بشمار
dice-reading-test-total = مجموع را بسنج
dice-reading-reroll-ones-and-twos = یک‌ها و دوها را دوباره بریز
dice-reading-reroll-ones = فقط یک‌ها را دوباره بریز
dice-reading-reroll-once = فقط یک بار دوباره بریز
dice-reading-reroll-until = آن‌قدر بریز تا دیگر نیاید
dice-reading-explode-once = یک بار انفجار
dice-reading-keep-exploding = انفجار پیاپی
dice-reading-explode = انفجار
dice-reading-multiply = ضرب کن
dice-reading-count-success = موفقیت حساب کن
dice-reading-critical-range = بازهٔ بحرانی حساب کن
dice-reading-label = فقط برچسب است
dice-reading-secret = فقط خودم ببینم
dice-reading-macro = از ماکروی { $name } استفاده کن
dice-reading-add = { $number } اضافه کن
dice-reading-in-each-roll = در هر پرتاب
dice-reading-among-rolls = بین پرتاب‌ها
dice-reading-drop = { $count } تاس پایین‌تر را حذف کن
dice-reading-count = { $count } تاس بریز
dice-reading-target = { $number } یا بیشتر لازم است
dice-reading-repeat = { $count } بار بریز
dice-reading-roll = { $dice } بریز
dice-reading-arithmetic = فقط محاسبه است
dice-reading-span = عددی از { $low } تا { $high }
dice-reading-add-up = جمعشان کن
dice-reading-separate = جداجدا بریز
dice-reading-attack = یک حمله و آسیبش
dice-reading-versus = در برابر هم بریز
dice-reading-keep = { $which } را نگه دار
dice-reading-drop-which = { $which } را حذف کن
dice-reading-keep-highest = بالاترین را نگه دار
dice-reading-lower-middle = وسطیِ کوچک‌تر را نگه دار
dice-reading-upper-middle = وسطیِ بزرگ‌تر را نگه دار
dice-reading-advantage = با برتری
dice-reading-disadvantage = با ضعف
dice-reading-bonus-die = با تاس پاداش
dice-reading-penalty-die = با تاس جریمه
dice-reading-one-die = فقط یک تاس
dice-reading-negative-die = یک تاس منفی
dice-reading-only-dice = فقط همین تاس‌ها
dice-reading-with-d20 = به یک d20 اضافه‌شان کن
dice-reading-digits = برای هر رقم یک d6
dice-reading-many-sides = یک تاس با همین تعداد وجه
dice-reading-round-down = رو به پایین گرد کن
dice-reading-round-up = رو به بالا گرد کن
dice-reading-gwf-2014 = قوانین 2014: 1 و 2 را دوباره بریز
dice-reading-gwf-2024 = قوانین 2024: 1 و 2 را 3 حساب کن
dice-reading-double-dice = دو برابر تاس بریز
dice-reading-double-total = مجموع را دو برابر کن
dice-reading-reroll-up-to = { $face } یا کمتر را یک بار دوباره بریز
dice-reading-roll20 = با خود آن عدد، مثل Roll20
dice-reading-bound =
    .at_least = { $number } یا بیشتر
    .at_most = { $number } یا کمتر
    .exactly = دقیقاً { $number }
dice-reading-add-to-roll = به پرتاب اضافه کن
dice-reading-on-a-die = دست‌کم روی یک تاس
dice-reading-add-to-target = به هدف اضافه کن
dice-reading-whole-roll = برای کل پرتاب
dice-reading-only-before = فقط برای بخش قبل از آن
dice-reading-only-type = فقط برای { $name }

dice-sum-only = بازه فقط برای جمع ساده است.
dice-sum-no-several = بازه فقط برای جمع ساده است، پس چند پرتاب را با هم نمی‌گیرد.
dice-sum-no-repeat = بازه فقط برای جمع ساده است، پس تکرار نمی‌کند.
dice-sum-no-edge = بازه فقط برای جمع ساده است، پس از دو تاس، بهتر یا بدتر را نگه نمی‌دارد.
dice-sum-no-extreme = بازه فقط برای جمع ساده است، پس از بین چند تا، بهترین یا بدترین را نگه نمی‌دارد.
dice-sum-no-multiply = بازه فقط برای جمع ساده است، پس ضرب نمی‌کند.
dice-sum-no-divide = بازه فقط برای جمع ساده است، پس تقسیم نمی‌کند.
dice-sum-no-critical = بازه فقط برای جمع ساده است، پس تاس‌ها را چند برابر نمی‌کند.
dice-sum-no-target = بازه فقط برای جمع ساده است، پس با هدف نمی‌سنجد.
dice-sum-no-comparison = بازه فقط برای جمع ساده است، پس نه موفقیت می‌شمارد و نه با هدف می‌سنجد.
dice-sum-no-games = بازه فقط برای جمع ساده است، پس سیستم‌های بازی را نمی‌شناسد.
dice-sum-no-faces = بازه فقط برای جمع ساده است، پس تاس با وجه‌های دلخواه نمی‌گیرد.
dice-sum-no-keep = بازه فقط برای جمع ساده است، پس بعضی از تاس‌ها را جدا نگه نمی‌دارد.
dice-sum-no-drop = بازه فقط برای جمع ساده است، پس تاسی را حذف نمی‌کند.
dice-sum-no-reroll = بازه فقط برای جمع ساده است، پس تاسی را دوباره نمی‌ریزد.
dice-sum-no-clamp = بازه فقط برای جمع ساده است، پس برای تاس کف و سقف نمی‌گذارد.
dice-sum-no-count = بازه فقط برای جمع ساده است، پس موفقیت نمی‌شمارد.
dice-sum-no-x = بازه فقط برای جمع ساده است، پس نه تاس انفجاری دارد و نه ضرب.
dice-sum-no-explode = بازه فقط برای جمع ساده است، پس تاس انفجاری ندارد.

dice-unknown-macro = { $typed } نه تاس است نه ماکرو.
dice-unknown-macro-within = { $typed }، که در ماکروی { $user } آمده، نه تاس است نه ماکرو.
dice-macro-without-sign = { $name } یکی از ماکروهای توست، ولی قبلش علامتی نیست.
dice-macro-must-lead = ماکروی { $name } چیزی بیش از یک پرتاب تاس ساده است، پس باید اول بیاید.
dice-macro-circle = ماکروها نمی‌توانند حلقه بسازند: { $chain }.
dice-macro-uses = { $name } وابسته به { $rest }
dice-too-many-macros = هر عبارت می‌تواند { $most } بار و تا { $depth } لایه از ماکرو استفاده کند.

dice-overflow = ممکن است مجموع از { $most }، بزرگ‌ترین عدد قابل شمارش، بگذرد.
dice-too-many-rolls = هر فرمان حداکثر { $most } پرتاب انجام می‌دهد.
dice-too-many-dice = هر فرمان، با حساب پرتاب‌های دوباره و انفجارها، حداکثر { $most } تاس می‌ریزد.
dice-too-many-sides = تاسی که ریخته می‌شود حداکثر { $most } وجه دارد.
dice-odds-of-several = احتمال هر بار برای یک پرتاب حساب می‌شود، مگر اینکه آخرش کلمهٔ «مجموع» بیاید.
dice-odds-too-much-work = محاسبهٔ دقیق این احتمال از حد مجاز یک فرمان سنگین‌تر است. تاس، وجه یا اصلاحگر کمتری امتحان کن.
dice-odds-too-much-memory = مجموع‌های ممکنِ این در حافظهٔ یک فرمان جا نمی‌شود. تاس یا وجه کمتری امتحان کن.
dice-chance-under = کمتر از { $chance }
dice-chance-over = بیشتر از { $chance }

dice-against = { $roll } در برابر { $target }
dice-to-hit = حمله: { $roll }
dice-to-hit-against = حمله: { $roll } در برابر زره { $armour }
dice-damage = آسیب: { $roll }
dice-pool-total = مجموع { $total }
