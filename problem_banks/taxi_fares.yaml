title: Taxi fares
topics: [line, correlation, interpretation, business]
difficulty: easy
story: A taxi firm charges a fixed amount plus a rate for each mile. Here are {{ n }} of its trips.
x: {name: distance, unit: miles, range: [1, 18], distinct: true}
y: {name: the fare, unit: dollars, range: [0, 80], decimals: 2}
data: {n: 6, pattern: exact, slope: [1.8, 3.2], intercept: [2.5, 5.5]}
parts: [deterministic, equation, prediction, r_squared]
