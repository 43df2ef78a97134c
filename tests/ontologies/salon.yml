# A hair salon: its stylists, its shelf, appointments and orders.
types:
  stylist: {words: [hairdresser]}
  service: {properties: {price: {type: money, unit: GBP}}}
  product: {properties: {price: {type: money, unit: GBP}}}
  appointment:
    properties:
      service: {type: service, ask: "What would you like done?"}
      name: {type: name, ask: "What name is it under?"}
      date: {type: date, ask: "Which day suits you?"}
      time: {type: time, ask: "What time suits you?"}
      phone: {type: phone, ask: "What is your mobile number?"}
      stylist: {type: stylist, optional: true}
  order:
    properties:
      item: {type: product, ask: "Which product?"}
      quantity: {type: number, min: 1, max: 30, ask: "How many?"}
instances:
  ines: {is_a: stylist, label: Ines Falk, pronoun: she, about: our colour specialist}
  cut: {is_a: service, label: haircut, words: [cut, trim], properties: {price: 32}}
  colour: {is_a: service, label: colouring, words: [colour, highlights], properties: {price: 70}}
  shampoo: {is_a: product, label: Argan Shampoo, words: [shampoo], about: a mild wash for dry hair, properties: {price: 12}}
  wax: {is_a: product, label: Matt Wax, words: [wax], about: a firm hold for short styles, properties: {price: 9}}
  mask: {is_a: product, label: Repair Mask, words: [mask], about: a weekly treatment for bleached hair, properties: {price: 21}}
tasks:
  book: {builds: appointment, words: [book], allow: [amend, cancel]}
  buy: {builds: order, words: [order, buy]}
