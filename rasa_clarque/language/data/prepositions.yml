# Classes of prepositions, by what they do to a fact. function_words.yml has those that name an edge.
other compound: according to, up to
# The first word of these is no adverb with a phrase of its own.
led by an adverb: prior to, out of, next to
# After one of these, the noun before it goes on: "the key to the shed".
within a noun: of, to, for
at a place: at, in, to
in a place: in, at, inside
loosely a place: to, in, at, on
place within a phrase: in, at, within, near
nearness: near, close to, next to
loosely a cause: as, after, following
duration: for, since, until, till
to a new time: to, until, till, for
# Another of these in a question does not make it another question.
interchangeable: in, at, on, to, into, onto, inside, during, for, that, by, about
also a particle: on, off, in, out, up, down
