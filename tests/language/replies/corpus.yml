# Model-written replies. Under each set of options: a reading (the indices picked, or a kind), and replies that have it.
- options: [Freeze my card, Order a new card, Report a payment]
  0: [freeze, freeze it, "Freeze my card!", the first, "1", "1.", "#1", one, number one, option 1, top one, the former,
      frezee my card, freezing, "I'd like to freeze it please", first one pls, "yes, the first one", a, "option A"]
  1: [order, a new one, new card, second, 2nd, two, "(2)", the one in the middle, "I want a new card", "ordr a new card",
      "no, order one", "not freeze, order", "can I order a card?", "let's go with 2", the second option, "2 please",
      "sorry, I meant the second one", "the first, no wait, the second", b, "no. 2", second to last]
  2: [report, the last one, third, "3", the payment one, "reprot", bottom one, "the one about the payment",
      "neither of the first two", "not the first or the second", "I need to report it", "um, the 3rd I think"]
  0 1: [the first two, 1 and 2, "1, 2", first and second, freeze and order, all but the last, "1 & 2", both cards]
  1 2: [the last two, "2 and 3", everything except the first]
  0 1 2: [all, all three, all of the above, everything, "all of them please"]
  none: [none, "no", nope, none of these, neither, something else, "that's not what I meant", "none of the above",
         "no, none of them", "I don't want any of those", "wrong", "nah, something different"]
  any: [any, whichever, "I don't mind", any of them, "up to you", any one is fine, "doesn't matter"]
  unsure: [card, the card one, "yes", ok, both, "not the first", the fourth one, "4", "0", no idea, "1 or 2", hmm,
           the other one, "I'm not sure which", maybe, "not that one"]
  cancel: [cancel, forget it, "nvm", stop, "never mind, thanks", "oh forget about it", "skip", "leave it for now"]
  other: ["what's the difference?", "how long does a new card take?", my card was stolen, I lost my card,
          "what does freeze mean?", order a pizza, one moment, "give me a second", hello, thanks, "250",
          "I have two kids", "first I need my balance", "are you a bot?", "tell me more about the first one",
          "last week I was in Rome", talk to a human, "is the second one free?", "cancel my subscription",
          "never mind, what's my balance?", "I want to speak to someone", "my payment failed", "", "all my money is gone"]
- options: [John Smith, John de la Cruz]
  0: [smith, John Smith, "Mr Smith", "john smiht", the first John, "not Cruz", "send it to John Smith", "Smith's"]
  1: [cruz, de la cruz, the second John, the latter, "not Smith", "Cruz, not Smith", "Cruz rather than Smith",
      "I don't mean Smith", "Smith is the wrong one", "not smith but cruz"]
  0 1: [both, both Johns, both of them, Smith and Cruz]
  unsure: [John, "john please", the other John, "yeah", the third one]
  other: [John Baker, "who is John Smith?", John Smith owes me money, Joan, "John called yesterday", "send it to Lisa"]
- options: [John Smith, John de la Cruz]
  last: 0
  1: [the other, the other one, "no, the other John", not that one, wrong one, "no not that one", "the other John please",
      "not him", "sorry, wrong John", "not that John"]
  0: [Smith, "not the other one", the same one]
- options: [Anna, Maria]
  0: [anna, "ANNA", "I meant Anna", "it's Anna", "Anna of course", "Anna, I think", "Anna does", "not Maria",
      "I was talking about Anna", "anna obviously", "I don't know, maybe Anna", "Anna?"]
  1: ["María", "mraia", "Maria 🙂", "no, Maria", "anyone but Anna", "Maria. She is my cousin.", "that would be Maria"]
  0 1: [both, Anna and Maria, "they both do", the two of them]
  none: [neither, neither Anna nor Maria, nobody, someone else, "not Anna and not Maria", "neither one", "no, Lucy"]
  any: [either, either one, Anna or Maria, "either Anna or Maria is fine"]
  unsure: ["I can't remember", "not sure if Anna or Maria"]
  other: [Maria lives in Leeds, Maria works at the bank, Anna is my sister, "where does Anna live?", Mario, Mary, Hannah,
          "Does Maria like tea?", I saw Maria yesterday, Anna called, Maria has a dog, "I think Maria lives in York",
          Anna likes jazz, "Maria's brother is a vet", "Anna and Maria went to Spain", "who is Anna?", Tom,
          Maria is good at chess, Anna left]
