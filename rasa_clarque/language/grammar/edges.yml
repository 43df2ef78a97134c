# The corpus of edges.py: sentences that fire each rule, others that it must spare, and what each yields.

subject:
  fires:
    The baker sells rye bread.: sell(who/subject=the baker | what/object=rye bread)
    Ida sings.: sing(who/subject=Ida)
  spares:
    The gate was painted.: paint(what/object=the gate) past passive

subject of a passive:
  fires:
    The gate was painted.: paint(what/object=the gate) past passive
    Ida was invited.: invite(whom/object=Ida) past passive
  spares:
    Ida painted the gate.: paint(who/subject=Ida | what/object=the gate) past

agent of a passive:
  fires:
    The gate was painted by Ida.: paint(what/object=the gate | who/subject=by Ida) past passive
    The roof was damaged by the storm.: damage(what/object=the roof | what/subject=by the storm) past passive
  spares:
    The gate was painted by Friday.: paint(what/object=the gate | when=by Friday) past passive

home as a destination:
  fires:
    I am home.: be(who/subject=I | where=home)
    We reached home.: reach(who/subject=we | where=home) past
  spares:
    Ida left home.: leave(who/subject=Ida | what/object=home) past

object:
  fires:
    Ida painted the gate.: paint(who/subject=Ida | what/object=the gate) past
    Ida thanked Ben.: thank(who/subject=Ida | whom/object=Ben) past
  spares:
    Ida is a nurse.: be(who/subject=Ida | who/complement=a nurse)

indirect object:
  fires:
    Ida gave Ben a pen.: give(who/subject=Ida | whom/recipient=Ben | what/object=a pen) past
    I sent my aunt a card.: send(who/subject=I | whom/recipient=my aunt | what/object=a card) past
  spares:
    Ida thanked Ben.: thank(who/subject=Ida | whom/object=Ben) past

time as a complement:
  fires:
    The deadline is Friday.: be(what/subject=the deadline | when=Friday)
  spares:
    The wait is an hour.: be(what/subject=the wait | what/complement=an hour)

quality:
  fires:
    The soup is cold.: be(what/subject=the soup | how/complement=cold)
    Ida seems tired.: seem(who/subject=Ida | how/complement=tired)
  spares:
    Ida is a nurse.: be(who/subject=Ida | who/complement=a nurse)

complement:
  fires:
    Ida is a nurse.: be(who/subject=Ida | who/complement=a nurse)
    They named the boat Swift.: name(what/subject=they | what/object=the boat | who/complement=Swift) past
  spares:
    The soup is cold.: be(what/subject=the soup | how/complement=cold)

clause as an object:
  fires:
    Ida knows that Ben left.: know(who/subject=Ida | what/object=that Ben left); leave(who/subject=Ben) past aside
    Ben asked me to wait.: ask(who/subject=Ben | whom/object=me | what/complement=to wait) past; wait(who/subject=me) hedged aside
  spares:
    Ida wants to leave.: want>leave(who/subject=Ida)

recipient:
  fires:
    I returned the drill to Ben.: return(who/subject=I | what/object=the drill | whom/recipient=to Ben) past
    Ida donated her books to the students.: donate(who/subject=Ida | what/object=her books | whom/recipient=to the students) past
    We delivered the sofa to my aunt.: deliver(who/subject=we | what/object=the sofa | whom/recipient=to my aunt) past
  spares:
    I sent the parcel to Oslo.: send(who/subject=I | what/object=the parcel | where=to Oslo) past

cause:
  fires:
    The match ended because of the rain.: end(what/subject=the match | why=because of the rain) past
    The road closed due to a flood.: close(what/subject=the road | why=due to a flood) past
  spares:
    The match ended after the rain.: end(what/subject=the match | when=after the rain) past

time:
  fires:
    The shop opens at 9am.: open(what/subject=the shop | when=at 9am)
    I swim on Fridays.: swim(who/subject=I | when=on Fridays)
  spares:
    I swim at the pool.: swim(who/subject=I | where=at the pool)

time by its preposition:
  fires:
    Ida slept during the film.: sleep(who/subject=Ida | when=during the film) past
    We left after the speech.: leave(who/subject=we | when=after the speech) past
  spares:
    Ida slept in the tent.: sleep(who/subject=Ida | where=in the tent) past

