# Lists.
list_and: "{others} and {last}"
list_or: "{others} or {last}"
list_more: "{some}, and {count} more"
value_true: "yes"
value_false: "no"

# Names and their properties.
entity_which_name: "Which {name} do you mean: {options}?"
entity_which_of_many: I know {count} called {name}. Which one do you mean?
entity_which: Do you mean {options}?
entity_which_again: Sorry, I need to know which one. Is it {options}?
entity_dropped: OK, never mind.
entity_is: "{name} is {about}."
entity_told: "{name}: {about}"
entity_details: For {name}, {details}.
entity_value: The {property} of {name} is {value}.
entity_values: "The {property} of {name}: {value}."
entity_count: "{name} has {value} {property}."
entity_related: "{name}: {property} {value}."
entity_participle: "{name} was {property}: {value}."
entity_topic: Sure. Ask me about {name}.
entity_feature: "{name} {verb} {property}."
entity_true: Yes, {name} {verb} {property}.
entity_false: No, {name} {verb} {property}.
entity_agrees: Yes. {fact}
entity_disagrees: No. {fact}
entity_referrers: "{name} is the {property} of {value}."
entity_among: "{name} is in the {property} of {value}."
entity_unknown: I don't know the {property} of {name}.
entity_nothing: I don't know that about {name}.
entity_extreme: "{name}, whose {property} is {value}."
entity_tie: "{name} have the same {property}, {value}."
entity_alike: I know of no difference between {name}.
entity_list: I know of {value}.
context_which: Which {name} do you mean?
context_only: "There are only {count}: {options}."
context_only_one: "There is only one: {options}."

# Tasks: questions.
task_which: "Which do you want to do: {options}?"
task_meant: Would you like me to start a new {type}?
task_which_record: "Which {type} do you mean: {options}?"
task_ask_kind: "Which kind of {owner} is it: {options}?"
task_ask_kind_openly: Which kind of {owner} is it?
task_ask_choice: "Which {property} for the {owner}: {options}?"
task_ask_choice_openly: Which {property} for the {owner}?
task_ask_options: "{question} {options}?"
task_ask_value: What is the {property} for the {owner}?
task_ask_part: What is the {owner}'s {property}?
task_ask_count: How many {property}?
task_ask_truth: "{property}: yes or no?"
task_ask_slot: Is {value} the {options}?
task_ask_line: Is that for {options}?
task_ask_reading: Do you mean {options}?
task_ask_change: Shall I change the {property} to {value}?
task_ask_what_to_change: What should I change?
task_ask_what_to_drop: Which one should I take out?
task_confirm: Please check your {summary}. Is that right?
task_confirm_again: That one has gone through already. This would be your new {summary}. Shall I put it in too?
task_confirm_amend: I would then have your {summary}. Shall I make that change?
task_confirm_cancel: I have your {summary}. Shall I cancel it?
task_offer_told: "{question} Shall I use {value}?"
task_offer_nearest: Would {value} do?
task_unchecked: Sorry, I couldn't check that just now. I have kept everything. Shall I try again?
task_uncommitted: Sorry, something went wrong, and I can't be sure that went through. Shall I try again?
search_ask: "Which {property}: {options}?"
search_ask_openly: Which {property}?
search_ask_instance: "Which one do you mean: {options}?"

# Tasks: what is said before a question.
task_changed: OK, {value} instead.
task_taken: I have noted {value}.
task_between: "{value} won't do: it must be between {min} and {max}."
task_at_least: "{value} won't do: it must be at least {min}."
task_at_most: "{value} won't do: it must be at most {max}."
task_no_such_moment: "{value} isn't a real {kind}."
task_other_unit: Sorry, I need the {property} in {unit}.
task_inexact: I can't choose the {property} for you, so I need an exact one.
task_question_alone: Please ask me your question again by itself.
task_ruled_out: OK, not {value}.
task_line_dropped: OK, I have taken that one out.
task_restarted: OK, let's start again.
task_needed: I can't go on without the {property}. Tell me when you have it, or say "cancel".
task_no_such_code: "{value} doesn't look like a valid {property}."
task_no_such_code_like: "{value} doesn't look like a valid {property}, such as {example}."
task_not_future: "{value} has already passed."
task_not_past: "{value} is still to come."
task_closed: We are closed on {value}.
task_out_of_hours: "{value} won't do: our hours are {hours}."
task_hours: "{opens} to {closes}"
task_unavailable: Sorry, {value} isn't available.
task_none_for: Sorry, there is no {property} left for {value}.
task_unused: I have no place for {value}.
task_one_at_a_time: I take one thing at a time, so please ask for {value} after this.
task_put_off: I'll do {value} after this.
task_other_zone: We go by {zone} time, so I can't take {value} in another zone. Please give me our time.
task_afterwards: I'll do the {type} after this.
task_switched: OK, I have dropped the {type}.
task_kept: I have kept {value}.
task_only_one: I can only take one.
task_need_choice: Sorry, I need one of these to go on, or you can say "cancel".
task_need_truth: Sorry, I need a yes or a no, or you can say "cancel".
task_need_number: Sorry, I need a number, or you can say "cancel".
task_need_date: Sorry, I need a date, such as 14 March.
task_need_time: Sorry, I need a time, such as 6:30 pm.
task_need_phone: Sorry, I need a phone number of 7 to 15 digits.
task_need_email: Sorry, I need an email address, such as name@example.com.
task_need_other: Sorry, I didn't get that. I need it to go on, or you can say "cancel".

# The parts of a {summary}: a headline, and then a sentence of details.
task_summary: "{type} {details}"
task_for_things: for {value}
task_line: "{count} x {item}"
task_on_date: on {value}
task_at_time: at {value}
task_under_name: in the name of {value}
task_detail: the {property} is {value}
task_details: the {property} are {value}
task_detail_related: it is {property} {value}
task_detail_of: "{detail} for the {owner}"
task_owned: "{owner}'s {property}"
task_is: it is {property}
task_is_not: it is not {property}
task_does: it {property}
task_does_not: it does not {property}
task_there_is: it includes {property}
task_there_is_not: there is no {property}
task_there_are: there are {property}
task_there_are_not: there are no {property}

# Tasks: endings.
task_done: That is done. I have your {summary}.
task_done_amend: It is changed. I now have your {summary}.
task_done_cancel: I have cancelled your {summary}.
task_reference: Your reference is {reference}.
task_refused: Sorry, that can't be done.
task_not_made: I have made no new {type}.
task_unchanged: Your {type} stands as it was.
task_unknown_fate: >-
  I'll stop there. My earlier attempt may have gone through, so please check your {type} with us, quoting {reference}.
task_left: OK, I have left your {type} as it was.
task_none_left: Sorry, there is no {property} left just now.
task_cancelled: OK, I have cancelled this request, so there is no new {type}.
task_stands: Your {summary} still stands.
task_how_to_cancel: To cancel that too, say "cancel my {type}".
task_abandoned: I'll leave the {type} for now. Just ask when you want to start again.
search_nothing: Sorry, I have nothing that matches that.

# Tasks: what was built before.
task_found: I have your {summary}.
task_found_part: For your {type} I have {value}.
task_total: The {property} is {value}.
task_comes_to: For {count}, that comes to {value}.
task_remembered: you arranged your {summary}
task_no_record: I have no {type} on record for you.
task_unlisted: Sorry, I couldn't look that up just now. Please ask me again in a moment.
task_only_in_private: Please ask me about your {type} in a private chat.
task_cannot_cancel: Sorry, I can't cancel your {type} here. Please contact us about it.
task_cannot_amend: Sorry, I can't change your {type} here. Please contact us about it.
