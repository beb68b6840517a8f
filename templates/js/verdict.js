// Putting a part's mark into words.
function showVerdict(part, mark, feedback) {
  const { layout } = part.dataset;
  const { verdict, read, credit, mistakes } = mark;
  const below = layout === "number" && pattern("below").test(tidy(typedIn(part)));
  const partly = credit > 0 && credit < 1 ? sentence("partly", { percent: Math.round(100 * credit) }) : "";
  const heading = verdict === "needs_review" ? sentence("compare") : RULES.headings[verdict];
  const box = say(
    part, verdict, heading,
    read && sentence(below ? "read_as_below" : "read_as", { read: describeRead(layout, read) }),
    verdict === "unreadable" ? howToType(layout) : RULES.explanations[verdict],
    partly,
  );
  const texts = verdict === "needs_review" ? [feedback.model] : mistakes.map(([at, name]) => feedback[`${at} ${name}`]);
  box.insertAdjacentHTML("beforeend", [...new Set(texts)].join(""));
}
