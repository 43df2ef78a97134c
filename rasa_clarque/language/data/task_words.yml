# The words round an owner's own words.
# <name> stands for the members of another class, here or in function_words.yml, negation.yml or property_words.yml.

# Closed classes.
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
question_words: <wh>, whats, wat, wot, whens, wheres, hows, whos
auxiliaries: >-
  am, is, are, was, were, do, does, did, can, could, will, would, should, shall, may, has, have, isn't, aren't,
  doesn't, don't, didn't, 's
copulas: is, are, was
past_auxiliaries: did, was, were
permitting: can, could, may, would, will
user_unmarked: im, ive, weve
agents: i, we, you, u, it, someone, somebody
pronouns: it, its, he, him, his, she, her, they, them, their, there, one, ones
plural_subjects: they, their
definite: the, your, that
possessing: my, our, his, her, their, your, existing, current, last, previous, recent
placeholder: one
of_the_talk: former, latter
items: option, item, thing, place, choice, result, entry
comma: <comma>
before_a_bare_verb: to, will, 'll, ill, lets, just, better, rather, and, then, please, pls, so
before_an_object: <determiner>, it, them, him, me, us, one, two, three, more
lead_ins: >-
  and, so, but, or, ok, okay, hi, hiya, hello, hey, wait, sorry, also, actually, oh, ah, um, umm, erm, er, uh, hmm, hm,
  well, right, just, only, then, anyway, btw, yes, yeah, yep, good, great, cool, lovely, thanks

# Verbs that any domain might use, so that they point to no task by themselves.
light_verbs: >-
  want, wants, wanted, wanna, need, needs, needed, like, get, gets, got, getting, have, has, had, having, make, take,
  give, go, going, put, use, try, trying, look, looking, help, prefer, add, find, show, tell, know, start, mean, meant
wanting: want, need, needs
acquiring: buy, order, book, purchase, request, reserve, report, recommend, suggest, search
obtaining: >-
  <chat_words>, <light_verbs>, <removing>, <asks_vacancy>, <acquiring>, <booking>, <ordering>, <hiring>, <enrolling>, arrange, set, sort, grab, fit, squeeze, pencil, place, come,
  bring, pop, see, send, deliver, ship, pick, collect, do, organise, organize, hope, love, gimme, lets, fancy, run, think,
  low, due, overdue, chance, possible, able, better, wish, sometime, quick, wonder, stock, chuck, stick, throw, join, request
chat_words: n, r, hang, hold, wait, sec, btw, anyway, ta, lol, ill, ive, weve, lets, thats, its, hes, shes, tho, though, cheers, mate, u, plz, hiya, erm, er, hmm, right, great, lovely, cool, fine
explaining: >-
  tell, know, explain, describe, mean, means, meant, info, information, details, heard, define, say, learn,
  talk, hear, curious, known, famous, wonder, wondering
listing: list, show, have, got, offer, sell, know, available, options, kind, kinds, type, types, sort, sorts, stock, see

# The "it" after these stands for nothing: "make it two".
before_empty_it: make, change, switch, leave, keep, put, get, do, have

# Lists, numbers and steps.
conjunction: and
additions: also, too, add, plus, another, additionally
list_breaks: <comma>, and
phrase_breaks: <list_breaks>, .
range_links: to, through, -
number_signs: "#, $"
number_nouns: number, numbers
further: more, other
at most: under, below, less, fewer, max, maximum, most, within, cheaper, up
at least: over, above, more, least, min, minimum
ordering_in_time: before, after
comparing: later, earlier, sooner, more, extra, longer, fewer, less, shorter
before_a_step: another, add, extra, additional
in_a_size: a, an, half, quarter, of

# What makes a number a label or an age.
labelling: size, number, flat, room, table, model, version, aged, age, year, grade, level, type, stage
age: age, old, ages
aging: age, aged, turning, turns, turned
aged: youngest, oldest, eldest, he, she, hes, shes, who, whos, im, i, they, theyre
before_an_age: <be>, only, about, nearly, almost, just, now, around, like
owning: have, has, 've, got, own, still, already

