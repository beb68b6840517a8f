title: The flow of the Nile
topics: [inference, output, real-data, engineering]
difficulty: hard
story: >-
  The volume of the Nile at Aswan was recorded each year from 1871 to 1970. The output is for {{ n }} of those
  years, drawn at random. For this exercise, treat the years as independent.
x: {name: the year, difference_unit: years}
y: {name: flow, unit: hundred million cubic metres}
data:
  file: data/nile.csv
  x: year
  y: volume
  sample: 25
  source: "Data: as analysed by Cobb (1978), via statsmodels (public domain)."
show: [scatterplot, output]
blank: [t_slope]
parts: [t_slope, {ask: predicted_change, by: 50}, {ask: slope_interval, level: 0.9}]
