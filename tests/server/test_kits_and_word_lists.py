import pytest

from tests.printing.pdfs import Kit
from tests.word_lists.workbooks import workbook


def test_pasted_text_and_a_workbook_give_the_same_words(server):
    pasted = server.http.post("/api/words", content="Word\n007\ncafé")
    opened = server.http.post("/api/words", content=workbook([["Word"], ["007"], ["café"]]))
    assert pasted.json() == opened.json()
    assert (pasted.json()["words"], pasted.json()["left_out"]) == (["007", "café"], ["Word"])


def test_an_unclear_column_is_refused_with_its_options_and_can_be_named(server):
    table = "animal\tsound\ncat\tk"
    reply = server.http.post("/api/words", content=table)
    assert (reply.status_code, reply.json()["code"]) == (422, "which-column")
    assert reply.json()["options"][:2] == [["1", "animal, cat"], ["2", "sound, k"]]
    assert server.http.post("/api/words?column=animal", content=table).json()["words"] == ["cat"]


def test_a_list_past_the_limit_is_refused(server):
    reply = server.http.post("/api/words", content=b"a" * (2**20 + 1))
    assert (reply.status_code, reply.json()["code"]) == (413, "too-big")


@pytest.mark.parametrize("base", [None, "https://example.org/games"])
def test_a_kit_leads_back_to_the_spare_parts(server, base):
    order = {"game": "wake-daddy", "language": "es", "words": ["niño"], "base": base, "together": True}
    reply = server.http.post("/api/kits", json=order)
    kit = Kit(reply.content)
    assert reply.headers["content-type"] == "application/pdf"
    assert kit.links == [f"{base or server.url}/parts?game=wake-daddy"]
    assert "Cómo se juega" in kit.pages[0] and "niño" in kit.pages[-1]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"game": "chess"}, "is not a game"),
        ({"edition": "pyproject.toml"}, "is not a shipped edition"),
        ({"edition": {"format": 1}}, '"game" is missing'),
        ({"language": "../en"}, "not a language"),
        ({"words": ["a"], "pictures": {"a": "../x"}}, "no picture"),
        ({"paper": "a3"}, "paper"),
        ({"lowink": True}, "lowink"),
        ({"words": ["a"] * 5001}, "5000"),
        ({"words": ["a\0"]}, "cannot be printed"),
        ({"base": "javascript:alert(1)"}, "base"),
    ],
)
def test_a_bad_order_is_refused_by_name(server, change, complaint):
    reply = server.http.post("/api/kits", json={"game": "wake-daddy", **change})
    assert reply.status_code == 422
    assert complaint in reply.json()["detail"]


def test_an_assumed_encoding_is_told_and_another_can_be_named(server):
    polish = "żaba\nsłoń".encode("cp1250")
    assert server.http.post("/api/words", content=polish).json()["assumed_encoding"]
    assert server.http.post("/api/words?encoding=cp1250", content=polish).json()["words"] == ["żaba", "słoń"]
