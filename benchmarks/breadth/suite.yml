# The Dialogue Breadth test: each context, and ten things that a user might say next. All of it is model-written.
# A continuation that is a list goes on to ask what the bot made of it.

- name: a home and a job
  prior: ""
  turns:
  - {say: "I live in Glasgow and I work at a hospital.", kind: acknowledge}
  continuations:
  - {say: "where do i live", has: Glasgow}
  - {say: "Where do I work again?", has: hospital}
  - {say: "Which city do I live in?", has: Glasgow}
  - {say: "Do I live in Edinburgh?", values: ["no"]}
  - {say: "can you tell me where I work", has: hospital}
  - {say: "What do you know about me so far?", has: [Glasgow, hospital]}
  - {say: "How long have I lived there?", kind: unknown, or_asks: how long}
  - ["I've just moved to Dundee", {say: "Where do I live?", has: Dundee, lacks: live in Glasgow}]
  - ["I don't work there anymore", {say: "Do I work at a hospital?", values: ["no"]}]
  - ["please forget where I live", {say: "Where do I live?", kind: unknown, lacks: Glasgow}]

- name: an appointment
  prior: ""
  turns:
  - {say: "My dentist appointment is on Tuesday at 3pm.", kind: acknowledge}
  continuations:
  - {say: "When is it?", has: Tuesday}
  - {say: "what time is my dentist appointment", has: 3pm}
  - {say: "What day is my appointment?", has: Tuesday}
  - {say: "Is it on Wednesday?", values: ["no"]}
  - {say: "Do I have anything on Tuesday?", has: dentist}
  - {say: "Remind me when my appointment is", has: Tuesday}
  - ["oops, Wednesday not Tuesday", {say: "When is my dentist appointment?", has: [Wednesday, 3pm], lacks: on Tuesday}]
  - ["no wait, 4pm", {say: "When is my dentist appointment?", has: [Tuesday, 4pm], lacks: 3pm}]
  - ["It's been moved to Friday.", {say: "When is my dentist appointment?", has: Friday, lacks: is on Tuesday}]
  - {say: "Where is it?", kind: unknown}

- name: two people
  prior: ""
  turns:
  - "My sister Priya lives in Toronto."
  - {say: "My brother Sam teaches chemistry.", kind: acknowledge}
  continuations:
  - {say: "Where does she live?", has: Toronto}
  - {say: "what does he teach", has: chemistry}
  - {say: "Who is Priya?", has: sister}
  - {say: "What's my brother's name?", has: Sam}
  - {say: "Who lives in Toronto?", has: Priya|sister}
  - {say: "Does Sam live in Toronto too?", kind: unknown}
  - {say: "Tell me about my sister", has: Toronto}
  - {say: "Do I have a brother?", values: ["yes"]}
  - ["He has two cats.", {say: "How many cats does Sam have?", has: two}]
  - ["She's a vet.", {say: "What does Priya do?", has: vet}]

- name: an open question from the bot
  prior: ""
  turns:
  - {say: "I'm going to travel next month.", kind: question, has: where}
  continuations:
  - ["Japan", {say: "Where am I going to travel?", has: Japan}]
  - ["to portugal, with my wife", {say: "Where will I travel?", has: portugal}]
  - ["probably Mexico", {say: "Where will I travel?", has: Mexico}]
  - ["Spain and Morocco", {say: "Where will I travel?", has: [Spain, Morocco]}]
  - ["I'm going to Iceland", {say: "Where am I going?", has: Iceland}]
  - {say: "not sure yet", kind: acknowledge, lacks: travel.* sure}
  - {say: "I haven't decided", kind: acknowledge}
  - ["none of your business", {say: "Where will I travel?", lacks: business, kind: unknown}]
  - ["My cat is called Miso.", {say: "What is my cat called?", has: Miso}]
  - ["why do you ask?", {say: "When will I travel?", has: next month}]

