version: "3.1"
nlu:
- intent: greet
  examples: |
    - hi
    - hello
    - hey
    - good morning
    - good evening
    - hello there
    - hiya
    - hi there
    - afternoon
- intent: bye
  examples: |
    - bye
    - goodbye
    - see you
    - bye for now
    - good night
    - that's all, bye
    - see you later
    - cheerio
- intent: thx
  examples: |
    - thanks
    - thank you
    - thanks a lot
    - cheers
    - many thanks
    - great thanks
    - thank you so much
    - much appreciated
- intent: is_bot
  examples: |
    - are you a bot
    - am i talking to a robot
    - is this a real person
    - are you human
    - is this automated
    - are you a machine
    - who am i talking to
    - bot or human
- intent: affirm
  examples: |
    - yes
    - yes please
    - yeah
    - yep
    - ok
    - sure
    - go ahead
    - correct
    - that's right
    - please do
    - sounds good
- intent: deny
  examples: |
    - no
    - no thanks
    - nope
    - nah
    - not really
    - no thank you
    - that's wrong
    - i don't think so
    - not now
- intent: stop
  examples: |
    - stop
    - forget it
    - never mind
    - quit
    - leave it
    - stop this
    - i give up
    - exit
    - forget the whole thing
- intent: inform
  examples: |
    - [double](room)
    - a [single](room)
    - [twin](room) please
    - the [suite](room)
    - [2](number)
    - [3](number) nights
    - [two](number) nights
    - just [one](number)
    - [three](number)
    - [friday](day)
    - on [monday](day)
    - [HB1234](ref)
    - it's [HB5520](ref)
    - Ada Pellow
- intent: out_of_scope
  examples: |
    - what's the weather like
    - tell me a joke
    - who won the football
    - order me a pizza
    - book me a flight
    - what's the capital of peru
    - do you have any jobs going
    - play some music
    - what time is the last train
    - can you do my homework
- intent: complain
  examples: |
    - i want to complain
    - my room is dirty
    - the people next door are too noisy
    - the shower doesn't work
    - terrible service
    - nobody cleaned my room
    - the staff were rude
    - i'm not happy with my stay
    - the heating is broken
    - i was overcharged
- intent: book_rm
  examples: |
    - book a room
    - i want to book a room
    - i'd like to make a reservation
    - do you have any rooms
    - i need a room
    - book a [double](room) room
    - can i get a [single](room) for [2](number) nights
    - reserve a [twin](room) for [saturday](day)
    - i need a room on [tuesday](day)
    - book a [double](room) for [3](number) nights from [friday](day)
    - can i book the [suite](room)
    - i'd like to stay [4](number) nights
- intent: cancel_bk
  examples: |
    - cancel my booking
    - i want to cancel my booking
    - cancel my reservation
    - i need to cancel my room
    - please cancel booking [HB2041](ref)
    - cancel [HB7733](ref)
    - i can't come any more
    - how do i cancel my stay
    - we won't be coming, cancel the reservation
    - call off my booking
- intent: wifi_pw
  examples: |
    - wifi password
    - what's the wifi password
    - how do i get on the wifi
    - is there wifi
    - internet code please
    - i can't connect to the wifi
    - which network do i use
    - do you have internet
    - wifi code
- intent: parking
  examples: |
    - is there parking
    - where can i park
    - do you have a car park
    - how much is parking
    - can i leave my car
    - parking info
    - is parking free
    - where do i put the car
- intent: towels
  examples: |
    - send towels
    - i need more towels
    - fresh towels please
    - send towels to room [12](number)
    - can we get clean towels in room [7](number)
    - more towels for room [21](number)
    - bring up some towels
    - we have no towels
    - extra towels to room [5](number) please
- intent: late_co
  examples: |
    - late checkout
    - can i check out late
    - i'd like a late checkout
    - can we keep the room till the afternoon
    - can i leave later tomorrow
    - extend my checkout time
    - is late check out possible
    - i need a later checkout
- intent: brkfst
  examples: |
    - order breakfast
    - i'd like breakfast
    - can i get breakfast in my room
    - breakfast please
    - send breakfast up
    - what's for breakfast
    - i want to order breakfast
    - breakfast menu
    - room service breakfast
- lookup: day
  examples: |
    - monday
    - tuesday
    - wednesday
    - thursday
    - friday
    - saturday
    - sunday
- lookup: room
  examples: |
    - single
    - double
    - twin
    - suite
- regex: ref
  examples: |
    - \bHB\d{4}\b
- regex: number
  examples: |
    - \b\d{1,3}\b
- synonym: "1"
  examples: |
    - one
- synonym: "2"
  examples: |
    - two
- synonym: "3"
  examples: |
    - three
