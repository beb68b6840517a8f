title: Height and lung capacity
topics: [line, units, health]
difficulty: medium
story: A school nurse measured the height and the lung capacity of {{ n }} teenagers.
x: {name: height, unit: cm, range: [145, 190]}
y: {name: lung capacity, unit: litres, range: [1.8, 6.0], decimals: 2}
data: {n: 18, slope: [0.045, 0.06], intercept: [-6, -3.6], r: [0.78, 0.92]}
show: [scatterplot, summary]
parts:
  - slope
  - ask: slope_in_new_units
    factor: 0.01
    text: >-
      Suppose that height is recorded in metres instead, so that every $x$ is multiplied by {{ factor }}. Find the new
      slope.
    unit: litres per metre
  - ask: r_in_new_units
    text: Find the correlation between lung capacity and height in metres.
  - units_effect
