# The words that questions are built with.
asking to be told: remind me, remind me again, remind me of, remind me about, tell me, tell me again, let me know
politeness: can you, could you, would you, will you, please
asking if known: >-
  do you know, do you remember, do you recall, do you still know, do you still remember, do you still recall,
  do you happen to know, do you happen to remember, do you happen to recall, any idea
# With a noun after them these are statements: "I forgot my keys".
not knowing: >-
  i forgot, i forget, i wonder, i was wondering, i want to know, i need to know, i 'd like to know,
  i would like to know, i ca n't remember, i do n't remember
with a noun: what, which, whose
nouns of time: time, day, date, year, month, hour
nouns of kind: kind, kinds, sort, type, of
# "What did I do?" and "what am I doing?" name no deed.
standing for a deed: do, doing, be
# A preposition before one of these has been left behind: "who did I speak to yesterday?".
after a stranded preposition: yesterday, today, tomorrow, last, on, at, in
never stranded: before, like, outside
stranded only at the end: on, in, until, since, by
