# Model-written. context.yml describes the format.
arithmetic.yml:
  the paper's example by fixed increments:
  - [step by step please, question, a number or an operation]
  - [b, question, add or subtract]
  - [b, question, left operand]
  - ["5", question, subtract from 5]
  - ["3", acknowledge, {type: operation, operator: subtract, left: 5, right: 3}]
  the paper's example by a variable increment:
  - [calculate, question, describe your expression]
  - [I want to subtract from five, question, subtract from 5]
  - ["3", acknowledge, {type: operation, operator: subtract, left: 5, right: 3}]
garage.yml:
  one sentence settles the type and a property:
  - [I'd like to log an incident, question, what went on]
  - ["somebody keyed my car and I called the police", question, name, "!police"]
  - ["She's called Dana Whit, email dana@example.com", acknowledge, {type: vandalism, police: true, witness: {name: Dana Whit, email: dana@example.com}}]
  a denied property is false:
  - [I have to report something]
  - ["hail, but I haven't called the police", acknowledge, {type: weather_damage, police: false}]
  being fine is no yes:
  - [I want to report that I lost my ticket, question, escort]
  - ["I'm fine", question, Where]
  - [Deck 3, acknowledge, {needs_escort: false}]
  a doubt is neither yes nor no:
  - [log an incident]
  - ["hail, and I don't know if the police came", question, police]
  a range is all its numbers, and a count is none of them:
  - [I want two more basic gates for bays 3-5, acknowledge, {bays: [3, 4, 5]}]
  a supertype is refined:
  - [I want to report a dent, question, weather, vandalism]
  - [a branch fell on it, question, police]
  - [not yet, acknowledge, {type: weather_damage, police: false}]
  a property implies its type:
  - [log an incident]
  - [can I get an escort, question, Where]
  - [by the north lift, acknowledge, {type: lockout, needs_escort: true}]
  a negated type is not matched:
  - [log an incident]
  - ["nothing is damaged, I just lost my ticket", question, escort]
  - [no thanks, question, Where]
  - [Deck 3, acknowledge, {needs_escort: false, level: Deck 3}]
  a report starts a task by itself:
  - [Someone broke into my car, question, police]
  a description that says nothing known is followed by a choice:
  - [log an incident]
  - [it was awful, question, entry trouble]
  a nested value is asked for part by part:
  - [I need to report graffiti, question, police]
  - [yes I did, question, name]
  - [tom o'neil, question, email]
  - [I don't have one, question]
  - [it's tom@example.com, acknowledge, {witness: {name: tom o'neil}}]
  a value is corrected:
  - [I want a gate in bay 8]
  - ["sorry, I meant bay 18", question, "18", basic]
  - ["no wait, a charger", question, charger]
  - [premium, acknowledge, {type: charger, bays: [18], grade: premium}]
  a value is corrected by denying it:
  - [I want a gate in bay 8]
  - ["not 8, 9", question]
  - [basic, acknowledge, {bays: [9]}]
  a value is added:
  - [I want a gate in bay 8]
  - [and bay 10 too, question]
  - [basic, acknowledge, {bays: [8, 10]}]
  a value out of range is refused:
  - [I need a basic gate in bay 77, question, "40"]
  - ["0", question, "40"]
  - [twenty-two, acknowledge, {bays: [22]}]
  a refused correction keeps the old value:
  - [I want a gate in bay 8]
  - [make it bay 99, question, kept 8]
  - [basic, acknowledge, {bays: [8]}]
  cancelling:
  - [I want a gate in bay 8]
  - ["forget it", acknowledge, cancelled]
  - [I work in Hull., "", "!basic"]
  cancelling in other words:
  - [I want a gate in bay 8]
  - ["I changed my mind, I don't want it any more", acknowledge, cancelled]
  - [log an incident]
  - [stop, acknowledge, cancelled]
  a side question goes to the memory, and the task comes back:
  - [My dentist is Dr Vale.]
  - [I want a gate in bay 8]
  - ["Who is my dentist?", answer, Vale, basic]
  - [the second, acknowledge, {grade: premium}]
  a side statement is kept:
  - [I want a gate in bay 8]
  - [My brother lives in Cork., "", basic]
  - [basic, acknowledge, {grade: basic}]
  - ["Where does my brother live?", answer, Cork]
  a side question is no answer to an open question:
  - [I want to report that I lost my ticket and need an escort, question, Where]
  - ["When do you close?", "", Where are you standing]
  - [Ramp B, acknowledge, {level: Ramp B}]
  one task interrupts another:
  - [I want a gate in bay 8]
  - ["What is the overnight fee for a visitor?", answer, "12", basic]
  - [basic, acknowledge, {type: barrier}]
  a user who cannot answer is let go:
  - [I want a basic gate]
  - [dunno, question]
  - [no idea, question]
  - [blargh, unknown, leave]
  retrieval asks for what splits the candidates:
  - ["Can I leave a caravan here?", question, resident, visitor, "!trade"]
  - [I'm a guest, answer, '\$9', '!\$4']
  - ["what about residents?", answer, '\$4']
  retrieval with nothing left to ask:
  - [how much does a contractor pay overnight, answer, "20"]
  retrieval from nothing:
  - ["What are the fees?", question]
  - [overnight, question]
  - [local, answer, free]
  retrieval of what is not there:
  - ["Is a trailer allowed for a contractor?", unknown]
  talk of the domain is not a task:
  - [My neighbour has a caravan., acknowledge|question, "!resident"]
  - ["Who has a caravan?", answer, neighbour]
  - [I need a holiday., "", "!bay"]
  - [I painted the gate yesterday., "", "!bay"]
food.yml:
  a final confirmation takes a correction:
  - [book a table for four on 2031-03-14 at 7pm, question, name]
  - [Okafor, question, Is that right]
  - ["no, make it 6 people", question, "6", Is that right]
  - ["yes", acknowledge, {guests: 6, day: "2031-03-14", time: "19:00", name: Okafor}]
  a plain no asks what to change:
  - [reserve a table for 2 on 2031-03-14 at noon under Lee]
  - ["no", question, change]
  - [the time, question, What time]
  - [half past one, question, "13:30"]
  - [perfect, acknowledge, {time: "13:30", name: Lee}]
  a yes that a question on the terms follows is no consent yet:
  - [reserve a table for 2 on 2031-03-14 at noon under Lee]
  - ["Yes, that's right. Is there a fee if we cancel it?", question, "Is that right"]
  - ["yes", acknowledge, {name: Lee}]
  a yes that goes on to correct is no yes:
  - [reserve a table for 2 on 2031-03-14 at noon under Lee]
  - ["yes but at 1pm", question, "13:00"]
  an hour with two readings is asked about:
  - [book a table for 2 on 2031-03-14 at 8, question, "08:00 or 20:00"]
  - [in the evening, question, name]
  a negated value is excluded:
  - [I want a large pizza with ham and mushrooms but no olives, acknowledge, {toppings: [ham, mushroom]}]
  an optional property is taken only when said:
  - [get me a small pepperoni pizza with extra cheese, acknowledge, {extra_cheese: true}]
  several nested things:
  - ["I need catering, a large ham pizza and a small salad", question, dressing]
  - [ranch, question, Where]
  - [12 Mill Lane, acknowledge, {address: 12 Mill Lane}]
helpdesk.yml:
  not that urgent:
  - ["I have a problem with my laptop, it's not that urgent", question, asset tag]
  - [LT-2291, acknowledge, {type: laptop_fault, urgent: false, asset_tag: LT-2291}]
  a fault is told with a negation:
  - [open a ticket]
  - ["I can't log in to the vpn", question, urgent]
  - [yes it is, question, email]
  a question finds a guide:
  - ["How do I set up wifi?", question, windows, mac]
  - [I'm on a macbook, answer, menu bar]
  - [how do I back up my pc, answer, every night]
travel.yml:
  prepositions tell two slots of one type apart:
  - [I want to fly to Oslo from Porto, question, leave Porto]
  - ["2031-05-02", question, economy]
  - [coach, acknowledge, {origin: porto, destination: oslo}]
  a value that fits two slots is asked about:
  - ["a train ticket, Porto", question, origin or destination]
  - [destination, question, Where from]
  an ambiguous name in a task:
  - [book a train from Oslo to Perth, question, Australia, Scotland]
  - [Scotland, question, When]
  retrieval by a bound:
  - [find a hotel in Porto under 100, answer, Ribeira]
  retrieval takes no preference:
  - [I'm looking for a hotel, question, city]
  - [Porto, question, parking]
  - ["doesn't matter", question, Ribeira Inn or Douro Palace]
  - [the cheaper one, answer, Ribeira]
shop.yml:
  a negated value is excluded from a search:
  - ["recommend a cafe, not Thai", question, outside]
  - ["yes please", answer, Kalo]
  a prompt uses what is known:
  - [I want to buy the Ember, question, How many of the Ember]
  - [a couple, acknowledge, {item: ember, quantity: 2}]
