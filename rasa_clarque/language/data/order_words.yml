# The words of orders to memory.
setting off a detail: home, new, old, current, first, last, full, postal, personal, work, real, middle, food
former: old, previous, former, past
# A personal detail, by the words that name it. After the bar, those that only tell it.
details: >-
  address home postcode street location | live reside, phone number mobile telephone cell contact | reach call ring,
  email mail e | reach, name surname nickname | call, birthday birth dob date | bear born, age | old year,
  job work employer occupation workplace employment profession | employ, salary income wage pay | earn,
  allergy allergic allergies | intolerant, weight | weigh, diet | vegan vegetarian eat,
  medication medicine meds | pill tablet
# A kind, and after the bar its members.
kinds: >-
  kid child children | son daughter, family | son daughter wife husband mother father mum mom dad sister brother,
  pet | dog cat rabbit hamster puppy kitten
