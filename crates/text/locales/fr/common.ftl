# Model-written translation of ../en/common.ftl.

quoted = « { $text } »
did-you-mean = Tu voulais dire { $suggestions } ?
list-comma = { ", " }
list-and = { $start } et { $last }
list-or = { $start } ou { $last }
percent = { $number } %
someone = Quelqu'un

undo = Annuler
delete = Supprimer
board-stale = Ce bouton n'est plus valable, donc rien n'a changé.
edit = Modifier
fix-it = Corriger
asked-by = Pour { $name }
in-line =
    Dans { $line } :
    { $problem }
form-too-long = Un formulaire contient au plus { $most } caractères, et ce texte est plus long. Envoie-le plutôt avec la commande.

collection-server-only =
    .macros = Les macros d'un serveur ne se modifient que sur un serveur.
    .tables = Les tables d'un serveur ne se modifient que sur un serveur.
collection-manager-only =
    .macros = Il faut la permission Gérer le serveur pour modifier ses macros.
    .tables = Il faut la permission Gérer le serveur pour modifier ses tables.
collection-not-yours =
    .macros = Tu n'as pas de macro nommée { $name }.
    .tables = Tu n'as pas de table nommée { $name }.
collection-only-on-server =
    .macros = Tu n'as pas de macro nommée { $name }. Le serveur en a une : ajoute server:true.
    .tables = Tu n'as pas de table nommée { $name }. Le serveur en a une : ajoute server:true.
collection-not-on-server =
    .macros = Ce serveur n'a pas de macro nommée { $name }.
    .tables = Ce serveur n'a pas de table nommée { $name }.

reply-more-lines = … et { $count } de plus
reply-shortened = Réponse abrégée. La version complète est jointe.
reply-file-too-large = Le fichier { $name } n'est pas joint : Discord n'accepte pas plus de { $mib } Mio ici, même compressés.
reply-forced-private = Personne d'autre que toi ne voit ceci : le bot n'est pas sur ce serveur, qui garde les applis externes privées. Pour le partager, demande à un admin d'ajouter le bot.
page-number = Page { $number } sur { $last }
page-previous = Précédent
page-next = Suivant

call-unknown-command = Aucune commande ne s'appelle { $typed }.
call-see-help = /help les liste toutes.
call-not-offered = Ce bot ne propose pas /{ $command }.
call-subcommand-missing = Après /{ $group }, il faut { $words }.
call-takes-nothing = /{ $command } ne prend rien après son nom.
call-option-missing = /{ $command } a besoin de son option { $option }. Par exemple : { $example }
call-no-such-option = /{ $command } n'a pas d'option { $typed }:. Ses options sont { $options }. Si c'est du texte, mets-le entre guillemets.
call-outdated = Cette version du bot ne connaît pas cette commande ou ce bouton. Voir /help.
call-attachment-lost = Ce message a perdu sa pièce jointe. Relance la commande.
ambiguous = { $typed } peut avoir plusieurs sens.
option-given-twice = { $option }: apparaît deux fois. N'en garde qu'une.
option-too-long = { $option }: est trop long à lire. Certains de ses caractères valent des phrases entières.
option-not-a-choice = { $option }: attend { $choices }, pas { $typed }.
option-not-a-boolean = { $option }: attend true ou false, pas { $typed }.
option-not-a-user = { $option }: attend le numéro d'un utilisateur, pas { $typed }.
option-not-in-range = { $option }: attend un nombre entier de { $least } à { $most }, pas { $typed }.
option-file-as-text = { $option }: ne se tape pas en texte. Joins le fichier dans les options de la commande.
option-user-as-text = { $option }: ne se tape pas en texte. Choisis la personne dans les options de la commande.
document-newer = Ces données viennent d'une version plus récente du bot, donc la version actuelle n'y touche pas.

limit-name = (Limite : { $setting })
too-much-work = C'est trop de travail pour une commande, donc rien n'a été modifié. Demandes-en moins à la fois.
quota-document = Un enregistrement dépasserait { $kib } Kio, donc rien n'a été modifié.
quota-person = Tes { $mib } Mio de stockage sont pleins, donc rien n'a été enregistré. /project delete en libère, et les jets secrets, jets de groupe et parties expirent tout seuls.
quota-server = Les { $mib } Mio de stockage de ce serveur sont pleins, donc rien n'a été enregistré. Qui a la permission Gérer le serveur peut en libérer avec /settings storage.
quota-member = Ton quart du stockage de ce serveur est plein, donc rien n'a été enregistré. /project delete en libère, tout comme /settings storage, avec la permission Gérer le serveur.
