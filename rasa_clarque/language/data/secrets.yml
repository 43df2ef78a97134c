# Words that follow "my password is" without being the password.
states: >-
  wrong, incorrect, invalid, expired, expiring, locked, blocked, lost, forgotten, stolen, compromised, missing, broken,
  weak, strong, old, long, short, required, needed, rejected, declined, changed, reset, working, failing, written, saved,
  stored, kept, fine, correct, safe, secure, gone
