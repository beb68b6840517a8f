// SCORM 1.2: report the score, and keep progress in the LMS.
function connectToLms() {
  const search = (start) => {
    try {
      for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) if (frame.API) return frame.API;
    } catch {
      // A frame of another origin ends the search.
    }
    return null;
  };
  const api = search(window) ?? search(window.opener) ?? search(window.top === window ? null : window.top.opener);
  if (!api || String(api.LMSInitialize("")) !== "true") return null;
  const SUSPEND_LIMIT = 4096;
  let reported, commit, finished;
  const finish = () => {
    if (finished) return;
    finished = true;
    clearTimeout(commit);
    api.LMSCommit("");
    api.LMSFinish("");
  };
  // Browsers block an LMS's last request during pagehide, so each change is also committed as it happens.
  addEventListener("pagehide", finish);
  api.LMSSetValue("cmi.core.exit", "suspend");
  return {
    read() {
      try {
        return JSON.parse(api.LMSGetValue("cmi.suspend_data"));
      } catch {
        return null;
      }
    },
    write(state, percent) {
      // Where all will not fit, drafts go first, then everything but the scores; the data moves on with the drafts lost.
      const only = (keep) => ({ ...state, problems: state.problems.map(keep) });
      const scores = ({ variant, best }) => ({ variant: variant + 1, best });
      const versions = [state, only((problem, index) => (index === state.current ? problem : scores(problem))), only(scores)];
      api.LMSSetValue("cmi.suspend_data", versions.map((version) => JSON.stringify(version)).find((text) => text.length <= SUSPEND_LIMIT));
      api.LMSSetValue("cmi.core.score.min", "0");
      api.LMSSetValue("cmi.core.score.max", "100");
      api.LMSSetValue("cmi.core.score.raw", String(percent));
      api.LMSSetValue("cmi.core.lesson_status", percent === 100 ? "completed" : "incomplete");
      clearTimeout(commit);
      if (percent === reported) commit = setTimeout(() => api.LMSCommit(""), 1000);
      else api.LMSCommit("");
      reported = percent;
    },
  };
}
