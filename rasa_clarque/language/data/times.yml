# Words of time.
weekday: monday, tuesday, wednesday, thursday, friday, saturday, sunday
month: january, february, march, april, may, june, july, august, september, october, november, december
part of day: morning, afternoon, evening, night, noon, midnight, midday, dawn, dusk, lunchtime, bedtime
unit: >-
  second, minute, hour, day, week, weekend, weekday, fortnight, month, year, decade, century, semester, season, period,
  era, bc, bce, moment, time, while, age, quarter, past, future
season: spring, summer, autumn, fall, winter, christmas, easter, thanksgiving, halloween
clock: am, pm, a.m., p.m., o'clock
adverb: >-
  today, tomorrow, yesterday, tonight, now, currently, nowadays, soon, later, earlier, early, late, recently, lately,
  ago, previously, formerly, before, eventually, finally, immediately, initially, originally, subsequently, shortly,
  once, twice, overnight, someday, sometime
frequency: >-
  always, often, usually, sometimes, rarely, seldom, occasionally, frequently, regularly, normally, daily, weekly,
  monthly, yearly, annually, every, each
# A question with one of these asks for what used to hold.
earlier: before, previously, formerly, earlier, originally
present: now, currently, nowadays, today, tonight
# These point from the day on which they are said.
relative: last, next, this, ago, coming
named day: today, tomorrow, yesterday, tonight
# These answer "when?", though they name no time.
order: never, ever, first, last
# These are times only after a preposition.
also a thing: fall, quarter, age, past
# These answer "when?" only if nothing else does.
undated: once, twice, now
# What held at one of these times may hold still.
recent: today, morning, afternoon, evening, tonight, now, minute, hour, moment, pm, am, later
