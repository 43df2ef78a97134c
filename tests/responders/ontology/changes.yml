# Model-written. context.yml describes the format. 17 March 2031 is a Monday.
repairs.yml:
  a stray one is no time:
  - ["book a tune-up under Tom Reeve on 17 March 2031 at 9am, 07700 900111"]
  - ["thats my old number, new one is 07700 900999", question, "900999", "at 09:00", "!13:00"]
  a new spelling mends one word of a name:
  - ["book a tune-up under Tom Reeve on 17 March 2031 at 9am, 07700 900111"]
  - [its Reave not Reeve, question, name of Tom Reave]
  - [sorry its spelt Thom, question, name of Thom Reave]
  a request beside a giving up is served:
  - [book a tune-up]
  - [actually scrap that i just need some bells, question, dropped the visit, How many]
  - ["2"]
  - ["leave the bells, id sooner book a tune-up", question, dropped the order, your name]
  - [sorry i dont want an appointment i want to order a pump, question, dropped the visit, How many]
  a question may ask for the other task:
  - [book a tune-up]
  - ["dont want the appointment anymore, can i order a pump instead", question, dropped the visit, How many]
  what is cancelled is not ordered:
  - [book a tune-up]
  - [cancel the pump, "", "!How many"]
  a yes with a wait or a question is not yet consent:
  - [order 2 bells]
  - [yes please wait, question, Take your time]
  - ["sure, is there parking", "", Is that right]
  - ["yes", acknowledge, {quantity: 2}]
  a name from a greeting is offered, and may be pointed back to:
  - [hi im Priya Shah, acknowledge, Priya Shah]
  - [book a tune-up, question, Shall I use Priya Shah]
  - [same name as i said before, question, Which day]
  a value for a later question is acknowledged:
  - [book a tune-up under Lee]
  - ["07700 900111", question, noted 07700 900111, Which day]
  a time with a dot is read beside a reason:
  - [book a tune-up under Lee on 17 March 2031]
  - [i finish work at 3 so 3.30, question, "15:30"]
  hearsay about the shop is not said back:
  - [my mate booked a service with you and said you were great, acknowledge, "!mate"]
  a house number is no hour, and a reason does not hide a cancelling:
  - ["book a tune-up under Lee on 17 March 2031 at 9am, 07700 900111"]
  - ["yes and can you pick me up from 14 Park Road?", "", "!14:00"]
  - [make it 3 instead, question, "at 15:00"]
  - ["yes", acknowledge]
  - ["actually cancel it, jake's got football", question, Shall I cancel it]
