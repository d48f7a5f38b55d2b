# Model-written translation of ../en/game.ftl.

group-game = یات بازی کن و کارنامهٔ همه را نگه دار
command-game-start = یات بازی کن، تنها یا با بقیه
    .details =
        تا 8 نفر در لابی وارد می‌شوند. در نوبتت تاس بریز، تاس‌هایی را که می‌خواهی نگه داری لمس کن، دوباره بریز و از منوی «ثبت امتیاز» یک خانه انتخاب کن. آخر بازی، شانس و تصمیم‌های همه بررسی می‌شود.
        کسی خودکار حذف نمی‌شود. اگر بازیکنی منشن شود و 10 دقیقه جواب ندهد، بقیه می‌توانند حذفش کنند. بازی تا 30 روز بعد از آخرین حرکت می‌ماند.
    .rules = { option-rules }
    .computer = یک حریف کامپیوتری اضافه می‌کند
    .guests = کسانی که پای گوشی تو هستند و تو حرکتشان را می‌زنی: علی، سارا
    .real_dice = تاس واقعی می‌ریزید و بات امتیازها را نگه می‌دارد
choice-computer =
    .easy = آسان
    .perfect = بی‌نقص
command-game-show = صفحهٔ بازی‌ات را دوباره به پایین کانال بیاور
command-game-leave = از بازی‌ات در این کانال بیرون برو
command-game-stats = کارنامهٔ تو و رده‌بندی این سرور
    .details = بازی‌هایی حساب می‌شوند که در این سرور با تاس بات تمام شده‌اند. برد فقط در بازیِ با حریف حساب می‌شود. مهمان‌ها کارنامه ندارند.
    .rules = { option-rules }

game-lobby = کی پایهٔ { $rules } است؟
game-computer = کامپیوتر
game-seat =
    .player = { $seat }. { $name }
    .guest = { $seat }. { $name } (مهمان)
    .easy = { $seat }. { $name } (آسان)
    .perfect = { $seat }. { $name } (بی‌نقص)
game-join = ورود
game-begin = شروع
game-rules-with-real-dice = قوانین { $rules }، با تاس واقعی

game-which = کدام بازی؟
game-choose = یک بازی انتخاب کن
game-choice = { $rules }: { $players }
game-round = دور { $round }
game-in-lobby = در لابی

game-turn = نوبت { $name }، دور { $round } از { $rounds }
game-your-turn = { $player }، در { $rules } نوبت توست.
game-on-the-table = روی میز
game-roll-number = پرتاب { $roll } از { $rolls }
game-tap-to-hold = برای نگه داشتن تاس‌ها لمسشان کن، یا امتیاز را ثبت کن.
game-holding = نگه‌داشته: { $faces }
game-pick-a-box = یک خانه انتخاب کن.
game-roll = بریز
game-roll-again = بریز ({ $left } بار مانده)
game-enter-dice = وارد کردن تاس‌ها…
game-hint = راهنمایی
game-take-back = پس بگیر
game-nudge = یادآوری
game-drop = حذف { $name }
game-score-menu = ثبت امتیاز
game-score-with-bonus = { $name }: { $points } امتیاز و { $bonus } پاداش
game-type-first = اگر تاس‌ها در پرتاب اول آمده‌اند، بعدشان «first» بنویس.
game-dice-title = تاس‌های روی میز
game-dice-question = پنج تاس، و اگر می‌دانی یک خانه
    .example = 44446 یا 44446 چهارها
game-last-turn = نوبت قبل
game-past-turn =
    .plain = { $name }: { $rolls }، { $points } امتیاز در { $category }
    .with_bonus = { $name }: { $rolls }، { $points } امتیاز در { $category } و { $bonus } پاداش
game-roll-kept = { $faces } (نگه‌داشته: { $kept })

game-card = برگهٔ امتیاز
game-card-subtotal = جمع بالا
game-card-bonus = پاداش در { $subtotal }
game-card-extra = پاداش اضافه
game-card-key = ستون { $number }: { $name }
game-card-total = مجموع
game-totals = مجموع‌ها
game-player-total = { $name } { $total }
game-card-description = برگهٔ امتیاز. مجموع‌ها: { $totals }.

game-scores = { $name } { $total } امتیاز گرفت
game-wins = { $name } با { $total } امتیاز برد
game-tie = { $names } با { $total } امتیاز مساوی شدند
game-everyone-left = بازی بسته شد: همه رفتند
game-place = رتبهٔ { $place }، { $name }: { $total }
game-left-early = خروج پیش از پایان
game-perfect-average = میانگین بازی بی‌نقص { $points } است. اختلاف از شانس و تصمیم‌ها می‌آید.
game-real-dice-review = با تاس واقعی فقط انتخاب خانه سنجیده می‌شود، پس نگه داشتن تاس‌ها جزو شانس حساب می‌شود.
game-luck = شانس { $luck }، ضرر تصمیم‌ها { $lost }
game-no-mistakes = همهٔ حرکت‌ها بهترین بودند.
game-costliest = پرضررترین: دور { $round }، با { $dice }. ضرر «{ $played }» { $cost } بود؛ حرکت بهتر: { $better }.
game-hints-taken = { $count } راهنمایی گرفت.
game-rematch = یک دست دیگر

stats-title = کارنامهٔ { $name }
stats-record = **{ $rules }**: بهترین { $best }، میانگین { $average }. { $games } بازی، { $wins } برد و در هر بازی { $lost } امتیاز ضرر تصمیم‌ها.
stats-leaders = بهترین‌های { $rules }
stats-leader = **{ $best }** { $name }: میانگین { $average } در { $games } بازی
stats-none = هنوز بازی تمام‌شده‌ای نیست. `/game start` را امتحان کن.

game-none-here = در این کانال بازی‌ای در جریان نیست. با /game start یکی شروع کن.
game-expired = این بازی منقضی شده: بازی‌ها تا { $days } روز بعد از آخرین حرکت می‌مانند. با /game start یکی دیگر شروع کن.
game-full = هر بازی برای { $most } نفر جا دارد.
game-already-begun = این بازی شروع شده. با /game start یکی دیگر شروع کن.
game-starter-begins = این بازی را { $name } شروع می‌کند.
game-not-playing = در هیچ‌کدام از بازی‌های این کانال نیستی.
game-rematch-for-players = دست دوباره مخصوص بازیکن‌های همین بازی است. با /game start بازی خودت را شروع کن.
game-not-your-turn = نوبت { $name } است.
game-outsider = تو در این بازی نیستی: با /game start بازی خودت را شروع کن.
game-nothing-to-roll = تاسی برای ریختن نیست. یکی را رها کن، یا از منوی «ثبت امتیاز» یک خانه انتخاب کن.
game-roll-first = اول تاس بریز.
game-bot-rolls = در این بازی تاس‌ها را بات می‌ریزد.
game-cannot-score = این تاس‌ها را نمی‌شود در { $name } ثبت کرد.
game-not-your-entry = فقط { $name } می‌تواند آن را پس بگیرد.
game-not-waiting = این مخصوص بازیکن‌های منتظر است. برای خروج از بازی /game leave را بزن.
game-too-soon-to-nudge = اگر جواب ندهد، { $minutes } دقیقهٔ دیگر می‌توانی یادآوری کنی.
game-too-soon-to-drop = اگر جواب ندهد، { $minutes } دقیقهٔ دیگر می‌توانی حذفش کنی.
game-keep = { $faces } را نگه دار
game-impossible = در این برگه هیچ تاسی در { $name } { $points } امتیاز نمی‌گیرد.
stats-guests = مهمان‌هایت در { $rules }
