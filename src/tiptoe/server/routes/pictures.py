"""Pictures for practice words: matching them, looking for another, and the pictures themselves."""

import asyncio
from typing import Annotated

from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from tiptoe.games.errors import BadInput
from tiptoe.games.files import MEGABYTE
from tiptoe.pictures.matching import Candidate, candidates, match
from tiptoe.pictures.word_pictures import CREDIT, picture_file
from tiptoe.server.replies import json_reply
from tiptoe.server.request import ApiRequest
from tiptoe.server.route import File, Route
from tiptoe.word_lists import lists
from tiptoe.word_lists.starters import PicturedWord, Starters, pictured_starters

Word = Annotated[str, Meta(max_length=lists.LETTERS)]
Language = Annotated[str, Meta(max_length=35)]


class WordsToMatch(Struct):
    words: Annotated[list[Word], Meta(max_length=lists.WORDS)]
    language: Language = "en"


class Matches(Struct):
    """`picture` is an id, or null where no picture is sure to be right."""

    words: list[PicturedWord]
    credit: dict[str, str]


class PictureSearch(Struct):
    search: Word
    language: Language = "en"


class Candidates(Struct):
    candidates: list[Candidate]
    credit: dict[str, str]


# A language's names take a moment to load, so these work on a thread.
async def match_words(request: ApiRequest) -> Response:
    asked = await request.read_json(WordsToMatch)
    found = await asyncio.to_thread(lambda: [PicturedWord(w, match(w, asked.language)) for w in asked.words])
    return json_reply(Matches(found, CREDIT))


async def search_pictures(request: ApiRequest) -> Response:
    asked = request.read_query(PictureSearch)
    return json_reply(Candidates(await asyncio.to_thread(candidates, asked.search, asked.language), CREDIT))


async def list_pictured_starters(_: ApiRequest) -> Response:
    return json_reply(await asyncio.to_thread(pictured_starters))


async def get_picture(request: ApiRequest) -> Response:
    try:
        file = picture_file(request.path_params["picture"])
    except BadInput:
        raise HTTPException(404) from None
    return Response(
        file.read_bytes(), media_type="image/svg+xml", headers={"Cache-Control": "max-age=604800"}
    )


ROUTES = [
    Route(
        "POST",
        "/api/pictures/matches",
        match_words,
        "Find each word's picture.",
        body=WordsToMatch,
        max_body=lists.MEGABYTES * MEGABYTE,
        reply=Matches,
    ),
    Route(
        "GET",
        "/api/pictures",
        search_pictures,
        "Find up to 24 pictures to choose from, the likeliest first.",
        query=PictureSearch,
        reply=Candidates,
    ),
    Route(
        "GET",
        "/api/pictures/{picture}.svg",
        get_picture,
        "Get a picture by its id.",
        reply=File("image/svg+xml"),
        errors=(404,),
    ),
    Route(
        "GET",
        "/api/starter-lists",
        list_pictured_starters,
        "Get every starter list, with its pictures.",
        reply=Starters,
    ),
]
