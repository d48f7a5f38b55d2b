# /project: gathering for a build together.

group-project = Gather for a Minecraft build together
option-project = Which project, if there are several
option-items = Items with amounts: 2 stacks of sand, book 10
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
command-project-show = Show the board, which can be pinned and refreshed
    .project = { option-project }
command-project-claim = Promise to bring something. With no amount, all that is unclaimed
    .items = { option-items }
    .project = { option-project }
command-project-release = Hand back a claim. With no amount, all of it
    .items = { option-items }
    .project = { option-project }
command-project-give = Record what you delivered
    .items = { option-items }
    .project = { option-project }
command-project-made = Record what you crafted from the project's stock. With no amount, all that can be
    .items = { option-items }
    .project = { option-project }
command-project-mine = Your claims, as a shopping list
    .project = { option-project }
command-project-undo = Take back your last claim, release, delivery or craft
    .project = { option-project }
    .member = Whose, if you lead the project
command-project-add = Add to the targets
    .items = { option-items }
    .project = { option-project }
command-project-remove = Take away from the targets. With no amount, all of one
    .items = { option-items }
    .project = { option-project }
command-project-edit = Change the recipes, or the targets from a revised file
    .details = A file replaces the targets, and deliveries stay. `use` and `raw` add to the earlier choices, and `none` clears them.
    .project = { option-project }
    .file = { option-file }
    .use = { option-use }
    .raw = { option-raw }
    .stonecutter = { option-stonecutter }
command-project-export = Get the plan and the ledger as CSV
    .project = { option-project }
command-project-close = Close a project for good
    .project = { option-project }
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
project-as-of = { $bar } As of { $time }
project-nothing-claimed = Nothing is claimed yet.
project-to-gather = Still to gather
project-claimant = { $name } { $count }
project-more-claimants = { $count } more
project-nobody-claimed = Nobody has claimed
project-ready-made = Being brought ready-made
project-brought-by = { $item }: { $names }
project-craftable = Can be crafted now
project-surplus = Surplus
project-contributors = Contributors
project-gave =
    { $gave ->
        [one] { $name } gave { $gave } item
       *[other] { $name } gave { $gave } items
    }
project-made =
    { $made ->
        [one] { $name } made { $made } item
       *[other] { $name } made { $made } items
    }
project-gave-and-made =
    { $name } gave { $gave ->
        [one] { $gave } item
       *[other] { $gave } items
    }, made { $made ->
        [one] { $made } item
       *[other] { $made } items
    }
project-to-make = Still to make
project-refresh = Refresh
project-full-list = Full list
project-mine = Mine
project-claim-menu = Claim…
project-give-menu = Deliver…
project-unclaimed = { $count } unclaimed
project-needed = { $count } needed
project-other-items = Something else, or several things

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
project-changed = Changed.
project-added = Added { $items }
project-removed = Removed { $items }
project-still-readable = It can still be shown and exported.
project-news =
    .claim = { $name } claimed { $items }
    .release = { $name } released { $items }
    .give = { $name } gave { $items }
    .made = { $name } made { $items }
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
project-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }

## /project mine and /project list

project-your-list = Your list for { $name }
project-no-claims = You have no claims. Pick something on the board, or use `/project claim`.
project-claim-partly-needed = { $claim }, but only { $needed } is still needed
project-gather-for-claims = To make those, gather
project-you-delivered = You have delivered
project-list =
    { $count ->
        [one] { $count } open project
       *[other] { $count } open projects
    }
project-list-empty = Start one with `/project new`, or from any plan.
project-list-closed = Closed

## /project export

project-export-cut = The ledger's file holds { $rows } rows at most, so it starts at entry { $first }.
project-exported = The plan for what is left, and the whole ledger, are attached.
project-sheet-column =
    .entry = Entry
    .time = Time (UTC)
    .member = Member
    .action = Action
    .item = Item
    .id = Id
    .amount = Amount
    .undone = Undone
project-sheet-action =
    .claim = claimed
    .release = released
    .give = gave
    .made = made
    .used = used
project-sheet-yes = yes

## Refusals

project-server-only = /project works only in a server.
project-none-on-server = This server has no projects. Start one with /project new.
project-which = Which project? Add project: with { $names }.
project-unknown = No project is called { $typed }. Try { $names }.
project-gone = This server has no such project.
project-is-closed = { $name } is closed. It can still be shown and exported.
project-bad-name = A project's name has up to { $most } characters. Its items go in the items option.
project-name-taken = An open project is called { $name } already.
project-no-room =
    { $most ->
        [one] A server has room for { $most } open project. Close one first.
       *[other] A server has room for { $most } open projects. Close one first.
    }
project-edit-what = Say what to change: file, use, raw or stonecutter.
project-lead-only-edit = Changing a project is for the project's creator, or someone with Manage Server.
project-lead-only-targets = Changing the targets is for the project's creator, or someone with Manage Server.
project-lead-only-close = Closing a project is for the project's creator, or someone with Manage Server.
project-lead-only-undo = Correcting someone else's entry is for the project's creator, or someone with Manage Server.
project-not-a-target = { $item } is not one of this project's targets.
project-not-in-plan = { $item } is not in this project's plan.
project-needs-no-more = The project needs no more { $item }.
project-all-claimed = All of the { $item } is claimed already, or covered by other claims.
project-list-too-long = One command claims or makes up to { $most } different items. Send the list in parts.
project-claim-too-large = Only { $count } { $item } is unclaimed. Claim that much, or less.
project-not-claimed = You have not claimed any { $item }.
project-no-use = This project has no use for { $item }.
project-how-many = How many { $item }? Give an amount, such as 64 or 2 stacks.
project-no-step = The plan has no step that makes { $item }. If you brought it, use /project give.
project-too-little-stock = The project's stock of { $inputs } makes { $count } { $item } just now. Record earlier steps first. If you used your own materials, use /project give.
project-nothing-to-undo = There is nothing to take back in { $name }.
project-used-since = Some of that { $items } has been crafted into something else. Undo that step first.
