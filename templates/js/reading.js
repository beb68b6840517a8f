// Reading typed answers, as typed_numbers.py and marking/ do, with the patterns that they supply.
const pattern = (name, flags = "i") => new RegExp(RULES.patterns[name], flags);
const groups = (found) => found.slice(1).map((group) => group ?? "");
const strip = (text) => text.replace(/^ +| +$/g, "");
const EXACT = 15;

function tidy(text) {
  text = text.replace(pattern("superscript", "g"), "^$&").normalize("NFKC").replace(pattern("invisible", "g"), "");
  text = [...text].map((character) => RULES.toAscii[character] ?? character).join("");
  text = text.replace(pattern("minus", "g"), "-").replace(pattern("times", "g"), "*");
  return strip(text.replace(pattern("space", "g"), " "));
}

function readDigits(digits, mark) {
  const fits = (text) => [[".", pattern("point").exec(text)], [",", pattern("comma").exec(text)]].filter(([, fit]) => fit);
  const found = fits(digits).length ? fits(digits) : fits(digits.replace(/\.$/, ""));
  const readings = new Map(found.map(([own, fit]) => [own, [fit[1].replace(/\D/g, "") || "0", fit[2] ?? ""]]));
  return readings.size === 1 ? [...readings.values()][0] : readings.get(mark);
}

const isInUnit = (multiplier, unit) => [multiplier, ...RULES.multipliers].some((word) => multiplier.startsWith(word) && unit.startsWith(word));

function readNumber(text, mark, unit = "") {
  if (text.length > RULES.longestAnswer) return null;
  text = tidy(text);
  const below = pattern("below").test(text);
  const found = pattern("number").exec(text.replace(pattern("below"), "").replace(pattern("lead_in"), ""));
  if (!found) return null;
  const [sign, innerSign, digits, exponent, powerOfTen, divisorSign, divisor, rest] = groups(found);
  const top = readDigits(digits, mark);
  if ((sign && innerSign) || !pattern("unit").test(rest) || !top) return null;
  const scale = pattern("multiplier").exec(rest);
  if (scale && !isInUnit(scale[0].toLowerCase(), unit.toLowerCase())) return null;
  if (sign + innerSign !== "-" && pattern("downward").test(rest) && !pattern("downward").test(unit)) return null;
  const shift = Number(exponent || powerOfTen || 0);
  let value = Number(`${sign}${innerSign}${top[0]}.${top[1]}e${shift}`);
  let decimals = top[1].length - shift;
  if (divisor) {
    const bottom = readDigits(divisor, mark);
    if (!bottom) return null;
    [value, decimals] = [value / Number(`${divisorSign}${bottom[0]}.${bottom[1]}`), EXACT];
  }
  return Number.isFinite(value) ? { value: value + 0, decimals, percent: pattern("percent").test(rest), below } : null;
}

function readSeveral(text, size, mark, unit) {
  const inner = text.replace(pattern("brackets"), "$1");
  const halves = inner.split(pattern("plus_minus"));
  if (size === 2 && halves.length === 2) {
    const [centre, margin] = halves.map((half) => readNumber(half, mark, unit));
    if (!centre || !margin) return null;
    const decimals = Math.min(centre.decimals, margin.decimals);
    return [-1, 1].map((side) => ({ value: centre.value + side * margin.value, decimals }));
  }
  if (inner === text && !text.includes(";") && readNumber(text, mark, unit)) return null;
  for (const [index, separator] of RULES.separators.entries()) {
    const pieces = inner.split(new RegExp(separator, "i"));
    const readings = pieces.map((piece) => readNumber(piece, mark, unit));
    if (pieces.length === size && readings.every((reading, at) => reading || (index === 0 && !pieces[at]))) return readings;
  }
  return null;
}

function readEquation(text, mark, yWords) {
  const sides = text.split(/ ?[=≈] ?/);
  const withDigits = sides.filter((side) => /[0-9]/.test(side));
  if (withDigits.length > 1) return null;
  const found = new Map();
  for (const term of (withDigits[0] ?? sides.at(-1)).split(pattern("term_start"))) {
    const parsed = pattern("term").exec(strip(term.replace(pattern("ignored_in_equation", "g"), "")));
    if (!parsed) return null;
    const [sign, before, digits, after] = groups(parsed);
    const variable = strip(before + after).toLowerCase();
    const coefficient = digits ? readNumber(digits, mark) : variable === "x" && { value: 1, decimals: EXACT };
    const isResponse = variable && variable.split(" ").every((word) => ["y", ...yWords.split(" ")].includes(word));
    if (!coefficient || (digits && before && after) || isResponse || found.has(Boolean(variable))) return null;
    found.set(Boolean(variable), { value: coefficient.value * (sign === "-" ? -1 : 1), decimals: coefficient.decimals });
  }
  if (sides.length === 1 && !found.has(true)) return null;
  return [true, false].map((isSlope) => found.get(isSlope) ?? { value: 0, decimals: EXACT });
}

function readBoxes(text, layout, size, mark, unit) {
  if (text.length > RULES.longestAnswer) return null;
  if (layout === "number") {
    const reading = readNumber(text, mark, unit);
    return reading && [reading];
  }
  text = tidy(text.replace(/^[ \r\n]+|[ \r\n]+$/g, "").replace(/\r?\n/g, ";"));
  if (layout === "equation") return readEquation(text, mark, unit);
  const readings = readSeveral(text, size, mark, unit);
  const backwards = layout === "interval" && readings?.[0] && readings[1] && readings[0].value > readings[1].value;
  return backwards ? readings.reverse() : readings;
}

function inAskedUnit(reading, box) {
  const { value, decimals, percent } = reading;
  if (percent && ["proportion", "p_value"].includes(box.form)) return { ...reading, value: value / 100, decimals: decimals + 2 };
  const asProportion = box.form === "percent" && !percent && value <= 1 && within(100 * value, box.accept);
  return asProportion ? { ...reading, value: 100 * value, decimals: decimals - 2 } : reading;
}

function readPart(typed, part, scheme) {
  const found = readBoxes(typed, part.layout, part.boxes.length, scheme.mark, part.beside.unit);
  if (!found || (part.boxes[0].form !== "p_value" && found.some((reading) => reading?.below))) return null;
  return found.map((reading, index) => reading && inAskedUnit(reading, part.boxes[index]));
}

const isBlank = (text) => /^[ ;-]*$/.test(tidy(text));
