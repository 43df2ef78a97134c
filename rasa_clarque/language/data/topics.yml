# Ways to steer an open conversation, one pattern to a line, as in expressions.yml. Only the ensemble listens for them.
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
