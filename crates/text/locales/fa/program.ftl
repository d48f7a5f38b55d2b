# Model-written translation of ../en/program.ftl.

bot-busy = سر بات شلوغ است و چیزی تغییر نکرد. کمی بعد دوباره امتحان کن.
bot-busy-with-you = بات مشغول فرمان‌های قبلی توست و چیزی تغییر نکرد. جوابشان که آمد دوباره امتحان کن.
bot-rate = زیادی پشت سر هم فرمان دادی و چیزی تغییر نکرد. چند ثانیه بعد دوباره امتحان کن.
bot-fault = ببخشید، بات به مشکل خورد. مسئولش می‌تواند با کد { $reference } پیگیری کند.
bot-refused-privately = انجام نشد. دلیلش را فقط فرستنده می‌بیند.
bot-answered-privately = انجام شد. پاسخ را فقط فرستنده می‌بیند.
bot-answered-in-channel = جواب در کانال است.
bot-form-too-late = بات نتوانست فرم را به‌موقع باز کند و چیزی تغییر نکرد. دوباره امتحان کن.
bot-unreadable = ببخشید، بات نتوانست چیزی را که دیسکورد فرستاد بخواند و چیزی تغییر نکرد. مسئولش می‌تواند این را در لاگ ببیند.
bot-rejected = دیسکورد پاسخ کامل را نشان نداد.
bot-rejected-but-saved = ذخیره شد، ولی دیسکورد پاسخ کامل را نشان نداد.
database-unavailable = پایگاه دادهٔ بات الان در دسترس نیست، پس چیزی تغییر نکرد. کمی بعد دوباره امتحان کن.
database-unconfirmed = پایگاه دادهٔ بات این را تأیید نکرد. قبل از تلاش دوباره، ببین ذخیره شده یا نه.
database-newer = پایگاه دادهٔ بات مال نسخهٔ جدیدتری است، پس نمی‌شود چیزی ذخیره کرد یا خواند. به مسئول بات خبر بده.

upload-too-large = فایل حداکثر می‌تواند { $mib } مبی‌بایت باشد.
upload-not-fetched = دیسکورد فایل را تحویل نداد. دوباره امتحان کن.
upload-unreadable = خواندن { $path } ممکن نیست: { $cause }

console-welcome =
    تیبل‌رایت { $version }. فرمان /range 3d6+2 یا /help را امتحان کن.
    کلید تب متن را کامل می‌کند، هر عدد یک دکمه را می‌زند، «as 2 Ann» گوینده را عوض می‌کند و Ctrl-D برای خروج است.
console-user = کاربر { $number }
console-speaking = { $name } حرف می‌زند.
console-no-such-control = هیچ دکمه یا گزینهٔ منویی شمارهٔ { $number } را ندارد.
console-form = بنویس: { $questions }
console-attached = { $name } پیوست است: با --out DIR ذخیره می‌شود.
console-saved = { $path } ذخیره شد
console-now = الان

apps-menu-no-file = به این پیام فهرست مواد یا شماتیکی پیوست نشده.
apps-menu-several-files = این پیام چند فایل دارد. همانی را که می‌خواهی ذخیره کن و با /materials بفرست.
