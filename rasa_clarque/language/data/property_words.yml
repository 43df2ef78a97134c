# What the name of an owner's property or slot says about its values.
counts: quantity, qty, count, number, amount, copies, units
heads: >-
  people, person, persons, guest, guests, adult, adults, party, group, seat, seats, ticket, tickets, passengers, riders,
  travelers, travellers, diners, attendees
durations: day, days, night, nights, duration, stay
sums: amount, price, cost, budget, sum, value, fee, total, limit, loss
places: location, address, place, city, town, street, destination, origin, where, area, pickup, dropoff, venue
prose: >-
  description, describe, problem, issue, message, note, notes, reason, comment, comments, details, summary, feedback,
  complaint, instructions, symptom, symptoms, why, happened, wrong, subject, question
titles: title
choosing: which, want, like, looking, preference, know
from: from, origin, source, departure, depart, start, sender, pickup
to: to, destination, arrival, target, recipient, payee, dropoff, end, return
until: until, end, return, checkout, out, dropoff
years: year
# A property is also said without these: `needs tow`, `number of rooms` and `check in date`.
label_openings: is, has, needs, wants, with, number of
label_endings: date, time
codes: code, number, no, id, reference, ref, registration, reg, plate, postcode, zip, tag, serial
sittings: slot, session, sitting, window, time, day
phone_slots: phone, telephone, tel, mobile, cell
email_slots: email, mail
name_slots: name, surname
