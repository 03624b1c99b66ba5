"""A Markdown page, as a git host parses it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token


@dataclass(frozen=True)
class Fault:
    path: Path
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.cause}"


class Page:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = path.read_text(encoding="utf-8")
        self.blocks = MarkdownIt("commonmark").enable("table").parse(self.text)

    def spans(self) -> Iterator[tuple[int, Token]]:
        """Each piece of running text, with its line."""
        line = 1
        for block in self.blocks:
            line = block.map[0] + 1 if block.map else line
            for span in block.children or []:
                yield line, span
                line += span.type in ("softbreak", "hardbreak")

    def anchors(self) -> set[str]:
        """What may follow the # of a link to this page."""
        found: set[str] = set()
        for opening, heading in zip(self.blocks, self.blocks[1:]):
            if opening.type == "heading_open":
                words = "".join(span.content for span in heading.children or [])
                name = plain = re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-")
                repeats = 0
                while name in found:
                    repeats += 1
                    name = f"{plain}-{repeats}"
                found.add(name)
        return found | set(re.findall(r'<a name="([^"]+)">', self.text))
