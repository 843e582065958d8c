// biome-ignore-all lint: it is for browsers that know only ES5
// biome-ignore-all format: the formatter would add commas that they cannot read
/**
 * Stands between a page that cannot start and a blank screen. It tells a browser that is too old so, and loads
 * the page again if a busy host held back some of its code. Every page loads it first.
 */
(function () {
  var ENGLISH = "This browser is too old for Tiptoe, which needs iOS 15, Chrome 95, Firefox 100 or later.";
  var link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  var root = link.href.replace(/app\/manifest\.json$/, "");

  function explain() {
    if (document.getElementById("old-browser")) return;
    var message = document.createElement("p");
    message.id = "old-browser";
    message.setAttribute("role", "alert");
    message.style.cssText = "position: fixed; top: 0; right: 0; bottom: 0; left: 0; z-index: 99; margin: 0;" +
      "padding: 20% 10%; background: #fff7e6; color: #3b2a5a; font: 24px sans-serif";
    message.textContent = ENGLISH;
    document.body.appendChild(message);

    var request = new XMLHttpRequest();
    request.open("GET", root + "locales/" + String(navigator.language).slice(0, 2) + ".json");
    request.onload = function () {
      if (request.status === 200) message.textContent = JSON.parse(request.responseText)["old-browser"];
    };
    request.send();
  }

  var hasModules = "noModule" in document.createElement("script");
  // Of all that the pages need, this came to Safari last, in version 15.
  if (!(hasModules && window.CSS && CSS.supports("aspect-ratio", "1"))) explain();
  // Some browsers pass that test, and still cannot read the modules.
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError && !document.querySelector("main")) explain();
  });
  addEventListener("error", function (event) {
    var script = event.target;
    if (script instanceof HTMLScriptElement && script.type === "module" && script.src.indexOf(root) === 0)
      setTimeout(reloadIfAnswered, 3000);
  }, true);

  function reloadIfAnswered() {
    var request = new XMLHttpRequest();
    request.open("GET", link.href + "?" + Date.now());
    request.onloadend = function () {
      if (request.status === 200) location.reload();
      else setTimeout(reloadIfAnswered, 3000);
    };
    request.send();
  }
})();
