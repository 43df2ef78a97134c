# Model-written. A turn is [message, kind, patterns...]: a pattern after ! must be absent, and a mapping is part of the result.
garage.yml:
  asking for the difference keeps the question open:
  - [I need a charger in bay 7, question, basic, premium]
  - ["how do they differ?", answer, painted, stainless, Which grade]
  - [the heated one, acknowledge, {type: charger, bays: [7], grade: premium}]
  both is what is expected but missing:
  - [Please fit basic chargers in bays 11 and 12, acknowledge, {bays: [11, 12]}]
  - [I also need premium gates for both, acknowledge, {type: barrier, bays: [11, 12], grade: premium}]
  an explicit both retrieves nothing:
  - [I want basic chargers in bays 1 and 2]
  - [I want premium gates in both 20 and 21, acknowledge, {bays: [20, 21]}]
  both without a context is asked about:
  - [install deluxe barriers on both, question, Which bay]
  them is the whole list:
  - ["I want basic chargers in bays 4, 9 and 30"]
  - [now I want premium barriers on them, acknowledge, {bays: [4, 9, 30]}]
  all is the whole list:
  - ["I want basic chargers in bays 4, 9 and 30"]
  - [fit basic gates on all of them, acknowledge, {bays: [4, 9, 30]}]
  - [and premium chargers on all three, acknowledge, {bays: [4, 9, 30]}]
  both of three is not guessed:
  - ["I want basic chargers in bays 4, 9 and 30"]
  - [I want basic gates on both, question]
  the last and the first count along the list:
  - ["I want basic chargers in bays 4, 9 and 30"]
  - [and a premium gate on the last one, acknowledge, {bays: [30]}]
  - [I need a basic gate on the first, acknowledge, {bays: [4]}]
  the other is what was not singled out:
  - [I want basic chargers in bays 4 and 9]
  - [I want a premium gate on the first]
  - [and a basic gate on the other, acknowledge, {bays: [9]}]
  it is the one just named:
  - [I want a basic charger in bay 5]
  - [I need a premium gate on it too, acknowledge, {type: barrier, bays: [5]}]
  there is the one just named:
  - [I want a basic charger in bay 5]
  - [I need a premium gate there as well, acknowledge, {type: barrier, bays: [5]}]
  it among two is asked about:
  - [I want basic chargers in bays 5 and 6]
  - [I need a premium gate on it, question, 5 or 6]
  - [the latter, acknowledge, {bays: [6]}]
  the same names a property:
  - [I want a premium charger in bay 5]
  - [I want a gate in bay 6 in the same grade, acknowledge, {type: barrier, bays: [6], grade: premium}]
  - [I want a basic charger in the same bay, acknowledge, {type: charger, bays: [6], grade: basic}]
  the same repeats a task:
  - [I want a premium charger in bay 5]
  - [the same for bay 17, acknowledge, {type: charger, bays: [17], grade: premium}]
  the same answers a question:
  - [I want a premium charger in bay 5]
  - [I want a gate in bay 8, question]
  - [same as before, acknowledge, {type: barrier, bays: [8], grade: premium}]
  an ordinal past the end is told so:
  - [I want basic chargers in bays 5 and 6]
  - [I want a basic gate on the third, question, only 2]
  the cheaper one compares a number:
  - [I need a gate in bay 3]
  - [the cheaper one, acknowledge, {grade: basic}]
  asking which is dearer keeps the question open:
  - [I need a gate in bay 3]
  - ["which is more expensive?", answer, "750", Which grade]
  - ["that one", acknowledge, {grade: premium}]
  asking about one option keeps the question open:
  - [I need a gate in bay 3]
  - ["what is deluxe?", answer, stainless, "!painted"]
  - ["how much is it?", answer, "750"]
  - [the other one, acknowledge, {grade: basic}]
  what about, after a question, asks again and does not choose:
  - [I need a gate in bay 3]
  - ["what is basic?", answer, painted]
  - ["what about premium?", answer, stainless, Which grade]
  the same but for one value:
  - [I want a premium charger in bay 5]
  - [the same but basic, acknowledge, {type: charger, bays: [5], grade: basic}]
  an explicit comparison needs no context:
  - ["What's the difference between basic and premium?", answer, painted, stainless]
  - ["I'll take the cheaper one", question]
  a context word far from its list finds nothing:
  - [I want basic chargers in bays 5 and 6]
  - [hello]
  - [thanks]
  - [ok]
  - [cool]
  - [hello]
  - [thanks]
  - [I want basic gates on both, question, Which bay]
food.yml:
  options are explained, and picked by their description:
  - [I want a small salad, question, ranch, vinaigrette]
  - ["what's the difference between them", answer, creamy, sharp]
  - [I'll go with the creamy one, acknowledge, {dressing: ranch}]
  a refused option leaves the other:
  - [I want a small salad]
  - [not the creamy one, acknowledge, {dressing: vinaigrette}]
  all of the options:
  - [I want a large pizza, question, toppings]
  - [all of them, acknowledge, {toppings: [mushroom, olive, ham, pepperoni]}]
  both where one is wanted:
  - [I want a small salad]
  - [both, question, only take one]
travel.yml:
  a list that the bot gave:
  - ["Which hotels are there?", answer, Ribeira, Azur]
  - [tell me about the second one, answer, spa]
  - ["does it have parking?", answer, "Yes"]
  - [book it for 2 nights, question, email]
  - [jo@example.org, acknowledge, {hotel: douro, nights: 2}]
  it after two names is asked about, and both means both:
  - ["Do Azur and Fjord Lodge have parking?", answer, Azur has no parking, Fjord Lodge has parking]
  - ["how much is it?", question, Azur or Fjord Lodge]
  - [both, answer, "120", "150"]
  the first of another type is not taken from the list:
  - ["Which hotels are there?"]
  - [tell me about the first city, "", "!Ribeira"]
  the cheaper of two:
  - [compare Azur and Douro Palace, answer, "120", "210"]
  - ["which one is cheaper?", answer, Azur]
  - ["and the other one?", answer, Douro]