- options: [the mall, a park]
  0: [mall, to the mall, "I'll go to the mall", the shopping centre, the shops, "the mall sounds good", "I went to the mall"]
  1: [the park, at the park, "probably the park", "prak", "park I guess", "a park would be nice", "the park, not the mall",
      "the park tomorrow"]
  none: [nowhere, somewhere else, "no, the beach"]
  cancel: ["I'd rather not say", none of your business]
  other: [the beach, the cinema, home, the mail, the park is closed, "when does the mall open?", "where can I park?",
          the library, "I parked the car", "the mall opens at nine"]
- options: [2 people, 4 people, 6 people]
  0: ["2", two, two people, for two, the first one, "just the two of us"]
  1: ["4", four, "four of us", the second one, "we are four", option 2]
  2: [six, the last]
  other: [five people, "12", "3"]
- options: ["$20", "$50", "$1,000"]
  0: ["20", twenty, twenty dollars, "$20.00", first]
  1: [fifty, "50 bucks", "2", "make it 50"]
  2: ["1000", one thousand, the last one]
  other: ["30", "$75"]
- options: ["9:30 am", "2:00 pm"]
  0: ["9:30", "9.30", "9:30am", the first]
  1: [2pm, "2 pm please", "at two", the second one]
  other: ["11:15", "5 pm"]
- options: [March 3rd, March 1st]
  0: [the 3rd, march 3, the third, the first one]
  1: [the 1st, "1 March", the second one]
  unsure: [march]
  other: [April 3rd, "March 20th"]
- options: [Monday, Friday]
  0: [mon, on monday, "monday works for me", "Monday is fine"]
  1: [fri, "firday", "I can't do Monday", "Monday doesn't work", "Friday morning"]
  other: [Tuesday, Thursday, "I was ill on Monday"]
- options: [Economy, First class]
  0: [economy, the first one, "econ"]
  1: [first class, "first class please", the second]
  other: [business class]
- options: [Basic, Basic plus]
  0: [basic, "just basic"]
  1: [basic plus, plus, "the plus one"]
- options: [Cancel my order, Track my order]
  0: [cancel, "cancel the order", "I want to cancel"]
  1: [track, tracking, "track it", "don't cancel, track it"]
  cancel: [never mind]
  other: [cancel my account]
- options: ["Yes", "No"]
  0: ["yes", yep, sure, "👍", "sounds good", "1"]
  1: ["no", nah, "no thanks", not really, the second]
  unsure: [dunno]
- options: [Bed and breakfast, Room only, None of these]
  0: [bed and breakfast, "bed & breakfast", with breakfast]
  1: [room only, just the room]
  2: [none of these, neither]
- options: [the actor, the novelist]
  0: [actor, the film star]
  1: [the writer, the author, "I mean the author", "novellist"]
  other: [the singer, "the actor died last year"]
- options: [Dog, Cat]
  0: [dogs, a puppy]
  1: [a kitten, "I'd like a kitten"]
  other: [a rabbit, my dog is ill, car]
- options: [French, German]
  other: [Spanish, "Dutch please", "I'd like Italian"]
- options: [Pay a bill, Transfer money, Check my balance]
  0: [pay, bills, make a payment, "paying a bill"]
  1: [send money, "I want to send some cash", wire funds, "transfer 50 dollars to Anna", money transfer]
  2: [balance, "what's my balance?", "see my balance", "show me my balance", "balnce"]
  other: [check the weather, "is there a fee to transfer money?", "I need a mortgage", "my balance is wrong", "Bill is my uncle"]
- options: [Savings]
  0: ["yes", savings, that one, "1"]
  none: ["no", not that one]
