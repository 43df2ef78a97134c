types:
  dish:
    properties:
      size: {type: size, ask: "What size?"}
  pizza:
    is_a: dish
    properties:
      toppings: {type: topping, many: true, ask: "Which toppings?"}
      extra_cheese: {type: boolean, optional: true}
  salad:
    is_a: dish
    properties:
      dressing: {type: dressing}
  size: {}
  small: {is_a: size, words: [little], about: enough for one}
  medium: {is_a: size, words: [regular], about: enough for two}
  large: {is_a: size, words: [big, family], about: enough for four}
  topping: {}
  mushroom: {is_a: topping}
  olive: {is_a: topping}
  ham: {is_a: topping}
  pepperoni: {is_a: topping}
  dressing: {}
  ranch: {is_a: dressing, about: a creamy herb dressing}
  vinaigrette: {is_a: dressing, about: a sharp dressing of oil and vinegar}
  table:
    properties:
      guests: {type: number, min: 1, max: 12, words: [people, person, for], ask: "For how many?"}
      day: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time on {day}?"}
      name: {type: name, ask: "Under what name?"}
  banquet:
    properties:
      dishes: {type: dish, many: true}
      address: {type: text, words: [deliver to], ask: "Where should it go?"}
tasks:
  order: {builds: dish, confirm: false, words: [want, order, get me]}
  reserve: {builds: table, words: [book, reserve, reservation], confirm: true}
  catering: {builds: banquet, confirm: false, words: [cater, catering]}
