recipe: default.v1
assistant_id: groomer
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_clarque.components.SentenceFeaturizer
  - name: LogisticRegressionClassifier
    max_iter: 300
policies:
  - name: MemoizationPolicy
  - name: RulePolicy
