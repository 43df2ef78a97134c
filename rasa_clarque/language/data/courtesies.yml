# What an intent's examples are compared with, by meaning, to tell whether it is a courtesy.
courtesy: >-
  hi, hello there, hey, good morning, good evening, hiya, what's up, how are you, how is your day going, nice to meet you,
  bye, goodbye, see you later, good night, have a nice day, I have to go now, talk to you soon, it was nice talking to you,
  that's all for now, take care, thanks, thank you very much, thanks for your help, I appreciate it, cheers, I'm grateful,
  you have been very helpful, are you a bot, are you a real person, am I talking to a human or a machine, are you an AI,
  is this a robot, yo, howdy, sup, see ya, cya, later, gotta go, ciao, thx, ty, thanks a lot, much appreciated
# These are close to a courtesy in meaning, and are not one.
other: >-
  I want to talk to a human, connect me to an agent, get me a real person, help, can you help me, what can you do,
  yes, no, okay, no thanks, yes please, stop, cancel, start over, I'm fine, I feel great, I feel sad, my name is Sam,
  what is your name, where are you from, how old are you, who made you, what do you like to do, call me later
