# What people put round the answer to an open question. One pattern to a line, in any case.
opening: |
  (?:ok(?:ay)?|well|oh|um+|sure|yes|yeah|no|sorry|actually|please|maybe|probably|just|i think|i guess)\b[ ,.!]*
  (?:(?:how|what) about|let'?s (?:do|try|say|go with)|(?:make|change) (?:it|that)(?: to)?)[ ]
  (?:it|that|this|he|she|i|we|they|(?:my|his|her|their|our|the) \w+(?:'s \w+| \w+)??)(?:'s|'m|'re| is| am| are| was)[ ]
  (?:its|im|call me|i meant?)[ ]
  (?:somewhere |right |parked )?(?:at|in|on|to|from|for|under|near|around)[ ]
closing: |
  please|thanks|thank you|instead|i think|i guess|right now
  (?:is|would be|will be|sounds) (?:fine|good|great)(?: with me| for me)?
before a name: |
  \b(?:name(?:'s| is| was|:| of)|named|called|call me|under(?! the name))\s+
# Between a property's word and its value.
link: |
  \s*(?:(?:is|was|are|should be|will be|to)\s|'s\s|[:=])\s*(?:(?:at|in|on)\s)?
