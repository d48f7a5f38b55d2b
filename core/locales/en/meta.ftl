# Commands about the bot itself.

## /help

command-help = What the commands do, with examples
    .command = The command to explain
help-title = Tablewright
help-group-line = { $summary }. Also: { $others }
help-overview-note = /help craft explains one command.
help-group-note = /help { $command } explains one of them.
# Discord shows a command's summary without a full stop, and this page with one.
help-summary = { $summary }.
help-options = Options
help-option = { $name }: { $about }
help-examples = Examples

## /privacy

group-privacy = See or delete what is stored about you
command-privacy-show = Get all that is stored about you
command-privacy-delete = Delete all that is stored about you
    .details = What is yours alone is deleted. In what you share with others, your part stays without your name or id. This cannot be undone.
    .confirm = Set it to true to delete
privacy-nothing = Nothing is stored about you
privacy-title =
    { $count ->
        [one] { $count } record about you
       *[other] { $count } records about you
    }
privacy-line = { $kind }: { $count }
# Each kind of stored document.
privacy-kind =
    .check = check
    .entry = entry
    .game = game
    .macros = macros
    .pack = pack
    .packs = packs
    .project = project
    .projects = projects
    .record = record
    .secret = secret
privacy-attached = The attached file has them all. `/privacy delete` removes them.
privacy-attached-in-part = There is more than the { $mib } MiB that one file holds, so the rest is left out. The bot's operator can send it. `/privacy delete` removes it all.
privacy-unreadable =
    { $count ->
        [one] { $count } record cannot be read, so only its key is listed.
       *[other] { $count } records cannot be read, so only their keys are listed.
    }
privacy-not-confirmed = Nothing was deleted. To delete your data for good, set confirm:true.
privacy-deleted = Nothing is stored about you now
privacy-deleted-count =
    { $count ->
        [one] Deleted or made anonymous: { $count } record. Messages already sent stay in Discord.
       *[other] Deleted or made anonymous: { $count } records. Messages already sent stay in Discord.
    }
privacy-deleted-in-part = Some of your data is still stored
privacy-deleted-damaged =
    { $count ->
        [one] { $count } record was damaged, and so was deleted whole.
       *[other] { $count } records were damaged, and so were deleted whole.
    }
privacy-left-newer =
    { $count ->
        [one] { $count } record was saved by a newer version of the bot, which alone can change it. Tell the bot's operator.
       *[other] { $count } records were saved by a newer version of the bot, which alone can change them. Tell the bot's operator.
    }
privacy-delete-again = There is more than one command can delete. Run it again for the rest.
