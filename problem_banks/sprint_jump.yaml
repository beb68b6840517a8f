title: Sprint time and the long jump
topics: [line, correlation, summaries, sport]
difficulty: medium
story: A coach timed {{ n }} club athletes over 100 metres, and measured their best long jump.
x: {name: sprint time, unit: seconds, range: [10.8, 13.6], decimals: 1}
y: {name: jump distance, unit: metres, range: [4.2, 7.8], decimals: 2}
data: {n: 7, slope: [-0.8, -0.55], intercept: [12.5, 16], r: [-0.96, -0.82]}
parts: [s_xx, s_yy, s_xy, r, slope, prediction_at_mean]
