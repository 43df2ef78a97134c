types:
  job:
    properties:
      bays: {type: number, many: true, min: 1, max: 40, words: [bay, space], ask: "Which bay?"}
      grade: {type: grade}
  charger: {is_a: job, words: [charging point]}
  barrier: {is_a: job, words: [gate, bollard]}
  grade:
    properties:
      price: {type: number}
  incident: {}
  lockout:
    is_a: incident
    label: entry trouble
    words: [lost my ticket, fob, stuck inside]
    properties:
      needs_escort: {type: boolean, words: [escort], ask: "Would you like an escort?"}
      level: {type: text, ask: "Where are you standing?"}
  damage:
    is_a: incident
    words: [damaged, smashed, dent]
    properties:
      police: {type: boolean, words: [officer], ask: "Did you call the police?"}
  weather_damage: {is_a: damage, label: damage by weather, words: [hail, storm, branch]}
  vandalism:
    is_a: damage
    words: [keyed, graffiti, broke into]
    properties:
      witness: {type: person}
  person:
    properties:
      name: {type: name}
      email: {type: email}
  permit: {}
  resident: {is_a: permit, words: [local]}
  visitor: {is_a: permit, words: [guest]}
  trade: {is_a: permit, words: [contractor]}
  rule:
    properties:
      permit: {type: permit}
  overnight_rule: {is_a: rule, words: [overnight]}
  trailer_rule: {is_a: rule, words: [trailer, caravan]}
instances:
  basic: {is_a: grade, about: a plain painted unit, properties: {price: 300}}
  premium: {is_a: grade, words: [deluxe], about: a heated stainless unit, properties: {price: 750}}
  overnight_resident: {is_a: overnight_rule, about: "Staying overnight is free.", properties: {permit: resident}}
  overnight_visitor: {is_a: overnight_rule, about: "Staying overnight costs $12.", properties: {permit: visitor}}
  overnight_trade: {is_a: overnight_rule, about: "Staying overnight costs $20.", properties: {permit: trade}}
  trailer_resident: {is_a: trailer_rule, about: "A trailer costs $4 a day.", properties: {permit: resident}}
  trailer_visitor: {is_a: trailer_rule, about: "A trailer costs $9 a day.", properties: {permit: visitor}}
tasks:
  install: {builds: job, confirm: false, words: [want, need, install, fit]}
  log_incident: {builds: incident, confirm: false, words: [log an incident, report], ask: "Tell me what went on."}
  rules: {finds: rule, words: [cost, fee, allowed]}
