version: "3.1"
nlu:
- intent: hi
  examples: |
    - hi
    - hello
    - hey there
    - morning
    - good afternoon
    - hello again
    - heya
    - evening
    - hi all
- intent: cya
  examples: |
    - bye
    - goodbye
    - bye bye
    - speak soon
    - see ya
    - have a good day
    - i'm off now
    - talk later
- intent: ta
  examples: |
    - thanks
    - thank you
    - ta
    - cheers
    - thanks very much
    - brilliant thank you
    - that helps, thanks
    - appreciate it
- intent: robot
  examples: |
    - are you a bot
    - is this a robot
    - are you real
    - am i speaking to a human
    - is this a computer
    - are you an ai
    - are you a person
    - what are you
- intent: affirm
  examples: |
    - yes
    - yes please
    - yeah
    - yup
    - okay
    - ok
    - sure
    - do it
    - go ahead
    - that's correct
    - fine
- intent: deny
  examples: |
    - no
    - no thanks
    - nope
    - nah
    - not yet
    - no don't
    - that's not right
    - rather not
    - no i don't
- intent: abort
  examples: |
    - stop
    - cancel
    - never mind
    - forget it
    - quit
    - cancel that
    - drop it
    - don't bother
    - stop asking
- intent: inform
  examples: |
    - [Northwick](area)
    - in [Ashcombe](area)
    - [Millbrook](area) please
    - a [flat](kind)
    - [house](kind)
    - [bungalow](kind)
    - [2](number)
    - [3](number) bedrooms
    - [two](number)
    - [one](number) bed
    - [urgent](priority)
    - it's [routine](priority)
    - Nina Tarrow
    - 14 Larch Row
- intent: out_of_scope
  examples: |
    - will it rain tomorrow
    - tell me something funny
    - can you get me a mortgage
    - i want to sell my car
    - recommend a restaurant
    - who is the prime minister
    - which broadband is best
    - when is the next bus
    - sing a song
    - what's on tv
- intent: moan
  examples: |
    - i want to make a complaint
    - nobody ever calls me back
    - your service is awful
    - your agent was rude
    - i'm fed up with you lot
    - this is unacceptable
    - i've been ignored for weeks
    - the agent didn't turn up
    - i'll go to the ombudsman
- intent: book_view
  examples: |
    - book a viewing
    - i want to book a viewing
    - i'd like to view a property
    - can i see a [flat](kind)
    - arrange a viewing in [Eastgate](area)
    - i want to view a [house](kind) in [Millbrook](area)
    - can i look round a [2](number) bed [flat](kind)
    - i'm looking for somewhere to rent
    - book a viewing of a [3](number) bed [house](kind) in [Northwick](area)
    - any [bungalow](kind) to view
    - viewing please
- intent: rpt_fix
  examples: |
    - report a repair
    - i need to report a repair
    - something is broken
    - my boiler isn't working
    - the tap is leaking
    - i have no hot water
    - can you send someone to fix the oven
    - there's mould in the bathroom
    - the toilet won't flush
    - i need an [urgent](priority) repair
    - log a [routine](priority) repair
    - the window doesn't shut
- intent: rent_info
  examples: |
    - when is rent due
    - how do i pay my rent
    - what day is the rent taken
    - rent payment details
    - where do i send the rent
    - can i pay rent by card
    - rent due date
    - how is rent paid
- intent: hrs
  examples: |
    - opening hours
    - when are you open
    - what time do you close
    - are you open on saturday
    - what are your office hours
    - is the office open today
    - what time do you open
    - when can i come in to the office
- intent: locksmith
  examples: |
    - send a locksmith
    - i'm locked out
    - i need a locksmith
    - i've lost my keys and can't get in
    - call out a locksmith please
    - locked myself out
    - get me a locksmith
    - my key snapped in the lock
    - please send the locksmith round
- intent: dep_back
  examples: |
    - i want my deposit back
    - return my deposit
    - how do i get my deposit
    - deposit refund
    - can you release my deposit
    - i've moved out and need the deposit
    - claim my deposit
    - refund the deposit please
- intent: renew
  examples: |
    - renew my tenancy
    - i want to renew
    - extend my lease
    - i'd like to stay on
    - can i renew my contract
    - tenancy renewal
    - my lease is ending and i want to stay
    - sign up for another term
- lookup: area
  examples: |
    - Northwick
    - Ashcombe
    - Millbrook
    - Eastgate
    - Harbourside
    - Fernleigh
    - Oakhanger
    - Old Town
- lookup: kind
  examples: |
    - flat
    - house
    - bungalow
- lookup: priority
  examples: |
    - urgent
    - routine
- regex: number
  examples: |
    - \b\d\b
- synonym: "1"
  examples: |
    - one
- synonym: "2"
  examples: |
    - two
- synonym: flat
  examples: |
    - apartment
