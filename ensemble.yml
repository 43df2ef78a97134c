# The example bot with the ensemble on: CLARQUE_CONFIG=ensemble.yml make run. docs/settings.md describes the keys.
store: sqlite:///clarque.db
prior: prior.txt
ontology: ontology.yml
question_budget: 6
documents: ensemble/documents
responders:
  - abuse
  - links
  - entities
  - tasks
  - ensemble/responders.py:Persona
  - facts
  - documents
  - coherence
  - ensemble/responders.py:Reflection
  - small_talk
topics:
  music:
    - Which concerts or bands do you like?
    - Who is a singer that you like?
  films:
    - Which cinema do you like best?
    - Which actors do you like?
  food:
    - What is a dish that you like?
