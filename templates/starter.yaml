# Try it:  slopewise preview THIS_FILE     Check it:  slopewise validate THIS_FILE
title: Sunshine and lemonade sales

# Markdown, with $LaTeX$ and {{ values }}. Keep the quotes if the text holds ": " or starts with "{".
story: "A lemonade stand recorded the hours of sunshine and the cups it sold on {{ n }} days."

# The explanatory variable and the response. Every value stays inside its range.
x: {name: sunshine, unit: hours, range: [1, 12], decimals: 1}
y: {name: lemonade sales, unit: cups, range: [0, 150], decimals: 0}

# Each paper gets its own data, with a slope, intercept and r inside these ranges. Or use one of:
#   data: {points: [[1, 20], [4, 41], [6, 50], [9, 77]]}
#   data: {file: my_data.csv, x: COLUMN, y: COLUMN, sample: 12}
#   data: {summary: {n: 30, mean_x: [5, 7], mean_y: [55, 70], sd_x: 2.5, sd_y: 19, r: [0.7, 0.9]}}
data: {n: 10, slope: [5, 8], intercept: [15, 30], r: [0.85, 0.95]}

# Also: summary, sums, equation, output, anova, residual_plot.
show: [table, scatterplot]

# Numbers for your own questions, drawn for each paper.
parameters: {k: [2, 5]}

# "slopewise list --parts" names every question that is built in.
parts:
  - slope
  - intercept
  - slope_meaning
  - {ask: prediction, points: 2}
  - residual
  - r_squared
  - ask: extra_cups
    text: "How many more cups does the line predict for {{ k }} more hours of sunshine?"
    formula: slope * k
    unit: cups
