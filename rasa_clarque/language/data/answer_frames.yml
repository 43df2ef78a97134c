# What stands round a value that is given as text. One pattern to a line, in any case.
# Between a property's word and its value.
link: |
  \s*(?:(?:is|was|are|should be|will be|to)\s|'s\s|[:=])\s*(?:(?:at|in|on)\s)?
# The words to be written, and those round them.
dictation: |
  (?:(?:can|could|would) (?:you|u|it) |please |just |it should |have it |i'?d like it to |i want it to ){0,3}(?:write|say|read|print|pipe|engrave|put(?! (?:it|me|us|that)\b)):? ["“']?(?P<words>\w.{0,200}?)["”']?(?: on (?:it|top|the \w+)| (?:as|for) the \w+(?: \w+)?)?(?:,? (?:please|pls|thanks)|, i'll .{0,40})?
