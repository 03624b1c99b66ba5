"""Loading, and what a player is told when that fails."""

import gzip
import threading

from browser import SITE, BrowserTest, encodings, stand_ins


def cut_before_zipping(name: str) -> None:
    stand_ins[name] = gzip.compress(gzip.decompress((SITE / name).read_bytes())[:-100], 1)


class Page(BrowserTest):
    def test_the_bar_shows_what_has_come_and_the_title_stays_text(self) -> None:
        stand_ins["probe/game.wasm.gz"] = sent = threading.Event()
        self.addCleanup(sent.set)
        self.visit("probe")
        pack, wasm = ((SITE / f"probe/game.{kind}.gz").stat().st_size for kind in ["pack", "wasm"])
        self.until_js(f"document.getElementById('progress').value == {pack} / {pack + wasm}")
        self.screenshot()
        title = "</title><b>Tom & \"Jerry's\"</b>; @pad@ $<1:é> &lt;"
        self.assertEqual(self.js("[document.title, document.querySelector('h1').innerText]"),
                         [title, title])
        sent.set()
        self.until_playing()
        self.assertEqual(self.js("document.title"), "<i>Probe</i> & é")

    def test_a_missing_file_is_named(self) -> None:
        for name, cause in [("game.pack.gz", ": the server answered 404"), ("game.js", ""),
                            ("game.wasm.gz", ": the server answered 404")]:
            stand_ins.clear()
            stand_ins["hop/" + name] = 404
            self.send("Network.clearBrowserCache")
            self.visit("hop")
            self.assertEqual(self.until_message(), f"Cannot load {name}{cause}.")

    def test_a_host_may_have_the_browser_unzip_the_files(self) -> None:
        for name in ["hop/game.pack.gz", "hop/game.wasm.gz"]:
            stand_ins[name], encodings[name] = (SITE / name).read_bytes(), "gzip"
        self.visit("hop")
        self.until_playing()
        self.assertEqual(self.js("document.getElementById('progress').value"), 1)

    def test_a_cut_download_is_named(self) -> None:
        stand_ins["hop/game.pack.gz"] = (SITE / "hop/game.pack.gz").read_bytes()[:-100]
        self.visit("hop")
        self.assertEqual(self.until_message(), "Cannot load game.pack.gz: it is damaged.")

    def test_a_cut_program_is_named(self) -> None:
        cut_before_zipping("hop/game.wasm.gz")
        self.visit("hop")
        self.assertIn("game.wasm.gz is damaged", self.until_message())

    def test_a_cut_pack_shows_the_games_error(self) -> None:
        cut_before_zipping("hop/game.pack.gz")
        self.visit("hop")
        self.assertEqual(self.until_message(), "The game has stopped with an error.")
        self.assertRegex(self.js("document.getElementById('details').innerText"), "game.pack.*cut")
        self.screenshot()

    def test_without_webgl_2(self) -> None:
        self.inject("HTMLCanvasElement.prototype.getContext = () => null")
        self.visit("hop")
        self.assertIn("needs WebGL 2", self.until_message())

    def test_opened_as_a_file(self) -> None:
        self.driver.get((SITE / "hop/index.html").as_uri())
        self.assertIn("must come from a web server", self.until_message())

    def test_a_failure_after_the_first_frames_is_shown(self) -> None:
        self.visit("probe", ["--ticks", "3", "--expect-state", "other"])
        self.assertEqual(self.until_message(), "The game has stopped with an error.")
