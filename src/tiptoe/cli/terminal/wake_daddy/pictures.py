"""Daddy in his bed, and the refrigerator."""

from tiptoe.cli.terminal.scene import GOLD, Picture

_CAP, _QUILT, _ALARM = "color(69)", "color(104)", "bold color(203)"
_BEDSTEAD = (" |=================|", "color(137)")


def daddy_in_bed(face: str, noise: str) -> Picture:
    return (
        (f"     ,o    {noise}", _CAP),
        (r"    /__\ ", _CAP),
        (f" | {face}________", ""),
        (r" |_/~~~~~~~~~~~~~\_|", _QUILT),
        _BEDSTEAD,
    )


DADDY_ASLEEP = daddy_in_bed("( -.- )", "z Z z")
DADDY_STIRRING = daddy_in_bed("( -.o )", "mmf...")
DADDY_RESTLESS = daddy_in_bed("( >.o )", "hmm? wha...")
DADDY_SNORING = daddy_in_bed("( -O- )", "Z Z Z Z")
DADDY_STARTLED = daddy_in_bed("( O.O )", "!")
DADDY_AWAKE: Picture = (
    (r"  \ \|||/ /   o,__", _ALARM),
    (r"   ( O_O )     \_/ ", _ALARM),
    (r" | \_| |_/  RRRING!", _ALARM),
    (r" |_/~~~~~~~~~~~~~\_|", _QUILT),
    _BEDSTEAD,
)
MIDNIGHT_SNACK: Picture = (
    (r"  *  .-------.    *", "color(203)"),
    (r"     |  i i  |\ ", "color(172)"),
    (r" *   | [~~~] | |  YUM!", GOLD),
    (r"     | o o o | |", "color(35)"),
    (r"   * '-------'\|   *", _CAP),
)
