# Model-written. context.yml describes the format.
sport.yml:
  an ambiguous name is asked about, and the turn resumes:
  - ["Who is Rui Silva?", question, goalkeeper, mayor]
  - [the lawyer, answer, mayor, "!goalkeeper"]
  - [tell me about rui silva, answer, mayor]
  a reply may name the type:
  - ["What do you know about Rui Silva?", question]
  - [the footballer, answer, goalkeeper]
  a reply may refuse one reading:
  - [Tell me about Alder, question]
  - [not the club, answer, market town]
  a reply may be a sentence:
  - [Tell me about Alder, question]
  - [I was thinking of the town, answer, market town]
  - ["no, the other one", answer, second-division]
  a reply may name a relative:
  - [Tell me about Rui Silva, question]
  - [the one at Harbour Rovers, answer, goalkeeper]
  a liking sets the topic, and the memory's question is dropped:
  - [I love soccer]
  - [tell me about Alder, answer, second-division]
  both readings:
  - ["What is Alder?", question]
  - [both, answer, market town, second-division]
  neither reading:
  - ["What is Alder?", question]
  - [neither, acknowledge]
  a new subject drops the question:
  - ["What is Alder?", question]
  - ["Who is Ingrid Berg?", answer, Norwegian, "!Alder"]
  the topic settles a name:
  - [Tell me about Kelby]
  - ["What about Alder?", answer, market town]
  the other topic settles it otherwise:
  - ["Who coaches Harbour Rovers?", answer, Berg]
  - [Tell me about Alder, answer, second-division]
  a topic that the user announces settles a name:
  - [Let's talk about soccer]
  - ["Who is Rui Silva?", answer, goalkeeper]
  a type beside the name settles it:
  - [Tell me about the town Alder, answer, market town]
  the property asked for settles a name:
  - ["Who manages Alder?", answer, Moss]
  - ["who is he?", answer, Scottish]
  - ["Who is the mayor of Alder?", answer, Silva]
  a dominant reading is taken:
  - ["What's the Wren?", answer, river]
  - ["I meant the ship", answer, steamer]
  she is who the bot just named:
  - [who trains harbour rovers, answer, Berg]
  - [Tell me about her, answer, Norwegian]
  it is the thing and not the person:
  - ["Who is the coach of Harbour Rovers?", answer, Berg]
  - ["When was it founded?", answer, "1902"]
  - ["and Alder?", answer, "1955"]
  a property is followed backwards:
  - ["Which team does Dale Moss manage?", answer, Alder]
  - ["Who plays for Harbour Rovers?", answer, Silva]
  - ["Who does he play for?", answer, Rovers]
  a claim is checked:
  - ["Does Ingrid Berg coach Harbour Rovers?", answer, "^Yes"]
  - ["Is Dale Moss the coach of Harbour Rovers?", answer, "^No"]
  a surname and a slip of the finger are enough:
  - [who is Berg, answer, Norwegian]
  - [Tell me about Harbuor Rovers, answer, cup]
  an unknown property is not invented:
  - ["Who is the mayor of Kelby?", unknown, "!Silva"]
  the larger of two:
  - ["Which is bigger, Kelby or Alder?", answer, "^Alder"]
  memory still works:
  - [My sister lives in Kelby.]
  - ["Where does my sister live?", answer, Kelby]
  - [Tell me about Kelby, answer, fishing port]
  - [Maria is a nurse.]
  - ["Who is she?", "", "!Norwegian"]
  a fact about a known name is for the memory:
  - [I met Ingrid Berg yesterday., acknowledge|question]
  - ["Who did I meet?", answer, Berg]
  - ["Who is she?", answer, Norwegian]
music.yml:
  three readings:
  - ["What is Mercury?", question, planet, metal, album]
  - [the last one, answer, "2004"]
  - ["Who recorded it?", answer, Reed]
  - ["What else did she record?", answer, Stay]
  a verb is no name:
  - ["Can I stay?", "", "!2015"]
  a count:
  - ["How many moons does Mercury have?", answer, "0"]
  they:
  - ["Who is in The Lanterns?", answer, Reed, Okoro]
  - ["Who are they?", answer, folk singer|duo]
shop.yml:
  instances from a table:
  - ["How much is the Wisp?", answer, "1,?320"]
  - ["What colour is it?", answer, orange]
  - ["Is it in stock?", answer, "^No"]
  - ["What is the lightest stove?", answer, Brûleur]
  - [tell me about the igloo, answer, family]
  instances from a knowledge base:
  - ["What cuisine is Marrow?", answer, Greek]
  - ["Does Juniper have outside seating?", answer, "^Yes"]
  - ["Is Kalo Thai?", answer, "^No"]
