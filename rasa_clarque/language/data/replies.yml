# The classes of English that replies are made of. The longest phrase wins, and a phrase may be in several classes.
# Write contractions in full ("do not"), and leave out punctuation. A word in no class is a content word.
# <name> stands for a class of function_words.yml or negation.yml.
# A new phrase also gets a line in tests/language/replies/corpus.yml.

# Answers that hold whatever follows them.
yes: >-
  yes, sure, ye, yeah, yea, yeh, yep, yup, yip, yah, ya, yas, aye, uh huh, mhm, mm hmm, affirmative, si, oui, yessir,
  go ahead, go for it, why not, do not see why not, you bet, by all means, no problem, no worries, no objection,
  no objections, no doubt, not a problem, no changes, nothing to change, can not wait, do not mind if i do, 👍, 👌, ✅,
  ✔, ☑, 🙂, 💯, yeppers, ofc, go right ahead, very much so
no: >-
  no, nope, nah, naw, nay, nop, negative, no way, nuh uh, uh uh, not really, not quite, not at all, not exactly,
  by no means, not even close, not this time, doubt it, no need, negatory, 👎, ❌, ✖, 🚫

# Answers only when the clause says nothing else: "right", but not "right here".
approval: >-
  ok, okay, okey, okie, okie dokie, okey dokey, k, kk, y, sure, sure thing, for sure, alright, alrighty, all right,
  grand, champion, smashing, right, correct, correctly, true, accurate, exactly, precisely, indeed, absolutely, definitely, certainly, totally,
  of course, obviously, naturally, good, great, fine, be nice, nice one, terrific, neat, swell, fabulous, marvellous,
  marvelous, outstanding, delicious, convenient, doable, agreeable, satisfactory, fits, what i am looking for,
  go with that, perfect, perfectly, excellent, awesome, cool, lovely, wonderful, fantastic, brilliant, superb, super,
  splendid, amazing, ideal, better, best, acceptable, suitable, works, will work, would work, should work, can work,
  good idea, great idea, i guess, i suppose, suit, suits, agree, agreed, accept, accepted, approve, approved, confirm,
  confirmed, granted, allowed, proceed, continue, go on, carry on, do it, do that, do so, please do, will do,
  would do, should do, deal, bingo, spot on, roger, gladly, happy with, satisfied, got it, nailed it, that is it,
  that is the one, that is the ticket, a plan, think so, guess so, suppose so, believe so, what i want, what i wanted,
  what i need, what i meant, what i said, what i asked, very well, lgtm, love to, love that, love it, like that,
  make it so, fair enough, makes sense, i am in, aight, defo, deffo, totes, perfecto, pretty much, more or less,
  permission granted, permission given, be sweet, be fun, sounds fun, be tasty, sounds tasty, be helpful, be handy,
  sounds nice, good to go, i am good to go, i am good to, i am fine to, i am ok to, i am okay to, i am good with, i am fine with,
  i am ok with, i am okay with, those work, these work, them work, that work, is my thing, those match, these match,
  them match, those apply, these apply, them apply, applies, those fit, these fit, them fit
disapproval: >-
  n, wrong, incorrect, false, untrue, inaccurate, mistaken, bad, terrible, awful, disagree, decline, declined, deny,
  denied, reject, rejected, refuse, misunderstood, misheard, not work, no good, rather not, better not
negation: not, never, nor, except, without, <exclusions>, over
cancel: >-
  cancel, cancel that, cancel it, cancel this, never mind, nevermind, nvm, nm, forget it, forget that,
  forget about it, forget about that, forget i asked, skip, skip it, skip that, skip this, pass, stop, stop it,
  stop asking, quit, exit, abort, drop it, leave it, let it go, scrap that, scratch that, do not bother, do not worry,
  give up, move on, start over, start again, not now, not right now, maybe later, another time, some other time,
  leave me alone, go away, enough, next question, change the subject, talk about something else, rather not say,
  rather not tell, rather not answer, rather not talk, prefer not to say, prefer not to answer, do not want to say,
  do not want to tell, do not want to answer, do not want to talk, not telling, not saying, will not say,
  will not tell, no comment, none of your business, not your business, mind your own business, that is private,
  it is private, it is a secret, that is personal, changed my mind, not important, no longer matters, no matter,
  does not matter anymore, does not matter any more, does not matter now, do it later, try later, try again later,
  will do it later, ask later, come back later, strike that, disregard, ignore that, ignore me
# The ways to cancel that can also echo the question: "Cancel your order?" "Yes, cancel it."
undoing: cancel, cancel that, cancel it, cancel this, stop, stop it, skip it, drop it, start over
unsure: >-
  do not know, dunno, idk, no idea, no clue, not a clue, any idea, not sure, not so sure, not too sure,
  not really sure, not quite sure, not entirely sure, not certain, unsure, uncertain, undecided, not decided,
  can not decide, can not choose, can not say, can not tell, could not say, hard to say, can not remember,
  do not remember, can not recall, do not recall, do not really know, i forget, i forgot, who knows, beats me,
  depends, yes and no, good question, let me think, could be, do not understand, confused, huh, do not get it, do not follow,
  what do you mean, pardon, come again, say again, say that again, 🤷, 🤔
