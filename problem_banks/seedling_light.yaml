title: Light and the growth of seedlings
topics: [least-squares, residuals, biology]
difficulty: medium
story: A student grew {{ n }} bean seedlings under lamps, each with its own daily hours of light, for two weeks.
x: {name: daily light, unit: hours, range: [4, 16], distinct: true}
y: {name: height, unit: cm, range: [4, 30], decimals: 1}
data: {n: 5, slope: [0.9, 1.4], intercept: [3, 6], r: [0.9, 0.98]}
parts: [ss_other_line, better_line, least_squares, line_facts]
