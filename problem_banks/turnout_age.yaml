title: Age and turnout across districts
topics: [correlation, plots, social-science]
difficulty: easy
story: >-
  For {{ n }} voting districts, the plot shows the median age of the voters and the turnout at a local referendum.
x: {name: median age, unit: years, range: [28, 62]}
y: {name: turnout, unit: "%", range: [25, 80]}
data: {n: 40, pattern: [positive, negative], r: [0.45, 0.97]}
show: [scatterplot]
parts: [response, strength, match_r]
