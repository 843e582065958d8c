/** At the party, each child on this device is given a toy for their shelf. */

import { t } from "../i18n/i18n.js";
import { giveKeepsakes } from "../people/keepsakes.js";
import { unlessRefused } from "../people/people.js";
import { faceOf } from "../stage/characters.js";
import { drawable, keepsakeToy } from "../stage/keepsakes.js";
import { loadArt } from "../ui/art.js";
import { div } from "../ui/dom.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {AbortSignal} over
 * @param {HTMLElement[]} places one for each seat
 */
export async function offerKeepsakes(session, over, places) {
  const { app, stage, table, practising } = session;
  const { seats, teams } = practising.practice.seating;
  const here = stage.characters.filter(({ seat, look }) => look !== "robot" && session.plays(seat));
  if (!here.length) return;
  const inClass = teams && seats.flat().filter((id) => !teams.absent.includes(id));
  const { roster } = practising.practice;
  const children = inClass ? roster.peopleIn(inClass).map(({ id, look }) => ({ person: id, look })) : here;
  const given = drawable((await giveKeepsakes(app.people, table.id, children).catch(unlessRefused)) ?? []);
  if (!given.length) return;
  await Promise.all([loadArt("keepsakes"), stage.story.said]);
  if (over.aborted) return;
  stage.story.write("line.keepsake");
  stage.story.speak("line.keepsake");
  // A class has too many to show, and finds them on its shelves.
  if (inClass) return;
  const gifts = here.slice(0, given.length).map((child, i) => {
    const label = t("shelf.given", { name: child.name, toy: t(`keepsake.${given[i]}`) });
    const toy = keepsakeToy(stage.toys, given[i], label, child.seat);
    return places[child.seat].appendChild(div("gift", toy, faceOf(child)));
  });
  stage.pace.sound("prize");
  for (const gift of gifts) stage.pace.appear(gift, 600);
}
