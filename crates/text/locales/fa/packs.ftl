# Model-written translation of ../en/packs.ftl.

group-pack = دستورهای ساخت خود این سرور، از دیتاپک، ماد و فایل متنی
command-pack-add = دستورهای ساخت یک دیتاپک یا ماد، یا یک بازی از فایل دستورهایش را به این سرور اضافه کن
    .details =
        دسترسی «مدیریت سرور» می‌خواهد. دستورهای ساخت و تگ‌های آیتمِ پک روی نقشه‌های این سرور اعمال می‌شوند. پکی که نام فایلش همین باشد جایگزین می‌شود.
        اگر دستورهایش حلقه بسازند، آن که در حلقه موادش را بیشتر از همه زیاد می‌کند، مثل باز کردن جعبه، به‌طور پیش‌فرض استفاده نمی‌شود.
        فایل YAML از ResourceCalculator، JSON از FactorioLab، صفحه‌گسترده با یک دستور در هر سطر یا متن با یک دستور در هر خط، یک بازی هم‌نام فایل می‌شود.
    .file = فایل zip دیتاپک، jar ماد، یا دستورهای ساخت یک بازی به شکل YAML، JSON، صفحه‌گسترده یا متن
command-pack-list = دیتاپک‌ها و بازی‌های این سرور را ببین
command-pack-remove = یک دیتاپک یا بازی را حذف کن
    .name = پک یا بازی
pack-added = { $name } اضافه شد: { $recipes } دستور ساخت
pack-replaced = { $name } جایگزین شد: { $recipes } دستور ساخت
pack-also-added = با { $tags } تگ آیتم و { $names } نام. از این به بعد روی نقشه‌های این سرور اعمال می‌شود.
pack-skipped = نادیده گرفته شد
pack-skipped-why = دلیل
pack-skipped-at = { $name } در خط { $line }
pack-skipped-where = خط
pack-skipped-line = { $count }: { $reason } ({ $examples })
pack-filters = دستورهای ساخت قبلی‌ای را هم که در فیلترش آمده غیرفعال می‌کند.
pack-list = { $count } دیتاپک در این سرور
pack-line = { $name }: { $recipes } دستور ساخت
pack-none = نقشه‌ها از دستورهای ساخت اصلی استفاده می‌کنند. با `/pack add` بیشترشان کن.
pack-removed = { $name } حذف شد
pack-unknown =
    { $count ->
        [0] پکی به نام { $typed } نیست. این سرور هیچ پکی ندارد.
       *[other] پکی به نام { $typed } نیست. این سرور { $names } را دارد.
    }
pack-too-large = پک‌های یک سرور روی هم می‌توانند { $mib } مبی‌بایت حافظه بگیرند و این‌ها بیشتر می‌شوند. یکی را حذف کن یا پک کوچک‌تری بگذار.
pack-no-room = هر سرور برای { $packs } پک و { $recipes } دستور ساخت جا دارد. اول یک پک را حذف کن.
pack-nothing-usable = این فایل فشرده دستور ساخت یا تگ آیتم قابل استفاده‌ای ندارد. جایشان در پوشهٔ data است.
pack-just-changed = پک‌های سرور همین الان عوض شد. دوباره امتحان کن.
pack-server-only = فرمان /pack فقط داخل سرور کار می‌کند.
pack-add-server-only = پک را فقط داخل سرور می‌شود اضافه کرد.
pack-add-manager-only = افزودن پک دسترسی «مدیریت سرور» می‌خواهد.
pack-remove-server-only = پک را فقط داخل سرور می‌شود حذف کرد.
pack-remove-manager-only = حذف پک دسترسی «مدیریت سرور» می‌خواهد.

group-recipe = راه‌های ساخت یک آیتم، و دستورهای ساخت بازی‌های خود این سرور
command-recipe-show = راه‌های ساخت یک آیتم و کاربردهایش را ببین
    .item = آیتم
    .game = { option-game }
command-recipe-add = به یکی از بازی‌های خود این سرور دستور ساخت اضافه کن
    .details =
        دسترسی «مدیریت سرور» می‌خواهد. نام جدید، بازی جدیدی می‌سازد که چیزی از ماینکرفت ندارد. دستوری که همین نتیجه و مواد را داشته باشد، با هر مقداری، جایگزین می‌شود. بین چند دستور نقطه‌ویرگول بگذار.
        محصول‌های جانبی بعد از نتیجه می‌آیند، مثل 2 Plastic + Residue = 3 Oil.
    .recipe = چه می‌سازد، از چه و کجا: 20 Bronze Nails = Bronze + 2 Wood @ Forge
    .game = بازی؛ اگر سرور فقط یکی دارد لازم نیست
command-recipe-remove = دستورهای ساخت یک آیتم را از یکی از بازی‌های خود این سرور حذف کن
    .item = آیتم، یا یک دستور ساخت کامل
    .game = بازی؛ اگر سرور فقط یکی دارد لازم نیست
recipe-ways =
    { $count ->
        [0] { $item } دستور ساخت ندارد
        [one] { $item }
       *[other] { $item }: { $count } دستور ساخت
    }
