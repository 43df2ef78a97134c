# Orders to memory, by their parts. One pattern to a line; {name} stands for any line of that entry.
# They match one clause: lower case, without apostrophes, respelt by order_words.yml. `rest` is what the order is about.

# Verbs that only a memory can obey, and those that could be meant for anything.
forgetting: |-
  forget(?:ting)?|unlearn|unremember|unsave|unknow
removing: |-
  (?:delet|eras|wip|purg|remov|expung|nuk|eliminat|obliterat|anonymi[sz])(?:e|ing)|(?:clear|destroy|discard|clean|flush)(?:ing)?
  scrub|scrap|scratch|strike|bin|ditch|dump|drop|lose|trash|shred|zap|empty|reset|redact|get(?:ting)? rid of|do away with|dispose of
  (?:throw|chuck|toss|rub|cross|blank|take)(?= .*\b(?:away|out|off)\b)
removed: |-
  deleted|erased|wiped|purged|removed|forgotten|cleared|destroyed|scrubbed|expunged|binned|gone|(?:taken |struck )?(?:off|out of)(?= (?:your|the) {store})
keeping: |-
  (?:keep|remember|hold|retain|record|know|hang)(?:ing)?(?: on ?to)?|(?:stor|sav|hav)(?:e|ing)|kept|stored|saved|held|remembered
subject: |-
  ^(?:about|on|regarding) (?:my|our)\b
and all: |-
  \band (?:everything(?: else)?|(?:all )?(?:of )?(?:my )?(?:personal )?(?:data|information|info))(?: {marker})*$
verb of memory: |-
  {forgetting}|forgotten|pretend|act like|remember(?:ing|ed)?
erasing: |-
  (?:delet|eras|wip|purg)(?:e|ing)
taking back: |-
  scratch|strike|save|store|keep|record
vague verb: |-
  reset|drop|lose|clean|empty|take out|dump|go
# An order with one of these has a "not" of its own.
denied verb: |-
  {keeping}|pretend|act like|(?:on|in) .*
sweeping: |-
  clear|remove|scrub|nuke|destroy|bin|get rid of|deleted|erased|wiped|forgotten
# Where the learnt head sees an order to memory, these say which kind.
any order: |-
  \b(?:dont|do not|never|stop|not|rather you \w+|no longer|shouldnt)(?: want| you| to| be| need)* {keeping}\b|\b(?:dont|do not) want\b
  \b(?:{forgetting}|{removing}|{removed}|forgot)\b
asking: |-
  \b(?:what|whats|which|how much|how many|show|see|list|tell|give|send|copy|anything|summari[sz]e|view|read)\b
after an exception: |-
  [.;!?].*|(?:{forgetting}|{removing})(?: (?!it$)\S+)?|(?:, |and |but )(?:everything|the rest|all)|everything else|the rest
polite: |-
  please(?: to)?|kindly|just|now|also|ok|okay|so|and|then|hey|hi|hello|oh|um|well|right|actually|yes|yeah|no|wait|sorry|anyway|first|maybe|go ahead and|go and|go on|try to|completely|permanently|immediately|totally|simply|you know what
addressed: |-
  (?:can|could|would|will|cant|couldnt) you(?: mind| be able to| possibly)?|any chance you (?:can|could)|(?:if|hope|hoping|think|that|make sure) you(?: can| could| would| should)?
  you (?:can|could|should|must|may|will|need to|have to|had better|better|gotta)|(?:want|need|like|ask|asked|asking|told|prefer|require|expect)(?: for)? you(?: to)?|are you able to
wished: |-
  (?:want|wanna|need|like|wish|request|possible|way|how|time|love)(?: to)?|(?:how (?:do|can)|can|could|may) (?:i|we)|let ?s|help me
wanted: |-
  want|need|like|prefer|demand|request(?:ing)?(?: that)?|make sure|ensure|(?:can|could) (?:i|we|you) (?:have|get)|please (?:have|get)|can|could

