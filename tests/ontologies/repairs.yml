# A cycle shop: a booking with hours and live times, an order with a total and stock, and a parcel with measures.
types:
  job: {}
  part:
    properties:
      price: {type: money, unit: GBP}
  visit:
    words: [appointment]
    properties:
      job: {type: job, ask: "Which job?"}
      name: {type: name, ask: "What is your name?"}
      date: {type: date, closed: [2031-03-21], words: [day], ask: "Which day?"}
      time: {type: time, hours: {mon-fri: "9:00-17:30", sat: "9:00-12:00"}, choices: "repairs.py:free", ask: "What time?"}
      phone: {type: phone, ask: "Which phone number?"}
  order:
    properties:
      item: {type: part, ask: "Which part?"}
      quantity: {type: number, min: 1, max: 20, check: "repairs.py:stock", ask: "How many?"}
      wrapped: {type: boolean, default: false}
      total: {type: money, unit: GBP, equals: item.price * quantity + 2.5 * wrapped}
  parcel:
    properties:
      weight: {type: weight, unit: kg, min: 100 g, max: 20 kg}
      worth: {type: money, unit: EUR, max: €500}
      code: {type: text, pattern: '[A-Z]{2}-\d{4}', example: AB-1234}
      packed: {type: date, when: past}
instances:
  tune: {is_a: job, label: tune-up}
  chain: {is_a: job, label: chain change}
  bell: {is_a: part, label: Bell, about: a brass bell, properties: {price: £4.99}}
  pump: {is_a: part, label: Pump, properties: {price: 17}}
tasks:
  book: {builds: visit, confirm: true, done: "Booked as {reference}.", allow: [amend, cancel]}
  buy: {builds: order, words: [order], confirm: "{quantity} x {item} at {item.price} is {total}. Is that right?"}
  send: {builds: parcel, confirm: true, remember: false}
