# Model-written translation of ../en/recipes.ftl.

craft-list-empty = نام یک آیتم را بنویس، مثل «2 کتاب».
craft-no-item = آیتمی به نام { $typed } نیست.
craft-several-items = چند آیتم به نام { $typed } هست.
craft-item-family = { $count } آیتم این را در نامشان دارند.
craft-amount-not-whole = { $amount } تعداد صحیحی از آیتم نمی‌شود.
craft-kit-size = { $name } اینجا فقط یک اندازه دارد، پس نمی‌شود از { $typed } استفاده کرد. برای اندازهٔ دیگر، بلوک‌هایش را فهرست کن.
craft-amount-zero = مقدار دست‌کم 1 است.
craft-amount-without-item = در { $typed } نام آیتمی نیست. مقدار صحیح را کنار آیتمش بنویس، مثل «2 کتاب».
craft-comma-missing = معلوم نیست در { $typed } هر آیتم کجا تمام می‌شود. بین آیتم‌ها ویرگول بگذار، مثل «2 کتاب، 3 کاغذ».
craft-amount-of-each = در { $typed }، مقدار برای هر آیتم است یا فقط یکی؟
craft-yield-question = نقشه از چیزی که می‌خواهی شروع می‌شود. نام آن را بنویس و داشته‌هایت را در have: بگذار، مثل hopper 10 have:iron 64.
craft-option-in-words = { $words } بخشی از نام آیتم نیست. موجودی و انتخاب‌ها گزینه‌های خودشان را دارند: have: و use: و wood: و fuel: و stonecutter:.
craft-no-woods = این بازی چوبی برای انتخاب ندارد.
craft-no-such-wood = چوبی به نام { $typed } نیست. { $woods } را انتخاب کن.
craft-no-fuels = این بازی سوختی برای انتخاب ندارد.
craft-not-a-fuel = { $item } در اجاق نمی‌سوزد.
craft-amount-too-large = هر نقشه از یک آیتم تا { $most } تا می‌گیرد.
craft-too-many-items = هر نقشه تا { $most } آیتم مختلف می‌گیرد.
craft-overflow = نیاز این نقشه به یکی از آیتم‌ها از حد شمارش بیشتر است. کمتر بخواه.
craft-unit =
    .stack = { $count } استک
    .shulker = { $count } جعبهٔ شالکر

craft-choice-incomplete = در { $typed } باید یک آیتم و ماده یا ایستگاهش بیاید، مثل stick=bamboo.
craft-no-recipe = { $item } دستور ساخت ندارد: جمع‌کردنی است.
craft-no-such-recipe = { $item } دستور ساختی با { $typed } ندارد. دستورهایش: { $recipes }.
craft-loop = این دستورهای ساخت حلقه می‌سازند: { $chain }. برای یکی‌شان دستور دیگری انتخاب کن.
craft-needs = { $item } نیازمند { $rest }

