title: Mileage and the price of a used car
topics: [line, prediction, residuals, business]
difficulty: medium
story: A dealer lists {{ n }} used cars of one model.
x: {name: mileage, unit: miles, range: [8000, 110000]}
y: {name: price, unit: dollars, range: [5000, 32000], decimals: 0}
data: {n: 8, slope: [-0.16, -0.11], intercept: [25000, 29000], r: [-0.97, -0.88]}
show: [table, scatterplot, summary]
parts: [slope, intercept, {ask: predicted_change, by: 10000}, residual, over_or_under]
