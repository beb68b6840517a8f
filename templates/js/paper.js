// A student's paper: keep a draft, flag what cannot be read, and save the answers file.
const article = document.querySelector("article");
const parts = [...article.querySelectorAll(".part")];
const identity = [...document.querySelectorAll("#name, #student-id")];
const draftKey = `slopewise paper ${article.dataset.paper}`;
const draft = stored.read(draftKey) ?? {};
const notice = document.getElementById("saved");

function flag(part) {
  const { layout } = part.dataset;
  const beside = JSON.parse(part.dataset.unit);
  const typed = typedIn(part);
  if (isChoice(part) || layout === "written" || isBlank(typed)) return say(part, "", "");
  const readings = readBoxes(typed, layout, inputsOf(part).length, RULES.mark, beside);
  if (!readings) return say(part, "unreadable", RULES.headings.unreadable, howToType(layout));
  // A comma or a fraction may not be read as the student meant it.
  const read = describeRead(layout, readings.map((reading) => reading?.value ?? null));
  const worthSaying = layout === "equation" || /[,/^]/.test(typed) || (RULES.mark === "," && typed.includes("."));
  return say(part, "", worthSaying ? sentence("read_as", { read }) : "");
}

function keepDraft() {
  for (const part of parts) draft[part.dataset.seal] = draftOf(part);
  for (const input of identity) draft[input.id] = input.value;
  notice.textContent = stored.write(draftKey, draft) ? "" : sentence("no_draft");
}

function saveAnswers() {
  const each = (read) => Object.fromEntries(parts.map((part) => [part.dataset.id, read(part)]));
  const { paper, title } = article.dataset;
  const [name, id] = identity.map((input) => input.value.trim());
  const file = { slopewise: 1, title, paper, name, id, saved: new Date().toISOString() };
  const content = { ...file, answers: each(typedIn), seals: each((part) => part.dataset.seal) };
  download(`answers-${paper}.json`, "application/json", JSON.stringify(content, null, 1));
  const list = (key, found) => (found.length ? ` ${sentence(key, { parts: found.map((part) => part.dataset.id).join(", ") })}` : "");
  notice.textContent =
    sentence("saved", { file: `answers-${paper}.json` }) +
    list("still_blank", parts.filter((part) => !typedIn(part))) +
    list("cannot_be_read", parts.filter((part) => part.querySelector(".unreadable")));
}

for (const part of parts) {
  restoreDraft(part, draft[part.dataset.seal]);
  flag(part);
  let pause;
  part.addEventListener("input", () => {
    // Wait for a pause, or "-" and "1e" would be flagged on the way to a number.
    clearTimeout(pause);
    say(part, "", "");
    pause = setTimeout(() => part.querySelector(".verdict").hasChildNodes() || flag(part), 400);
  });
}
for (const input of identity) input.value = draft[input.id] ?? "";
document.addEventListener("input", keepDraft);
document.getElementById("save").addEventListener("click", saveAnswers);

const checks = JSON.parse(document.getElementById("checks")?.textContent ?? "[]");
checks.forEach((check, index) => attachChecking(article.querySelectorAll(".problem")[index], check, {}, () => {}));
