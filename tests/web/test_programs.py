"""The two games, more of the examples, and the oracle."""

from browser import ROOT
from game import GameTest


class Programs(GameTest):
    def test_replay_of_beacon(self) -> None:
        self.assert_replay_agrees("beacon", "games/beacon", ROOT / "games/beacon/ending.replay")

    def test_replay_of_firefly(self) -> None:
        self.assert_replay_agrees("firefly", "games/firefly", ROOT / "games/firefly/ending.replay")

    def test_the_games_start_with_sound(self) -> None:
        self.set_screen(960, 540)
        for game in ["beacon", "firefly"]:
            self.visit(game)
            self.until_playing()
            self.press("Enter")
            self.until_js("spy.heard.left > 0.01 && spy.heard.frames > spy.audio.sampleRate * 2")
            self.screenshot(game)
            self.assertEqual(self.js("spy.lines"), [])

    def test_the_oracle_passes(self) -> None:
        self.visit("oracle")
        self.assertEqual(self.until_message(), "The game has ended.", self.js("spy.lines"))

    def test_built_in_shaders_and_a_render_stack_run(self) -> None:
        self.visit_with_time_stopped("shaders")
        pictures = set()
        for number, (code, key) in enumerate([("Space", " ")] * 4 + [("KeyB", "b")]):
            self.press(code, key)
            self.js("spy.pass(2)")
            picture = self.screenshot(f"shader_{number}")
            self.assertGreater(len(set(picture.getdata())), 50)
            pictures.add(picture.tobytes())
        self.assertEqual(len(pictures), 5)
        self.assertEqual(self.js("[spy.lines, canvas.getContext('webgl2').getError()]"), [[], 0])

    def test_a_program_with_a_loop_of_its_own_runs(self) -> None:
        self.visit("valley")
        self.until_playing()
        self.until(lambda: len(set(self.screenshot().getdata())) > 50, "a picture")
        self.press("Escape")
        self.assertEqual(self.until_message(), "The game has ended.")
