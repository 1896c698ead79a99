import pytest

from verbwise.corpus import Setup
from verbwise.corpus.job import Job
from verbwise.formats.output import Output
from verbwise.formats.prose import read_text


@pytest.fixture(scope="session")
def written():
    """The whole output for a text, or for passages."""

    def write(source, *options, explain=False, **named):
        passages = read_text(source) if isinstance(source, str) else source
        output = Output(*options, **named)
        body = Job(Setup(), output, explain=explain)(list(passages))
        return (output.opening() + body + output.closing()).decode()

    return write
