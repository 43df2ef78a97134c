version: "3.1"
stories:
- story: late_co yes
  steps:
  - intent: late_co
  - action: utter_offer_late
  - intent: affirm
  - action: action_late_co
- story: late_co no
  steps:
  - intent: late_co
  - action: utter_offer_late
  - intent: deny
  - action: utter_no_late
