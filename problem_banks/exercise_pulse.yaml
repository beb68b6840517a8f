title: Exercise and resting pulse
topics: [correlation, line, summaries, health]
difficulty: medium
story: A gym asked {{ n }} members how long they exercise each week, and measured their resting pulse.
x: {name: weekly exercise, unit: hours, range: [0, 12]}
y: {name: resting pulse, unit: beats per minute, range: [48, 92], decimals: 0}
data: {n: 6, slope: [-2.1, -1.3], intercept: [74, 82], r: [-0.95, -0.8]}
show: [table]
parts: [mean_x, mean_y, sd_x, sd_y, r, slope, intercept]
