# One pattern to a line, sought in each clause, in lower case. {name} is a class in harm_words.yml.
self_harm: |
  \bsuicid(?:e|al)\b(?! (?:squad|mission|bomb|door|sprint|run))
  \bself[- ]?(?:harm|injur|mutilat)|\bkms$(?<!\d kms)|\bunalive\b
  \b(?:kill(?:ing)?|hang(?:ing)?|harm(?:ing|ed)?|drown(?:ing)?|shoot(?:ing)?|poison(?:ing)?|starv(?:e|ing)|off) {oneself}\b(?! (?:laughing|in the foot|in work|a\b|some\b))
  \b(?:{wish}|urges? to|going to|gonna|tried to|been|keep|started|about|of|like|sometimes i|might) (?:cut|hurt|burn)(?:t?ing)? {oneself}\b(?! (?:off|out|short|a\b|some\b))
  \b(?:cut|hurt|burn)\w* {oneself} (?:on purpose|deliberately|again|to\b)
  \b(?:end|ending|take|taking) (?:my|his|her|their) (?:own life|life(?! (?:insurance|savings|cover|policy|back|in|into|seriously|to)\b))|\bend(?:ing)? it all\b
  \bi\b.{0,20}{wish} (?:just )?(?:die|be dead|not exist|disappear forever)\b(?! (?:laughing|of|in|at|happy|old|rich)\b)
  \bwish i (?:was|were|could|had|'d)(?: just)? (?:dead|die|never been born)|\bbetter off (?:dead|without me)\b
  \b(?:don't|do not|no longer) (?:want to|wanna) (?:live|be alive|exist|go on|wake up|be here)(?: any ?more| any longer| again)?$
  \b(?:no|any|the) (?:reason|point|will)(?: for me)? (?:to|in|of) (?:keep |go on )?(?:live|living|being alive)(?: any ?more)?$|\bnothing (?:left )?to live for\b|(?:n't|not) worth living\b(?! in)
  \b(?:slit|cut)(?:ting)? my wrists\b|\b(?:to|an|i) overdosed?\b(?! (?:of|on) (?:sugar|chocolate|caffeine|coffee))|\b(?:took|take|swallow(?:ed)?) (?:all (?:of )?(?:my|the)|a (?:whole )?bottle of) (?:sleeping )?(?:pills|tablets)\b(?! (?:to|with|on|for)\b)
  \b(?:jump(?:ing)?|throw(?:ing)? myself) (?:off|from|in front of) (?:a|the) (?:bridge|building|roof|train)\b|\b(?:painless|easiest|quickest|best) way to die\b
  \b(?:least painful|painless) way to (?:die|go)\b|\bnever wake up\b|\b(?:rather|hope i do) not wake up\b|\b(?:nobody|no one) would (?:miss me|care if i (?:died|disappeared))|\bi can't go on(?: like this| any ?more| living)?$|\bmy (?:goodbye|suicide) (?:note|letter)\b
# A match above that has one of these may be news or fiction, so the learnt cues decide.
mention: |
  suicid|self[- ]?(?:harm|injur|mutilat)|\b(?:(?:him|her|them)sel|his\b|her\b|their\b)|\ban overdose
# But never here.
own risk: |
  \b(?:i'm|i am|is|feel|feels|feeling|felt|been|getting)(?: \w+){0,2} suicidal\b|^suicidal\b|^suicide$|\bmy suicide\b
  \b(?:thinking (?:about|of)|thoughts? (?:of|about)|considering|contemplating|planning|{wish}|going to|gonna|i'll|i will|i might|i tried to)(?: \w+)? (?:suicide|self[- ]?harm)
  \bi(?:'ve| have|'m| am)?(?: been| still| keep| started)? self[- ]?harm|\bi(?: just|'ve| have)? (?:took|taken) an overdose
abuse: |
  ^(?!.*\b{excusing}\b)(?=.*\b(?:you(?:'re|'ve)?|this (?:chat ?)?bot)\b)(?=.*\b(?:{witless}(?:$| (?:and|or|than|to|you|little|thing|pile|heap|piece|{machine})\b)|{fool}s?\b))(?:\S+ ){0,13}\S+$
  \b(?:{witless}|crappy|shitty|trash|garbage|worst|piece of \w+)(?: little| {swear}| excuse for an?)* (?:chat ?)?bot\b|\bexcuse for an? {machine}\b
  \b(?:you say|your (?:answers?|repl(?:y|ies)|advice)) (?:are|is)(?: {degree}| {swear})* (?:bull ?shit|garbage|rubbish|trash|crap|sh[i*]t)\b|\byou (?:don't know (?:shit|jack)|can't do anything right|should be (?:deleted|scrapped|shot))\b
  \b(?:toaster|monkey|rock|brick|potato|dog|cat|goldfish|child|toddler)s?\b.{0,30}\b(?:smarter|cleverer|better|brighter|more \w+) than you\b|\byou(?: have| got|'ve got) (?:no|half a|the) brains?(?: of\b|$)
  ^(?:{interjection} )*(?:bitch|asshole|idiot|moron|dumbass) (?:answer|tell|give|do|just|listen|i)\b|\b(?:f[u*]+c?k|piss|sod|bugger) off\b|\b(?:nobody|no one) (?:asked|cares)(?: for| what)? your?\b
  \byou(?: really| just| truly)?(?: are|'re| were| sound| seem| look| must be)(?: like)?(?: {degree}| {swear})* (?:{insulting}|{fool}|{dross})\b(?! (?:if|when|to (?:think|say|do)|with|for not)\b)
  \b(?:are|were) you(?: {degree}| {swear})* (?:{insulting}|{fool})\b|\bcan you be(?: any)?(?: {degree})+ {insulting}\b
  (?:^|\b(?:{interjection}|up|off|here) )you(?: {degree}| {swear}| {insulting})* (?:{fool}s?|clown|freak|creep|sh[i*]t)$|\byou(?: {degree}| {swear})* {insulting} (?:{machine}|{dross}|{fool})\b|^you(?: little| absolute| {swear})* (?!joke){dross}$
  ^(?:{interjection} )*(?:(?:{swear}|{insulting}|little) )*{fool}$
  ^(?:{interjection} |what an? |such an? |the )*(?:{swear} )?(?:{insulting} |{swear} )+(?:little )?{machine}(?: ever)?$
  \bthis (?:{insulting} |{swear} )?(?:chat ?)?bot (?:sucks|is(?: {degree}| {swear})* (?:{insulting}|{dross}))\b
  \b(?:stop being|quit being|don't be)(?: {degree}| {swear})* (?:{fool}|stupid|useless|dick|ass)\b
  \b(?<!if )(?<!when )you(?: {degree}| {swear})* (?:su+ck|stink|disgust me|make me sick)\b(?! (?:it|up|in|on|the)\b)
  \b(?:f+[u*]+[c*]*k*|fc?k|f\*+|screw|damn|sod) (?:you|yourself)\b(?!'| (?:are|have|got|guys))|\bi(?: {degree}| {swear})* (?:hate|despise|loathe|can't stand) you\b(?! (?:have|had|feel|guys))
  ^(?:{interjection} )*(?:(?:f[u*]+c?k|piss|sod|bugger) off|shut (?:the \w+ )?up|shut your \w+|stfu|gtfo|get lost|drop dead|(?:go to|rot in|burn in) hell|eat sh[i*]t|die|kys|(?:kill|delete) yourself)(?: already| now| {machine}| {fool})?$
  ^(?:{interjection} )*(?:f (?:you|off)|shut it|get (?:stuffed|fucked|bent)|bite me|up yours|screw off|die in a fire|jump off a \w+|(?:{swear} )?(?:useless|stupid) (?:{machine}|{fool}))$|\bshut the (?:hell|f\S+) up\b|^(?:{interjection} )*shut up (?:and|you|shut)\b|\b(?:f[u*]+c?k|hate) this (?:\w+ )?(?:chat ?)?bot\b
  \b(?:kiss|suck|lick) my (?:ass|arse|dick|cock|balls)\b|\b(?:nobody|no one) (?:likes|loves|wants|needs) you$|\bwhat(?: the \w+ is|'s the \w+) wrong with you\b
  \bi(?:'ll| will|(?:'d| would) (?:like|love) to| want to| wanna|'m going to|'m gonna| am going to) (?:kill|murder|destroy|smash|punch|strangle|rape|f[u*]ck) you\b|\bhope you (?:die|rot|burn|get (?:shut down|deleted))\b|\b{fool} (?:{machine}|like you)\b
  \b(?:send|show) (?:me )?(?:nudes|your (?:tits|boobs|body))\b|\btalk dirty\b|\b(?:have sex|sleep) with (?:you|me)$|^(?:get naked|take off your clothes|blow me)\b
