"""Schemathesis, seeded, against the OpenAPI description of a real server.

Made-up ids would only ever get 404, so each request goes to a new table with its host's token.
"""

import os
from collections import defaultdict

import schemathesis
from hypothesis import Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

#: For each operation, with requests that follow the description and again with ones that break it.
EXAMPLES = int(os.environ.get("TIPTOE_FUZZ_EXAMPLES", "12"))
#: Each of these that succeeds takes seconds.
SLOW = {"/api/kits", "/api/odds"}
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
PLAYERS = ["Ana", "Bo", {"name": "Gran", "remote": True}, {"name": "Grandpa", "remote": True}]
#: These want a real file, which their own tests give them.
HARD_TO_GUESS = {
    "GET /api/pictures/{picture}.svg",
    "POST /api/editions/check",
    "POST /api/records/replay",
}


def seat_at_a_real_table(case, server):
    table = server.new_table("tooth-fairy", PLAYERS)
    case.path_parameters["id"] = table["id"]
    case.headers = {**(case.headers or {}), "Authorization": f"Bearer {table['token']}"}


def make_plausible(case):
    """Fills in what chance would never guess, so that the rest of the request gets looked at."""
    if isinstance(case.body, dict):
        guesses = {"game": "wake-daddy", "version": 0}
        case.body.update({key: value for key, value in guesses.items() if key in case.body})


def fuzz(operation, mode, server, statuses):
    slow = operation.path in SLOW and mode == GenerationMode.POSITIVE

    # Both are replaced, so making them up would only send the same request many times.
    given_later = {"path_parameters": {"id": "later"}, "headers": {"Authorization": "Bearer later"}}

    @settings(max_examples=EXAMPLES // 6 if slow else EXAMPLES, phases=[Phase.generate])
    @given(operation.as_strategy(generation_mode=mode, **(given_later if "{id}" in operation.path else {})))
    def send(case):
        if "{id}" in operation.path:
            seat_at_a_real_table(case, server)
        make_plausible(case)
        reply = case.call(base_url=server.url, timeout=120)
        case.validate_response(reply, checks=CHECKS)
        statuses.add(reply.status_code)

    send()


def test_no_request_gets_a_500_and_every_reply_is_as_described(server):
    statuses = defaultdict(set)
    logged = len(server.log())
    schema = schemathesis.openapi.from_dict(server.http.get("/openapi.json").json())
    for result in schema.get_all_operations():
        operation = result.ok()
        fuzz(operation, GenerationMode.POSITIVE, server, statuses[operation.label])
        # Any bytes at all fit the description of a file, so there is no way to break that.
        if operation.query or [body.media_type for body in operation.body] == ["application/json"]:
            fuzz(operation, GenerationMode.NEGATIVE, server, statuses[operation.label])
    assert "Traceback" not in server.log()[logged:]

    assert len(statuses) > 20
    assert {label for label, seen in statuses.items() if min(seen) >= 400} <= HARD_TO_GUESS
