"""A kit, as an independent PDF reader sees it."""

import re

import pypdfium2


class Kit:
    def __init__(self, content):
        self.content = content
        self.document = pypdfium2.PdfDocument(content)
        self.pages = [" ".join(page.get_textpage().get_text_bounded().split()) for page in self.document]
        self.text = " ".join(self.pages)
        self.sizes = {tuple(round(side * 25.4 / 72) for side in page.get_size()) for page in self.document}
        self.links = [link.decode() for link in re.findall(rb"/URI \((.*?)\)", content)]

    def picture(self, page, scale=0.4):
        return self.document[page].render(scale=scale).to_pil()
