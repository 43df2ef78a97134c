types:
  football: {words: [soccer]}
  geography: {words: [places]}
  club:
    is_a: football
    words: [team, side]
    properties:
      coach: {type: coach, words: [manage, train]}
      squad: {type: player, many: true, words: [play]}
      founded: {type: number, words: [found]}
  player: {is_a: football, words: [footballer]}
  coach: {is_a: football, words: [manager]}
  town:
    is_a: geography
    words: [city]
    properties:
      mayor: {type: politician, words: [run, govern]}
      population: {type: number}
  river: {is_a: geography}
  politician: {is_a: geography}
  ship: {}
instances:
  silva_player: {is_a: player, label: Rui Silva, pronoun: he, about: the Portuguese goalkeeper}
  silva_mayor: {is_a: politician, label: Rui Manuel Silva, words: [Rui Silva], pronoun: he, about: the Portuguese mayor and lawyer}
  berg: {is_a: coach, label: Ingrid Berg, pronoun: she, about: the Norwegian former midfielder}
  moss: {is_a: coach, label: Dale Moss, pronoun: he, about: the Scottish former striker}
  rovers: {is_a: club, label: Harbour Rovers, about: the 2019 cup winners, properties: {coach: berg, squad: [silva_player], founded: 1902}}
  alder_club: {is_a: club, label: Alder, about: the second-division club, properties: {coach: moss, founded: 1955}}
  alder_town: {is_a: town, label: Alder, about: the market town, properties: {mayor: silva_mayor, population: 21000}}
  wren: {is_a: river, label: Wren, weight: 30, about: the longest river of the north}
  wren_ship: {is_a: ship, label: Wren, about: the 1911 steamer}
  kelby: {is_a: town, label: Kelby, about: the fishing port, properties: {population: 8000}}
