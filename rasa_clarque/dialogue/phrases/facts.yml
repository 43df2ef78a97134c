# Being told.
noted: [Got it., Noted.]
noted_fact: ["Got it: {fact}.", "Noted: {fact}."]
corrected: "Corrected: {fact}."
changed: "{noted} Before, {old}."
replaced: "{noted} That replaces what you told me before."
kept: "I have kept this for later: {text}."
dropped: No problem.

# Asking.
with_options: "{question} {options}?"
then: "{question}, then?"
which_when: When do you mean?
which_where: Where do you mean?
any_when: any time
any_where: anywhere
which_event: Which one do you mean?
which_person: Who do you mean by "{pronoun}"?
which_thing: What do you mean by "{pronoun}"?
instead_of: '"{new}" instead of what?'

# Answering.
answer_yes: Yes, {fact}.
answer_no: No, {fact}.
unknown: [I don't know., I haven't been told that.]
edge_unknown: I know that {fact}, but not {edge}.
qualified: What I know is that {fact}.
near_miss: I can't say. What I do know is that {fact}.
hedged: "{fact} (though that is not certain)"
reported: according to {source}, {fact}
last_heard: The last I heard, {fact}.
has_nothing: As far as I know, {fact}.
passage: '{when} you told me: "{text}"'
passage_about: '{when} you told me, speaking of {about}: "{text}"'
passage_reworded: "{when} you told me that {fact}"
passage_day: 'By "{words}" you meant {day}.'
passage_former: "{passage} That has changed since."
passage_and_before: "{passage} Before that, I had this: {before}."
passage_recorded: "Our records show this: {text}."
passage_noted: "{text}"
passage_under: "{heading} – {text}"
today: Today
on_day: On {day}
no_longer: No, that has changed. Before, {fact}.
more: There is more; ask me about one part of it.

# Seeing and erasing.
recalled: "Here is what I know, the newest first. {facts}"
nothing_known: I don't know anything about {topic}.
forgotten_facts: Done. I have forgotten that {facts}.
forgotten_more: "{count} more things"
forgotten: Done. I have forgotten that.
nothing_to_forget: I found nothing like that to forget.
confirm_erasing: Shall I forget everything that you have told me? It cannot be undone.
erased: Done. I have forgotten everything that you told me.
confirm_erasing_the_rest: I would keep what you named. {facts} Shall I forget everything else? It cannot be undone.
erased_the_rest: Done. I have kept that, and forgotten everything else that you told me.
confirm_forgetting: This is what I have that fits. {facts} Shall I forget that?
confirm_forgetting_too: I also have this. {facts} Shall I forget that too?
erasing_a_booking: That includes a booking that is still to come. It will stand, but I may no longer be able to change or cancel it.
nothing_to_spare: I can't tell what you want me to keep, so I have erased nothing.
no_memory_here: I can't keep or recall personal details in this chat, as I can't tell who else can read it.
not_erased: All right, I have kept everything.
memory_full: I can't keep that, because my memory for you is full. Ask me to forget something first.
