title: Age and blood pressure
topics: [prediction, residuals, interpretation, health]
difficulty: easy
story: A clinic recorded the age and the systolic blood pressure of {{ n }} adult patients.
x: {name: age, unit: years, range: [25, 75]}
y: {name: blood pressure, unit: mmHg, range: [95, 175], decimals: 0}
data: {n: 20, slope: [0.55, 0.85], intercept: [92, 102], r: [0.68, 0.85]}
show: [scatterplot, equation]
parts: [slope_meaning, prediction, residual, over_or_under, residual_meaning, extrapolation]
