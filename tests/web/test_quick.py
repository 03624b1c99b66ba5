"""examples/saves, played with real keys. This is all of check.sh's quick form."""

from browser import same_picture
from game import GameTest


class Quick(GameTest):
    def test_a_saved_world_survives_a_reload_and_looks_as_it_does_natively(self) -> None:
        self.set_screen(960, 600)
        self.visit_with_time_stopped("saves")
        self.hold("ArrowRight", 60)
        self.hold("Space", 60)
        self.hold("KeyS", 2)
        self.visit_with_time_stopped("saves")
        self.js("spy.pass(100)")
        shown = self.screenshot()
        saves = self.stored_file("slot-main.save").parent
        resumed = self.native_picture("examples/saves", "--ticks", "101", "--saves", saves)
        self.assertTrue(same_picture(shown, resumed))
        afresh = self.native_picture("examples/saves", "--ticks", "101")
        self.assertFalse(same_picture(shown, afresh))
        self.assertEqual(self.js("spy.lines"), [])
