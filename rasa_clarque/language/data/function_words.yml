# Closed classes of English.
wh: who, whom, whose, what, which, when, where, why, how
be: am, is, are, was, were, be, been, being, 'm, 're, 's
do: do, does, did
have: have, has, had, 've
modal: will, would, can, could, shall, should, may, might, must, 'll, 'd, ca, wo
negation: not, n't, never
article: a, an, the
determiner: a, an, the, this, that, these, those, my, your, his, her, its, our, their, some, any, each, every, another
indefinite: a, an, some, any, another, several, many, few, no
user: i, me, myself, we, us, ourselves, my, our, mine, ours
bot: you, yourself, your, yours
he: he, him, his, himself
she: she, her, hers, herself
it: it, its, itself
they: they, them, their, theirs, themselves
pointing: this, that, these, those, which
anything: >-
  someone, somebody, something, somewhere, sometime, somehow, anyone, anybody, anything, anywhere, ever, else
nothing: nobody, nothing, none, nowhere, neither
particle: up, down, out, off, away, back, over, around, along
preposition: >-
  about, above, across, after, against, along, among, around, as, at, before, behind, below, beneath, beside, between,
  by, during, for, from, in, inside, into, like, near, of, on, onto, outside, over, since, through, till, to, toward,
  towards, under, underneath, until, with, within, without
place preposition: >-
  in, at, on, inside, outside, under, underneath, beneath, below, above, behind, beside, near, between, among, around,
  across, along, within, throughout, opposite, over, off, next to, close to, in front of, on top of, outside of, inside of
path preposition: to, into, onto, toward, towards, from, out of, through, past, down, up
goal preposition: to, into, onto
time preposition: during, after, before, until, till, since, following, prior to, upon
cause preposition: because of, due to, owing to, thanks to, as a result of
manner preposition: with, without, by, through, via, like, using
cause conjunction: because, so, so that, since, cause, cuz
time conjunction: when, whenever, after, before, while, until, till, once, as
condition conjunction: if, unless, whether, suppose, supposing, assuming, provided
place adverb: >-
  here, there, home, abroad, upstairs, downstairs, outside, inside, indoors, outdoors, downtown, nearby, overseas,
  everywhere, somewhere, anywhere, elsewhere, nowhere, online, away, north, south, east, west, worldwide
hedge: maybe, perhaps, probably, possibly, apparently, supposedly, allegedly, presumably, reportedly, likely
no longer: anymore, longer
# Words that tie a sentence to the talk around it, and add nothing to its fact.
discourse: >-
  and, but, so, or, well, oh, ok, okay, yeah, yes, yep, no, nope, hey, hi, hello, um, uh, hmm, ah, wow, lol, haha,
  please, actually, anyway, anyways, also, too, though, however, honestly, basically, then, afterwards, btw, fyi, sorry,
  thanks, plus, besides, meanwhile, therefore, thus, exactly, again, instead
degree: really, very, just, quite, pretty, so, totally, definitely, still, even, only, already, currently, now, back, right
quantifier: both, all, either, any, each, some, same, whatever, whichever, other, more, many, much, everything
# A reply with only these beside its options is read by its form: "not the first one, the last please".
between_options: >-
  the, a, an, one, ones, option, options, number, choice, of, them, those, these, to, for, at, on, in, my, and, or, but,
  not, except, above, just, please, pls, thanks
alternatives: or, either
halves_of_the_day: am, pm, a.m, p.m, morning, afternoon, evening, night
