# Model-written translation of ../en/game.ftl.

group-game = العب يخت واحتفظ بسجل الجميع
command-game-start = العب يخت وحدك أو مع غيرك
    .details =
        ينضم في غرفة الانتظار حتى 8 أشخاص. في دورك ارمِ، واضغط النرد لتثبيته، وارمِ مجددًا، ثم اختر خانة من قائمة التسجيل. وفي النهاية مراجعة لحظ كل لاعب وقراراته.
        لا يُستبعد أحد تلقائيًا. إذا نُبّه لاعب ولم يرد خلال 10 دقائق جاز للآخرين استبعاده. تُحفظ المباراة 30 يومًا بعد آخر حركة.
    .rules = { option-rules }
    .computer = يضيف الحاسوب خصمًا
    .guests = من يلعبون من هاتفك وتنفذ أنت حركاتهم: Ann, Bo
    .real_dice = ترمون نردًا حقيقيًا، ويسجل البوت النقاط
choice-computer =
    .easy = سهل
    .perfect = مثالي
command-game-show = أعد لوحة مباراتك إلى أسفل القناة
command-game-leave = غادر مباراتك في هذه القناة
command-game-stats = سجلك وقائمة المتصدرين في هذا الخادم
    .details = تُحسب المباريات المكتملة في هذا الخادم بنرد البوت. لا فوز بلا خصم. وليس للضيوف سجل.
    .rules = { option-rules }

game-lobby = من يلعب { $rules }؟
game-computer = الحاسوب
game-seat =
    .player = { $seat }. { $name }
    .guest = { $seat }. { $name } (ضيف)
    .easy = { $seat }. { $name } (سهل)
    .perfect = { $seat }. { $name } (مثالي)
game-join = انضم
game-begin = ابدأ
game-rules-with-real-dice = قواعد { $rules }، بنرد حقيقي

game-which = أي مباراة؟
game-choose = اختر مباراة
game-choice = { $rules }: { $players }
game-round = الجولة { $round }
game-in-lobby = في غرفة الانتظار

game-turn = دور { $name }، الجولة { $round } من { $rounds }
game-your-turn = { $player }، حان دورك في { $rules }.
game-on-the-table = على الطاولة
game-roll-number = الرمية { $roll } من { $rolls }
game-tap-to-hold = اضغط النرد لتثبيته، أو سجّل.
game-holding = المثبّت: { $faces }
game-pick-a-box = اختر خانة.
game-roll = ارمِ
game-roll-again = ارمِ (الباقي { $left })
game-enter-dice = نتيجة الرمية…
game-hint = تلميح
game-take-back = تراجع
game-nudge = نبّه
game-drop = استبعد { $name }
game-score-menu = سجّل هذه الرمية
game-score-with-bonus =
    { $name }: { $points ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }، ومكافأة { $bonus }
game-type-first = اكتب «first» بعد النرد إن جاء من الرمية الأولى.
game-dice-title = النرد على الطاولة
game-dice-question = خمسة أحجار نرد، والخانة إن عرفتها
    .example = 44446، أو 44446 أربعات
game-last-turn = الدور السابق
game-past-turn =
    .plain =
        { $name }: { $rolls }، { $points ->
            [one] نقطة واحدة
            [two] نقطتان
            [few] { $points } نقاط
           *[other] { $points } نقطة
        } في خانة { $category }
    .with_bonus =
        { $name }: { $rolls }، { $points ->
            [one] نقطة واحدة
            [two] نقطتان
            [few] { $points } نقاط
           *[other] { $points } نقطة
        } في خانة { $category }، ومكافأة { $bonus }
game-roll-kept = { $faces } (المثبّت { $kept })

game-card = بطاقة النقاط
game-card-subtotal = مجموع جزئي
game-card-bonus = مكافأة عند { $subtotal }
game-card-extra = مكافأة أخرى
game-card-key = العمود { $number }: { $name }
game-card-total = المجموع
game-totals = المجاميع
game-player-total = { $name } { $total }
game-card-description = بطاقة النقاط. المجاميع: { $totals }.

game-scores = نتيجة { $name }: { $total }
game-wins = فوز { $name } بمجموع { $total }
game-tie = تعادل بين { $names } بمجموع { $total }
game-everyone-left = أُغلقت المباراة: غادر الجميع
game-place = #{ $place } { $name }: { $total }
game-left-early = غادر مبكرًا
game-perfect-average = متوسط اللعب المثالي { $points }. والفرق سببه الحظ والقرارات.
game-real-dice-review = مع النرد الحقيقي لا يُقيَّم إلا اختيار الخانة، فيُحسب التثبيت من الحظ.
game-luck = الحظ { $luck }، والضائع بالقرارات { $lost }
game-no-mistakes = كل حركة كانت الأفضل.
game-costliest = أكبر خطأ: الجولة { $round }، مع { $dice }. حركة «{ $played }» أضاعت { $cost }؛ والأفضل: { $better }.
game-hints-taken =
    استُخدم التلميح { $count ->
        [one] مرة واحدة
        [two] مرتين
        [few] { $count } مرات
       *[other] { $count } مرة
    }.
game-rematch = مباراة أخرى

stats-title = سجل { $name }
stats-record = **{ $rules }**: الأفضل { $best }، والمتوسط { $average }. { $games ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $games } مباريات
       *[other] { $games } مباراة
    }، والفوز في { $wins }، والنقاط الضائعة بالقرارات { $lost } في المباراة.
stats-leaders = الأفضل في { $rules }
stats-leader = **{ $best }** { $name }: المتوسط { $average } في { $games ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
       *[other] { $games } مباراة
    }
stats-none = لا مباريات مكتملة بعد. جرّب `/game start`.

game-none-here = لا مباراة جارية في هذه القناة. ابدأ واحدة بالأمر /game start.
game-expired =
    انتهت صلاحية هذه المباراة: تُحفظ المباريات لمدة { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } بعد آخر حركة. ابدأ أخرى بالأمر /game start.
game-full = أقصى عدد للاعبين في المباراة { $most }.
game-already-begun = بدأت هذه المباراة. ابدأ أخرى بالأمر /game start.
game-starter-begins = بدء هذه المباراة متاح لـ{ $name } فقط.
game-not-playing = لست في مباراة في هذه القناة.
game-rematch-for-players = إعادة المباراة متاحة للاعبيها فقط. ابدأ مباراتك بالأمر /game start.
game-not-your-turn = الآن دور { $name }.
game-outsider = لست في هذه المباراة: ابدأ مباراتك بالأمر /game start.
game-nothing-to-roll = لا نرد لرميه. ألغِ تثبيت واحد، أو اختر خانة من قائمة التسجيل.
game-roll-first = ارمِ أولًا.
game-bot-rolls = البوت هو من يرمي النرد في هذه المباراة.
game-cannot-score = لا تصلح هذه الرمية لخانة { $name }.
game-not-your-entry = التراجع عن هذا متاح لـ{ $name } فقط.
game-not-waiting = هذا للاعبين المنتظرين. لمغادرة المباراة استخدم /game leave.
game-too-soon-to-nudge =
    يمكنك تنبيه اللاعب بعد { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    } إن لم يرد.
game-too-soon-to-drop =
    يمكنك استبعاد اللاعب بعد { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    } إن لم يرد.
game-keep = ثبّت { $faces }
game-impossible = لا رمية تعطي { $points } في خانة { $name } في هذه البطاقة.
stats-guests = ضيوفك في { $rules }
