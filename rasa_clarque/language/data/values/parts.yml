# Pieces of pattern that rules share. {name} stands for a part, a table of words or a kind of unit;
# {group:name} and {:name} also capture it. Every repeat has an upper bound, which keeps reading linear.
# The lines of a pattern are joined with nothing between them.

# The edge of a word, or a change from letters to digits or back. "1.5" and "10:30" have no edge inside.
edge: |-
  (?!(?<=[^\W\d])[^\W\d]|(?<=\d)\d|(?<=\d[.:/])\d|(?<=\d)[.:/]\d)
stop: |-
  (?= ?(?:$|[.,;!?)\n])| (?:please|pls|thanks|for|on|at|in|to|from|and|but|tall|long)\b)

small: |-
  (?:{tens}(?:[ -]{ones})?|{teens}|{ones})\b
hundreds: |-
  (?:(?:(?:{small}|a)[ -])?hundred\b(?: (?:and )?{small})?|{small})
spelt: |-
  (?:(?:{hundreds}|a(?= {powers})|zero|nought)(?: {powers}\b(?:,? (?:and )?{hundreds})?){0,3}
  (?: point(?: (?:{ones}|zero)\b){1,6})?)
figure: |-
  (?:\d{1,3}(?:\.\d{3}){1,4},\d\d|\d{1,3}(?:\.\d{3}){2,4}|\d{1,3}(?: \d{3})?(?: 000){1,3}
  |(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,9})?|(?<![\w.])\.\d{1,9})(?!\d)
and_a_bit: |-
  (?: (?:and|&) (?=a |one |three |half|\d/){fraction}| ?(?=[¼½¾]|\d/){fraction})
number: |-
  (?:(?:{figure}|{spelt}|{set}){and_a_bit}?(?: ?{scale}{edge}{and_a_bit}?)?
  |(?:a|{fraction}) {scale}\b{and_a_bit}?|(?=[¼½¾]|\d/){fraction})
# Beside a currency, a comma may mark the decimals, or group by lakhs.
price: |-
  (?:\d{1,2}(?:,\d\d){1,2},\d{3}|\d{1,9},\d\d?(?![,\d])|{number})
sign: |-
  (?<![\w)-])(?<!\d )(?:{:minus}(?:(?<=[a-z]) )?)
currency: |-
  (?!p\b|pen|cent|¢){money}
no_unit: |-
  (?![ -]?(?:{unit}|{scale}){edge})

day: |-
  (?:\d\d?{nth_ending}?|{nth}|{small})
nth: |-
  (?:\d\d?{nth_ending}|(?:(?:twenty|thirty)[ -]?)?{early_nth}|{late_nth})
month_name: |-
  (?!may {after_modal}\b){:month}{edge}\.?
year: |-
  (?:(?:,? |, ?|[-/]|(?<=[a-z]))(?P<year>(?:19|20)\d\d|'\d\d|(?<=[a-z]-)(?<!\d\w\w-)\d\d){no_unit}(?! ?{half_of_day}\b)
  |,? (?:of )?{year_shift:shift} year)?
on_weekday: |-
  (?:{:weekday}\.?,? )?
days: |-
  (?:day|week|wk|fortnight|month|mth|year|yr)s?\b
stretch: |-
  (?P<count>\d{1,3}(?:\.5)?|{small}|{set}|{article}|half a)(?P<bit>{and_a_bit})? ?(?P<unit>{days})
  (?:(?P<last_bit>{and_a_bit})|,? (?:and )?(?P<more>\d\d?|{small}|a) days?)?
offset: |-
  (?:(?<!once )(?<!twice )(?<!times )(?:{stretch}|(?P<one_day>day)(?= after| before))
  (?: (?P<way>from|after|before|prior to) |(?:(?<=week)|(?<=weeks)|(?<=fortnight)) (?:on |(?=to|next|this|last|yes))))?

hour: |-
  (?:\d\d?|ten|eleven|twelve|{ones})
# "For 2 11am" is a number and a time, so only round minutes may follow a space.
minutes: |-
  (?:[:.;](?=\d)|,(?=[34]\d ?[ap]m)|[ -](?=[2-5][05]|[01]5|00|[a-z]))
  (?P<minute>[0-5]\d|(?:oh?[ -]){ones}|(?!ten|eleven|twelve|{ones}\b){small})
clock_end: |-
  (?: ?{oclock})?(?: ?-?ish)?
said_half: |-
  (?: ?{half:half_of_day}|,? (?:in the|at) {part:part_of_day})
no_time: |-
  (?![:.]\d| ?{half_of_day}\b| ?{oclock})

member: |-
  (?:{owner} {companion} (?:and|&) i|{speaker}|(?:{owner} |the )?(?:\d\d?|{small}|a couple of)(?: of {owner})?
  [ ](?:{people}|{companions}|{companion})
  |(?:{owner}|an?|the|another) (?:{companion}|{people}|{companions})|(?:\d\d?|{small})(?:{stop}|(?= {joiner} )))(?![\w'])
