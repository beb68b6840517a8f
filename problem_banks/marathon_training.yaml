title: Training and marathon times
topics: [residuals, prediction, sport]
difficulty: easy
story: A running club asked {{ n }} members how far they ran each week while training for a marathon.
x: {name: weekly distance, unit: km, range: [30, 110]}
y: {name: finishing time, unit: minutes, range: [150, 330], decimals: 0}
data: {n: 15, slope: [-1.3, -0.9], intercept: [295, 325], r: [-0.9, -0.75]}
show: [scatterplot, equation]
parts: [direction, prediction, residual, over_or_under, missing_residual, line_facts]
