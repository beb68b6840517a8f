title: Crickets and temperature
topics: [residuals, least-squares, biology]
difficulty: medium
story: On {{ n }} evenings a naturalist noted the air temperature and how fast a tree cricket was chirping.
x: {name: temperature, unit: °C, range: [12, 30], distinct: true}
y: {name: the chirp rate, unit: chirps per minute, range: [30, 210], decimals: 0}
data: {n: 5, slope: [6.5, 7.6], intercept: [-38, -24], r: [0.95, 0.985]}
working_decimals: 4
show: [table, scatterplot, equation]
parts: [{ask: residual_table, rows: 5, points: 10}, ss_residual, residual_sum, least_squares]
