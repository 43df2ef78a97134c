# The words by which the form of a bot's own question is known.

# A question that opens so asks how things are, or asks for words, and a yes to it sets nothing off...
informing: >-
  do you, have you, has, are, is, did, does, was, were, any, anything, anyone, can you, could you, would you mind,
  will you be, who, what, when, where, which, why, how
# ...unless it has one of these.
consenting: >-
  want, like, wish, sure, happy, ready, right, correct, ok, okay, alright, good, fine, confirm, proceed, agree, accept,
  consent, go ahead, work, suit
# A slot that is asked for so takes prose, which may be a question or a request.
inviting prose: >-
  describe, description, problem, issue, question, message, detail, details, happened, wrong, request, requests, comment,
  comments, feedback, note, notes, reason, why, anything, explain, query, enquiry, inquiry, complaint, summary, subject,
  title, more, help
