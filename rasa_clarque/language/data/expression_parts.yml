# What the patterns of expressions.yml and topics.yml share.
before an order: |
  (?:(?:please|ok|okay|now|so|and|hey|oh|actually|can you|could you|would you|i want you to)[, ]+)*
before a topic: |
  (?:(?:please|ok|okay|yes|yeah|sure|no|now|so|and|well|hi|hello|hey|oh|anyway|can you|could you)[,! ]+)*
talk: |
  (?:let'?s|(?:can|could|shall) we|i (?:just )?(?:want to|wanna)|i(?:'d| would) (?:like to|rather)) (?:talk|chat)
