title: Wages and league points
topics: [outliers, diagnostics, sport]
difficulty: hard
story: The table gives the wage bill of {{ n }} football clubs, and the points that each won in one season.
x: {name: the wage bill, unit: millions of euros, range: [20, 260]}
y: {name: the points total, unit: points, range: [22, 92], decimals: 0}
data: {n: 10, pattern: influential}
parts: [unusual_point, slope, slope_without_point, outlier_effect]