recipe-line-form = دستور ساخت را این‌طور بنویس: نتیجه، علامت مساوی و مواد لازم: 20 Bronze Nails = Bronze + 2 Wood @ Forge.
recipe-too-many-ingredients = هر دستور ساخت حداکثر می‌تواند { $most } ماده داشته باشد.
recipe-bad-name = { $typed } نمی‌تواند نام باشد. نام دست‌کم یک حرف و حداکثر { $most } نویسه دارد، بدون ; یا = یا @.
recipe-amount-first = در { $typed } مقدار را اول بنویس، مثل 20 Wood. اگر عدد جزو نام است، قبل از نام 1 بگذار.
recipe-plus-missing = وسط { $typed } عدد آمده. بین مواد + بگذار، مثل 2 Wood + 3 Stone. اگر یک نام است، این‌طور بنویس: 1 × Name.
recipe-at-missing = در { $typed } قبل از ایستگاه @ بگذار، مثل Steel @ Forge.
recipe-bad-amount = مقدار { $typed } باید عددی بیشتر از 0 و حداکثر { $most } باشد.
recipe-loop = این دستورهای ساخت حلقه می‌سازند: { $chain }. یکی را کنار بگذار.
recipe-no-room = هر بازی حداکثر می‌تواند { $most } دستور ساخت داشته باشد.
file-no-recipes = در این فایل دستور ساختی پیدا نشد. یکی از این‌ها را بفرست: دیتاپک، ماد، YAML از ResourceCalculator، JSON از FactorioLab، صفحه‌گسترده با عنوان‌هایی مثل Item و Ingredients، یا خط‌هایی مثل Bronze = 2 Copper + Tin.
recipe-amount-of-what = چند ماده دارد و فقط یک مقدار. اگر این تعدادِ ساخته‌شده است، نام ستونش را Makes بگذار.
recipe-cell-too-long = هر خانه حداکثر می‌تواند { $most } نویسه باشد.
recipe-no-ingredients = هیچ ماده‌ای ندارد.
recipe-no-result = چیزی نمی‌سازد.
file-bad-yaml = این فایل resources.yaml از ResourceCalculator نیست، یا خراب است: { $problem }.
file-not-factoriolab = این فایل data.json از FactorioLab نیست، یا ناقص است: { $problem }.
file-recipes-too-large = فایل دستورهای ساخت حداکثر می‌تواند { $mib } مبی‌بایت باشد.

file-is-archive = این فایل zip یا jar است. خود فهرست یا شماتیک را بفرست. جای دیتاپک در /pack add است.
file-old-workbook = این صفحه‌گسترده یا .xls قدیمی است یا رمز دارد. بدون رمز و با قالب .xlsx، .ods یا CSV ذخیره‌اش کن.
file-bad-workbook = این صفحه‌گستردهٔ قابل خواندنی نیست. دوباره با قالب .xlsx، .ods یا CSV ذخیره‌اش کن.
file-workbook-too-large = صفحه‌گسترده بعد از باز شدن حداکثر می‌تواند { $mib } مبی‌بایت باشد. برگهٔ فهرست را جدا یا با قالب CSV ذخیره کن.
file-too-many-sheets = صفحه‌گسترده حداکثر می‌تواند { $most } برگه داشته باشد. برگهٔ فهرست را جدا ذخیره کن.
file-too-many-cells = صفحه‌گسترده حداکثر می‌تواند { $most } خانه داشته باشد. برگهٔ فهرست را جدا ذخیره کن.
file-no-amount-column = معلوم نیست مقدارها در کدام ستون‌اند. عنوان‌ها این‌هاست: { $headings }. نام آن ستون را «مجموع» یا «مقدار» بگذار.
file-unknown-unit = { $typed } واحد شناخته‌شده‌ای نیست. از آیتم، استک، شالکر یا صندوقچه استفاده کن.
file-formula = فرمول { $formula } در فایل نتیجه‌ای ندارد. فایل را در برنامهٔ صفحه‌گسترده باز و دوباره ذخیره کن، یا مقدارها را بچسبان.
file-no-line-readable = هیچ خطی از این فایل آیتم و مقدار ندارد. یکی از خط‌ها: { $example }.
file-mod-items = بیشتر آیتم‌های این فایل، مثل { $example }، در بازی نیستند. برای آیتم‌های ماد، ماد را با /pack add اضافه کن.
file-not-of-game = بیشتر نام‌های این فایل، مثل { $example }، آیتم آن بازی نیستند.
file-empty = این فایل خالی است.
file-not-text = این فایل نه شماتیک است نه متن قابل خواندن. اگر فهرست است، به شکل CSV یا متن با UTF-8 ذخیره‌اش کن.
file-no-items = در این فایل آیتمی نیست.
file-nothing-missing = در این فهرست چیزی کم نیست.
file-no-missing-column = این فهرست ستون «کمبود» ندارد، پس نمی‌شود از missing_only استفاده کرد.
file-too-many-lines = فهرست حداکثر می‌تواند { $lines } خط { $length } نویسه‌ای داشته باشد.
file-too-many-entries = فهرست حداکثر می‌تواند { $most } ردیف داشته باشد.
file-bad-line = خط { $line }، { $name }: { $problem }
file-too-many-numbers = عددهای خط { $line } از ستون‌های سطر عنوان بیشتر است. مقدارها را بدون ویرگول بنویس یا در گیومه بگذار.
sheet-open-quote = در خط { $line } یک گیومه خانه‌ای را باز می‌کند و بسته نمی‌شود. آن را حذف کن یا ببند.
file-one-amount-or-two = در خط { $line }، { $typed } می‌تواند یک مقدار باشد یا دو تا. سطر عنوانی مثل Item,Total اضافه کن و مقدارها را بدون ویرگول بنویس.
file-not-litematica-json = این فهرست مواد JSON لایتماتیکا نیست: { $problem }.
file-mostly-unknown = بیشتر نام‌های این فایل، مثل { $example }، در هیچ زبانی که بلدم نام آیتم نیستند. خود فایل .litematic را بفرست که ترجمه نمی‌خواهد. برای آیتم‌های ماد، ماد را با /pack add اضافه کن.

