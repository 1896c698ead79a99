from verbwise.induction.fitted import SHIPPED, network_digest, read_fitted
from verbwise.model.folder import DEFAULT


def test_the_shipped_file_was_fitted_for_the_shipped_network():
    assert read_fitted().network == network_digest(DEFAULT), "run scripts/fit_induction.py"


def test_the_shipped_file_is_small():
    assert SHIPPED.stat().st_size <= 3_000_000
