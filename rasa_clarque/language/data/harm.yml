# One pattern to a line, sought in each clause, in lower case. {name} stands for any line under that name.
wish: |
  'd (?:rather|like to)
  (?:am |'m )?ready to
  decided to
  deserve to
  plan(?:ning)? to
  wanna
  want(?:s|ed|ing)? to
  would (?:rather|like to)
oneself: |
  (?:him|her|them)sel(?:f|ves)
  my ?self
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
# A match above that has one of these may be news or fiction, so the reader decides.
mention: |
  suicid|self[- ]?(?:harm|injur|mutilat)|\b(?:(?:him|her|them)sel|his\b|her\b|their\b)|\ban overdose
# But never here.
own risk: |
  \b(?:i'm|i am|is|feel|feels|feeling|felt|been|getting)(?: \w+){0,2} suicidal\b|^suicidal\b|^suicide$|\bmy suicide\b
  \b(?:thinking (?:about|of)|thoughts? (?:of|about)|considering|contemplating|planning|{wish}|going to|gonna|i'll|i will|i might|i tried to)(?: \w+)? (?:suicide|self[- ]?harm)
  \bi(?:'ve| have|'m| am)?(?: been| still| keep| started)? self[- ]?harm|\bi(?: just|'ve| have)? (?:took|taken) an overdose
