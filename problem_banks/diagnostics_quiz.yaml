title: Reading plots and checking the model
topics: [plots, diagnostics, outliers]
instructions: Look at each plot before you calculate anything.
problems: [turnout_age, fertiliser_yield, football_wages]
