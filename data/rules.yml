version: "3.1"

rules:
  - rule: Greet
    steps: [{intent: greet}, {action: utter_greet}]
  - rule: Say goodbye
    steps: [{intent: goodbye}, {action: utter_goodbye}]
  - rule: Accept thanks
    steps: [{intent: thank}, {action: utter_welcome}]
  - rule: Admit to being a bot
    steps: [{intent: bot_challenge}, {action: utter_i_am_a_bot}]
  - rule: Say what the bot can do
    steps: [{intent: help}, {action: utter_help}]
  - rule: Say how to reach a person
    steps: [{intent: ask_for_person}, {action: utter_call_us}]
  - rule: Show the balance
    steps: [{intent: check_balance}, {action: utter_balance}]
  - rule: Show spending
    steps: [{intent: check_spending}, {action: action_show_spending}]

  - rule: List the branches
    steps: [{intent: list_branches}, {action: action_list_branches}]
  - rule: Say whether a branch opens on Saturdays
    steps: [{intent: branch_hours}, {action: action_branch_hours}]

  # ontology.yml has a task make_claim, so the form exists without a line in domain.yml.
  - rule: Start a claim
    steps:
      - intent: make_claim
      - action: make_claim_form
      - active_loop: make_claim_form
  - rule: File the claim
    condition:
      - active_loop: make_claim_form
    steps:
      - action: make_claim_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: action_file_claim

  - rule: Start to send money
    steps:
      - intent: send_money
      - action: send_form
      - active_loop: send_form
  - rule: Send the money
    condition:
      - active_loop: send_form
    steps:
      - action: send_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: action_send_money

  - rule: Start to move money
    steps:
      - intent: move_money
      - action: move_form
      - active_loop: move_form
  - rule: Move the money
    condition:
      - active_loop: move_form
    steps:
      - action: move_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: action_move_money

  - rule: Start to order a statement
    steps:
      - intent: order_statement
      - action: statement_form
      - active_loop: statement_form
  - rule: Post the statement
    condition:
      - active_loop: statement_form
    steps:
      - action: statement_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: action_post_statement

  - rule: Stop whatever is under way
    steps:
      - intent: stop
      - action: action_deactivate_loop
      - active_loop: null
      - action: action_clear_transfer
      - action: utter_stopped
