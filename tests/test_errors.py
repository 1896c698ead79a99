import pytest

from verbwise.errors import VerbwiseError, needs_extra


def test_a_missing_extra_names_the_command_that_installs_it():
    with (
        pytest.raises(VerbwiseError, match=r'absent.*pip install ".\[dask\]"'),
        needs_extra("dask"),
    ):
        import absent  # noqa: F401
