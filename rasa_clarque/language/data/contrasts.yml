# Closed sets whose members exclude each other. Sentence vectors put them close together, but one never means another.
origin: >-
  afghan, african, american, arab, argentinian, asian, australian, austrian, bangladeshi, belgian, brazilian, british,
  burmese, cambodian, canadian, caribbean, chilean, chinese, colombian, cuban, czech, danish, dutch, egyptian, english,
  ethiopian, european, filipino, finnish, french, german, greek, hungarian, indian, indonesian, iranian, irish, israeli,
  italian, jamaican, japanese, kenyan, korean, laotian, latin, lebanese, malaysian, mediterranean, mexican, moroccan, nepalese,
  nigerian, norwegian, pakistani, persian, peruvian, polish, portuguese, romanian, russian, scottish, spanish, swedish,
  swiss, taiwanese, thai, turkish, ukrainian, vietnamese, welsh
colour: black, blue, brown, gold, gray, green, grey, orange, pink, purple, red, silver, white, yellow
size: small, medium, large
level: low, medium, high
direction: north, south, east, west
side: left, right
season: spring, summer, autumn, winter
meal: breakfast, brunch, lunch, dinner
kin: mother, father, sister, brother, son, daughter, wife, husband, aunt, uncle, cousin, grandmother, grandfather
frequency: hourly, daily, weekly, fortnightly, monthly, quarterly, yearly
bed: single, double, queen, king
