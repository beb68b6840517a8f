// Evaluating the graph's formulas over ranges, as formula/evaluate.py does.
// A formula is a name, a number or [operation, arguments]. A range is a list of [low, high], one for each observation.
const OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => a ** b,
  negate: (a) => -a,
  sqrt: Math.sqrt,
  abs: Math.abs,
  exp: Math.exp,
  ln: Math.log,
  log10: Math.log10,
  sign: Math.sign,
  two_tail_p: tabulatedP,
};

// Python tabulates ln p against asinh t, on which three neighbours give it to about seven digits.
function tabulatedP(t, df) {
  const table = RULES.tTables[Math.round(df)];
  const at = Math.min(Math.asinh(Math.abs(t)) / RULES.tStep, table.length - 1);
  const index = Math.min(Math.floor(at), table.length - 3);
  const [first, second, third] = table.slice(index, index + 3);
  const along = at - index;
  return Math.exp(first + along * (second - first) + (along * (along - 1) * (third - 2 * second + first)) / 2);
}

function withRounding([low, high], decimals) {
  const scale = 10 ** decimals;
  const up = (end) => Math.max(end, Math.max(Math.floor(end * scale + 0.500001), Math.ceil(end * scale * 10 - 1e-5) / 10) / scale);
  return [-up(-low), up(high)];
}

function applyToRanges(operation, first, second) {
  if (operation === "/" && second[0] <= 0 && second[1] >= 0) return [-Infinity, Infinity];
  const turnsAtZero = ["sqrt", "abs", "^", "two_tail_p"].includes(operation) && first[0] < 0 && first[1] > 0;
  const corners = (turnsAtZero ? [...first, 0] : first)
    .flatMap((a) => (second ?? [0]).map((b) => OPERATIONS[operation](a, b)))
    .filter((corner) => !Number.isNaN(corner));
  return [Math.min(...corners), Math.max(...corners)];
}

function evaluateRange(formula, lookup, decimals) {
  if (!Array.isArray(formula)) return typeof formula === "string" ? lookup(formula) : [[formula, formula]];
  const [operation, operands] = formula;
  const [first, second] = operands.map((operand) => {
    const range = evaluateRange(operand, lookup, decimals);
    return Array.isArray(operand) ? range.map((ends) => withRounding(ends, decimals)) : range;
  });
  if (operation === "sum") return [[0, 1].map((end) => first.reduce((total, ends) => total + ends[end], 0))];
  const length = Math.max(first.length, second?.length ?? 1);
  return Array.from({ length }, (_, i) => applyToRanges(operation, first[i % first.length], second?.[i % second.length]));
}

const namesIn = (formula) => (Array.isArray(formula) ? formula[1].flatMap(namesIn) : typeof formula === "string" ? [formula] : []);
