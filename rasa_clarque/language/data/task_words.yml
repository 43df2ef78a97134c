# The words round an owner's own words: how people ask for things, correct themselves and point.
# <name> stands for the members of another class, here or in function_words.yml, negation.yml or property_words.yml.
determiners: <article>, my, our, your, his, their, some
function_words: >-
  <determiner>, <be>, <do>, <wh>, both,
  all, either, neither, one, ones, other, same, i, we, you, he, she, it, they, me, us, him, them, myself, someone,
  somebody, anyone, anybody, everyone, something, anything, there, here,
  will, would, shall, should, can, could, may, might, must, 's, 'd, 'm, 'll, 're, 've, im, id, whats, and,
  or, but, so, then, if, as, than, also, too, just, only, very, really, quite, now, again, else, please, pls, thanks,
  thank, hi, hello, hey, ok, okay, well, oh, um, yes, yeah, sure, actually, instead, sorry, maybe,
  much, many, more, exactly, let, up, out, think, guess
prepositions: >-
  to, from, of, in, on, at, by, for, with, about, into, onto, near, around, under, over, until, till, through, between,
  after, before, via, outside, inside, behind, opposite, off
# Verbs that any domain might use, so that they point to no task by themselves.
light_verbs: >-
  want, wants, wanted, wanna, need, needs, needed, like, get, gets, got, getting, have, has, had, having, make, take,
  give, go, going, put, use, try, trying, look, looking, help, prefer, add, find, show, tell, know, start, mean, meant
explaining: >-
  tell, know, explain, describe, mean, means, meant, info, information, details, heard, define, say, learn,
  talk, hear, curious, known, famous, wonder, wondering
listing: list, show, have, got, offer, sell, know, available, options, kind, kinds, type, types, sort, sorts, stock, see
question_words: <wh>, whats, wat, wot, whens, wheres, hows, whos
auxiliaries: >-
  am, is, are, was, were, do, does, did, can, could, will, would, should, shall, may, has, have, isn't, aren't,
  doesn't, don't, didn't, 's
withdrawing: cancel, abort, scrap, forget, withdraw, call, wish, changed, mind, anymore, longer, whole, thing, continue
well: fine, ok, okay, alright, good, safe, unharmed, unhurt, uninjured
people: i, im, we, he, she, they, everyone, everybody, all
talking: talk, chat, discuss, speak, topic, interested, switch, lets, move
pronouns: it, its, he, him, his, she, her, they, them, their, there, one, ones
items: option, item, thing, place, choice, result, entry
additions: also, too, add, plus, another, additionally
money: dollar, dollars, buck, bucks, euro, euros, pound, pounds, quid, usd, eur, gbp, $, €, £
acquiring: buy, order, book, purchase, request, reserve, report, recommend, suggest, search
liking: like, likes, love, loves, prefer, prefers, hate, hates, enjoy, enjoys
at most: under, below, less, fewer, max, maximum, most, within, cheaper, up
at least: over, above, more, least, min, minimum

# Lists and numbers.
number_signs: "#, $"
number_nouns: number, numbers
conjunction: and
range_links: to, through, -
list_links: "<comma>, <range_links>, and, &, #, or, not"
list_breaks: <comma>, and
phrase_breaks: <list_breaks>, .
further: more, other
bare_negators: no, not
before_noon: am, morning
after_noon: pm, evening, night
# Prepositions that lead to a place, and those that tell one end of a journey from the other.
locating: in, at, from, to, near, on
directions: from, to, until
# A preposition reaches its value over these.
before_a_value: <determiners>, <list_breaks>, <number_signs>, both
# A name is found with or without these.
name_marks: "<comma>, ., :, !, ', 's, -, (, )"
definite: the, your

# What a question asks for.
asks_place: where
asks_time: when
asks_person: who
asks_choice: which
asks_price: much, cost, costs
asks_detail: where, when, why, whose, much, many
asks_identity: what, whats, who, which
asks_list: what, which, tell, <showing>
showing: show, list
copulas: is, are, was
defining: <copulas>, 's, whats
existential: there
topical: about
supposing: if
# "Where does it come from?" asks no more than "where?", and "who is it by?" or "who is in it?" no more than "who?".
originating: come, located, made
making: by, made
membership: in
# A question that opens so is about the user's own affairs, and so is one with these words.
personal_openings: who, whose, where, when, did, was, were, am
personal_questions: do i, did i, am i, was i, have i
first_person: i, my
permitting: can, may, should
past_auxiliaries: did, was, were
speakers: i, we
undergoing: had, was, were, been
having_or_liking: likes, love, loves, prefer, prefers, hate, hates, enjoy, enjoys, want, wants, has

# Pronouns.
things: it, that, this
plural_subjects: they, their
# The "it" after these stands for nothing: "make it two".
before_empty_it: make, change, switch, leave, keep, put, get, do, have
# With these, "fine" or "good" takes a stance, and tells of nobody's state: "yes I'm fine", "I'm fine with it".
consenting: yes, yeah, yep, with, if
placeholder: one
of_the_talk: former, latter
comma: <comma>

# Names and places.
streets: street, st, road, rd, avenue, ave, lane, drive, highway, route, boulevard, square, way
before_a_place: in, at, near, around, to, from, on
after_a_name: "i, 's, 'm, 'd, 'll, <comma>, ."
before_an_answer: a, an, some

# Stretches of a message.
lead_ins: >-
  and, so, but, or, ok, okay, hi, hiya, hello, hey, wait, sorry, also, actually, oh, ah, um, umm, erm, er, uh, hmm, hm,
  well, right, just, only, then, anyway, btw, yes, yeah, yep, good, great, cool, lovely, thanks
