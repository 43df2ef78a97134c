# The corpus of repairs.py: sentences that fire each rule, others that it must spare, and what each yields.

code taken for another word:
  fires:
    My seat is hq77z.: be(what/subject=my seat | what/complement=hq77z)
    My reference is xk-99.: be(what/subject=my reference | what/complement=xk-99)
    The code is b7x2.: be(what/subject=the code | what/complement=b7x2)
  spares:
    My seat is comfortable.: be(what/subject=my seat | how/complement=comfortable)

signed number taken for another word:
  fires:
    My total is -3.5%.: be(what/subject=my total | what/complement=-3.5%)
    My balance is -7,300.50.: be(what/subject=my balance | what/complement=-7,300.50)
  spares:
    My total is 2,310.75.: be(what/subject=my total | what/complement=2,310.75)

abbreviation taken for another word:
  fires:
    Ida needs approx. 3 boxes.: need(who/subject=Ida | what/object=approx. 3 boxes)
    The walk takes approx. 2 hours.: take(what/subject=the walk | what/object=approx. 2 hours)
  spares:
    Ida needs about 3 boxes.: need(who/subject=Ida | what/object=about 3 boxes)

numbered noun taken for a verb:
  fires:
    store 9 stocks paint: stock(what/subject=store 9 | what/object=paint)
  spares:
    Send 20 pounds to Ida.: send(what/object=20 pounds | whom/recipient=to Ida) command

street address:
  fires:
    I moved to Apt. 9, 30 Birch Rd., Salem.: move(who/subject=I | where=to Apt. 9, 30 Birch Rd., Salem) past
    The clinic is at 8 Quay Street, Cork.: be(what/subject=the clinic | where=at 8 Quay Street, Cork)
  spares:
    I bought 2 pears, 3 plums and a fig.: buy(who/subject=I | what/object=2 pears | what/object=3 plums | what/object=a fig) past

anymore under a noun:
  fires:
    I don't like sailing anymore.: like(who/subject=I | what/object=sailing) negated ended
  spares:
    I don't swim anymore.: swim(who/subject=I) negated ended

subject under an auxiliary:
  fires:
    I do like olives.: like(who/subject=I | what/object=olives)
  spares:
    I like olives.: like(who/subject=I | what/object=olives)

weekdays taken for a name:
  fires:
    I swim on Mondays.: swim(who/subject=I | when=on Mondays)
  spares:
    I swim on Monday.: swim(who/subject=I | when=on Monday)

subject in two:
  fires:
    The device ID is AB123.: be(what/subject=the device ID | who/complement=AB123)
  spares:
    My ticket is blue.: be(what/subject=my ticket | how/complement=blue)

number parted from its noun:
  fires:
    I booked flight R32 yesterday.: book(who/subject=I | what/object=flight R32 | when=yesterday) past
    Did I park in bay 5?: park(who/subject=I | where=in bay 5) question past
  spares:
    I booked 2 tables.: book(who/subject=I | what/object=2 tables) past

names after a colon:
  fires:
    "I have three brothers: Al, Bo and Cy.": have(who/subject=I | whom/object=three brothers); be(who/subject=Al | who/subject=Bo | who/subject=Cy | what/complement=my three brothers) aside
  spares:
    I have three aunts.: have(who/subject=I | whom/object=three aunts)

address in pieces:
  fires:
    My address is Rose Cottage, Little Snoring.: be(what/subject=my address | what/complement=Rose Cottage, Little Snoring)
    I live at Hill Farm, Alton, Hampshire.: live(who/subject=I | where=at Hill Farm, Alton, Hampshire)
    My address is Box 12, Dover.: be(what/subject=my address | what/complement=Box 12, Dover)
  spares:
    My address is private.: be(what/subject=my address | how/complement=private)

