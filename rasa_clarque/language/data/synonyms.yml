# Verbs that everyday speech swaps, though WordNet files them apart.
give: give, pass, hand
like: like, love, enjoy, adore
hate: hate, dislike, detest
go: go, travel, journey, head
take: take, grab, pick, fetch
have: have, own
buy: buy, purchase
talk: talk, speak, chat
call: call, phone, ring
start: start, begin
end: end, finish
close: close, shut
see: see, watch
want: want, need
fix: fix, repair, mend
put: put, place, leave, keep, store
drop: drop, discard
book: book, reserve
