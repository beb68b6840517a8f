// Check and Hint buttons for one problem. `progress` records, by part, the draft, whether it was checked, and the
// hints opened; `changed` receives the points earned.
function attachChecking(section, { scheme, feedback, hints }, progress, changed) {
  const parts = [...section.querySelectorAll(".part")];
  const stateOf = (part) => (progress[part.dataset.id] ??= {});
  const marks = () => markProblem(scheme, Object.fromEntries(parts.map((part) => [part.dataset.id, typedIn(part)])));

  function showHints(part) {
    const all = hints[part.dataset.id];
    const box = part.querySelector(".hints");
    const opened = Math.min(stateOf(part).hints ?? 0, all.length);
    while (box.children.length < opened) box.appendChild(document.createElement("div")).innerHTML = all[box.children.length - 1];
    const button = part.querySelector("[data-do=hint]");
    const left = all.length - opened;
    button.textContent = sentence(left === 0 ? "solution_shown" : left === 1 ? "show_answer" : opened ? "next_step" : "hint");
    button.setAttribute("aria-disabled", left === 0);
  }

  // An earlier answer decides what follows from it, so every checked part is marked again.
  function refresh() {
    let earned = 0;
    marks().forEach((mark, index) => {
      const state = stateOf(parts[index]);
      const signature = state.checked ? JSON.stringify(mark) : "";
      if (state.checked && parts[index].dataset.shown !== signature) showVerdict(parts[index], mark, feedback[parts[index].dataset.id]);
      parts[index].dataset.shown = signature;
      if (state.checked && !state.sawAnswer) earned += mark.credit * scheme.parts[index].points;
    });
    changed(earned);
  }

  parts.forEach((part, index) => {
    const state = stateOf(part);
    const check = () => {
      state.checked = true;
      refresh();
    };
    if (state.draft) restoreDraft(part, state.draft);
    showHints(part);
    part.addEventListener("input", () => {
      Object.assign(state, { draft: draftOf(part), checked: false });
      say(part, "", "");
      refresh();
    });
    part.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("input") && check());
    part.querySelector("[data-do=check]").addEventListener("click", check);
    part.querySelector("[data-do=hint]").addEventListener("click", () => {
      state.hints = Math.min((state.hints ?? 0) + 1, hints[part.dataset.id].length);
      const solved = state.checked && marks()[index].credit === 1;
      state.sawAnswer ||= state.hints === hints[part.dataset.id].length && !solved;
      showHints(part);
      refresh();
    });
  });
  refresh();
}
