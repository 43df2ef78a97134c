# What the review says of each outcome and each test. One that is not here is shown by its name.
outcomes:
  accepted: Accepted the intent
  asked: Asked about
  picked: The user picked
  answered: The user answered
  refused: The user turned it down
  unclear: The reply settled nothing
  ignored: The user changed the subject
  fallback: Handed over to the fallback
  overruled: Served an intent that only replies, in place of your classifier's
  qualified: Assumed, and said so
  memory: Gave the message to memory
  ontology: Gave the message to the ontology
  form: Gave the message to the task
  aside: Left the task for
  side question: Kept a side question from the form
  corrected: The user corrected a value
  changed: The validator took the new value
  kept: The validator refused the new value, so the old one was kept
  placed: Put a value in the slot that its wording names
  excluded: Left out a negated value
  unsure: The user hesitated
  out of range: The user pointed past the last option
  expired: The question was no longer open
  elsewhere: Kept the message from a form that began in another chat
  erased: Hidden, as the user had its words erased
  screened: Masked a secret
  held: Did nothing yet
  split: Served the first of several requests
  resumed: Went on to the request that had waited
  dropped: Dropped the requests that were waiting
  reopened: Asked for a slot again
  cancelled: The user left the form
  repeated: Put the question again
  handed off: Handed the conversation to a person
  picked up: Took the conversation back from a person
  switched: Left the form for
  unavailable: The action failed
tests:
  asked for: the user asked for a person
  repeated failure: three turns running got nowhere
  distress: the user may be in danger
  declared ambiguous: you declared this phrase ambiguous
  always confirmed: you have this intent always confirmed
  out of scope: the message is like none of the examples
  unfamiliar: the message is far from the examples
  host fell back: your classifier fell back
  disagreement: your classifier and the detector disagree
  training example: the message is one of the examples
  calibrated lead: the best intent's chance, against its rivals'
  nothing to offer: the likeliest intents are never offered
  no use: nothing had a use for the message
  no candidates: nothing is known that could fill it
  only candidate: there is one candidate
  outlier: the leading weights lie far above the others
  dominance: each survivor holds 40% of the weight or more
  equal weights: the weights are too alike to choose
  entropy: the spread of the weights
  refused: what was offered was turned down
  filled slot: the slot has a value already
  remembered: the user told this value before
  typed reply: typed words were matched to your buttons
  wait: the user asked for time
  condition: the reply sets a condition
  question: the reply asks a question
  leftover: the reply says more than yes
  negated: the request is negated, and none of the intent's examples is
  past: the message is about the past, and none of the intent's examples is
  hypothetical: the message only supposes, and none of the intent's examples does
  two requests: your classifier is sure of each part of the message
  repair: the message mends the form
  negation: the value is negated
  spelling: one value of the lookup table or the category is spelt nearly so
  free text: the slot takes any text
  external: the user did not type it
