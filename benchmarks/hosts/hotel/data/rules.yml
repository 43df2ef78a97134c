version: "3.1"
rules:
- rule: greet
  steps: [{intent: greet}, {action: utter_greet}]
- rule: bye
  steps: [{intent: bye}, {action: utter_bye}]
- rule: thx
  steps: [{intent: thx}, {action: utter_thx}]
- rule: is_bot
  steps: [{intent: is_bot}, {action: utter_is_bot}]
- rule: out_of_scope
  steps: [{intent: out_of_scope}, {action: utter_oos}]
- rule: complain
  steps: [{intent: complain}, {action: utter_complain}]
- rule: wifi_pw
  steps: [{intent: wifi_pw}, {action: utter_wifi}]
- rule: parking
  steps: [{intent: parking}, {action: utter_parking}]
- rule: towels
  steps: [{intent: towels}, {action: action_towels}]
- rule: brkfst
  steps: [{intent: brkfst}, {action: utter_bf_menu}]
- rule: pick_bf
  steps: [{intent: pick_bf}, {action: action_order_bf}]
- rule: nlu_fallback
  steps: [{intent: nlu_fallback}, {action: action_fallback}]
- rule: start book_form
  steps: [{intent: book_rm}, {action: book_form}, {active_loop: book_form}]
- rule: submit book_form
  condition: [{active_loop: book_form}]
  steps:
  - action: book_form
  - active_loop: null
  - slot_was_set: [{requested_slot: null}]
  - action: action_book
- rule: stop book_form
  condition: [{active_loop: book_form}]
  steps:
  - intent: stop
  - action: action_deactivate_loop
  - active_loop: null
  - action: action_stopped
- rule: start cancel_form
  steps: [{intent: cancel_bk}, {action: cancel_form}, {active_loop: cancel_form}]
- rule: submit cancel_form
  condition: [{active_loop: cancel_form}]
  steps:
  - action: cancel_form
  - active_loop: null
  - slot_was_set: [{requested_slot: null}]
  - action: action_cancel
- rule: stop cancel_form
  condition: [{active_loop: cancel_form}]
  steps:
  - intent: stop
  - action: action_deactivate_loop
  - active_loop: null
  - action: action_stopped
