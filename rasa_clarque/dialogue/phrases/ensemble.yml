# Said whether or not the ensemble is on. Reword it to name a helpline where your users live.
self_harm: >-
  That sounds very hard, and it matters. I'm only a bot, so please talk to someone now: a person you trust, or a crisis
  line (findahelpline.com lists free ones). If anyone is in danger, call your emergency number.
