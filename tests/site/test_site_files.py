"""The pages as files."""

import base64
import hashlib
import json
import re
import shutil

from tiptoe.site.files import WEB, shipped
from tiptoe.site.static_site import build


def test_a_site_has_its_pages_its_drawings_by_folder_and_the_shipped_editions():
    site = build(shipped(), {})
    assert {"index.html", "odds.html", "rules.js", "service-worker.js"} <= site.keys()
    assert json.loads(site["static/art/icons.json"])["home"] == (WEB / "art/icons/home.svg").read_text(
        "utf-8"
    )
    assert "fridge" in json.loads(site["static/art/wake-daddy.json"])
    assert json.loads(site["static/editions.json"])["tooth-fairy"]["short"]["game"] == "tooth-fairy"
    pages = [content for path, content in site.items() if path.endswith(".html")]
    assert all(b'<meta name="tiptoe-site" content="static">' in page for page in pages)


def test_a_new_language_page_or_game_needs_only_its_files(tmp_path):
    shutil.copytree(WEB / "offline", tmp_path / "offline")
    for path, text in {
        "locales/eo.json": '{"language.name": "Esperanto"}',
        "pages/scores/index.html": "<p>Scores",
        "games/cats/art/tom.svg": "<svg/>",
    }.items():
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_text(text)
    site = build(shipped(), {}, tmp_path)
    assert json.loads(site["static/locales/index.json"]) == {"eo": "Esperanto"}
    assert json.loads(site["static/art/cats.json"]) == {"tom": "<svg/>"}
    assert site["scores.html"] == b"<p>Scores"


def test_the_service_worker_has_the_digest_of_every_other_file():
    site = build(shipped(), {"ready-made/kit.pdf": b"%PDF"})
    release = json.loads(re.match(rb"const RELEASE = (.*);", site.pop("service-worker.js"))[1])
    del site["static/offline/service-worker.js"]
    site[""] = site.pop("index.html")
    assert {address: site.pop(address).decode() for address in [*release["pages"]]} == release["pages"]
    assert release["files"] == {
        path: [f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}", len(content)]
        for path, content in site.items()
    }
