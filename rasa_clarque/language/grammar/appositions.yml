# The corpus of appositions.py: sentences that fire each rule, others that it must spare, and what each yields.

apposition:
  fires:
    Ben, my landlord, phoned.: phone(who/subject=Ben) past; be(who/subject=Ben | what/complement=my landlord) aside
    My friend Ida keeps bees.: keep(who/subject=my friend Ida | what/object=bees); be(who/subject=Ida | what/complement=my friend) aside
  spares:
    I met Ida and my tutor.: meet(who/subject=I | whom/object=Ida | whom/object=my tutor) past

naming participle:
  fires:
    I have a cat called Miso.: have(who/subject=I | what/object=a cat called Miso); call(what/object=a cat | who/complement=Miso) passive aside
    We met a man named Omar.: meet(who/subject=we | whom/object=a man named Omar) past; call(what/object=a man | who/complement=Omar) passive aside
  spares:
    I phoned Omar.: phone(who/subject=I | whom/object=Omar) past
