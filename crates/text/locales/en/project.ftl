# /project: gathering for a build together.

group-project = Gather for a build together
option-project = Which project, if there are several
option-items = Items with amounts: 2 stacks of sand, book 10
option-member = Whom you act for, if you lead the project
command-project-new = Start gathering for a build together
    .name = What to call it
    .items = What to build: bookshelf 15, lectern
    .file = { option-file }
    .have = { option-have }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
    .game = { option-game }
    .missing_only = { option-missing-only }
command-project-show = Show the board, which can be pinned and refreshed, or the state of one item
    .project = { option-project }
    .item = One item: how much is left, and who has claimed and brought it
command-project-claim = Promise to bring something. Leave out the amount to claim all that is unclaimed
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-release = Hand back a claim. Leave out the amount to hand back all of it
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-give = Record what you delivered
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-made = Record what you crafted from the project's stock, with all the steps on the way
    .details = Leave out the amount to make all that the stock allows. Smelting burns the project's fuel, if it has any.
    .items = { option-items }
    .project = { option-project }
    .member = { option-member }
command-project-take = Record what you took out of the project's chests
    .items = { option-items }
    .project = { option-project }
command-project-recount = Set the stock of some items to what the chests really hold
    .details = Only the lead can recount. Items that are not named stay as they are.
    .items = What the chests hold: leather 12, paper 0
    .project = { option-project }
command-project-mine = Your claims, as a shopping list
    .project = { option-project }
    .member = { option-member }
command-project-history = Show the ledger's numbered entries
    .project = { option-project }
command-project-undo = Take back your last action, or an entry by its number
    .project = { option-project }
    .entry = Its number, from /project history
    .member = Whose last action, if you lead the project
command-project-add = Add items or another file to the targets
    .items = { option-items }
    .project = { option-project }
    .file = { option-file }
    .missing_only = { option-missing-only }
command-project-remove = Take away from the targets. Leave out the amount to remove the item entirely
    .items = { option-items }
    .project = { option-project }
command-project-edit = Change the name, the recipes, or the targets from a revised file
    .details = A file replaces the targets, and deliveries stay. `use` and `raw` add to the earlier choices, and `none` clears them.
    .project = { option-project }
    .name = A new name
    .file = { option-file }
    .missing_only = { option-missing-only }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
    .wood = { option-wood }
    .fuel = { option-fuel }
command-project-export = Get the items, the ledger and the plan as spreadsheets
    .project = { option-project }
command-project-close = Close a project, so that it can only be read
    .project = { option-project }
command-project-reopen = Open a closed project again
    .project = { option-project }
command-project-delete = Delete a project and its ledger, and get its export
    .project = { option-project }
    .confirm = Delete it without asking
command-project-list = Show this server's projects

## The board

project-progress =
    .open = { $name }: { $percent }% gathered
    .closed = { $name }: { $percent }% gathered, closed
project-complete =
    .open = { $name }: everything is gathered
    .closed = { $name }: everything is gathered, closed
project-no-targets =
    .open = { $name }: no targets yet
    .closed = { $name }: no targets yet, closed
project-as-of = As of { $time }
project-lost-targets =
    { $count ->
        [one] One target's pack or game has been removed. Add that again, or remove the target.
       *[other] The pack or game of { $count } targets has been removed. Add that again, or remove the targets.
    }
project-fuel = Fuel
project-to-gather = Still to gather
project-claimant = { $name } { $count }
project-claimed-in-all = { $count } claimed
# Someone whom the lead has acted for. The number is the end of their id.
project-unnamed = Member { $id }
project-ready-made = Being brought ready-made

project-craftable = Can be crafted now
project-surplus = Surplus
project-contributors = Contributors
project-gave = { $name } gave { $gave }
project-made = { $name } made { $made }
project-gave-and-made = { $name } gave { $gave }, made { $made }
project-to-make = Still to make
project-refresh = Refresh
project-full-list = Full list
project-mine = Mine
project-claim-menu = Claim…
project-give-menu = Deliver…
project-unclaimed = { $count } unclaimed
project-needed = { $count } needed
project-other-items = Something else, or several things

## Its picture

