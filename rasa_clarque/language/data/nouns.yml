# Classes of nouns that the grammar needs.
he: >-
  man, boy, father, dad, daddy, brother, son, husband, boyfriend, uncle, nephew, grandfather, grandpa, grandson, guy,
  king, prince, gentleman, waiter, fiance, stepfather, mr, sir
she: >-
  woman, girl, mother, mom, mum, mommy, sister, daughter, wife, girlfriend, aunt, niece, grandmother, grandma, granny,
  granddaughter, lady, queen, princess, waitress, actress, landlady, fiancee, stepmother, mrs, ms, miss
title: mr, mrs, ms, miss, dr, prof, professor, sir
# Someone may have several of these at once, so a new one never replaces another.
several: >-
  friend, sister, brother, sibling, son, daughter, child, kid, cousin, aunt, uncle, niece, nephew, colleague, coworker,
  neighbour, neighbor, roommate, flatmate, classmate, teammate, client, customer, student, patient, grandson,
  granddaughter, grandchild, grandmother, grandfather, parent, guest, hobby, pet, dog, cat, allergy, employee, member
# These have one value at a time, whatever its form.
attribute: >-
  name, surname, nickname, address, email, number, code, id, age, birthday, size, colour, color, price, budget, job,
  major, favourite, favorite, username, postcode, status, deadline, salary, reference, balance
# "My email address" is my email, and not my address.
addressed: email, e-mail, ip, mac, web, website
street: street, st, road, rd, avenue, ave, lane, drive, boulevard, square, way
# These name no particular thing: "how many things" counts them all, and "which thing?" is no question.
vague: >-
  thing, object, item, stuff, one, lot, bit, kind, sort, type, way, time, idea, point, question, problem, part, person,
  people, life, fun, sense, chance, reason, place, couple, ton, bunch, guy, word, answer, joke, clue, message, chat, talk
# The everyday sense, where WordNet puts another first.
person: people, mom, dad, kid, guy, boss, vet, coworker, staff, police, everyone, everybody, someone, somebody, nobody
place: >-
  work, church, hospital, bank, library, cinema, market, mall, gym, yard, garage, pool, club, pub, bar, cafe, camp,
  class, lab, station, beach, park, office, hall, porch, forest, wood, zoo, museum, studio, warehouse, cellar, world
food: chocolate, coffee, tea, fish, cereal, chicken, fruit, egg, snack
colour: red, blue, green, yellow, black, white, grey, gray, brown, pink, purple, orange, silver, gold, teal, beige
# Places that take no article, and places that one is "in" or "on" and not "at".
bare place: home, work, school, church, college, university, bed, class, town, campus, prison, court
inside: >-
  park, garden, yard, cellar, shed, lobby, barn, kitchen, bedroom, bathroom, room, hall, hallway, garage, basement, attic, car, city, town, village,
  forest, wood, mountain, country, bed, class, drawer, box, bag, pocket, cupboard, closet, fridge, pool, field
surface: table, desk, shelf, floor, roof, street, road, bus, train, plane, trail, porch, balcony, counter, sofa, campus
# One takes or gets these without then having them.
not held: >-
  shower, bath, nap, break, walk, look, seat, bus, train, taxi, flight, plane, class, course, test, exam, photo, picture,
  trip, turn, step, risk, chance, idea, point, job, cold, headache, call, message, email, sleep, lunch, dinner, breakfast,
  way, time, care, part, place, game, match, weight, haircut, meeting, fun, question, problem
# After these, "it" refers to nothing: "it is late".
ambient: >-
  cold, hot, warm, sunny, rainy, cloudy, windy, foggy, snowy, chilly, freezing, humid, late, early, dark, day, time,
  weather, okay, ok, fine, true, possible, hard, easy, important, like, cool, nice, good, great, funny, weird, crazy
# "I'm fine" and "I have no idea" are manners, not facts.
courtesy: fine, good, well, okay, ok, alright, great, sorry, sure, glad, idea, clue, question, same, kidding, here, done
meal: breakfast, brunch, lunch, dinner, supper, meal
# Feelings that one expects to be asked about.
feeling: >-
  sad, unhappy, upset, angry, mad, annoyed, frustrated, disappointed, worried, anxious, nervous, scared, afraid,
  stressed, excited, happy, thrilled, confused, embarrassed, jealous, curious, surprised, shocked, exhausted
money: dollar, euro, euros, pound, cent, buck, quid, yen, rupee, peso, franc, usd, eur, gbp
numbered: >-
  room, level, floor, gate, platform, lot, row, seat, bay, table, desk, aisle, terminal, page, locker, building, flight,
  train, bus, route, order, ticket, invoice, claim, policy
# With a capital and no article, these are names.
kin: mum, mom, dad, grandma, grandpa, granny
# The classes of `noun_class` that one cannot be in or at.
abstract classes: feeling, state, cognition, attribute, motive, relation
# With a number, these start an address.
part of a building: flat, apartment, unit, suite, building, floor, room, block, house, no
