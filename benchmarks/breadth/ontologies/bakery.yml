# An invented bakery.
types:
  order:
    properties:
      flavour: {type: flavour, ask: "Which flavour would you like?"}
      day: {type: date, words: [pick up, collect], ask: "When will you pick it up?"}
  cake:
    is_a: order
    properties:
      servings: {type: number, min: 4, max: 40, words: [people, guests], ask: "For how many people?"}
  tart: {is_a: order, words: [pie]}
  flavour:
    properties:
      price: {type: number, words: [cost]}
      nuts: {type: boolean}
  complaint: {}
  late_delivery:
    is_a: complaint
    words: [late, never arrived, delayed]
    properties:
      refund: {type: boolean, words: [money back], ask: "Would you like a refund?"}
      phone: {type: phone, ask: "What number can we call you on?"}
  wrong_item:
    is_a: complaint
    words: [wrong, mixed up]
    properties:
      replacement: {type: boolean, words: [replace], ask: "Shall we send a replacement?"}
  stale_goods: {is_a: complaint, words: [stale, mouldy, dry]}
instances:
  chocolate: {is_a: flavour, about: dark and rich, properties: {price: 30, nuts: false}}
  lemon: {is_a: flavour, about: light and sharp, properties: {price: 24, nuts: false}}
  praline: {is_a: flavour, about: sweet with roasted hazelnuts, properties: {price: 36, nuts: true}}
tasks:
  place_order: {builds: order, words: [order, want, need, buy], confirm: true}
  complain: {builds: complaint, confirm: false, words: [complain, complaint], ask: "I'm sorry. What went wrong?"}
