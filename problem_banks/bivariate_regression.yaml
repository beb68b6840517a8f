title: Bivariate regression
topics: [correlation, line, interpretation, r-squared]
instructions: From correlation to the regression line, and how well the line fits.
problems: [commute_satisfaction, taxi_fares, education_income, coffee_temperature]
