x: {name: weight, unit: pounds, range: [1800, 4800]}
y: {name: fuel economy, unit: km per litre, range: [2, 22], decimals: 1}
data: {n: 12, slope: [-0.004, -0.003], intercept: [21, 24], r: [-0.96, -0.82]}
parts: [slope, intercept, prediction, residual, r_squared]
