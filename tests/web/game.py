"""Compares a game in the browser with its native build."""

from pathlib import Path

from PIL import Image

from browser import SITE, BrowserTest, run_native, scaled, stand_ins

KEEP_PROGRAM = b""";
createProgram = (create => async settings => spy.program = await create(settings))(createProgram)"""


class GameTest(BrowserTest):
    def assert_replay_agrees(self, game: str, program: str | Path, replay: Path) -> None:
        flags = ["--hash", "--frame-hash", "--replay"]
        expected = run_native(program, *flags, replay).splitlines()
        self.assertRegex("\n".join(expected), "^frame [0-9a-f]{16}\n[0-9a-f]{16}$")
        self.visit(game, ["--headless", *flags, replay.name], [replay])
        self.assertEqual(self.until_message(), "The game has ended.")
        self.assertEqual(self.js("spy.lines"), expected)

    def visit_with_time_stopped(self, game: str, *flags: str) -> None:
        self.inject("spy.pass = spy.stopTime()")
        stand_ins[f"{game}/game.js"] = (SITE / game / "game.js").read_bytes() + KEEP_PROGRAM
        self.visit(game, flags)
        self.until_playing()

    def hold(self, code: str, frames: int) -> None:
        self.key(code, True)
        self.js(f"spy.pass({frames})")
        self.key(code, False)

    def native_picture(self, program: str, *flags: str | Path) -> Image.Image:
        run_native(program, *flags, "--screenshot", self.scratch / "native.png")
        return scaled(Image.open(self.scratch / "native.png").convert("RGB"), 2, (960, 600))

    def recording(self, name: str) -> Path:
        """Copies a replay out of the memory of a page whose time was stopped."""
        path = self.scratch / name
        path.write_text(self.js(f"spy.program.FS.readFile('{name}', {{encoding: 'utf8'}})"))
        return path

    def stored_file(self, ending: str) -> Path:
        """Copies a file out of the browser's storage."""
        (key, text), = [item for item in self.js("Object.entries(localStorage)")
                        if item[0].endswith(ending)]
        path = self.scratch / str(key).rsplit("/", 1)[1]
        path.write_bytes(text.encode("latin-1"))
        return path
