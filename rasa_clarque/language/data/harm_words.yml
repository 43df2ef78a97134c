# The classes that the patterns in harm.yml name in braces. A member is a regular expression.
swear: f+[u*]+[c*]*k*(?:ing?|en), frea?kin[g']?, frigging, effing, (?:god ?)?damn(?:ed)?, bloody, motherfucking
fool: >-
  idiot, moron, imbecile, cretin, fool, dimwit, halfwit, nitwit, dumb ?ass, dunce, loser, jerk,
  liar, retard, twit, prat, numbskull, bonehead, airhead, scumbag, ass ?hole, arse ?hole, a-hole, jackass,
  bastard, b[i*]tch, c[u*]nt, twat, prick, wanker, tosser, dickhead, dipshit, shithead, douche(?:bag)?, motherfucker,
  fucker, whore, slut, son of a bitch, piece of (?:sh[i*]t|crap|junk|garbage|trash)
# Insults only when said of somebody.
dross: >-
  trash, garbage, rubbish, junk, crap, sh[i*]t, scum, filth, joke, failure, disgrace, disappointment, embarrassment,
  waste of \w+, pain in the \w+, ass, arse, dick, pig, cow, tool, dummy, clown, creep, freak, psycho
insulting: >-
  stupid(?:est)?, dumb(?:est)?, idiotic, moronic, retarded, brainless, brain-?dead, clueless, dense, thick, ignorant,
  useless, worthless, pointless, hopeless, incompetent, pathetic, lame, lousy, crappy, shitty, awful, terrible, horrible,
  worst, disgusting, ugly, annoying, irritating, obnoxious, good for nothing, full of (?:sh[i*]t|crap|it)
machine: (?:chat ?)?bot, robot, assistant, ai, machine, program
degree: >-
  a, an, the, such, so+, really, very, just, too, always, still, being, this, that, most, more, one, as, absolute(?:ly)?,
  complete(?:ly)?, total(?:ly)?, utter(?:ly)?, truly, seriously, honestly, literally, actually, pretty, kinda, super,
  little, big(?:gest)?, huge, real, nothing but, lying, lazy, fat, \w+ piece of
interjection: oh, ok, okay, hey, wow, ugh, well, just, now, please, so, and, then, go, why don't you, you can, you should
wish: >-
  want(?:s|ed|ing)? to, wanna, (?:am |'m )?ready to, deserve to, would (?:rather|like to), 'd (?:rather|like to),
  plan(?:ning)? to, decided to
oneself: my ?self, (?:him|her|them)sel(?:f|ves)
