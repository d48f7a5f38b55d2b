# Model-written translation of ../en/language.ftl.

command-language = Langue des réponses : English, فارسی, العربية, Deutsch, Español, Français, Português
    .details = Ton choix passe en premier, puis celui du serveur, puis la langue de ton appli Discord. Les commandes et les options gardent leur nom anglais.
    .language = La langue, ou auto pour suivre le serveur ou ton appli Discord
    .server = L'appliquer aux membres qui n'ont pas choisi (permission Gérer le serveur)
language-current = Je te réponds en français
language-chosen = Désormais, je te réponds en français
language-chosen-for-server = Désormais, je réponds en français sur ce serveur
language-automatic = Ta langue suit maintenant le serveur ou ton appli Discord
language-automatic-for-server = La langue de ce serveur suit maintenant l'appli Discord de chacun
language-own-choice-stays = Les personnes qui ont choisi leur langue la gardent.
language-model-written = Les traductions sont écrites par un modèle d'IA, et aucun locuteur natif ne les a encore relues.
language-menu = Choisis ta langue
language-auto = Automatique
language-unknown = Aucune langue ici ne s'appelle { $typed }. Choisis { $languages }.
language-server-only = La langue d'un serveur ne se règle que sur un serveur.
language-manager-only = Il faut la permission Gérer le serveur pour régler sa langue.
