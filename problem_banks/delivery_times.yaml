title: Delivery times
topics: [anova, r-squared, business]
difficulty: hard
story: A courier firm regressed the time that {{ n }} rounds took on the number of parcels in each.
x: {name: the number of parcels, range: [10, 60]}
y: {name: time, unit: minutes, range: [40, 330], decimals: 0}
data: {n: [12, 20], slope: [2.8, 3.8], intercept: [30, 50], r: [0.82, 0.94]}
show: [anova]
blank: [ss_residual, df, ms_residual, f]
parts: [ss_residual, df, ms_residual, f, residual_sd, r_squared]
