// Drag a line over the scatterplot and watch the squared residuals.
function attachLineGame(game, { svg, x, y, xAxis, yAxis, frame, best, gives }, stakes) {
  game.querySelector("figure").innerHTML = svg;
  const plot = game.querySelector("svg");
  plot.setAttribute("role", "group");
  const [left, top, right, bottom] = frame;
  const across = (at) => left + ((at - xAxis[0]) / (xAxis[1] - xAxis[0])) * (right - left);
  const span = yAxis[1] - yAxis[0];
  const up = (height) => bottom - ((height - yAxis[0]) / span) * (bottom - top);
  const add = (parent, tag, attributes) => set(parent.appendChild(document.createElementNS(plot.namespaceURI, tag)), attributes);
  const set = (element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  const inside = add(plot, "svg", { x: left, y: top, width: right - left, height: bottom - top, viewBox: `${left} ${top} ${right - left} ${bottom - top}` });
  const [squares, line, grip] = ["squares", "line", "grip"].map((name) => add(inside, "path", { class: name }));
  line.setAttribute("stroke-width", 2);
  const anchors = [0.2, 0.8].map((share) => Math.min(...x) + share * (Math.max(...x) - Math.min(...x)));
  const heights = anchors.map(() => (yAxis[0] + yAxis[1]) / 2);
  const knobs = anchors.map((at) => add(plot, "circle", { class: "knob", r: 11, cx: across(at) }));
  const handles = ["left", "right"].map((side, index) =>
    add(plot, "circle", {
      class: "handle", r: 11, cx: across(anchors[index]), tabindex: 0, role: "slider", "aria-label": sentence(`${side}_handle`),
      "aria-orientation": "vertical", "aria-valuemin": yAxis[0], "aria-valuemax": yAxis[1],
    }),
  );
  // The plot shrinks with the screen, but a finger does not.
  const TOUCH_RADIUS = 23;
  new ResizeObserver(() => {
    if (plot.clientWidth) for (const handle of handles) set(handle, { r: (TOUCH_RADIUS * plot.viewBox.baseVal.width) / plot.clientWidth });
  }).observe(plot.parentElement);
  const sumFor = (intercept, slope) => x.reduce((sum, at, index) => sum + (y[index] - intercept - slope * at) ** 2, 0);
  const [startingSum, leastSum] = [sumFor(heights[0], 0), sumFor(...best)];
  // Enough digits that the printed line is the drawn one, however far x is from 0.
  const rounded = (value, step) => {
    const digits = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(step)) + 1;
    return Math.abs(value) < step * 1e-6 ? 0 : Number(value.toPrecision(Math.min(Math.max(digits, 4), 12)));
  };
  const [heightStep, slopeStep] = [span / 1000, span / 1000 / Math.max(...x.map(Math.abs))];

  // A dragged line comes close enough to be marked right, so its figures wait for the parts that ask for them.
  function describe(intercept, slope) {
    const sum = sumFor(intercept, slope);
    const floatError = 1e-12 * span ** 2;
    const isLeast = sum <= leastSum + floatError;
    const [byEquation, bySum] = [gives.equation, [...gives.leastSum, ...(isLeast ? [] : gives.otherSums)]].map(stakes.among);
    const open = stakes.among([...byEquation, ...bySum]);
    const text = [
      !byEquation.length && `ŷ = ${printNumber(rounded(intercept, heightStep))} ${slope < 0 ? "−" : "+"} ${printNumber(rounded(Math.abs(slope), slopeStep))}x.`,
      bySum.length
        ? sentence("share_of_start", { percent: printNumber(Number(((100 * sum) / (startingSum || 1)).toPrecision(3))) })
        : sentence("sum_of_squares", { sum: printNumber(sum < floatError ? 0 : Number(sum.toPrecision(5))) }),
      isLeast ? sentence("smallest") : sum <= leastSum * 1.01 && sentence("nearly_smallest"),
      open.length && sentence("numbers_held_back", { parts: open.join(", ") }),
    ].filter(Boolean).join(" ");
    if (game.querySelector("output").textContent !== text) game.querySelector("output").textContent = text;
  }

  function draw() {
    const slope = (heights[1] - heights[0]) / (anchors[1] - anchors[0]);
    const intercept = heights[0] - slope * anchors[0];
    const lineAt = (at) => up(intercept + slope * at);
    const square = (at, index) => {
      const side = lineAt(at) - up(y[index]);
      return `M${across(at)} ${up(y[index])}v${side}h${slope < 0 ? side : -side}v${-side}z`;
    };
    squares.setAttribute("d", x.map(square).join(""));
    for (const path of [line, grip]) path.setAttribute("d", `M${left} ${lineAt(xAxis[0])}L${right} ${lineAt(xAxis[1])}`);
    heights.forEach((height, index) => {
      set(knobs[index], { cy: up(height) });
      set(handles[index], { cy: up(height), "aria-valuenow": rounded(height, heightStep) });
    });
    describe(intercept, slope);
  }

  function move(which, by) {
    for (const index of which) heights[index] = Math.min(yAxis[1], Math.max(yAxis[0], heights[index] + by));
    draw();
  }

  // A finger on a handle drags it, and anywhere else scrolls the page. Not every browser obeys touch-action inside a plot.
  for (const handle of handles) handle.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  for (const [element, which] of [[handles[0], [0]], [handles[1], [1]], [grip, [0, 1]]]) {
    let lastY;
    element.addEventListener("pointerdown", (event) => {
      if (element === grip && event.pointerType === "touch") return;
      event.preventDefault();
      element.setPointerCapture(event.pointerId);
      lastY = event.clientY;
    });
    element.addEventListener("pointermove", (event) => {
      if (!element.hasPointerCapture(event.pointerId) || (element === grip && event.pointerType === "touch")) return;
      move(which, (((lastY - event.clientY) / plot.getScreenCTM().d) * span) / (bottom - top));
      lastY = event.clientY;
    });
    element.addEventListener("keydown", (event) => {
      const steps = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1, PageUp: 10, PageDown: -10 }[event.key];
      if (!steps) return;
      event.preventDefault();
      move(which, (steps * span) / 100);
    });
  }
  const showBest = () => anchors.forEach((at, index) => (heights[index] = best[0] + best[1] * at));
  stakes.guard(game.querySelector("button"), () => [...gives.equation, ...gives.leastSum, ...gives.drawing], showBest);
  stakes.watch(draw);
}
