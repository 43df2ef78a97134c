# The lines are read on Wednesday 12 March 2031. Any date may follow an offset: "two days after ...".
# `anchors` marks the rules that tie a fact to a day: anywhere in its phrase, or only as the whole of it.
sense: date
before: (?<![$€£#]){offset}
rules:
  - name: year first
    needs: digit
    pattern: |-
      (?P<year>(?:19|20)\d\d)[-/.](?P<first>\d\d?)[-/.](?P<second>\d\d?)(?!-\d)
    read: year_first
    lines:
      2031-04-05: 2031-04-05 | 2031/4/5 | 2031.04.05 | 2031-04-05T10:00
      none: 2031-02-30
  - name: weekday of a month
    needs: weekday
    pattern: |-
      (?:the )?(?:(?P<day>first|second|third|fourth|[1-4]{nth_ending})|last) {:weekday} (?:of|in) (?:(?:the|{:shift}) month|{month_name})
    read: weekday_of_month
    lines:
      2031-04-07: first monday in april | the 1st Monday of next month
      2031-03-28: the last friday of the month | last friday of March
  - name: first of two days
    needs: month
    pattern: |-
      (?<!for )(?:the )?(?P<span>{:day})(?= ?(?:[-–](?= ?\d)|to|or|till?|until) ?(?:the )?
      (?P<later>\d\d?){nth_ending}? (?:of )?{month_name}{year})
    read: named_month
    lines:
      2031-04-12: 12-15 April | from the 12th to the 15th of April | 12 or 13 april
      2031-03-28: the 28th to the 3rd of April
  - name: second of two days
    needs: month
    pattern: |-
      {month_name} (?P<earlier>\d\d?){nth_ending}? ?(?:[-–]|to|or|till?|until|through|thru) ?(?:the )?(?P<span>{:day}){edge}
      {no_time}{no_unit}(?! (?:of )?{month}\b){year}
    read: named_month
    lines:
      2031-04-15: April 12-15 | april 12th to the 15th | april 14 or 15
      2031-05-03: april 28 to the 3rd
  - name: day and month
    needs: month
    pattern: |-
      {on_weekday}(?:the )?{:day}(?: (?:day )?of |[ /-]|(?<=\d)|\. ){month_name}
      (?! \d\d?(?:{nth_ending}|{stop}| ?$)){year}
    read: named_month
    lines:
      2031-05-21: the twenty-first of May | 21 may | 21st May | 21may | 21-May-31 | Wed, 21 May 2031 | 21 May 10 am
      2032-01-05: 5 jan | 5jan2032 | 5 Jan '32 | fifth of january | 5. January
      2031-03-14 or 2031-03-15: Friday 15 March
      2030-05-21: 21 May last year
      2031-05-23: two days after 21 May
    never: 2 may be enough | I may march on
  - name: month and day
    needs: month
    pattern: |-
      {on_weekday}{month_name}(?:[ -]|(?=\d))(?:the )?{:day}{edge}{no_time}{no_unit}{year}
    read: named_month
    lines:
      2031-05-21: May 21 | may the 21st | May twenty first | may21 | May 21, 2031 | a table for 2 may 21 | may 21 2000 dollars
      none: February 30
    never: in march 5 people came | march 5pm
  - name: figures with a year
    needs: digit
    pattern: |-
      (?<!\d-){on_weekday}(?P<first>[0-3]?\d)(?P<mark>[./-])(?P<second>[0-2]?\d|3[01])(?P=mark)(?P<year>\d{4}|\d\d)(?!-\d)
    read: either_order
    lines:
      2032-04-05 or 2032-05-04: 04/05/2032 | 4.5.2032 | 4-5-32
      2031-03-25: 25/03/31 | 3/25/2031
      2032-04-05: Monday 04/05/2032
      none: 31/02/2031
  - name: figures without a year
    needs: /
    pattern: |-
      {on_weekday}(?!24/7|50/50)(?<!\d )(?P<first>\d\d?)/(?P<second>\d\d?){edge}{no_unit}(?! (?:of )?an? )
    read: either_order
    lines:
      2031-03-25: 25/3 | on 3/25 | a vacation day from 3/25
      2031-04-05 or 2031-05-04: 4/5
    never: open 24/7 | 1/2 kg | 2 1/2
  - name: day of a month
    needs: duration
    pattern: |-
      (?:the )?{day:nth} (?:of )?(?:{:shift}|(?<=of )the) month
    read: day_of_month
    lines:
      2031-04-03: the 3rd of next month | third next month | 3rd of the month
      2031-03-03: the 3rd of this month
  - name: end of a month
    needs: end, last
    pattern: |-
      (?:the )?(?:end|last day) of (?:(?:the|{:shift}) month|{month_name})
    read: end_of_month
    lines:
      2031-03-31: the end of the month | last day of this month
      2031-04-30: end of next month | end of April
  - name: day by its number
    needs: nth_ending, early_nth, late_nth
    pattern: |-
      (?:{:weekday}\.?,? (?:the |(?=\d))|the (?=\d)|(?<=\bon )the (?={nth}{stop})){day:nth}\b(?! {ranked}\b)
    read: day_of_month
    lines:
      2031-03-21: the 21st | Friday the 21st | fri 21st | on the twenty-first
      2031-04-03: on the 3rd
    never: the 3rd floor | the 2nd one | on the second page
  - name: weekday of the week after next
    needs: weekday
    anchors: anywhere
    pattern: |-
      {:weekday},? (?:of |in )?(?:the )?(?:week|wk) after next
    read: weekday_after_next
    lines:
      2031-03-28: Friday the week after next | fri of the week after next
  - name: the week after next and a weekday
    needs: weekday
    anchors: anywhere
    pattern: |-
      (?:the )?(?:week|wk) after next,? (?:on )?(?:the )?{:weekday}
    read: weekday_after_next
    lines:
      2031-03-28: the week after next, on Friday
  - name: weekday of a week
    needs: weekday
    anchors: anywhere
    pattern: |-
      {:weekday},? (?:of )?{:shift} (?:week|wk)
    read: weekday_of_week
    lines:
      2031-03-21: Friday next week | fri of next week
      2031-03-03: monday last week
  - name: week and weekday
    needs: weekday
    anchors: anywhere
    pattern: |-
      {:shift} (?:week|wk),? (?:on )?{:weekday}
    read: weekday_of_week
    lines:
      2031-03-21: next week on Friday | next week, friday
  - name: a week beyond a weekday
    needs: weekday
    anchors: whole
    pattern: |-
      (?:the )?{:weekday} (?:week\b(?! \d)|after next|before (?P<shift>last))(?! (?:week|month|{weekday}))
    read: week_beyond
    lines:
      2031-03-21: friday week | the Friday after next
      2031-02-28: the friday before last
  - name: weekday, this or next
    needs: weekday
    anchors: anywhere
    pattern: |-
      {:shift} (?!sat (?:down|with|in)\b){:weekday}
    read: weekday
    lines:
      2031-03-14: next Friday | this friday | this coming fri
      2031-03-12: this Wednesday
      2031-03-19: next wednesday | coming wednesday
      2031-03-08: last Saturday | last sat | this past saturday
      2031-03-21: a week next friday
    never: when I last sat down
  - name: weekday
    needs: weekday
    pattern: |-
      (?:(?<=\bon )|(?!{everyday_word}\b)|(?=\w{3} (?:at \d|\d|{part_of_day}))){:weekday}
      (?! (?:in {month}|(?:after|before) {feast})\b)
    read: weekday
    lines:
      2031-03-14: Friday | on fri | firday | the day after thursday
      2031-03-15: on sat | sat morning | sat at 7
      2031-03-28: a fortnight from friday | two weeks on Friday
      2031-03-14 or 2031-03-21: for a week from friday
      2031-03-17: twice a week on monday
    never: I sat in the sun | fridays | a friday in June | the monday after Easter
  - name: weekend
    needs: weekend
    pattern: |-
      (?:{:shift}|(?:at|on|over) the) weekend
    read: weekend
    lines:
      2031-03-15 or 2031-03-16: this weekend | at the weekend
      2031-03-08 or 2031-03-09: last weekend
      2031-03-22 or 2031-03-23: next weekend
  - name: near day
    needs: near_day
    anchors: anywhere
    pattern: |-
      {:near_day}
    read: near_day
    lines:
      2031-03-11: last night | yesterday
      2031-03-12: today | tonite | this afternoon
      2031-03-13: tomorrow | tmrw | tommorow | 2moro
      2031-03-14: the day after tomorrow | day after tmrw
      2031-03-10: the day before yesterday
      2031-03-20: a week tomorrow | a week from tomorrow
  - name: holiday
    needs: holiday
    pattern: |-
      {:holiday}{year}
    read: holiday
    lines:
      2031-12-24: christmas eve | the day before Christmas Day
      2032-01-01: New Year's Day
  - name: days ago
    needs: ago, back
    anchors: whole
    before: (?<![$€£#])
    pattern: |-
      (?!the ){stretch} (?P<way>ago|back{stop})
    read: today
    lines:
      2031-03-09: 3 days ago | three days back
      2031-03-01 or 2031-03-02: a week and a half ago | one and a half weeks ago | 1.5 weeks ago
      2031-03-09 or 2031-03-10: a couple of days ago
      2031-03-03: a week and two days ago
      2031-02-26: a fortnight ago
      2030-03-12: a year ago | twelve months ago
    never: a few days ago | I want my 3 days back pay
  - name: days ahead
    needs: duration
    anchors: whole
    before: ""
    pattern: |-
      (?:(?P<in>in) )?(?!the ){stretch}(?(in)(?:'?s?'? time| from now)?| from now)
    read: today
    lines:
      2031-03-26: in two weeks | in a fortnight | in 14 days' time | 2 weeks from now
      2031-04-12: in a month
      2031-04-02: in twenty-one days
    never: in the day | for two weeks
  - name: bare day
    asked: true
    needs: digit, early_nth, late_nth
    pattern: |-
      (?<!\ba )(?<!\bone )(?P<day>{nth}|^(?:[5-9]|[12]\d|3[01])$)\b(?! {ranked}\b)
    read: day_of_month
    lines:
      2031-03-21: 21st | twenty first | 21
    never: wait a second | 2
  - name: bare weekday
    asked: true
    needs: everyday_word
    pattern: |-
      (?<!\bthe )(?<!\bi ){weekday:everyday_word}
    read: weekday
    lines:
      2031-03-15: sat | sat please
