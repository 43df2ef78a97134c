# The small words around a value that is given to a form.

# At the start of a message, these take something back.
opening correction: no, nope, nah, not, sorry, oops, whoops, wait, hang on, hold on, wrong, correction
# Anywhere in a message.
correction: >-
  actually, instead, rather, i mean, i meant, make it, make that, change, switch, should be, scratch that,
  on second thought, on second thoughts, my mistake, my bad, the other, wrong one, update, correct it, correct that
# Right before a value, these refuse it wherever they are said.
refusal: not, anything but, anyone but, anywhere but, except, other than, instead of, rather than, apart from
# These refuse it only in reply to a form: elsewhere "I don't want the newsletter" is a request about the newsletter.
refusal in a form: >-
  don't want, dont want, don't like, dont like, do not want, do not like, didn't mean, didn't say, did not mean,
  did not say, isn't, wasn't, never said
# These look like refusals, and propose.
proposal: why not, if not, not only, not just, or not
# These may stand between a refusal and its value.
between: that, very, so, too, really, all, the, a, an, my, to, from, in, into, on, at, for, it, be
# These may follow the "or" between two values.
hesitation: maybe, perhaps, possibly, else, even
# Words that add nothing to a pick or a value.
padding: >-
  please, pls, thanks, ok, okay, oh, um, hmm, yes, yeah, yep, option, choice, number, pick, choose, want, like, let's,
  i'll, i'd, it's, that's, second, fourth, fifth, sixth, seventh, eighth, ninth, tenth, middle, final, dollars, euros,
  pounds, bucks

# A slot whose name holds one of these words is spoken of with the preposition that names the class.
from: from, origin, source, departure, pickup, sender
to: to, destination, target, arrival, dropoff
said for from: from, out of, leaving, departing
said for to: to, into, towards, arriving in
