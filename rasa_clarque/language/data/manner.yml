# What a stretch of a message does about a task. One pattern to a line, in any case.
# These are the forms that the learnt cues mistake, or place only to the sentence.

# The cues take a polite request for a question, and a plain wish for a telling.
request: |
  \b(?:i|we)(?:'?d| would|'ll| will|'?m| am|'re| are| was| were)?(?: also| just| really| still| do)? (?:want(?:ed(?= to))?|wanna|need|have to|must|wish|looking|trying|hoping|after|better|rather)\b
  \b(?:i|we)(?:'?d| would)(?: also| really| quite| just)? (?:like|love|prefer)\b
  \b(?:i'?ll|we'll|(?:i|we) (?:will|should|might as well))(?: just| also)? (?:have|take|get|go|grab|order|buy|book|reserve|try the)\b
  \b(?:can|could|may|would|will|cud) (?:i|we|you|u|someone|somebody)\b(?! (?:please |just )?(?:tell|explain|ask|remind))
  \b(?:please|pls|plz|let'?s|gimme|any chance|(?:is it|would it be) possible|(?:am i|are you|are we) able to)\b
  ^(?:just )?(?:need|needing|want|wanting|wanna|looking|hoping|would like|could do with)\b
  \b(?:can|could) (?:the \w+|he|she|they) (?:see|have a look|take a look|look at|come|fit|check)\b
  \b(?:how|what) about\b|^what if\b|\bhow (?:do|can) (?:i|we)\b
  ^(?:put|sign|count|pencil|book|fit|get|send|make|do|bring|order|save) (?:me|us)\b
# Said of anyone or anything: "the car is due a service".
need: |
  \b(?:needs?|wants|due|overdue|could do with|would like|out of|low on|fancy)\b
# Asked with a day or a number, these are requests too.
availability: |
  \b(?:(?:do|would) you have|(?:have )?you got|got any|(?:is|are) there|any \w+ (?:free|left|going|available)|available|availability|free|room for|space for)\b
tell me: |
  \b(?:tell me|remind me|explain|describe|compare|wonder(?:ing)?(?! if (?:i|we|you) (?:could|can))|(?:to|do you|d'you) know|(?:talk|learn|hear|curious) (?:more )?about|(?:info|information|details) (?:on|about)|check(?:ing)? (?:whether|when|what|that my|if my|on my))\b
withdrawal: |
  \b(?:cancel|abort|scrap|forget|withdraw|call (?:it )?off|(?:don'?t|do not|no longer|won'?t) (?:want|need|wish|be needing))\b
# Of something that was arranged before.
cancelling: |
  \b(?:cancel\w*|call (?:\w+ ){0,3}off|scrap|withdraw|get rid of|(?:no longer|won'?t be) (?:need|want|com)\w*|(?:can'?t|cannot|won'?t) make (?:it|my|our|the))\b
moving: |
  \b(?:move|moving|re-?schedul\w+|re-?arrang\w+|re-?book|postpone|amend|alter|update|modify|change|changing|switch|swap|push (?:\w+ ){0,3}back|bring (?:\w+ ){0,3}forward)\b(?! (?:my|of) mind)
denial: |
  \b(?:no need|(?:do|does|did|wo|would|should|ca|could)n'?t|cannot|not|never|no longer|no thanks)\b
supposing: |
  ^(?:if|suppose|supposing|imagine|say|assuming|unless)\b(?! (?:possible|you can|so|poss))
  \b(?:might|may(?! (?:i|we))|thinking (?:of|about)|considering|one day|some ?day|at some point|eventually|hypothetically|in (?:the )?future)\b(?! as well)
bygone: |
  \b(?:last (?:time|week|month|year)|ago|already|previously|the other (?:day|week)|used to|was (?:going|about) to)\b
# It rules out the day or the hour that it names.
unavailable: |
  \b(?:(?:can'?t|cannot|couldn'?t|unable to) (?:really )?(?:do|make|come|manage|get)|(?:doesn'?t|won'?t|does not|wouldn'?t) (?:work|suit)|no good|not (?:free|around|available|good|great)|too (?:early|late|soon)|(?:i'?m|we'?re|i am) (?:busy|away|working|at work))\b
# The speaker will see to it some other way, or not at all.
leaving: |
  \b(?:i'?ll|we'll|i will|i'?d rather|i'?m (?:just )?(?:gonna|going to))(?: just| probably)? (?:ring|call(?! (?:him|her|it))|phone|email|give (?:\w+ ){1,3}(?:ring|call|miss)|pop (?:in|round|by|down)|drop (?:in|by)|come (?:back|in and)|go (?:somewhere|elsewhere|without)|try (?:again|later|another time|somewhere|elsewhere)|(?:do|sort|get|buy|book|order) (?:it|this|that|them)(?: out)? (?:later|another|online|in person|myself|elsewhere|somewhere|from|in the|at the|over the)|think about it|leave (?:it|this|that)|pass|skip it|not bother)\b
  \b(?:leave it(?! (?:at|as|on|with|in|by|under|to|outside))|(?:don'?t|not|won'?t) bother|forget (?:it|the whole)|too (?:pricey|expensive|dear|steep)|can'?t afford|get back to you|(?:gotta|got to|have to|must) (?:go|dash|run)$|not (?:worth it|interested)|another time(?= then|$))\b
# These call a task off, unless its question could be turned down.
declining: |
  \b(?:no,? thank(?:s| you)|not (?:today|now|this time|for me|any ?more)|too much|more than i|changed my mind|maybe another (?:day|time)|(?:nah|no),? (?:i'?m|you'?re|we'?re) (?:ok|okay|good|alright)|i'?m (?:ok|okay|good|alright),? thanks)\b
own contact: |
  \b(?:(?:reach|call|ring|text|e-?mail|contact|get(?: hold of)?) (?:me|us) (?:on|at)|(?:i'?m|i am|we'?re) on|here'?s my|my (?:new )?(?:number|mobile|phone|cell|e-?mail))\b
on sale: |
  \b(?:(?:do|d') ?(?:you|u)(?: guys| still)? (?:sell|stock|do|offer|carry|have|take)|(?:have )?you got|got any|in stock)\b
price: |
  \b(?:hows? much|prices?|priced|pricing|costs?|costing|charges?|charging|fees?|set (?:me|us) back|run me|going (?:rate|for)|(?:go|sell|retail)s? for|the damage|comes? to|total|(?:i|we) (?:be )?pay(?:ing)? for|(?:looking at|you asking|you want) for)\b
# It points to what the speaker has told before.
earlier: |
  \b(?:(?:i|we)(?:'ve| have)?(?: just| already)? (?:gave|given|told|said|mentioned)|earlier|as before|last time|same|usual|on file|already (?:have|got|know)|you(?:'ve)? (?:have|got) (?:it|my|that)|use (?:that|it)|that'?s (?:me|him|her|mine))\b
single: |
  \b(?:(?:just|only) (?:the|a single) one|the one(?:'ll| will) do|a single|just a\b)
# It takes back a condition, or ends a wait.
waiving: |
  \b(?:never ?mind|forget|ignore|scrap|scratch|(?:doesn'?t|does not|don'?t) (?:matter|mind|care|worry)|no matter|whatever|either way|anyway|regardless|not (?:bothered|fussed|important)|risk it|no worries)\b
  ^(?:(?:i'?m )?back|(?:i'?ve )?checked|sorted|fine|(?:that'?s|it'?s|all) (?:fine|ok|good)|(?:he|she|they|my \w+)(?:'?s| is| are| says?| said)? (?:it'?s |that'?s )?(?:happy|fine|ok|okay|yes|good))$
# A new stretch begins at these, with or without a mark.
opening: |
  \b(?:but|so|because|cos|and (?=(?:also|then|i|we|can|could|book|order|buy|reserve|get|some|an?|\d+)\b)|plus (?=some|an?\b|\d)|(?:yes|yeah|yep|just) (?=go ahead|do it|\w+ (?:it|them)\b)|(?<!yes )(?<!yeah )(?<!yep )(?<!just )go ahead|(?:can|could|may) (?:i|we|you|u)\b|i'?ll\b|i'?d (?:like|better|rather)|i (?:want|need)|let'?s|how (?:much|many|long)|what'?s|what (?:time|day|did|is|was|do)|(?:only )?if)\b
