title: Fertiliser and wheat yield
topics: [diagnostics, plots, biology]
difficulty: medium
story: An agronomist gave {{ n }} plots different amounts of nitrogen, and fitted a straight line to the yields.
x: {name: nitrogen, unit: kg per hectare, range: [0, 200]}
y: {name: yield, unit: tonnes per hectare, range: [2, 10], decimals: 2}
data: {n: 36, pattern: [linear, curved, fanning]}
show: [scatterplot, residual_plot]
parts: [residual_pattern, residual_meaning, residual_sum]
