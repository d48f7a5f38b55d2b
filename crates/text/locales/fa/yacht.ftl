# Model-written translation of ../en/yacht.ftl.

option-rules = بازی، اگر یات کلاسیک نیست
choice-rules =
    .yacht = یات
    .yacht_dice = یات دایس
    .yahtzee = یاتزی
    .yatzy = یاتسی
    .generala = خنرالا
choice-yacht =
    .yacht = { choice-rules.yacht }
    .yacht_dice = { choice-rules.yacht_dice }
    .yahtzee = { choice-rules.yahtzee }
    .yatzy = { choice-rules.yatzy }
    .generala = { choice-rules.generala }
yacht-rules = قوانین { $rules }
yacht-first-roll-bonus = در پرتاب اول نوبت، استریت، فول‌هاوس یا چهارتایی { $points } امتیاز بیشتر دارد.
yacht-box =
    .ones = یک‌ها
    .twos = دوها
    .threes = سه‌ها
    .fours = چهارها
    .fives = پنج‌ها
    .sixes = شش‌ها
    .one_pair = یک جفت
    .two_pairs = دو جفت
    .three_of_a_kind = سه‌تایی
    .four_of_a_kind = چهارتایی
    .full_house = فول‌هاوس
    .straight = استریت
    .little_straight = استریت کوچک
    .big_straight = استریت بزرگ
    .small_straight = استریت کوچک
    .large_straight = استریت بزرگ
    .choice = دلخواه
    .chance = شانس
    .yacht = یات
    .yahtzee = یاتزی
    .yatzy = یاتسی
    .generala = خنرالا
yacht-box-short =
    .ones = { yacht-box.ones }
    .twos = { yacht-box.twos }
    .threes = { yacht-box.threes }
    .fours = { yacht-box.fours }
    .fives = { yacht-box.fives }
    .sixes = { yacht-box.sixes }
    .one_pair = { yacht-box.one_pair }
    .two_pairs = { yacht-box.two_pairs }
    .three_of_a_kind = سه‌تایی
    .four_of_a_kind = چهارتایی
    .full_house = { yacht-box.full_house }
    .straight = { yacht-box.straight }
    .little_straight = استریت کوچک
    .big_straight = استریت بزرگ
    .small_straight = استریت کوچک
    .large_straight = استریت بزرگ
    .choice = { yacht-box.choice }
    .chance = { yacht-box.chance }
    .yacht = { yacht-box.yacht }
    .yahtzee = { yacht-box.yahtzee }
    .yatzy = { yacht-box.yatzy }
    .generala = { yacht-box.generala }

yacht-bad-face = تاس از 1 تا 6 می‌آید، نه { $face }.
yacht-not-five = هر پرتاب پنج تاس دارد، نه { $count } تا؛ مثل 4 4 4 4 6.
yacht-sixth-die = { $number } آخر می‌تواند تاس ششم باشد یا شمارهٔ یک خانه. یک تاس را بردار یا بنویس { $line }.
yacht-no-category = { $rules } خانه‌ای به نام { $typed } ندارد.
yacht-categories = خانه‌هایش: { $all }.
yacht-two-categories = دو خانه را نام بردی، { $one } و { $other }. یکی را نگه دار.

command-yacht = امتیاز پنج تاس را در یات، یاتزی، یاتسی یا خنرالا حساب کن
    .details =
        تاس‌ها را به هر ترتیبی بنویس و خانه را قبل یا بعدشان بیاور. بدون خانه، همه فهرست می‌شوند و بهترین اول می‌آید.
        خانه‌ها شماره هم دارند: 0 دلخواه، 1 تا 6 یک‌ها تا شش‌ها، 7 استریت کوچک، 8 استریت بزرگ، 9 فول‌هاوس، 10 چهارتایی، 11 یات.
    .dice = پنج تاس، و اگر خواستی یک خانه: 44446 چهارتایی
    .category = خانه‌ای که امتیازش حساب شود، با نام یا شماره
    .rules = { option-rules }
yacht-score = { $name }: { $points } امتیاز
yacht-under-yahtzee = یاتزی بازی می‌کنی؟ آنجا { $points } امتیاز دارد: `rules:yahtzee` را اضافه کن.
yacht-other-rules = { $rules } بازی می‌کنی؟ rules:{ $id } را اضافه کن، چون امتیاز خانه‌هایش فرق دارد.
yacht-is-best = هیچ خانه‌ای برای این پرتاب بیشتر نمی‌دهد.
yacht-best = بیشترین امتیاز این پرتاب: { $names }، { $points }

yacht-fixed-alike =
    { $count ->
        [4] چهار تاس یکسان، که همیشه { $points } امتیاز دارد.
       *[other] پنج تاس یکسان، که همیشه { $points } امتیاز دارد.
    }
yacht-fixed-full-house = سه تا از یک عدد و دو تا از عددی دیگر، که همیشه { $points } امتیاز دارد.
yacht-fixed-run =
    { $length ->
        [4] چهار عدد پشت سر هم، که همیشه { $points } امتیاز دارد.
       *[other] پنج عدد پشت سر هم، که همیشه { $points } امتیاز دارد.
    }
yacht-fixed-straight = { $straight }، که همیشه { $points } امتیاز دارد.
yacht-fixed-other = این همیشه { $points } امتیاز دارد.
yacht-sum-any = هر تاسی قبول است، پس هر پنج تا حساب می‌شوند: { $sum }.
yacht-sum-alike =
    { $count ->
        [3] سه تاس یکسان، پس هر پنج تا حساب می‌شوند: { $sum }.
       *[other] چهار تاس یکسان، پس هر پنج تا حساب می‌شوند: { $sum }.
    }
