# Replies to messages that cannot be read, and to small talk.
empty: I didn't get any text. What would you like to say?
too_long: That is too long for me to read. Please keep a message to {limit} characters.
no_words: I need a few words to go on. What would you like to say?
foreign: Sorry, I only understand English.
secret: That looks like a password or a card number, so I haven't kept it.
not_understood: Sorry, I didn't follow that. Could you put it another way?
cannot_help: Sorry, I can't help with that.
no_answer: I don't have an answer to that.
greeting: Hello!
how_are_you: I'm fine, thanks.
goodbye: Goodbye!
thanks: You're welcome.
backchannel: [Okay., All right.]
remark: [I see., Okay.]
