# Kinds of fault that the breadth test showed, in other words than the suite's.
- name: a refusal brings its own answer
  turns:
  - I went to the bank.
  - I went to the zoo.
  - {say: I will go., kind: question}
  - {say: "neither, the harbour", kind: acknowledge, has: go to the harbour}
- name: a pick as a short clause, or before another statement
  turns:
  - Karen and Lucy came to lunch on Monday.
  - {say: She broke a vase., kind: question}
  continuations:
  - [Lucy did, {say: "Who broke a vase?", values: [Lucy]}]
  - ["neither, my aunt", {say: "Who broke a vase?", values: [aunt]}]
  - - Lucy. Karen washed the dishes.
    - {say: "Who broke a vase?", values: [Lucy]}
    - {say: "Who washed the dishes?", values: [Karen]}
- name: all the options of a broad question
  prior: Kim drinks tea in the morning. Kim drinks cocoa in the evening.
  turns:
  - {say: "What does Kim drink?", kind: question}
  - {say: both, kind: answer, values: [tea, cocoa]}
- name: a known event gets another time
  turns:
  - The concert starts on Monday at 8pm.
  - I live in Cork.
  continuations:
  - - The concert was postponed until Thursday.
    - {say: "When does the concert start?", has: [Thursday, 8pm], lacks: Monday}
  - - They moved the concert to 9pm.
    - {say: "When does the concert start?", has: [Monday, 9pm], lacks: 8pm}
  - - The concert wasn't moved to Thursday.
    - {say: "When does the concert start?", has: Monday}
  - - The party was moved to Thursday.
    - {say: "When does the concert start?", has: Monday}
- name: short messages about what was just told
  turns:
  - I left my red scarf in the car on Friday.
  continuations:
  - ["no, in the office", {say: "Where did I leave my scarf?", has: office, lacks: in the car}]
  - ["oops, it was yellow", {say: "What did I leave in the car?", has: yellow scarf}]
  - ["sorry, it was late", {say: "What did I leave in the car?", has: [red scarf, Friday]}]
  - ["and my gloves", {say: "What did I leave in the car?", values: [scarf, gloves]}]
  - ["and so on", {say: "What did I leave in the car?", lacks: so on}]
  - {say: "where was that again?", kind: answer, values: [car]}
- name: like is a verb after do
  turns:
  - I like olives and figs.
  - {say: "Do I like olives?", values: [yes]}
  - {say: do i like figs, values: [yes]}
- name: plural weekdays are times
  prior: Nadia teaches yoga on Tuesdays. Nadia teaches judo on Saturdays. Piet teaches chess.
  turns:
  - {say: "What does Nadia teach?", kind: question, has: when}
  continuations:
  - {say: on saturday, values: [judo]}
  - {say: Tuesdays, values: [yoga]}
  - {say: "any time, it doesn't matter", values: [yoga, judo]}
  - {say: "sorry, I meant Piet", values: [chess]}
- name: the same question of another verb
  prior: The course starts in March. The course ends in June.
  turns:
  - When does the course start?
  - {say: "what about end?", values: [June]}
- name: a sum is no time
  turns:
  - I sold the desk yesterday for 90 euros.
  - {say: I meant 19 euros, kind: acknowledge, has: [yesterday, 19 euros]}
- name: when is not answered by who
  ontology: ../ontologies/music.yml
  turns:
  - {say: "When was Slow Tides recorded?", values: [2011]}
- name: which one has a feature
  ontology: ../ontologies/travel.yml
  turns:
  - What is the difference between Ribeira Inn and Douro Palace?
  continuations:
  - {say: "which one has parking?", values: [Douro]}
  - {say: "Which has no parking?", values: [Ribeira]}