- name: a choice from the bot
  prior: ""
  turns:
  - "I went to the library on Monday."
  - "I went to the gym on Tuesday."
  - {say: "I will go tomorrow.", kind: question, has: [library, gym]}
  continuations:
  - {say: "the gym", kind: acknowledge, has: gym, lacks: library}
  - {say: "libary", kind: acknowledge, has: library, lacks: gym}
  - {say: "both actually", kind: acknowledge, has: [gym, library]}
  - ["neither, the beach", {say: "Where will I go tomorrow?", has: beach, lacks: gym|library}]
  - {say: "not the gym", kind: acknowledge, has: library, or_asks: library|where}
  - {say: "same place as Monday", kind: acknowledge, has: library, or_asks: library}
  - {say: "gym I guess", kind: acknowledge, has: gym}
  - {say: "somewhere else", kind: question, has: where}
  - {say: "never mind", kind: acknowledge, lacks: gym|library}
  - {say: "when did I go to the gym?", has: Tuesday}

- name: a purchase
  prior: ""
  turns:
  - {say: "I bought a blue jacket at the market yesterday for 40 dollars.", kind: acknowledge}
  continuations:
  - {say: "What did I buy?", has: jacket}
  - {say: "where did I get it", has: market}
  - {say: "How much did I pay?", has: "40"}
  - {say: "How much was the jacket?", has: "40"}
  - {say: "What colour is the jacket?", has: blue}
  - {say: "When was that?", has: yesterday}
  - {say: "Did I buy shoes?", lacks: "^yes", kind: unknown}
  - ["sorry, it was green", {say: "What did I buy?", has: green, lacks: blue}]
  - ["I meant 14 dollars", {say: "How much did I buy the jacket for?", has: "14", lacks: "40"}]
  - ["I gave it to my dad.", {say: "Who has the jacket?", has: dad}]

- name: likes and an allergy
  prior: ""
  turns:
  - "I love Thai food but I hate olives."
  - {say: "I'm allergic to peanuts.", kind: acknowledge}
  continuations:
  - {say: "What am I allergic to?", has: peanuts}
  - {say: "do i like olives", values: ["no"]}
  - {say: "Do I like Thai food?", values: ["yes"]}
  - {say: "What kind of food do I like?", has: Thai}
  - {say: "What don't I like?", has: olives}
  - {say: "Do I have any allergies?", has: peanuts}
  - {say: "Am I allergic to milk?", kind: unknown}
  - ["and shellfish", {say: "What am I allergic to?", has: [peanuts, shellfish]}]
  - ["Actually I like olives now.", {say: "Do I like olives?", values: ["yes"]}]
  - ["forget that", {say: "What am I allergic to?", kind: unknown, lacks: peanuts}]

- name: where things are
  prior: ""
  turns:
  - "I put my passport in the top drawer."
  - {say: "The spare keys are under the flowerpot.", kind: acknowledge}
  continuations:
  - {say: "wheres my passport", has: drawer}
  - {say: "Where did I leave my passport?", has: drawer}
  - {say: "Where are they?", has: flowerpot}
  - {say: "What's in the top drawer?", has: passport}
  - {say: "I can't find my passport, where is it?", has: drawer}
  - {say: "Any idea where the keys are?", has: flowerpot}
  - {say: "Where's my wallet?", kind: unknown}
  - {say: "Is my passport in the drawer?", values: ["yes"]}
  - ["I moved the passport to the safe.", {say: "Where is my passport?", has: safe, lacks: drawer}]
  - ["no, under the mat", {say: "Where are the spare keys?", has: mat, lacks: flowerpot}]

- name: after an answer from the prior
  prior: &pool >-
    The pool opens at 7am. The pool closes at 9pm. The sauna opens at 10am. A day ticket costs 8 dollars.
    Children swim for free on Sundays. Marta teaches the diving class on Thursdays. The cafe is on the second floor.
  turns:
  - {say: "When does the pool open?", kind: answer, has: 7am}
  continuations:
  - {say: "And the sauna?", has: 10am}
  - {say: "when does it close", has: 9pm}
  - {say: "what about closing?", has: 9pm}
  - {say: "How much is a ticket?", has: "8"}
  - {say: "Do kids swim for free?", has: Sundays}
  - {say: "who teaches diving", has: Marta}
  - {say: "When is the diving class?", has: Thursdays}
  - {say: "Is there a cafe?", has: second floor|yes}
  - {say: "Sorry, what time?", has: 7am}
  - {say: "great, thanks!", kind: acknowledge}

