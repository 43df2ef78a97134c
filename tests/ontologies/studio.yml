# A craft studio: a booking with a choice, a number and a text, and an order whose total the owner does not compute.
types:
  craft: {}
  product:
    properties:
      price: {type: number, words: [cost]}
  lesson:
    words: [class, session]
    properties:
      craft: {type: craft, ask: "Which craft would you like?"}
      people: {type: number, min: 1, max: 8, ask: "How many people are coming?"}
      customer: {type: name, words: [name], ask: "What name is it under?"}
      date: {type: date, words: [day], ask: "Which day would suit you?"}
      needs: {type: text, ask: "Any special needs?"}
  order:
    properties:
      item: {type: product, ask: "Which product would you like?"}
      quantity: {type: number, min: 1, max: 20, ask: "How many would you like?"}
instances:
  pottery: {is_a: craft, label: Pottery}
  weaving: {is_a: craft, label: Weaving}
  clay: {is_a: product, label: Stoneware Clay, words: [clay], about: a bag of clay, properties: {price: 12}}
  glaze: {is_a: product, label: Blue Glaze, words: [glaze], about: a pot of glaze, properties: {price: 8}}
  apron: {is_a: product, label: Canvas Apron, words: [apron], about: an apron, properties: {price: 25}}
tasks:
  book: {builds: lesson, words: [book, schedule], priority: [craft, people, customer, date, needs], confirm: true, done: Your lesson is booked.}
  buy: {builds: order, words: [order, buy], priority: [item, quantity], confirm: true, done: Your order is placed.}
