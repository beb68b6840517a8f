x: {name: altitude, unit: km, range: [0.2, 3.5], decimals: 2}
y: {name: temperature, unit: °C, range: [-15, 30], decimals: 1}
data: {n: [9, 15], slope: [-7.5, -5.5], intercept: [15, 24], r: [-0.97, -0.8]}
parts: [r, slope, intercept, prediction, residual, r_squared, residual_sd, se_slope, t_slope, p_slope]
