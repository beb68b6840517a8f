title: Class size and reading scores
topics: [inference, output, social-science]
difficulty: medium
story: >-
  A researcher took a random sample of {{ n }} primary schools, and regressed each school's mean reading score on
  its mean class size. Assume that the conditions for inference are met.
x: {name: class size, unit: pupils, range: [15, 34]}
y: {name: reading score, unit: points, range: [400, 620], decimals: 0}
data: {n: 24, slope: [-2.4, -1.2], intercept: [540, 570], r: [-0.58, -0.22]}
show: [output]
blank: [t_slope, p_slope]
parts: [hypotheses, t_slope, df, p_slope, decision, conclusion]