# What leads to a value. A preposition reaches its value over the words `before_a_value`.
locating: in, at, from, to, near, around, on
concerning: about, regarding, re
before_a_value: <determiners>, <list_breaks>, <number_signs>, both, someone, somebody, else, 's, ', s
before_a_customer: for, under, to, book, bring, bringing, fit, of
calling: called, named, under
introducing: i 'm, im, i am, this is, my name is, my name 's, my names

# Names and places. A name is found with or without its `name_marks`.
name_marks: "<comma>, ., :, !, ', 's, -, (, )"
inside_a_title: <comma>, vs, v, versus, &, in, of, the, on, -, ., 's
styles: aunt, auntie, aunty, uncle, grandma, grandpa, granny, cousin
streets: street, st, road, rd, avenue, ave, lane, drive, highway, route, boulevard, square, way

# What a question seeks, and whose affairs it is about.
asks_place: where, wheres
asks_time: when, whens, what time, what day, which day, what date, which time
asks_person: who, whos
asks_name: who, name
asks_choice: which
asks_count: many
asks_price: >-
  how much, hows much, price, prices, priced, pricing, cost, costs, costing, charge, charges, charging, fee, fees, total,
  me back, us back, going rate, the damage, come to, comes to, go for, going for, pay for, paying for
asks_list: what, whats, which, tell, show, list
asks_vacancy: >-
  free, available, availability, possible, space, room for, slot, slots, spot, openings, got any, got anything, have any,
  have anything, you do, any good, ok, okay, work
making: by, made
membership: in
defining: <copulas>, 's, whats
advising: should, must, why, have to, need to, got to
suggesting: what about, how about, what if
personal_questions: my, do i, did i, am i, was i, have i
looking_back: >-
  for me, on file, remind me, did that, did it, has it, has that, did i, did we, have i, have we, am i, are we, i ordered,
  i booked, i just, do i have, is it, was it, was that, were they, again
latest: just, last, latest

# What a question about a price, or about something arranged, may say beside the owner's words.
pricing: >-
  <prices>, prices, costs, fees, charges, pricing, priced, going, back, damage, total, each, days, currently, roughly, moment, lot,
  guys, bag, bottle, box, pack, packet, tin, jar, good, great, nowadays, usually, normally, altogether, today, mate
looking_up: >-
  <chat_words>, <question_words>, file, work, worked, <explaining>, <acquiring>, <pricing>, whether, remind, confirm, confirmed, check, due, placed, made, gave, said, say, last, next, exact, booking,
  coming, went, gone, earlier, time, day, date, name, number, ask, asked, still, did, whens, remember, forgot, forgotten, agree, agreed

# Kinds of task, by the owner's words for them, and what is done to a result. The words of a kind stand for each other.
booking: book, booking, reserve, schedule, reservation, appointment, appt, fit in, squeeze in, pencil in, put down for, slot in
ordering: order, buy, purchase, reorder
hiring: hire, rent, rental
enrolling: enrol, enroll, sign up, register
reporting_trouble: >-
  report, claim, log, complain, complaint, problem, fault, incident, issue, lost, broken, feedback, support
cancelling: >-
  cancel, cancellation, call off, call it off, scrap, withdraw, abort, get rid of, can't make, cant make, cannot make,
  won't make, wont make, no longer need, no longer want
amending: >-
  move, reschedule, rearrange, rebook, postpone, amend, alter, update, modify, change, switch, swap, push, bring forward

# What a property is about, and whose it is.
prices: price, cost, fee, rate, charge, fare, tariff
days: day, date
names: name, names, called, customer, client, guest, surname, contact, booker, under, who, patient, member, person
others: their, his, her, recipient, recipient's, other, witness, friend, emergency
young: child, kid, son, daughter, boy, girl, baby, toddler, pupil, student
birth: birth, born, dob, birthday, since, last, bought, purchase, purchased, issued, expiry
homes: address, home, postcode, delivery, deliver
contact: phone, mobile, number, cell, telephone, tel, landline, email, mail, address, contact, new, best, home, work

# After a property's word, these give no value: "the name is wrong".
faulting: wrong, not, incorrect, isn't, isnt, change, old, different, mistake, misspelt, misspelled, typo
