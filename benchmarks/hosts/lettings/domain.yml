version: "3.1"
intents:
- hi
- cya
- ta
- robot
- affirm: {use_entities: []}
- deny: {use_entities: []}
- abort
- inform
- out_of_scope
- moan
- book_view
- rpt_fix
- rent_info
- hrs
- locksmith
- dep_back: {use_entities: []}
- renew
- set_term
entities: [area, kind, number, priority, term]
slots:
  area:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: area, conditions: [{active_loop: view_form}]}
  kind:
    type: categorical
    values: [flat, house, bungalow]
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: kind, conditions: [{active_loop: view_form}]}
  bedrooms:
    type: float
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: number, conditions: [{active_loop: view_form}]}
  name:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_text, not_intent: abort, conditions: [{active_loop: view_form, requested_slot: name}]}
  sure:
    type: bool
    influence_conversation: false
    mappings:
    - {type: from_intent, intent: affirm, value: true, conditions: [{active_loop: view_form, requested_slot: sure}]}
    - {type: from_intent, intent: deny, value: false, conditions: [{active_loop: view_form, requested_slot: sure}]}
  address:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_text, not_intent: abort, conditions: [{active_loop: fix_form, requested_slot: address}]}
  problem:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_text, not_intent: abort, conditions: [{active_loop: fix_form, requested_slot: problem}]}
  priority:
    type: categorical
    values: [urgent, routine]
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: priority, conditions: [{active_loop: fix_form}]}
  term:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: term}
forms:
  view_form:
    required_slots: [area, kind, bedrooms, name, sure]
  fix_form:
    required_slots: [address, problem, priority]
responses:
  utter_hi: [{text: "Hi, Brackenpost Lettings here. What can I do for you?"}]
  utter_cya: [{text: "Bye for now."}]
  utter_ta: [{text: "Happy to help."}]
  utter_robot: [{text: "I'm an automated assistant."}]
  utter_oos: [{text: "I only deal with lettings, sorry."}]
  utter_moan: [{text: "Sorry to hear it. Write to complaints@brackenpost.example and we'll reply in 3 working days."}]
  utter_rent: [{text: "Rent is due on the 1st of the month, by standing order."}]
  utter_hrs: [{text: "We're open 9 to 5:30 on weekdays and 10 to 1 on Saturdays."}]
  utter_default: [{text: "Sorry, I did not understand. Can you put it another way?"}]
  utter_ask_area: [{text: "Which area are you looking in?"}]
  utter_ask_kind: [{text: "A flat, a house or a bungalow?"}]
  utter_ask_bedrooms: [{text: "How many bedrooms?"}]
  utter_ask_name: [{text: "What's your full name?"}]
  utter_ask_sure: [{text: "A {bedrooms} bed {kind} in {area}, for {name}. Shall I arrange the viewing?"}]
  utter_ask_address: [{text: "What's the address of the property?"}]
  utter_ask_problem: [{text: "Please describe the problem."}]
  utter_ask_priority: [{text: "Is it urgent or routine?"}]
  utter_offer_dep: [{text: "I can release your deposit less £90 for cleaning. Do you accept that?"}]
  utter_dep_held: [{text: "The deposit stays in the scheme for now."}]
  utter_terms:
  - text: "Which term would you like to renew on?"
    buttons:
    - {title: "6 months", payload: '/set_term{{"term": "6 months"}}'}
    - {title: "12 months", payload: '/set_term{{"term": "12 months"}}'}
    - {title: "Rolling monthly", payload: '/set_term{{"term": "rolling monthly"}}'}
actions: [action_view, action_fix, action_locksmith, action_deposit, action_renew, action_abort, action_fallback]
session_config: {session_expiration_time: 60, carry_over_slots_to_new_session: true}
