# The classes that the patterns in harm.yml name in braces. A member is a regular expression.
swear: f+[u*]+[c*]*k*(?:ing?|en), frea?kin[g']?, frigging, effing, (?:god ?)?damn(?:ed)?, bloody, motherfucking
fool: >-
  idiot, moron, imbecile, cretin, fool, dimwit, halfwit, nitwit, dumb ?ass, dunce, loser, jerk,
  liar, retard, twit, prat, numbskull, bonehead, airhead, scumbag, ass ?hole, arse ?hole, a-hole, jackass,
  bastard, b[i*]tch, c[u*]nt, twat, prick, wanker, tosser, dickhead, dipshit, shithead, douche(?:bag)?, motherfucker,
  muppet, numpty, plonker, bozo, doofus, nincompoop, simpleton, fuckwit, fucker, whore, slut, son of a bitch, piece of (?:sh[i*]t|crap|junk|garbage|trash)
# Insults only when said of somebody.
dross: >-
  trash, garbage, rubbish, junk, crap, sh[i*]t, scum, filth, joke, failure, disgrace, disappointment, embarrassment,
  waste of \w+, pain in the \w+, ass, arse, dick, pig, cow, tool, dummy, clown, creep, freak, psycho
insulting: >-
  stupid(?:est)?, dumb(?:est)?, idiotic, moronic, retarded, brainless, brain-?dead, clueless, dense, thick, ignorant,
  useless, worthless, pointless, hopeless, incompetent, pathetic, lame, lousy, crappy, shitty, awful, terrible, horrible,
  worst, disgusting, ugly, annoying, irritating, obnoxious, good for nothing, full of (?:sh[i*]t|crap|it)
# Those of the above that are seldom said of anything but a mind.
witless: stupid(?:est)?, dumb(?:est|er)?, idiotic, moronic, retarded, brainless, clueless, useless, worthless, incompetent, pathetic
machine: (?:chat ?)?bot, robot, assistant, ai, machine, program, software, script
# Words that keep an insult from landing on "you".
excusing: >-
  not, no, never, \w+n't, if, when, unless, whether, feel, feels, felt, think, thought, i'm, i am, i was, me, my, he, she,
  they, he's, she's, it's, that's, people, someone, call, called, question, questions, ever, know, mean, is, was, would you
degree: >-
  a, an, the, such, so+, really, very, just, too, always, still, being, this, that, most, more, one, as, absolute(?:ly)?,
  complete(?:ly)?, total(?:ly)?, utter(?:ly)?, truly, seriously, honestly, literally, actually, pretty, kinda, super,
  little, big(?:gest)?, huge, real, nothing but, lying, lazy, fat, \w+ piece of
interjection: oh, ok, okay, hey, wow, ugh, well, just, now, please, so, and, then, go, why don't you, no, you can, you should
wish: >-
  want(?:s|ed|ing)? to, wanna, (?:am |'m )?ready to, deserve to, would (?:rather|like to), 'd (?:rather|like to),
  plan(?:ning)? to, decided to
oneself: my ?self, (?:him|her|them)sel(?:f|ves)
# Before the patterns are sought, these are written out, and those dropped.
spellings: u = you, urself = yourself, ya = you, r = are, ur = you're, youre = you're, im = i'm, dont = don't
laughter: lol, lmao, haha