prepositional verb:
  fires:
    Ida believes in ghosts.: believe(who/subject=Ida | what=in ghosts)
    I rely on my bike.: rely(who/subject=I | what=on my bike)
  spares:
    Ida sleeps in the attic.: sleep(who/subject=Ida | where=in the attic)

path:
  fires:
    Ida walked to the station.: walk(who/subject=Ida | where=to the station) past
    I come from Peru.: come(who/subject=I | where=from Peru)
  spares:
    Ida listens to jazz.: listen(who/subject=Ida | what=to jazz)

place:
  fires:
    Ida sleeps in the attic.: sleep(who/subject=Ida | where=in the attic)
  spares:
    Ida sleeps in the afternoon.: sleep(who/subject=Ida | when=in the afternoon)

companion:
  fires:
    I had lunch with Ida.: have(who/subject=I | what/object=lunch | whom=with Ida) past
    Ben works for my aunt.: work(who/subject=Ben | whom=for my aunt)
  spares:
    I opened the tin with a knife.: open(who/subject=I | what/object=the tin | how=with a knife) past

means:
  fires:
    I opened the tin with a knife.: open(who/subject=I | what/object=the tin | how=with a knife) past
    Ida travels by train.: travel(who/subject=Ida | how=by train)
  spares:
    Ida travels with Ben.: travel(who/subject=Ida | whom=with Ben)

reason:
  fires:
    I stayed because it rained.: stay(who/subject=I | why=because it rained) past; rain(what/subject=it) past aside
    Ida left since she was tired.: leave(who/subject=Ida | why=since she was tired) past; be(who/subject=she | how/complement=tired) past aside
  spares:
    I stayed until it rained.: stay(who/subject=I | when=until it rained) past; rain(what/subject=it) past aside

purpose:
  fires:
    Ida ran to catch the bus.: run(who/subject=Ida | why=to catch the bus) past; catch(who/subject=Ida | what/object=the bus) hedged aside
    I use this pot for making jam.: use(who/subject=I | what/object=this pot | why=for making jam); make(who/subject=I | what/object=jam) hedged aside
  spares:
    Ida ran to the bus.: run(who/subject=Ida | where=to the bus) past

other preposition:
  fires:
    We talked about the budget.: talk(who/subject=we | what=about the budget) past
  spares:
    We talked in the kitchen.: talk(who/subject=we | where=in the kitchen) past

clause of time:
  fires:
    I left when the bell rang.: leave(who/subject=I | when=when the bell rang) past; ring(what/subject=the bell) past aside
    Ida read while Ben cooked.: read(who/subject=Ida | when=while Ben cooked) past; cook(who/subject=Ben) past aside
  spares:
    I left because the bell rang.: leave(who/subject=I | why=because the bell rang) past; ring(what/subject=the bell) past aside

clause of place:
  fires:
    I parked where the road ends.: park(who/subject=I | where=where the road ends) past; end(what/subject=the road) aside
    We camped where the river bends.: camp(who/subject=we | where=where the river bends) past; bend(what/subject=the river) aside
  spares:
    I parked when the rain stopped.: park(who/subject=I | when=when the rain stopped) past; stop(what/subject=the rain) past aside

clause of manner:
  fires:
    Ida left the room, humming a tune.: leave(who/subject=Ida | what/object=the room | how=humming a tune) past; hum(who/subject=Ida | what/object=a tune) hedged aside
  spares:
    Ida left when Ben sang.: leave(who/subject=Ida | when=when Ben sang) past; sing(who/subject=Ben) past aside

adverb of time:
  fires:
    Ida left yesterday.: leave(who/subject=Ida | when=yesterday) past
    I often swim.: swim(who/subject=I | when=often)
  spares:
    Ida left quietly.: leave(who/subject=Ida | how=quietly) past

adverb of place:
  fires:
    Ida works abroad.: work(who/subject=Ida | where=abroad)
    The children play outside.: play(who/subject=the children | where=outside)
  spares:
    Ida works late.: work(who/subject=Ida | when=late)

adverb of manner:
  fires:
    Ida left quietly.: leave(who/subject=Ida | how=quietly) past
    Ben drives very slowly.: drive(who/subject=Ben | how=very slowly)
  spares:
    Ida left yesterday.: leave(who/subject=Ida | when=yesterday) past
