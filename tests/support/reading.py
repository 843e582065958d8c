"""Every text that a page shows or hands to a screen reader, however briefly."""

import re

_RECORD = """{
  window.texts = new Set();
  const NAMES = ["aria-label", "aria-description", "aria-valuetext", "title", "alt", "placeholder", "label"];
  const read = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return texts.add(node.data);
    if (node.matches?.("script, style, noscript")) return;
    for (const name of NAMES) texts.add(node.getAttribute?.(name) ?? "");
    node.childNodes.forEach(read);
  };
  new MutationObserver((changes) => {
    for (const {type, target, addedNodes} of changes)
      if (!target.matches?.("noscript")) (type === "childList" ? addedNodes : [target]).forEach(read);
  }).observe(document, {childList: true, subtree: true, characterData: true, attributeFilter: NAMES});
}"""


def record_texts(page):
    """Call it before `goto`."""
    page.add_init_script(_RECORD)
    return page


def foreign_texts(page, known):
    """Those since the page loaded that have a word in Latin letters which is in none of the `known` texts."""
    ours = _latin_words(" ".join(known))
    return sorted(text for text in page.evaluate("[...texts]") if _latin_words(text) - ours)


def _latin_words(text):
    return set(re.findall(r"[a-zß-ÿœ]{2,}", re.sub(r"\{.*?\}", "", text).lower()))
