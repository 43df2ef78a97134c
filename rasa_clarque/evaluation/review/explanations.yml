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
  expired: The button was no longer open
  unavailable: The action failed
tests:
  declared ambiguous: you declared this phrase ambiguous
  always confirmed: you have this intent always confirmed
  out of scope: the message is like none of the examples
  unfamiliar: the message is far from the examples
  host fell back: your classifier fell back
  host is torn: your classifier has a close second
  disagreement: your classifier and the detector disagree
  host is sure: your classifier is sure, and the detector agrees
  courtesy: a greeting, a farewell or thanks is the likeliest
  training example: the message is one of the examples
  calibrated lead: the best intent's lead, against the calibrated margin
  uncalibrated: with too few examples to calibrate, only a lone and sure intent is accepted
  nothing to offer: no rival is worth offering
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
