title: Commuting and life satisfaction
topics: [correlation, interpretation, social-science]
difficulty: easy
story: >-
  In one city, {{ n }} workers reported the length of their commute and rated their satisfaction with life from 0
  to 100.
x: {name: commuting time, unit: minutes, range: [5, 90]}
y: {name: life satisfaction, unit: points, range: [20, 100], decimals: 0}
data: {n: 30, pattern: [negative, none]}
show: [scatterplot]
parts: [explanatory, direction, deterministic, correlation_or_regression]
