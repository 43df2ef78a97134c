# Small words that tell how to read the word beside them, where it may be a name.
naming: called, named
before_a_name: does, did, and, with, is, <naming>
before_a_town: in, from
short_titles: dr, mr, mrs
months_that_are_words: may, march
