title: Advertising and sales
topics: [line, summaries, own-questions, business]
difficulty: medium
story: A furniture chain compared last month's advertising and sales at {{ n }} of its shops.
x: {name: advertising, unit: thousands of dollars, range: [2, 20]}
y: {name: sales, unit: thousands of dollars, range: [40, 260], decimals: 0}
data: {n: 10, slope: [5, 8], intercept: [55, 80], r: [0.82, 0.95]}
show: [sums]
parameters: {target: {one_of: [120, 130, 140, 150]}}
parts:
  - s_xx
  - s_xy
  - slope
  - intercept
  - ask: advertising_needed
    text: At what spending on advertising does the line predict sales of {{ y.amount(target) }}?
    formula: (target - intercept) / slope
    unit: thousand dollars
    explanation: >-
      The line reaches {{ y.amount(target) }} of sales at {{ x.amount(answer) }} of advertising. That describes these
      shops; it does not promise that spending this much would bring those sales.
    mistakes:
      - name: intercept_left_out
        formula: target / slope
        feedback: Subtract the intercept first. The line predicts some sales even with no advertising.
