title: Study time and exam score
topics: [line, prediction, residuals, r-squared, social-science]
difficulty: easy
story: A tutor asked {{ n }} students how long they had studied for an exam, and then noted their scores.
x: {name: study time, unit: hours, range: [1, 25]}
y: {name: exam score, unit: points, range: [0, 100], decimals: 0}
data: {n: 10, slope: [1.2, 1.9], intercept: [40, 52], r: [0.85, 0.96]}
parts: [slope, intercept, prediction, residual, r_squared]
