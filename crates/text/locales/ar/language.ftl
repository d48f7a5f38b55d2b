# Model-written translation of ../en/language.ftl.

command-language = اختر لغة الردود: English، فارسی، العربية، Deutsch، Español، Français، Português
    .details = الأولوية لاختيارك، ثم لاختيار الخادم، ثم للغة تطبيق ديسكورد لديك. تبقى أسماء الأوامر والخيارات بالإنجليزية.
    .language = اللغة، أو auto لاتباع الخادم أو تطبيق ديسكورد لديك
    .server = اضبطها لكل من لم يختر لغة في هذا الخادم. يتطلب صلاحية إدارة الخادم
language-current = أرد عليك بالعربية
language-chosen = من الآن سأرد عليك بالعربية
language-chosen-for-server = من الآن سأرد بالعربية في هذا الخادم
language-automatic = لغتك الآن تتبع الخادم أو تطبيق ديسكورد لديك
language-automatic-for-server = لغة هذا الخادم الآن تتبع تطبيق ديسكورد لدى كل شخص
language-own-choice-stays = من اختار لغته بنفسه يحتفظ بها.
language-model-written = كتب الترجمات نموذج ذكاء اصطناعي، ولم يقرأها بعد أحد من أهل اللغة.
language-menu = اختر لغتك
language-auto = تلقائي
language-unknown = لا توجد هنا لغة باسم { $typed }. اختر { $languages }.
language-server-only = لا تُضبط لغة الخادم إلا داخل خادم.
language-manager-only = ضبط لغة الخادم يتطلب صلاحية إدارة الخادم.
