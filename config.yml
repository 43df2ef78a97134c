recipe: default.v1
assistant_id: clarque-example
language: en

importers:
  - name: rasa_clarque.components.ClarqueImporter

pipeline:
  - name: rasa_clarque.components.FrameExtractor
  - name: WhitespaceTokenizer
  - name: rasa_clarque.components.SentenceFeaturizer
  - name: CountVectorsFeaturizer
  - name: LogisticRegressionClassifier
    max_iter: 300
  - name: RegexEntityExtractor
  - name: EntitySynonymMapper
  - name: rasa_clarque.components.AmbiguityDetector
    labels:
      ask_for_person: Talk to a person
      pay_card: Pay your credit card
      send_money: Send money to someone
      move_money: Move money between your accounts
      check_balance: See your balance
      check_spending: See what you spent
      freeze_card: Freeze your card
      order_statement: Get a statement by post
      make_claim: Make an insurance claim
      list_branches: See our branches
      branch_hours: Check whether a branch is open on Saturdays
    exclude: [greet, goodbye, thank, stop, help, bot_challenge, pick_plan]
    ambiguous:
      pay: [pay_card, send_money]
      payment: [pay_card, send_money]
    always_confirm: [freeze_card]
    harmless: [check_balance]
    memory_intents: [remember, distress]

policies:
  - name: AugmentedMemoizationPolicy
    max_history: 3
  - name: RulePolicy
  - name: rasa_clarque.components.ClarificationPolicy
    slot_labels:
      from_account: source account
      to_account: receiving account
    roll_over: 40
