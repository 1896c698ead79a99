from html.parser import HTMLParser

from verbwise.formats.passage import Passage


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.text += data


def test_markup_stays_text_and_the_page_needs_nothing_else(written):
    text = "Ann gave <script>alert(1)</script> &amp; <video src=x onerror=y> to Bob."
    page = Page(written([Passage(text, "<u>.csv", 2, None, {"<s>": "</main><form>"})], "html"))
    assert text in page.text
    assert "<u>.csv:2 · <s>: </main><form>" in page.text
    assert "mark" in page.tags
    assert not page.tags & {"script", "video", "u", "s", "form", "link"}
    assert not page.attributes & {"src", "href", "onerror"}
