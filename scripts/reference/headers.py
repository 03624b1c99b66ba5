"""Reads a public header as comments, each with the declarations straight under it."""

import re
from dataclasses import dataclass, field
from pathlib import Path

COMMENT = re.compile(r"/\*.*?\*/", re.S)
NAME = re.compile(r"\b(?:pf|PF)_\w+")
PIECE = re.compile(r"""
    (?P<blank>\n)
  | (?P<plumbing>(?:/\*\ clang-format\ \w+\ \*/ | PF_BEGIN_API | PF_END_API
                  | \#(?:if|elif|else|endif)[^\n]* | \#include\ <[^\n]*
                  | \#define\ (?:PLAYFIELD_\w+|PF_BEGIN_API|PF_END_API|PF_API|PF_PRINTF)\b[^\n]*)\n)
  | (?P<comment>/\*.*?\*/)\n
  | (?P<directive>\#(?:\\\n|[^\n])*)\n
  | (?P<declaration>[^;{]*(?:\{\n.*?\n\}[^;]*)?;[^\n]*)\n""", re.S | re.X)


class HeaderError(Exception):
    pass


@dataclass
class Declaration:
    text: str

    @property
    def code(self) -> str:
        return COMMENT.sub("", self.text)

    @property
    def is_function(self) -> bool:
        return self.text.startswith("PF_API")

    @property
    def is_type(self) -> bool:
        return self.text.startswith(("typedef", "struct", "enum"))

    @property
    def name(self) -> str:
        called = re.findall(r"\b(pf_\w+)\(", self.code)
        return str((called if called and self.text[0] != "#" else NAME.findall(self.code))[0])

    @property
    def constants(self) -> list[str]:
        is_enum = re.match(r"(typedef )?enum", self.text)
        return re.findall(r"^ +(PF_\w+)", self.code, re.M) if is_enum else []


@dataclass
class Entry:
    """With no declarations, it is a note on those that follow."""
    line: int
    comment: str = ""
    declarations: list[Declaration] = field(default_factory=list)
    includes: list[str] = field(default_factory=list)


def words_of(comment: str) -> str:
    return re.sub(r"^ \* ?", "", comment[2:-2], flags=re.M).strip()


def read_entries(path: Path) -> list[Entry]:
    """The first is the comment on the whole header."""
    text = path.read_text(encoding="utf-8")
    entries, at = [Entry(1)], 0
    while at < len(text):
        line = text.count("\n", 0, at) + 1
        piece = PIECE.match(text, at)
        if not piece:
            raise HeaderError(f"{path}:{line}: this is not a comment or a declaration")
        at = piece.end()
        if piece["blank"]:
            entries.append(Entry(line + 1))
        elif piece["comment"]:
            entries.append(Entry(line, words_of(piece["comment"])))
        elif included := re.match(r'#include "(.*)"', piece[0]):
            entries[-1].includes.append(included[1])
        elif not piece["plumbing"]:
            entries[-1].declarations.append(Declaration(piece[0].rstrip()))
    return [entry for entry in entries if entry.comment or entry.declarations]


def missing_comments(path: Path, entries: list[Entry]) -> list[str]:
    """Sharing a comment must be meant, or a call added under another would pass for described."""
    faults = []
    if not entries or entries[0].line != 1 or entries[0].declarations:
        faults.append(f"{path}:1: the header has no comment")
    for entry in entries:
        sharers = [one.name.removesuffix("_sized") for one in entry.declarations
                   if one.is_function or one.is_type]
        if not entry.comment:
            faults.append(f"{path}:{entry.line}: {entry.declarations[0].name} has no comment")
        elif len(set(sharers)) > 1 and not re.search(r"\b(These|Each|Both)\b", entry.comment):
            faults.append(f"{path}:{entry.line}: {sharers[1]} has no comment of its own, and the"
                          ' one above does not say "These", "Each" or "Both"')
    return faults
