# The corpus of clauses.py: sentences that fire each rule, others that it must spare, and what each yields.

main clause:
  fires:
    Ida sings.: sing(who/subject=Ida)
    There is a fox in the garden.: be(what/subject=a fox | where=in the garden)
  spares:
    The old stone bridge.: nothing

command:
  fires:
    Water the ferns.: water(what/object=the ferns) command
    Please close the gate.: close(what/object=the gate) command
  spares:
    I water the ferns.: water(who/subject=I | what/object=the ferns)

coordinated clause:
  fires:
    Ida washed the car and fed the cat.: wash(who/subject=Ida | what/object=the car) past; feed(who/subject=Ida | what/object=the cat) past
    Ida sang but Ben left.: sing(who/subject=Ida) past; leave(who/subject=Ben) past
  spares:
    Ida bought tea and milk.: buy(who/subject=Ida | what/object=tea | what/object=milk) past

run-on clause:
  fires:
    I live in Oslo, I work in Bergen.: work(who/subject=I | where=in Bergen); live(who/subject=I | where=in Oslo)
    The bus was full; we walked.: walk(who/subject=we) past; be(what/subject=the bus | how/complement=full) past
  spares:
    Ida said that Ben left.: say(who/subject=Ida | what/object=that Ben left) past; leave(who/subject=Ben) past reported aside

relative clause:
  fires:
    My aunt, who lives in Cork, keeps bees.: keep(who/subject=my aunt | what/object=bees); live(who/subject=my aunt | where=in Cork) aside
    I lost the pen that Ida bought.: lose(who/subject=I | what/object=the pen that Ida bought) past; buy(what/object=the pen | who/subject=Ida) past aside
  spares:
    I know that Ida left.: know(who/subject=I | what/object=that Ida left); leave(who/subject=Ida) past aside

infinitive:
  fires:
    Ben asked me to wait.: ask(who/subject=Ben | whom/object=me | what/complement=to wait) past; wait(who/subject=me) hedged aside
    Ida ran to catch the bus.: run(who/subject=Ida | why=to catch the bus) past; catch(who/subject=Ida | what/object=the bus) hedged aside
  spares:
    Ida wants to leave.: want>leave(who/subject=Ida)

complement clause:
  fires:
    Ida says that the shop closed.: say(who/subject=Ida | what/object=that the shop closed); close(what/subject=the shop) past reported aside
    I think the shop closed.: close(what/subject=the shop) past hedged
    I wish I had a boat.: wish(who/subject=I | what/object=I had a boat) unreal; have(who/subject=I | what/object=a boat) unreal past aside
  spares:
    Ida left because the shop closed.: leave(who/subject=Ida | why=because the shop closed) past; close(what/subject=the shop) past aside

adverbial clause:
  fires:
    I left when the bell rang.: leave(who/subject=I | when=when the bell rang) past; ring(what/subject=the bell) past aside
    If it rains, I will stay.: stay(who/subject=I) unreal future; rain(what/subject=it) unreal aside
  spares:
    I left after lunch.: leave(who/subject=I | when=after lunch) past

participle:
  fires:
    I found a letter written by Ida.: find(who/subject=I | what/object=a letter written by Ida) past; write(what/object=a letter | who/subject=by Ida) past hedged passive aside
    Ida left after eating the cake.: leave(who/subject=Ida | when=after eating the cake) past; eat(who/subject=Ida | what/object=the cake) hedged aside
  spares:
    Ida is writing a letter.: write(who/subject=Ida | what/object=a letter)
