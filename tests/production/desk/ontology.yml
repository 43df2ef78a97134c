# A gym. A lesson goes to `commit`, and a court to a rule's action.
types:
  lesson:
    properties:
      date: {type: date, ask: "Which day?"}
      time: {type: time, choices: "diary.py:free", ask: "What time?"}
  court:
    properties:
      date: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?"}
  drink: {}
  purchase:
    properties:
      item: {type: drink}
      quantity: {type: number}
instances:
  water: {is_a: drink}
  juice: {is_a: drink}
tasks:
  book:
    builds: lesson
    done: "It is booked as {reference}."
    allow: [amend, cancel]
    commit: diary.py:save
    lookup: diary.py:lessons
  hire: {builds: court, done: "It is booked as {reference}.", allow: [amend, cancel]}
  buy: {builds: purchase, words: [order], done: "It is ordered as {reference}."}