salon.yml:
  a bare figure is an hour while something else is asked:
  - [book a trim for Lee Marsh on 17 March 2031 at 9am]
  - [sorry can we say 11 instead, question, "11:00 instead", mobile number]
  - ["2:30pm", question, "14:30 instead"]
  a corrected digit mends the phone number, and is no hour:
  - ["book a trim for Lee Marsh on 17 March 2031 at 9am, 07700 900142"]
  - [no it ends in 3 not 2, question, 07700 900143, "at 09:00"]
  - [the number is wrong it ends 621, question, mobile number]
  a step may be split, or follow a refusal:
  - ["book a trim for Lee Marsh on 17 March 2031 at 9am, 07700 900142"]
  - ["a bit later, say 2 hours", question, "11:00", Lee Marsh]
  - ["not monday, a day later", question, 18 March]
  two properties are asked for again:
  - ["book a trim for Lee Marsh on 17 March 2031 at 9am, 07700 900142"]
  - [the date and the time are wrong, question, Which day]
  - [18 March 2031, question, What time]
  a name is taken whole, whatever else its words mean:
  - ["book a trim on 17 March 2031 at 9am, 07700 900142"]
  - [will stone, question, name of will stone]
  a name is no foreign language:
  - ["book a trim on 17 March 2031 at 9am, 07700 900142"]
  - [dan okoro, question, name of dan okoro]
  to refuse the task's own word calls it off:
  - [book a trim]
  - [i dont want to book now, acknowledge, no new appointment]
  a further thing at the summary is ordered next:
  - [order 2 shampoo]
  - [yes and a mask too, question, Repair Mask after this, 2 x Argan]
  - ["yes", acknowledge, {item: shampoo}, Repair Mask]
  a thing that was asked about may be had instead:
  - [order 2 shampoo]
  - [how much is the wax]
  - [ill have that instead, question, 2 x Matt Wax]
  a giving up at the summary needs no word for it:
  - [order 2 shampoo]
  - [hmm no ill get some in town, acknowledge, no new order]
  a booking is changed or called off without a verb for that:
  - ["book a trim for Lee Marsh on 17 March 2031 at 9am, 07700 900142"]
  - ["yes"]
  - [oh 11 would suit me better, question, "11:00", make that change]
  - ["yes", acknowledge, {operation: amend}]
  - [sorry i wont be able to get there after all, question, Shall I cancel it]
  a bound is no quantity:
  - [order some wax]
  - [up to 5, question, exact]
  another person beside a yes is booked next:
  - ["book a trim for Lee Marsh on 17 March 2031 at 9am, 07700 900142"]
  - [yes. and then Sam at 11, question, "Sam 11:00 after this", at 09:00 in the name of Lee Marsh]
  - ["yes", acknowledge, {name: Lee Marsh, time: "09:00"}, at 11:00 in the name of Sam]
  - ["yes", acknowledge, {name: Sam, time: "11:00"}]
  two names are one:
  - ["book a trim on 17 March 2031 at 9am, 07700 900142"]
  - [Ann and Tom Reeve, question, name of Ann and Tom Reeve]
  a cancelling may turn into a move:
  - ["book a trim for Lee Marsh on 17 March 2031 at 9am, 07700 900142"]
  - ["yes"]
  - [cancel my appointment, question, Shall I cancel it]
  - ["no dont cancel, can i move it to 11am", question, "11:00", make that change]
  - ["yes", acknowledge, {operation: amend, time: "11:00"}]
  a yes does not hang on an open question:
  - [order 2 shampoo]
  - [yes and whats your address, acknowledge, {quantity: 2}, question again]
  a price is given in the middle of a task:
  - [book a trim]
  - [actually wait how much is it, "", "32", What name]
  what was dropped is not on record:
  - [order 2 shampoo]
  - [cancel]
  - [did the shampoo get ordered, "", no order on record]
  a part of a result is asked for by itself:
  - [order 2 shampoo]
  - ["yes"]
  - [and how many, answer, "2"]
  a thumb answers the summary:
  - [order 2 shampoo]
  - ["👍", acknowledge, {quantity: 2}]
  a further thing beside a quantity is ordered next:
  - [order some wax]
  - [3 and 2 masks, question, 2 x Repair Mask after this, 3 x Matt Wax]
  shares are added up:
  - [order some wax]
  - [one for home and two for work, question, 3 x Matt Wax]
  a thing that was pointed to is said back:
  - [how much is the wax]
  - [ill take it, question, noted Matt Wax, How many]
  a result is asked about as a whole:
  - [order 3 wax]
  - ["yes"]
  - [how much does that come to, answer, "27"]
  a second booking keeps the day that was given for it:
  - ["book a trim for Lee Marsh on 17 March 2031 at 9am, 07700 900142"]
  - ["yes"]
  - ["book another on 24 March 2031, same time", question, What would you like done]
  - ["a trim, same as before", question, 24 March, "!17 March"]
guesthouse.yml:
  a corrected house number mends the address:
  - [send a voucher for £30]
  - [Ana Diaz]
  - [14 Mill Lane]
  - ["no", question, Is that right, "!note"]
  - [its 41 not 14, question, 41 Mill Lane, £30]
  - ["note: get well soon", question, note is get well soon]
studio.yml:
  a text whose name is a small word is asked for:
  - [book a pottery class for 3 people]
  - [Ana Diaz]
  - [17 March 2031, question, special needs]
  several of a thing are priced together:
  - [order 3 glaze]
  - [ok how much is that altogether, answer, "is 8", comes to 24]
  - ["yes", acknowledge, {quantity: 3}]
  just the one changes a quantity:
  - [order 3 glaze]
  - [just the one, question, 1 x Blue Glaze]
