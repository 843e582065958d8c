"""Uses the static site's tools in WebKit and Firefox, with its host gone.

    python -m scripts.other_browsers_tools [webkit] [firefox]

It needs what scripts/other_browsers.py needs.
"""

import base64
import sys
import tempfile
from pathlib import Path

from selenium.webdriver import Keys
from selenium.webdriver.remote.webdriver import WebDriver

from scripts.other_browsers import BROWSERS
from tests.printing.pdfs import Kit
from tests.support.static_host import StaticHost, site_tools, site_with
from tests.support.webdriver import play, wait_for
from tests.word_lists.workbooks import workbook

NOISES = {2: "train", 7: "tiger", 12: "table"}
#: Neither driver says where a download went, so the page hands it over.
CATCH_DOWNLOAD = """
  const {createObjectURL} = URL;
  URL.createObjectURL = (file) => {
    const reader = new FileReader();
    reader.onload = () => (document.body.dataset.download = reader.result.split(",")[1]);
    reader.readAsDataURL(file);
    return createObjectURL(file);
  };
  HTMLAnchorElement.prototype.click = () => {};"""


def press(driver: WebDriver, label: str) -> None:
    next(button for button in wait_for(driver, ".button") if button.text == label).click()


def enter_board(driver: WebDriver, url: str) -> None:
    driver.get(f"{url}editor.html")
    press(driver, "Start from…")
    wait_for(driver, ".start-tile")[0].click()
    for space in range(20):
        wait_for(driver, ".board-spaces")[0].send_keys(str(space % 5 + 1))
        if space in NOISES:
            wait_for(driver, ".own-noise input")[0].send_keys(NOISES[space], Keys.TAB)
    wait_for(driver, ".sample:not(:empty)")


def use_tools(driver: WebDriver, url: str, folder: Path) -> str:
    enter_board(driver, url)
    pictured = len(wait_for(driver, ".board .noise.pictured"))
    press(driver, "Share")
    wait_for(driver, ".qr img")
    link = wait_for(driver, ".share-link input")[0].get_property("value")

    driver.get(link.replace("/?", "/print.html?"))
    (folder / "week.xlsx").write_bytes(workbook(Week=[["Word", "Sound"], ["doll", "d"], ["cat", "k"]]))
    wait_for(driver, ".chooser input[type=file]")[0].send_keys(str(folder / "week.xlsx"))
    wait_for(driver, ".chooser-words > li")
    driver.execute_script(CATCH_DOWNLOAD)
    wait_for(driver, ".button.main")[0].click()
    kit = Kit(base64.b64decode(wait_for(driver, "[data-download]")[0].get_attribute("data-download")))
    if pictured != len(NOISES) or not kit.links or not all(t in kit.text for t in ("tiger Open", "cat Open")):
        sys.exit(f"{pictured} noises had pictures, and the kit says: {kit.text}")

    driver.get(link)
    wait_for(driver, ".start")[0].click()
    wait_for(driver, ".mat .noise.pictured")
    result, errors = play(driver, url, "wake-daddy", "My board")
    if errors or "wins" not in result:
        sys.exit(f"The game ended with {result!r} and these errors: {errors}")
    return f"a kit of {len(kit.pages)} pages, {result}"


def main() -> None:
    for name in sys.argv[1:] or BROWSERS:
        with tempfile.TemporaryDirectory() as folder, BROWSERS[name](Path(folder) / "profile") as driver:
            driver.set_window_size(1024, 768)
            with StaticHost(Path(folder) / "host", site_with(site_tools())) as host:
                driver.get(f"{host.url}print.html")
                wait_for(driver, "[data-tools=kept]")
            result = use_tools(driver, host.url, Path(folder))
            print(f"{name} {driver.capabilities['browserVersion']}: {result}", flush=True)


if __name__ == "__main__":
    main()
