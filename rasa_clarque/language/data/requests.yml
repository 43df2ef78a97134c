# The small words of a request. Write contractions in full.
opening: >-
  please, kindly, can you, could you, would you, will you, can i, could i, may i, can we, could we, i want, we want,
  i need, we need, i would like, we would like, id like, i wanna, let us, i wish to
# What follows these is not to be done.
forbidding: >-
  do not, never, no need, no longer, you not, not to, should not, must not, rather not, better not, am not, are not,
  did not, will not
# These may stand between such words and their verb.
bridging: >-
  to, you, u, please, actually, really, just, ever, even, go, and, ahead, going, for, me, us, bother, be, trying,
  looking, ready, <wanting>
wanting: want, wanna, need, wish, ask, asked, asking, say, said, tell, told, mean, meant, require, fancy
# To an intent for one of these, "I don't want my card" is a plain request.
undoing: cancel, stop, remove, delete, close, freeze, block, unsubscribe, end, return, terminate, pause, disable, refund
supposing: what if, suppose, supposing, hypothetically, imagine, what would, what happens, say i, might, thinking about, thinking of
# Between two requests.
joining: and, also, then, plus, <comma>, &, oh, btw, afterwards, after that

# Repairs in a form.
changing: >-
  change, wrong, edit, different, fix, redo, correct, update, switch, mistake, incorrect, amend, alter, another, not right,
  messed, typo, swap, modify, reenter, pick another, other
going back: go back, back, previous, undo, step back, last question, last one again, last answer, rewind, backtrack
starting again: >-
  start over, start again, restart, begin again, from the start, from the beginning, from scratch, from the top, reset,
  start afresh, start fresh, redo it all, start this again, start it again, do over
about a form: >-
  step, question, answer, form, bit, part, gave, put, typed, entered, enter, said, chose, picked, made, whole, process,
  sec, start, begin, mess, last, one
# A slot that is asked for so takes prose, which may be a question or a request.
inviting prose: >-
  describe, description, problem, issue, question, message, detail, details, happened, wrong, request, requests, comment,
  comments, feedback, note, notes, reason, why, anything, explain, query, enquiry, inquiry, complaint, summary, subject,
  title, more, help
