#!/usr/bin/env python3
"""Writes docs/api from the public headers."""

import argparse
import sys
from pathlib import Path

from headers import HeaderError, missing_comments, read_entries
from pages import Reference


def make_pages(folder: Path) -> dict[str, str]:
    paths = {path.stem: path for path in sorted(folder.glob("*.h"))}
    headers = {name: read_entries(path) for name, path in paths.items()}
    faults = [fault for name in paths for fault in missing_comments(paths[name], headers[name])]
    umbrella = headers.pop("playfield")
    listed = [name for group in umbrella for name in group.includes]
    faults += [f"{paths['playfield']}:1: no group includes {name}.h"
               for name in headers if f"{name}.h" not in listed]
    if faults:
        raise HeaderError("\n".join(faults))
    reference = Reference(headers)
    pages = {f"{name}.md": reference.page(name) for name in headers}
    return pages | {"README.md": reference.index(umbrella), "names.md": reference.names()}


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if a page is out of date")
    parser.add_argument("--project", type=Path, default=Path(__file__).resolve().parents[2])
    options = parser.parse_args()
    try:
        pages = make_pages(options.project / "include/playfield")
    except HeaderError as error:
        return str(error)

    folder = options.project / "docs/api"
    written = {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.md")}
    stale = sorted(name for name in pages | written if pages.get(name) != written.get(name))
    if options.check:
        return "\n".join(f"docs/api/{name} is out of date: run scripts/reference/write.py"
                         for name in stale) or None
    folder.mkdir(parents=True, exist_ok=True)
    for name in stale:
        if name in pages:
            (folder / name).write_bytes(pages[name].encode())
        else:
            (folder / name).unlink()
    return None


if __name__ == "__main__":
    sys.exit(main())
