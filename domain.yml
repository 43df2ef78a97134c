version: "3.1"

intents:
  - greet
  - goodbye
  - thank
  - affirm
  - deny
  - stop
  - bot_challenge
  - help
  - ask_for_person
  - inform
  - pick_plan
  - check_balance
  - check_spending
  - pay_card
  - send_money
  - move_money
  - freeze_card
  - order_statement
  - make_claim
  - list_branches
  - branch_hours
  - remember
  - distress

entities:
  - amount: {influence_conversation: false}
  - payee: {influence_conversation: false}
  - account: {influence_conversation: false}
  - vendor: {influence_conversation: false}
  - branch: {influence_conversation: false}
  - plan

slots:
  payee:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: payee, conditions: [{active_loop: send_form}]}
      - {type: from_text, conditions: [{active_loop: send_form, requested_slot: payee}]}
  amount:
    type: any
    mappings:
      - {type: from_entity, entity: amount, conditions: [{active_loop: send_form}, {active_loop: move_form}]}
  confirmed:
    type: bool
    influence_conversation: false
    mappings:
      - {type: from_intent, intent: affirm, value: true, conditions: [{active_loop: send_form, requested_slot: confirmed}]}
      - {type: from_intent, intent: deny, value: false, conditions: [{active_loop: send_form, requested_slot: confirmed}]}
  from_account:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: account, conditions: [{active_loop: move_form}]}
  to_account:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: account, conditions: [{active_loop: move_form}]}
  plan:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: plan}
  address:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_text, conditions: [{active_loop: statement_form, requested_slot: address}]}

forms:
  statement_form:
    ignored_intents: [stop]
    required_slots: [address]
  send_form:
    ignored_intents: [stop]
    required_slots: [payee, amount, confirmed]
  move_form:
    ignored_intents: [stop]
    required_slots: [from_account, to_account, amount]

actions:
  - validate_send_form
  - validate_move_form
  - action_ask_address
  - action_post_statement
  - action_send_money
  - action_move_money
  - action_show_spending
  - action_file_claim
  - action_list_branches
  - action_branch_hours
  - action_clear_transfer

responses:
  utter_greet:
    - text: Hello! I can do your banking, and I remember what you tell me.
  utter_goodbye:
    - text: Goodbye!
  utter_okay:
    - text: Okay.
  utter_welcome:
    - text: You're welcome.
  utter_i_am_a_bot:
    - text: Yes, I'm a bot.
  utter_help:
    - text: I'm a bot. I can show your balance or spending, pay or freeze your card, send or move money, and remember what you tell me.
  utter_call_us:
    - text: You can talk to a person on 555-0100, day and night.
  utter_balance:
    - text: You have $1,200 in checking and $5,400 in savings.
  utter_card_frozen:
    - text: Your card is frozen.
  utter_offer_new_card:
    - text: Shall I send you a new one?
      buttons:
        - {title: "Yes", payload: /affirm}
        - {title: "No", payload: /deny}
  utter_new_card_sent:
    - text: A new card is on its way.
  utter_no_new_card:
    - text: Okay, no new card.
  utter_offer_plans:
    - text: Your card bill is $310. Will you pay the minimum, half or the full balance?
      buttons:
        - {title: The minimum, payload: '/pick_plan{{"plan": "the minimum"}}'}
        - {title: Half, payload: '/pick_plan{{"plan": "half"}}'}
        - {title: The full balance, payload: '/pick_plan{{"plan": "the full balance"}}'}
  utter_card_paid:
    - text: I've paid {plan} of your card bill.
  utter_ask_payee:
    - text: Who should get the money?
  utter_ask_amount:
    - text: How much?
  utter_ask_confirmed:
    - text: Send {amount} dollars to {payee}?
      buttons:
        - {title: "Yes", payload: /affirm}
        - {title: "No", payload: /deny}
  utter_ask_from_account:
    - text: From which account?
  utter_ask_to_account:
    - text: To which account?
  utter_stopped:
    - text: Okay, I've stopped. No money has moved.
  utter_default:
    - text: Sorry, I can't help with that. I can show your balance or spending, pay or freeze your card, and send or move money.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
