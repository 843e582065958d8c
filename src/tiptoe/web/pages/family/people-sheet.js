/** Everyone who plays here, with their photo and their recorded name. */

import { t } from "../../i18n/i18n.js";
import { addChildrenForm } from "../../shell/add-children.js";
import { portraitOf } from "../../shell/portrait.js";
import { Tasks } from "../../shell/tasks.js";
import { url } from "../../ui/address.js";
import { fileButton } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { shrinkPhoto } from "../../ui/photo.js";

/** @import { Person } from "../../people/records.js" */
/** @import { Album } from "./album.js" */

/** Enough for the call-up on a wall screen. */
const PORTRAIT_PIXELS = 400;

/** @param {Album} album */
export function peopleSheet(album) {
  const list = el("ul", { class: "family" });
  const shown = new Set();
  // Rows are only added, so that the one in use keeps the keyboard's place.
  album.showing(() => {
    for (const person of album.roster.people) {
      if (!shown.has(person.id)) list.append(row(album, person));
      shown.add(person.id);
    }
  });
  const adding = addChildrenForm(album.app.people, (...rows) => album.save(...rows));
  return el(
    "section",
    { class: "sheet" },
    el("h2", {}, t("family.people")),
    el("p", {}, t("family.people.about")),
    list,
    ...adding,
  );
}

/**
 * @param {Album} album
 * @param {Person} person
 */
function row(album, person) {
  const name = album.roster.labelOf(person);
  const tasks = new Tasks();
  const photo = album.slot(name, ["photo"], person.id);
  const choose = fileButton(t("words.picture.photo"), "image/*", (file) =>
    tasks.run(async () => {
      const address = await shrinkPhoto(file, PORTRAIT_PIXELS).catch(() => null);
      if (address) await photo.keep(address);
      else tasks.complain(t("words.picture.bad-photo"));
    }),
  );
  const remove = tasks.button("close", t("family.photo.remove"), () => photo.keep(null));
  const face = div("");
  album.showing(() => {
    face.replaceChildren(portraitOf(person, album.app.family));
    remove.hidden = !photo.medium();
  });
  const record = album.recordButton(
    t("family.name.of", { name }),
    [album.slot(person.name, ["name"], person.id)],
    0,
    t("family.name"),
  );
  const link = el("a", { href: url(`words?child=${encodeURIComponent(person.id)}`) }, el("bdi", {}, name));
  return el(
    "li",
    {},
    face,
    link,
    el("div", { class: "row", role: "group", "aria-label": name }, record, choose, remove),
    tasks.node,
  );
}
