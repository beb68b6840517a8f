title: Growth in the first year
topics: [prediction, interpretation, health]
difficulty: easy
story: A nurse measured the length of {{ n }} babies, each once, at routine visits.
x: {name: age, unit: months, range: [0, 12], decimals: 0}
y: {name: length, unit: cm, range: [45, 85], decimals: 1}
data: {n: 16, slope: [1.8, 2.2], intercept: [51, 55], r: [0.93, 0.98]}
show: [scatterplot, equation]
parts: [intercept_meaning, predicted_change, prediction, extrapolation, explain_slope]
