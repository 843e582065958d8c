"""The ways in which a table says no. Each leaves the table as it was."""


class Refusal(Exception):
    """``code`` lets a client act on the kind of refusal without reading the message."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code


class NotFound(Refusal):
    pass


class NoSuchTable(NotFound):
    def __init__(self) -> None:
        super().__init__("there is no such table (it may have been deleted)", "no-such-table")


class Forbidden(Refusal):
    """The token does not allow this."""


class HostOnly(Forbidden):
    def __init__(self) -> None:
        super().__init__("only the host may do this", "host-only")


class Conflict(Refusal):
    """The table has moved on, or cannot do this as it stands."""


class Damaged(Refusal):
    def __init__(self) -> None:
        super().__init__("what is stored of this table is damaged (its host can delete it)", "damaged")


class Unavailable(Refusal):
    """Nothing is wrong with the request, and it is worth trying again."""
