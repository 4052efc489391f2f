import { find } from "./dom.js";
import { Paste } from "./paste.js";
import { Play } from "./play.js";
import { Risk } from "./risk.js";
import { View } from "./view.js";

const tabs = Object.entries({ play: Play, risk: Risk, paste: Paste }).map(([id, Feature]) => ({
  button: find(document, `#${id}-tab`, HTMLButtonElement),
  panel: find(document, `#${id}`, HTMLElement),
  Feature,
  started: false,
}));

/**
 * Shows one view, and starts it the first time.
 * @param {number} index
 * @returns {void}
 */
function select(index) {
  tabs.forEach(({ button, panel }, i) => {
    button.ariaSelected = String(i === index);
    button.tabIndex = i === index ? 0 : -1;
    panel.hidden = i !== index;
  });
  const tab = tabs[index];
  if (!tab.started) new tab.Feature(new View(tab.panel));
  tab.started = true;
}

tabs.forEach(({ button }, index) => {
  button.addEventListener("click", () => select(index));
  button.addEventListener("keydown", ({ key }) => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    const next = (index + (key === "ArrowLeft" ? tabs.length - 1 : 1)) % tabs.length;
    select(next);
    tabs[next].button.focus();
  });
});
select(0);
