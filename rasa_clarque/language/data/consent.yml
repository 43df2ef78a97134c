# What may stand beside a yes or a pick, and what holds it back. Write contractions in full.
waiting: >-
  wait, waitt, hold on, hold up, hold it, hold that, hold off, hold fire, hold please, hold your horses, hang on,
  hang about, hang fire, not yet, not just yet, brb, bear with, stand by, pause, sec, secs, a second, one second,
  two seconds, a moment, one moment, a mo, one mo, a minute, one minute, a min, one min, two mins, two minutes, a tick,
  two ticks, a jiffy, in a bit, before you, let me, lemme, gimme a
conditional: >-
  if, unless, provided, providing, as long as, so long as, aslong, assuming, on condition, on the condition, only when,
  only once, only after, depending, subject to
# These look like conditions, and are manners.
polite: >-
  if you could, if you can, if you would, if you will, if you please, if you like, if you insist, if you do not mind,
  if possible, if poss, if at all possible, if i may, if i can, if i could, if we can, if we could, if i do,
  if that is ok, if that is okay, if that is alright, if that is fine, if that is possible, if it is ok, if it is okay,
  if it is possible, let me have, let me take, let me go, let me do, let me pay, let me get
# After these, an "if" opens a question.
wondering: check, see, know, wonder, wondering, wondered, ask, asking, tell, me, confirm, out, sure, curious
# To carry a thing out, whatever it is.
doing: >-
  send, pay, book, order, submit, process, place, put, lock, sort, finalise, finalize, complete, finish, reserve, buy,
  arrange, log, file, raise, set, schedule, run, fire, crack, roll, get, hit, push, ahead, away, done, sorted, ready,
  booking, payment, request, money, today's, asap, straight, immediately, then, time, stick, plump, settle, opt
warmth: >-
  thank, appreciate, appreciated, ta, kindly, kind, star, legend, lifesaver, love, hun, pet, duck, dear, friend, bud,
  help, helpful, stuff, job, nice, grand, smashing, cracking, champion, ace, sweet, bang, spot, lot, lots, loads,
  bunch, million, heaps, many, x, xx, xxx, happy, glad, pleased, thrilled, forward, lovely, bless, tysm, tyvm, thanx

# A question that opens so asks how things are, or asks for words, and a yes to it sets nothing off...
informing: >-
  do you, have you, has, are, is, did, does, was, were, any, anything, anyone, can you, could you, would you mind,
  will you be, who, what, when, where, which, why, how
# ...unless it has one of these.
consenting: >-
  want, like, wish, sure, happy, ready, right, correct, ok, okay, alright, good, fine, confirm, proceed, agree, accept,
  consent, go ahead, work, suit
