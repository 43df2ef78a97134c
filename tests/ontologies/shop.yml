types:
  product:
    properties:
      price: {type: number, words: [cost]}
      weight: {type: number}
      colour: {type: text, words: [color]}
      in_stock: {type: boolean, words: [available]}
  tent: {is_a: product}
  stove: {is_a: product, words: [cooker]}
  purchase:
    properties:
      item: {type: product}
      quantity: {type: number, min: 1, max: 9, ask: "How many of the {item}?"}
  repair:
    properties:
      poles: {type: number, many: true, min: 1, max: 20, words: [pole, "#"], ask: "Which pole?"}
      finish: {type: finish}
  splint: {is_a: repair}
  sleeve: {is_a: repair}
  finish: {}
  matte: {is_a: finish, about: a dull grey coat}
  gloss: {is_a: finish, about: a shiny black coat}
sources:
- shop.csv
- cafes.json
tasks:
  buy: {builds: purchase, confirm: false, words: [buy, order]}
  mend: {builds: repair, confirm: false, words: [want, need]}
  eat_out: {finds: cafe, words: [find, recommend]}
