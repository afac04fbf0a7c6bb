"""`make reports`: copy the report's tables to where the README and the model card repeat them."""

import re

from cqa_utils.storage import PROJECT, PUBLISHED, READY

PAGES = [PROJECT / "README.md", READY / "README.md"]
COPY = re.compile(r"(<!-- make reports: ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def with_headlines(page: str) -> str:
    def table(found: re.Match[str]) -> str:
        text = (PUBLISHED / "tables" / f"{found[2]}.md").read_text(encoding="utf-8")
        return f"{found[1]}{text}\n{found[3]}"

    return COPY.sub(table, page)


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(with_headlines(path.read_text(encoding="utf-8")), encoding="utf-8")