hedge: >-
  maybe, perhaps, possibly, probably, kind of, sort of, kinda, sorta, hmm, hm, um, umm, er, erm, might, i am good,
  i am fine, i am ok, i am okay, i am alright
none: >-
  none, neither, nothing, nobody, no one, nowhere, something else, someone else, somebody else, somewhere else,
  none apply, none fit, something different, another, a different one
any: >-
  any, either, anything, anyone, anybody, anywhere, anytime, whatever, whichever, whoever, wherever, whenever,
  do not care, do not really care, do not mind, do not really mind, does not matter, does not really matter,
  one or the other, no preference, do not have a preference, no difference, makes no difference,
  all the same, up to you, you choose,
  you pick, you decide, your choice, your call, surprise me, not fussed, not bothered, not picky, i am easy
all: all, both, everything, everyone, everybody, each, every one, the two of them, the lot

# Pointing at an option.
first: former, top, topmost, upper
last: last, latter, final, bottom, lower
penultimate: >-
  penultimate, second to last, second last, next to last, last but one, before last, one before last,
  one before the last
middle: middle, centre, center
other: other, others, other one, opposite
numbering: "#, number, option, choice, item, num, nr"
placeholder: question, ones, options, option, choice, choices, item, answer, suggestion, thing
pointer: that, this, it, those, these, them, em, him
same: same

# What a clause is doing.
wish: >-
  want, wanted, wanting, wanna, id like, needing, preferred, help me, a fan of, calling about, here for, here about,
  i am free, i am available, i have a question, require, like, love, prefer, preference, need, wish, fancy, enjoy, crave, craving, choose,
  pick, select, take, go with, go for, going with, use, try, find, search, searching, look, looking, seeking, get,
  give, show, see, view, let us, please, pls, plz, mean, meant, said, say, think, thinking, guess, interested, into,
  i am after, in the mood, feeling, hoping, rather, favourite, favorite, talking about, referring to, asking about,
  how about, what about, will have, will do, ill have, ill do, ill go, ill take, ill pay, would do, make it, make that, trying
reporting: think, guess, i guess, said, say, mean
request: >-
  can you, could you, would you, will you, can i, could i, may i, can we, could we, is there, are there, do you have,
  how about, what about
existence: is there, are there, do you have
asking: <wh>
inquiry: tell me, explain, describe, difference, compare, know about, know more, more about, wonder, wondering
correction: >-
  instead, make it, make that, change it, change that, change the, change to, changed, switch it, switch to, move it,
  should be, meant, misspoke, update it, modify it, i lied, my mistake, my bad, second thought, second thoughts,
  changed my mind, change my mind, scratch that, strike that, correction, only if
hesitation: actually, sorry, wait, hold on, hold up, hang on, oops, whoops, apologies, i mean
pause: a second, a sec, one second, one sec, a moment, one moment, a minute, one minute, one more
absence: no, non, not, without
contrast: but, however, although, though, except
and: and, &, +, as well as, then
or: or
subordinating: if, because, since, so
time: >-
  today, tonight, tomorrow, yesterday, morning, afternoon, evening, noon, midnight, weekend, week, month, monday,
  tuesday, wednesday, thursday, friday, saturday, sunday, january, february, march, april, june, july, august,
  september, october, november, december

# Words that a choice may add to part of a label without changing it: "paying off the card", "a billing problem".
incidental: off, up, out, down, back, problem, issue, query, help, team, department, stuff

# Words that carry no subject of their own.
indefinite: someone, somebody, something, somewhere
speaker: i, we, my, our, me, us, mine
subject: i, we, you, he, she, they
auxiliary: am, is, are, was, were, do, does, did, have, has, had, will, would, can, could, shall, should, must, may
irregular past: >-
  ate, became, began, bought, broke, brought, came, caught, drank, drove, fell, felt, flew, forgot, found, gave, got,
  grew, heard, kept, knew, left, lost, made, met, paid, ran, rang, sang, sat, saw, sent, slept, sold, spent, spoke,
  stole, taught, told, took, went, won, wore, wrote
determiner: a, an, the, some, my, your, our, his, her, their
preposition: of, to, for, with, in, on, at, from, by, about, as, around, near, via, through, until
interjection: >-
  oh, ah, uh, um, umm, er, erm, well, so, hey, thanks, thank you, thx, ty, ta, cheers, lol, haha, sir, mate, man, hell,
  boss, buddy, dude, bro, pal, madam, maam,
  heck, honestly, you know what, ugh, at last, first of all, afraid, anyway, thankfully, luckily, fortunately,
  happily, sadly, thank god, thank goodness
filler: >-
  be, been, make, of the two, of the three, just, really, very, quite, pretty, too, also, only, much, still, even,
  yet, now, again, sounds, sound, seems, seem, looks, got, go, going, went, something, kind, type, sort, above,
  mentioned, listed, way, if, possible, there, absolutely, entirely, completely, most, at all, details, information,
  info, related, oclock, mr, mrs, ms
