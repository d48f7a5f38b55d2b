# Model-written translation of ../en/program.ftl.

bot-busy = البوت مشغول، ولم يتغير شيء. حاول بعد قليل.
bot-busy-with-you = البوت مشغول بأوامرك السابقة، ولم يتغير شيء. حاول بعد أن يرد عليها.
bot-rate = هذه أوامر كثيرة دفعة واحدة، ولم يتغير شيء. حاول بعد ثوانٍ.
bot-fault = عذرًا، حدث خطأ من جهة البوت. يمكن لمشغّله البحث عن المرجع { $reference }.
bot-refused-privately = لم يُنفَّذ ذلك. لا يرى السبب إلا المرسل.
bot-answered-privately = تم. لا يرى الرد إلا المرسل.
bot-answered-in-channel = الرد في القناة.
bot-form-too-late = تأخر البوت في فتح النموذج، ولم يتغير شيء. حاول مجددًا.
bot-unreadable = عذرًا، لم يستطع البوت قراءة ما أرسله ديسكورد، ولم يتغير شيء. يمكن لمشغّله رؤية ذلك في السجل.
bot-rejected = رفض ديسكورد عرض الرد كاملًا.
bot-rejected-but-saved = تم الحفظ، لكن ديسكورد رفض عرض الرد كاملًا.
database-unavailable = قاعدة بيانات البوت غير متاحة الآن، فلم يتغير شيء. حاول بعد قليل.
database-unconfirmed = لم تؤكد قاعدة بيانات البوت ذلك. تحقق مما إذا كان قد حُفظ قبل أن تحاول مجددًا.
database-newer = قاعدة بيانات البوت تخص إصدارًا أحدث منه، فلا يمكن حفظ شيء أو استرجاعه. أخبر مشغّله.

upload-too-large = أقصى حجم للملف { $mib } ميبيبايت.
upload-not-fetched = لم يسلّم ديسكورد الملف. حاول مجددًا.
upload-unreadable = تعذرت قراءة { $path }: { $cause }

console-welcome =
    تيبل رايت { $version }. جرّب /range 3d6+2 أو /help.
    مفتاح Tab يكمل الكتابة، والرقم يضغط زرًا، و«as 2 Ann» يغيّر المتحدث، وCtrl-D للخروج.
console-user = المستخدم { $number }
console-speaking = المتحدث الآن: { $name }.
console-no-such-control = لا يوجد زر أو بند قائمة بالرقم { $number }.
console-form = اكتب: { $questions }
console-attached = الملف { $name } مرفق: احفظه بالخيار --out DIR.
console-saved = تم حفظ { $path }
console-now = الآن

apps-menu-no-file = ليس في هذه الرسالة قائمة مواد أو مخطط بناء مرفق.
apps-menu-several-files = في هذه الرسالة عدة ملفات. احفظ الذي تقصده وأرسله بالأمر /materials.
