"""Usage: check_pages.py PAGE...   (from the project's folder)"""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mentions import check_links, check_names
from page import Fault, Page
from snippets import check_snippets


def check_page(path: Path) -> list[Fault]:
    page = Page(path)
    return [*check_snippets(page), *check_links(page), *check_names(page)]


def main() -> int:
    with ThreadPoolExecutor() as pool:
        found = [fault for page in pool.map(check_page, map(Path, sys.argv[1:])) for fault in page]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
