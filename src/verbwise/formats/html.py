"""One HTML file that needs nothing else: no script, font or link."""

from collections.abc import Iterable

from verbwise.analysis.picture import STYLE, sentence_html
from verbwise.formats.passage import Finding

OPENING = f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Events, by verbwise</title>
<style>
:root{{color-scheme:light dark}}
main{{max-width:56em;margin:2em auto;padding:0 1em}}
.vw-sentence{{content-visibility:auto;contain-intrinsic-size:auto 14em}}{STYLE}</style>
</head>
<body>
<main>
"""
CLOSING = "</main>\n</body>\n</html>\n"


def html_text(findings: Iterable[Finding]) -> str:
    return "".join([sentence_html(one.sentence, one.events, one.caption) for one in findings])
