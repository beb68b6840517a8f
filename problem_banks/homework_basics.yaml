title: "Homework: the least-squares line"
topics: [line, prediction, residuals]
instructions: You may use a calculator or a spreadsheet.
problems: [study_time, blood_pressure]
