"""The Magic Bed, and a wobbly tooth."""

from tiptoe.cli.terminal.scene import GOLD, Picture

_QUILT, _MAGIC = "color(104)", "color(170)"
_BEDSTEAD = (" |=================|", "color(137)")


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
