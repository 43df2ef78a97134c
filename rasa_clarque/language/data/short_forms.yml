# Abbreviations that are written with a full stop, by what follows them.
# A word always follows these.
before a word: >-
  mr, mrs, ms, dr, prof, rev, capt, sgt, lt, col, gov, sen, mt, st, ft, approx, appx, e.g, i.e, vs, cf, incl, excl, esp, attn
# These are words in their own right too, and abbreviations only before a number.
before a number: >-
  no, nos, nr, num, ref, acct, tel, ph, ext, vol, ch, p, pp, para, ver, ca, est, min, max, rte
part of a building: apt, ste, bldg, fl, flr, rm
month: jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec
street: st, rd, ave, av, blvd, ln, dr, ct, pl, sq, hwy, pkwy, cres, ter
# These may end a sentence, and so may a street.
anywhere: inc, ltd, co, corp, bros, dept, univ, assn, jr, sr, etc, misc, hr, hrs, mins, yr, yrs, lb, lbs, oz, tsp, tbsp, qty
