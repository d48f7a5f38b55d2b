# Model-written translation of ../en/yacht.ftl.

option-rules = اللعبة، إن لم تكن يخت الكلاسيكية
choice-rules =
    .yacht = يخت
    .yacht_dice = نرد اليخت
    .yahtzee = ياتزي
    .yatzy = ياتسي
    .generala = جنرالا
choice-yacht =
    .yacht = { choice-rules.yacht }
    .yacht_dice = { choice-rules.yacht_dice }
    .yahtzee = { choice-rules.yahtzee }
    .yatzy = { choice-rules.yatzy }
    .generala = { choice-rules.generala }
yacht-rules = قواعد { $rules }
yacht-first-roll-bonus = في أول رمية من الدور، تزيد نقاط التسلسل أو الفول هاوس أو الأربعة المتماثلة بمقدار { $points }.
yacht-box =
    .ones = الآحاد
    .twos = الاثنينات
    .threes = الثلاثات
    .fours = الأربعات
    .fives = الخمسات
    .sixes = الستات
    .one_pair = زوج واحد
    .two_pairs = زوجان
    .three_of_a_kind = ثلاثة متماثلة
    .four_of_a_kind = أربعة متماثلة
    .full_house = فول هاوس
    .straight = تسلسل
    .little_straight = تسلسل صغير
    .big_straight = تسلسل كبير
    .small_straight = تسلسل صغير
    .large_straight = تسلسل كبير
    .choice = اختيار
    .chance = فرصة
    .yacht = يخت
    .yahtzee = ياتزي
    .yatzy = ياتسي
    .generala = جنرالا
yacht-box-short =
    .ones = { yacht-box.ones }
    .twos = { yacht-box.twos }
    .threes = { yacht-box.threes }
    .fours = { yacht-box.fours }
    .fives = { yacht-box.fives }
    .sixes = { yacht-box.sixes }
    .one_pair = { yacht-box.one_pair }
    .two_pairs = { yacht-box.two_pairs }
    .three_of_a_kind = 3 متماثلة
    .four_of_a_kind = 4 متماثلة
    .full_house = { yacht-box.full_house }
    .straight = { yacht-box.straight }
    .little_straight = تسلسل صغير
    .big_straight = تسلسل كبير
    .small_straight = تسلسل صغير
    .large_straight = تسلسل كبير
    .choice = { yacht-box.choice }
    .chance = { yacht-box.chance }
    .yacht = { yacht-box.yacht }
    .yahtzee = { yacht-box.yahtzee }
    .yatzy = { yacht-box.yatzy }
    .generala = { yacht-box.generala }

yacht-bad-face = أوجه النرد من 1 إلى 6، وليس فيها { $face }.
yacht-not-five = تتكون الرمية من خمسة أحجار نرد، وليس من { $count }. مثال: 4 4 4 4 6.
yacht-sixth-die = قد يكون الرقم الأخير { $number } نردًا سادسًا أو رقم خانة. احذف نردًا، أو اكتب { $line }.
yacht-no-category = ليس في { $rules } خانة باسم { $typed }.
yacht-categories = خاناتها: { $all }.
yacht-two-categories = ذكرت خانتين: { $one } و{ $other }. أبقِ واحدة.

command-yacht = احسب نقاط خمسة أحجار نرد في يخت أو ياتزي أو ياتسي أو جنرالا
    .details =
        اكتب النرد بأي ترتيب، والخانة قبله أو بعده. إن لم تذكر خانة عُرضت كلها بدءًا بالأفضل.
        وللخانات أرقام أيضًا: 0 اختيار، ومن 1 إلى 6 الآحاد إلى الستات، و7 تسلسل صغير، و8 تسلسل كبير، و9 فول هاوس، و10 أربعة متماثلة، و11 يخت.
    .dice = خمسة أحجار نرد، وخانة إن شئت: 44446 أربعة متماثلة
    .category = خانة التسجيل، باسمها أو رقمها
    .rules = { option-rules }
yacht-score =
    { $name }: { $points ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }
yacht-under-yahtzee = أتلعب ياتزي؟ نقاطها هناك { $points }: أضف `rules:yahtzee`.
yacht-other-rules = هل تلعب { $rules }؟ أضف rules:{ $id }، لأن نقاط خاناتها مختلفة.
yacht-is-best = لا خانة تعطي أكثر لهذه الرمية.
yacht-best = أعلى نقاط لهذه الرمية { $points }، في: { $names }

yacht-fixed-alike =
    { $count ->
        [4] أربعة أحجار متماثلة، وقيمتها دائمًا { $points }.
       *[other] خمسة أحجار متماثلة، وقيمتها دائمًا { $points }.
    }
yacht-fixed-full-house = ثلاثة من وجه واثنان من آخر، وقيمتها دائمًا { $points }.
yacht-fixed-run =
    { $length ->
        [4] أي أربعة متتالية، وقيمتها دائمًا { $points }.
       *[other] أي خمسة متتالية، وقيمتها دائمًا { $points }.
    }
yacht-fixed-straight = { $straight }، وقيمتها دائمًا { $points }.
yacht-fixed-other = قيمتها دائمًا { $points }.
yacht-sum-any = يصلح أي نرد، فتُحسب الخمسة كلها: { $sum }.
yacht-sum-alike =
    { $count ->
        [3] ثلاثة أحجار متماثلة، فتُحسب الخمسة كلها: { $sum }.
       *[other] أربعة أحجار متماثلة، فتُحسب الخمسة كلها: { $sum }.
    }