- name: a question too broad
  prior: >-
    Omar plays tennis on Mondays. Omar plays chess on Fridays. Lena plays the cello. Omar lives in Cairo.
  turns:
  - {say: "What does Omar play?", kind: question, has: [Mondays, Fridays]}
  continuations:
  - {say: "Mondays", has: tennis, lacks: chess}
  - {say: "on friday", has: chess, lacks: tennis}
  - {say: "both", has: [tennis, chess]}
  - {say: "any day, I don't care", has: [tennis, chess]}
  - {say: "just tell me everything", has: [tennis, chess]}
  - {say: "I don't know", has: [tennis, chess]}
  - {say: "Sundays", kind: unknown}
  - {say: "sorry, I meant Lena", has: cello}
  - {say: "Where does he live?", has: Cairo}
  - {say: "forget it", kind: acknowledge, lacks: tennis|chess|forgot}

- name: an unclear pronoun
  prior: ""
  turns:
  - "Hannah and Julia came to dinner last night."
  - {say: "She brought a cheesecake.", kind: question, has: [Hannah, Julia]}
  continuations:
  - ["Julia", {say: "Who brought a cheesecake?", has: Julia, lacks: Hannah}]
  - ["the first one", {say: "Who brought a cheesecake?", has: Hannah, lacks: Julia}]
  - ["Julia did", {say: "Who brought the cheesecake?", has: Julia, lacks: Hannah}]
  - ["it was hannah", {say: "What did Hannah bring?", has: cheesecake}]
  - ["not Hannah, Julia", {say: "Who brought a cheesecake?", has: Julia, lacks: Hannah}]
  - ["neither, my mum", {say: "Who brought a cheesecake?", has: mum}]
  - ["both of them", {say: "Who brought a cheesecake?", has: [Hannah, Julia]}]
  - {say: "I can't remember", kind: acknowledge}
  - {say: "Who came to dinner?", has: [Hannah, Julia]}
  - ["Julia. Hannah brought wine.", {say: "Who brought a cheesecake?", has: Julia, lacks: Hannah}]

- name: a name with two bearers
  ontology: gallery.yml
  turns:
  - {say: "Who is Nora Lind?", kind: question, has: [painter, curator]}
  continuations:
  - {say: "the painter", kind: answer, has: landscape, lacks: curator}
  - {say: "the one who works here", kind: answer, has: curator, lacks: landscape, or_asks: curator}
  - {say: "the swedish one", kind: answer, has: landscape, lacks: curator}
  - {say: "I mean the artist", kind: answer, has: landscape, lacks: curator}
  - {say: "not the painter", kind: answer, has: curator, lacks: landscape}
  - {say: "tell me about both", kind: answer, has: [landscape, curator]}
  - {say: "the one who painted Winter Harbour", kind: answer, has: landscape, lacks: curator}
  - {say: "neither", kind: acknowledge|unknown, or_asks: who|which}
  - {say: "Actually, who is Felix Abara?", kind: answer, has: portrait}
  - ["the painter", {say: "when was she born?", has: "1871"}]

- name: talk about a painting
  ontology: gallery.yml
  turns:
  - {say: "Tell me about Winter Harbour", kind: answer, has: boats}
  continuations:
  - {say: "Who painted it?", has: Nora Lind}
  - {say: "what year is it from", has: "1902"}
  - {say: "When was it painted?", has: "1902"}
  - {say: "Which room is it in?", has: '\b3\b'}
  - {say: "Where can I find it?", has: '\b3\b'}
  - {say: "What about Silver Birches?", has: watercolour}
  - {say: "What else did she paint?", has: Silver Birches}
  - {say: "Is it older than The Old Tailor?", has: 1902|yes}
  - {say: "Do you have anything by Felix Abara?", has: Old Tailor}
  - ["I love it", {say: "What do I love?", has: Winter Harbour}]

