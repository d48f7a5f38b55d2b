# What the program itself tells users, apart from any command.

## Trouble on the bot's side

bot-busy = The bot is busy, and nothing was changed. Try again in a moment.
bot-busy-with-you = The bot is busy with your earlier commands, and nothing was changed. Try again once they have answered.
bot-rate = That is too many commands at once, and nothing was changed. Try again in a few seconds.
bot-fault = Sorry, that went wrong on the bot's side. Its operator can look up reference { $reference }.
bot-refused-privately = That did not go through. Only the sender can see why.
bot-answered-privately = Done. Only the sender can see the reply.
bot-answered-in-channel = The answer is in the channel.
bot-form-too-late = The bot was too slow to open the form, and nothing was changed. Try again.
bot-unreadable = Sorry, the bot could not read what Discord sent it, and nothing was changed. Its operator can see this in the log.
bot-rejected = Discord would not show the whole reply.
bot-rejected-but-saved = That was saved, but Discord would not show the whole reply.
database-unavailable = The bot's database is not available just now, so nothing was changed. Try again in a moment.
database-unconfirmed = The bot's database did not confirm that. Check whether it was saved before you try again.
database-newer = The bot's database belongs to a newer version of it, so nothing can be saved or looked up. Tell its operator.

## Uploads

upload-too-large = A file can be { $mib } MiB at most.
upload-not-fetched = Discord did not hand over the file. Try again.
# The cause is in the operating system's words.
upload-unreadable = Cannot read { $path }: { $cause }

## The console

console-welcome =
    Tablewright { $version }. Try /range 3d6+2, or /help.
    Tab completes, a number presses a button, "as 2 Ann" changes who is speaking, and Ctrl-D leaves.
console-user = User { $number }
console-speaking = { $name } is speaking.
console-no-such-control = No button or menu entry has the number { $number }.
console-form = Type: { $questions }
console-attached = { $name } is attached: --out DIR saves it.
console-saved = Saved { $path }
# In place of a time that Discord would show as "2 minutes ago".
console-now = now

## A message's Apps menu

apps-menu-no-file = This message has no material list or schematic attached.
apps-menu-several-files = This message has several files. Save the one that you mean, and send it with /materials.
