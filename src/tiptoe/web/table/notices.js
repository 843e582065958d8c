/** Pictures for when something is amiss. None of them moves a control. */

import { url } from "../common/api.js";
import { picture } from "../common/art.js";
import { button } from "../common/controls.js";
import { div, el } from "../common/dom.js";
import { t } from "../common/words.js";
import { isBlocked, onBlockedChange } from "../sound/speaker.js";
import { after, drawCurtain } from "./curtain.js";

/** @import { Begin } from "./situations.js" */

/** Most hiccups are over before anyone needs to know. */
const PATIENCE_MS = 1200;

const notice = div("sound-notice");

/** Says why there is no sound, until the first touch lets there be some. */
export function soundNotice() {
  notice.replaceChildren(picture("icons/sound-off"), picture("icons/hand"), t("notice.sound"));
  notice.hidden = !isBlocked();
  return notice;
}

onBlockedChange(() => {
  notice.hidden = !isBlocked();
});

/** @type {Begin} */
export function showAway({ stage }, over) {
  after(PATIENCE_MS, over, () => {
    stage.story.turnPage();
    stage.story.tell("notice.away");
    drawCurtain(stage, over, "away", picture("icons/away", "hovering"), el("p", {}, t("notice.away.safe")));
    over.addEventListener("abort", () => stage.story.turnPage());
  });
}

/** @type {Begin} */
export function showRefused({ stage }, over) {
  stage.story.tell("notice.refused");
  drawCurtain(
    stage,
    over,
    "away",
    picture("icons/away"),
    el("p", {}, t("notice.refused")),
    button("home", t("home"), url("")),
  );
}

export function showGone() {
  const content = [picture("icons/away"), el("h1", {}, t("notice.gone")), button("home", t("home"), url(""))];
  document.body.replaceChildren(el("main", { class: "curtain away" }, div("sheet", ...content)));
}