- options: []
  "yes": ["yes", "Yesss!", y, "OK", okay then, sure thing, of course, "that's right", correct, go ahead, please do,
          "yes please", "yeah, why not", absolutely, "sounds good to me", "I think so", "I do", "👍🏽", "that's the one",
          "fine by me", "no worries, do it", "yes, cancel it", "yes, change it", "yep, and what does it cost?", exactly,
          "you got it", "let's do it", "yes that's what I want", "alright", "mhm", "yse", "I guess", "yes, 3 tickets",
          "I don't see why not", "yes but how long will it take?", "ok thanks",
          "that date looks right", "perfect what does it cost"]
  "no": ["no", "Nooo", n, "no thanks", "that's wrong", not at all, "I don't think so", "please don't", "absolutely not",
         "that isn't right", "yeah, no", "no, that's fine", "of course not", "👎", "actually make it 50", never,
         "yes, but make it four", "not correct", "don't do it", "no I said Tuesday", "wait, no", "I'd rather not",
         "change the date to Friday", "not yet", "I didn't say that", "don't cancel", "no good", "nope, wrong one",
         "I do not want that", "don't send it", "that's not my address", "that spelling is wrong",
         "actually I'd like the window seat"]
  unsure: [no idea, "I don't know", idk, maybe, "I'm not sure", "hmm", "can't remember", "it depends", "🤷",
           "I don't know yet", "I haven't decided", "yes and no", "ok but not today", "yes if it is free"]
  cancel: ["I'd rather not say", skip, forget it, "never mind", stop, "I don't want to talk about it", "cancel that",
           "no, forget it", "ok never mind", "skip this question", "I prefer not to say", "not telling you"]
  any: [whatever, anywhere, "I don't care"]
  other: [the mall, pasta, "My dentist is Dr. Okafor", good food, right here, fine dining, Great Britain, "correct my address",
          "what can you do?", "is that right?", "ok so where is my parcel", tomorrow, "at 5", "on Friday with Anna",
          "I will go to the park on Monday", "stop the newsletter", "I don't eat meat", "Nobody Knows Cafe", hi, "thank you",
          "?", "3", work, at work, "to work", "my work", "I am happy", "the best", "a good one", "wait", "why?",
          "sorry, what time do you close?", "I want to change my address", "the bus stop",
          "a pass", "I love Fridays"]
- options: [Reset my password, Unlock my account, Talk to an agent]
  0: ["the password one", "password reset", "I forgot my password", "reset pls", "the top option",
      "I'd go with the first", "number 1", "first please", "pasword", "not the account, the password",
      "it's the password"]
  1: ["unlock", "account unlock", "the 2nd", "no the second", "second one, thanks", "I said unlock", "#2", "choice two",
      "yes the second"]
  2: ["agent", "the final one", "the third option", "three", "last option please", "talk to agent"]
  0 2: ["first and last", "1 and 3", "the first and the third", "both the first and the last", "one and three",
        "all except the second"]
  0 1: ["the first 2", "top two", "the first and second ones", "reset and unlock"]
  0 1 2: ["all 3", "each of them", "I need all of those"]
  none: ["neither of those", "none of them are right", "no thanks", "not any of these", "nope, none",
         "those are all wrong", "not what I asked", "none of that", "nothing like that", "not those"]
  any: ["any of those", "I don't care which", "you pick", "either will do", "anything works", "any will do",
        "whatever you think is best"]
  unsure: ["dunno", "not sure really", "I have no idea", "the fifth", "yes please", "I can't decide", "hard to say",
           "not the last one"]
  cancel: ["forget about it", "cancel", "stop it", "nevermind", "don't bother", "quit", "ugh, forget it",
           "let's drop it", "I changed my mind", "no never mind"]
  other: ["what's the weather", "how do agents work?", "hold on", "one sec", "my email is bob@x.com",
          "I have 3 accounts", "good morning", "at last!", "second thoughts are normal", "who are you",
          "I need a second opinion", "give me one reason", "can you speak french?", "the first time I tried it failed",
          "two days ago it broke", "just a minute", "my agent is called Sam", "delete my account",
          "first of all, hello", "goodbye"]
- options: [Small, Medium, Large]
  0: ["small", "the smallest", "a small one", "smal", "tiny", "little one"]
  1: ["medium", "med", "meduim", "the medium one", "middle", "medium is fine", "neither small nor large"]
  2: ["large", "the largest", "make it large", "large, thanks", "not small, large"]
  other: ["it's a small world", "how big is the large?"]
- options: [the green shirt, the green hat, the black hat]
  0: ["shirt", "the shirt", "green shirt", "not a hat"]
  1: ["green hat", "the hat, the green one", "the hat in green"]
  2: ["black", "the black one", "not green"]
  1 2: ["both hats", "the hats"]
  unsure: ["green", "the hat", "the green one"]
  other: ["the red hat", "blue"]
