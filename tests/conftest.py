import gc
import os
import tempfile
from pathlib import Path

import pytest

# Tests neither read nor fill the user's cache. Workers and child processes share this one.
if "CQA_TEST_CACHE" not in os.environ:
    _cache = tempfile.TemporaryDirectory(prefix="cqa-test-")
    os.environ["CQA_TEST_CACHE"] = _cache.name
os.environ["CQA_CACHE"] = os.environ["CQA_TEST_CACHE"]
os.environ["TQDM_DISABLE"] = "1"
# Tiny models spend their time compiling: keep all that JAX compiles, and do not optimise it.
os.environ["JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS"] = "0"
os.environ["XLA_FLAGS"] = "--xla_backend_optimization_level=0"
os.environ.pop("CQA_PROFILE", None)
gc.set_threshold(50_000)  # Tracing makes millions of objects that live on.


@pytest.fixture
def real_data():
    if not os.environ.get("CQA_DATA"):
        pytest.skip("CQA_DATA is not set")
    return Path(os.environ["CQA_DATA"])


def pytest_configure():
    import cqa_utils.neural  # noqa: F401  (sets the backend up before any test imports Keras)


def pytest_collection_modifyitems(items):
    """Each backend's longest test goes first, so that no worker is left waiting at the end."""
    items.sort(key=lambda item: ("every_notebook" not in item.name, "killed_run" not in item.name))
