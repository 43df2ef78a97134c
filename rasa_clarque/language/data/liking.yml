# Verbs that tell a taste.
likes: like, love, enjoy, adore, prefer
dislikes: dislike, hate, detest, loathe, despise
favourite: favourite, favorite
# A taste only when it is denied: "can't stand".
bearing: stand
# "I like to be ..." and the like name no pastime.
no_pastime: be, have, get, think, say, do, keep
# Nouns that name no taste, however they are liked.
vague: >-
  one, thing, stuff, idea, way, lot, bit, part, kind, sort, type, fact, sound, point, rest, name, answer, question, time,
  plan, guy, people, other, option, choice, thought, style, attitude, joke, thinking, most, none
