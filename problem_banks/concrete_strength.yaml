title: Cement content and concrete strength
topics: [inference, output, diagnostics, engineering]
difficulty: hard
story: An engineer crushed {{ n }} concrete cylinders, each mixed with a different amount of cement.
x: {name: cement content, unit: kg per cubic metre, range: [220, 460]}
y: {name: strength, unit: MPa, range: [15, 65], decimals: 1}
data: {n: 24, slope: [0.09, 0.13], intercept: [-2, 6], r: [0.85, 0.94]}
show: [output, residual_plot]
blank: [se_slope]
parts: [residual_pattern, se_slope, {ask: slope_interval, level: 0.99}, {ask: conclusion, alpha: 0.01}]
