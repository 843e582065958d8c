"""Puts a character's look into a pose, as the screen's ``ui/poses.js`` does."""

from xml.etree import ElementTree

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")

_DRAWN_SKIN = ("#FFD9BD", "#F2B896")


def posed(look: str, pose: str) -> str:
    """Each group of the look takes the place of the pose's group with its id. All three are SVG."""
    character = ElementTree.fromstring(look)
    for drawn, own in zip(_DRAWN_SKIN, character.attrib["data-skin"].split(), strict=True):
        pose = pose.replace(drawn, own)
    figure = ElementTree.fromstring(pose)
    for part in character.iterfind(".//*[@id]"):
        for place in figure.findall(f".//*[@id='{part.attrib['id']}']"):
            place[:] = part
    return ElementTree.tostring(figure, encoding="unicode")
