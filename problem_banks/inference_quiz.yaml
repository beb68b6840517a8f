title: Inference for regression
topics: [inference, intervals, output, anova]
instructions: You will need a calculator or software with the $t$ distribution.
problems: [class_size, drug_dose, tree_height, delivery_times]
