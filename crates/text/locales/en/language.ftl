# /language.

command-language = Choose the language of the replies: English, فارسی, العربية, Deutsch, Español, Français, Português
    .details = Your own choice comes first, then the server's, and then the language of your Discord app. Commands and options keep their English names.
    .language = The language, or auto to follow the server or your Discord app
    .server = Set it for everyone on this server who has not chosen. Takes Manage Server
language-current = I answer you in English
language-chosen = From now on I answer you in English
language-chosen-for-server = From now on I answer in English on this server
language-automatic = Your language now follows the server or your Discord app
language-automatic-for-server = This server's language now follows each person's Discord app
language-own-choice-stays = People who have chosen their own language keep it.
language-model-written = The translations are model-written, and no native speaker has read them yet.
language-menu = Choose your language
language-auto = Automatic
language-unknown = No language here is called { $typed }. Choose { $languages }.
language-server-only = A server's language can be set only in a server.
language-manager-only = Setting the server's language takes the Manage Server permission.
