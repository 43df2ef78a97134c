# A grocer whose orders have several lines.
types:
  product:
    properties:
      price: {type: money, unit: GBP}
  line:
    properties:
      item: {type: product, ask: "What would you like?"}
      quantity: {type: number, min: 1, max: 20, ask: "How many of the {item}?"}
      cost: {type: money, unit: GBP, equals: item.price * quantity}
  order:
    properties:
      lines: {type: line, many: true}
      day: {type: date, ask: "For which day?"}
      total: {type: money, unit: GBP, equals: lines.cost}
instances:
  loaf: {is_a: product, label: Sourdough Loaf, words: [loaf, bread], properties: {price: 4}}
  pie: {is_a: product, label: Apple Pie, words: [pie], properties: {price: 6.5}}
  jam: {is_a: product, label: Plum Jam, words: [jam], properties: {price: 3}}
tasks:
  buy: {builds: order, words: [order], allow: [amend, cancel]}
