# A full form, and the contractions of it that neither an ending nor chat_spellings.yml explains.
can not: can't, cannot
will not: won't
is not: ain't, aint
it is: it's, its
let us: let's, lets
that is: that's
what is: what's
whatever is: whatever's
whichever is: whichever's
who is: who's
where is: where's
when is: when's
how is: how's
there is: there's
he is: he's
she is: she's
