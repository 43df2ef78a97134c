# Words that do not help to find a text.
unsearchable: <anything>, here, there
# Lemmas that frame a request for information, and are no part of its subject.
framing: >-
  know, tell, explain, describe, mean, say, talk, wonder, want, need, get, go, think, let, happen, information, info,
  thing, way, possible, able, kind, sort, use, make, take, work, lot, s
# A sentence that opens with one of these leans on the one before.
leaning: <pointing>, <it>, <they>, <he>, <she>, then, but
