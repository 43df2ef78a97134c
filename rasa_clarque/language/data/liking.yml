# Verbs that tell a taste.
likes: like, love, enjoy, adore, prefer
dislikes: dislike, hate, detest, loathe, despise
favourite: favourite, favorite
# Nouns that name no taste, however they are liked.
vague: >-
  one, thing, stuff, idea, way, lot, bit, part, kind, sort, type, fact, sound, point, rest, name, answer, question, time,
  plan, guy, people, other, option, choice, thought, style, attitude, joke, thinking, most, none
