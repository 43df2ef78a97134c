version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey
      - hey there
      - good morning
      - good afternoon
      - good evening
      - hello there
      - hiya
      - morning!
      - hi, anyone there?
      - howdy

  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you
      - see you later
      - bye for now
      - talk to you soon
      - good night
      - that's all for today
      - gotta go, bye
      - catch you later

  - intent: thank
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - many thanks
      - cheers
      - thank you so much
      - great, thanks
      - much appreciated
      - ok thank you
      - thx

  - intent: affirm
    examples: |
      - yes
      - yes please
      - yeah
      - yep
      - sure
      - correct
      - that's right
      - go ahead
      - ok
      - okay
      - please do
      - sounds good
      - yes, do it
      - of course

  - intent: deny
    examples: |
      - no
      - no thanks
      - nope
      - nah
      - no, don't
      - not now
      - that's wrong
      - I don't think so
      - no thank you
      - definitely not
      - better not

  - intent: stop
    examples: |
      - stop
      - cancel
      - cancel that
      - cancel the transfer
      - stop this
      - abort
      - quit
      - stop the payment
      - I want to cancel
      - call the transfer off
      - don't send anything
      - never mind

  - intent: bot_challenge
    examples: |
      - are you a bot?
      - are you a human?
      - am I talking to a bot?
      - am I talking to a real person?
      - is this a robot
      - are you a real person
      - are you an AI?
      - is there a human there?
      - are you a machine
      - is this automated?

  - intent: help
    examples: |
      - help
      - I need help
      - can you help me?
      - what can you do?
      - what can I ask you?
      - how does this work?
      - what are my options
      - show me the menu

  - intent: ask_for_person
    examples: |
      - I want to talk to a human
      - get me an agent
      - let me speak to a person
      - put me through to someone
      - I need a real person
      - connect me to customer service
      - can I speak with an adviser
      - human please
      - transfer me to a member of staff
      - live agent

  - intent: inform
    examples: |
      - 20
      - $50
      - 75 dollars
      - 120
      - $8.50
      - 300 bucks
      - make it 40
      - actually 15
      - change it to $60
      - no, 35
      - actually make it $90
      - checking
      - savings
      - from checking
      - to savings
      - my savings account
      - the checking account
      - not savings
      - to [Lisa](payee)
      - [Lisa](payee)
      - [Tariq](payee)
      - [John](payee)
      - [John Park](payee)
      - no, [Mei](payee)
      - [$25](amount) to [Mei](payee)

  - intent: pick_plan
    examples: |
      - [the minimum](plan)
      - [half](plan)
      - [the full balance](plan)
      - just [the minimum](plan)
      - [in full](plan)
      - only [half](plan) of it

  - intent: check_balance
    examples: |
      - what's my balance
      - my balance
      - balance
      - balance please
      - how much money do I have?
      - show my account balance
      - how much is in my checking account?
      - what is my savings balance?
      - check my balance
      - how much have I got in the bank
      - can you tell me my balance
      - do I have enough money in my account
      - how much is left in [savings](account)?
      - what are my available funds

  - intent: check_spending
    examples: |
      - how much did I spend at [Brio Cafe](vendor)?
      - show my spending
      - what have I spent this month?
      - my recent transactions
      - list my card transactions
      - how much have I spent at [Northside Market](vendor)
      - spending at [Metro Fuel](vendor)
      - show my transactions with [Brio Cafe](vendor)
      - where did my money go this month
      - what was I charged at Metro Fuel?
      - total spending please
      - show the charges on my account

  - intent: pay_card
    examples: |
      - pay my credit card
      - I want to pay my card bill
      - pay off my card
      - make a credit card payment
      - settle my card bill
      - can I pay my credit card bill?
      - I'd like to pay down my credit card
      - card payment
      - pay the card
      - I need to pay what I owe on my card
      - clear my credit card debt
      - put a payment on my card

  - intent: send_money
    examples: |
      - send money
      - I want to send money
      - send [20](amount) to [Lisa](payee)
      - send $45 to John
      - transfer money to a friend
      - pay Tariq $30
      - can you send Mei 15 dollars?
      - I'd like to make a transfer to someone
      - wire 200 to John Smith
      - send some money to my sister
      - please transfer $60 to Lisa
      - pay a friend
      - I need to pay someone back
      - send Lisa 10 bucks
      - make a payment to a person
      - give Mei $5 from my account
      - send 70 to Tariq
      - send 5 to Sam

  - intent: move_money
    examples: |
      - move money
      - move money between my accounts
      - move 100 from checking to savings
      - transfer $50 from savings to checking
      - put 200 into savings
      - top up my checking account from savings
      - shift some money into my savings account
      - transfer between my own accounts
      - move $30 to checking
      - I want to move funds to my other account
      - take 80 out of savings
      - move some money, checking

  - intent: make_claim
    examples: |
      - I want to make a claim
      - file a claim
      - start an insurance claim
      - I need to claim on my insurance
      - new claim please
      - can I put in a claim?
      - I'd like to submit a claim
      - open a claim for me
      - I have to claim for some damage
      - help me make an insurance claim

  - intent: list_branches
    examples: |
      - list your branches
      - which branches do you have?
      - show me the branches
      - branches near me
      - find a branch
      - where are your branches?
      - what branches are there?
      - I'm looking for a branch
      - show nearby branches
      - a list of branches please

  - intent: branch_hours
    examples: |
      - is [Quayside](branch) open on Saturday?
      - is [Elm Park](branch) open at the weekend?
      - is it open on Saturdays?
      - are they open at the weekend?
      - is the first one open on Saturday?
      - does the second branch open on Saturdays?
      - are [Elm Park](branch) and [Quayside](branch) open on Saturday?
      - is the nearer one open at weekends?
      - are both open on Saturdays?
      - Saturday opening hours
      - is the last one open this weekend?

  - lookup: branch
    examples: |
      - Quayside
      - Elm Park

  - intent: order_statement
    examples: |
      - post me a statement
      - I need a paper statement
      - can you mail me my bank statement?
      - order a statement
      - send a printed statement to my home
      - I'd like last month's statement by post
      - please mail my statement
      - get me a hard copy of my statement
      - can I have a statement in the mail
      - request a paper copy of the account statement

  - intent: freeze_card
    examples: |
      - freeze my card
      - block my card
      - I lost my credit card
      - my card was stolen
      - lock my debit card
      - please freeze the card
      - someone stole my bank card
      - I can't find my bank card, block it
      - disable my card
      - suspend my credit card
      - my debit card is missing
      - put a hold on my card

  - regex: amount
    examples: |
      - \d+(?:,\d{3})*(?:\.\d\d?)?

  - lookup: payee
    examples: |
      - John Smith
      - John Park
      - Lisa Moreno
      - Tariq Aziz
      - Mei Chen
      - John
      - Lisa
      - Tariq
      - Mei
      - Sam

  - lookup: account
    examples: |
      - checking
      - savings

  - lookup: vendor
    examples: |
      - Brio Cafe
      - Northside Market
      - Metro Fuel
      - Metro Books
      - Metro

  - lookup: plan
    examples: |
      - the minimum
      - minimum
      - half
      - the full balance
      - in full

  - synonym: the minimum
    examples: |
      - minimum

  - synonym: the full balance
    examples: |
      - in full
