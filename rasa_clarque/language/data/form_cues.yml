# The small words around a value that is given to a form.

# These may follow the "or" between two values.
hesitation: maybe, perhaps, possibly, else, even
# Words that add nothing to a pick or a value.
padding: >-
  please, pls, thanks, ok, okay, oh, um, hmm, yes, yeah, yep, option, choice, number, pick, choose, want, like, let's,
  i'll, i'd, it's, that's, second, fourth, fifth, sixth, seventh, eighth, ninth, tenth, middle, final, dollars, euros,
  pounds, bucks

said for from: from, out of, leaving, departing
said for to: to, into, towards, arriving in
