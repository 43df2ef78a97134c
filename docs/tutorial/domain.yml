version: "3.1"
intents: [greet, goodbye, thank, bot_challenge, opening_hours, address, payment_methods, gift_vouchers, jobs,
  running_late, leave_message, ask_for_person]
slots:
  name:
    type: text
    influence_conversation: false
    mappings: [{type: from_text, conditions: [{active_loop: message_form, requested_slot: name}]}]
  message:
    type: text
    influence_conversation: false
    mappings: [{type: from_text, conditions: [{active_loop: message_form, requested_slot: message}]}]
forms:
  message_form: {required_slots: [name, message]}
actions: [action_pass_on, action_hand_off]
responses:
  utter_greet: [{text: "Hello! I can book your dog in, or take a message."}]
  utter_goodbye: [{text: "See you soon."}]
  utter_welcome: [{text: "You're welcome."}]
  utter_bot: [{text: "Yes, I'm a bot."}]
  utter_hours: [{text: "We open at 9, and close at 5 on weekdays and at noon on Saturdays."}]
  utter_address: [{text: "We are at 4 Mill Lane."}]
  utter_payment: [{text: "You can pay by card or in cash."}]
  utter_vouchers: [{text: "Gift vouchers are sold at the front desk."}]
  utter_jobs: [{text: "We have no vacancies just now."}]
  utter_late: [{text: "We hold every appointment for 15 minutes."}]
  utter_ask_name: [{text: "What is your name?"}]
  utter_ask_message: [{text: "What is your message?"}]
  utter_default: [{text: "Sorry, I can't help with that."}]
