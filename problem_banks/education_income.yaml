title: Education and income
topics: [line, prediction, r-squared, interpretation, social-science]
difficulty: easy
story: A survey asked {{ n }} working adults about their years of education and their yearly income.
x: {name: education, unit: years, range: [8, 20]}
y: {name: income, unit: dollars}
data:
  summary: {n: [40, 90], mean_x: [12.8, 14.2], mean_y: [52000, 58000], sd_x: [2.6, 3.1], sd_y: [11000, 13500], r: [0.55, 0.68]}
parts: [slope, intercept, slope_meaning, prediction, r_squared, r_squared_meaning, error_reduction]
