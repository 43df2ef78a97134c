version: "3.1"
rules:
  - {rule: Greet, steps: [{intent: greet}, {action: utter_greet}]}
  - {rule: Say goodbye, steps: [{intent: goodbye}, {action: utter_goodbye}]}
  - {rule: Accept thanks, steps: [{intent: thank}, {action: utter_welcome}]}
  - {rule: Admit to being a bot, steps: [{intent: bot_challenge}, {action: utter_bot}]}
  - {rule: Give the hours, steps: [{intent: opening_hours}, {action: utter_hours}]}
  - {rule: Give the address, steps: [{intent: address}, {action: utter_address}]}
  - {rule: Say how to pay, steps: [{intent: payment_methods}, {action: utter_payment}]}
  - {rule: Sell vouchers, steps: [{intent: gift_vouchers}, {action: utter_vouchers}]}
  - {rule: Answer about jobs, steps: [{intent: jobs}, {action: utter_jobs}]}
  - {rule: Reassure the late, steps: [{intent: running_late}, {action: utter_late}]}
  - {rule: Hand off, steps: [{intent: ask_for_person}, {action: action_hand_off}]}
  - rule: Take a message
    steps: [{intent: leave_message}, {action: message_form}, {active_loop: message_form}]
  - rule: Pass the message on
    condition: [{active_loop: message_form}]
    steps:
      - action: message_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: action_pass_on
