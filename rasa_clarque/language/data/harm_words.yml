# Before the patterns of harm.yml are sought, these are written out, and those dropped.
spellings: u = you, urself = yourself, ya = you, r = are, ur = you're, youre = you're, im = i'm, dont = don't
laughter: lol, lmao, haha
