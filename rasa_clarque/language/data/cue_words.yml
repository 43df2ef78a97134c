# Lemmas that frame a request for information, and are no part of its subject.
asking: >-
  know, tell, explain, describe, mean, say, talk, wonder, want, need, get, go, think, let, happen, information, info,
  thing, way, possible, able, kind, sort, use, make, take, work, lot, s
