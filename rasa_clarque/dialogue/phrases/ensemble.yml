# Said whether or not the ensemble is on. Reword it to name a helpline where your users live.
self_harm: >-
  That sounds very hard, and it matters. I'm only a bot, so please talk to someone now: a person you trust, or a crisis
  line (findahelpline.com lists free ones). If anyone is in danger, call your emergency number.

# Any other danger, to a person or an animal. Reword it to give your own emergency line.
distress: That sounds urgent, and I'm only a bot. Please call for help now, on your emergency number if a life is at risk.
abuse:
  - I'm sorry that this is frustrating. Tell me what you need, and I'll try again.
  - I'd like to help, but let's keep it civil.
  - I won't answer that. I'm here when you need something.

# Documents.
document_piece: "{text} (Source: {source})"
document_near: "I can't say for sure. The nearest I have is this. {text}"
document_more: "{text} Want to hear more?"
document_which: "I have more than one page on that. Do you mean {options}?"
document_end: That is all I have on it.

# Linked concepts.
link_liked: You might like {other} too. {connection}
link_sibling: Both are {kinds}.
link_disliked: Perhaps {other} would suit you better.

# Coherence. No user is asked the same question twice, so more variants make for a longer conversation.
welcome_back: Welcome back!
topic_agreed: [Sure., Gladly.]
ask_liked: ["What do you like most about {topic}?"]
ask_remembered: I remember that you like {topic}. {question}
ask_liked_again: ["What first drew you to {topic}?"]
ask_rapport:
  - What do you like doing in your free time?
  - What kind of music do you like?
  - What food do you like best?
  - What is a book or a film that you like?
no_topic: You choose the subject.
listening: I'm listening.
