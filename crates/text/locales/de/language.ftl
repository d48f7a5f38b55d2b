# Model-written translation of ../en/language.ftl.

command-language = Wähle die Sprache der Antworten: English, فارسی, العربية, Deutsch, Español, Français, Português
    .details = Zuerst gilt deine eigene Wahl, dann die des Servers, dann die Sprache deiner Discord-App. Befehle und Optionen behalten ihre englischen Namen.
    .language = Die Sprache, oder auto, um dem Server oder deiner Discord-App zu folgen
    .server = Für alle auf diesem Server, die nicht selbst gewählt haben. Erfordert „Server verwalten“
language-current = Ich antworte dir auf Deutsch
language-chosen = Ab jetzt antworte ich dir auf Deutsch
language-chosen-for-server = Ab jetzt antworte ich auf diesem Server auf Deutsch
language-automatic = Deine Sprache folgt jetzt dem Server oder deiner Discord-App
language-automatic-for-server = Die Sprache auf diesem Server folgt jetzt der Discord-App jeder Person
language-own-choice-stays = Wer selbst eine Sprache gewählt hat, behält sie.
language-model-written = Die Übersetzungen stammen von einem Sprachmodell, und noch kein Muttersprachler hat sie gelesen.
language-menu = Wähle deine Sprache
language-auto = Automatisch
language-unknown = Keine Sprache hier heißt { $typed }. Wähle { $languages }.
language-server-only = Die Sprache eines Servers lässt sich nur auf einem Server festlegen.
language-manager-only = Um die Sprache des Servers festzulegen, brauchst du die Berechtigung „Server verwalten“.
