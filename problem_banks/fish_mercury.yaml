title: Mercury in lake trout
topics: [diagnostics, outliers, biology]
difficulty: hard
story: A survey measured the age of {{ n }} trout from one lake, and the mercury in their flesh.
x: {name: age, unit: years, range: [2, 28], decimals: 0}
y: {name: mercury, unit: ppm, range: [0.05, 0.95], decimals: 2}
data: {n: 12, pattern: [outlier, leverage, influential]}
parts: [unusual_point, outlier_effect, leverage]
