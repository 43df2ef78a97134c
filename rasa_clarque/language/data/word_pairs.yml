# Words that turn into others, as `from > to`.
auxiliary in full: "'s > is, 're > are, 'm > am, ca > can, wo > will, 'd > did, 'll > will, n't > not"
modal in full: "'ll > will, wo > will, shall > will, 'd > would, ca > can"
irregular negative: will > won't, can > can't, am > am not, may > may not, might > might not
other person: >-
  i > you, me > you, we > you, us > you, my > your, our > your, mine > yours, ours > yours, myself > yourself,
  ourselves > yourselves, your > my, yours > mine, yourself > myself
# How "be" changes when its subject is switched.
be after i: "am > are, 'm > 're, was > were"
be after you: "are > am, 're > 'm, were > was"
edge of a measure: many > what, much > what, long > when, often > when, old > how
measure of a noun: price > much, cost > much, age > old, number > many
# The same handing over, seen from the other side.
converse: sell > buy, lend > borrow, loan > borrow
count: 0 > none, 1 > one, 2 > two, 3 > three, 4 > four, 5 > five, 6 > six, 7 > seven, 8 > eight, 9 > nine
# What the parser is shown in place of an abbreviation that it has never seen.
short form: approx. > about, appx. > about, ca. > about, est. > about, incl. > including, excl. > excluding
# These open a message in chat: "stopped taking it".
without its subject: stopped > I stopped, switched > I switched, been > I've been, wish > I wish, hope > I hope
opening a clause: ill > I'll, were > we're, whereabouts > where