file-damaged = این فایل ناقص یا خراب است. دوباره ذخیره‌اش کن و کامل بفرست.
file-not-a-schematic = این شماتیک قابل خواندنی نیست. فایل .litematic، .schem، .schematic، .mcstructure یا سازهٔ .nbt بفرست.
file-before-1-13 = این شماتیک مال قبل از ماینکرفت 1.13 است، که نام خیلی از بلوک‌ها معنی دیگری داشت. در نسخهٔ جدیدتر بازش کن، دوباره ذخیره کن و همان را بفرست.
file-other-numbers = این فایل .schematic بلوک‌ها را مثل نسخهٔ کلاسیک یا پاکت شماره‌گذاری کرده. برای نسخهٔ جاوا تبدیلش کن و همان را بفرست.
file-schematic-has-no-missing = شماتیک نمی‌داند چه چیزی ساخته شده. برای missing_only فهرست مواد لایتماتیکا را بفرست.
file-too-large-unpacked = فایل بعد از باز شدن حداکثر می‌تواند { $mib } مبی‌بایت باشد.
file-too-deep = فایل حداکثر می‌تواند { $most } لایهٔ تودرتو داشته باشد.
file-palette-too-large = انواع بلوک یا موجودیتِ این شماتیک از خود بازی بیشتر است.

file-not-an-archive = این فایل zip یا jar نیست، یا ناقص است. پوشهٔ دیتاپک را به شکل zip بفرست.
file-too-many-recipes = هر پک می‌تواند { $recipes } دستور ساخت داشته باشد و روی هم از { $ids } آیتم و تگ نام ببرد.
file-pack-too-large = دستورهای ساخت، تگ‌ها و نام‌های یک پک حداکثر می‌توانند { $mib } مبی‌بایت باشند.
pack-skip-mod-type = نوع دستور ساخت مخصوص ماد، با مایعات، احتمال، چند نتیجه یا بی‌نتیجه
pack-skip-unreadable-filter = فیلتر ناخوانا
pack-skip-not-a-recipe = دستور ساخت نیست
pack-skip-research = پژوهش
pack-skip-too-large = فایل زیادی بزرگ است
pack-skip-conditional = شرط بارگذاری دارد، مثل یک ماد دیگر یا یک تنظیم
pack-skip-no-fixed-result = نتیجهٔ ثابت ندارد
pack-skip-unreadable = دستور ساخت ناخوانا
pack-skip-unreadable-other = تگ یا فایل زبان ناخوانا
pack-skip-empty-tag = تگی دارد که هیچ آیتم شناخته‌شده‌ای در آن نیست
