title: Household income and spending on food
topics: [line, prediction, interpretation, real-data, social-science]
difficulty: medium
story: >-
  In the nineteenth century Ernst Engel studied the yearly budgets of working families in Belgium. Here are
  {{ n }} of them, drawn at random from those with incomes up to 2000 francs.
x: {name: income, unit: francs, range: [0, 2000]}
y: {name: spending on food, unit: francs}
data:
  file: data/engel.csv
  x: income
  y: foodexp
  sample: 12
  source: "Data: Engel, as used by Koenker and Bassett (1982), via statsmodels (public domain)."
show: [table, scatterplot, summary]
parts: [slope, intercept, {ask: predicted_change, by: 250}, extrapolation]
