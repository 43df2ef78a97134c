# A span leaves out a plain unit ("$", "nights"), which an ontology may use as a property's word.
sense: number
rules:
  - name: a sum and its cents
    needs: money
    pattern: |-
      {sign}?(?:{symbol:currency} ?)?(?P<span>{:number}(?: ?{unit:currency}|(?(symbol)|(?!)))
      (?:,? (?:and |& )?(?P<lesser>\d\d?|{small}) ?(?:cents?|c|¢|p|pence|pennies)
      |(?(unit) (?:and )?(?P<bare>\d\d|(?!{ones}\b){small}){stop}|(?!))))
    read: with_cents
    lines:
      40.75 dollar: 40 dollars 75 cents | forty dollars and seventy-five cents | $40 and 75c | 40 bucks 75
      40.5 pound: £40 and 50p | forty pounds fifty | 40 quid, 50 pence
      40.05 euro: 40 euros and 5 cents
  - name: a currency, then a sum
    needs: money
    pattern: |-
      {sign}?(?<!\d)(?<!\d (?=[a-z])){unit:currency}(?<!dollars)(?<!pounds)(?<!bucks)(?<!euros)\.?(?<![a-qt-z]\.) ?
      (?P<span>(?P<inner_minus>-)?{number:price}(?P<million>m\b)?)
    read: amount
    lines:
      1250.5 dollar: $1,250.50 | USD 1250.5 | $ 1250.50
      -20 dollar: -$20 | $-20 | minus $20
      1500 pound: £1.5k | gbp1500
      2000000 dollar: $2m | $2 million
      12.5 euro: €12,50
      1.2 or 1200 euro: €1.200
      120000 rupee: Rs. 1,20,000
  - name: two units
    needs: duration, weight, length, volume
    pattern: |-
      (?:{:number}|(?P<article>an?)) ?{:unit}(?:,? (?:and )?|(?=\d))(?P<lesser>\d{1,3}|{small})(?: ?{lesser_unit:unit}|m\b|{stop})
    read: two_units
    lines:
      1.5 hour: 1 hour 30 minutes | an hour and thirty mins | 1h30 | 1h 30m
      5.5 foot: 5 ft 6 | five foot six | 5 feet 6 inches
      2.5 kilogram: 2kg 500g
  - name: a unit and a half
    needs: half, quarter, quarters
    pattern: |-
      (?:{:number}|an?) ?{:unit}(?P<bit>{and_a_bit})(?! {unit})
    read: amount
    lines:
      1.5 hour: an hour and a half
      2.5 week: two weeks and a half
  - name: part of a unit
    needs: half, quarter, quarters
    pattern: |-
      (?<!and a )(?<!and )(?P<span>{number:fraction})[ -]{:unit}
    read: amount
    lines:
      0.5 hour: half an hour | a half hour
      0.75 mile: three quarters of a mile
  - name: a number and its unit
    needs: unit
    pattern: |-
      {sign}?(?P<span>(?P<number>{price}(?= ?(?:{money}|{weight}|{length}|{volume}){edge})|{number}))[ -]?{:unit}(?<!one sec)(?<!one second)(?<!ty second)(?<!ty-second)
    read: amount
    lines:
      40 dollar: 40 dollars | forty bucks | 40$ | 40usd
      12.5 euro: 12,50 € | 12.50 euros
      0.5 pound: 50p | fifty pence
      2.5 kilogram: 2.5kg | 2,5 kg | two and a half kilos | 2 1/2 kg | 2½ kg
      3 night: 3 nights | a 3-night stay
      15 percent: 15% | fifteen per cent
      -5 degree: -5 degrees | minus five degrees
      2 lb: 2 pounds of flour | 2lbs
      4 person: 4 people | four of us
  - name: for a week
    needs: week, fortnight
    pattern: |-
      (?:^|for |about |just )(?P<span>a (?P<unit>week|fortnight))
    read: in_days
    lines:
      7 day: for a week | a week
      14 day: just a fortnight
    never: twice a week
  - name: one unit as a reply
    asked: true
    needs: unit
    pattern: |-
      ^(?:(?:for|about|just|only) ){0,2}(?P<span>an?|a single) (?!sec|min){:unit}(?=[ ,]{0,2}(?:$|[.!]|please|thanks))
    read: amount
    lines:
      1 night: just a night | a single night
      1 hour: an hour
    never: a second | just a minute
  - name: millions or metres
    needs: m
    pattern: |-
      {number:figure}(?P<million>m)
    read: amount
    lines:
      2 or 2000000: 2m
  - name: a number
    needs: digit, ones, teens, tens, scale, set, zero, nought, ¼, ½, ¾
    pattern: |-
      {sign}?(?P<span>{:number}){edge}(?!{nth_ending}\b|s\b|[ -]thirds\b|(?<=one)[ -]third\b|(?<=ty)[ -]{early_nth}\b|(?<=one) {pause}\b)
    read: amount
    lines:
      206: two hundred and six | 206 | two hundred six
      -1200.5: my balance is -1,200.50 | minus 1200.5 | -1.200,50
      1500: 1.5k | 1.5 grand | fifteen hundred | one thousand five hundred | one and a half thousand | 1,500
      2.5: two and a half | 2 1/2 | 2½ | two point five
      12: a dozen | room 12 | twelve | 12x
      6: half a dozen
      8: "tooth #8 | tooth-8 | no. 8 | x8"
      200: a couple of hundred | 2 hundred
      2: a couple | a pair | 2people? no, 2
      10000: 10 000 | ten grand
      1: one | just one more | one of those
      0: zero | 0
      0.5: .5 | ½
    never: >-
      the red one | no one | that one | one moment | one sec | wait a second | a few hundred | 21st | twenty first |
      two thirds | the 1990s | version 1.2.3 | AX-20931 | 12345678901234567890
