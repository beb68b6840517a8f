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
  two_tail_p: twoTailP,
  t_quantile: tQuantile,
};

// For whole degrees of freedom the tail is a series in cos² θ, where tan θ = t / √df.
function twoTailP(t, df) {
  if (!(df >= 1 && Number.isInteger(df) && df < 1e5) || Number.isNaN(t)) return NaN;
  const theta = Math.atan(Math.abs(t) / Math.sqrt(df));
  const [sine, cosine, odd] = [Math.sin(theta), Math.cos(theta), df % 2];
  let [term, power, head, tail] = [odd ? (2 / Math.PI) * sine * cosine : sine, odd, odd ? (2 / Math.PI) * theta : 0, 0];
  const advance = () => ([term, power] = [(term * cosine ** 2 * (power + 1)) / (power + 2), power + 2]);
  for (; power < df; advance()) head += term;
  if (head < 0.999) return 1 - head;
  // The whole series adds up to 1, so its remainder gives a tiny p to all its digits.
  for (; term > 1e-16 * tail; advance()) tail += term;
  return tail;
}

function tQuantile(probability, df) {
  if (Number.isNaN(twoTailP(1, df))) return NaN;
  let [low, high] = [0, Math.PI / 2];
  while (high - low > 1e-14) {
    const middle = (low + high) / 2;
    if (twoTailP(Math.tan(middle), df) > 1 - Math.abs(2 * probability - 1)) low = middle;
    else high = middle;
  }
  return Math.sign(probability - 0.5) * Math.tan(low);
}

function withRounding([low, high], decimals) {
  const scale = 10 ** decimals;
  const up = (end) => Math.max(end, Math.max(Math.floor(end * scale + 0.500001), Math.ceil(end * scale * 10 - 1e-5) / 10) / scale);
  return [-up(-low), up(high)];
}

// A step keeps its decimal places or its significant digits, whichever is more.
function asAStep([low, high], [decimals, digits]) {
  const places = (end) => (digits && end && Number.isFinite(end) ? Math.max(decimals, Math.min(digits - 1 - Math.floor(Math.log10(Math.abs(end)) + 1e-12), 60)) : decimals);
  return [withRounding([low, high], places(low))[0], withRounding([low, high], places(high))[1]];
}

function applyToRanges(operation, first, second) {
  if (operation === "/" && second[0] <= 0 && second[1] >= 0) return [-Infinity, Infinity];
  const turnsAtZero = ["sqrt", "abs", "^", "two_tail_p"].includes(operation) && first[0] < 0 && first[1] > 0;
  const corners = (turnsAtZero ? [...first, 0] : first)
    .flatMap((a) => (second ?? [0]).map((b) => OPERATIONS[operation](a, b)))
    .filter((corner) => !Number.isNaN(corner));
  return [Math.min(...corners), Math.max(...corners)];
}

function evaluateRange(formula, lookup, precision) {
  if (!Array.isArray(formula)) return typeof formula === "string" ? lookup(formula) : [[formula, formula]];
  const [operation, operands] = formula;
  const [first, second] = operands.map((operand) => {
    const range = evaluateRange(operand, lookup, precision);
    return Array.isArray(operand) ? range.map((ends) => asAStep(ends, precision)) : range;
  });
  if (operation === "sum") return [[0, 1].map((end) => first.reduce((total, ends) => total + ends[end], 0))];
  const length = Math.max(first.length, second?.length ?? 1);
  return Array.from({ length }, (_, i) => applyToRanges(operation, first[i % first.length], second?.[i % second.length]));
}

const namesIn = (formula) => (Array.isArray(formula) ? formula[1].flatMap(namesIn) : typeof formula === "string" ? [formula] : []);
