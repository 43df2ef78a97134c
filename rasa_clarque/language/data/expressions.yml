# Set expressions, one pattern to a line. A pattern matches a whole message, less its final punctuation. `rest` is what
# it is about, and {name} stands for any line under that name.
before an order: |
  (?:(?:please|ok|okay|now|so|and|hey|oh|actually|can you|could you|would you|i want you to)[, ]+)*
before a topic: |
  (?:(?:please|ok|okay|yes|yeah|sure|no|now|so|and|well|hi|hello|hey|oh|anyway|can you|could you)[,! ]+)*
talk: |
  (?:let'?s|(?:can|could|shall) we|i (?:just )?(?:want to|wanna)|i(?:'d| would) (?:like to|rather)) (?:talk|chat)

# What a message does as a whole.
recall: |
  tell me about (?!yourself|you$)(?P<rest>.+)
follow_up: |
  (?:what|how) about (?!you$|yourself$|u$)(?P<rest>(?:\S+ ){0,4}\S+)
  (?P<rest>when|where|why|who with|with whom|how long|how many)
  (?P<rest>when|where|why)(?: was| is|'s) that(?: again)?
how_are_you: |
  (?:(?:hi|hello|hey)[,! ]+)?(?:how (?:are|r) (?:you|u)(?: doing)?(?: today)?|how'?s it going|what'?s up|sup)

# Ways to steer an open conversation. Only the ensemble listens for them.
change: |
  (?:{talk} about|discuss) (?:something|anything) (?:else|different|new)
  (?:let'?s |can we |could we )?(?:change|switch) (?:the )?(?:subject|topics?)|(?:a )?(?:new|next|different|another) (?:subject|topic)
chat: |
  {talk}(?: about (?:something|anything))?(?: (?:with|to) (?:me|you))?(?: for a (?:bit|while))?|(?:talk|chat) (?:to|with) me(?: again)?
  i'?m bored|i am bored|i'?m back|i am back|ask me (?:something|anything|a question)
topic: |
  (?:{talk} about|(?:let'?s|can we|could we) discuss) (?P<rest>(?:\S+ ){0,5}?\S+)(?: now| instead| again)?
more: |
  (?:tell me |say |some )?more(?: about (?:it|that|this))?|go on|keep going|carry on|continue|what else|and then
news: |
  (?:(?:is there |do you have |got )?any |(?:what'?s|what is|tell me|give me|show me|read me) the |the )?(?:latest |recent )?(?:news|headlines)(?: today)?(?: (?:about|on|of|from) (?P<rest>.+))?
  (?:what'?s|what is|anything) new(?: (?:with|about|at|in) (?!you$)(?P<rest>.+))?
