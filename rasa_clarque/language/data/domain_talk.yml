# The words round an owner's own words: how people ask for things, correct themselves and say no.
determiners: a, an, the, my, our, your, his, their, some
function_words: >-
  a, an, the, my, our, your, his, her, its, their, some, any, another, this, that, these, those, each, every, both,
  all, either, neither, one, ones, other, same, i, we, you, he, she, it, they, me, us, him, them, myself, someone,
  somebody, anyone, anybody, everyone, something, anything, there, here, am, is, are, was, were, be, been, being, do,
  does, did, will, would, shall, should, can, could, may, might, must, 's, 'd, 'm, 'll, 're, 've, im, id, whats, and,
  or, but, so, then, if, as, than, also, too, just, only, very, really, quite, now, again, else, please, pls, thanks,
  thank, hi, hello, hey, ok, okay, well, oh, um, yes, yeah, sure, actually, instead, sorry, maybe, what, which, who,
  whom, whose, when, where, why, how, much, many, more, exactly, let, up, out, think, guess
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
question_words: what, whats, which, who, whom, whose, when, where, why, how
auxiliaries: >-
  am, is, are, was, were, do, does, did, can, could, will, would, should, shall, may, has, have, isn't, aren't,
  doesn't, don't, didn't, 's
negators: >-
  not, no, never, nobody, noone, none, nothing, neither, nor, without, except, skip, remove, drop, hold, isn't, aren't,
  wasn't, weren't, don't, didn't, haven't, hasn't, hadn't, wouldn't, isnt, arent, wasnt, werent, dont, didnt, non
# "I can't reach the printer" is about the printer: these deny a yes-or-no property, and nothing else.
failures: can't, cannot, cant, couldn't, couldnt, won't, wont, doesn't, doesnt, unable
clause_starts: i, we, it, its, he, she, they, but, just, only, make, actually, sorry, so, because, please, yes
withdrawing: cancel, abort, scrap, forget, withdraw, call, wish, changed, mind, anymore, longer, whole, thing, continue
well: fine, ok, okay, alright, good, safe, unharmed, unhurt, uninjured
people: i, im, we, he, she, they, everyone, everybody, all
doubting: if, whether, might, unsure
talking: talk, chat, discuss, speak, topic, interested, switch, lets, move
pronouns: it, its, he, him, his, she, her, they, them, their, there, one, ones
items: option, item, thing, place, choice, result, entry
needless: needed, necessary, required, wanted
additions: also, too, add, plus, another, additionally
money: dollar, dollars, buck, bucks, euro, euros, pound, pounds, quid, usd, eur, gbp, $, €, £
# What a property's name says about its values.
counts: quantity, qty, count, number, amount, copies, units
heads: >-
  people, person, persons, guest, guests, adult, adults, party, group, seat, seats, ticket, tickets, passengers, riders,
  travelers, travellers, diners, attendees
durations: day, days, night, nights, duration, stay
sums: amount, price, cost, budget, sum, value, fee, total, limit, loss
places: location, address, place, city, town, street, destination, origin, where, area, pickup, dropoff, venue
prose: >-
  description, describe, problem, issue, message, note, notes, reason, comment, comments, details, summary, feedback,
  complaint, instructions, symptom, symptoms, why, happened, wrong, subject, title, question
from: origin, source, departure, depart, start, sender, pickup
to: destination, target, recipient, payee, dropoff, end, return
until: end, return, checkout, out, dropoff
acquiring: buy, order, book, purchase, request, reserve, report, recommend, suggest, search
liking: like, likes, love, loves, prefer, prefers, hate, hates, enjoy, enjoys
at most: under, below, less, fewer, max, maximum, most, within, cheaper, up
at least: over, above, more, least, min, minimum
