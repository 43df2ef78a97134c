# A gym with two clubs, whose classes have fixed times.
types:
  club: {}
  activity: {}
  class:
    properties:
      activity: {type: activity}
      club: {type: club, ask: "Which club?"}
      date: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?", choices: "gym.py:times"}
      name: {type: name, ask: "Who is it for?"}
instances:
  roundhay: {is_a: club, label: Roundhay, about: our club with a pool}
  headingley: {is_a: club, label: Headingley, about: our club by the station}
  yoga: {is_a: activity}
  spin: {is_a: activity}
tasks:
  book: {builds: class, words: [book]}
