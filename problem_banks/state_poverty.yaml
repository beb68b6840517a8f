title: Schooling and poverty in US states
topics: [line, residuals, r-squared, real-data, social-science]
difficulty: medium
story: >-
  For {{ n }} jurisdictions, drawn at random from the 50 US states and the District of Columbia, the table gives the
  share of people who had finished high school and the share who lived below the poverty line in 2009.
x: {name: the graduation rate, unit: "%"}
y: {name: the poverty rate, unit: "%"}
data:
  file: data/states.csv
  x: hs_grad
  y: poverty
  sample: 10
  source: "Data: Statistical Abstract of the United States, via statsmodels (public domain)."
parts: [equation, residual, over_or_under, percent_explained, explain_slope]
