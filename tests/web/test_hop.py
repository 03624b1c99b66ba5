"""hop: its size, its replay, and its picture after real keys."""

import gzip
import unittest
import zipfile

from browser import ROOT, SITE, same_picture
from game import GameTest

MOST_BYTES = 300_000


class Folder(unittest.TestCase):
    def test_hop_is_small(self) -> None:
        sizes = {file.name: len(file.read_bytes() if file.suffix == ".gz"
                                else gzip.compress(file.read_bytes(), 6))
                 for file in sorted((SITE / "hop").iterdir()) if file.name != "licenses"}
        print(f"\nhop is a download of {sum(sizes.values())} bytes: {sizes}")
        self.assertLess(sum(sizes.values()), MOST_BYTES)

    def test_the_zip_holds_the_folder_with_the_page_on_top(self) -> None:
        folder = SITE / "hop"
        with zipfile.ZipFile(SITE / "hop.zip") as archive:
            zipped = {item.filename: archive.read(item)
                      for item in archive.infolist() if not item.is_dir()}
        self.assertLessEqual({"index.html", "licenses/playfield.txt"}, zipped.keys())
        self.assertEqual(zipped, {str(file.relative_to(folder)): file.read_bytes()
                                  for file in folder.rglob("*") if file.is_file()})


class Hop(GameTest):
    def test_replay_of_hop(self) -> None:
        self.assert_replay_agrees("hop", "examples/hop", ROOT / "examples/hop/demo.replay")

    def test_keys_give_the_native_picture(self) -> None:
        self.set_screen(960, 600)
        self.visit_with_time_stopped("hop", "--record", "run.replay", "--ticks", "260")
        self.key("ArrowRight", True)
        self.js("spy.pass(40)")
        self.hold("Space", 50)
        self.key("ArrowRight", False)
        self.js("spy.pass(160)")
        shown = self.screenshot()
        self.js("spy.pass(20)")
        self.assertEqual(self.until_message(), "The game has ended.")
        replay = self.recording("run.replay")
        ticks = ["--ticks", "251"]
        played = self.native_picture("examples/hop", "--replay", replay, *ticks)
        self.assertTrue(same_picture(shown, played))
        self.assertFalse(same_picture(shown, self.native_picture("examples/hop", *ticks)))

    def test_the_pad_on_a_phone_moves_the_player(self) -> None:
        self.set_screen(600, 300, 2, phone=True)
        self.visit_with_time_stopped("hop", "--record", "run.replay", "--ticks", "60")
        self.touch("Start", self.spot("dpad", 0.9, 0.6))
        self.js("spy.pass(20)")
        self.touch("Start", self.spot("dpad", 0.9, 0.6), self.spot("south"))
        self.js("spy.pass(10)")
        self.screenshot()
        self.touch("End")
        self.js("spy.pass(40)")
        self.until_message()
        pressed = [line.split()[-1] for line in self.recording("run.replay").read_text().split("\n")
                   if "pad_down" in line]
        self.assertEqual(pressed, ["pad_button=right", "pad_button=south"])
