types:
  expression: {}
  literal:
    is_a: expression
    label: a number
    properties:
      value: {type: number}
  operation:
    is_a: expression
    label: an operation
    properties:
      operator: {type: operator}
      left: {type: number, words: [from], ask: "What is the left operand?"}
      right: {type: number, ask: ["How much would you like to {operator} from {left}?", "What is the right operand?"]}
  operator: {}
  add: {is_a: operator, words: [addition, plus]}
  subtract: {is_a: operator, words: [subtraction, minus]}
tasks:
  fixed: {builds: expression, confirm: false, words: [step by step]}
  variable: {builds: expression, confirm: false, words: [calculate], ask: "Please describe your expression."}
