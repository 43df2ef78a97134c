# The closed classes by which rules override the learnt cues.
# A clause that opens so is a telling, whatever it goes on to say.
telling: >-
  remember that, please remember that, note that, please note that, keep in mind that, bear in mind that, fyi,
  for the record, just so you know, for your information, make a note that, don't forget that
hypothetical: if, what if, suppose, supposing, imagine, assuming, i wish
# Without one of these, nothing is negated.
negating: >-
  not, no, never, nothing, nobody, none, neither, nor, cannot, unable, without, nt, dont, doesnt, didnt, isnt, arent,
  wasnt, werent, hasnt, havent, hadnt, cant, couldnt, wont, wouldnt, shouldnt, aint, dnt, didn, havnt, nope
# After a yes, these keep something back.
reservation: but, except, apart, unless, besides, though, however
# A short message that opens so adds to the one before.
continuing: and, also, plus
# After a negated auxiliary, these end a tag question.
tag subjects: i, we, u, he, she, they, there, you, it
# What is told with one of these takes the place of what was told before, unless it is only added.
replacing: instead, these days, nowadays, from now on, now, change of plan, at the moment
adding: too, also, as well, another, sometimes
# A clause that opens so, or ends in a stop, is no question, unless it has one of the signs below.
declaring: it, its, he, hes, she, shes, they, theyre, i, im, ive, we, weve, my, our, thats
telling of another: it, he, she, they
leading in: but, and, so, oh, ok, okay, yeah, yes, well, also, hi, hey, btw, then
asking: who, whos, what, whats, when, where, wheres, which, why, how, hows, if, whether, or, any, right
inverting: >-
  am, is, are, was, were, do, does, did, has, have, can, could, will, would, shall, should, may, isnt, arent, doesnt
inquiring: wonder, wondering, wondered, curious, unsure, ask, asking, forget, forgot, forgotten, remind, whether
