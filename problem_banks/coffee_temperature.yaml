title: Cold days and hot drinks
topics: [correlation, r-squared, business]
difficulty: medium
story: A kiosk recorded the midday temperature and the number of hot drinks that it sold on {{ n }} days.
x: {name: temperature, unit: °C, range: [-5, 25]}
y: {name: sales, unit: drinks, range: [20, 260], decimals: 0}
data: {n: 25, slope: [-5.5, -3.5], intercept: [160, 200], r: [-0.92, -0.72]}
show: [equation, r_squared]
parts: [r, intercept_meaning, error_reduction, explain_r_squared]