- options: [London, Paris]
  0: ["london", "londn", "to London", "London, UK", "fly me to London", "I'm going to London", "London it is",
      "defo london", "London would be lovely", "rather London"]
  1: ["paris", "Paris France", "the one in France", "Paris, not London", "not London, Paris", "Paris instead of London",
      "no not London", "Paris over London", "I don't want London", "anything but London"]
  0 1: ["both please", "London and Paris", "both of those", "the both", "I'd like both", "why not both?",
        "London then Paris", "both are good"]
  any: ["either", "either is ok", "any of the two", "I'm fine with either", "no preference", "don't care",
        "either of them works", "one or the other"]
  none: ["neither, thanks", "neither of them", "not either", "I don't like either", "no, Rome",
         "neither London nor Paris", "both are wrong"]
  other: ["Rome", "Berlin please", "Paris is the capital of France", "is London expensive?", "my aunt lives in Paris",
          "which is cheaper?", "London has bad weather", "I was born in London"]
- options: [1 night, 2 nights, 7 nights]
  0: ["one", "one night", "just one", "1"]
  1: ["two nights", "2", "second"]
  2: ["seven", "7", "the third", "seven nights please"]
  other: ["3 nights", "four"]
- options: []
  "yes": ["yup yup", "sure!", "that's it", "yes that's the one", "do it", "ok go", "affirmative", "definitely", "right",
          "you're right", "indeed it is", "looks good", "all good", "that'd be great", "I'd like that", "yes I would",
          "go on then", "why not", "k", "true", "confirm", "okey", "very well", "that is what I meant",
          "of course it is", "not a problem", "sounds like a plan", "I agree", "lgtm", "ye", "yes, no problem",
          "please", "perfect, send it", "ok send it", "sure send it", "sure I want the report",
          "yes and tell me my balance", "correct thanks", "it is", "yes sir", "I'm sure", "no changes", "can't wait",
          "nothing to change, go ahead", "don't mind if I do"]
  "no": ["nope", "no way", "not that", "negative", "wrong", "that's incorrect", "I don't", "it isn't", "no no no",
         "hell no", "definitely not", "certainly not", "I'm afraid not", "not even close", "no thank you",
         "nah I'm good", "I disagree", "you got it wrong", "that's not it", "that's not what I said", "don't",
         "probably not", "I'd prefer not to", "not this time", "nuh-uh", "of course I don't",
         "that doesn't work for me", "ok no", "sorry no", "no, the park", "I never said that", "thanks but no thanks",
         "yes, actually no", "I doubt it", "not right"]
  unsure: ["perhaps", "I'm unsure", "don't know", "could be", "who knows", "I have no clue", "let me think",
           "not sure yet", "no idea where", "I don't remember where I put it", "i really dont know", "possibly"]
  cancel: ["nvm", "drop it", "skip that", "rather not say", "I won't tell you", "cancel", "stop asking me",
           "doesn't matter, forget it", "I don't want to answer that", "let's talk about something else", "no comment",
           "next question"]
  other: ["sushi", "with my brother", "because I'm tired", "by bus", "Dr. No", "good morning", "great wall of china",
          "how are you?", "my son is fine", "I need help", "book a flight", "the right one", "cool runnings",
          "show my balance", "help", "I like pizza", "Nice", "nice weather today", "to the best restaurant",
          "last night", "the second floor", "all day", "I want to order a pizza", "play some music", "what?",
          "Ok Corral", "noon", "know what I mean", "yesterday", "I have 2 cats", "I can't log in", "it doesn't load",
          "not my day today", "please help", "I work", "my card was declined", "it's raining"]
- options: [Book a table, Order takeaway, See the menu, Opening hours]
  0: ["book", "table please", "I wanna book", "booking", "the 1st one", "1)", "the very first", "option one please",
      "just the first", "id like to book", "first option", "I'll take the first"]
  1: ["takeaway", "take away", "takeout", "ordering", "the second one please", "second choice", "nr 2",
      "I'll have number two", "no, takeaway", "takaway"]
  2: ["menu", "show me the menu", "third one", "the menu one", "3rd", "can I see the menu?", "the one before last",
      "menu pls"]
  3: ["hours", "the last", "fourth", "4", "the final option", "that last one", "the one at the bottom", "when you open"]
  0 2: ["1 and 3 please", "book and menu", "first & third", "1,3"]
  0 1 2: ["the first three", "1 to 3", "1-3", "all but the last one"]
  0 1 2 3: ["all four", "all of it", "all of em", "every one of them"]
  none: ["none of those options", "no none", "not any of them", "nope neither", "none thanks",
         "something else entirely", "these aren't right", "nothing", "it's none of those",
         "no, I want something different"]
  any: ["any", "whatever", "i don't mind which", "any of these is fine", "surprise me", "either way",
        "it makes no difference"]
  unsure: ["i dunno", "not sure", "no clue", "5", "the sixth one", "umm", "yeah", "I can't choose", "i'm not certain"]
  cancel: ["cancel please", "forget it then", "no matter", "stop", "never mind then", "leave it", "actually never mind",
           "just cancel", "oh nevermind", "don't worry about it", "I give up"]
  other: ["where are you located?", "do you have parking?", "I read a good book", "one more thing", "hang on a sec",
          "my order never arrived", "how much is delivery?", "hi there", "the table was dirty", "for 4 people",
          "I waited two hours", "can I ask a question first?", "last time the food was cold", "thank you",
          "third time lucky", "what was the second one again?", "can you repeat that?", "that's one way to put it"]
