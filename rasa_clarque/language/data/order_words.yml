# The words of orders to memory.
respelt: >-
  u > you, ya > you, ye > you, yall > you, youse > you, ur > your, yr > your, abt > about, bout > about, re > about, pls > please, plz > please, wat > what,
  wot > what, wut > what, hav > have, r > are, uve > you ve, youve > you ve, ive > i ve, id > i d, youre > you are,
  del > delete, evrything > everything, everythin > everything, gimme > give me, n > and
# A slip in one of these is read as the word.
expected: >-
  forget, delete, erase, remove, wipe, clear, purge, deleted, erased, removed, wiped, forgotten, everything, remember,
  information, details, data, memory, about, address, please, stored, except
# These end a clause.
breaks: >-
  <comma>, ., ;, !, ?, -, so, because, cos, coz, cause, since, but, as, thanks, thank, cheers
# Beside the small words, these are no part of an order's subject.
idle: >-
  else, kindly, want, always, thats, im, everything, anything, whatever, lot, rest, every, single, whole, entire, entirely, completely, permanently, immediately,
  forever, good, asap, ever, far, data, information, informations, info, detail, details, fact, facts, record, records,
  history, memory, memories, note, notes, stuff, thing, things, bit, part, trace, traces, profile, file, files,
  conversation, conversations, chat, chats, message, messages, personal, private, stored, saved, held, kept, related,
  relating, regarding, concerning, involving, last, latest, earlier, today, clean, ve, s, d, thx, one, copy, longer,
  anymore, under, gdpr, mate, ta, sentence, already, exactly, own, mention, mentions, said, told, user, start, afresh, fresh, scratch
setting off a detail: home, new, old, current, first, last, full, postal, personal, work, real, middle, food
opening: about, that, all, of, any
former: old, previous, former, past
# A personal detail, by the words that name it. After the bar, those that only tell it.
details: >-
  address home postcode street location | live reside, phone number mobile telephone cell contact | reach call ring,
  email mail e | reach, name surname nickname | call, birthday birth dob date | bear born, age | old year,
  job work employer occupation workplace employment profession | employ, salary income wage pay | earn,
  allergy allergic allergies | intolerant, weight | weigh, diet | vegan vegetarian eat,
  medication medicine meds | pill tablet
# A kind, and after the bar its members.
kinds: >-
  kid child children | son daughter, family | son daughter wife husband mother father mum mom dad sister brother,
  pet | dog cat rabbit hamster puppy kitten
