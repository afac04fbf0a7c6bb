import json
import shutil
import subprocess
import warnings
from itertools import pairwise

import nbformat
import numpy as np
import pytest

from benchmarks import table as speed
from cqa_utils.data.datasets import load_dataset
from cqa_utils.errors import StudyError
from cqa_utils.report import tables, theme
from cqa_utils.report.heatmaps import Panel, heatmaps
from cqa_utils.report.readme import with_headlines
from cqa_utils.report.results import PROPOSED, UNGUIDED, gather_results
from cqa_utils.report.statistics import errors_by_category
from cqa_utils.report.table import Table
from cqa_utils.storage import NOTEBOOKS, PROJECT, PUBLISHED
from cqa_utils.study.cells import shipped_source
from cqa_utils.study.records import read_records

ROW_G = PUBLISHED / "runs" / f"compact_semeval_{PROPOSED}_default_seed0"


def test_the_readme_repeats_the_reports_headlines():
    readme = (PROJECT / "README.md").read_text(encoding="utf-8")
    assert readme == with_headlines(readme), "Run `make reports`."
    assert (PUBLISHED / "tables" / "headline.md").read_text(encoding="utf-8") in readme


def test_the_speed_page_is_the_last_benchmarks():
    assert speed.PAGE.read_text(encoding="utf-8") == speed.page()


def test_published_records_are_of_the_committed_builders():
    for record in read_records(PUBLISHED / "runs"):
        assert record["dataset"] in {"semeval", "exams"}
        assert not record.is_current or record["source"] == shipped_source(record["model"]), (
            record.folder.name
        )
        size = sum(path.stat().st_size for path in record.folder.iterdir())
        assert size < (150_000 if record["dataset"] == "semeval" else 270_000)


def test_published_metrics_follow_from_published_predictions(real_data):
    held_out = {name: load_dataset(name, real_data).held_out for name in ("semeval", "exams")}
    for record in read_records(PUBLISHED / "runs"):
        tables = held_out[record["dataset"]]
        for split in set(record["metrics"]) & set(tables):
            both = tables[split].merge(record.predictions(split), on=["question_id", "answer_id"])
            metrics = record.task.measure(both, both.score.to_numpy(), both.good)
            assert metrics == pytest.approx(record["metrics"][split])


@pytest.mark.parametrize("path", NOTEBOOKS.values(), ids=lambda path: path.stem)
def test_committed_notebooks_show_real_data_cleanly(path):
    cells = [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]
    outputs = [output for cell in cells for output in cell.outputs]
    assert outputs[0].text.startswith("Profile: compact.")
    assert not [
        each for each in outputs if each.output_type == "error" or each.get("name") == "stderr"
    ]
    assert ": training." not in json.dumps(outputs)


def copy_of_row_g(runs, name, **changes):
    shutil.copytree(ROW_G, runs / name)
    run = json.loads((ROW_G / "run.json").read_text())
    (runs / name / "run.json").write_text(json.dumps(run | changes))


def test_only_like_seeds_are_pooled(tmp_path):
    copy_of_row_g(tmp_path, "newest", seed=1, finished="9999")
    copy_of_row_g(tmp_path, "alike", seed=2)
    copy_of_row_g(tmp_path, "edited", seed=3, source="other")
    copy_of_row_g(tmp_path, "outdated", seed=4, revision=0)
    yours = gather_results(tmp_path)[-1]
    assert [record["seed"] for record in yours.find(PROPOSED).records] == [1, 2]
    assert sorted(note.split()[0] for note in yours.left_out) == ["edited", "outdated"]


def test_row_gs_best_setting_is_chosen_on_dev_once_all_have_run(tmp_path):
    def add(variant, dev, test):
        metrics = {"dev2016": {"map": dev}, "test2016": {"map": test}}
        copy_of_row_g(tmp_path, variant, variant=variant, metrics=metrics)

    def chosen():
        frame = tables.best_chance(gather_results(tmp_path)[-1]).frame
        return list(frame.setting[frame.chosen == "yes"])

    add("default", 60, 99)
    for variant in tables.CHANCES[1:]:
        add(variant, 61, 90)
    assert chosen() == []
    add(tables.CHANCES[0], 62, 50)
    assert chosen() == tables.CHANCES[:1]


