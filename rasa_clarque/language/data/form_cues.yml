# The small words around a value that is given to a form.

# At the start of a message, these take something back.
opening correction: no, nope, nah, not, sorry, oops, whoops, wait, hang on, hold on, wrong, correction
# Anywhere in a message.
correction: >-
  actually, instead, rather, i mean, i meant, make it, make that, change, switch, should be, scratch that,
  on second thought, on second thoughts, my mistake, my bad, the other, wrong one, update, correct it, correct that
# These may follow the "or" between two values.
hesitation: maybe, perhaps, possibly, else, even
# Words that add nothing to a pick or a value.
padding: >-
  please, pls, thanks, ok, okay, oh, um, hmm, yes, yeah, yep, option, choice, number, pick, choose, want, like, let's,
  i'll, i'd, it's, that's, second, fourth, fifth, sixth, seventh, eighth, ninth, tenth, middle, final, dollars, euros,
  pounds, bucks

said for from: from, out of, leaving, departing
said for to: to, into, towards, arriving in
