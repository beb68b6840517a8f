# Words that may stand beside a typed number. Letter case does not matter, and a space or a hyphen may be left out.
reading:
  about: [about, approx., approx, approximately, roughly]
  # "1.5 million" must not pass for 1.5, unless that is the unit.
  multipliers: [bn, mil, pi, squared, hundred, hundreds, thousand, thousands, million, millions, billion, billions]
  # "3 lower" may mean -3. These are the starts of words.
  downward: [decrease, fall, drop, decline, down, less, lower, fewer, below, under, negative]
  percent: [per cent]
  p_value: [p-value, p-val, p.value, p.val]
  equals: [is]
  below: [less than, below]
  between: [between]
  to: [to]
  also: [and]

# Words by which an author's choice refers to the others, so that they must stay in order.
authoring:
  other_choices: [of the above]
  between_letters: [and, or, nor]
