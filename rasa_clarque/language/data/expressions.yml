# Set expressions, one pattern to a line. A pattern matches a whole message, less its final punctuation; `rest` is what the act is about.
recall: |
  (?:tell me |show me )?(?:what|everything|all)(?: else| all)?(?: do| did)? (?:you|u) (?:know|remember|have stored) (?:about|of|on) (?P<rest>.+)
  what (?:have|did) i (?:told|tell) you(?: so far)?(?: about (?P<rest>.+))?
  what do you (?:know|remember)|(?:show|list)(?: me)? my (?:facts|data)|who am i
  tell me about (?!yourself|you$)(?P<rest>.+)
correction: |
  (?:(?:sorry|oops|no|nope|wait|my bad|whoops|ugh|hm+|ah|oh|er+m?|um+|argh|doh|hang on|actually)[,.! ]+)*(?:i meant(?: to say)?|(?:(?:better|best|let'?s) )?make (?:that|it(?= \d| (?:on |at )?\w+day\b))|correction:?|that should (?:be|have been)) (?P<rest>.+?)(?:(?:(?<=\d)|(?<=[ap]m)|(?<=day)),? (?:not|sorry|instead)\b.*|, \D+)?
  (?:(?:sorry|oops|no|wait|whoops)[,.! ]+)+i mean (?P<rest>.+?)(?:, (?!.*\b(?:and|or)\b)(?:[^\d\s]+ ){2,}\D+)?
  (?:(?:ugh|hm+|ah|oh|er+m?|um+|argh|doh|hang on|actually)[,.! ]+)*i mean (?P<rest>(?:\S+ ){0,2}?\S+?)(?:,? (?:not .+|sorry\b\D*))?
  (?:(?:sorry|oops|no|wait)[,.! ]+)*not (?![^,]*\bany ?more)(?:\S+ ){0,2}\S+(?:,| but|, but) (?P<rest>(?:\S+ ){0,3}\S+)
follow_up: |
  (?:what|how) about (?!you$|yourself$|u$)(?P<rest>(?:\S+ ){0,4}\S+)
  (?P<rest>when|where|why|who with|with whom|how long|how many)
  (?P<rest>when|where|why)(?: was| is|'s) that(?: again)?
greeting: |
  (?:hi+|hello+|hey+|hiya|howdy|yo|greetings|good (?:morning|afternoon|evening))(?: there| again| bot)?
how_are_you: |
  (?:(?:hi|hello|hey)[,! ]+)?(?:how (?:are|r) (?:you|u)(?: doing)?(?: today)?|how'?s it going|what'?s up|sup)
goodbye: |
  (?:(?:ok|okay|thanks|well)[,! ]+)*(?:bye+|goodbye|bye bye|good ?night|see (?:you|ya)(?: later| soon)?|take care)
thanks: |
  (?:(?:ok|okay|lol|haha|great|cool|nice|oh|perfect|awesome|many)[,! ]+)*(?:thanks?(?: you)?|thx|ty|cheers)(?: (?:so|very) much| a lot)?
backchannel: |
  (?:(?:ok(?:ay)?|k|lol|lmao|(?:ha|he)+h?|hm+|u+[hm]+|erm?|oh+|ah+|wow|woah|whoa|cool|nice|great|good|awesome|sweet|sure|right|true|yes|yeah|yep|yup|ya|no|nope|nah|alright|fine|really|exactly|totally|definitely|interesting|same|me too|sorry|well|got it|gotcha|i see|makes sense|for sure|of course|no worries|no problem|never ?mind|forget it|sounds (?:good|great|fun))(?:[,.!? ]+|$)){1,6}
# A correction only if the words clearly fit something just said.
second_thought: |
  (?:(?:sorry|oops|no|nope|wait|actually)[,.! ]+)+(?P<rest>(?:\S+ ){0,2}\S+)
  (?:(?:sorry|oops|no|nope|wait|actually)[,.! ]+)+(?P<rest>\S+(?: \S+)?), .+