project-picture = { $headline }. { $bars }.
project-percent = { $percent }%
project-other-kinds = { $count } other kinds
project-picture-rest = The rest
project-picture-rest-detail = Other people, recounts, crafted items

## Its forms

project-start = Start a project
project-name-question = Its name
    .example = Library
project-list-form =
    .claim = Claim
    .give = Deliver
project-items-question = Which items, and how many?
    .example = 2 stacks of sand, 10 books
project-item-form =
    .claim = Claim { $item }
    .give = Deliver { $item }
project-claim-question = How many? Blank for all that is unclaimed
    .example = 64, or 2 stacks
project-give-question = How many?
    .example = 64, or 2 stacks

## What has just happened

project-add-some = Add some with `/project add`.
project-items-in-name = { $items } would become part of the project's name. Put what to build in the items: option.
project-option-in-words = { $words } is not part of an item's name. Name a project in project:, and pick a person in member:.
project-news =
    .claim = { $name } claimed { $items }
    .release = { $name } released { $items }
    .give = { $name } gave { $items }
    .made = { $name } made { $items }
    .take = { $name } took { $items }
    .recount = { $name } counted { $items }
    .start = { $name } started with the targets { $items }
    .have = { $name } started with a stock of { $items }
    .add = { $name } added { $items }
    .remove = { $name } removed { $items }
    .edit = { $name } changed { $items }
    .close = { $name } closed the project
    .reopen = { $name } reopened the project
project-edited-name = the name to { $name }
project-edited-targets = the targets
project-edited-recipes = the recipes
project-by-proxy = { $news } (by { $name })
project-entry = Entry { $number }
project-undo = Undo
project-used = It used { $items }.
project-on-the-way = On the way, that made { $items }.
project-far-too-many =
    { $needed ->
        [0] { $amount } is far more than needed: none was missing. If that is a slip, press Undo.
       *[other] { $amount } is far more than the { $needed } needed. If that is a slip, press Undo.
    }
project-ledger-had = The ledger had { $amount }.
project-now-in-stock = The stock now has { $amount }.
project-counts-for = { $item } counts in place of { $spared }.
project-counts-as-fuel = { $item } counts as fuel, which leaves { $missing } to go.
project-many-kinds =
    { $count ->
        [one] { $count } kind of item
       *[other] { $count } kinds of item
    }
project-taken-back = Taken back: { $news }
project-stays-released = It has been claimed or delivered since, so it stays released.
project-has-surplus = There is a surplus of { $amount }.
project-counts-in-another-form = { $item } counts toward what the plan needs in another form.
project-no-more-needed = No more { $item } is needed.
project-to-go = { $amount } to go.
project-to-go-partly-claimed =
    { $unclaimed ->
        [0] { $amount } to go, none of it unclaimed.
       *[other] { $amount } to go, { $unclaimed } of it unclaimed.
    }
project-board = Board
project-thanks = 🎉 Everything for **{ $name }** is gathered. Thank you, { $names }!


## /project mine, history and list, and one item

project-your-list = Your list for { $name }
project-their-list = The list of { $member } for { $name }
project-no-claims = Nothing is claimed. Pick something on the board, or use `/project claim`.
project-claims-cut = More than this was claimed, but the project no longer needs the rest.
project-claims-not-needed = The project no longer needs what was claimed.
project-gather-for-claims = To make those, gather
project-delivered = Delivered
project-claimed = Claimed
project-goes-into = Goes into
project-history =
    { $count ->
        [one] { $name }: { $count } entry
       *[other] { $name }: { $count } entries
    }
project-history-line =
    .standing = **{ $number }** { $news } · { $time }
    .undone = **{ $number }** ~~{ $news }~~ · undone
project-history-how = /project undo takes back any entry by its number.
project-list =
    { $count ->
        [one] { $count } open project
       *[other] { $count } open projects
    }
project-list-empty = Start one with `/project new`, or from any plan.
project-list-closed = Closed

## /project export

project-export-cut = The ledger's file holds { $rows } rows at most, so it starts at entry { $first }.
project-exported = items.csv has a row for each item, ledger.csv has every entry, and plan.csv has the steps that are left.
project-sheet-column =
    .entry = Entry
    .time = Time (UTC)
    .member = Member
    .action = Action
    .item = Item
    .id = Id
    .amount = Amount
    .undone = Undone
    .change = Change in stock
    .proxy = Entered by
    .needed = Needed
    .delivered = Delivered
    .left = Left
    .stacks = Stacks
    .who = Who
    .claimed = Claimed by
    .stock = In stock
    .work = Work