- options: [Visa ending 4421, Mastercard ending 9087]
  0: ["visa", "4421", "the one ending in 4421", "use the visa", "not the mastercard", "1"]
  1: ["mastercard", "master card", "9087", "ends with 9087", "2", "the other... mastercard"]
  other: ["amex", "1234", "my visa expired"]
- options: [Dr. Patel, Dr. O'Neill]
  0: ["patel", "dr patel", "doctor Patel", "Patel please", "I'd rather see Patel"]
  1: ["oneill", "O'Neill", "o neill", "Dr O’Neill", "neill"]
  other: ["Dr. Smith", "is Dr. Patel a woman?"]
- options: [today, tomorrow]
  0: ["today", "today please", "later today", "not tomorrow"]
  1: ["tomorrow", "tomorow", "tomorrow morning", "tomorrow works", "let's do tomorrow", "tomorrow is better",
      "tomorrow would suit me"]
  other: ["yesterday", "next week", "it's cold today"]
- options: [Wi-Fi, Ethernet]
  0: ["wifi", "wi-fi", "WiFi", "wireless", "I'm on wifi", "I use wi fi"]
  1: ["ethernet", "cable", "it's ethernet"]
- options: [Smoking, Non-smoking]
  0: ["smoking", "smoking please"]
  1: ["non smoking", "nonsmoking", "non-smoking please", "no smoking", "not smoking"]
- options: [With subtitles, Without subtitles]
  0: ["with", "with subtitles please"]
  1: ["without", "no subtitles", "without please"]
- options: [Turn on, Turn off]
  0: ["on", "turn it on"]
  1: ["off", "turn it off", "switch it off"]
- options: [From Porto, To Porto]
  0: ["from", "from Porto", "from there"]
  1: ["to", "to porto please", "going to Porto", "I want to go to Porto"]
  unsure: ["Porto"]
- options: [one way, round trip]
  0: ["one way", "one-way", "just one way", "oneway"]
  1: ["round", "roundtrip", "the second one"]
- options: [Mine, My partner's]
  0: ["mine", "it's mine"]
  1: ["partner", "my partner's", "not mine"]
- options: [Show my balance, Make a transfer, I did not get my card]
  0: ["show", "show it"]
  1: ["show me the second", "get me the second one", "show me transfers"]
  2: ["I didn't get it", "make it the last"]
  none: ["no", "not those", "show me something else", "that is not what I meant"]
- options: [Small, Medium, Large]
  0: [S]
  1: [M, "I'm wanting a medium"]
  2: ["What I want is a large", "large would be fun", "I like large and want 2 straws",
      "There are three of us, so let's do a large"]
  none: [none apply, none of those work]
  unsure: ["I don't get it", "what do you mean?"]
  other: [I]
- options: [Visa ending 4421, Mastercard ending 9083]
  0: [my visa, "uhh first I guess"]
  1: [the 9083 one]
  other: ["1234", "where is my visa?"]
- options: [Pay your credit card, Send money to someone]
  0: [paying off the card]
  1: [send money to my mum]
  other: ["how much money do I have?", "where is my card?"]
- options: [Anna Schmidt, Anna Lee]
  0: [anna s, Ms Schmidt]
  1: [Anna L.]
- options: ["Monday 9:00", "Tuesday 14:30"]
  0: ["the 9 o'clock"]
  1: ["2:30", 2.30pm, "I'm free on Tuesday"]
  other: [5 pm, "3:30"]
- options: []
  yes: [okk, yeahh, go right ahead, "I'm good with that", "yeah I'm good"]
  no: [noo, naah, no need]
  unsure: ["I'm good thanks"]
