# Verbs after which a preposition of place or path names no place.
in: believe, result, specialize, specialise, major, invest, engage, succeed, involve, interest, participate, confide
on: depend, rely, focus, concentrate, base, insist, comment, count, plan, spend, agree, decide, bet
at: look, laugh, smile, stare, shout, yell, aim, point, glance
to: listen, belong, reply, respond, refer, object