project-sheet-work =
    .gather = gather
    .fuel = fuel
    .make = make
    .other = other
    .unknown = not recognised
project-sheet-action =
    .claim = claimed
    .release = released
    .give = gave
    .made = made
    .take = took
    .recount = counted
    .start = first target
    .have = starting stock
    .add = added target
    .remove = removed target
    .edit = edited
    .close = closed
    .reopen = reopened
    .used = used
    .left_over = left over
project-sheet-yes = yes

## Refusals

project-server-only = /project works only in a server.
project-none-on-server = This server has no projects. Start one with /project new.
project-which = Which project: { $names }?
project-none-closed = This server has no closed project.
project-already-open = { $name } is open already.
project-unknown = No project is called { $typed }. Try { $names }.
project-gone = This server has no such project.
project-is-closed = { $name } is closed. It can still be shown and exported, and its lead can use /project reopen.
project-bad-name = A project's name has up to { $most } characters. Its items go in the items option.
project-name-taken = An open project is called { $name } already.
project-no-room =
    { $most ->
        [one] A server has room for { $most } open project. Close one first.
       *[other] A server has room for { $most } open projects. Close one first.
    }
project-share-used = One member can have { $most } of this server's projects open at once. Close or delete one of yours first.
project-edit-what = Say what to change: name, file, use, raw, stonecutter, wood or fuel.
project-add-what = Say what to add, with items or a file.
project-missing-only-needs-file = missing_only picks a column of a list, so it needs a file.
project-unchanged = That changes nothing.
project-lead-only-recount = Recounting is for the project's creator, or someone with Manage Server.
project-lead-only-proxy = Acting for someone else is for the project's creator, or someone with Manage Server.
project-lead-only-edit = Changing a project is for the project's creator, or someone with Manage Server.
project-lead-only-targets = Changing the targets is for the project's creator, or someone with Manage Server.
project-lead-only-close = Closing or reopening a project is for the project's creator, or someone with Manage Server.
project-delete-rest = Delete the rest
project-deleted-in-part = Closed { $name }, and deleted part of its long ledger
project-deleted-export = Its export is attached.
project-deleted = Deleted { $name }
project-delete-question = Delete { $name } and its whole ledger? You get its export, but this cannot be undone.
project-lead-only-delete = Deleting a project is for its creator, or someone with Manage Server.
project-lead-only-undo = Correcting someone else's entry is for the project's creator, or someone with Manage Server.
project-not-a-target = { $item } is not one of this project's targets.
project-not-in-plan = { $item } is not in this project's plan.
project-needs-no-more = The project needs no more { $item }.
project-all-claimed = All of the { $item } is claimed already, or covered by other claims.
project-list-too-long = One command claims or makes up to { $most } different items. Send the list in parts.
project-claim-too-large = Only { $count } { $item } is unclaimed. Claim that much, or less.
project-not-claimed = There is no claim on { $item } to release.
project-not-in-stock =
    { $count ->
        [0] The stock has no { $item }.
       *[other] The stock has only { $count } { $item }.
    } If the chests hold more, the lead can use /project recount.
project-no-use = This project has no use for { $item }.
project-left-out = { $item } was not recorded, because this project has no use for it.
project-how-many = How many { $item }? Give an amount, such as 64 or 2 stacks.
project-no-step = The plan has no step that makes { $item }. If you brought it, use /project give.
project-too-little-stock = The project's stock makes { $count } { $item } just now, and lacks { $lacking }. If you used your own materials, use /project give.
project-nothing-to-undo = There is nothing to take back in { $name }.
project-used-since = Since then, { $items } of it has been crafted, taken or counted away. Undo that step first, or have the lead recount.
project-changed-since = A later entry has changed the same thing. Undo that one first.
project-already-undone = Entry { $number } has been taken back already.
project-recount-stands = What has been recounted since stays as it was counted.
project-no-such-entry = { $name } has no entry { $number }. Its last is { $last }.
project-not-their-entry = Entry { $number } is not that member's.
