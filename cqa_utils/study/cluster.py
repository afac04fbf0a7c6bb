"""`cqa run --scheduler`: the same jobs on a Dask cluster whose workers share our folders."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from cqa_utils.errors import StudyError


@contextmanager
def cluster_map(address: str, out: Path) -> Iterator[Callable[[Any, Sequence[Any]], Iterator[Any]]]:
    """A `map` that yields each item with its result, or with the error that lost it.

    A dead worker's job goes to another, which resumes it from its checkpoint in `out`.
    """
    try:
        from distributed import Client, as_completed
    except ImportError:
        raise StudyError('--scheduler needs Dask: pip install "cqa-utils[dask]"') from None
    try:
        client = Client(address)
    except (OSError, ValueError) as error:
        raise StudyError(f"No Dask scheduler answers at {address} ({error}).") from None
    out.mkdir(parents=True, exist_ok=True)
    with client, NamedTemporaryFile(prefix=".shared-", dir=out) as marker:
        name = Path(marker.name)

        def run(function: Callable[[Any], Any], items: Sequence[Any]) -> Iterator[Any]:
            futures = {
                client.submit(_if_shared, name, function, item, pure=False): item for item in items
            }
            for future in as_completed(futures):
                lost = future.exception()
                yield futures[future], StudyError(str(lost)) if lost else future.result()

        yield run


def _if_shared(marker: Path, function: Callable[[Any], Any], item: Any) -> Any:
    """A record written to a worker's own disk would be lost with it."""
    if not marker.exists():
        raise StudyError(f"A worker cannot see {marker.parent}. Put --out on a shared file system.")
    return function(item)
