# Classes of verbs, by what they do to a fact.
going: >-
  go, come, move, travel, journey, walk, run, drive, fly, ride, head, return, hurry, rush, wander, step, sail, cycle,
  swim, climb, crawl, jog, stroll, hike, march, proceed, dash, race, sneak, flee, venture, relocate, get, pop, nip
arriving: arrive, enter, reach, land
leaving: leave, exit, quit
living: live, reside, dwell
moving house: move, relocate, emigrate, settle
staying: be, stay, remain, sit, lie, stand, wait, locate, situate
putting: >-
  put, place, leave, keep, store, park, set, lay, hide, stash, hang, drop, move, bring, take, carry, forget, throw,
  toss, lock, stick, pack
having: have, hold, carry, own, possess
taking: >-
  take, get, grab, pick up, collect, fetch, receive, find, buy, purchase, acquire, obtain, borrow, steal, seize, snatch,
  catch, retrieve, inherit
giving: give, pass, hand, hand over, lend, loan, send, sell, return, give back, donate, deliver, toss, throw, mail
buying: buy, purchase, order, book, rent, hire
dropping: drop, discard, put down, set down, leave, lose, abandon, ditch, dump, throw away, throw out, give away, sell
saying: >-
  say, tell, claim, report, state, announce, insist, mention, write, add, explain, argue, suggest, allege, note, warn,
  confirm, admit, indicate, promise, swear, declare
thinking: think, believe, guess, suppose, reckon, suspect, assume, expect, feel, bet, figure, hear, read, seem, appear
knowing: know, realize, realise, remember, notice, learn, discover, find, see, forget, mean, show, reveal, note
wishing: wish, hope, imagine, pretend, dream, wonder, doubt, deny, ask, pray
# With a verb after them, these leave it true that the thing was done.
doing: manage, start, begin, keep, continue, happen, get
stopping: stop, quit, cease, give up
# Once done to a thing, these end having it, taking it or using it.
parting with: finish, stop, quit, give up, come off, go off, get off, sell, rehome, give away, return, complete, outgrow
dying: die, pass away, pass, put down
liking: like, love, enjoy, adore, prefer, fancy
disliking: hate, dislike, detest, loathe
# "The shop opens at nine": a new time replaces the old one.
scheduled: be, open, close, start, begin, end, finish, expire, depart, leave, arrive
cancelling: cancel, call off, scrap
rescheduling: move, push, postpone, reschedule, delay, shift, switch, change, put, bring, bump
# "I work at a bank now": the word "now" makes these replace what was said before.
one at a time: work, study, drive, use, stay, bank, teach
# With "I" and no real object these keep the talk going and tell nothing: "I see", "I know that".
backchannel: >-
  know, see, agree, understand, think, guess, mean, get, bet, suppose, hope, wonder, do, try, feel, hear, say, care,
  mind, believe, thank, appreciate, remember, forget, kid, joke, have, be, apologize, apologise, like, love
weather: rain, snow, pour, hail, drizzle, freeze, thunder
# Too general, or too much a part of the talk itself, for "what?" or "which?" to be a fair question.
unquestioned: >-
  be, have, do, know, think, guess, mean, say, understand, agree, feel, come, get, make, take, try, hope, wonder, bet, suppose, believe,
  forget, remember, care, mind, promise, swear, kid, joke, thank, apologize, sleep, wait, check, help, win, lose, tell
# Verbs of the mind whose object is a thing that can be named.
studying: read, study, learn, choose, pick, plan, practise, practice, cook, bake, clean, wash, fix
linking: be, seem, look, sound, taste, smell, feel, become, turn
# With a verb after them, these say that the thing was not done.
failing: fail, refuse, decline, neglect, forget
# With "it" or "that", these make a set phrase in which the pronoun stands for no thing: "I get it", "it depends".
idiomatic: >-
  do, know, think, guess, mean, say, understand, agree, see, feel, get, make, take, try, hope, bet, believe, forget,
  remember, care, mind, doubt, appreciate, depend, happen, matter, go, come, work, help, suck, blow, end, need
switching: turn, switch, put, try
# A bare word after one of these is a name, if it can be: "met tom".
contacting: meet, call, phone, text, email, ask, tell, visit, invite, help, thank
# "I used a knife to open it": the subject does the opening, and not the object.
using: use, employ, take, need, bring, buy, promise
naming: call, name
auxiliary: be, do, have
# The auxiliaries that a participle follows: "has been copied".
before a participle: be, been, being, have
singular auxiliary: is, was, has
plural auxiliary: are, were
doubtful modal: might, may, could, would
# What is left of an auxiliary or a contraction once its apostrophe is gone, and what an echo puts another way.
reworded in an echo: m, s, re, ve, ll, d, t, won, can, cannot, going, got, any
# With "it" or "that", these pass a remark: "that sounds like a plan".
remarking: be, sound, seem, make, depend
# "I have to go".
taking leave: go, leave, run
obliging: have, need, get
# Verbs of going that name no way of travelling.
going anyhow: go, get, come, move
# Besides the linking verbs, these take a participle as a quality: "it stays closed".
entering a state: get, remain, stay
# With these, a clause only points at an answer: "I mean the park".
answering: be, mean, say, guess, think
