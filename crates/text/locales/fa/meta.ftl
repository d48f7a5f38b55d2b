# Model-written translation of ../en/meta.ftl.

command-help = کار هر فرمان، با مثال
    .command = یک فرمان، بازی یا موضوع، مثل dnd، initiative یا minecraft
help-title = تیبل‌رایت
help-try = امتحان کن: { $example }
help-more = بیشتر
help-menu = از کجا شروع کنم…
help-unknown = فرمان یا موضوعی به نام { $typed } نیست.
help-overview-note = با /help { $command } توضیح یک فرمان را می‌بینی.
help-topic-dice = تاس
    .text =
        با `/roll 2d6+3` تاس می‌ریزی و `/roll +5` یعنی یک d20 با پاداش.
        کلمه‌های معمولی هم کار می‌کنند: `stealth +5 adv dc 15`، `4d6 drop lowest`، `8d6 fire half`، `d20 secret`.
        فرمان `/odds 8d6 target:30` احتمال دقیق را می‌دهد و `/macro save smite 2d8` روی تاس‌ها نام می‌گذارد.
        خیلی از بازی‌ها پرتاب‌های خودشان را دارند که فهرستشان در `/help systems` است.
help-topic-dnd = سیاه‌چال‌ها و اژدهایان
    .text =
        فرمان `/roll +5 adv` یک آزمون است و `/roll attack +7 ac 15 2d6+4` یک حمله با آسیبش. `/roll stats` برای امتیاز توانایی‌ها تاس می‌ریزد.
        یک بار با `/character import` شخصیتت را بساز، یا بنویس `/character save Mira rolls:level 3; dex 16; hp 31; ac 15; dagger +5 1d4+3`. فرمان `/rule prone` سؤال قوانین را جواب می‌دهد.
        گرداننده با `/check Dexterity save DC 15` از همه پرتاب می‌خواهد و با `/combat start` نبرد را می‌گرداند، که عددهای هیولاهای با مجوز آزاد را هم پیشنهاد می‌دهد.
help-topic-initiative = نبرد و پرتاب گروهی
    .text =
        1. گرداننده `/combat start` را می‌فرستد و موجودات را اضافه می‌کند: `3 Goblin +2 hp 7 ac 15; Ogre srd`.
        2. هر بازیکن «ورود» را می‌زند.
        3. «شروع» را بزن. حمله با دکمه است یا با یک خط: `/combat attack +5 1d8+3 to:ogre`. عددهای هیولاها را فقط گرداننده می‌بیند.
        اگر فقط ترتیب نوبت یا یک پرتاب از همه را می‌خواهی، `/check Initiative` را بزن.
help-topic-board-games = بازی‌های رومیزی و تصمیم‌های سریع
    .text =
        فرمان `/pick Catan, Azul, Wingspan` بازی را انتخاب می‌کند و `/shuffle Ann, Bo, Cy` ترتیب نوبت یا تیم‌ها را.
        فرمان `/score add Ann 5, Bo 12` امتیازها را نگه می‌دارد و دکمهٔ «برگردان» دارد.
        فرمان `/coin` شیر یا خط می‌اندازد و `/deck draw 5` از دسته‌کارت کانال کارت می‌دهد.
help-topic-yahtzee = یات و یاتزی
    .text =
        فرمان `/game start rules:yahtzee` یک بازی تا هشت نفر راه می‌اندازد، با تاس بات یا تاس خودتان.
        فرمان `/yacht 12345 large straight rules:yahtzee` امتیاز یک پرتاب را حساب می‌کند و `/advise 44551 rules:yahtzee` بهترین حرکت را می‌گوید.
        بدون `rules:` قوانین یات کلاسیک اجرا می‌شود که امتیاز استریت و فول‌هاوسش فرق دارد.
help-topic-minecraft = ساخت‌وساز
    .text =
        فرمان `/craft book 2` می‌گوید چه جمع کنی و به چه ترتیبی بسازی. اگر ماینکرفت بازی نمی‌کنی، `game:valheim`، `game:satisfactory` یا `game:stardew` را اضافه کن.
        فرمان `/materials` همین کار را برای شماتیک یا فهرست مواد می‌کند و `/pack add` ماد یا دستورهای ساخت بازی دیگری را می‌گیرد.
        فرمان `/project new` ثبت می‌کند هر کس برای سازهٔ گروهی چه می‌آورد.
help-group-note = با /help { $command } توضیح یکی از آن‌ها را می‌بینی.
help-summary = { $summary }.
help-options = گزینه‌ها
help-option = { $name }: { $about }
help-examples = مثال‌ها

group-privacy = آنچه را درباره‌ات ذخیره شده ببین یا حذف کن
command-privacy-show = هر چه درباره‌ات ذخیره شده بگیر
command-privacy-delete = هر چه درباره‌ات ذخیره شده حذف کن
    .details = هر چه فقط مال توست حذف می‌شود. در چیزهای مشترک، سهم تو بدون نام و شناسه‌ات می‌ماند. این کار برگشت ندارد.
    .confirm = برای حذف، true بگذار
privacy-nothing = چیزی درباره‌ات ذخیره نشده
privacy-title = { $count } رکورد دربارهٔ تو
privacy-line = { $kind }: { $count }
privacy-kind =
    .characters = شخصیت‌ها
    .chances = فرصت‌های دوبارهٔ استفاده‌شده
    .house_rules = قوانین خانگی
    .table_settings = تنظیمات میز بازی
    .check = پرتاب گروهی
    .deck = دسته‌کارت
    .fight = نبرد
    .habits = پاسخ‌های به‌خاطرسپرده
    .language = زبان
    .scores = امتیازها
    .tables = جدول‌ها
    .entry = ردیف
    .game = بازی
    .macros = ماکروها
    .pack = پک
    .packs = پک‌ها
    .project = پروژه
    .projects = پروژه‌ها
    .record = کارنامه
    .secret = پرتاب مخفی
privacy-attached = همه در فایل پیوست‌اند. `/privacy delete` حذفشان می‌کند.
privacy-attached-in-part = داده‌ها از { $mib } مبی‌بایتی که در یک فایل جا می‌شود بیشتر است، پس بقیه نیامده. مسئول بات می‌تواند آن را بفرستد. `/privacy delete` همه را حذف می‌کند.
privacy-unreadable =
    { $count ->
        [one] { $count } رکورد خوانده نمی‌شود، پس فقط کلیدش آمده.
       *[other] { $count } رکورد خوانده نمی‌شود، پس فقط کلیدهایشان آمده.
    }
privacy-not-confirmed = چیزی حذف نشد. برای حذف همیشگی داده‌هایت confirm:true بگذار.
privacy-deleted = دیگر چیزی درباره‌ات ذخیره نیست
privacy-deleted-count = { $count } رکورد حذف یا بی‌نام شد. پیام‌هایی که قبلاً فرستاده شده در دیسکورد می‌مانند.
privacy-deleted-in-part = بخشی از داده‌هایت هنوز ذخیره است
privacy-deleted-damaged = { $count } رکورد خراب بود و برای همین کامل حذف شد.
privacy-left-newer =
    { $count ->
        [one] { $count } رکورد را نسخهٔ جدیدتری از بات ذخیره کرده و فقط همان می‌تواند تغییرش بدهد. به مسئول بات خبر بده.
       *[other] { $count } رکورد را نسخهٔ جدیدتری از بات ذخیره کرده و فقط همان می‌تواند تغییرشان بدهد. به مسئول بات خبر بده.
    }
privacy-delete-again = بیشتر از آن است که با یک فرمان حذف شود. برای بقیه دوباره اجرایش کن.
