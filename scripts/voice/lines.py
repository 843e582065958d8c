"""Everything that the narrator may say in a language, as finished text. It needs no model."""

import json
import re
import tomllib
from itertools import product
from pathlib import Path

PACKAGE = Path(__file__).parents[2] / "src" / "tiptoe"

#: The keys of the messages that are said aloud.
SPOKEN = re.compile(
    r"line\..*|\w+\.how\..*|parts\.card\..*|parts\.\w+\.(prompt|asleep|tuck-in|coin|take|wand|empty|found|shuffled)"
    r"|set-up\.prompt|seat\.who|invite\.send|notice\.(away|refused)|practice\.say|setting\.voice\.sample"
    r"|prompt\.watch(\.nameless)?|.*\.aloud(\.\w+)?"
)
CHILDREN = ("Mia", "Leo", "Zuri", "Kai", "Nina", "Finn", "Ruby", "Sam")
ROBOTS = ("Bip", "Bop", "Zip", "Zap")
#: Nobody prompts a robot, so only these lines name one.
ABOUT_ROBOTS = re.compile(r"line\.character|line\.won|prompt\.watch|.*\.where\..*")
#: The most hops that are counted aloud. A home-made wheel that goes higher gets the device's voice.
HIGHEST_NUMBER = 12
#: The longest shipped board's. So does a space beyond it.
LAST_SPACE = 28
MOST_PRESSES = 9
MOST_COINS = 8


def sentences(language: str) -> list[str]:
    """Each spoken message with every value that it can have, or else each line of its ``.aloud`` form."""
    messages = json.loads((PACKAGE / "web" / "locales" / f"{language}.json").read_text("utf-8"))
    texts = []
    replaced = {key.partition(".aloud")[0] for key in messages if ".aloud" in key}
    for key in filter(SPOKEN.fullmatch, messages):
        if re.sub(r"\.(one|other)$", "", key) in replaced:
            continue
        for message in messages[key].splitlines():
            parts = re.split(r"\{([\w:-]+)\}", message)
            choices = [_values(part, key, messages) if at % 2 else [part] for at, part in enumerate(parts)]
            texts += ["".join(map(str, chosen)) for chosen in product(*choices)]
    return list(dict.fromkeys(texts))


def words(language: str) -> list[str]:
    """The words of the starter lists."""
    file = PACKAGE / "word_lists" / "starters" / f"{language}.toml"
    tables = tomllib.loads(file.read_text("utf-8")) if file.exists() else {}
    lists = [words for table in tables.values() if isinstance(table, dict) for words in table.values()]
    return sorted({word for words in lists for word in words})


def _values(name: str, key: str, messages: dict[str, str]) -> list[str] | list[int]:
    match name:
        case "name":
            return [*CHILDREN, *(ROBOTS if ABOUT_ROBOTS.fullmatch(key) else ())]
        case "number":
            return list(range(1, HIGHEST_NUMBER + 1))
        case "space":
            return list(range(1, LAST_SPACE + 1))
        case "coins":
            return list(range(MOST_COINS + 1))
        case "count":
            is_plural = key.endswith(".other")
            return [1] if key.endswith(".one") else list(range(2 if is_plural else 1, MOST_PRESSES + 1))
    # No mat has the star, so it is spun and never looked for.
    never = f"{name}.star" if ".find" in key else None
    found = [text for other, text in messages.items() if other.startswith(f"{name}.") and other != never]
    if not found:
        raise ValueError(f"{key} has {{{name}}}, whose values are not known here")
    return found
