# What people put round the answer to an open question. One pattern to a line, in any case.
opening: |
  (?:ok(?:ay)?|well|oh+|ah|u[mh]+|erm*|hm+|so|right|sure|yes|yeah|yep|yup|no|sorry|actually|please|maybe|probably|just|i think|i guess|hang on|hold on|wait)\b[ ,.!]*
  (?:(?:how|what) about|let'?s (?:do|try|say|go with)|(?:make|change) (?:it|that)(?: to)?)[ ]
  (?:it|that|this|he|she|i|we|they|(?:my|his|her|their|our|the) \w+(?:'s \w+| \w+)??)(?:'s|'m|'re| is| am| are| was|'?d be|'?ll be| would be)[ ]
  (?:its|im|hes|shes|thats|call me|i meant?|(?:put|stick|pop) (?:it|me|us)(?: down)?(?: as)?)[ ]
  (?:somewhere |right |parked )?(?:at|in|on|to|from|for|under|near|around)[ ]
closing: |
  please|pls|thanks|thank you|cheers|instead|i think|i guess|right now|if (?:possible|available)
  (?:is|would be|will be|sounds) (?:fine|good|great)(?: with me| for me)?
before a name: |
  \b(?:name(?:'?s| is| was|:| of| should be)|named|called|call (?:me|him|her)|goes by|answers to|under(?! the name)|(?:under|in) the name)\s+
# What follows one of these is a description.
no name: |
  \b(?:an?|the|my|our|his|her|not|very|bit|really|quite)\s+
# Between a property's word and its value.
link: |
  \s*(?:(?:is|was|are|should be|will be|to)\s|'s\s|[:=])\s*(?:(?:at|in|on)\s)?
# The reply goes on to another matter.
something else: |
  ,? (?:and|but) (?:an?|i|we|then|also|please|can|could)\b|, (?:i|we|it|its|im|if|please)\b|(?<=[a-z]{4})[.!] (?=[a-z]+ [a-z])
# The words to be written, and those round them.
dictation: |
  (?:(?:can|could|would) (?:you|u|it) |please |just |it should |have it |i'?d like it to |i want it to ){0,3}(?:write|say|read|print|pipe|engrave|put(?! (?:it|me|us|that)\b)):? ["“']?(?P<words>\w.{0,200}?)["”']?(?: on (?:it|top|the \w+)| (?:as|for) the \w+(?: \w+)?)?(?:,? (?:please|pls|thanks)|, i'll .{0,40})?
