# Model-written translation of ../en/program.ftl.

bot-busy = Der Bot ist ausgelastet, nichts wurde geändert. Versuch es gleich noch einmal.
bot-busy-with-you = Der Bot arbeitet noch an deinen früheren Befehlen, nichts wurde geändert. Versuch es wieder, wenn sie beantwortet sind.
bot-rate = Das sind zu viele Befehle auf einmal, nichts wurde geändert. Versuch es in ein paar Sekunden noch einmal.
bot-fault = Entschuldige, da ist beim Bot etwas schiefgegangen. Sein Betreiber kann unter der Kennung { $reference } nachsehen.
bot-refused-privately = Das hat nicht geklappt. Den Grund sieht nur, wer es gesendet hat.
bot-answered-privately = Erledigt. Die Antwort sieht nur, wer es gesendet hat.
bot-answered-in-channel = Die Antwort steht im Kanal.
bot-form-too-late = Der Bot war zu langsam, um das Formular zu öffnen, nichts wurde geändert. Versuch es noch einmal.
bot-unreadable = Entschuldige, der Bot konnte nicht lesen, was Discord geschickt hat. Nichts wurde geändert. Sein Betreiber sieht das im Protokoll.
bot-rejected = Discord wollte nicht die ganze Antwort anzeigen.
bot-rejected-but-saved = Das wurde gespeichert, aber Discord wollte nicht die ganze Antwort anzeigen.
database-unavailable = Die Datenbank des Bots ist gerade nicht erreichbar, daher wurde nichts geändert. Versuch es gleich noch einmal.
database-unconfirmed = Die Datenbank des Bots hat das nicht bestätigt. Prüfe, ob es gespeichert wurde, bevor du es noch einmal versuchst.
database-newer = Die Datenbank gehört zu einer neueren Version des Bots, daher lässt sich nichts speichern oder abrufen. Sag seinem Betreiber Bescheid.

upload-too-large = Eine Datei darf höchstens { $mib } MiB groß sein.
upload-not-fetched = Discord hat die Datei nicht übergeben. Versuch es noch einmal.
upload-unreadable = { $path } lässt sich nicht lesen: { $cause }

console-welcome =
    Tablewright { $version }. Probier /range 3d6+2 oder /help.
    Tab vervollständigt, eine Zahl drückt einen Knopf, „as 2 Ann“ wechselt, wer spricht, und Strg-D beendet.
console-user = Person { $number }
console-speaking = { $name } spricht.
console-no-such-control = Kein Knopf oder Menüeintrag hat die Nummer { $number }.
console-form = Gib ein: { $questions }
console-attached = { $name } ist angehängt: --out DIR speichert die Datei.
console-saved = { $path } gespeichert
console-now = jetzt

apps-menu-no-file = An dieser Nachricht hängt keine Materialliste und kein Bauplan.
apps-menu-several-files = Diese Nachricht hat mehrere Dateien. Speichere die, die du meinst, und schick sie mit /materials.
