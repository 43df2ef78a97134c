version: "3.1"
stories:
- story: dep_back yes
  steps:
  - intent: dep_back
  - action: utter_offer_dep
  - intent: affirm
  - action: action_deposit
- story: dep_back no
  steps:
  - intent: dep_back
  - action: utter_offer_dep
  - intent: deny
  - action: utter_dep_held
