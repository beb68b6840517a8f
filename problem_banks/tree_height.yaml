title: Trunk diameter and tree height
topics: [inference, intervals, prediction, biology]
difficulty: hard
story: >-
  A forester measured a random sample of {{ n }} pines in one plantation. Assume that the conditions for inference
  are met.
x: {name: trunk diameter, unit: cm, range: [15, 55]}
y: {name: height, unit: metres, range: [8, 36], decimals: 1}
data: {n: 12, slope: [0.32, 0.45], intercept: [7, 11], r: [0.82, 0.93]}
show: [scatterplot, equation, n, mean_x, s_xx, residual_sd]
parts: [prediction, mean_interval, prediction_interval, which_interval]
