# A small bank that also insures. docs/ontology.md describes the format; `clarque ontology` draws this file.
types:
  claim:
    properties:
      day: {type: date, ask: "When did it happen?"}
  car_claim:
    is_a: claim
    label: car claim
    words: [car, van]
  crash:
    is_a: car_claim
    words: [collision, collide, accident, ran into, backed into]
    properties:
      injuries: {type: boolean, words: [hurt, injured], ask: "Was anybody injured?"}
      witness: {type: person, optional: true}
  broken_glass:
    is_a: car_claim
    words: [windscreen, windshield, chipped]
    properties:
      drivable: {type: boolean, words: [drive], ask: "Can you still drive it safely?"}
  water_damage:
    is_a: claim
    words: [leak, flood, burst pipe]
    properties:
      rooms: {type: room, many: true, ask: "Which rooms are wet?"}
  theft:
    is_a: claim
    words: [stolen, burgled, burglary, break-in, robbed]
    properties:
      loss: {type: money, unit: USD, min: 1, max: 50000, words: [worth, value], ask: "Roughly what was it all worth, in dollars?"}
  person:
    properties:
      name: {type: name}
      phone: {type: phone}
  room: {}
  kitchen: {is_a: room}
  bathroom: {is_a: room}
  bedroom: {is_a: room}
  basement: {is_a: room, words: [cellar]}

  plan:
    properties:
      price: {type: money, unit: USD, words: [premium, cost]}
      deductible: {type: money, unit: USD, words: [excess]}
      courtesy_car: {type: boolean}

  colleague: {}
  perk:
    properties:
      organiser: {type: colleague}

  card: {}
  debit: {is_a: card}
  credit: {is_a: card}
  faq: {label: banking question}
  fee_abroad:
    is_a: faq
    label: fees abroad
    words: [abroad, overseas, foreign]
    properties:
      card: {type: card, ask: "With your debit card or your credit card?"}
  cash_limit:
    is_a: faq
    label: cash limits
    words: [withdrawal limit, atm, cash machine]
    properties:
      card: {type: card, ask: "With your debit card or your credit card?"}
  claim_time:
    is_a: faq
    label: how long claims take
    words: [payout, paid out, claims take]

instances:
  essential:
    is_a: plan
    label: Essential
    about: our basic cover, for fire, theft and other people's losses
    properties: {price: 18, deductible: 500, courtesy_car: false}
  complete:
    is_a: plan
    label: Complete
    about: our full cover, which adds accidents and water damage
    properties: {price: 31, deductible: 150, courtesy_car: true}
  hale_claims: {is_a: colleague, label: Robin Hale, pronoun: she, about: our claims adjuster}
  hale_loans: {is_a: colleague, label: Robin Hale, pronoun: he, about: our mortgage adviser}
  marlow: {is_a: colleague, label: Ines Marlow, pronoun: she, about: the manager of our evenings for customers}
  sessions: {is_a: perk, label: Doorstep Sessions, about: our monthly jazz concert}
  lantern: {is_a: perk, label: Lantern Cinema, about: our open-air film night, properties: {organiser: marlow}}
  inkwell: {is_a: perk, label: Inkwell Club, about: our reading group, properties: {organiser: marlow}}
  debit_abroad: {is_a: fee_abroad, about: "Debit card payments abroad cost 1.5%.", properties: {card: debit}}
  credit_abroad: {is_a: fee_abroad, about: "Credit card payments abroad are free.", properties: {card: credit}}
  debit_cash: {is_a: cash_limit, about: "You can withdraw $600 a day.", properties: {card: debit}}
  credit_cash: {is_a: cash_limit, about: "You can draw $300 a day, for a 3% fee.", properties: {card: credit}}
  usual_payout: {is_a: claim_time, about: "Most claims are paid within five working days."}

tasks:
  make_claim:
    builds: claim
    words: [make a claim, file a claim, claim, report]
    ask: I'm sorry to hear that. Tell me what happened.
    confirm: true
    done: "Your {type} claim is in."
  answer_question:
    finds: faq
    words: [fee, charge, limit]