yacht-sum-full-house = سه تا از یک عدد و دو تا از عددی دیگر، پس هر پنج تا حساب می‌شوند: { $sum }.
yacht-sum-full-house-or-five = سه تا از یک عدد و دو تا از عددی دیگر، یا پنج تاس یکسان، پس هر پنج تا حساب می‌شوند: { $sum }.
yacht-sum-straight = { $straight }، پس هر پنج تا حساب می‌شوند: { $sum }.
yacht-all-count = هر پنج تا حساب می‌شوند.
yacht-some-count =
    .other_faces =
        { $counted } حساب { $counted_dice ->
            [one] می‌شود
           *[other] می‌شوند
        }؛ { $rest } حساب { $rest_dice ->
            [one] نمی‌شود
           *[other] نمی‌شوند
        }.
    .same_face =
        { $counted } حساب { $counted_dice ->
            [one] می‌شود
           *[other] می‌شوند
        }؛ { $rest } باقی‌مانده حساب { $rest_dice ->
            [one] نمی‌شود
           *[other] نمی‌شوند
        }.
yacht-alike =
    { $count ->
        [1] { $face }
        [2] دو تا { $face }
        [3] سه تا { $face }
        [4] چهار تا { $face }
       *[other] پنج تا { $face }
    }

yacht-needs-face = هیچ تاسی { $face } نیامده.
yacht-needs-alike =
    { $count ->
        [3] سه
        [4] چهار
       *[other] پنج
    } تاس یکسان لازم است؛ اینجا حداکثر { $most ->
        [2] دو
        [3] سه
       *[other] چهار
    } تا هست.
yacht-needs-alike-has-none =
    { $count ->
        [2] دو تاس یکسان لازم است؛ این‌ها همه فرق دارند.
        [3] سه تاس یکسان لازم است؛ این‌ها همه فرق دارند.
        [4] چهار تاس یکسان لازم است؛ این‌ها همه فرق دارند.
       *[other] پنج تاس یکسان لازم است؛ این‌ها همه فرق دارند.
    }
yacht-needs-full-house = سه تا از یک عدد و دو تا از عددی دیگر لازم است.
yacht-needs-full-house-has-five = سه تا از یک عدد و دو تا از عددی دیگر لازم است؛ پنج تاس یکسان قبول نیست.
yacht-needs-full-house-or-five = سه تا از یک عدد و دو تا از عددی دیگر، یا پنج تاس یکسان لازم است.
yacht-needs-two-pairs = دو جفت از دو عدد مختلف لازم است.
yacht-needs-run =
    { $length ->
        [4] چهار عدد پشت سر هم لازم است.
       *[other] پنج عدد پشت سر هم لازم است.
    }
yacht-needs-straight = { $straight } لازم است؛ { $missing } نیامده.

command-advise = بهترین حرکت در یات، و ضرر بقیهٔ حرکت‌ها
    .details = بهترین حرکت آن است که میانگین امتیاز نهایی‌اش بیشتر باشد، ولی چنین حرکتی لزوماً بیشترین شانس بردن از حریف را ندارد.
    .dice = پنج تاسی که داری
    .rolls_left = پرتاب‌های باقی‌ماندهٔ این نوبت، اگر 2 نیست
    .open = خانه‌های خالی، اگر همه خالی نیستند: دوها، فول‌هاوس، یات
    .rules = { option-rules }
    .upper = جمع امتیازت در یک‌ها تا شش‌ها
    .bonus = در خانهٔ یاتزی 50 داری
advise-reroll-all = هر پنج تا را دوباره بریز
advise-keep = { $faces } را نگه دار
advise-score = { $points } امتیاز در { $name } ثبت کن
advise-card-full = همهٔ خانه‌ها پر شده
advise-expect = با حساب این نوبت، به‌طور میانگین { $points } امتیاز دیگر می‌گیری.
advise-next-best = گزینه‌های بعدی
advise-as-good = { $other }: به همان خوبی
advise-nearly-as-good = { $other }: کمتر از 0.01 امتیاز ضرر
advise-gives-up = { $other }: { $loss } امتیاز ضرر
advise-position = قوانین { $rules }، { $rolls } پرتاب مانده، { $boxes } خانهٔ خالی
advise-only-dice = اینجا فقط تاس‌ها را بده. اگر آخرین خانه‌ات است، open:{ $category } را اضافه کن.
advise-last-roll = پرتاب آخر را انجام داده‌ای، یا هنوز مانده؟
advise-last-made = انجام داده‌ام
advise-last-to-come = هنوز مانده
advise-nothing-open = این‌طور خانهٔ خالی نمی‌ماند، پس حرکتی هم نیست.
advise-impossible-upper = جمع خانه‌های پرشدهٔ یک‌ها تا شش‌ها نمی‌تواند { $upper } باشد. upper را بررسی کن و خانه‌های خالی را در open بنویس.
advise-impossible-bonus = گزینهٔ bonus یعنی در خانهٔ یاتزی 50 داری. برای آن rules:yahtzee لازم است و فهرست open بدون آن خانه.
yacht-on-card =
    { $bonus ->
        [0] در برگهٔ تو، { $name } { $points } امتیاز اضافه می‌کند.
       *[other] در برگهٔ تو، { $name } { $points } امتیاز و { $bonus } پاداش اضافه می‌کند.
    }
yacht-not-open = در برگهٔ تو، این تاس‌ها را نمی‌شود در { $name } ثبت کرد.
advise-own-card = این برای برگهٔ تو در بازی اینجاست.
