# How many people, with the speaker counted in. "Me and my wife were robbed" gives no number, so a party that holds no
# numeral counts only after "for", or as a reply.
sense: number
rules:
  - name: the speaker and others
    needs: speaker, i
    pattern: |-
      (?:i(?= {joiner} )|{member})(?:(?:(?:, ?| (?=my |our )){member}){1,6},?)?(?: ?(?<![a-z]){joiner}(?![a-z]) ?{member}
      |[+&]{member}){1,6}|{owner} {companion} (?:and|&) i(?!')
    read: party
    lines:
      5 person: me and 4 others | myself plus four | me + 4 | me+4 | 4 friends and me | me and 4 of my friends
      4 person: my wife and I plus two kids | me, my husband and our 2 children | me my wife and 2 kids
      3 person: a table for me and my parents | two adults and myself
      2 person: me plus one | for my wife and I | for me and a friend
      3 or 4 person: I have 3 with me
    never: me and my wife were robbed | me, my kids and 2 friends
  - name: somebody and others
    needs: others
    pattern: |-
      (?:and|plus|&) (?P<span>\d\d?|{small}) others
    read: unknown_size
    lines:
      none: me, tom and 2 others
  - name: the speaker alone
    asked: true
    needs: alone, both
    pattern: |-
      ^(?:(?:it's|its|it is|it'll be|it will be|for|just|only|oh|um),? ){0,3}(?P<span>{alone}|{:both})(?=[ ,]{0,2}(?:$|[.!]|please|thanks))
    read: alone
    lines:
      1 person: just me | it's only me, thanks | myself
      2 person: both of us
    never: tell me | me and Sam
