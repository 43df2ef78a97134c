# Words at the edges of a sentence that add nothing to its fact.
anywhere: >-
  lol, lmao, haha, hahaha, hehe, ha, btw, by the way, fyi, please, actually, anyway, anyways, honestly, tbh, um, umm, uh,
  hmm, oh, ah, wow, omg, basically, unfortunately, luckily, sadly, thankfully, in the end, bless her, bless him
openers: >-
  and, but, also, plus, then, afterwards, afterward, after that, following that, after this, meanwhile, besides, however,
  yeah, yes, yep, yup, ya, nope, nah, ok, okay, alright, hey, hi, hello, oops, ugh, just so you know, for the record,
  before i forget, hiya, good news, bad news, change of plan, change of plans, don't worry, update, guess what, in fact, remember that, note that, keep in mind that, don't forget that, don't forget, do not forget, did you know that
openers if set off: >-
  so, well, no, right, sure, sorry, thanks, thank you, cool, great, nice, man, dude, look, listen, wait, true, remember,
  note, or, good morning, good evening
closers: though, too, as well, thanks, i mean
closers if set off: >-
  right, ok, okay, yeah, no, huh, eh, you know, man, dude, thank you, sorry, correct, isn't it, aren't they, don't i,
  didn't i, doesn't it, however