def test_only_row_gs_best_setting_on_dev_has_published_test_scores():
    forum = next(each for each in gather_results() if each.name == "published-compact-semeval")
    frame = tables.best_chance(forum).frame.set_index("setting").fillna("")
    (chosen,) = frame.index[frame.chosen == "yes"]
    assert frame.change[tables.WINNER] == frame.change[chosen]
    for name in tables.CHANCES:
        assert list(forum.find(PROPOSED, name).records[0]["metrics"]) == ["dev2016"]


def test_the_sweep_is_in_order_of_lambda_and_starts_at_row_f(tmp_path):
    settings = json.loads((ROW_G / "run.json").read_text())["settings"]
    copy_of_row_g(tmp_path, "g")
    copy_of_row_g(tmp_path, "f", model=UNGUIDED)
    copy_of_row_g(tmp_path, "other", variant="one-way")
    for weight in (1, 0.0001):
        changed = settings | {"attention_weight": weight}
        copy_of_row_g(tmp_path, str(weight), variant=f"lambda-{weight}", settings=changed)
    frame = tables.lambda_sweep(gather_results(tmp_path)[-1]).frame
    assert list(frame["lambda"]) == ["0", "0.0001", "0.01", "1"]
    assert list(frame.model[::2]) == ["(F) Enhanced match-LSTM", "(G) Supervised match-LSTM"]


def test_unreadable_records_are_named(tmp_path):
    with pytest.raises(StudyError, match="holds no run records"):
        gather_results(tmp_path)
    copy_of_row_g(tmp_path, "mine", format_version=99)
    with pytest.raises(StudyError, match="newer cqa_utils"):
        gather_results(tmp_path)
    (tmp_path / "mine" / "run.json").write_text('{"format')
    with pytest.raises(StudyError, match=r"mine.*not a whole run record"):
        gather_results(tmp_path)


def test_text_stays_text_in_tables():
    table = Table("<i>", [{"answer": "<b>$5 & 10% | a_b</b>", "id": "007"}])
    assert "&lt;b&gt;$5 &amp; 10%" in table.html()
    assert "<i>" not in table.html()
    assert r"\$5 \& 10\% " in table.latex()
    assert r"\$5 & 10% \| a\_b" in table.markdown()
    assert "007" in table.markdown()


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs LaTeX")
def test_latex_tables_compile(tmp_path):
    awkward = Table("odd", [{"a_b [c]": text} for text in ("[x] --seed", r"*\y ~ ^ {", "5% #1")])
    awkward.save(tmp_path / "awkward")
    assert "-{}-seed" in awkward.latex()
    paths = [tmp_path / "awkward.tex", *(PUBLISHED / "tables").glob("*.tex")]
    body = "\n\n".join(path.read_text(encoding="utf-8") for path in paths)
    start = r"\documentclass{article}\usepackage{booktabs,longtable}\begin{document}"
    (tmp_path / "all.tex").write_text(f"{start}\n{body}\n\\end{{document}}", encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "all.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout[-1000:]
    assert r"Overfull \vbox" not in done.stdout


def test_a_category_is_one_row_however_a_file_spaces_it():
    forum = next(each for each in gather_results() if each.name == "published-compact-semeval")
    frame = errors_by_category(forum).frame
    assert frame.category.str.strip().is_unique
    assert frame.threads.astype(int).sum() == 327 + 293


def test_a_heatmap_of_100_words_with_emoji_and_dollars_is_legible(tmp_path):
    question = [*(f"word{at}" for at in range(96)), "$x^$", "🦄", "签", "w" * 80, "<eos>"]
    figure = heatmaps(
        "$5 or $6", [Panel("guide", question, ["$", "🙂"], np.full((2, 101), 0.01))] * 2
    )
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)  # A glyph is missing, or the layout collapsed.
        theme.save(figure, tmp_path / "heatmap")
    figure.draw_without_rendering()
    labels = figure.axes[0].get_xticklabels()
    assert [label.get_text() for label in labels[96:98]] == ["$x^$", "[unicorn face]"]
    assert min(label.get_fontsize() for label in labels) >= 6
    assert all(
        a.get_window_extent().x1 <= b.get_window_extent().x0 + 0.5 for a, b in pairwise(labels)
    )