embedding: if, whether, that, wondering, think, do, dont, don't, know
only_asking: is, are, does, did, isn't, aren't
after_inversion: i, you, u, we, it, they, there

# Kinds of task, by the owner's words for them. The words of one kind stand for each other.
booking: book, booking, reserve, schedule, reservation, appointment, fit in, squeeze in, pencil in, put down for, slot in
ordering: order, buy, purchase, reorder
hiring: hire, rent, rental
enrolling: enrol, enroll, sign up, register
reporting_trouble: >-
  report, claim, log, complain, complaint, problem, fault, incident, issue, lost, broken, feedback, support
chat_words: ill, ive, weve, lets, thats, its, hes, shes, tho, though, cheers, mate, u, plz, hiya, erm, er, hmm, right, great, lovely, cool, fine
# With these one asks for a thing, whatever it is.
obtaining: >-
  <chat_words>, <light_verbs>, <acquiring>, <booking>, <ordering>, <hiring>, <enrolling>, arrange, set, sort, grab, fit, squeeze, pencil, place, come,
  bring, pop, see, send, deliver, ship, pick, collect, do, organise, organize, hope, love, gimme, lets, fancy, run, think,
  low, due, overdue, chance, possible, able, better, wish, sometime, quick, wonder, stock, chuck, stick, throw, join, open, request
# Before a noun, these say that the thing exists already.
possessing: my, our, his, her, their, your, existing, current, last, previous, recent
concerning: about, regarding, re, with, of, from
# A number after these is a label, and one after "my" counts something that the speaker has.
labelling: size, number, flat, room, table, model, version, aged, age, year, grade, level, type, stage
aging: age, aged, turning, turns, turned
aged: youngest, oldest, eldest, he, she, hes, shes, who, whos, im, i, they, theyre
before_an_age: <be>, only, about, nearly, almost, just, now, around, like
age: age, old, ages
asks_count: many
names: name, names, called, customer, client, guest, surname, contact, booker, under, who, patient, member, person
others: their, his, her, recipient, recipient's, other, witness, friend, emergency
birth: birth, born, dob, birthday, since, last, bought, purchase, purchased, issued, expiry
homes: address, home, postcode, delivery, deliver
contact: phone, mobile, number, cell, telephone, tel, landline, email, mail, address, contact, new, best, home, work
owning: have, has, 've, got, own, still, already
owners: i, we, ive, weve, he, she
# No name is one of these, however it is introduced.
no_names: >-
  <function_words>, <prepositions>, <light_verbs>, <negators>, <failures>, <lead_ins>, hes, shes, its, thats, theyre, ive,
  ill, lets, dunno, idk, nope, nah, hang, hold, sec, second, moment, minute, name, names, called, named, lol, cheers, thx, ta,
  cancel, stop, never, mind, nevermind, whatever, unsure, unknown, forgot, idea, anymore, though, tho, spelt, spelled,
  back, wrong, correct, fine, meant, said, oops, whoops, change, swap, switch, bringing, today, tomorrow, obviously
before_a_customer: for, under, book, bring, bringing, fit
before_a_new_name: its, 's, is, meant, mean, to, be
before_a_vague_thing: a, an, some, any, something, anything, somewhere, anywhere
joining_a_name: vs, v, versus, &
inside_a_title: <joining_a_name>, in, of, the, a, to, by, it, on, my, your, me, -, :, 's
in_a_clause: i, we, you, is, are, was, would, will, want, like, 'd, 'm, 'll
after_a_verb: <article>, me, my, your, it, to, on, up, that, this, you
placing: place, make, put, start, take
visiting: fit, squeeze, come, bring, pop, see, seen, slot, slots, space, spot, opening, openings
definite_owner: your
young: child, kid, son, daughter, boy, girl, baby, toddler, pupil, student
# What a question about something arranged may say beside the owner's words.
looking_up: >-
  <chat_words>, <question_words>, file, work, worked, <explaining>, <acquiring>, <pricing>, whether, remind, confirm, confirmed, check, due, placed, made, gave, said, say, last, next, exact, booking,
  coming, went, gone, earlier, time, day, date, name, number, ask, asked, still, did, whens, remember, forgot, forgotten, agree, agreed
about_mine: for me, on file, is it, remind me, did that, did it, has it, has that, did i, did we, have i, have we, am i, are we, i ordered, i booked, do i have, i just, was it, was that, were they, it again, that again
changing: move, reschedule, rearrange, postpone, amend, alter, update, modify, change, switch, swap, push, back, bring, forward, booking
possessing_own: my, our
latest: just, last, latest
moments: when, whens, time, day, date
asks_name: who, name
advising: should, must, why
days: day, date
faulting: wrong, not, incorrect, isn't, isnt, change, old, different, mistake, misspelt, misspelled, typo
spoken_of: he, she, hes, shes, its, it, they, theyre
prices: price, cost, fee, rate, charge, fare, tariff
pricing: >-
  <prices>, prices, costs, fees, charges, pricing, priced, going, back, damage, total, each, days, currently, roughly, moment, lot,
  guys, bag, bottle, box, pack, packet, tin, jar, good, great, nowadays, usually, normally, altogether, today, mate
passive_wish: get, be, getting
before_a_price: <be>, for, at, only, still
# With the task's own verb, these say "do it" and no more.
going_ahead: <lead_ins>, <comma>, ., !, it, them, him, her, me, us, that, those, in, up, please, pls, go, ahead, on, now, for, put, through, place, do, perfect, fine, sure
wait_words: wait, but, or, hmm, hm, um, umm, erm, er, uh, only
through: through
adding: more, extra
adding_before: another, add, extra
lessening: fewer, less
introducing: name, names, under, called, im, 'm, am
outright: yes, yeah, yep, ahead, proceed, confirm, through
multiplying: <further>, <additions>, each, again, twice
