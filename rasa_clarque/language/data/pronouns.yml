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
