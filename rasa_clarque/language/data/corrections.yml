# The ways to take something back.
# Anywhere in a message.
correcting: >-
  actually, instead, rather, i mean, i meant, make it, make that, make them, make those, change, switch, swap,
  should be, should have been, scratch that, second thought, second thoughts, my mistake, my bad, correction, oops,
  whoops, wait, wrong one, correct it, correct that
# These do so where they open a clause, and are set off from what follows.
retracting: sorry, no, noo, nope, nah, wrong, hang on, hold on
setting off: i, it, its
# These do so only in reply to a form, which has just said what it holds.
in a form: the other, update
opening in a form: not
