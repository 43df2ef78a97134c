# The written-out form, and the ways that people shorten it.
I: i
I'm: im
I've: ive
you: u
your: ur
you're: youre
they're: theyre
that's: thats
what's: whats
where's: wheres
who's: whos
when's: whens
there's: theres
he's: hes
she's: shes
don't: dont
doesn't: doesnt
didn't: didnt
isn't: isnt
aren't: arent
wasn't: wasnt
weren't: werent
haven't: havent
hasn't: hasnt
can't: cant
won't: wont
wouldn't: wouldnt
couldn't: couldnt
shouldn't: shouldnt
going to: gonna
want to: wanna
have to: gotta
because: cuz, coz, bc
though: tho
please: pls, plz
tomorrow: tmrw, tmr, tomoz
tonight: tonite
favorite: fav, fave
the: teh, hte
and: adn
what: wat, waht, wht, wot
how: hw, hwo
when: whn, wehn
where: whr, wher
