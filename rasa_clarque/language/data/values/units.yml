# Units by what they measure. `size` compares those of one kind; currencies are never converted.
money:
  dollar: {size: 1, words: "$, us$, dollar, dollars, dolars, buck, bucks, usd, cad, aud"}
  pound: {size: 1, words: "£, pound, pounds, quid, gbp"}
  euro: {size: 1, words: "€, euro, euros, eur"}
  rupee: {size: 1, words: "₹, rupee, rupees, rs, inr"}
  yen: {size: 1, words: "¥, yen, jpy"}
  cent: {size: 0.01, words: "cent, cents, ¢"}
  penny: {size: 0.01, words: "p, pence, penny, pennies"}
duration:
  second: {size: 1, words: "second, seconds, sec, secs"}
  minute: {size: 60, words: "minute, minutes, min, mins"}
  hour: {size: 3600, words: "hour, hours, hr, hrs, h"}
  day: {size: 86400, words: "day, days, working day, working days, business day, business days"}
  night: {size: 86400, words: "night, nights"}
  week: {size: 604800, words: "week, weeks, wk, wks"}
  fortnight: {size: 1209600, words: "fortnight, fortnights"}
  month: {size: 2629800, words: "month, months, mth, mths"}
  year: {size: 31557600, words: "year, years, yr, yrs"}
weight:
  milligram: {size: 0.001, words: "mg, milligram, milligrams"}
  gram: {size: 1, words: "g, gram, grams, gramme, grammes"}
  kilogram: {size: 1000, words: "kg, kgs, kilo, kilos, kilogram, kilograms"}
  ounce: {size: 28.349523125, words: "oz, ounce, ounces"}
  lb: {size: 453.59237, words: "lb, lbs, pound of, pounds of"}
  stone: {size: 6350.29318, words: "stone"}
  tonne: {size: 1000000, words: "tonne, tonnes"}
length:
  millimetre: {size: 0.001, words: "mm, millimetre, millimetres, millimeter, millimeters"}
  centimetre: {size: 0.01, words: "cm, centimetre, centimetres, centimeter, centimeters"}
  metre: {size: 1, words: "metre, metres, meter, meters"}
  kilometre: {size: 1000, words: "km, kms, kilometre, kilometres, kilometer, kilometers"}
  inch: {size: 0.0254, words: "inch, inches"}
  foot: {size: 0.3048, words: "ft, foot, feet"}
  yard: {size: 0.9144, words: "yd, yds, yard, yards"}
  mile: {size: 1609.344, words: "mile, miles"}
volume:
  millilitre: {size: 0.001, words: "ml, millilitre, millilitres, milliliter, milliliters"}
  litre: {size: 1, words: "l, litre, litres, liter, liters"}
share:
  percent: {size: 1, words: "%, percent, per cent, pct"}
temperature:
  degree: {size: 1, words: "°, degree, degrees"}
people:
  person: {size: 1, words: "person, persons, people, ppl, pax, guest, guests, passenger, passengers, of us"}
  adult: {size: 1, words: "adult, adults, grown ups, grown-ups"}
  child: {size: 1, words: "child, children, kid, kids"}
  infant: {size: 1, words: "infant, infants, baby, babies, toddler, toddlers"}
