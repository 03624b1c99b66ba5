"""Each kind of mistake in a page is caught, at its line."""

import tempfile
import unittest
from pathlib import Path

from check_pages import check_page


def faults(text: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "page.md")
        path.write_text(text, encoding="utf-8")
        return "\n".join(map(str, check_page(path)))


def c(code: str) -> str:
    return f"```c\n{code}\n```\n"


class Snippets(unittest.TestCase):
    def test_a_wrong_statement_is_named_by_its_own_line(self) -> None:
        for wrong in ("pf_game_tick(self);", "pf_game_tock(game);", "int half = 0.5 * self;",
                      "pf_stage_load(game, &(pf_stage_desc){.mop = 0});", "pf_game_tick(game"):
            with self.subTest(wrong):
                page = "# Title\n\n" + c(f"static int count;\ncount++;\n{wrong}")
                self.assertRegex(faults(page), r"page\.md:6:\d+: error")

    def test_a_warning_fails(self) -> None:
        self.assertIn("page.md:2:", faults(c("int ticks = pf_game_draw_fraction(game);")))

    def test_a_function_is_not_given_the_game(self) -> None:
        self.assertIn("page.md:2:", faults(c("static void go(void) { pf_game_tick(game); }")))

    def test_what_is_given_holds_for_the_rest_of_the_page(self) -> None:
        use = c("pf_entity_face(game, boss, LEFT);")
        self.assertIn("boss", faults(use))
        given = "<!-- given: enum { LEFT = -1 }; pf_entity boss; -->\n"
        self.assertEqual(faults(given + use + use), "")

    def test_later_snippets_use_the_latest_definition(self) -> None:
        first = c("struct foe { int hp; };\nstatic int hp(struct foe *foe) { return foe->hp; }")
        self.assertEqual(faults(first + c("hp(NULL);")), "")
        second = c("static int hp(void) { return 1; }")
        self.assertEqual(faults(first + second + c("hp();")), "")
        self.assertIn("page.md:9:", faults(first + second + c("hp(NULL);")))

    def test_a_snippet_that_includes_gets_no_other_headers(self) -> None:
        self.assertIn("puts", faults(c('#include <stddef.h>\nint main(void) { puts(""); }')))

    def test_no_block_escapes(self) -> None:
        for block in ("```\nx\n```", "```C\nx\n```", "```c declaration\nx\n```", "    x",
                      "<pre>x</pre>", "> ```c\n> x\n> ```"):
            with self.subTest(block):
                self.assertIn("page.md:3:", faults(f"Text\n\n{block}\n"))

    def test_a_shader_must_suit_both_dialects(self) -> None:
        shader = "```glsl\nvoid main() {{ color = texture(u_frame, v_uv) * {}; }}\n```\n"
        self.assertEqual(faults(shader.format("2.0")), "")
        self.assertIn("page.md:1:", faults(shader.format("2")))


class Mentions(unittest.TestCase):
    def test_links(self) -> None:
        page = "# The `pf_game`, first\n\n[a](#the-pf_game-first) [b](page.md)\n"
        self.assertEqual(faults(page), "")
        for wrong in ("[c](gone.md)", "![c](gone.png)", "[c](page.md#second)"):
            with self.subTest(wrong):
                self.assertIn("page.md:4:", faults(page + wrong))

    def test_names(self) -> None:
        self.assertEqual(faults("`pf_game_run`, `PF_KEY_*`"), "")
        self.assertIn("page.md:3: no header declares PF_GONE", faults("| a |\n| - |\n| PF_GONE |"))
