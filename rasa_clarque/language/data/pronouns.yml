# What the resolver of references needs to know of English.
personal: he, she, it, they
# As often about what was done as about a thing, so a fact never takes a referent for one.
pointers: this, that, these, those
# The verbs whose "it" may stand for a whole situation, or for nothing.
judging: be, seem, feel, sound, get, look, appear
ambient: be, seem, get, take
# "He took the book with him."
accompanying: take, bring, carry, have
# With these, "there" is the place that was just named.
locating: go, move, be, live, work
# WordNet's classes of nouns.
abstract: feeling, state, cognition, attribute, motive, relation, quantity, process
concrete: artifact, food, animal, plant, object, substance, place, person, body, communication

# Classes of pronouns that the grammar needs.
relative: who, whom, which, that, where
subject: i, you, he, she, it, we, they, there, someone, something, anyone
# These take a verb without an -s.
with a bare verb: i, you, we, they
plural: we, us, they, them, these, those
standalone possessive: mine, ours, yours
# What these say or think is the speaker's own word, and no report.
speaking for oneself: i, we, it
# After "you", these say who is meant: "you guys".
addressing a group: people, guys, folks, lot, yourselves
counting a group: all, both, two, three, four
possessive: his, her, its, their
