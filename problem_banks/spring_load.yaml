title: Stretching a spring
topics: [line, own-questions, engineering]
difficulty: medium
story: A technician hung {{ n }} different masses from a steel spring, and measured its length each time.
x: {name: mass, unit: grams, range: [50, 900], distinct: true}
y: {name: length, unit: cm, range: [8, 32], decimals: 1}
data: {n: 6, slope: [0.012, 0.02], intercept: [9, 13], r: [0.99, 0.999]}
parts:
  - slope
  - ask: intercept
    explanation: With no mass hanging from it, the spring is predicted to be {{ y.amount(answer) }} long.
  - ask: stiffness
    text: >-
      One gram weighs {{ 0.00981 }} N and 1 cm is {{ 0.01 }} m, so the spring's stiffness is {{ 0.981 }} divided by
      the slope. Find it.
    formula: 0.981 / slope
    unit: N/m
    explanation: It takes about {{ answer }} N to stretch this spring by a metre, as long as the line holds.
    mistakes:
      - {name: ratio_inverted, formula: slope / 0.981, feedback: "That is stretch per unit of force. Invert it."}
  - ask: meaning_of_intercept
    text: What does the intercept estimate here?
    explanation: At a mass of 0 nothing hangs from the spring, so the intercept estimates its own length.
    choices:
      - {text: The length of the spring with no load., correct: true}
      - {text: The stretch caused by one more gram., feedback: That is the slope.}
      - {text: The mass that the spring can hold at most., feedback: The intercept is a length. It is not a mass.}
      - {text: The mean length over the trials., feedback: The line reaches the mean length at the mean mass.}
