// The practice page: one problem at a time, on one of its variants.
const practice = JSON.parse(document.getElementById("practice").textContent);
const stage = document.getElementById("stage");
const tabs = [...document.querySelectorAll("nav button")];
const storageKey = `slopewise practice ${practice.id}`;
const lms = typeof connectToLms === "function" ? connectToLms() : null;
const earlier = lms ? lms.read() : stored.read(storageKey);
const state = earlier?.id === practice.id ? earlier : { id: practice.id, current: 0, problems: practice.problems.map(() => ({ variant: 0, best: 0 })) };
state.problems.forEach((problem, index) => (problem.best = Math.min(problem.best, practice.problems[index].points)));
const unpacked = [];

// Variants repeat almost all their text, so they travel compressed.
function variantsOf(index) {
  const bytes = () => Uint8Array.from(atob(practice.problems[index].variants), (character) => character.charCodeAt(0));
  return (unpacked[index] ??= new Response(new Response(bytes()).body.pipeThrough(new DecompressionStream("deflate"))).json());
}

function record() {
  const total = (values) => values.reduce((sum, value) => sum + value, 0);
  const earned = total(state.problems.map((problem) => problem.best));
  const possible = total(practice.problems.map((problem) => problem.points));
  const summary = sentence("best", { score: printNumber(Math.round(earned * 100) / 100), out_of: printNumber(possible) });
  if (document.getElementById("total").textContent !== summary) document.getElementById("total").textContent = summary;
  tabs.forEach((tab, index) => {
    const { title, points } = practice.problems[index];
    tab.textContent = `${index + 1}. ${title}${points && state.problems[index].best >= points - 1e-9 ? " ✓" : ""}`;
  });
  if (lms) lms.write(state, possible ? Math.round((10000 * earned) / possible) / 100 : 100, state.tried);
  else stored.write(storageKey, state);
}

function addTools(section, variant, position, variants, stakes) {
  const tools = document.getElementById("tools").content.firstElementChild.cloneNode(true);
  const status = tools.querySelector("[role=status]");
  const button = (action) => tools.querySelector(`[data-do=${action}]`);
  status.textContent = variants > 1 ? sentence("data_set", { number: position + 1, total: variants }) : "";
  button("copy").hidden = button("download").hidden = !variant.csv;
  button("copy").addEventListener("click", () => {
    const report = (key) => () => (status.textContent = sentence(key));
    const copying = navigator.clipboard?.writeText(variant.tabbed) ?? Promise.reject();
    copying.then(report("copied"), report("not_copied"));
  });
  button("download").addEventListener("click", () => download("data.csv", "text/csv", `\ufeff${variant.csv}`));
  section.querySelector(".parts").before(tools);
  if (variant.game) {
    const game = document.getElementById("game").content.firstElementChild.cloneNode(true);
    game.open = practice.problems[state.current].aboutLeastSquares;
    tools.after(game);
    attachLineGame(game, variant.game, stakes);
  }
}

async function show(index, focus) {
  const variants = await variantsOf(index);
  state.current = index;
  const problem = state.problems[index];
  problem.variant %= variants.length;
  const variant = variants[problem.variant];
  stage.innerHTML = variant.html;
  tabs.forEach((tab, at) => (at === index ? tab.setAttribute("aria-current", "true") : tab.removeAttribute("aria-current")));
  for (const button of document.querySelectorAll("[data-do=new]")) button.hidden = variants.length === 1;
  document.querySelector("[data-do=next]").hidden = index === tabs.length - 1;
  // The data sets come round again, and an answer that was shown stays so.
  const shown = (problem.shown ??= {});
  const progress = (problem.parts ??= Object.fromEntries((shown[problem.variant] ?? []).map((id) => [id, { shown: true }])));
  const changed = (earned) => {
    const ids = Object.keys(progress).filter((id) => progress[id].shown);
    if (ids.length) shown[problem.variant] = ids;
    state.tried ||= Object.values(progress).some((part) => part.checked);
    problem.best = Math.max(problem.best, earned);
    record();
  };
  addTools(stage, variant, problem.variant, variants.length, attachChecking(stage, variant, progress, changed, true));
  if (focus) stage.querySelector("h2").focus();
}

tabs.forEach((tab, index) => tab.addEventListener("click", () => show(index, true)));
document.addEventListener("click", ({ target }) => {
  const problem = state.problems[state.current];
  if (target.dataset.do === "new") Object.assign(problem, { variant: problem.variant + 1, parts: null });
  if (["new", "next"].includes(target.dataset.do)) show(state.current + (target.dataset.do === "next"), true);
});
show(state.current, false);
