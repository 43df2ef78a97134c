# Questions about groups of intents.
group_known: 'I can see that this is about {group}. {question}'
group_listed: Which of these do you mean?
