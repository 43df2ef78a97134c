version: "3.1"
rules:
- rule: hi
  steps: [{intent: hi}, {action: utter_hi}]
- rule: cya
  steps: [{intent: cya}, {action: utter_cya}]
- rule: ta
  steps: [{intent: ta}, {action: utter_ta}]
- rule: robot
  steps: [{intent: robot}, {action: utter_robot}]
- rule: out_of_scope
  steps: [{intent: out_of_scope}, {action: utter_oos}]
- rule: moan
  steps: [{intent: moan}, {action: utter_moan}]
- rule: rent_info
  steps: [{intent: rent_info}, {action: utter_rent}]
- rule: hrs
  steps: [{intent: hrs}, {action: utter_hrs}]
- rule: locksmith
  steps: [{intent: locksmith}, {action: action_locksmith}]
- rule: renew
  steps: [{intent: renew}, {action: utter_terms}]
- rule: set_term
  steps: [{intent: set_term}, {action: action_renew}]
- rule: nlu_fallback
  steps: [{intent: nlu_fallback}, {action: action_fallback}]
- rule: start view_form
  steps: [{intent: book_view}, {action: view_form}, {active_loop: view_form}]
- rule: submit view_form
  condition: [{active_loop: view_form}]
  steps:
  - action: view_form
  - active_loop: null
  - slot_was_set: [{requested_slot: null}]
  - action: action_view
- rule: stop view_form
  condition: [{active_loop: view_form}]
  steps:
  - intent: abort
  - action: action_deactivate_loop
  - active_loop: null
  - action: action_abort
- rule: start fix_form
  steps: [{intent: rpt_fix}, {action: fix_form}, {active_loop: fix_form}]
- rule: submit fix_form
  condition: [{active_loop: fix_form}]
  steps:
  - action: fix_form
  - active_loop: null
  - slot_was_set: [{requested_slot: null}]
  - action: action_fix
- rule: stop fix_form
  condition: [{active_loop: fix_form}]
  steps:
  - intent: abort
  - action: action_deactivate_loop
  - active_loop: null
  - action: action_abort
