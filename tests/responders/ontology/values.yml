# Model-written. context.yml describes the format. 17 March 2031 is a Monday.
salon.yml:
  a refused or bounded day is not taken:
  - [book a trim under Lee, question, Which day]
  - [any day but monday, question, not monday, Which day]
  - [after tuesday, question, exact, Which day]
  - [I can't wait for Friday, question, Which day]
  - ["is 19 March 2031 possible?", question, What time]
  - [an hour before 3pm, question, mobile]
  - [07700 900111, question, 19 March 2031 at 14:00]
  a change is relative to the value in hand:
  - ["book a trim under Lee on 19 March 2031 at 3pm, 07700 900111"]
  - [an hour later, question, "at 16:00"]
  - [actually a day earlier, question, Tuesday 18 March]
  - [make it the 21st, question, Friday 21 March 2031]
  - [half an hour earlier pls, question, "at 15:30"]
  - ["no, after 5pm", question, What time]
  a count is relative too:
  - [can i get 3 of the wax]
  - [another 10 on top, question, 13 x]
  - [two fewer, question, 11 x]
  the last word stands:
  - [id like to book, question, like done]
  - [highlights. actually no a trim, question, name]
  - [lee]
  - [19 March 2031 at 3pm]
  - [07700 900111, question, haircut, "!colouring"]
  a pause and a range are no quantity:
  - [i want to buy some shampoo, question, How many]
  - [give me 2 mins, question, How many, "!2 x"]
  - [4-6, question, "!Is that right"]
  the ordinary repairs:
  - [book a trim under Lee, question, Which day]
  - [19 March 2031, question, What time]
  - [go back, question, Which day]
  - [sorry what was the question, question, "^Which day"]
  - [i dont know, question, without the date]
  - [start over, question, start again, like done]
  - [never mind, acknowledge, no new appointment]
  a value that is said again changes nothing:
  - ["book a trim under Lee on 19 March 2031 at 3pm, 07700 900111"]
  - ["3 pm", question, Is that right]
  - ["yes", acknowledge, {time: "15:00"}]
  an answer and a question in one message are both served:
  - [i want to buy some wax, question, How many]
  - ["2. how much is the mask?", question, £21, 2 x Matt Wax]
guesthouse.yml:
  each day goes where its words put it:
  - ["book a room from 1 March 2031 to 4 March 2031 for 2, jo@example.org", question, Is that right]
  - ["change the check-in date to 3 March 2031, and the check-out date to the 10th", question, Is that right]
  - ["yes", acknowledge, {check_in: "2031-03-03", check_out: "2031-03-10"}]
  a sign, a share, a currency and a range are not read as a plain sum:
  - [i want to buy a voucher, question, How much]
  - ["-£30", question, at least]
  - ["10%", question, "!Who"]
  - [50 euros, question, in GBP]
  - [15-20 pounds, question, "!Who"]
  a day that nothing takes is said back:
  - [send a £40 voucher to Maria on friday, question, no place for friday, address]
  what is no address is not taken for one:
  - [send a £40 voucher to Maria, question, address]
  - [i dont know, question, To which address]
  - [421-b March Avenue, question, message]
  - [skip that, question, address is 421-b March Avenue, "!note"]
  an address is taken whole:
  - [send a £40 voucher to Maria]
  - ["its twelve mill lane, leeds"]
  - ["no", question, "address is twelve mill lane, leeds"]
  an email address may be spoken:
  - [book a room from 1 March 2031 to 4 March 2031 for 2, question, email]
  - [jo dot hart@example.org, question, jo.hart@example.org]
grocer.yml:
  a line is dropped, and never the order:
  - ["id like to order 2 loaves, some jam and a pie", question, How many of the Plum Jam]
  - [leave that one, question, How many of the Apple Pie]
  - ["3"]
  - [17 March 2031, question, 2 x Sourdough Loaf and 3 x Apple Pie]
  - [forget the pie, question, for 2 x Sourdough Loaf on]
gym.yml:
  a reply is read against what was offered before anything else:
  - [book yoga at roundhay on 17 March 2031 for Sarah, question, "06:30, 12:30 or 17:45"]
  - ["6:30", question, "at 06:30"]
  - [change the time, question, "06:30, 12:30 or 17:45"]
  - [the last one, question, "at 17:45"]
  an option is picked by its part of the day:
  - [book yoga at roundhay on 17 March 2031 for Sarah]
  - [the evening one, question, "at 17:45"]
  a place that is taken back gives way to the next:
  - [book yoga, question, Which club]
  - [roundhay. actually no headingley, question, Which day]
  - [6 May]
  - ["12:30"]
  - [Sarah, question, 6 May, Headingley, "!Roundhay"]
  a wish for one of the owner's things is a request:
  - [I want a spin class, question, Which club]
  a question about an option does not choose it:
  - [book yoga, question, Which club]
  - ["what is roundhay?", answer, pool, Which club]
  a name that is not English is no foreign message:
  - [book yoga at roundhay on 17 March 2031]
  - ["12:30"]
  - [Ana de Souza, question, name of Ana de Souza]
