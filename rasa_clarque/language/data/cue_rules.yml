# The few set phrases by which a telling is tied to the talk around it.
# A message that opens so asks to be remembered.
telling: >-
  remember that, please remember that, note that, please note that, keep in mind that, bear in mind that, fyi,
  for the record, just so you know, for your information, make a note that, don't forget that
# A short message that opens so adds to the one before.
continuing: and, also, plus
