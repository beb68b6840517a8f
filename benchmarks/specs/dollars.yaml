x: {name: experience, unit: years, range: [0, 35]}
y: {name: salary, unit: dollars, range: [20000, 160000], decimals: 2}
data: {n: 14, slope: [1500, 2600], intercept: [38000, 52000], r: [0.7, 0.95]}
parts: [slope, intercept, prediction, residual, r_squared]
