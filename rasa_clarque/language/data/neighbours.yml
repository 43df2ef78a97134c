# Small words that tell how to read the word beside them, in a name or in a reply.
naming: called, named
before_a_name: does, did, and, with, is, <naming>
before_a_town: in, from
short_titles: dr, mr, mrs
months_that_are_words: may, march
linking: is, are, sounds, looks, seems, would
imagining: would, sounds
third_persons: he, she, they
pointing_back: that, this, him, her
