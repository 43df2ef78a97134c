version: "3.1"
nlu:
  - {intent: goodbye, examples: "- bye\n- goodbye\n"}
  - {intent: cannot_come, examples: "- cant make\n- cannot come\n"}
rules:
  - rule: Say goodbye
    steps: [{intent: goodbye}, {action: utter_goodbye}]
  - rule: Offer another lesson
    steps: [{intent: cannot_come}, {action: book_form}, {active_loop: book_form}]
  - rule: Save the court
    condition: [{active_loop: hire_form}]
    steps:
      - action: hire_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: action_save_court
  - rule: Save the purchase
    condition: [{active_loop: buy_form}]
    steps:
      - action: buy_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_moment
      - action: action_save_purchase
      - action: utter_enjoy
