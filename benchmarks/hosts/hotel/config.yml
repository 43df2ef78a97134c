recipe: default.v1
assistant_id: hotel-bot
language: en
pipeline:
- name: WhitespaceTokenizer
- name: RegexFeaturizer
- name: LexicalSyntacticFeaturizer
- name: CountVectorsFeaturizer
- name: CountVectorsFeaturizer
  analyzer: char_wb
  min_ngram: 1
  max_ngram: 4
- name: DIETClassifier
  epochs: 60
  random_seed: 1
  constrain_similarities: true
- name: RegexEntityExtractor
- name: EntitySynonymMapper
- name: FallbackClassifier
  threshold: 0.6
policies:
- name: MemoizationPolicy
  max_history: 3
- name: RulePolicy
- name: TEDPolicy
  max_history: 5
  epochs: 30
  random_seed: 1
  constrain_similarities: true
