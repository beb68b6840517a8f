title: Predicting an outcome
topics: [line, prediction, residuals, least-squares]
instructions: The regression line, its predictions and its residuals, and why it is the line of least squares.
problems: [infant_growth, sprint_jump, marathon_training, cricket_chirps, seedling_light]
