# An invented art gallery.
types:
  painter: {words: [artist], properties: {born: {type: number, words: [birth]}, nationality: {type: text}}}
  curator: {}
  painting:
    words: [picture, work]
    properties:
      painter: {type: painter, words: [paint, artist]}
      year: {type: number}
      room: {type: number}
  ticket_kind:
    label: ticket
    properties:
      price: {type: number, words: [cost]}
      audio_guide: {type: boolean}
instances:
  lind_painter: {is_a: painter, label: Nora Lind, pronoun: she, about: the Swedish landscape painter, properties: {born: 1871, nationality: Swedish}}
  lind_curator: {is_a: curator, label: Nora Lind, pronoun: she, about: our head curator}
  abara: {is_a: painter, label: Felix Abara, pronoun: he, about: the Nigerian portrait painter, properties: {born: 1934, nationality: Nigerian}}
  harbour: {is_a: painting, label: Winter Harbour, about: an oil painting of boats in ice, properties: {painter: lind_painter, year: 1902, room: 3}}
  birches: {is_a: painting, label: Silver Birches, about: a watercolour of a forest edge, properties: {painter: lind_painter, year: 1911, room: 5}}
  tailor: {is_a: painting, label: The Old Tailor, about: a portrait of a man at his bench, properties: {painter: abara, year: 1968, room: 7}}
  day_pass: {is_a: ticket_kind, label: Day Pass, about: entry for one day, properties: {price: 14, audio_guide: false}}
  season_pass: {is_a: ticket_kind, label: Season Pass, about: entry for a whole year, properties: {price: 60, audio_guide: true}}
