"""Spoils JSON data, one value at a time."""

import copy


def with_strange_values(clean, strange):
    """Copies of ``clean``, with each of the ``strange`` values in each place."""
    for *path, last in list(_places(clean))[1:]:
        for value in strange:
            data = table = copy.deepcopy(clean)
            for key in path:
                table = table[key]
            table[last] = value
            yield data


def _places(value, path=()):
    yield path
    members = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, member in members:
        yield from _places(member, (*path, key))
