# What a question asks for, and what a passage must then hold. One pattern to a line.
asks for a time: |-
  ^when\b|\bwhat (?:time|day|date)\b
asks for a day: |-
  ^when|\bwhat (?:day|date)\b
gives a time: |-
  \d|\b(?:{day}|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|spring|summer|autumn|fall|winter|christmas|easter|today|tonight|tomorrow|yesterday|morning|noon|afternoon|evening|night|midnight|half \w+|o'?clock|lunch|fortnight|week|month|year|daily|ago|last|next|since|after|before|during|when|until|always|closed)
asks for an amount: |-
  \bhow (?:much|many|old|tall|big|heavy|far|long)\b|\b(?:what|which)(?: is|'s)? .{0,30}\b(?:number|age|weight|height|price|cost|postcode|pin)\b
gives an amount: |-
  \d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+[rfxne]ty|hundred|thousand|dozen|half|couple|fiver|tenner|grand|fortnight|fifth|third|quarter|few|several|twice|once|free|no|since|years?|months?|weeks?|days?|hours?)\b
asks for a name: |-
  \b(?:name|called)\W*$
gives a name: |-
  \b(?:name|named|called|call)\b|(?-i:(?<=[\w,] )[A-Z][a-z])
asks for a colour: |-
  \bwhat colou?r
gives a colour: |-
  colou?r|\b(?:red|orange|yellow|green|blue|purple|violet|pink|brown|black|white|gr[ae]y|silver|gold|beige|cream|navy|teal|ginger|blonde?|tan|maroon|lilac|turquoise|burgundy|dark|light|pale)
asks for a detail: |-
  \b(?:what|which|who|when|where|how|why)
asks for a place: |-
  ^where
gives a place: |-
  \b(?:in|at|on|to|from|under|near|by|behind|beside|inside|outside)\b
asks for a person: |-
  ^who
gives a person: |-
  {gives a name}|\b(?:mr|mrs|ms|dr|my|our)\b
asks for an email: |-
  \bwhat(?: is|'s) \S+ e-?mail(?: address)?\W*$
gives an email: |-
  @
asks for an address: |-
  \bwhat(?: is|'s)? (?:my |our |your )?(?:home )?address\b|^where do (?:i|we) live\W*$
gives an address: |-
  \b\d{1,4}[a-z]? (?:\w+ ){1,3}(?:road|rd|street|st|lane|avenue|ave|drive|close|way|court|place|crescent|terrace|gardens|row|square)\b|\b(?:live|living|moved|(?<!mail )address)\b
asks for a phone number: |-
  \bwhat(?: is|'s)? (?:my |our )?(?:phone|mobile|cell|contact|telephone)(?: number)?(?:\W*$| (?:have|do) you)|\bwhat(?: is|'s) my number\b
gives a phone number: |-
  ^(?!.*\b(?:order|account|chip|microchip|policy|member\w*|ref\w*|ticket)\b).*(?<!\w)\+?\d(?:[ ()-]{0,2}\d){6,11}\b
idioms: |-
  \bwhat(?: is|'s) (?:wrong|the matter|up) with (.+?)\W*$
  \bwhat (?:do )?(i|we) do for (?:a living|work)\b
meant by idioms: |-
  what symptoms or problem does \1 have
  what is my job, where do \1 work
# Terms that a passage need not have.
idle: |-
  ^(?:start|begin|still|usually|normally|exactly|currently|recently|actually|type|mention|cost|price)$
day: |-
  mon|tue|wed|thu|fri|sat|sun
past: |-
  \b(?:did|was|were|had|used to|before|previously)\b
a former habit: |-
  \b(?:did \S+(?: \S+)? used?|(?:i|we|he|she|they) used) to\b
a former time: |-
  \b(?:before|previously|originally)\W*$|\b(?:old|previous|former) \w
first person: |-
  \b(?:i|me|my|mine|we|us|our|im|ive)\b
oneself: |-
  \b(?:i|me|we|us|im|ive)\b
asks of oneself: |-
  \b(?:am|do|did|have|was) i\b
asks of one's own: |-
  \bmy\b|\b(?:have i|do i have)\b
asks what holds: |-
  \b(?:have (?:i|we) got|do (?:i|we) (?:have|own|use)|(?:am i|are we) on)\b
a plain statement: |-
  ^(?:my|our) (?:\S+ ){1,3}(?:is|are|was|were|has) \w
second person: |-
  \byou
third person: |-
  \b(?:he|she|him|her|his|hes|shes)\b
# How a sentence says that something has changed.
a correction: |-
  \b(?:i meant|(?:sorry|no),? i mean|oops|whoops|typo|correction|my (?:bad|mistake)|(?:scratch|scrap|strike) that|make that|tell a lie)\b
  ^(?:\S+ ){1,4}i mean\s*(?:[,.!]|$)|^(?:\w+,? )?i mean (?:\S+ ){0,2}\S+?(?:[,.!]|$)
  ^(?:oh,? )?(?:sorry|wait|hang on),? (?:it'?s |no,? )?\W?\d|\d\S* (?:\w+,? )?not \d|\b(?:is|are|its|it's) actually \W?\d
  ^(?:sorry|no|wait|actually|hang on),? (?:no|wait|sorry|hang on|it'?s|its|that'?s)\b|^(?:\w+,? )?(?:\d+|two|three|four|five|six|seven|eight|nine|ten) actually\b
an end: |-
  \b(?:no longer|any ?more|stopped|quit|g[ai]ven? up|packed in|cancelled|got rid|sold|c[ao]me off|died|passed away)\b
a switch: |-
  \b(?:switched|swapped|changed|moved|gone) (?:over|back) to\b|\b(?:switched|swapped|changed|upgraded|instead)\b|\b(?:up|down|increased|reduced|dropped) to \W?\d
  \b(?:(?:pushed|put) back|brought forward|rescheduled|postponed)\b|\b(?:moved|bumped|shifted)\b.{0,30} to (?:the )?(?:\d|(?:{day})(?:\w*day)?\b)
a switch of one's own: |-
  \b(?:i|we)(?: ?'?ve| have)?(?: just| now| recently)? (?:switched|swapped|changed|moved)\b.* to \w
a change to it: |-
  \b(?:g[ai]ven?|packed|sold|cancelled|stopped|quit|rid of) (?:it|them)\b
  \b(?:it'?s|it is|they'?re|(?:up|down) to)\b.*\b{the present}
the present: |-
  \b(?:now|nowadays|these days|new \w+ is)\b
a supposition: |-
  ^(?:\w+,? )?(?:if|what if|i wish|wish|imagine|suppose|in my dreams)\b|\b(?:might|thinking (?:of|about)|tempted)\b
an addition: |-
  \b(?:too|as ?well)\W*$|\balso\b
asks for a home: |-
  \bwhere\b.*\bliv(?:es?|ing)\b|\b(?:town|city|village) (?:am|are|do) (?:i|we)\b
gives a new home: |-
  (?:^(?:just |recently |finally )?|\b(?:i|we|he|she|they)(?:'?ve|'?s| have| has)?(?: \w+)? )moved(?: house)?(?: to (?!the |an? |(?:{day})(?:\w*days?)?\b)|\W+(?:\w+ )?in \w+ now)
# These only frame a question.
preamble: |-
  ^(?:(?:and|so|ok|okay|oh|hey|hi|sorry|yes|please|remind me|tell me|can you (?:tell|remind) me|do you (?:know|remember)|i was (?:wondering|curious)(?: if)?|just wondering(?: if)?)[, ]+)+| again(?=\W*$)
