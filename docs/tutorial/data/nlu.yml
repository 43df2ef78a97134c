version: "3.1"
nlu:
  - intent: greet
    examples: |
      - hello
      - hi there
      - hey
      - good morning
      - hiya
  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you soon
      - that's all for today
      - good night
  - intent: thank
    examples: |
      - thanks
      - thank you
      - cheers
      - great, thanks a lot
      - much appreciated
  - intent: bot_challenge
    examples: |
      - are you a bot?
      - is this a robot
      - am I talking to a machine?
      - are you an AI
      - is this automated?
  - intent: opening_hours
    examples: |
      - when are you open?
      - what are your opening hours
      - what time do you close
      - are you open at the weekend?
      - opening times please
  - intent: address
    examples: |
      - where are you?
      - what's your address
      - how do I find the salon
      - which street are you on?
      - directions please
  - intent: payment_methods
    examples: |
      - how can I pay?
      - do you take cards
      - can I pay in cash?
      - do you accept apple pay
      - payment methods
  - intent: gift_vouchers
    examples: |
      - do you sell gift vouchers?
      - can I buy a gift card
      - I'd like a voucher for a friend
      - gift certificates
      - where do I get a voucher
  - intent: jobs
    examples: |
      - are you hiring?
      - do you have any vacancies
      - I'd like to work for you
      - how do I apply for a job
      - do you take apprentices?
  - intent: running_late
    examples: |
      - I'm running late
      - we'll be ten minutes late
      - stuck in traffic, sorry
      - I'm going to be a bit late
      - my bus is delayed
  - intent: leave_message
    examples: |
      - I want to leave a message
      - can you pass a message on
      - take a message for the groomer
      - I'd like to leave some feedback
      - can I leave a note for the manager
  - intent: ask_for_person
    examples: |
      - I want to talk to a human
      - let me speak to a person
      - put me through to someone
      - get me a member of staff
      - real person please
