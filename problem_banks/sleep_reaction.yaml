title: Sleep and reaction time
topics: [inference, correlation, health]
difficulty: medium
story: >-
  A random sample of {{ n }} drivers reported how long they had slept, and then took a reaction test. Assume that
  the conditions for inference are met.
x: {name: sleep, unit: hours, range: [4, 10]}
y: {name: reaction time, unit: ms}
data:
  summary: {n: [18, 32], mean_x: [6.6, 7.3], mean_y: [265, 295], sd_x: [0.9, 1.3], sd_y: [28, 42], r: [-0.58, -0.25]}
parts: [df, t_r, {ask: p_slope, text: "Find the two-sided p-value for this test."}, decision, conclusion]
