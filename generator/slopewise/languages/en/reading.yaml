# Words that may stand beside a typed number. Letter case does not matter. A class that works in another European
# language may have English papers, so the lists that guard a number's meaning hold its words too.
reading:
  about: [about, approx., approx, approximately, roughly, around, ca., circa]
  # "1.5 million" must not pass for 1.5, unless that is the unit.
  multipliers: [
    bn, mn, mil, mln, mio, mrd, mld, tsd, grand, dozen, lakh, lakhs, crore, crores, hundred, hundreds, thousand,
    thousands, million, millions, billion, billions, trillion, trillions, tenths, hundredths, thousandths, hundert,
    tausend, millionen, milliarde, milliarden, billionen, mille, milliers, milliard, milliards, miles de, millón,
    millon, millones, mila, milione, milioni, miliardo, miliardi, milhão, milhões, duizend, miljoen, miljard, tusen,
    miljon, miljoner, millioner, tys, tysięcy, milion, miliona, milionów, promille, permille, тыс, млн, млрд]
  # Nor "1.5 squared". These count only straight after the number.
  operations: [pi, squared, cubed]
  hedges: [
    or, not, at least, at most, maybe, perhaps, plus, minus, oder, nicht, mindestens, höchstens, vielleicht, ou, pas,
    o, oppure, almeno, niet, eller, lub, albo, или]
  # "3 lower" may mean -3. These are the starts of words.
  downward: [
    decreas, fall, drop, declin, down, less, lower, fewer, below, under, negativ, reduc, loss, smaller, shorter,
    cheaper, weniger, niedriger, geringer, kleiner, abnahme, rückgang, sinkt, unter, moins, baisse, diminu, négati,
    inférieur, meno, disminu, inferior, minder, lager, daling, mindre, lägre, mniej, spadek, меньше]
  percent: [per cent, percent, pct, prozent, procent, pour cent, por ciento, per cento, por cento]
  p_value: [p-value, p-val, p.value, p.val]
  equals: [is]
  below: [less than, below]
  between: [between]
  to: [to]
  also: [and]
  # The first is the usual word.
  per: [
    per, a, an, each, every, for each, for every, with each, with every, per 1, per one, for each 1, for each one,
    for every 1, for every one, pro, je, par, por]
  # These change nothing, whatever the unit.
  fillers: [
    about, approx, approximately, roughly, ish, rounded, exactly, average, mean, predicted, estimated, expected, total,
    each, unit, units, x, y, additional, extra, more, higher, greater, above, increase, increases, rise, gain, change,
    positive, strong, weak, moderate, very, fairly, linear, correlation, relationship, association, slope, intercept,
    residual, variation, variance, variability, explained, df, degrees of freedom, significant, two tailed, two sided,
    overestimate, overestimated, overprediction, overpredicted, old, long, tall, high, mehr, plus haut, más]
  # The same, if another word follows.
  joins: [of, in, on, the, is, by, for, at, de]
  # Letters at the end of a word that only make it plural.
  endings: [s, e, n]
  # "1.62 (to 2 d.p.)"
  rounded: [to, rounded to, correct to]
  precision: [
    d.p, d. p, dp, s.f, s. f, sf, decimal place, decimal places, decimals, places, sig fig, sig figs, sig. fig,
    sig. figs, significant figure, significant figures, significant digits]
  # In an equation: the ways to write y, and words that are passed over.
  response: [
    yhat, ypred, "y'", f(x), g(x), y(x), ŷ(x), e(y), 'e[y]', e(y|x), '\hat{y}', '\hat y', '\widehat{y}', hat(y)]
  in_equations: [
    hat, -hat, (hat), predicted, -predicted, (predicted), pred, estimated, expected, fitted, average, mean, the, of, in,
    number, value, equation, line, is, regression, least squares, least-squares]

# Each entry spells one unit. What follows a bar may be typed for it, but is not taken for it in a spec.
units:
  # As in "thousands of dollars".
  of: [of]
  spellings:
    - thousand, tsd, tausend | k
    - million, mn, mio | m, mil
    - billion, bn | b
    - '%, percent, per cent, percentage points, prozent | pct, pp, points, pts, % points'
    - $, dollars, usd, us dollars | us$
    - €, euros, eur
    - £, pounds, gbp
    - ¥, yen, yuan
    - ₹, rupees, rs, inr
    - pesos | $
    - francs, franken, chf | fr
    - points, pts, pt, marks, punkte | pkt
    - people, persons
    - micrograms, μg, mcg | ug
    - milligrams, mg
    - grams, grammes, gramm, g | gm, gr
    - kilograms, kilogrammes, kilogramm, kilos, kg, kgs
    - tonnes, tons, t
    - pounds, lb, lbs
    - ounces, oz
    - millimetres, millimeters, mm
    - centimetres, centimeters, zentimeter, cm, cms
    - metres, meters, m
    - kilometres, kilometers, km, kms
    - inches | in
    - feet, foot, ft
    - yards, yd, yds
    - miles, mi
    - square metres, square meters, m^2, m2, sq m, sqm | metres squared, meters squared
    - square kilometres, square kilometers, km^2, km2, sq km
    - square centimetres, square centimeters, cm^2, cm2, sq cm
    - square feet, square foot, ft^2, ft2, sq ft, sqft
    - cubic metres, cubic meters, m^3, m3
    - cubic centimetres, cubic centimeters, cm^3, cm3, cc
    - hectares, ha
    - millilitres, milliliters, ml
    - decilitres, deciliters, dl
    - litres, liters, l
    - gallons, gal
    - milliseconds, ms, msec
    - seconds, sekunden, secs, s
    - minutes, mins
    - hours, stunden, hr, hrs, h | std
    - days, tage | d
    - weeks, wochen, wk, wks
    - months, monate | mo, mth
    - years, jahre, yr, yrs | y
    - °c, degrees celsius, degrees c, celsius | c, °, degrees, deg, deg c, grad
    - °f, degrees fahrenheit, degrees f, fahrenheit | f, °, degrees, deg, deg f
    - degrees, ° | deg
    - kelvin, k
    - newtons, n
    - joules, j
    - kilojoules, kj
    - calories, kcal | cal
    - watts, w
    - kilowatts, kw
    - kilowatt hours, kwh
    - volts, v
    - amperes, amps | a
    - ampere hours, amp hours, ah
    - ohms, ω
    - hertz, hz
    - kilopascals, kpa
    - megapascals, mpa
    - mmhg, mm hg
    - horsepower, hp
    - parts per million, ppm
    - beats per minute, bpm
    - words per minute, wpm
    - miles per hour, mph
    - miles per gallon, mpg
    - kilometres per hour, km per hour, km/h, kph, kmh

# Words by which an author's choice refers to the others, so that they must stay in order.
authoring:
  other_choices: [of the above]
  between_letters: [and, or, nor]
