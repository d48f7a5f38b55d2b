# Model-written translation of ../en/common.ftl.

quoted = «{ $text }»
did-you-mean = منظورت { $suggestions } بود؟
list-comma = { "، " }
list-and = { $start } و { $last }
list-or = { $start } یا { $last }
percent = { $number }٪
someone = یک نفر

undo = برگردان
delete = حذف
board-stale = آن دکمه دیگر اعتبار ندارد، پس چیزی تغییر نکرد.
edit = ویرایش
fix-it = اصلاح
asked-by = برای { $name }
in-line =
    در { $line }:
    { $problem }
form-too-long = فرم حداکثر { $most } نویسه جا دارد و این بلندتر است. با خود فرمان بفرستش.

collection-server-only =
    .macros = ماکروهای سرور را فقط داخل سرور می‌شود تغییر داد.
    .tables = جدول‌های سرور را فقط داخل سرور می‌شود تغییر داد.
collection-manager-only =
    .macros = تغییر ماکروهای سرور دسترسی «مدیریت سرور» می‌خواهد.
    .tables = تغییر جدول‌های سرور دسترسی «مدیریت سرور» می‌خواهد.
collection-not-yours =
    .macros = ماکرویی به نام { $name } نداری.
    .tables = جدولی به نام { $name } نداری.
collection-only-on-server =
    .macros = ماکرویی به نام { $name } نداری، ولی سرور دارد: server:true را اضافه کن.
    .tables = جدولی به نام { $name } نداری، ولی سرور دارد: server:true را اضافه کن.
collection-not-on-server =
    .macros = این سرور ماکرویی به نام { $name } ندارد.
    .tables = این سرور جدولی به نام { $name } ندارد.

reply-more-lines = … و { $count } مورد دیگر
reply-shortened = کوتاه شد. پاسخ کامل پیوست است.
reply-file-too-large = { $name } فرستاده نشد، چون دیسکورد اینجا بیشتر از { $mib } مبی‌بایت نمی‌پذیرد، حتی فشرده.
reply-forced-private = فقط تو این را می‌بینی: بات در این سرور نیست و سرور برنامه‌های بیرونی را خصوصی نگه می‌دارد. برای اینکه بقیه هم ببینند، از یک مدیر بخواه بات را اضافه کند.
page-number = صفحهٔ { $number } از { $last }
page-previous = قبلی
page-next = بعدی

call-unknown-command = فرمانی به نام { $typed } نیست.
call-see-help = فهرست همه در /help است.
call-not-offered = این بات فرمان /{ $command } را ندارد.
call-subcommand-missing = بعد از /{ $group } باید { $words } بیاید.
call-takes-nothing = فرمان /{ $command } بعد از نامش چیزی نمی‌گیرد.
call-option-missing = فرمان /{ $command } گزینهٔ { $option } را لازم دارد. مثلاً: { $example }
call-no-such-option = فرمان /{ $command } گزینهٔ { $typed }: ندارد. گزینه‌هایش { $options } هستند. اگر بخشی از متن است، آن را در گیومه بگذار.
call-outdated = این نسخهٔ بات آن فرمان یا دکمه را نمی‌شناسد. /help را ببین.
call-attachment-lost = پیوست این پیام از دست رفته. فرمان را دوباره بزن.
ambiguous = { $typed } بیش از یک معنی دارد.
option-given-twice = گزینهٔ { $option } دو بار آمده. یکی را نگه دار.
option-too-long = گزینهٔ { $option } برای خواندن زیادی بلند است. بعضی نویسه‌هایش جای یک عبارت کامل‌اند.
option-not-a-choice = گزینهٔ { $option } فقط { $choices } می‌گیرد، نه { $typed }.
option-not-a-boolean = گزینهٔ { $option } فقط true یا false می‌گیرد، نه { $typed }.
option-not-a-user = گزینهٔ { $option } شمارهٔ کاربر می‌گیرد، نه { $typed }.
option-not-in-range = گزینهٔ { $option } عدد صحیحی از { $least } تا { $most } می‌گیرد، نه { $typed }.
option-file-as-text = گزینهٔ { $option } را نمی‌شود تایپ کرد. در گزینه‌های فرمان پیوستش کن.
option-user-as-text = گزینهٔ { $option } را نمی‌شود تایپ کرد. از گزینه‌های فرمان انتخابش کن.
document-newer = این را نسخهٔ جدیدتری از بات ذخیره کرده، پس این نسخه به آن دست نمی‌زند.

limit-name = (محدودیت: { $setting })
too-much-work = این بیشتر از کار مجاز یک فرمان است، پس چیزی تغییر نکرد. درخواستت را چند بخش کن.
quota-document = با این کار یک رکورد از { $kib } کیبی‌بایت بزرگ‌تر می‌شد، پس چیزی تغییر نکرد.
quota-person = فضای { $mib } مبی‌بایتی‌ات پر شده، پس چیزی ذخیره نشد. /project delete کمی جا باز می‌کند و پرتاب‌های مخفی، پرتاب‌های گروهی و بازی‌ها خودشان منقضی می‌شوند.
quota-server = فضای { $mib } مبی‌بایتی این سرور پر شده، پس چیزی ذخیره نشد. کسی که دسترسی «مدیریت سرور» دارد می‌تواند با /settings storage جا باز کند.
quota-member = سهم یک‌چهارمت از فضای این سرور پر شده، پس چیزی ذخیره نشد. /project delete کمی جا باز می‌کند؛ کسی که دسترسی «مدیریت سرور» دارد هم با /settings storage می‌تواند.
