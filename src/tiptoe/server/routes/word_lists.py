"""Reading people's word lists."""

from typing import Annotated

from msgspec import Meta, Struct, field, to_builtins
from starlette.responses import Response

from tiptoe.games.files import MEGABYTE
from tiptoe.server.replies import Error, json_reply
from tiptoe.server.request import ApiRequest
from tiptoe.server.route import File, Route
from tiptoe.server.settings import WORDS_JOB_SECONDS
from tiptoe.word_lists import lists
from tiptoe.word_lists.lists import WordList

Name = Annotated[str, Meta(max_length=200)]


class WhereWordsAre(Struct):
    column: Name = ""
    headings: bool = False
    sheet: Name = ""
    encoding: Name = ""


class Question(Error):
    """`options` pairs each possible `column` or `sheet` with a sample of its words."""

    options: list[tuple[str, str]] = field(default_factory=list)


async def read_words(request: ApiRequest) -> Response:
    where = to_builtins(request.read_query(WhereWordsAre))
    content = await request.read_bytes()
    found = await request.run_job("tiptoe.jobs.words:read", content, where, seconds=WORDS_JOB_SECONDS)
    return json_reply(Question(**found["question"]), 422) if "question" in found else json_reply(found)


ROUTES = [
    Route(
        "POST",
        "/api/words",
        read_words,
        "Read a list of words from pasted text, or from a text, CSV, .xlsx or .ods file.",
        body=File("application/octet-stream"),
        max_body=lists.MEGABYTES * MEGABYTE,
        query=WhereWordsAre,
        reply=WordList,
        errors=(503,),
    ),
]
