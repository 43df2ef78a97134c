version: "3.1"
intents:
- greet
- bye
- thx
- is_bot
- affirm: {use_entities: []}
- deny: {use_entities: []}
- stop
- inform
- out_of_scope
- complain
- book_rm
- cancel_bk
- wifi_pw
- parking
- towels
- late_co: {use_entities: []}
- brkfst
- pick_bf
entities: [room, day, number, ref, tray]
slots:
  room:
    type: categorical
    values: [single, double, twin, suite]
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: room, conditions: [{active_loop: book_form}]}
  day:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: day, conditions: [{active_loop: book_form}]}
  nights:
    type: float
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: number, conditions: [{active_loop: book_form}]}
  guest_name:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_text, not_intent: stop, conditions: [{active_loop: book_form, requested_slot: guest_name}]}
  book_ok:
    type: bool
    influence_conversation: false
    mappings:
    - {type: from_intent, intent: affirm, value: true, conditions: [{active_loop: book_form, requested_slot: book_ok}]}
    - {type: from_intent, intent: deny, value: false, conditions: [{active_loop: book_form, requested_slot: book_ok}]}
  ref:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: ref, conditions: [{active_loop: cancel_form}]}
  reason:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_text, not_intent: stop, conditions: [{active_loop: cancel_form, requested_slot: reason}]}
  cxl_ok:
    type: bool
    influence_conversation: false
    mappings:
    - {type: from_intent, intent: affirm, value: true, conditions: [{active_loop: cancel_form, requested_slot: cxl_ok}]}
    - {type: from_intent, intent: deny, value: false, conditions: [{active_loop: cancel_form, requested_slot: cxl_ok}]}
  tray:
    type: categorical
    values: [full english, continental, porridge]
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: tray}
forms:
  book_form:
    required_slots: [room, day, nights, guest_name, book_ok]
  cancel_form:
    required_slots: [ref, reason, cxl_ok]
responses:
  utter_greet: [{text: "Hello, this is the Quillet Hotel. How can I help?"}]
  utter_bye: [{text: "Goodbye, come again."}]
  utter_thx: [{text: "You're welcome."}]
  utter_is_bot: [{text: "I'm the hotel's bot."}]
  utter_oos: [{text: "I can only help with the hotel, I'm afraid."}]
  utter_complain: [{text: "I'm sorry about that. The duty manager is on extension 0 and will put it right."}]
  utter_wifi: [{text: "The network is QuilletGuest and the password is seagull42."}]
  utter_parking: [{text: "The car park is behind the hotel and costs £8 a day."}]
  utter_default: [{text: "Sorry, I didn't understand that."}]
  utter_ask_room: [{text: "Which kind of room: single, double, twin or suite?"}]
  utter_ask_day: [{text: "Which day do you arrive?"}]
  utter_ask_nights: [{text: "How many nights?"}]
  utter_ask_guest_name: [{text: "What name is the booking under?"}]
  utter_ask_book_ok: [{text: "A {room} room from {day} for {nights} night(s), under {guest_name}. Shall I book it?"}]
  utter_ask_ref: [{text: "What's your booking reference? It starts with HB."}]
  utter_ask_reason: [{text: "Why are you cancelling?"}]
  utter_ask_cxl_ok: [{text: "Cancel booking {ref}? This can't be undone."}]
  utter_offer_late: [{text: "Late checkout until 2pm is £20. Shall I add it to your bill?"}]
  utter_no_late: [{text: "Checkout stays at 11am."}]
  utter_bf_menu:
  - text: "Which breakfast shall I send up?"
    buttons:
    - {title: "Full English (£14)", payload: '/pick_bf{{"tray": "full english"}}'}
    - {title: "Continental (£9)", payload: '/pick_bf{{"tray": "continental"}}'}
    - {title: "Porridge (£5)", payload: '/pick_bf{{"tray": "porridge"}}'}
actions: [action_book, action_cancel, action_towels, action_late_co, action_order_bf, action_stopped, action_fallback]
session_config: {session_expiration_time: 60, carry_over_slots_to_new_session: true}
