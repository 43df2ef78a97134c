# The ways in which a secret is given away. The group is the secret.
name: |-
  \b(?:pass ?(?:word|code|phrase)|passwd|pwd?|pin|cv[vc]2?|security code|api key|secret key|access token)s?\b
told: |-
  {name}(?: number| code)?(?:(?: (?:for|to|on|at|of)(?: \S+){1,4}?)?(?:\s*[:=]|'s| is| was| are| will be|(?: has)?(?: been)? (?:changed|set|reset) to| to(?= \S+$))|(?= \S*\d))\s*(?:now |still )?(\S+)
  (?<!\S)(\S+) (?:is|was|as) (?:my|the|our|his|her|their)(?: \S+){0,2} {name}
