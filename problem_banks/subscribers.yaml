title: Subscribers by year
topics: [line, prediction, business]
difficulty: hard
story: A regional newspaper counted its digital subscribers in {{ n }} different years.
x: {name: the year, range: [2010, 2025], distinct: true, difference_unit: years}
y: {name: circulation, unit: thousands of subscribers, range: [5, 60], decimals: 1}
data: {n: 8, slope: [1.8, 2.8], r: [0.95, 0.99]}
parts: [slope, intercept, prediction, extrapolation]
