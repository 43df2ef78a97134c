# The corpus of questions.py: sentences that fire each rule, others that it must spare, and what each yields.

indirect question:
  fires:
    Could you please tell me where Ida lives: live(who/subject=Ida | where=?) question
    I wonder if the shop is open.: be(what/subject=the shop | how/complement=open) question
    Remind me of my locker number.: be(what/subject=my locker number | what/complement=?) question
  spares:
    I forgot my keys.: forget(who/subject=I | what/object=my keys) past

question with a measure:
  fires:
    How many hats did Ida buy?: buy(who/subject=Ida | what/object=? many hat) question past
    How long did Ben stay?: stay(who/subject=Ben | when=? long) question past
    How old is my cat?: be(what/subject=my cat | how=? old) question
  spares:
    How did Ida travel?: travel(who/subject=Ida | how=?) question past

wh-question:
  fires:
    where does Ida live: live(who/subject=Ida | where=?) question
    Which bus did Ben take?: take(who/subject=Ben | which/object=? bus) question past
    With whom did I travel?: travel(who/subject=I | whom=with ?) question past
    Who did I write to yesterday?: write(who/subject=I | when=yesterday | who=to ?) question past
  spares:
    What a lovely day.: nothing

question word left in place:
  fires:
    Ida bought what?: buy(who/subject=Ida | what/object=?) question past
    The shop closes when?: close(what/subject=the shop | when=?) question
  spares:
    I know why.: know(who/subject=I | what/complement=why)

yes or no question:
  fires:
    Did Ida leave?: leave(who/subject=Ida) question past
    is the shop open: be(what/subject=the shop | how/complement=open) question
  spares:
    Do the dishes.: do(what/object=the dishes) command

inverted order:
  fires:
    What has Ida bought?: buy(who/subject=Ida | what/object=?) question
    What does stall 6 sell?: sell(what/subject=stall 6 | what/object=?) question
    Can Ben swim?: swim(who/subject=Ben) question
  spares:
    Who bought the hat?: buy(what/object=the hat | who/subject=?) question past

subject asked for:
  fires:
    Who bought the hat?: buy(what/object=the hat | who/subject=?) question past
    What is in the box?: be(where=in the box | what/subject=?) question
    Who will bring 3 chairs?: bring(what/object=3 chairs | who/subject=?) question future
  spares:
    What did Ida buy?: buy(who/subject=Ida | what/object=?) question past

plain order:
  fires:
    Ida lives in Oslo?: live(who/subject=Ida | where=in Oslo) question
    Tell me where Ida lives.: live(who/subject=Ida | where=?) question
  spares:
    Does Ida live in Oslo?: live(who/subject=Ida | where=in Oslo) question
