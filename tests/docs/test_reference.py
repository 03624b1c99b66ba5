"""The reference follows the headers, and refuses one that leaves something undescribed."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

LAMP = """/* Lamps. */

/* A lamp to light. */
typedef struct pf_lamp_desc {
    int watts;
} pf_lamp_desc;

/* Lights a pf_lamp_desc, if 0 < *watts*. */
#define pf_lamp_light(...) pf_lamp_light_sized((__VA_ARGS__), sizeof(pf_lamp_desc))
PF_API bool pf_lamp_light_sized(const pf_lamp_desc *desc, size_t desc_size);
"""


class Reference(unittest.TestCase):
    def setUp(self) -> None:
        self.project = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.headers = self.project / "include/playfield"
        self.headers.mkdir(parents=True)
        (self.headers / "playfield.h").write_text('/* All. */\n\n/* Light. */\n#include "lamp.h"\n')
        self.assertEqual(self.faults(LAMP), "")

    def faults(self, header: str, *flags: str) -> str:
        (self.headers / "lamp.h").write_text(header)
        command = [sys.executable, "scripts/reference/write.py", f"--project={self.project}"]
        result = subprocess.run([*command, *flags], capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 1 if result.stderr else 0)
        return result.stderr

    def test_a_call_is_shown_as_it_is_written(self) -> None:
        page = (self.project / "docs/api/lamp.md").read_text(encoding="utf-8")
        self.assertIn("\nbool pf_lamp_light(const pf_lamp_desc *desc);\n", page)
        self.assertIn(r"[`pf_lamp_desc`](lamp.md#pf_lamp_desc), if 0 \< \*watts\*.", page)

    def test_a_page_that_is_out_of_date_fails(self) -> None:
        self.assertEqual(self.faults(LAMP, "--check"), "")
        self.assertIn("lamp.md is out of date", self.faults(LAMP.replace("int", "long"), "--check"))

    def test_a_declaration_needs_a_comment(self) -> None:
        call = "PF_API void pf_lamp_dim(void);\n"
        self.assertIn("lamp.h:12: pf_lamp_dim has no comment", self.faults(f"{LAMP}\n{call}"))
        self.assertIn("pf_lamp_dim has no comment of its own", self.faults(LAMP + call))
        self.assertEqual(self.faults(LAMP.replace("Lights", "Each lights") + call), "")
