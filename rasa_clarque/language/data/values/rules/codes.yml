# References, which come first so that their digits are read as nothing else.
sense: code
rules:
  - name: letters, then digits
    needs: digit
    pattern: |-
      (?<!\w)(?<!\w-)(?!(?:{currency}|x)\d{1,6}(?![\w-])|(?:{month}|{weekday}|at|for|no)-?\d\d?(?!\d)|[a-z]{4,20}-\d\d?\b)
      [a-z]{1,20}(?:[-_][a-z]{1,20}){0,3}(?:[-_]|(?<=(?-i:[A-Z]{2}))/)?\d[a-z\d]{0,40}(?:[-_/][a-z\d]{1,40}){0,8}
    read: as_typed
    lines:
      AX-20931: AX-20931 | my order is AX-20931. | ref#AX-20931
      inc0012345: ticket inc0012345
      INV-2031-03-14: invoice INV-2031-03-14
      PO/4471/22: PO/4471/22
      MAR-20931: MAR-20931
    never: "tooth #8 | room 12 | tooth-8 | usd50 | may5 | x2"
  - name: digits, then letters
    needs: digit
    pattern: |-
      (?<!\w)(?<!\d[,-])(?!{near_day}\b)\d{1,40}(?:-\d{1,40}){0,3}[-_]?
      (?!{month}(?![a-z])|(?:{unit}|{scale}|{half_of_day}|{nth_ending}|ish|to|x|[apcmst])(?![a-z]|\d{3})|x\d)
      (?:[a-z]{1,6}\d[a-z\d]{0,40}|(?<!-)[a-z]{1,2}\b|(?<=\d{3}-)(?-i:[A-Z]{1,6})\b|(?<=\d{3})(?-i:[A-Z]{3,6})\b)
      (?:[-_][a-z\d]{1,40}){0,8}
    read: as_typed
    lines:
      1Z999AA10123456784: tracking 1Z999AA10123456784
      20931-AX: 20931-AX
      14B: seat 14B
    never: 930pm | 5kg | a 3-bedroom flat | 21st | 1.5k | 2moro | 5jan2032 | 10am-2pm | 2people | 18h30
