"""`cqa explain`: a picture of why each answer got its score, for any saved ranker."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from jinja2 import Environment
from matplotlib.figure import Figure

from cqa_utils.data.threads import whole_questions
from cqa_utils.errors import StudyError
from cqa_utils.own.ranking import raw_scores
from cqa_utils.report.heatmaps import Panel, heatmaps
from cqa_utils.report.strips import Strip, word_strips
from cqa_utils.text.tokens import Pairs

WORDS = 80  # Of each text, that are left out in turn.


def write_explanations(ranker: Any, table: pd.DataFrame, out: Path, limit: int) -> Path:
    """`index.html`, and a PNG for each of the first `limit` answers; all or none."""
    page = out / "index.html"
    template = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    if page.exists() and page.read_bytes()[:80] != template.encode()[:80]:
        raise StudyError(f"{page} is not an earlier explanation. Choose another folder.")
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=out) as draft:
        shown = []
        for number, (facts, figure) in enumerate(explanations(ranker, table, limit), start=1):
            shown.append(facts | {"picture": f"answer-{number}.png"})
            figure.savefig(Path(draft, shown[-1]["picture"]), dpi=150)
        text = (
            Environment(autoescape=True).from_string(template).render(shown=shown, total=len(table))
        )
        Path(draft, page.name).write_text(text, encoding="utf-8")
        for made in sorted(Path(draft).iterdir()):
            made.replace(out / made.name)
    return page


def explanations(
    ranker: Any, table: pd.DataFrame, limit: int
) -> Iterator[tuple[dict[str, Any], Figure]]:
    """Attention where the model has any, and otherwise what leaving out each word does."""
    threads = table[table.question_id.isin(table.question_id[:limit])].reset_index(drop=True)
    probabilities = ranker.calibration.probability(raw_scores(ranker, threads))
    for row in range(min(limit, len(table))):
        pair = threads.iloc[[row]].reset_index(drop=True)
        (question,), answer = whole_questions(pair), pair.answer[0]
        title = f"Answer {row + 1}: probability {probabilities[row]:.2f} that it is good"
        facts = {"question": question, "answer": answer, "title": title, "evidence": []}
        if retriever := getattr(ranker, "retriever", None):
            facts["evidence"] = retriever.find([question], [answer]).passages[0]
        if ranker.attends:
            asked, answered, attention = ranker.attention(Pairs.of(pair))[0]
            yield facts, heatmaps(title, [Panel("attention", asked, answered, attention)])
        elif ranker.weighs_words:
            strip = Strip("answer", *ranker.word_weights(Pairs.of(pair))[0])
            yield facts, word_strips(title, [strip], "attention")
        else:
            strips = _omissions(ranker, question, answer)
            yield (
                facts,
                word_strips(title, strips, "probability lost without the word", signed=True),
            )


def _omissions(ranker: Any, question: str, answer: str) -> list[Strip]:
    """The pair is scored alone, with each word of each text left out in turn."""
    texts = {"question": question.split(), "answer": answer.split()}
    whole = {name: " ".join(words) for name, words in texts.items()}
    rows = [whole] + [
        whole | {name: " ".join(words[:at] + words[at + 1 :])}
        for name, words in texts.items()
        for at in range(min(len(words), WORDS))
    ]
    table = pd.DataFrame(rows).assign(question_id=range(len(rows)), answer_id="")
    kept, *without = ranker.calibration.probability(ranker.score_table(table))
    lost = np.split(kept - np.array(without), [min(len(texts["question"]), WORDS)])
    return [
        Strip(name, words[:WORDS], each)
        for (name, words), each in zip(texts.items(), lost, strict=True)
    ]
