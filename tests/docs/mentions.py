"""Checks that what a page links to or names is there."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from page import Fault, Page

NAME = re.compile(r"\b(?:pf|PF)_\w+")


@cache
def anchors_of(path: Path) -> set[str]:
    return Page(path).anchors()


@cache
def public_names() -> set[str]:
    headers = "".join(path.read_text(encoding="utf-8")
                      for path in Path("include/playfield").glob("*.h"))
    return set(NAME.findall(re.sub(r"/\*.*?\*/", "", headers, flags=re.S)))


def check_links(page: Page) -> Iterator[Fault]:
    for line, span in page.spans():
        address = str(span.attrs.get("href") or span.attrs.get("src") or "")
        link = urlsplit(address)
        if not address or link.scheme:
            continue
        target = page.path.parent / unquote(link.path) if link.path else page.path
        if not target.exists():
            yield Fault(page.path, line, f"there is no {address}")
        elif link.fragment and (
                target.suffix != ".md" or unquote(link.fragment) not in anchors_of(target)):
            yield Fault(page.path, line, f"there is no heading for {address}")


def check_names(page: Page) -> Iterator[Fault]:
    """A name that ends in _ stands for all that begin with it."""
    for line, span in page.spans():
        for name in NAME.findall(span.content if span.type != "html_inline" else ""):
            is_family = name.endswith("_") and any(n.startswith(name) for n in public_names())
            if name not in public_names() and not is_family:
                yield Fault(page.path, line, f"no header declares {name}")
