"""Scripts that the browser tests and the benchmarks both run in the page."""

# Lets `window.override` add to each solve request, for options that the page has no control for.
OVERRIDES = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  if (message?.operation === "solve" && window.override) {
    message.request = JSON.stringify({ ...JSON.parse(message.request), ...window.override });
  }
  return post.call(this, message, ...rest);
};
"""

# Types a text and clicks Solve. Gives the seconds until the run is over, and what the page shows.
SOLVE = """async ([text, override]) => {
  window.override = override;
  const [area, answers] = ["#input", "#answers"].map((id) => document.querySelector(id));
  for (area.value of ["", text]) area.dispatchEvent(new InputEvent("input", { bubbles: true }));
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const began = performance.now();
  document.querySelector("#solve").click();
  await new Promise((over) => {
    const watch = new MutationObserver(() => answers.ariaBusy || over(watch.disconnect()));
    watch.observe(answers, { attributes: true });
  });
  const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
  return {
    seconds: (performance.now() - began) / 1000,
    answers: texts("[data-testid^=answer-]"),
    engines: texts(".answer-head span"),
    alerts: texts("[role=alert]"),
  };
}"""
