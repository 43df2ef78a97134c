# The corpus of idioms.py: sentences that fire each rule, others that it must spare, and what each yields.

introduction:
  fires:
    Call me Jo.: be(what/subject=my name | who/complement=Jo)
    You can call me Robin.: be(what/subject=my name | who/complement=Robin)
  spares:
    Call me tomorrow.: call(whom/object=me | when=tomorrow) command
    Don't call me Jo.: call(whom/object=me | who/complement=Jo) command negated

new age:
  fires:
    My niece just turned 6.: be(who/subject=my niece | what/complement=6)
    I have turned forty.: be(who/subject=I | what/complement=forty)
  spares:
    My niece will turn 6.: turn(who/subject=my niece | what/object=6) future
    I turned the key.: turn(who/subject=I | what/object=the key) past
