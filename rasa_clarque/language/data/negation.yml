# The grammar of negation. It only vetoes a value that the reader takes as given, or has not marked.
negators: >-
  no, not, never, none, nothing, non, nobody, noone, neither, nor, without, except, isn't, aren't, wasn't, weren't, don't,
  didn't, haven't, hasn't, hadn't, wouldn't, isnt, arent, wasnt, werent, dont, didnt
exclusions: instead of, rather than, other than, apart from
removing: remove, forget, skip, ditch, delete, scratch, minus
# "I can't reach the printer" is about the printer: these deny a yes-or-no property, and nothing else.
failures: can't, cannot, cant, couldn't, couldnt, won't, wont, doesn't, doesnt, unable
# A negator does not reach past these.
new_subjects: i, we, it, its, he, she, they, just, only, make, so, because
# "I don't know if anyone was hurt" is neither yes nor no.
doubting: if, whether, might, unsure
# The word of a no, beside a negator.
denials: nope, nah, wrong, incorrect
