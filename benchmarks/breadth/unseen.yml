# More contexts, model-written at the same time as suite.yml. The bot has never been mended to fit them, so their
# score shows how far a mend carries. Once one is used to mend the bot, move it to suite.yml.

- name: a flight
  prior: ""
  turns:
  - {say: "My flight leaves on Saturday at 6am.", kind: acknowledge}
  continuations:
  - {say: "when does it leave", has: Saturday}
  - {say: "What time is my flight?", has: 6am}
  - {say: "Which day do I fly?", has: Saturday}
  - {say: "Does it leave on Sunday?", values: ["no"]}
  - {say: "do you remember when my flight leaves", has: Saturday}
  - {say: "What's happening on Saturday?", has: flight}
  - ["whoops, Sunday not Saturday", {say: "When does my flight leave?", has: [Sunday, 6am], lacks: on Saturday}]
  - ["make that 7am", {say: "When does my flight leave?", has: [Saturday, 7am], lacks: 6am}]
  - ["It got pushed to Monday.", {say: "When does my flight leave?", has: Monday, lacks: leaves on Saturday}]
  - {say: "Which airline is it?", kind: unknown}

- name: a neighbour and a dog
  prior: ""
  turns:
  - "My neighbour Victor works at the post office."
  - {say: "He has a brown dog called Pepper.", kind: acknowledge}
  continuations:
  - {say: "where does he work", has: post office}
  - {say: "What's his dog called?", has: Pepper}
  - {say: "Who is Pepper?", has: dog}
  - {say: "What color is the dog?", has: brown}
  - {say: "Who's my neighbour?", has: Victor}
  - {say: "Does Victor have a cat?", kind: unknown}
  - {say: "what do you know about Victor", has: [post office, dog]}
  - ["sorry, it's black", {say: "What does Victor have?", has: black, lacks: brown}]
  - ["and a parrot", {say: "What does Victor have?", has: [dog, parrot]}]
  - ["He doesn't work there any more.", {say: "Does Victor work at the post office?", values: ["no"]}]

- name: which book
  prior: ""
  turns:
  - {say: "I read a book.", kind: question, has: which book}
  continuations:
  - ["Moby Dick", {say: "Which book did I read?", has: Moby Dick}]
  - ["a thriller", {say: "What did I read?", has: thriller}]
  - ["it's called Beloved", {say: "Which book did I read?", has: Beloved}]
  - ["I think it was Emma", {say: "Which book did I read?", has: Emma}]
  - ["I read Dracula", {say: "What did I read?", has: Dracula}]
  - {say: "can't remember the title", kind: acknowledge, lacks: read.*title}
  - {say: "dunno", kind: acknowledge}
  - ["I'd rather not say", {say: "What did I read?", has: book, lacks: rather}]
  - ["My car is a Fiat.", {say: "What is my car?", has: Fiat}]
  - {say: "did I read a book?", values: ["yes"]}

- name: a campsite's prior
  prior: >-
    Reception opens at 8am. Reception closes at 7pm. The shop opens at 9am. A pitch costs 22 euros.
    Dogs stay for free. Ines leads the forest walk on Saturdays. The showers are behind the barn.
  turns:
  - {say: "What time does reception open?", kind: answer, has: 8am}
  continuations:
  - {say: "how about the shop", has: 9am}
  - {say: "And when does it shut?", has: 7pm}
  - {say: "and closing?", has: 7pm}
  - {say: "What's the price of a pitch?", has: "22"}
  - {say: "Can I bring my dog?", has: free}
  - {say: "When's the forest walk?", has: Saturdays}
  - {say: "Are there showers?", has: barn|yes}
  - {say: "where r the showers", has: barn}
  - {say: "Say that again?", has: 8am}
  - {say: "ok cheers", kind: acknowledge}

- name: talk about a painter
  ontology: gallery.yml
  turns:
  - {say: "Who is Felix Abara?", kind: answer, has: portrait}
  continuations:
  - {say: "When was he born?", has: "1934"}
  - {say: "what did he paint", has: Old Tailor}
  - {say: "What's his nationality?", has: Nigerian}
  - {say: "Is he Swedish?", has: Nigerian|^no}
  - {say: "Did he paint Silver Birches?", has: Nora Lind|^no}
  - {say: "Show me his paintings", has: Old Tailor}
  - {say: "and Nora Lind?", has: landscape}
  - {say: "which painting is the oldest?", has: Winter Harbour}
  - {say: "Where is The Old Tailor?", has: '\b7\b'}
  - {say: "Is he married?", kind: unknown}

- name: a refund
  ontology: bakery.yml
  turns:
  - {say: "I want to complain, my delivery was late", kind: question, has: refund}
  continuations:
  - ["yes please", {say: "212-555-0188", result: {refund: true}}]
  - ["nah it's fine", {say: "212-555-0188", result: {refund: false}}]
  - ["of course I do", {say: "212-555-0188", result: {refund: true}}]
  - ["I just want an apology", {say: "212-555-0188", result: {refund: false}}]
  - {say: "yes, and you can reach me on 212-555-0188", result: {type: late_delivery, refund: true}}
  - {say: "actually it wasn't late, it was the wrong order", kind: question, has: replacement}
  - {say: "hmm, not sure", kind: question, has: refund}
  - {say: "how much is the lemon?", has: ["24", refund]}
  - ["give me my money back", {say: "212-555-0188", result: {refund: true}}]
  - {say: "just drop it", kind: acknowledge}
