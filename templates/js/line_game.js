// Drag a line over the scatterplot and watch the squared residuals.
function attachLineGame(game, { svg, x, y, xAxis, yAxis, frame, best }, formula) {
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
  const handles = ["left", "right"].map((side, index) =>
    add(plot, "circle", {
      class: "handle", r: 11, cx: across(anchors[index]), tabindex: 0, role: "slider", "aria-label": sentence(`${side}_handle`),
      "aria-orientation": "vertical", "aria-valuemin": yAxis[0], "aria-valuemax": yAxis[1],
    }),
  );
  const exactly = (values) => values.map((value) => [value, value]);
  const sumFor = (intercept, slope) => {
    const values = { x, y, intercept: [intercept], slope: [slope] };
    return evaluateRange(formula, (name) => exactly(values[name]), 12)[0][0];
  };
  const short = (value) => printNumber(Number(value.toPrecision(4)));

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
    handles.forEach((handle, index) => set(handle, { cy: up(heights[index]), "aria-valuenow": heights[index].toPrecision(4) }));
    const sum = sumFor(intercept, slope);
    const closeness = sum <= sumFor(...best) * 1.005 + 1e-9 * span ** 2 ? ` ${sentence("smallest")}` : "";
    game.querySelector("output").textContent =
      `ŷ = ${short(intercept)} ${slope < 0 ? "−" : "+"} ${short(Math.abs(slope))}x. ${sentence("sum_of_squares", { sum: short(sum) })}${closeness}`;
  }

  function move(which, by) {
    for (const index of which) heights[index] = Math.min(yAxis[1], Math.max(yAxis[0], heights[index] + by));
    draw();
  }

  for (const [element, which] of [[handles[0], [0]], [handles[1], [1]], [grip, [0, 1]]]) {
    let lastY;
    element.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      element.setPointerCapture(event.pointerId);
      lastY = event.clientY;
    });
    element.addEventListener("pointermove", (event) => {
      if (!element.hasPointerCapture(event.pointerId)) return;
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
  game.querySelector("button").addEventListener("click", () => {
    anchors.forEach((at, index) => (heights[index] = best[0] + best[1] * at));
    draw();
  });
  draw();
}
