title: Dose and cholesterol
topics: [inference, intervals, health]
difficulty: hard
story: >-
  In a trial, {{ n }} patients were each given a randomly chosen daily dose of a new drug. After three months each
  patient's LDL cholesterol was measured. Assume that the conditions for inference are met.
x: {name: dose, unit: mg, range: [5, 60]}
y: {name: cholesterol, unit: mg/dL, range: [85, 190], decimals: 0}
data: {n: 14, slope: [-0.9, -0.6], intercept: [158, 170], r: [-0.92, -0.78]}
show: [scatterplot, equation, n, residual_sd, s_xx]
parts: [se_slope, t_critical, slope_interval, interval_meaning]
