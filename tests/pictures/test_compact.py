"""The starter pictures of a static site are rewritten, and must look as they did."""

from pathlib import PurePosixPath

from tiptoe.pictures.compact import compact
from tiptoe.pictures.openmoji import picture_file
from tiptoe.word_lists.starters import starter_files

#: For each pair of pictures, the share of pixels that plainly differ. A row of pictures is drawn at once.
DIFFERENCES = """async (pairs) => {
  const [size, width] = [96, 96 * pairs.length];
  const rows = [0, 1].map(async (side) => {
    const place = (pair, i) => `<svg x="${i * size}" width="${size}" height="${size}">${pair[side]}</svg>`;
    const row = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${size}">
      <rect width="100%" height="100%" fill="#888"/>${pairs.map(place).join("")}</svg>`;
    const image = Object.assign(new Image(), {src: `data:image/svg+xml,${encodeURIComponent(row)}`});
    await image.decode();
    const pen = new OffscreenCanvas(width, size).getContext("2d");
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, width, size).data;
  });
  const [before, after] = await Promise.all(rows);
  const shares = pairs.map(() => 0);
  for (let i = 0; i < before.length; i++)
    if (Math.abs(before[i] - after[i]) > 96)
      shares[Math.floor(((i >> 2) % width) / size)] += 1 / (4 * size * size);
  return shares;
}"""


def test_every_starter_picture_looks_as_openmoji_drew_it(device):
    ours = {PurePosixPath(path).stem: svg for path, svg in starter_files().items() if path.endswith(".svg")}
    pairs = [(picture_file(picture).read_text("utf-8"), svg.decode()) for picture, svg in ours.items()]
    *shares, unlike = device().evaluate(DIFFERENCES, [*pairs, (pairs[0][0], pairs[1][1])])
    assert unlike > 0.01
    assert {picture: share for picture, share in zip(ours, shares, strict=True) if share > 0.002} == {}


def test_many_small_steps_do_not_drift():
    svg = b'<svg viewBox="0 0 72 72"><path d="M1,1%bz m.04,2 H3"/></svg>' % (b"h0.04" * 5)
    assert b'd="m1 1h0h.1h0h.1h0zm0 2h2"' in compact(svg)