subject taken for an adverb:
  fires:
    This morning is beautiful.: be(what/subject=this morning | how/complement=beautiful)
    Ida and Ben bought a kettle.: buy(who/subject=Ida | who/subject=Ben | what/object=a kettle) past
  spares:
    This morning I ran.: run(who/subject=I | when=this morning) past

verb after an aside:
  fires:
    Omar, my tutor, called yesterday.: call(who/subject=Omar | when=yesterday) past; be(who/subject=Omar | what/complement=my tutor) aside
    Ivan, my landlord, called yesterday.: call(who/subject=Ivan | when=yesterday) past; be(who/subject=Ivan | what/complement=my landlord) aside
  spares:
    I have a cat called Miso.: have(who/subject=I | what/object=a cat called Miso); call(what/object=a cat | who/complement=Miso) passive aside

verb in a list with no label:
  fires:
    I woke up, showered, left.: wake up(who/subject=I) past; shower(who/subject=I) past; leave(who/subject=I) past
  spares:
    I washed the car and left.: wash(who/subject=I | what/object=the car) past; leave(who/subject=I) past

place taken for a verb:
  fires:
    Ida drove to work.: drive(who/subject=Ida | where=to work) past
    Ben walks to work.: walk(who/subject=Ben | where=to work)
  spares:
    I am going to work.: work(who/subject=I) future

verb in a list taken for an adjective:
  fires:
    I washed the car, cooked dinner and slept.: wash(who/subject=I | what/object=the car) past; cook(who/subject=I | what/object=dinner) past; sleep(who/subject=I) past
    Ida bought milk, baked bread and cleaned.: buy(who/subject=Ida | what/object=milk) past; bake(who/subject=Ida | what/object=bread) past; clean(who/subject=Ida) past
    I peeled apples and baked bread.: peel(who/subject=I | what/object=apples) past; bake(who/subject=I | what/object=bread) past
  spares:
    I like baked beans.: like(who/subject=I | what/object=baked beans)

particle taken for a preposition:
  fires:
    Ben switched on the lamp.: switch on(who/subject=Ben | what/object=the lamp) past
  spares:
    Ida sat on the bench.: sit(who/subject=Ida | where=on the bench) past

adverb taken for a preposition:
  fires:
    Where did I work before?: work(who/subject=I | when=before | where=?) question past
    Where did Ida live before?: live(who/subject=Ida | when=before | where=?) question past
  spares:
    Ida left before lunch.: leave(who/subject=Ida | when=before lunch) past

verb taken for a noun:
  fires:
    The firm ships crates.: ship(what/subject=the firm | what/object=crates)
    My aunt books flights.: book(who/subject=my aunt | what/object=flights)
    The museum houses paintings.: house(what/subject=the museum | what/object=paintings)
  spares:
    Two train tickets.: nothing

noun taken for a verb:
  fires:
    I eat gluten.: eat(who/subject=I | what/object=gluten)
    I don't eat gluten.: eat(who/subject=I | what/object=gluten) negated
    I avoid gluten.: avoid(who/subject=I | what/object=gluten)
    I can't eat gluten.: eat(who/subject=I | what/object=gluten) negated
  spares:
    I like swimming.: like(who/subject=I | what/object=swimming)

time under an adjective:
  fires:
    The rent is due Friday.: be(what/subject=the rent | how/complement=due | when=Friday)
  spares:
    The rent is due.: be(what/subject=the rent | how/complement=due)

phrase under an adverb:
  fires:
    Ida went back to the garden.: go back(who/subject=Ida | where=to the garden) past
    Ben came home from the market.: come(who/subject=Ben | where=home | where=from the market) past
  spares:
    Ida sat next to the door.: sit(who/subject=Ida | where=next to the door) past

time taken for an object:
  fires:
    I have an exam next Friday.: have(who/subject=I | what/object=an exam | when=next Friday)
    I have a meeting next Monday.: have(who/subject=I | what/object=a meeting | when=next Monday)
  spares:
    I enjoyed the week.: enjoy(who/subject=I | what/object=the week) past
