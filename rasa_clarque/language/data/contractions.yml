# A full form, and the ways to type it short that the endings n't, 'll, 'd, 're, 've and 'm do not explain.
can not: can't, cant, cannot
will not: won't, wont
is not: isnt, ain't, aint
are not: arent
was not: wasnt
do not: dont
does not: doesnt
did not: didnt
would not: wouldnt
have not: havent
i am: im
that is: that's, thats
it is: it's, its
what is: what's, whats
whatever is: whatever's
whichever is: whichever's
who is: who's
where is: where's
when is: when's
how is: how's
there is: there's
he is: he's
she is: she's
let us: let's, lets
you: u
