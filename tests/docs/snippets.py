"""Compiles each block of C and GLSL on a page."""

import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from fragments import Scope
from page import Fault, Page

REFERENCE = Path("docs/api")
NOT_COMPILED = {"sh", "cmake", "text", "json", "xml", "html", "js", "make", "ini"}

# The project's own warnings, less those that only say that a fragment is one.
C_COMPILER = [os.environ.get("CC", "cc"), *"""
    -std=c11 -fsyntax-only -Iinclude -Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow
    -Wstrict-prototypes -Wvla -Wundef -Wformat=2 -Wwrite-strings -Wno-unused-function
    -Wno-unused-variable -Wno-unused-but-set-variable -xc -""".split()]
GLSL_COMPILER = ["glslangValidator", "--stdin", "-S", "frag"]
GLSL_VERSIONS = ("330 core", "300 es")


def shader_declarations() -> str:
    """What the engine puts before a game's shader."""
    source = Path("src/platform/gl/program.c").read_text(encoding="utf-8")
    literal = re.search(r'declarations\[\] =((?:\s*"[^"]*")+);', source)
    assert literal, "the shaders' declarations have moved"
    return "".join(re.findall(r'"([^"]*)"', literal[1])).replace("\\n", "\n")


def compile_with(command: list[str], source: str, page: Page, line: int) -> Iterator[Fault]:
    result = subprocess.run(command, input=source, encoding="utf-8", check=False,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if result.returncode != 0:
        yield Fault(page.path, line, f"this does not compile\n{result.stdout}")


def check_snippets(page: Page) -> Iterator[Fault]:
    scope = Scope(page.path.as_posix())
    for block in page.blocks:
        line = block.map[0] + 1 if block.map else 0
        if block.type == "html_block":
            if given := re.match(r"\s*<!-- given:(.*?)-->", block.content, re.S):
                scope.give(given[1], line)
            elif "<pre" in block.content:
                yield Fault(page.path, line, "code goes between ``` lines, to be compiled")
        elif block.type not in ("fence", "code_block") or block.info in NOT_COMPILED:
            continue
        elif block.info == "c declaration" and page.path.parent == REFERENCE:
            continue  # it is cut from a header, which the build compiles
        elif block.info == "c":
            source = scope.whole_file(block.content, line + 1)
            yield from compile_with(C_COMPILER, source, page, line)
        elif block.info == "glsl":
            for version in GLSL_VERSIONS:
                source = f"#version {version}\n{shader_declarations()}\n#line {line + 1}\n"
                yield from compile_with(GLSL_COMPILER, source + block.content, page, line)
        else:
            known = ", ".join(["c", "glsl", *sorted(NOT_COMPILED)])
            yield Fault(page.path, line, f"this block must name its language, one of: {known}")
