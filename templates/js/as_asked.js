// From readings to the numbers of a part's boxes, as marking/reading.py does. Only pages that check need it.
function inAskedUnit(reading, box) {
  const { value, decimals, percent } = reading;
  if (percent && ["proportion", "p_value"].includes(box.form)) return { ...reading, value: value / 100, decimals: decimals + 2 };
  const asProportion = box.form === "percent" && !percent && value <= 1 && within(100 * value, box.accept);
  return asProportion ? { ...reading, value: 100 * value, decimals: decimals - 2 } : reading;
}

function takenUp(readings, boxes) {
  const reaches = ({ value, slack = 0 }, [low, high]) => within(value, [low - slack, high + slack]);
  if (!readings.every((reading, at) => reading && reaches(reading, boxes[at].accept))) return readings;
  return readings.map((reading, at) => ({ ...reading, value: Math.min(Math.max(reading.value, boxes[at].accept[0]), boxes[at].accept[1]) }));
}

function readPart(typed, part, scheme) {
  const asked = part.boxes.map((box) => box.decimals);
  const found = readBoxes(typed, part.layout, asked.length, scheme.mark, part.beside, asked);
  if (!found || (part.boxes[0].form !== "p_value" && found.some((reading) => reading?.below))) return null;
  const readings = found.map((reading, index) => reading && inAskedUnit(reading, part.boxes[index]));
  return readings.some((reading) => reading?.slack) ? takenUp(readings, part.boxes) : readings;
}
