def test_words_are_matched_in_their_language_and_the_picture_is_served(server):
    reply = server.http.post(
        "/api/pictures/matches", json={"words": ["Katze", "cat"], "language": "de"}
    ).json()
    assert reply["words"] == [{"word": "Katze", "picture": "1F408"}, {"word": "cat", "picture": None}]
    assert reply["credit"]["license"] == "CC BY-SA 4.0"
    picture = server.http.get("/api/pictures/1F408.svg")
    assert (picture.headers["content-type"], picture.text[:4]) == ("image/svg+xml", "<svg")


def test_an_unknown_picture_is_not_found(server):
    assert {server.http.get(f"/api/pictures/{name}.svg").status_code for name in ("FFFFF", "..", "a%00")} == {
        404
    }


def test_a_search_offers_other_pictures(server):
    found = server.http.get("/api/pictures?search=cats").json()["candidates"]
    assert found[0] == {"picture": "1F408", "name": "cat"}


def test_the_starter_lists_come_with_pictures(server):
    lists = server.http.get("/api/starter-lists").json()["lists"]
    assert next(each for each in lists if each["sound"] == "fronting")["words"][0] == {
        "word": "key",
        "picture": "1F511",
    }
