# Model-written translation of ../en/table.ftl.

command-check = اطلب من الجميع رمية، أو رمية مبادرة
    .details =
        يضغط كل لاعب «ارمِ» ويكتب معدِّلًا (`+3 adv`) أو ماكرو. ويمكنك إضافة رميات للوحوش بأسمائها.
        بلا هدف تصبح ترتيب مبادرة، تتنقل بين أدواره أو تحوّله إلى معركة. تُحفظ 30 يومًا بعد آخر تغيير.
    .title = الغاية من الرمية
    .dice = ما يرميه الجميع، إن لم يكن 1d20. وقد يكون لعبة، مثل coc أو pf2
    .target = المجموع اللازم للنجاح
    .under = تنجح الرمية المنخفضة: ما لا يزيد على الهدف، وإلا فعلى مهارة كل لاعب
check-title-passes = { $title }: نجح { $passed } من { $count }
check-title-turn = { $title }: الجولة { $round }، { $name }
check-instruction = ارمِ { $dice } وأضف معدِّلك.
check-target = تنجح بنتيجة { $target } أو أكثر.
check-target-under = تنجح بنتيجة { $target } أو أقل.
check-instruction-under = ارمِ { $dice } لتحصل على قيمة مهارتك أو أقل.
check-instruction-game = ارمِ { $dice } واكتب قيمة مهارتك أو معدِّلك.
check-instruction-own = اضغط الزر لترمي من ورقة شخصيتك.
check-entry =
    .plain = **{ $total }** { $name } · { $dice }
    .pass = **{ $total }** { $name } ✓ نجاح · { $dice }
    .fail = **{ $total }** { $name } ✗ فشل · { $dice }
check-entry-with-turn = ▶ { $entry }
check-roll = ارمِ
check-add-monsters = أضف وحوشًا
check-own-modifier = معدِّل آخر
check-next = الدور التالي
check-back = السابق
check-start-fight = ابدأ معركة
check-not-rolled = بلا رمية
check-nothing-hidden = يرى الجميع الرمية الجماعية. لإخفاء مخلوق ابدأ معركة وأضفه إليها.
check-modifier-title = رميتك
check-modifier-question = معدِّلك أو مهارتك أو نرد أو ماكرو
    .example = +3 أو +3 adv أو ماكرو. أو اتركه فارغًا
check-monsters-title = أضف رميات
check-monsters-question = اسم ومعدِّل في كل سطر
    .example =
        4 goblins +2
        Ogre -1
check-dice-in-title = في العنوان نرد لن يُرمى. انقله إلى الخيار dice هكذا: dice:{ $dice }
check-number-in-title = الرقم { $number } مجرد جزء من العنوان. لجعله الهدف اكتب `DC { $number }`.
check-two-targets = حددت هدفين. أبقِ واحدًا.
check-exact-target = تنجح الرمية الجماعية عند الهدف فما فوق، أو عنده فما دون، لا عند مجموع واحد بعينه.
check-game-not-under = هذه اللعبة تحدد بنفسها الرميات الناجحة. احذف target وunder.
check-one-roll-only = تقبل الرمية الجماعية رمية مكشوفة واحدة من كل لاعب، مثل 1d20+3 أو pbta.
check-skill-needed = اكتب الرقم الذي يجب ألا تتجاوزه رميتك، مثل 45.
check-not-secret = يرى الجميع نتائج الرمية الجماعية. للرميات السرية، ليستخدم كل لاعب `/roll` مع `gm:`.
check-result-given = البوت هو من يرمي النرد في الرمية الجماعية. اكتب معدِّلك فقط، مثل +3.
check-already-rolled = لكل لاعب رمية واحدة، وكانت رميتك { $total }.
check-full = أقصى عدد للرميات في الرمية الجماعية { $most }.
check-asker-only = هذا لمن طلب الرمية وحده.
check-expired = انتهت صلاحية هذه الرمية الجماعية. ابدأ أخرى بالأمر /check.

creature-no-name = أعطِ كل مخلوق اسمًا، مثل «3 غوبلن +2 صحة 7».
creature-not-open = ليس في قواعد D&D المفتوحة مخلوق باسم { $name }.
creature-not-understood = لم أفهم { $part } في هذا الموضع. يُكتب السطر مثل «3 غوبلن +2 صحة 2d6 درع 15 مخفي»، مع فاصلة منقوطة بين المخلوقات. ضع الاسم ذا الكلمات الغريبة بين علامتي اقتباس.
creature-repeated = في { $part } تكرار لما ذُكر في السطر. أبقِ واحدًا.
creature-several-blocks = تبدو هذه بطاقات عدة مخلوقات. الصق واحدة كل مرة.
creature-name-too-long =
    لا يزيد الاسم على { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
creature-count = عدد المخلوقات في السطر الواحد من 1 إلى { $most }.
creature-list-too-long =
    لا تزيد القائمة على { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
creature-only-others =
    { $count ->
        [one] خذ السطر الآخر فقط
        [two] خذ السطرين الآخرين فقط
       *[other] خذ الأسطر الأخرى فقط ({ $count })
    }
creature-which-number = ما معنى الرقم في { $line }؟
creature-reading-initiative = المبادرة { $number }
creature-reading-modifier = ارمِ المبادرة مع { $modifier }
creature-reading-hit-points = نقاط الصحة { $amount }
creature-reading-count = العدد { $count }
creature-reading-name = الاسم هو { $name }

amount-not-one-roll = ليس { $typed } مقدارًا. اكتب عددًا صحيحًا أو رمية نرد واحدة، مثل 7 أو 2d6+3.
amount-too-large = لا يزيد العدد هنا على 15 منزلة.
amount-temporary = تُمنح نقاط الصحة المؤقتة بالأمر /combat heal، مثل 5 temp.
amount-saved = للضرر مع رمية نجاة استخدم /combat attack، مثل 8d6 fire dex dc 15 half.
amount-label = ({ $label } مجرد تسمية)
