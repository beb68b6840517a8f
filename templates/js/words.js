// The words that may stand beside a typed number, as typed_numbers.py judges them.
const wordsIn = (text) => text.toLowerCase().match(pattern("token", "g")) ?? [];
const PLURAL_ENDING = new RegExp(`[${RULES.words.endings.join("")}]+$`);
const stemsIn = (text) => wordsIn(text).map((word) => word.slice(0, 3) + word.slice(3).replace(PLURAL_ENDING, ""));
const PERCENT_WORDS = ["%", ...RULES.words.percent];
const PER_WORDS = ["/", ...RULES.words.per];
const knownPhrases = new WeakMap();

function phraseSpan(ahead, phrases, split = wordsIn) {
  if (!phrases) return 0;
  if (!knownPhrases.has(phrases)) knownPhrases.set(phrases, new Set(phrases.map((phrase) => split(phrase).join(" "))));
  let size = Math.min(ahead.length, RULES.longestPhrase);
  while (size && !knownPhrases.get(phrases).has(ahead.slice(0, size).join(" "))) size -= 1;
  return size;
}

const isHedged = (text) => wordsIn(text).some((_, at, typed) => phraseSpan(typed.slice(at), RULES.words.hedges));
const mayPrecede = (currency, { units }) => !units || units.some((unit) => wordsIn(unit).includes(currency.toLowerCase()));

function harmlessWords(ahead, negative, anyWord) {
  const { hedges, multipliers, fillers, downward, joins } = RULES.words;
  if (phraseSpan(ahead, hedges) || phraseSpan(ahead, multipliers)) return 0;
  const size = phraseSpan(ahead, fillers);
  if (size) return size;
  if (downward.some((start) => ahead[0].startsWith(start))) return Number(negative);
  const joined = phraseSpan(ahead, joins) && ahead.length > 1 && !PER_WORDS.slice(0, 2).includes(ahead[1]);
  return joined || (anyWord && pattern("any_unit", "").test(ahead[0])) ? 1 : 0;
}

function mayFollow(text, negative, beside) {
  const [typed, stemmed] = [wordsIn(text), stemsIn(text)];
  let [units, afterPer, anyWord] = [beside.units, false, !beside.units];
  for (let at = 0, size; at < typed.length; at += size) {
    const [ahead, inflected] = [typed.slice(at), stemmed.slice(at)];
    if ((size = phraseSpan(inflected, units, stemsIn))) {
      anyWord = afterPer;
    } else if ((size = phraseSpan(ahead, PERCENT_WORDS))) {
      if ((at || beside.percent === false) && !RULES.words.fillers.includes("%")) return false;
    } else if ((size = phraseSpan(ahead, PER_WORDS)) && size < ahead.length) {
      [units, afterPer, anyWord] = [beside.per, true, !beside.per];
    } else if (!at && (pattern("operation").test(ahead[0]) || phraseSpan(ahead, RULES.words.operations))) {
      return false;
    } else if (!(size = phraseSpan(inflected, beside.names, stemsIn) || harmlessWords(ahead, negative, anyWord))) {
      return false;
    }
  }
  return true;
}
