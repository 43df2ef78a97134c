# Classes of adverbs and adjectives that the grammar and the memory need.
# Before a short reply, these add nothing to it: "just tea".
limiting: just, only, mostly, mainly
# A sentence that starts with one of these states nothing.
supposing: if, suppose, imagine, hopefully
# These leave a denial whole: "I don't like it much".
after a denial: never, ever, much, all
# These do not make a thing another one.
latest: new, current
# With one of these, a thing is one that has been replaced.
former: old, previous, former, past
# The address that is where one lives.
of a home address: home, new, current
# With one of these, what is said of a noun is its one value: "my favourite tea".
singling out: favorite