forget: |-
  (?:.*\b{addressed} )?(?:{polite} )*(?P<verb>{forgetting}|{removing})(?: (?P<rest>.+))?
  .*\b(?:please|kindly) (?:{polite} )*(?P<verb>{forgetting}|{removing})(?: (?P<rest>.+))?
  (?:{polite} )*(?:(?:can|could) you )?(?P<verb>pretend|act like) (?:that )?(?:i|you) (?:never|didnt) (?:told you|tell you|said|say|mentioned|mention|heard|hear) (?P<rest>.+)
  if .+ (?P<verb>{forgetting}|{removing}) (?P<rest>it|them|that)(?: please)?
# These need a word that ties them to memory.
forget if marked: |-
  .*\b{wished} (?:{polite} )*(?P<verb>{forgetting}|{removing}) (?P<rest>.+)
  (?:.*?\b)?{wanted} (?P<rest>.+?)(?: to be| be| is| are| gets?)? (?:{polite} )*(?P<verb>{removed})\b.*
  (?P<rest>.+?) (?:should|must|needs? to|has to|have to|can|is to|ought to|needs) (?:all )?(?:be )?(?P<verb>{removed}|go|deleting|wiping|erasing|removing)\b.*
  .*\b(?P<verb>erasure|deletion|removal) of (?P<rest>.+)
  (?:{polite} )*(?:{addressed} )?(?:dont|do not|never|stop|quit|not) (?P<verb>{keeping}) (?P<rest>.+)
  .*\b(?:dont want|do not want|no longer want|rather|prefer) you (?:to |didnt |did not |not |no longer )*(?P<verb>{keeping}) (?P<rest>.+)
  .*\b(?:dont|do not|no longer) want (?P<rest>.+?) (?:being |to be )?(?P<verb>{keeping}|(?:on|in) (?:your|the) {store}|on file)\b.*
  (?:{polite} )*you (?:shouldnt|should not|dont need to|have no right to) (?:be )?(?P<verb>{keeping}) (?P<rest>.+)
forget all: |-
  .*\b(?:right to (?:be forgotten|erasure)|(?:want|like|wish|ask) to be (?:forgotten|erased)|memory (?:wipe|reset)|(?:erasure|data deletion|data removal) request|article 17)\b.*
  .*\b(?:request(?:ing)?|want|like) (?:a |an |full |complete )*(?:data (?:deletion|removal|wipe)|erasure)
  (?:{polite} )*(?:pretend|act like) (?:we never (?:met|spoke|talked)|you (?:dont know|never met) me)
# Before the verb, these make it no order.
withheld: |-
  \b(?:dont|do not|never|not|didnt|wont|why|did you|did i|have you|when|what happens|what if|shouldnt|how could)\b
anothers doing: |-
  ^(?:wh\w+|how)(?: \w+)? (?:does|did|has) (?!you\b)

recall: |-
  (?:.*\b)?(?:what|whats|which|how much|everything|anything|all|whatever)(?: {small}| {data}| kinds?| sorts?| exactly| else)* you(?: {small})* {holding}(?P<rest>(?: .+)?)
  (?:.*\b)?(?:what|whats|which)(?: {small}| {data})* (?:stored|saved|held|kept|recorded|on file|on record|in your {store})(?P<rest>(?: .+)?)
  (?:{polite} )*(?:do|have|are) you(?: {small})* {holding}(?P<rest>(?: {small})* (?:{data}|anything)\b.*)
  (?:.*\b)?(?:show|list|see|view|read|give|send|tell|display|export|download|access|copy of|review|check)(?: {small}| back| copy| saved| stored| personal)* (?P<rest>(?:my (?:saved |stored |personal )*(?:data|facts|information|info)|my (?:saved|stored|personal) {data}|your (?:memory|notes))\b.*)
  .*\b(?:subject|data) access request\b.*
  (?:{polite} )*(?:remind me|list|show me|tell me|repeat|recap) (?:of )?(?:what|everything|all)(?: {small})* (?:told you|said|shared)(?P<rest>(?: .+)?)
