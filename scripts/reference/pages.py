"""Turns the headers' entries into pages of Markdown."""

import itertools
import os
import re
import textwrap

from headers import NAME, Declaration, Entry

GENERATED = "<!-- Generated from include/playfield by scripts/reference/write.py. -->\n"
MENTION = re.compile(r"""(?P<code>`[^`]*`) | (?P<name>\b(?:pf|PF)_\w+) | docs/(?P<page>[\w-]+)\.md
                       | \b(?P<header>\w+)\.h\b | (?P<special>[*<_\\\[])""", re.X)


def as_called(declarations: list[Declaration]) -> list[Declaration]:
    """A macro over a `_sized` function becomes that function, less the sizes that it supplies."""
    texts = {one.name: one.text for one in declarations}
    shown = []
    for one in declarations:
        macro = texts.get(one.name.removesuffix("_sized"), "")
        if one.is_function and one.name.endswith("_sized") and macro:
            whole = " ".join(one.text.replace("_sized(", "(").split())
            sizes = macro.count("sizeof(")
            shown.append(Declaration(re.sub(rf"(, size_t \w+){{{sizes}}}\)", ")", whole)))
        elif one.name + "_sized" not in texts:
            shown.append(one)
    return shown


def listing(declaration: Declaration) -> str:
    if not declaration.is_function:
        return re.sub(r" +\\\n", " \\\\\n", declaration.text)
    whole = re.sub(r"^PF_API | PF_PRINTF\(.*\)", "", " ".join(declaration.text.split()))
    unbroken = re.sub(r"(?<!,) ", "\0", whole)
    indent = " " * (whole.index("(") + 1)
    return textwrap.fill(unbroken, 100, subsequent_indent=indent).replace("\0", " ")


def first_sentence(comment: str) -> str:
    return re.split(r"(?<=\.) ", " ".join(comment.split("\n\n")[0].split()))[0]


def names_in(entry: Entry) -> list[str]:
    return list(dict.fromkeys(one.name for one in as_called(entry.declarations)))


def heading(names: list[str]) -> str:
    if len(names) <= 3:
        return ", ".join(names)
    shared = os.path.commonprefix(names).rpartition("_")[0]
    return f"{shared}_…" if shared.count("_") else f"{names[0]} and others"


class Reference:
    def __init__(self, headers: dict[str, list[Entry]]) -> None:
        self.headers = headers
        self.homes: dict[str, str] = {}  # of each name: its page and anchor
        self.types: set[str] = set()
        for header, entries in headers.items():
            for one in (one for entry in entries for one in as_called(entry.declarations)):
                if "{" in one.code or one.name not in self.homes:  # and not where it is foretold
                    home = f"{header}.md#{one.name.lower()}"
                    self.homes.update(dict.fromkeys([one.name, *one.constants], home))
                if one.is_type:
                    self.types.add(one.name)

    def link(self, name: str) -> str:
        return f"[`{name}`]({self.homes[name]})" if name in self.homes else f"`{name}`"

    def marked_up(self, found: re.Match[str]) -> str:
        if found["name"]:
            return self.link(found["name"])
        if found["page"]:
            return f"[{found[0]}](../{found['page']}.md)"
        if found["header"]:
            return f"[{found[0]}]({found['header']}.md)"
        return found["code"] or "\\" + found["special"]

    def prose(self, comment: str) -> str:
        """Lines that are indented by four are an example."""
        blocks = []
        for example in re.split(r"((?:^    .*\n?)+)", comment, flags=re.M):
            if example.startswith("    "):
                language = "glsl" if "void main()" in example else "c" if "(" in example else "text"
                blocks.append(f"```{language}\n{textwrap.dedent(example).rstrip()}\n```")
            elif example.strip():
                blocks.append(MENTION.sub(self.marked_up, example.strip()))
        return "\n\n".join(blocks)

    def section(self, entry: Entry) -> str:
        if not entry.declarations:
            return "---\n\n" + textwrap.indent(self.prose(entry.comment), "> ", lambda _: True)
        names, shown = names_in(entry), as_called(entry.declarations)
        anchors = "".join(f'<a name="{name.lower()}"></a>' for name in names)
        used = dict.fromkeys(name for one in shown for name in NAME.findall(one.code))
        types = [self.link(name) for name in used if name in self.types - {"pf_game", *names}]
        code = "```c declaration\n" + "\n".join(map(listing, shown)) + "\n```"
        words = self.prose(entry.comment)
        return "\n\n".join(filter(None, [
            anchors if len(names) > 1 else "",
            f"## {heading(names)}".replace("_…", "\\_…"),
            *([words, code] if shown[0].is_type else [code, words]),
            f"<sub>Types: {', '.join(types)}</sub>" if types else ""]))

    def contents(self, entries: list[Entry]) -> str:
        kinds: dict[str, dict[str, None]] = {"Calls": {}, "Types": {}, "Constants and macros": {}}
        for one in (one for entry in entries for one in as_called(entry.declarations)):
            is_constant = one.name.startswith("PF_")
            kind = "Constants and macros" if is_constant else "Types" if one.is_type else "Calls"
            kinds[kind][f"[`{one.name}`](#{one.name.lower()})"] = None
        return "\n".join(f"- **{kind}:** {', '.join(links)}" for kind, links in kinds.items()
                         if links)

    def page(self, header: str) -> str:
        about, *entries = self.headers[header]
        return "\n\n".join([
            f"{GENERATED}# {header}.h",
            "[All headers](README.md) · [All names](names.md) · [The rules](types.md) · "
            f"[Source](../../include/playfield/{header}.h)",
            self.prose(about.comment), self.contents(entries), *map(self.section, entries)]) + "\n"

    def index(self, umbrella: list[Entry]) -> str:
        """It has the groups in which playfield.h includes the others."""
        about, *groups = umbrella
        blocks = [f"{GENERATED}# API reference", self.prose(about.comment),
                  "There is also a list of [all names](names.md). A call that takes a descriptor is"
                  " a macro, and is shown here as the function that it stands for."]
        for group in groups:
            rows = [f"| [{name}]({name[:-2]}.md) | "
                    f"{self.prose(first_sentence(self.headers[name[:-2]][0].comment))} |"
                    for name in group.includes]
            blocks += [f"## {group.comment.rstrip('.')}",
                       "\n".join(["| header | about |", "| --- | --- |", *rows])]
        return "\n\n".join(blocks) + "\n"

    def names(self) -> str:
        blocks = [f"{GENERATED}# All names", "[All headers](README.md)"]
        ordered = sorted(self.homes, key=lambda name: (name[3].lower(), name.swapcase()))
        for letter, names in itertools.groupby(ordered, lambda name: name[3].upper()):
            blocks += [f"## {letter}", ",\n".join(map(self.link, names))]
        return "\n\n".join(blocks) + "\n"
