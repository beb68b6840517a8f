title: Battery capacity with use
topics: [line, prediction, residuals, engineering]
difficulty: hard
story: A laboratory charged and drained {{ n }} cells of one type, each a different number of times.
x: {name: the cycle count, unit: cycles, range: [50, 1200]}
y: {name: capacity, unit: Ah, range: [2.2, 3.3], decimals: 2}
data: {n: 8, slope: [-0.0006, -0.00035], intercept: [3.0, 3.15], r: [-0.98, -0.9]}
show: [table, scatterplot, sums]
parts: [slope, intercept, prediction, residual]
