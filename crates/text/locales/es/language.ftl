# Model-written translation of ../en/language.ftl.

command-language = Elige el idioma de las respuestas: English, فارسی, العربية, Deutsch, Español, Français, Português
    .details = Primero cuenta tu elección, luego la del servidor y luego el idioma de tu aplicación de Discord. Los comandos y las opciones conservan sus nombres en inglés.
    .language = El idioma, o auto para seguir al servidor o a tu aplicación de Discord
    .server = Aplícalo a quienes no hayan elegido en este servidor. Requiere Gestionar servidor
language-current = Te respondo en español
language-chosen = Desde ahora te respondo en español
language-chosen-for-server = Desde ahora respondo en español en este servidor
language-automatic = Tu idioma ahora sigue al del servidor o al de tu aplicación de Discord
language-automatic-for-server = El idioma de este servidor ahora sigue a la aplicación de Discord de cada persona
language-own-choice-stays = Quienes eligieron su propio idioma lo conservan.
language-model-written = Las traducciones las escribió un modelo de IA, y aún no las ha leído ningún hablante nativo.
language-menu = Elige tu idioma
language-auto = Automático
language-unknown = Aquí ningún idioma se llama { $typed }. Elige { $languages }.
language-server-only = El idioma de un servidor solo se puede elegir en un servidor.
language-manager-only = Para elegir el idioma del servidor necesitas el permiso Gestionar servidor.
