# Words that follow "my password is" without being the password, as do participles and small words.
states: >-
  wrong, incorrect, invalid, valid, lost, forgotten, stolen, broken, weak, strong, old, new, long, short, reset, fine,
  correct, safe, secure, insecure, gone, ok, good, bad, easy, hard, difficult, simple, complex, different, useless, blank,
  empty, due, temporary, private, personal, case, impossible, rubbish, terrible, awful, unknown, important, necessary,
  mandatory, optional, ready, dead, stuck, visible, unique, identical, similar, available, unavailable, today, tomorrow,
  yesterday, help, change, recovery, issue, issues, problem, problems, error, policy, manager, link, page, field, box,
  expiry, update, request, rules, requirements, hint, work, one, pls, plz, asap, always, often, sometimes, somewhere,
  nowhere, way, kind, sort, almost, nearly, far, twice, once, first, soon, later, online, anymore, yet, rest, thx, urgent,
  length, login, screen, prompt, support, email, option, time, need, ask, wait, forgot, use, enough, nightmare, pain
