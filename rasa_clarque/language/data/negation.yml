# Ways to deny a thing, and the words that carry or stop a denial. <name> stands for the members of another class.

# These refuse what comes right after them, wherever they are said.
refusals: not, except, <exclusions>, anything but, anyone but, anywhere but
exclusions: instead of, rather than, other than, apart from
negators: >-
  not, never, nobody, noone, neither, nor, without, except, isn't, aren't, wasn't, weren't, don't, didn't, haven't,
  hasn't, hadn't, wouldn't, isnt, arent, wasnt, werent, dont, didnt, <weak_negators>
# These deny an owner's word, as in "no onions". Before any other value they may be a reply or an order: "no 50".
weak_negators: no, none, nothing, non, skip, remove, drop, hold
# "I can't reach the printer" is about the printer: these deny a yes-or-no property, and nothing else.
failures: can't, cannot, cant, couldn't, couldnt, won't, wont, doesn't, doesnt, unable
# These look like denials, and are none.
false_denials: why not, if not, or not, not only, not just, hold on, no the, no a, no an, no my
# Words that may stand between a refusal and its value.
between: that, very, so, too, really, all, <article>, my, to, from, in, into, on, at, for, it, be
# A denial reaches over these, as over any light verb: "I didn't say Friday", "I don't think it was".
reporting: say, said, think
clause_starts: i, we, it, its, he, she, they, but, just, only, make, actually, sorry, so, because, please, yes, maybe, with
# After its subject: "a receipt isn't needed".
needless: needed, necessary, required, wanted
swapping: change, swap, switch, replace
doubting: if, whether, might, unsure
swapped_for: to, for, with
# The second word of each would otherwise start a clause.
denials_go_on: not so, not with, isn't so, wasn't so
clause_breaks: <comma>, ., ;, but, and
# The word of a no, beside a negator.
denials: nope, nah, wrong, incorrect
