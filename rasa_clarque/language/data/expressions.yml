# Set expressions, one pattern to a line. A pattern matches a whole message, less its final punctuation; `rest` is what the act is about.
recall: |
  tell me about (?!yourself|you$)(?P<rest>.+)
follow_up: |
  (?:what|how) about (?!you$|yourself$|u$)(?P<rest>(?:\S+ ){0,4}\S+)
  (?P<rest>when|where|why|who with|with whom|how long|how many)
  (?P<rest>when|where|why)(?: was| is|'s) that(?: again)?
how_are_you: |
  (?:(?:hi|hello|hey)[,! ]+)?(?:how (?:are|r) (?:you|u)(?: doing)?(?: today)?|how'?s it going|what'?s up|sup)
