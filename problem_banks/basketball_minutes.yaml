title: Minutes played and points scored
topics: [anova, r-squared, sport]
difficulty: hard
story: For {{ n }} basketball players, the table gives the minutes played and the points scored in one game.
x: {name: playing time, unit: minutes, range: [8, 38], distinct: true}
y: {name: the player's score, unit: points, range: [0, 34], decimals: 0}
data: {n: 6, slope: [0.5, 0.75], intercept: [-3, 2], r: [0.8, 0.94]}
show: [table, equation]
parts: [ss_total, ss_residual, ss_regression, r_squared, residual_sd]
