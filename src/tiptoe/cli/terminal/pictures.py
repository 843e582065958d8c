"""Daddy in his bed, and the Magic Bed. Every picture is five lines high, so nothing jumps about."""

from tiptoe.cli.terminal.scene import GOLD, Picture

WIDTH = 24

_CAP, _QUILT, _WOOD, _ALARM, _MAGIC = "color(69)", "color(104)", "color(137)", "bold color(203)", "color(170)"
_BEDSTEAD = (" |=================|", _WOOD)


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


def magic_bed(sky: str, pillow: str, below: str, style: str = _MAGIC) -> Picture:
    return (
        (f"  {sky}", style),
        (f" (*) {pillow}", style),
        (f" | | {below}_______", style),
        (r" |_/~~~~~~~~~~~~~\_|", _QUILT),
        _BEDSTEAD,
    )


MAGIC_BED = magic_bed("     .     *     .", ".-----.", "(_____)")
TOOTH_WAITING = magic_bed("  ---*     .     .", ".-----.", "(__W__)")
WAND_PLUNGED = magic_bed("|  . * .", ".-----.", "(_____)")
WAND_SPARKLING = magic_bed("* . * . * . * . *", ".-----.  *  .", "(_*_*_)")
PILLOW_LIFTED = magic_bed("   .-----.", "(_____)", "       ")
COIN_GLITTERING = magic_bed(" * (_____) *  TING!", r" \ | /   *", "- ($) -", GOLD)


def wobbly_tooth(lean: int, word: str) -> Picture:
    """The crown leans from -1 to 1 on its roots."""
    crown = " " * (6 + lean)
    return (
        (f"{crown} .-.-.", "bold"),
        (f"{crown}( o o )  {word}", "bold"),
        (f"{crown} | u |", "bold"),
        (r"       \/^\/", "bold"),
        (r"  ~~~~~~~~~~~~~~~", "color(168)"),
    )
