"""The pages as files."""

import json

from tiptoe.site.files import WEB, build


def test_a_site_has_its_pages_its_drawings_by_folder_and_the_shipped_editions(tmp_path):
    build(tmp_path)
    assert {"index.html", "editor.html", "table.html"} <= {file.name for file in tmp_path.iterdir()}
    icons = json.loads((tmp_path / "static/art/icons.json").read_bytes())
    assert icons["home"] == (WEB / "art/icons/home.svg").read_text("utf-8")
    assert "fridge" in json.loads((tmp_path / "static/art/wake-daddy.json").read_bytes())
    editions = json.loads((tmp_path / "static/editions.json").read_bytes())
    assert editions["tooth-fairy"]["short"]["game"] == "tooth-fairy"


def test_a_new_language_page_or_game_needs_only_its_files(tmp_path):
    for path, text in {
        "locales/eo.json": '{"language.name": "Esperanto"}',
        "pages/scores/index.html": "<p>Scores",
        "games/cats/art/tom.svg": "<svg/>",
    }.items():
        (tmp_path / "web" / path).parent.mkdir(parents=True)
        (tmp_path / "web" / path).write_text(text)
    site = tmp_path / "site"
    build(site, tmp_path / "web")
    assert json.loads((site / "static/locales/index.json").read_bytes()) == {"eo": "Esperanto"}
    assert json.loads((site / "static/art/cats.json").read_bytes()) == {"tom": "<svg/>"}
    assert (site / "scores.html").read_text() == "<p>Scores"
