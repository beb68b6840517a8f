# Exports, reports and the terminal.

lms:
  typing:
    point: >-
      Type plain numbers such as -1234.5: a hyphen for minus, a decimal point, and no thousands separators, fractions,
      units or % sign.
    comma: >-
      Type plain numbers such as -1234,5: a hyphen for minus, a decimal comma, and no thousands separators, fractions,
      units or % sign.
  plot: '{up} against {across}'
  cell: '{label} for {row}'
  scale_up: Then multiply it by {factor} and enter the result, as this box keeps only {places} places.
  use_these: Use these results.
  only_this: 'Here, give only this: {label}.'
  unit: 'Unit: {unit}.'
  solution: Worked solution
  group: '{title}, question {number}'
  category:
    pick: {one: '{number}. Pick {pick} ({count} mark)', other: '{number}. Pick {pick} ({count} marks)'}
    problem: {one: '{title} ({count} mark)', other: '{title} ({count} marks)'}
    written:
      one: '{title}, written part {letter} ({count} mark)'
      other: '{title}, written part {letter} ({count} marks)'

index:
  seed: Seed {seed}
  warning: This folder, {instructor}, holds the answers. Hand out only what is in {students} or {practice}.
  files: Files
  papers: Papers
  caption: Each paper and its key
  code: Code
  anyone: Anyone
  paper_html: Paper
  key_html: Key
  paper_md: Paper (Markdown)
  key_md: Key (Markdown)

# The index links those of these that the folder has.
files:
  instructor/print-papers.html: every paper, ready to print
  instructor/print-keys.html: every worked key, ready to print
  instructor/answer-sheet.html: every paper's answers, for marking by hand
  practice/index.html: the practice page, to post or email
  instructor/moodle.xml: for Moodle's question bank
  instructor/canvas.zip: a Canvas quiz that draws each question
  instructor/canvas-versions.zip: a Canvas quiz for each paper
  instructor/qti21.zip: a QTI 2.1 test
  instructor/blackboard.zip: a Blackboard test and its pools
  practice/scorm.zip: the practice page as a SCORM 1.2 package
  instructor/key.json: the record of what was issued, which grading needs

answer_sheet:
  about: Each answer has its accepted range below it, ends included.
  caption: Answers by paper
  written: written

report:
  marked: Marked
  mean: Mean
  median: Median
  to_look_at: To look at
  attention: Needs your attention
  changed: 'Changed since the last grading: {change}'
  scores: Scores
  by_score: Students by score.
  tenth: 'From {percent}%: {students}.'
  percent: Score (%)
  histogram: The number of students in each tenth of the scale.
  parts: Parts
  about_parts: >-
    Difficulty is the share of the points that students lost. Discrimination is the correlation of a part's score with
    the score on the rest of the paper; below about 0.2, the part does not tell stronger students from weaker ones.
  each_part: Each part
  part: Part
  difficulty: Difficulty
  discrimination: Discrimination
  none: none
  undefined: undefined
  commonest: Commonest mistakes
  named: Named mistakes
  mistake: Mistake
  no_mistakes: No named mistake was made.
  students: Students
  each_name: Each name opens that student's feedback
  student: Student
  paper: Paper
  score: Score
  out_of: '{score} of {out_of}'

terminal:
  note: 'Note: {note}'
  writing: Writing [{bar}] {done:,} of {total:,}
  marking: Marking [{bar}] {done:,} of {total:,}
  built: 'Built {papers} in {folder}: {formats}; seed {seed}.'
  built_practice: 'Built practice in {folder}: {formats}; seed {seed}.'
  papers: {one: '{count} paper', other: '{count} papers'}
  some_new: {one: '{count} paper ({new} new)', other: '{count} papers ({new} new)'}
  only_key: only the key
  open: Open {path}
  wrote: 'Wrote {path}. Edit it, then run: slopewise preview {path} --open'
  changed: 'changed since the last grading: {change}'
  to_review: {one: '{count} answer to look at: see {path}', other: '{count} answers to look at: see {path}'}
  score_them: Put your scores in {path} and grade again.
  paper: Paper
  student: Student
  score: Score
  legend: f follow-through   m named mistake   ? for you to look at   * your own score   - blank
  observations: '{n} observations of x = {x} and y = {y}.'
  unnamed: '{n} observations of x and y.'
  line: The line
  see_solve: '"slopewise solve" shows the worked steps.'
  validated: '{variants} variants, working to {decimals} decimals and {digits} digits, {redrawn:.0%} of draws redrawn'
  part: Part
  answers: Answers
  decimals: Decimals
  band: Typical band
  range: '{low:.5g} to {high:.5g}'
  no_clashes: No clashes.
  how_to_practise: Type an answer, ? for the worked solution, or q to stop. An empty line skips a part.
  how_to_type:
    number: Type one number, like -3.25.
    interval: Type both limits, like 1.2 to 3.4.
    equation: Type it like y = 3.2 + 1.5x.
    table: Type each row's predicted value and residual, with semicolons between all the numbers.
    choice: Type the letter.
    choices: Type the letters.