holding: |-
  know|knowing|remember|have|got|hold|holding|held|store|stored|storing|keep|keeping|kept|save|saved|saving|learnt|learned|collected|collect|gathered|recorded|noted|retained|memori[sz]ed|picked up|written down
small: |-
  do|does|did|lot|guys|people|mine|my|is|are|have|has|ve|s|of|the|that|it|a|all|any|me|i|still|actually|currently|even|really|already|been|being|got|exactly

store: |-
  memory|memories|records?|systems?|files?|database|db|notes|servers?|logs?|brain|mind|head|books|storage|end
data: |-
  data|information|informations|info|details?|facts?|records?|history|memory|memories|notes?|stuff|things?|traces?|profile|files?|conversations?|chats?|messages
# Words that tie an order to memory, and are no part of its subject.
sure marker: |-
  \b(?:that |which |what |whatever )?you(?: {small}| may| might| ever)* {holding}(?: {holding}| down)*\b
  \b(?:that |which |what |whatever )?(?:i|we)(?: ve| have| had| just| ever| may| might)* (?:told you|tell you|said|say|mentioned|shared|gave you|given you|typed|wrote|written|talked about|discussed|spoke about)\b
  \b(?:(?:from|off|out of|in|on|of) )*(?:all )?(?:your|ya) (?:\w+ )?{store}\b|\b(?:from|off|out of) (?:the )?(?:memory|records?|system|database|file)\b|\bon (?:file|record)\b
  \b(?:about|regarding|concerning) (?:me|us|myself)\b|\bthe fact\b|\bwho i am\b|\bi (?:ever )?exist(?:ed)?\b
marker: |-
  {sure marker}
  \b(?:any |all |every |the |that )(?:mentions?|references?|traces?|records?|memory|notes?|bit|part|things?|stuff|entry|details|info|information|facts?) (?:of|to|about|on|regarding|(?<=entry )for)\b
  \b(?:anything|everything|all|whatever) (?:about|regarding|concerning|mentioning|relat(?:ing|ed) to|to do with)\b
weak marker: |-
  \b(?:my|our|this|personal|stored|saved) (?:\w+ )?(?:data|information|informations|info|details|facts|records?|conversations?|chats?)\b|\b(?:my|our|chat|conversation) (?:history|profile|file)\b
  \b(?:on|of|for) (?:me|us)\b|^(?:me|us)\b|\b(?:stuff|thing)$
all: |-
  \b(?:everything|all|anything|whatever|what|every|lot|rest|me|us|who|exist|existed|{data})\b
every: |-
  \b(?:everything|all|anything|lot)\b
of memory: |-
  \b(?:stored|saved|on file|remember|told you|memory|collected|learn(?:t|ed)|memori[sz]ed)\b
last: |-
  \b(?:that|this|it|last|just|previous|latest)\b(?! (?:{data}s\b|conversation|chat|you))
# Without a marker, such a phrase shows that something else is to lose it.
elsewhere: |-
  \b(?:from|off|out of|on|in|to|at|for|with) (?!me\b|good\b|now\b|ever\b)\w+
owned: |-
  ^(?:about |all |of |both )*(?:my|our|where|who|what|when|how|that (?:i|my|we|our))\b
sparing: |-
  \b(?:except(?: for)?|excluding|apart from|aside from|other than|besides|with the exception of|save for|bar|(?:but|just) not|(?:dont|do not) (?:forget|delete|erase|remove|touch|lose))\b
  (?:^|(?<=, )|\b(?:but|just|only|and|please|can you|you can|as long as you|if you) )(?:{polite} |only )*(?:keep|leave|spare|remember|hold on to|hang on to)\b(?! (?:getting|me|on)\b)
  (?:(?<=everything )|(?<=all ))but\b|(?<=, )not\b
