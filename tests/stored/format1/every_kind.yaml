title: Every kind of part
x: {name: study time, unit: hours, range: [1, 25]}
y: {name: exam score, unit: points, range: [0, 100]}
data: {n: 6, slope: [1.2, 1.9], intercept: [40, 52]}
parameters: {k: [2, 5]}
parts:
  - slope
  - equation
  - prediction
  - slope_interval
  - {ask: residual_table, rows: 2}
  - slope_meaning
  - line_facts
  - explain_slope
  - {ask: change, text: "Over {{ k }} hours?", formula: slope * k}
