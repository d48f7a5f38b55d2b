# Model-written translation of ../en/program.ftl.

bot-busy = Le bot est occupé, et rien n'a été modifié. Réessaie dans un instant.
bot-busy-with-you = Le bot traite encore tes commandes précédentes, et rien n'a été modifié. Réessaie après leur réponse.
bot-rate = Ça fait trop de commandes à la fois, et rien n'a été modifié. Réessaie dans quelques secondes.
bot-fault = Désolé, il y a eu un problème du côté du bot. Son responsable peut chercher la référence { $reference }.
bot-refused-privately = Ça n'a pas marché. Seul l'auteur de la commande peut voir pourquoi.
bot-answered-privately = C'est fait. Seul l'auteur de la commande peut voir la réponse.
bot-answered-in-channel = La réponse est dans le salon.
bot-form-too-late = Le bot a mis trop de temps à ouvrir le formulaire, et rien n'a été modifié. Réessaie.
bot-unreadable = Désolé, le bot n'a pas pu lire ce que Discord lui a envoyé, et rien n'a été modifié. Son responsable peut le voir dans le journal.
bot-rejected = Discord a refusé d'afficher toute la réponse.
bot-rejected-but-saved = C'est enregistré, mais Discord a refusé d'afficher toute la réponse.
database-unavailable = La base de données du bot est indisponible, donc rien n'a été modifié. Réessaie dans un instant.
database-unconfirmed = La base de données du bot n'a pas confirmé. Vérifie si c'est enregistré avant de réessayer.
database-newer = La base de données appartient à une version plus récente du bot, donc rien ne peut être enregistré ni consulté. Préviens son responsable.

upload-too-large = Un fichier peut faire au plus { $mib } Mio.
upload-not-fetched = Discord n'a pas transmis le fichier. Réessaie.
upload-unreadable = Impossible de lire { $path } : { $cause }

console-welcome =
    Tablewright { $version }. Essaie /range 3d6+2, ou /help.
    Tab complète, un numéro appuie sur un bouton, « as 2 Ann » change qui parle, et Ctrl-D quitte.
console-user = Utilisateur { $number }
console-speaking = C'est { $name } qui parle.
console-no-such-control = Aucun bouton ni choix de menu ne porte le numéro { $number }.
console-form = Saisis : { $questions }
console-attached = Le fichier { $name } est joint : --out DIR l'enregistre.
console-saved = Enregistré : { $path }
console-now = maintenant

apps-menu-no-file = Ce message n'a ni liste de matériaux ni schéma en pièce jointe.
apps-menu-several-files = Ce message a plusieurs fichiers. Enregistre celui que tu veux, et envoie-le avec /materials.
