types:
  trip:
    properties:
      origin: {type: city, words: [from], ask: "Where from?"}
      destination: {type: city, words: [to], ask: "Where to?"}
      day: {type: date, ask: "When do you leave {origin}?"}
  flight:
    is_a: trip
    words: [fly, plane]
    properties:
      cabin: {type: cabin}
  train: {is_a: trip, words: [rail]}
  cabin: {}
  economy: {is_a: cabin, words: [coach], about: the standard seat}
  business: {is_a: cabin, about: a wide seat that lies flat}
  city:
    properties:
      country: {type: text}
  hotel:
    words: [place to stay]
    properties:
      city: {type: city}
      price: {type: number}
      rating: {type: number}
      parking: {type: boolean, ask: "Do you need parking?"}
  stay:
    properties:
      hotel: {type: hotel}
      nights: {type: number, min: 1, max: 30}
      email: {type: email}
instances:
  porto: {is_a: city, label: Porto, properties: {country: Portugal}}
  oslo: {is_a: city, label: Oslo, properties: {country: Norway}}
  nice: {is_a: city, label: Nice, properties: {country: France}}
  perth_au: {is_a: city, label: Perth, about: the city in Western Australia}
  perth_uk: {is_a: city, label: Perth, about: the city in Scotland}
  ribeira: {is_a: hotel, label: Ribeira Inn, about: a quiet riverside guest house, properties: {city: porto, price: 80, rating: 4.1, parking: false}}
  douro: {is_a: hotel, label: Douro Palace, about: a grand old hotel with a spa, properties: {city: porto, price: 210, rating: 4.8, parking: true}}
  fjord: {is_a: hotel, label: Fjord Lodge, properties: {city: oslo, price: 150, rating: 4.4, parking: true}}
  azur: {is_a: hotel, label: Azur, properties: {city: nice, price: 120, rating: 3.9, parking: false}}
tasks:
  travel: {builds: trip, confirm: false, words: [book, travel, ticket]}
  find_hotel: {finds: hotel, words: [find, looking for, recommend]}
  reserve: {builds: stay, confirm: false, words: [book, reserve]}
