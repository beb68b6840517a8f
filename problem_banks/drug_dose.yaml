title: Dose and fall in cholesterol
topics: [inference, intervals, health]
difficulty: hard
story: >-
  In a trial, {{ n }} patients were each given a randomly chosen daily dose of a new drug. After three months the
  fall in each patient's cholesterol was measured. Assume that the conditions for inference are met.
x: {name: dose, unit: mg, range: [5, 60]}
y: {name: the fall in cholesterol, unit: mg/dL, range: [-5, 85], decimals: 0}
data: {n: 14, slope: [0.6, 0.9], intercept: [8, 16], r: [0.78, 0.92]}
show: [scatterplot, equation, n, residual_sd, s_xx]
parts: [se_slope, t_critical, slope_interval, interval_meaning]
