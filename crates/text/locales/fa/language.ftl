# Model-written translation of ../en/language.ftl.

command-language = انتخاب زبان پاسخ‌ها: English، فارسی، العربية، Deutsch، Español، Français، Português
    .details = اول انتخاب خودت ملاک است، بعد انتخاب سرور و بعد زبان برنامهٔ دیسکوردت. نام فرمان‌ها و گزینه‌ها انگلیسی می‌ماند.
    .language = زبان، یا auto برای پیروی از سرور یا برنامهٔ دیسکوردت
    .server = برای همهٔ اعضای سرور که زبانی انتخاب نکرده‌اند. دسترسی «مدیریت سرور» می‌خواهد
language-current = به فارسی جوابت را می‌دهم
language-chosen = از این به بعد به فارسی جوابت را می‌دهم
language-chosen-for-server = از این به بعد در این سرور به فارسی جواب می‌دهم
language-automatic = حالا زبانت از سرور یا برنامهٔ دیسکوردت پیروی می‌کند
language-automatic-for-server = حالا زبان این سرور از برنامهٔ دیسکورد هر نفر پیروی می‌کند
language-own-choice-stays = زبان کسانی که خودشان انتخاب کرده‌اند عوض نمی‌شود.
language-model-written = ترجمه‌ها را مدل هوش مصنوعی نوشته و هنوز هیچ گویشور بومی‌ای آن‌ها را نخوانده است.
language-menu = زبانت را انتخاب کن
language-auto = خودکار
language-unknown = اینجا زبانی به نام { $typed } نیست. { $languages } را انتخاب کن.
language-server-only = زبان سرور را فقط داخل سرور می‌شود تعیین کرد.
language-manager-only = تعیین زبان سرور دسترسی «مدیریت سرور» می‌خواهد.
