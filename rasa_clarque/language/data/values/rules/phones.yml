sense: phone
rules:
  - name: phone number
    needs: digit
    pattern: |-
      (?<![\w$€£#.,])(?<!\d-)\+?(?:\(\d{1,4}\)|\d)(?:[ .-]?(?:\(\d{1,4}\)|\d)){5,16}(?!\w|,\d{3}|-\d){no_time}
      (?![ -]?(?:{money}|{people}){edge})
    read: phone
    lines:
      +44 20 7946 0958: ring +44 20 7946 0958.
      (555) 010-4477: call me at (555) 010-4477 | (555) 010-4477 5pm | (555) 010-4477 2 people
      01.23.45.67.89: 01.23.45.67.89
    never: 2031-03-14 | 14.03.2031 | 1 2 3 4 5 6 7 8 | 1000-2000 dollars | AB-555-0104477
  - name: groups of digits
    sense: code
    needs: "-"
    pattern: |-
      \d{2,20}(?:-\d{2,20}){2,6}
    read: as_typed
    lines:
      40-47-84: sort code 40-47-84
      112-4455667-7788990: order 112-4455667-7788990
    never: teeth 3-5
