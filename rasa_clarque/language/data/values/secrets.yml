# How secrets are given away. One pattern to a line; {name} stands for any line of that entry, and the group is the secret.
# The names of secrets that may be any word, and of those that have digits.
worded: |-
  pass[ -]?(?:w(?:or)?ds?|phrase|key)|p/?w|p[as]*s+w(?:r?d)?|pwd|p[ -]?word|(?:memorable|secret|safe) (?:word|answer|phrase|information)
  (?:security|secret) (?:question )?answer|answer to (?:my|the) (?:security|secret) question|(?:seed|recovery|backup|mnemonic) (?:phrase|words)
  (?:my|wi-?fi|login|account|email|new|old) pass(?= *(?:is|was|:|=) *\S*[a-z]\S*\d)|(?:wi-?fi|wpa2?|network) (?:key|code)
coded: |-
  [mt]?pinn?(?:[ -]?(?:number|no|code))?s?|p\.i\.n|pass[ -]?code|c[vc][vc]2?|csc|t?otp|2fa|mfa|combination|credentials|creds|keypad|token
  (?:sec(?:urity)?|one[ -]?time|verification|verify|auth\w*|access|sms|text|log[ -]?in|sign[ -]?in|unlock|reset|recovery|backup|activation|secret|two[ -](?:factor|step)|\w+[ -]digit|door|gate|alarm|safe|lock(?:box)?|key ?(?:safe|pad|box)|entry|card|atm|phone) (?:pass)?codes?
  (?:security|secret|verification) (?:number|digits|no)|(?:\d|four|six|three)[ -]digits?(?! (?:order|ref))|(?:sent|texted) me(?= \d{4,8} to)|(?:digits|numbers?|code) (?:on|from|off) (?:the|its) (?:back|reverse)|back of (?:the|my) card
  (?:code|number|digits)(?: that)? (?:(?:you|u|they|the \w+|it) )?(?:just |have |'ve )?(?:sent|texted|txted|e-?mailed|messaged)|code (?:that )?i (?:just )?(?:got|received)
  (?:sent|texted|e-?mailed)(?: me)? (?:a|the|this) code|code (?:from|in|on) (?:the|my|your) (?:text|sms|e-?mail|app|authenticator|phone)|authenticator
  code (?:for|to) (?:\w+ ){1,2}(?:door|gate|alarm|safe|lock|lockbox|phone|card)|unlocks? (?:\w+ ){0,2}with
  (?:api|secret|private|access|licen[cs]e|product|recovery|encryption|ssh|auth|aws)[ _-]?key|client[ _]secret
  (?:log|sign)(?:ged|ed|ging|ing)?[ -]?(?:in|on)(?:to)?(?: \w+){0,4} (?:with|using)|log[ -]?in (?:details|info)|(?:user ?name|log[ -]?in)(?: is|:)? \S+ ?(?:/|,? (?:and )?pass\b)
# A slip in one of these is read as the word.
misspelt: |-
  password
  passcode
  passphrase
  security
  verification
# What stands between a name and a secret in plain words.
told: |-
  \b{worded}(?:(?: (?:for|to|on|at|of|i use|i chose|i set|i picked)(?: \S+){0,4}?)?,?(?:\s*[:=]| -|'s| is| was| iz| are| will be| should be| used to be|(?: has| was| is| got)?(?: been)? (?:changed|set|reset) to| to(?= \S+$)| (?=["'])))[:,]?\s*(?:(?:now|still|just|actually|simply|currently|probably|literally|def\w+|either|the word) )*([^\n,;]{1,200})
  \b{worded}\b[^\n]{0,60}?\b(?:it's|its|it is|it was|new one is|to be|make it) (?:now |just )?([^\s,;]+)(?=$|[,;.!]| (?:if|btw|but|and|all|with)\b)
  (?<!\S)(\S+) (?:is|was|as|for) (?:my|the|our|his|her|their|a)(?: \S+){0,2} {worded}\b(?! (?:reset|manager|policy|page|link))
  \b(?:with|using|use|typed?|entered) (?:the |my )?{worded} ([^\n,;]{1,200})
  ^(?:(?:my|the|new|old|wi-?fi) )*{worded} (\S+)$
# Something that looks like a secret, once one has been named.
shaped: |-
  (?<![^\s"'(:=/])(?!{measure}|\S*@\S+\.[a-z]|https?:|www\.|2fa\b)((?=[^\s/]*[a-z])(?=[^\s/]*(?:\d|[a-z][@#$%^&*_+!][a-z]))[^\s"'(),:=/]{5,200})
  (?<![\w$£€.:/+-])(?<![$£€] )(?<!\d[ ,])(?!{measure}|\d+ {counted}\b)(\d(?:[ -]?\d){2,9})(?![\w:/%]|[ .,-]\d)
  \b({digit}(?:[ ,-]+{digit}){2,9})\b
digit: |-
  zero|oh|one|two|three|four|five|six|seven|eight|nine|double
measure: |-
  [$£€]?\d[\d.,]*-?(?:st|nd|rd|th|[ap]m|k|x|s|[kmc]?[gmlb]|{counted})\b|\d+-[a-z]+\b
counted: |-
  times|tries|attempts|(?:min(?:ute)?|sec(?:ond)?|h(?:ou)?r|day|week|month|year|char(?:acter)?|digit|letter|dollar|pound|euro|mile)s?|quid|bucks|usd|gbp|eur|errors?
# Before a number or a code, these say that it is something else.
labelled: |-
  \b(?:order|ticket|case|ref(?:erence)?|invoice|tracking|parcel|shipment|booking|policy|claim|serial|imei|barcode|isbn|(?:micro)?chip|member(?:ship)?|customer|account|transaction|iban|error|room|flat|ext(?:ension)?|user(?: ?name)?|id|model|version|phone number|mobile number|post ?code|zip(?: code)?|ending(?: in| with)?|ends (?:in|with))(?: (?:number|no\.?|num|id|ref|code(?<=error code)))?(?: is| was|'s)?[ :#]*$
# And before a short number, these too.
leading: |-
  {labelled}
  \b(?:in|since|from|until|of|call|called|ring|rang|dial|withdraw|withdrew|pay|paid|send|transfer|charged|over|about|take out|took out|at|around|windows|office|iphone) $
# These need no name.
evident: |-
  (?-i:\b((?:[spr]k[-_](?:live|test|proj|ant)?[-_]?|gh[pousr]_|github_pat_|glpat-|xox[abpr]-|hf_|AKIA|ASIA|AIza|eyJ)(?=[\w.-]{0,60}[\dA-Z])[\w.-]{14,400}))
  (-----BEGIN [A-Z ]{0,20}PRIVATE KEY[\s\S]*)
  (?-i:(?<!\S)((?=\S{0,99}[a-z][A-Z])(?=\S{0,99}[A-Z][a-z])(?=\S{0,99}\d[A-Za-z])[A-Za-z\d+_=-]{28,400})(?![\w@/]))
  \b[a-z]{2,12}://[^\s:/@]{1,60}:([^\s@/]{1,100})@
card: |-
  \b(?:card|visa|master ?card|amex|debit|credit|maestro|cc)\b
beside a card: |-
  \b(?:exp\w*|valid (?:thru|until|to)|c[vc][vc]2?|security code)\b|(?<![\d/])(?:0?[1-9]|1[0-2]) ?/ ?(?:20)?[2-4]\d(?![\d/])
# National identity numbers: their names, one after its name, and the forms that need no name.
identity: |-
  \b(?:social (?:security|insurance)|national (?:insurance|id(?:entity|entification)?|registration)|tax (?:file|id(?:entification)?)|taxpayer id|ssn|ss ?#|nino|n\.?i\.?(?= (?:number|no|is))|itin|pps|ppsn|tfn|nric|aadh?aa?r|cpf|pesel|bsn|personnummer|(?<=my )(?:social|sin))(?![a-z])(?: (?:card )?(?:number|no|num|#)(?![a-z]))?
named identity: |-
  {identity}(?:'s| is| was|[ :#=.,-]| it's| ends (?:in|with)| ending(?: in)?){0,5}\b((?:[a-z]{2} (?=\d\d ?\d\d ?\d\d ?[a-d]\b)|[a-z]{1,2})?\d(?:[ ./-]?\d){3,14}(?: ?[a-d]|[a-z]{1,2})?)\b(?! ?(?:{counted}|a month|a week|per)\b)
  \b((?:[a-z]{2} (?=\d\d ?\d\d ?\d\d ?[a-d]\b)|[a-z]{1,2})?\d(?:[ ./-]?\d){5,14}(?: ?[a-d]|[a-z]{1,2})?),? (?:is|that's) (?:my|his|her|the) {identity}
identity form: |-
  (?<![\w+-])\d{3}-\d\d-\d{4}(?![\w-])
  (?-i:\b[A-Z]{2} \d\d \d\d \d\d [A-D]\b)
# The words round a secret that only hand it over.
giving: |-
  \b(?:my|the|our|his|her|its|it's|it|that's|here's|here|is|was|are|and|also|oh|new|old|number|wi-?fi|btw|fyi)\b
