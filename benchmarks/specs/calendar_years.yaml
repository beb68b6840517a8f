x: {name: the year, range: [1950, 2020], distinct: true, difference_unit: years}
y: {name: life expectancy, unit: years, range: [55, 85], decimals: 1}
data: {n: 11, slope: [0.15, 0.28], r: [0.85, 0.98]}
parts: [slope, intercept, prediction, residual, r_squared]
