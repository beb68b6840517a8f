# What stands around the problems on papers, keys and feedback.

counts:
  point: {one: '{count} point', other: '{count} points'}
  paper: {one: '{count} paper', other: '{count} papers'}
  answer: {one: '{count} answer', other: '{count} answers'}
  note: {one: '{count} note', other: '{count} notes'}

titles:
  paper: '{title} ({code})'
  key: '{title}: answer key'
  key_page: '{title}: key {code}'
  all_papers: '{title}: all papers'
  all_keys: '{title}: all keys'
  answer_sheet: '{title}: answer sheet'
  preview: '{title}: preview'
  feedback: '{title}: feedback'
  report: '{title}: class report'

paper:
  code: Paper
  name: Name
  id: ID
  problem: '{number}. {title}'
  only_problem: Problem {number}
  continued: '{caption}, continued'
  written_box: Answer {part}
  equation_box: Equation {part}
  cell: '{part}: {label}, row {row}, x = {x}'
  table_in_one_line: For each row give the predicted value, then the residual, with semicolons between all the numbers.
  check: Check
  check_part: Check {part}
  hand_in: Hand in
  how_to_hand_in: >-
    Your answers are kept in this browser as you type. To hand them in, save the answers file and submit it as your
    instructor asks.
  your_name: Your name
  your_id: Student ID
  save: Save answers file
  no_script: Saving needs JavaScript. Print this page instead.
  preview: A preview. These papers are not issued, and cannot be graded.

solution:
  groundwork: Means, deviations and sums
  parts: Parts
  deviations: Deviations from the means
  deviations_cut: Deviations from the means (the first {shown} of {rows} rows; the totals cover all)
  each_observation: Working for each observation
  each_observation_cut: Working for each observation (the first {shown} of {rows} rows; the totals cover all)
  sum: Sum
  start_from: Start from
  answer: Answer
  model_answer: Model answer
  interval: '{low} to {high}'
  accepted: '(accepted: {ranges})'

verdicts:
  correct: Correct.
  follow_through: Follows from your earlier answer.
  mistake: Not right.
  wrong: Not right.
  unreadable: This could not be read.
  blank: No answer.
  needs_review: To be marked by your instructor.
  overridden: Marked by your instructor.

explanations:
  follow_through: Your method is right; the value differs from the key's because an earlier one of yours does.

marks:
  score: 'Score: {score} of {out_of}'
  read_as: Read as {read}.
  line_as_read: slope {slope}, intercept {intercept}
  empty_box: nothing
  on_other_data: '[On the data of paper {code}] {answer}'

feedback:
  pending:
    one: '{count} answer is still to be looked at.'
    other: '{count} answers are still to be looked at.'
  points: {one: '{score} of {count} point.', other: '{score} of {count} points.'}
  wrote: You wrote {typed}
  wrote_and_read: You wrote {typed}, read as {read}
  comment: 'Your instructor adds: {comment}'
