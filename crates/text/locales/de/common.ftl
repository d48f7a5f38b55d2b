# Model-written translation of ../en/common.ftl.

quoted = „{ $text }“
did-you-mean = Meintest du { $suggestions }?
list-comma = { ", " }
list-and = { $start } und { $last }
list-or = { $start } oder { $last }
percent = { $number } %
someone = Jemand

undo = Rückgängig
delete = Löschen
board-stale = Dieser Knopf gilt nicht mehr, deshalb wurde nichts geändert.
edit = Bearbeiten
fix-it = Korrigieren
asked-by = Für { $name }
in-line =
    In { $line }:
    { $problem }
form-too-long = Ein Formular fasst höchstens { $most } Zeichen, und das hier ist länger. Schick es stattdessen mit dem Befehl.

collection-server-only =
    .macros = Die Makros eines Servers lassen sich nur auf einem Server ändern.
    .tables = Die Tabellen eines Servers lassen sich nur auf einem Server ändern.
collection-manager-only =
    .macros = Um die Makros des Servers zu ändern, brauchst du die Berechtigung „Server verwalten“.
    .tables = Um die Tabellen des Servers zu ändern, brauchst du die Berechtigung „Server verwalten“.
collection-not-yours =
    .macros = Du hast kein Makro namens { $name }.
    .tables = Du hast keine Tabelle namens { $name }.
collection-only-on-server =
    .macros = Du hast kein Makro namens { $name }. Der Server schon: Ergänze server:true.
    .tables = Du hast keine Tabelle namens { $name }. Der Server schon: Ergänze server:true.
collection-not-on-server =
    .macros = Dieser Server hat kein Makro namens { $name }.
    .tables = Dieser Server hat keine Tabelle namens { $name }.

reply-more-lines = … und noch { $count }
reply-shortened = Gekürzt. Die ganze Antwort ist im Anhang.
reply-file-too-large = { $name } fehlt, weil Discord hier höchstens { $mib } MiB annimmt, auch gepackt.
reply-forced-private = Nur du siehst das: Der Bot ist nicht auf diesem Server, und externe Apps antworten hier nur privat. Damit alle es sehen, muss ein Admin den Bot hinzufügen.
page-number = Seite { $number } von { $last }
page-previous = Zurück
page-next = Weiter

call-unknown-command = Kein Befehl heißt { $typed }.
call-see-help = /help listet alle auf.
call-not-offered = Dieser Bot bietet /{ $command } nicht an.
call-subcommand-missing = Auf /{ $group } folgt { $words }.
call-takes-nothing = Nach /{ $command } folgt nichts mehr.
call-option-missing = /{ $command } braucht die Option { $option }. Zum Beispiel: { $example }
call-no-such-option = /{ $command } hat keine Option { $typed }:. Es gibt { $options }. Wenn das Text sein soll, setze es in Anführungszeichen.
call-outdated = Diese Version des Bots kennt diesen Befehl oder Knopf nicht. Siehe /help.
call-attachment-lost = Diese Nachricht hat ihren Anhang verloren. Führe den Befehl noch einmal aus.
ambiguous = { $typed } kann Verschiedenes bedeuten.
option-given-twice = { $option }: ist doppelt angegeben. Lass eins weg.
option-too-long = { $option }: ist zu lang zum Lesen. Manche Zeichen darin stehen für ganze Wendungen.
option-not-a-choice = { $option }: erwartet { $choices }, nicht { $typed }.
option-not-a-boolean = { $option }: erwartet true oder false, nicht { $typed }.
option-not-a-user = { $option }: erwartet die Nummer einer Person, nicht { $typed }.
option-not-in-range = { $option }: erwartet eine ganze Zahl von { $least } bis { $most }, nicht { $typed }.
option-file-as-text = { $option }: lässt sich nicht als Text eingeben. Häng die Datei in den Optionen des Befehls an.
option-user-as-text = { $option }: lässt sich nicht als Text eingeben. Wähle die Person in den Optionen des Befehls.
document-newer = Das hat eine neuere Version des Bots gespeichert, daher rührt diese es nicht an.

limit-name = (Grenze: { $setting })
too-much-work = Das ist zu viel Arbeit für einen Befehl, daher wurde nichts geändert. Nimm weniger auf einmal.
quota-document = Damit würde ein Datensatz größer als { $kib } KiB, daher wurde nichts geändert.
quota-person = Deine { $mib } MiB Speicher sind voll, daher wurde nichts gespeichert. /project delete schafft Platz, und verdeckte Würfe, Proben und Spiele laufen von selbst ab.
quota-server = Die { $mib } MiB Speicher dieses Servers sind voll, daher wurde nichts gespeichert. Jemand mit „Server verwalten“ kann mit /settings storage Platz schaffen.
quota-member = Dein Viertel vom Speicher dieses Servers ist voll, daher wurde nichts gespeichert. Platz schafft /project delete, oder jemand mit „Server verwalten“ per /settings storage.
