# The classes that the patterns in harm.yml name in braces. A member is a regular expression.
wish: >-
  want(?:s|ed|ing)? to, wanna, (?:am |'m )?ready to, deserve to, would (?:rather|like to), 'd (?:rather|like to),
  plan(?:ning)? to, decided to
oneself: my ?self, (?:him|her|them)sel(?:f|ves)
# Before the patterns are sought, these are written out, and those dropped.
spellings: u = you, urself = yourself, ya = you, r = are, ur = you're, youre = you're, im = i'm, dont = don't
laughter: lol, lmao, haha
