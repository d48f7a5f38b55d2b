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
