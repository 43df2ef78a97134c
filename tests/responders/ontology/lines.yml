# Model-written. context.yml describes the format.
grocer.yml:
  each quantity stays with its thing:
  - [order one loaf and two pies for 17 March 2031, question, 1 x Sourdough Loaf and 2 x Apple Pie on Monday, total is £17]
  - ["yes", acknowledge, {total: 17, lines: [{type: line, item: loaf, quantity: 1, cost: 4}, {type: line, item: pie, quantity: 2, cost: 13}]}]
  lines are added, changed and taken out:
  - ["order 2 loaves, 1 pie for 17 March 2031"]
  - [add 3 jams, question, "2 x Sourdough Loaf, 1 x Apple Pie and 3 x Plum Jam"]
  - [make it 4, question, "Is that for Sourdough Loaf, Apple Pie or Plum Jam"]
  - [the pies, question, "2 x Sourdough Loaf, 4 x Apple Pie and 3 x Plum Jam"]
  - [remove the loaf, question, for 4 x Apple Pie and 3 x Plum Jam on, "!instead"]
  - [one more jam, question, 4 x Apple Pie and 4 x Plum Jam]
  - [bread instead of the pie, question, 4 x Sourdough Loaf and 4 x Plum Jam, "!Pie"]
  a missing quantity is asked for by its thing, and a side question drops nothing:
  - [id like to order a loaf and a pie, question, How many of the Sourdough Loaf]
  - ["2, and some jam", question, How many of the Apple Pie]
  - ["how much is the jam?", answer, £3, How many of the Apple Pie]
  - ["30", question, between 1 and 20]
  - ["1", question, How many of the Plum Jam]
  - ["5"]
  - [17 March 2031, question, "2 x Sourdough Loaf, 1 x Apple Pie and 5 x Plum Jam"]
  the only thing is corrected:
  - [order 2 loaves for 17 March 2031]
  - [actually make it pies, question, for 2 x Apple Pie on]
  one line of a placed order is amended:
  - [order 2 loaves and 3 pies for 17 March 2031]
  - ["yes"]
  - [change my order to 2 pies, question, 2 x Sourdough Loaf and 2 x Apple Pie, make that change]
repairs.yml:
  where a result has room for one thing, the next follows with its own quantity:
  - [one pump and two bells please, question, 2 x Bell after this, 1 x Pump]
  - ["yes", acknowledge, {item: pump, quantity: 1}, "2 x Bell at £4.99"]
  - ["yes", acknowledge, {item: bell, quantity: 2}, "!Is that right"]
  leaving one of two things keeps the other:
  - [one pump and two bells please]
  - [leave it, acknowledge, no new order, 2 x Bell]
  - ["yes", acknowledge, {item: bell, quantity: 2}]
  a choice between two things is no list:
  - [id like to order a bell or a pump, question, "!after this"]