yacht-sum-full-house = ثلاثة من وجه واثنان من آخر، فتُحسب الخمسة كلها: { $sum }.
yacht-sum-full-house-or-five = ثلاثة من وجه واثنان من آخر، أو خمسة متماثلة، فتُحسب الخمسة كلها: { $sum }.
yacht-sum-straight = { $straight }، فتُحسب الخمسة كلها: { $sum }.
yacht-all-count = تُحسب الخمسة كلها.
yacht-some-count =
    .other_faces =
        { $counted_dice ->
            [one] يُحسب
            [two] يُحسب
           *[other] تُحسب
        } { $counted }؛ ولا { $rest_dice ->
            [one] يُحسب
            [two] يُحسب
           *[other] تُحسب
        } { $rest }.
    .same_face =
        { $counted_dice ->
            [one] يُحسب
            [two] يُحسب
           *[other] تُحسب
        } { $counted }؛ ولا { $rest_dice ->
            [one] يُحسب الحجر الباقي
            [two] يُحسب الحجران الباقيان
           *[other] تُحسب الأحجار الباقية
        } { $rest }.
yacht-alike =
    { $count ->
        [1] حجر بوجه { $face }
        [2] حجران بوجه { $face }
        [3] ثلاثة أحجار بوجه { $face }
        [4] أربعة أحجار بوجه { $face }
       *[other] خمسة أحجار بوجه { $face }
    }

yacht-needs-face = لم يظهر { $face } على أي نرد.
yacht-needs-alike =
    تحتاج إلى { $count ->
        [3] ثلاثة
        [4] أربعة
       *[other] خمسة
    } أحجار متماثلة؛ وأكثر ما هنا { $most ->
        [2] اثنان
        [3] ثلاثة
       *[other] أربعة
    }.
yacht-needs-alike-has-none =
    { $count ->
        [2] تحتاج إلى حجرين متماثلين؛ وهذه كلها مختلفة.
        [3] تحتاج إلى ثلاثة أحجار متماثلة؛ وهذه كلها مختلفة.
        [4] تحتاج إلى أربعة أحجار متماثلة؛ وهذه كلها مختلفة.
       *[other] تحتاج إلى خمسة أحجار متماثلة؛ وهذه كلها مختلفة.
    }
yacht-needs-full-house = تحتاج إلى ثلاثة من وجه واثنين من آخر.
yacht-needs-full-house-has-five = تحتاج إلى ثلاثة من وجه واثنين من آخر؛ ولا تُحسب الخمسة المتماثلة.
yacht-needs-full-house-or-five = تحتاج إلى ثلاثة من وجه واثنين من آخر، أو خمسة متماثلة.
yacht-needs-two-pairs = تحتاج إلى زوجين من وجهين مختلفين.
yacht-needs-run =
    { $length ->
        [4] تحتاج إلى أي أربعة متتالية.
       *[other] تحتاج إلى أي خمسة متتالية.
    }
yacht-needs-straight = تحتاج إلى { $straight }؛ ولا يوجد { $missing }.

command-advise = أفضل حركة في يخت، وما تضيّعه الحركات الأخرى
    .details = أفضل حركة هي صاحبة أعلى متوسط للنتيجة النهائية، وليست دائمًا الأرجح لهزيمة خصم.
    .dice = أحجار نردك الخمسة
    .rolls_left = الرميات الباقية في هذا الدور، إن لم تكن 2
    .open = الخانات الفارغة، إن لم تكن كلها: الآحاد، فول هاوس، يخت
    .rules = { option-rules }
    .upper = مجموعك الجزئي من الآحاد إلى الستات
    .bonus = في خانة ياتزي لديك 50
advise-reroll-all = أعد رمي الخمسة
advise-keep = ثبّت { $faces }
advise-score = سجّل { $points } في خانة { $name }
advise-card-full = كل الخانات ممتلئة
advise-expect = النقاط الإضافية المتوقعة { $points }، بما فيها هذا الدور.
advise-next-best = أفضل البدائل
advise-as-good = { $other }: بالجودة نفسها
advise-nearly-as-good = { $other }: تخسر أقل من 0.01
advise-gives-up = { $other }: تخسر { $loss }
advise-position = قواعد { $rules }، الرميات الباقية: { $rolls }، الخانات الفارغة: { $boxes }
advise-only-dice = اكتب هنا النرد فقط. إن كانت هذه آخر خانة لديك فأضف open:{ $category }.
advise-last-roll = هل رميت رميتك الأخيرة، أم ما زالت أمامك؟
advise-last-made = رميتها
advise-last-to-come = ما زالت أمامي
advise-nothing-open = لا تبقى بهذا خانة فارغة، فلا حركة ممكنة.
advise-impossible-upper = لا يمكن أن يكون مجموع الخانات الممتلئة من الآحاد إلى الستات { $upper }. راجع upper، واذكر الخانات الفارغة في open.
advise-impossible-bonus = الخيار bonus يعني أن في خانة ياتزي 50. وهو يحتاج إلى rules:yahtzee، وإلى قائمة open ليس فيها تلك الخانة.
yacht-on-card =
    { $bonus ->
        [0] في بطاقتك، تضيف خانة { $name } { $points }.
       *[other] في بطاقتك، تضيف خانة { $name } { $points }، مع مكافأة { $bonus }.
    }
yacht-not-open = في بطاقتك، لا تصلح هذه الرمية لخانة { $name }.
advise-own-card = هذا بحسب بطاقتك في المباراة الجارية هنا.
