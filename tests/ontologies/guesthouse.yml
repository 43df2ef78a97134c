# A guest house, which also sends flowers and gift vouchers.
types:
  stay:
    words: [room]
    properties:
      check_in: {type: date, words: [arrive, arrival, from], ask: "When do you arrive?"}
      check_out: {type: date, words: [leave, departure, until], ask: "When do you leave?"}
      guests: {type: number, min: 1, max: 6, ask: "How many guests?"}
      email: {type: email, ask: "What is your email address?"}
  voucher:
    properties:
      amount: {type: money, unit: GBP, min: 5, ask: "How much is it for?"}
      recipient: {type: name, ask: "Who is it for?"}
      address: {type: text, ask: "To which address?"}
      note: {type: text, optional: true, ask: "Is there a message to go with it?"}
tasks:
  book: {builds: stay, words: [book]}
  send: {builds: voucher, words: [send, buy], priority: [amount, recipient, address, note]}
