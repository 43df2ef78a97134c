version: "3.1"

stories:
  - story: Freeze a card and order a new one
    steps:
      - intent: freeze_card
      - action: action_clear_transfer
      - action: utter_card_frozen
      - action: utter_offer_new_card
      - intent: affirm
      - action: utter_new_card_sent

  - story: Freeze a card and keep it
    steps:
      - intent: freeze_card
      - action: action_clear_transfer
      - action: utter_card_frozen
      - action: utter_offer_new_card
      - intent: deny
      - action: utter_no_new_card

  - story: Pay the card bill
    steps:
      - intent: pay_card
      - action: action_clear_transfer
      - action: utter_offer_plans
      - intent: pick_plan
        entities: [plan]
      - action: utter_card_paid

  - story: Take an okay that answers nothing
    steps:
      - intent: affirm
      - action: utter_okay
