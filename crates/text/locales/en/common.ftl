# Words that every feature shares.
#
# Titles, descriptions and fields are Discord markdown. Refusals, labels and footers are plain text.
# Commands, options and dice notation are the same in every language.

quoted = "{ $text }"
did-you-mean = Did you mean { $suggestions }?
list-comma = { ", " }
list-and = { $start } and { $last }
list-or = { $start } or { $last }
percent = { $number }%
# In place of the name of a person who has had their data deleted.
someone = Someone

undo = Undo
delete = Delete
board-stale = That button no longer applies, so nothing was changed.
edit = Edit
# It opens a form that holds what was typed.
fix-it = Fix it
# Discord does not say who pressed a button.
asked-by = For { $name }
in-line =
    In { $line }:
    { $problem }
form-too-long = A form holds { $most } characters at most, and this is longer. Send it with the command instead.

## Macros and tables, which belong to a person or a server

collection-server-only =
    .macros = Changing a server's macros works only in a server.
    .tables = Changing a server's tables works only in a server.
collection-manager-only =
    .macros = Changing a server's macros takes the Manage Server permission.
    .tables = Changing a server's tables takes the Manage Server permission.
collection-not-yours =
    .macros = You have no macro called { $name }.
    .tables = You have no table called { $name }.
collection-only-on-server =
    .macros = You have no macro called { $name }. The server has: add server:true.
    .tables = You have no table called { $name }. The server has: add server:true.
collection-not-on-server =
    .macros = This server has no macro called { $name }.
    .tables = This server has no table called { $name }.

## Long replies

reply-more-lines = … and { $count } more
reply-shortened = Shortened. The whole reply is attached.
reply-file-too-large = { $name } is left out, because Discord takes no more than { $mib } MiB here, even zipped.
reply-forced-private = Only you can see this: the bot is not on this server, and the server keeps outside apps private. To share it, ask an admin to add the bot.
page-number = Page { $number } of { $last }
page-previous = Previous
page-next = Next

## A command that cannot be read

call-unknown-command = No command is called { $typed }.
call-see-help = /help lists them all.
call-not-offered = This bot does not offer /{ $command }.
call-subcommand-missing = /{ $group } goes on with { $words }.
call-takes-nothing = /{ $command } takes nothing after its name.
call-option-missing = /{ $command } needs its { $option } option. For example: { $example }
call-no-such-option = /{ $command } has no option { $typed }:. It has { $options }. If you meant that as text, put it in quotes.
call-outdated = This version of the bot does not know that command or button. See /help.
call-attachment-lost = This message has lost its attachment. Run the command again.
ambiguous = { $typed } can mean more than one thing.
option-given-twice = { $option }: is given twice. Keep one of them.
option-too-long = { $option }: is too long to read. Some of its characters stand for whole phrases.
option-not-a-choice = { $option }: takes { $choices }, not { $typed }.
option-not-a-boolean = { $option }: takes true or false, not { $typed }.
option-not-a-user = { $option }: takes a user's number, not { $typed }.
option-not-in-range = { $option }: takes a whole number from { $least } to { $most }, not { $typed }.
option-file-as-text = { $option }: cannot be typed as text. Attach it in the command's options.
option-user-as-text = { $option }: cannot be typed as text. Pick it from the command's options.
document-newer = This was saved by a newer version of the bot, so this one leaves it alone.

## Limits

# It follows a refusal. The setting's name is the same in every language.
limit-name = (Limit: { $setting })
too-much-work = That is more work than one command may do, so nothing was changed. Ask for less at a time.
quota-document = That would make one record larger than { $kib } KiB, so nothing was changed.
quota-person = You have filled your { $mib } MiB of storage, so nothing was saved. /project delete frees some, and secret rolls, checks and games expire by themselves.
quota-server = This server has filled its { $mib } MiB of storage, so nothing was saved. Someone with Manage Server can free some with /settings storage.
quota-member = You have filled your quarter of this server's storage, so nothing was saved. /project delete frees some, and so can someone with Manage Server, with /settings storage.
