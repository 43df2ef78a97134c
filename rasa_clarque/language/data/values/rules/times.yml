sense: time
before: (?<![$€£#])
rules:
  - name: past or to
    needs: direction
    pattern: |-
      (?:{by:part_of_hour}|(?<!from )(?P<minutes>five|ten|twenty(?:[ -]five)?|\d\d?(?= past| min)|{small}(?= past| min))
      (?: min(?:ute)?s?)?) (?!from){way:direction} (?:{:named_hour}|(?P<hour>1[0-2]|\d|ten|eleven|twelve|{ones})){edge}
      {no_unit}{clock_end}{said_half}?
    read: time
    lines:
      "17:45": quarter to six in the evening | a quarter to 6 | 15 minutes to 6pm
      "15:20": twenty past three | 20 past 3 | 20 mins after 3
      "23:50": ten to midnight
      07:30 or 19:30: half past seven
    never: five to ten people | teeth 5 to 8
  - name: half an hour past
    needs: half
    pattern: |-
      (?<!\ba )(?P<by>half) {:hour}{edge}{no_unit}{clock_end}{said_half}?
    read: time
    lines:
      07:30 or 19:30: half 7 | at half seven | half 7ish
      "19:30": half 7 tonight | half seven in the evening
    never: two and a half 7 times | half 7 dollars
  - name: first of two hours
    needs: half_of_day
    pattern: |-
      (?<!for )(?P<between>between )?(?P<span>{:hour}{minutes}?)(?= ?(?:[-–](?= ?\d)|to|or|till?|until|(?(between)and|/)) ?
      (?P<until>1[0-2]|0?\d|ten|eleven|twelve|{ones})(?:[:.]\d\d)? ?{half:half_of_day}{edge})
    read: time
    lines:
      "14:00": from 2 to 4pm | 2-4pm | between 2 and 4 pm | 2 or 3pm
      "09:30": 9.30 till 5pm
      "11:00": 11-12pm
  - name: with its half of the day
    needs: half_of_day, part_of_day
    pattern: |-
      {:hour}{minutes}?(?::[0-5]\d)?{clock_end}{said_half}
    read: time
    lines:
      "20:45": 08.45pm | 8:45 PM | 8 45 pm | eight forty-five p.m. | 08:45 in the evening | 20:45pm | 8;45pm | 8,45pm | 8-45 p m
      "11:00": for 2 11am | 11 a.m. | eleven in the morning | 11 at night please, no, 11am
      "00:30": 12:30am | 12.30 at night
      "09:05": nine oh five am
      08:45 or 20:45: 20:45am
      none: 27pm
    never: I am 5
  - name: run together
    needs: digit
    pattern: |-
      (?P<hour>[01]?\d|2[0-3])(?:(?P<minute>[0-5]\d)(?:{said_half}|(?<=\d{4}) ?(?:hrs|(?<=0 )hours(?<=0\d{3} hours)))
      |(?<=1[3-9]|2[0-3])h(?P<late_minute>[0-5]\d)(?! ?m))
    read: time
    lines:
      "21:30": 930pm | 0930 pm | 2130hrs | 21h30 | 930 at night
      "11:15": 1115am
  - name: noon or midnight
    needs: named_hour
    pattern: |-
      (?:(?:12|twelve)(?:[:.]00)? ?)?{:named_hour}
    read: time
    lines:
      "12:00": noon | 12 noon | midday
      "00:00": at midnight | 12 midnight
  - name: with minutes
    needs: ":"
    pattern: |-
      (?P<hour>\d\d?):(?P<minute>[0-5]\d)(?::[0-5]\d)?(?P<half>[ap]\b)?{clock_end}
    read: time
    lines:
      "18:30": 18:30 | 6:30 | 18:30:00 | 6:30p
      "08:45": 08:45
      07:30 or 19:30: 7:30 | good morning, 7:30 please
      "19:30": dinner at 7:30 | tomorrow night, 7:30
      none: "25:00"
  - name: o'clock
    needs: oclock
    pattern: |-
      {:hour} ?{oclock}
    read: time
    lines:
      "15:00": three o'clock | 3oclock | 3 o clock
  - name: at an hour
    needs: at, @
    pattern: |-
      (?:at|@) ?(?:(?:about|around|like) )?
      (?P<span>{:hour}(?:{minutes}|(?<![3-9]\d)(?<!2[4-9])(?P<late_minute>00|15|30|45))?{clock_end}){edge}{no_unit}(?! (?-i:[A-Z][a-z]))(?!,\d{3}|{nth_ending})
    read: time
    lines:
      08:00 or 20:00: tomorrow at 8 | at eight | @8 | at about 8ish
      "18:30": at 6.30 | at 1830 | at 630 | at six thirty
      "20:00": last night at 8 | breakfast was bad so dinner at 8
      "12:00": lunch at 12
    never: at 5 Elm Street | at 8 dollars | at 5% | at 1,200 | at 5000
  - name: at an hour, before its day
    needs: at
    pattern: |-
      at (?P<span>{:hour}{minutes}?)(?= (?:{weekday}|{near_day}|{month})\b)
    read: time
    lines:
      "15:00": at 3 Friday | at 3 Tomorrow
  - name: before a part of the day
    needs: part_of_day
    pattern: |-
      (?<!for )(?<!of )(?P<span>{:hour}{minutes}?{clock_end}) (?:tonight|tonite|(?:this|{near_day}|{weekday}) {part_of_day})
    read: time
    lines:
      "20:00": 8 tonight | eight tomorrow evening | 8 this evening
    never: a table for 2 tonight
  - name: after a day
    needs: part_of_day, weekday, near_day
    pattern: |-
      (?:(?<!good ){part_of_day},? (?=\w{1,6}{stop}|\d\d?\.\d)|(?:{weekday}|{near_day}),? (?:(?:around|about|by) |(?=\d\d?(?:\.\d|ish))))
      (?P<span>{:hour}{minutes}?{clock_end}){edge}{no_unit}
    read: time
    lines:
      "19:00": friday evening 7 | tomorrow night, 7
      "18:30": friday 6.30 | tomorrow around 6.30
    never: tomorrow 4 people | good evening, 4 | friday 12.50 dollars
  - name: bare hour
    asked: true
    needs: digit, ones, teens
    pattern: |-
      (?<!\bthe )(?<!\bthat )(?<!\bany )(?P<hour>[01]?\d|2[0-3]|ten|eleven|twelve|{ones})
      (?:{minutes}|(?P<late_minute>[0-5]\d))?{clock_end}{edge}{no_unit}(?!{nth_ending}| {pause}\b)
    read: time
    lines:
      "18:30": 6.30 | six thirty | 630 | 1830 | 6 30 | around 6.30ish
      "15:00": 3 | three please | 3ish
    never: 4 people | one moment