recipe-first-ways = این‌ها { $count } تای اول‌اند.
recipe-way = { $made } از { $inputs }
recipe-lettered = { $ingredient } ({ $letter })
recipe-or-the-like = مانند آن
recipe-used-in = کاربردها
recipe-station =
    .furnace = اجاق
    .smithing_table = میز آهنگری
    .crafting_table = میز کار
    .blast_furnace = کورهٔ ذوب
    .smoker = اسموکر
    .campfire = کندهٔ آتش
    .axe = با تبر
    .shovel = با بیل
    .hoe = با خیش
    .shears = با قیچی
    .water = با آب
    .air = در هوای آزاد
    .stonecutter = سنگ‌تراش
    .brewing_stand = معجون‌ساز
    .other = دستور ساخت
recipe-added = { $count } دستور ساخت به { $name } اضافه شد
recipe-removed = { $count } دستور ساخت از { $name } حذف شد
recipe-replaced = به‌جای
recipe-none-to-remove = { $name } برای { $typed } دستور ساختی ندارد.
recipe-server-only = بازی‌های اختصاصی فقط داخل سرور کار می‌کنند.
recipe-manager-only = تغییر دستورهای ساخت یک بازی دسترسی «مدیریت سرور» می‌خواهد.
own-game-started = بازی { $name } ساخته شد
own-game-how = با /craft و game:{ $name } در آن نقشه بکش.
own-game-is-built-in = { $name } از بازی‌های اصلی بات است، پس دستورهایش حذف نمی‌شوند. برای اینکه آیتمی را جمع کنی و نسازی، /settings craft را با raw: بزن.
own-game-hides = بازی اختصاصی این سرور حالا جای { $name } اصلی را می‌گیرد و هیچ‌کدام از دستورهای آن را ندارد. آن‌ها پیوست‌اند تا بتوانی به‌شان اضافه کنی و فایل را به /pack add بدهی. /pack remove بازی اصلی را برمی‌گرداند.
own-game-list = بازی‌های اختصاصی
own-game-built-in = بازی‌های اصلی
own-game-gone = این آخرین دستور ساختش بود، پس { $name } هم حذف شد.
own-game-old-recipes = دستورهای ساختی که داشت پیوست است.
own-game-also = { $name } هم این آیتم‌ها را دارد. برای نقشهٔ آن، game:{ $name } را اضافه کن.
own-game-plan-in = در { $name }
own-game-which = این برای کدام بازی است؟ نامش را با game: بده، مثل game:Valheim.
own-game-unknown = اینجا بازی‌ای به نام { $typed } نیست. بازی‌های موجود: { $names }. با /recipe add یکی دیگر بساز.
own-game-is-minecraft = دستورهای ساخت ماینکرفت با دیتاپک و /pack add عوض می‌شوند. روی بازی خودت نام دیگری بگذار.
own-game-bad-name = نام بازی یک خط با حداکثر { $most } نویسه است.

group-settings = پیش‌فرض‌های این سرور
command-settings-craft = بازی همیشگی این سرور و روش ساخت نقشه‌هایش را تعیین کن
    .details = دسترسی «مدیریت سرور» می‌خواهد. دستورهای ساخت و مواد خام به قبلی‌ها اضافه می‌شوند و `none` پاکشان می‌کند. گزینه‌های هر درخواست بر تنظیمات اولویت دارند و هر پروژه تنظیمات زمان شروعش را نگه می‌دارد.
    .use = { option-use }
    .raw = { option-raw }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .stonecutter = { option-stonecutter }
    .game = بازیِ نقشه‌هایی که نام بازی را نمی‌دهند
command-settings-show = پیش‌فرض‌های این سرور را ببین
command-settings-storage = ببین چه چیزی فضای این سرور را گرفته و حذفش کن
    .details = دسترسی «مدیریت سرور» می‌خواهد. پروژه‌ها، نبرد و امتیازها و دسته‌کارت هر کانال، و چیزهایی را که خودشان منقضی می‌شوند فهرست می‌کند.
storage-title = { $used } از { $mib } مبی‌بایت پر است
storage-line = { $name }: { $kib } کیبی‌بایت
storage-project = پروژهٔ { $name }
storage-in-channel =
    .deck = دسته‌کارت { $channel }
    .fight = نبرد { $channel }
    .scores = امتیازهای { $channel }
storage-all = { $kind } (همه)
storage-menu = حذف…
storage-question = { $name }: برای همیشه حذف شود؟
storage-deleted = حذف شد
storage-some-left = { $count } مورد هنوز مانده. برای حذفشان دوباره انتخابش کن.
storage-gone = آن قبلاً حذف شده.
storage-manager-only = دیدن فضای این سرور دسترسی «مدیریت سرور» می‌خواهد.
settings-title = تنظیمات ساخت این سرور
settings-changed = تنظیمات ساخت این سرور عوض شد
settings-none = نقشه‌ها از پیش‌فرض‌های اصلی استفاده می‌کنند.
settings-how = گزینه‌های هر درخواست بر این‌ها اولویت دارند.
settings-recipes = دستورهای ساخت
settings-game = بازی
settings-raw = خام حساب می‌شوند
settings-wood = چوب
settings-fuel = سوخت
settings-stonecutter = سنگ‌تراش
settings-on = روشن
settings-off = خاموش
settings-too-many = در تنظیمات حداکثر { $most } آیتم می‌شود نوشت.
settings-server-only = فرمان /settings فقط داخل سرور کار می‌کند.
settings-manager-only = تغییر تنظیمات دسترسی «مدیریت سرور» می‌خواهد.
