# Questions about a host bot's intents, forms and data.
intent_confirm: 'Is this what you mean: {option}?'
intent_make_sure: 'Just to be sure: {option}?'
intent_choose: 'Which do you mean: {options}?'
intent_rephrase: Sorry, I didn't follow that. Could you put it another way?
intent_declined: Sorry about that. Could you tell me in other words what you need?
intent_qualified: 'I think you mean "{option}", so:'
intent_give_up: Sorry, I can't work out what you need. Let's try something else.

choice_again: 'Sorry, I need just one of these: {options}?'
choice_again_listed: Sorry, I need just one. Which is it?
choice_yes_or_no: 'Please say yes or no. {question}'
choice_out_of_range: 'There are only {count} to choose from. {question}'
choice_unclear: Sorry, I need a clear answer.
choice_dropped: Okay, never mind.
choice_expired: That choice is no longer open.
choice_or: '{first}, or {last}'

hitch_wait: Take your time.
hitch_condition: I can't promise that, so I've done nothing yet.
hitch_question: I can't answer that here, so I've done nothing yet.
hitch_leftover: I didn't follow all of that, so I've done nothing yet.

request_negated: Okay, I won't. What would you like me to do?
request_unreal: "I haven't done anything. Is this what you want now: {option}?"
request_one: 'I may only manage one at a time. Which shall it be first: {options}?'
form_switched: Okay, I've dropped that, and will do this instead.
form_elsewhere: We're in the middle of something in another chat. Let's finish it there first.
form_restarted: Okay, let's start again.
form_cancelled: Okay, I've dropped that.
form_repeat: Here is the question again.
form_needs: That's all right, but I can't go on without an answer. You can say "cancel" to stop.
no_person: Sorry, I can't put you through to a person here.

hand_off_over: I'm back. Let's go on from where we were.
# These are for the agent.
hand_off_asked: 'The customer asked for a person: "{said}".'
hand_off_failure: The bot could not help the customer.
hand_off_distress: 'The customer may be in danger: "{said}".'
hand_off_wanted: 'They began with "{wanted}".'
hand_off_values: So far they have given {values}.
hand_off_failed: The bot got nowhere with {failed}.

leftover: I can't take "{words}" into account.
leftover_values: Shall I go ahead now with {values}?
leftover_anyway: Shall I go on without it?
leftover_refused: Okay, I haven't done that.

button_yes: 'Yes'
button_no: 'No'
button_none: Something else

slot_which: '{options}?'
slot_option: '{value} as the {slot}'
slot_either: 'Which {slot}: {options}?'
slot_one: 'I can take only one {slot} at a time. Which shall it be: {options}?'
slot_which_again: 'What would you like to change: {options}?'
slot_again: Okay, let's change the {slot}.
slot_change: Do you want to change the {slot} from {old} to {new}?
slot_changed: Okay, I've changed the {slot} to {new}.
slot_kept: I've kept the {slot} as {old}.
slot_negated: Okay, not {value}.

which_one: 'Which {name} do you mean: {options}?'
which_listed: Which {name} do you mean?
which_many: I know {count} that match {name}. Which one do you mean?

unavailable: Sorry, something went wrong on my side. Please try again in a moment.
slot_still: Still {value}?
