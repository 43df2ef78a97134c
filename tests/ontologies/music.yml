types:
  music: {words: [songs]}
  science: {}
  musician: {is_a: music, words: [singer]}
  band: {is_a: music, words: [group], properties: {members: {type: musician, many: true, words: [play]}}}
  album:
    is_a: music
    words: [record]
    properties:
      artist: {type: musician, words: [record, sing]}
      year: {type: number, words: [release]}
  planet: {is_a: science, properties: {moons: {type: number}}}
  element: {is_a: science, words: [metal]}
  chemist: {is_a: science, words: [scientist]}
instances:
  reed_singer: {is_a: musician, label: Ada Reed, pronoun: she, about: the Welsh folk singer}
  reed_chemist: {is_a: chemist, label: Ada Reed, pronoun: she, about: the Canadian chemist}
  okoro: {is_a: musician, label: Ben Okoro, pronoun: he, about: the jazz pianist}
  lanterns: {is_a: band, label: The Lanterns, pronoun: they, about: the folk duo, properties: {members: [reed_singer, okoro]}}
  mercury_planet: {is_a: planet, label: Mercury, about: the innermost planet, properties: {moons: 0}}
  mercury_element: {is_a: element, label: Mercury, about: the liquid metal}
  mercury_album: {is_a: album, label: Mercury, about: the 2004 folk album, properties: {artist: reed_singer, year: 2004}}
  saturn: {is_a: planet, label: Saturn, weight: 40, about: the ringed planet}
  saturn_album: {is_a: album, label: Saturn, about: the 1998 jazz album, properties: {artist: okoro, year: 1998}}
  tides: {is_a: album, label: Slow Tides, about: the 2011 piano album, properties: {artist: okoro, year: 2011}}
  stay: {is_a: album, label: Stay, about: the 2015 live album, properties: {artist: reed_singer, year: 2015}}
