"""Adding finished runs to the published ones."""

import shutil
from pathlib import Path

from cqa_utils.storage import PUBLISHED, atomically
from cqa_utils.study.cells import shipped_source
from cqa_utils.study.manifest import DATASETS, VARIANTS
from cqa_utils.study.records import Record, read_records


def publish_runs(out: Path, published: Path = PUBLISHED) -> list[str]:
    """Copy current real-data runs of the study's own models and variants, and the data's facts.

    A published record gives way only when its model has changed since.
    """
    names = []
    for record in read_records(out / "runs"):
        target = published / "runs" / record.folder.name
        if (
            not DATASETS[record["dataset"]].real
            or record["variant"] not in VARIANTS
            or _is_stale(record)
        ):
            continue
        if target.exists() and not _is_stale(Record.open(target)):
            continue
        with atomically(target) as draft:
            shutil.copytree(record.folder, draft)
            shutil.rmtree(target, ignore_errors=True)
        names.append(target.name)
    for facts in (out / "facts").glob("[!.]*"):
        if DATASETS[facts.name].real:
            shutil.copytree(facts, published / "facts" / facts.name, dirs_exist_ok=True)
    return names


def _is_stale(record: Record) -> bool:
    return not record.is_current or record["source"] != shipped_source(record["model"])
