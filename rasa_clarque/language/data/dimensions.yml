# Scales that things are compared on. Each has the nouns that name it, and the adjectives for its two ends.
price: price, cost, costs, fee, fare, rate, rent, premium, charge
price low: cheap, affordable, inexpensive
price high: expensive, pricey, pricy, costly, dear
size: size, capacity, area, screen, inches, volume, storage, seats, diameter, sleeps, population
size low: small, little, tiny, compact
size high: big, large, roomy, spacious
weight: weight, mass, kg, grams, weigh
weight low: light
weight high: heavy
length: length, duration, runtime, minutes, hours, days, nights, pages, term, time
length low: short, brief, quick, fast
length high: long, slow
speed: speed, mbps, mph
speed low: slow
speed high: fast, quick, speedy
height: height, elevation, floor
height low: short, low
height high: tall, high
distance: distance, km, miles
distance low: near, close
distance high: far, distant
year: year, released, release, published, built, founded, born
year low: old, early
year high: new, recent, late, modern, young
age: age
age low: young, new
age high: old
quality: rating, stars, score, rank, reviews
quality low: bad, poor
quality high: good, nice, popular
strength: strength, power, abv
strength low: weak
strength high: strong, powerful
heat: heat, spice, spiciness, temperature
heat low: mild, cold, cool
heat high: hot, spicy, warm
amount low: low, few
amount high: high, great
