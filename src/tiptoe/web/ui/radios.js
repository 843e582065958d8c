/** Radio buttons whose whole label shows the choice. */

/**
 * Gives the chosen one's label the class `checked`, since the oldest browsers have no `:has()`.
 * @param {HTMLElement} group
 */
export function showChecked(group) {
  for (const radio of group.querySelectorAll("input"))
    radio.closest("label")?.classList.toggle("checked", radio.checked);
}

/**
 * @template {HTMLElement} Group
 * @param {Group} group
 */
export function showingChecked(group) {
  showChecked(group);
  group.addEventListener("change", () => showChecked(group));
  return group;
}