- name: two passes
  ontology: gallery.yml
  turns:
  - {say: "What's the difference between the Day Pass and the Season Pass?", kind: answer, has: [one day, year]}
  continuations:
  - {say: "Which is cheaper?", has: Day Pass}
  - {say: "how much is the first one", has: "14", lacks: "60"}
  - {say: "How much do they cost?", has: ["14", "60"]}
  - {say: "Does the season pass come with an audio guide?", values: ["yes"]}
  - {say: "which one has the audio guide", has: Season Pass}
  - {say: "Do both include an audio guide?", has: [Day Pass, '\bno\b|\bnot\b|n''t']}
  - {say: "How much is it?", kind: question, has: [Day Pass, Season Pass]}
  - {say: "tell me more about the second", has: year, lacks: one day}
  - {say: "price of the day pass?", has: "14"}
  - {say: "Is there a student discount?", kind: unknown}

- name: choosing a flavour
  ontology: bakery.yml
  prior: The bakery closes at 6pm.
  turns:
  - {say: "I'd like to order a cake for 12 people", kind: question, has: flavour}
  continuations:
  - {say: "chocolate please", kind: question, has: pick it up}
  - {say: "lemon, and I'll pick it up tomorrow", kind: question, has: [lemon, "12"], lacks: when will}
  - {say: "what's praline?", has: hazelnuts}
  - {say: "which is the cheapest?", has: 'lemon\b.*24|lemon is'}
  - ["the cheapest one", {say: "tomorrow", has: lemon}]
  - {say: "anything without nuts", has: [chocolate, lemon], lacks: praline}
  - {say: "do you have strawberry?", has: [chocolate, lemon, praline], lacks: pick it up}
  - ["make it 20 people", "chocolate", {say: "tomorrow", has: '\b20\b', lacks: '\b12 (people|serv)|servings:? 12'}]
  - {say: "what time do you close?", has: [6pm, flavour]}
  - {say: "actually I don't want it anymore", kind: acknowledge, lacks: flavour}

- name: confirming an order
  ontology: bakery.yml
  turns:
  - "I want a lemon cake for 8 people"
  - {say: "tomorrow", kind: question, has: [lemon, '\b8\b']}
  continuations:
  - {say: "yep", result: {type: cake, flavour: lemon, servings: 8}}
  - {say: "sounds good, thanks", result: {type: cake, flavour: lemon, servings: 8}}
  - {say: "perfect", result: {type: cake, flavour: lemon, servings: 8}}
  - {say: "no", kind: question, has: change|wrong|what}
  - ["no, chocolate", {say: "yes", result: {flavour: chocolate, servings: 8}}]
  - ["yes but for ten people", {say: "yes", result: {flavour: lemon, servings: 10}}]
  - ["can I get praline instead?", {say: "yes", result: {flavour: praline, servings: 8}}]
  - {say: "make it 100 people", kind: question, has: "40"}
  - [{say: "does it have nuts?", has: '\bno\b|\bnot\b|n''t'}, {say: "ok go ahead", result: {flavour: lemon}}]
  - [{say: "cancel the order", kind: acknowledge}, {say: "yes", lacks: lemon}]

- name: a complaint
  ontology: bakery.yml
  turns:
  - {say: "I want to make a complaint", kind: question, has: went wrong}
  continuations:
  - {say: "my order was two hours late", kind: question, has: refund|number}
  - {say: "you sent me the wrong cake", kind: question, has: replacement}
  - {say: "the bread was stale", result: {type: stale_goods}}
  - {say: "it never arrived and I want my money back", kind: question, has: number, lacks: like a refund}
  - {say: "it still hasn't shown up", kind: question, has: refund|number, or_asks: late}
  - {say: "it wasn't late, it was just mouldy", result: {type: stale_goods}}
  - {say: "Delivery was delayed. No refund needed, call me on 415-555-0134", result: {type: late_delivery, refund: false}}
  - {say: "I ordered lemon and got chocolate", kind: question, has: replacement, or_asks: wrong item}
  - {say: "what are my options?", has: [late, wrong item, stale]}
  - {say: "oh forget it", kind: acknowledge}
