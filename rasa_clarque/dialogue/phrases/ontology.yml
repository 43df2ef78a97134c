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
entity_extreme: "{name} ({property}: {value})."
entity_tie: "{name} have the same {property}: {value}."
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
task_ask_reading: Do you mean {options}?
task_ask_change: Shall I change the {property} to {value}?
task_ask_what_to_change: What should I change?
task_confirm: "I have this: {summary}. Is that right?"
task_confirm_again: "That one has gone through already. Shall I put in a new one: {summary}?"
task_confirm_amend: "It would then be: {summary}. Shall I make that change?"
task_confirm_cancel: "Shall I cancel this: {summary}?"
task_offer_told: "{question} Shall I use {value}?"
task_offer_nearest: Would {value} do?
task_unchecked: Sorry, I couldn't check that just now. I have kept everything. Shall I try again?
search_ask: "Which {property}: {options}?"
search_ask_openly: Which {property}?
search_ask_instance: "Which one do you mean: {options}?"

# Tasks: what is said before a question.
task_changed: OK, {value} instead.
task_between: "{value} won't do: it must be between {min} and {max}."
task_at_least: "{value} won't do: it must be at least {min}."
task_at_most: "{value} won't do: it must be at most {max}."
task_no_such_moment: "{value} isn't a real {kind}."
task_other_unit: Sorry, I need the {property} in {unit}.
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

# Tasks: endings.
task_summary: "{type} ({details})"
task_detail: "{property}: {value}"
task_done: "Done: {summary}."
task_done_amend: "It is changed: {summary}."
task_done_cancel: "It is cancelled: {summary}."
task_left: OK, I have left it as it was.
task_none_left: Sorry, there is no {property} left just now.
task_cancelled: OK, I have cancelled that.
task_abandoned: I'll leave the {type} for now. Just ask when you want to start again.
search_nothing: Sorry, I have nothing that matches that.

# Tasks: what was built before.
task_found: "I have this for you: {summary}."
task_found_part: For your {type} I have {value}.
task_total: The {property} is {value}.
task_remembered: "you arranged this: {summary}"
task_no_record: I have no {type} on record for you.
task_cannot_cancel: Sorry, I can't cancel your {type} here. Please contact us about it.
task_cannot_amend: Sorry, I can't change your {type} here. Please contact us about it.
