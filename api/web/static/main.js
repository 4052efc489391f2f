import { find } from "./dom.js";
import { Paste } from "./paste.js";
import { Play } from "./play.js";
import { Risk } from "./risk.js";
import { View } from "./view.js";

const tabs = Object.entries({ play: Play, risk: Risk, paste: Paste }).map(([id, Feature]) => ({
  hash: id === "play" ? "" : `#${id}`,
  button: find(document, `#${id}-tab`, HTMLButtonElement),
  panel: find(document, `#${id}`, HTMLElement),
  Feature,
  /** @type {Play | Risk | Paste | undefined} */
  feature: undefined,
}));

/**
 * Shows the view that the address names, and starts it the first time.
 * @returns {void}
 */
function followAddress() {
  const shown = tabs.find(({ hash }) => hash === location.hash) ?? tabs[0];
  for (const tab of tabs) {
    tab.button.ariaSelected = String(tab === shown);
    tab.button.tabIndex = tab === shown ? 0 : -1;
    tab.panel.hidden = tab !== shown;
  }
  shown.feature ??= new shown.Feature(new View(shown.panel));
  shown.feature.show();
}

/**
 * @param {number} index
 * @returns {void}
 */
function select(index) {
  const { hash, button, panel } = tabs[index];
  button.focus();
  if (!panel.hidden) return;
  history.pushState(history.state, "", location.pathname + location.search + hash);
  followAddress();
}

tabs.forEach(({ button }, index) => {
  button.addEventListener("click", () => select(index));
  button.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") select((index + (key === "ArrowLeft" ? tabs.length - 1 : 1)) % tabs.length);
  });
});
addEventListener("popstate", followAddress);
// A page from the back/forward cache may have missed moves, and lost its requests.
addEventListener("pageshow", ({ persisted }) => persisted && followAddress());
followAddress();
