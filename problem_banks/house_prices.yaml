title: Floor area and house prices
topics: [output, interpretation, r-squared, business]
difficulty: medium
story: An estate agent regressed the sale price of {{ n }} houses on their floor area.
x: {name: floor area, unit: square metres, range: [60, 240]}
y: {name: price, unit: thousands of dollars, range: [120, 750], decimals: 0}
data: {n: 28, slope: [1.7, 2.4], intercept: [50, 110], r: [0.8, 0.92]}
show: [output]
parts: [equation, se_slope, se_intercept, slope_meaning, r_squared_meaning, prediction]
