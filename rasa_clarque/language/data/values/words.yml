# The words of values. A table gives each meaning its spellings; a plain list names a class. See values/value_rules.py.

# Numbers
ones: one, two, three, four, five, six, seven, eight, nine
teens: ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
tens: twenty, thirty, forty, fourty, fifty, sixty, seventy, eighty, ninety
powers: thousand, million, billion
early_nth: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth
late_nth: >-
  tenth, eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth,
  twentieth, thirtieth
nth_ending: st, nd, rd, th
article:
  1: a, an, the, a single
set:
  2: a couple, a couple of, a pair
  13: a baker's dozen, a bakers dozen
fraction:
  1/2: a half, one half, 1/2, ½, half, half a, half an, half of a, half of an
  1/4: a quarter, one quarter, 1/4, ¼, a quarter of a, a quarter of an, quarter of an
  3/4: three quarters, 3/4, ¾, three quarters of a, three quarters of an
scale:
  12: dozen
  100: hundred
  1000: k, grand, thousand
  100000: lakh, lakhs, hundred thousand
  1000000: million, mil, mn
  1000000000: billion, bn
minus: "-, −, minus, negative"
vague: few, several, many
# "One" after these is a pronoun, even across adjectives.
pointing: the, that, this, which, no, any, each, every, another, a, an
between_pointing: other, same, more
pause: sec, second, moment

# People
speaker: me, myself
alone: just me, only me, just myself, only myself, by myself, on my own, myself, me, alone
both: both of us, us both
owner: my, our, his, her, their
companion:
  1: >-
    wife, husband, partner, spouse, girlfriend, boyfriend, gf, bf, fiance, fiancee, fiancé, fiancée, hubby, other half,
    mum, mom, mother, dad, father, son, daughter, brother, sister, friend, best friend, mate, buddy, colleague,
    coworker, boss, kid, child, baby, toddler, cousin, aunt, uncle, niece, nephew, grandma, grandpa, grandmother,
    grandfather, grandson, granddaughter, neighbour, neighbor, roommate, flatmate, guest, date, client, carer
  2: parents, twins
companions: >-
  other, others, more, other people, more people, other person, friends, mates, buddies, colleagues, coworkers, sons,
  daughters, brothers, sisters, cousins, boys, girls, grandchildren, grandkids, clients, family, family members, team
joiner: and, plus, +, &, n, with

# Dates
month:
  1: january, jan, janurary
  2: february, feb, febuary, feburary
  3: march, mar
  4: april, apr
  5: may
  6: june, jun
  7: july, jul
  8: august, aug
  9: september, sep, sept
  10: october, oct
  11: november, nov
  12: december, dec
after_modal: be, have, not, need, do, come, work, also, well, i, we
weekday:
  0: monday, mon, munday
  1: tuesday, tue, tues, teusday, tusday
  2: wednesday, wed, weds, wensday, wendsday, wednsday, wedensday
  3: thursday, thu, thur, thurs, thrusday, thurday
  4: friday, fri, firday
  5: saturday, sat, saterday, satuday
  6: sunday, sun
# These are weekdays only beside another word of time.
everyday_word: sat, sun
shift:
  -1: last, this past, previous
  0: this, coming, this coming, upcoming, this upcoming
  1: next, nxt, this next
near_day:
  -1: yesterday, yday, yesturday, last night, last nite
  0: today, 2day, tonight, tonite, 2nite, this morning, this afternoon, this evening, this arvo
  1: >-
    tomorrow, tomorow, tommorow, tommorrow, tomorro, tomoro, tomoz, tmrw, tmr, tmrow, tmw, 2moro, 2morrow, 2mrw
holiday:
  1/1: new year's day, new years day
  2/14: valentine's day, valentines day
  12/24: christmas eve, xmas eve
  12/25: christmas day, xmas day
  12/26: boxing day
  12/31: new year's eve, new years eve, nye
feast: christmas, xmas, easter, thanksgiving, new year, new years
direction:
  -1: before, to, til, till, prior to
  1: after, from, past
# "The 3rd" before one of these is no date.
ranked: >-
  one, floor, time, option, choice, item, row, place, street, st, avenue, ave, attempt, try, payment, order, tooth, day,
  week, month, year, party, edition, grade, century, birthday, anniversary

# Times
half_of_day:
  0: am, a.m, a.m., a m
  12: pm, p.m, p.m., p m
part_of_day:
  morning: morning, breakfast
  afternoon: afternoon, arvo, evening, dinner, supper
  midday: lunch, lunchtime
  night: night, nite, tonight, tonite, 2nite
named_hour:
  12: noon, noonish, midday, mid-day
  0: midnight
part_of_hour:
  15: quarter, a quarter
  30: half
oclock: o'clock, oclock, o clock, o' clock
