"""Turns a page's pieces of C into whole files. docs/architecture.md gives the rules."""

import re
from dataclasses import dataclass

ALWAYS_GIVEN = "pf_game *game; pf_entity self; pf_context *context;"
INCLUDES = "".join(f"#include <{name}.h>\n" for name in (
    "playfield/playfield", "math", "stddef", "stdio", "stdlib", "string"))

NOT_CODE = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""", re.S)
WORD = re.compile(r"[A-Za-z_]\w*")
TYPE = re.compile(r"\s*(enum|struct|union)\b\s*(\w*)\s*\{")
FUNCTION = re.compile(r"\s*(?!else\b|return\b)\w+[\w\s*]*[\s*]\w+\([^;{}=]*\)\s*[{;]")
FILE_SCOPE = re.compile(r"\s*(#|static\b|extern\b|typedef\b)")


@dataclass(frozen=True)
class Item:
    """One declaration or statement."""
    text: str
    code: str  # the text, with its comments and strings blanked
    line: int

    def is_definition(self) -> bool:
        return any(kind.match(self.code) for kind in (FILE_SCOPE, TYPE, FUNCTION))

    def uses(self) -> list[str]:
        tags = re.findall(r"\b(?:enum|struct|union) \w+", self.code)
        return tags + WORD.findall(self.code)

    def names(self) -> list[str]:
        """What it declares."""
        if directive := re.match(r"\s*#\s*(?:define\s+(\w+))?", self.code):
            return [directive[1]] if directive[1] else []
        names = []
        if tagged := TYPE.match(re.sub(r"^\s*typedef", "", self.code)):
            names.append(f"{tagged[1]} {tagged[2]}")
            if tagged[1] == "enum":
                names += re.findall(r"[{,]\s*(\w+)", self.code)
        outside, nested = self.code, 1
        while nested:
            outside, nested = re.subn(r"\([^()]*\)|\{[^{}]*\}|\[[^\[\]]*\]", "@", outside)
        if not tagged or self.code.lstrip().startswith("typedef"):
            for declarator in outside.split(","):
                names += WORD.findall(declarator.split("=")[0])[-1:]
        return names


def split(text: str, line: int) -> list[Item]:
    """Cuts C that starts on a line into items. None of the text is left out."""
    code = NOT_CODE.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), text)
    ends, depth = [0], 0
    for mark in re.finditer(r"^[ \t]*#(?:\\\n|.)*|[;(){}]", code, re.M):
        depth += (mark[0] in "({") - (mark[0] in ")}")
        start = ends[-1]
        ends_block = mark[0] == "}" and not (
            TYPE.match(code, start) or re.match(r"[^{(]*=|\s*typedef", code[start:]))
        if depth == 0 and (mark[0] == ";" or "#" in mark[0] or ends_block):
            ends.append(mark.end())
    ends.append(len(text))
    return [Item(text[start:end], code[start:end], line + text.count("\n", 0, start))
            for start, end in zip(ends, ends[1:]) if code[start:end].strip()]


class Scope:
    """What a page has defined or been given so far. The latest of each name counts."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.known: dict[str, Item] = {}
        self.give(ALWAYS_GIVEN, 1)

    def give(self, text: str, line: int) -> None:
        self.learn(split(text, line))

    def learn(self, items: list[Item]) -> None:
        self.known.update((name, item) for item in items for name in item.names())

    def whole_file(self, text: str, line: int) -> str:
        items = split(text, line)
        definitions = [item for item in items if item.is_definition()]
        statements = [item for item in items if not item.is_definition()]
        self.learn(definitions)
        borrowed = self.needed_by(items)
        variables = [item for item in borrowed if not item.is_definition()]
        directives = [item for item in definitions if item.code.lstrip().startswith("#include")]

        source = self.placed(directives) or INCLUDES
        source += self.placed([item for item in borrowed if item.is_definition()])
        source += self.placed([item for item in definitions if item not in directives])
        if statements:
            source += self.placed(variables)
            source += '#pragma GCC diagnostic ignored "-Wshadow"\n'  # they may hide what is given
            source += f"static int fragment(void) {{\n{self.placed(statements)}return 0; }}\n"
        return source

    def needed_by(self, items: list[Item]) -> list[Item]:
        """Earlier items that these use, each after those that it uses."""
        seen, ordered = set(items), []

        def visit(user: Item) -> None:
            for name in user.uses():
                item = self.known.get(name)
                if item and item not in seen:
                    seen.add(item)
                    visit(item)
                    ordered.append(item)

        for item in items:
            visit(item)
        return ordered

    def placed(self, items: list[Item]) -> str:
        return "".join(f'#line {item.line} "{self.path}"\n{item.text}\n' for item in items)
