"""Input, the picture, sound and saves, through probe/main.c."""

import json
import re

from PIL import Image, ImageOps

from browser import CTRL, ROOT, SHIFT, BrowserTest, port, scaled, stand_ins

SAVE, DELETE, NEGATIVE, BAD_SHADER, FULLSCREEN, RUMBLE, CHIME, TYPE, WINDOW, QUIT = "1234567890"


def frame() -> Image.Image:
    colors = Image.frombytes("RGB", (2, 2), bytes.fromhex("ff0000 00ff00 0000ff 806040"))
    return colors.resize((160, 90), Image.Resampling.NEAREST)


class ProbeTest(BrowserTest):
    def start(self, saves: int = 0) -> None:
        self.visit("probe")
        self.assertIn("kernels wasm", self.until_said(f"saves {saves}"))
        self.js("spy.lines.length = 0")

    def assert_says(self, *lines: str) -> None:
        """A new tab gains the focus whenever it likes."""
        said = [line for line in self.until_said(lines[-1]) if line != "focus gained"]
        self.assertEqual(said, list(lines))

    def ask(self, digit: str, outcome: str = "done") -> list[str]:
        self.press("Digit" + digit, digit)
        lines = self.until_said(f"key up {29 + (int(digit) or 10)} symbol {ord(digit)} modifiers 0")
        self.assertIn(outcome, lines)
        return lines


class Keys(ProbeTest):
    def test_every_named_key_has_its_number(self) -> None:
        header = (ROOT / "include/playfield/key.h").read_text()
        renamed = {"EQUALS": "Equal", "APOSTROPHE": "Quote", "GRAVE": "Backquote",
                   "NON_US_BACKSLASH": "IntlBackslash", "MENU": "ContextMenu",
                   "KEYPAD_MINUS": "NumpadSubtract", "KEYPAD_PLUS": "NumpadAdd",
                   "KEYPAD_PERIOD": "NumpadDecimal"}
        rules = [(r"^([A-Z])$", r"KEY_\1"), (r"^(LEFT|RIGHT)_(.*)", r"\2_\1"), ("CTRL", "CONTROL"),
                 (r"^(LEFT|RIGHT|UP|DOWN)$", r"ARROW_\1"), ("KEYPAD", "NUMPAD"), ("SUPER", "META")]
        self.start()
        expected = []
        for name, number in re.findall(r"PF_KEY_(\w+) = (\d+),", header):
            if name == "NONE" or name.isdigit():  # `ask` checks the digits
                continue
            code = name
            for pattern, replacement in rules:
                code = re.sub(pattern, replacement, code)
            code = renamed.get(name, code.title().replace("_", ""))
            expected.append((code, f"key down {number} symbol 0 modifiers 0"))
        self.js(f"{json.dumps(expected)}.forEach(([code]) => "
                "dispatchEvent(new KeyboardEvent('keydown', {code})))")
        self.assert_says(*(line for _, line in expected))

    def test_symbols_modifiers_and_repeats(self) -> None:
        self.start()
        self.key("KeyQ", True, "й")
        self.key("KeyQ", True, "Й", autoRepeat=True, modifiers=SHIFT)
        self.key("KeyQ", False, "й")
        self.key("Slash", True, "?", modifiers=SHIFT | CTRL)
        self.assert_says("key down 20 symbol 1081 modifiers 0",
                         "key repeat 20 symbol 1081 modifiers 1",
                         "key up 20 symbol 1081 modifiers 0", "key down 56 symbol 47 modifiers 3")

    def test_the_browser_keeps_only_its_own_keys(self) -> None:
        self.start()
        for code in ["Space", "ArrowDown", "Tab", "F3"]:
            self.press(code)
        self.press("KeyS", "s", modifiers=CTRL)
        self.press("Minus", "-", modifiers=CTRL)
        self.press("F12")
        self.until_js("spy.passedKeys.includes('F12')")
        self.assertEqual(self.js("spy.passedKeys"), ["Minus", "F12"])

    def test_text_comes_only_while_typing(self) -> None:
        self.start()
        self.key("KeyA", True, "a", text="a")
        self.assertNotIn("text a", self.ask(TYPE))
        self.until_js("document.activeElement.id == 'typing'")
        self.key("KeyB", True, "b", text="b")
        self.send("Input.imeSetComposition", text="に", selectionStart=1, selectionEnd=1)
        self.send("Input.insertText", text="日😀")
        self.assert_says("key down 5 symbol 98 modifiers 0", "text b", "text 日", "text 😀")

    def test_in_another_sites_iframe_keys_are_let_go_with_the_focus(self) -> None:
        stand_ins["host.html"] = (
            f"<body style='margin:0'><iframe src='http://127.0.0.1:{port(1)}/probe/?v=1' "
            "style='border:0;display:block' width=320 height=180></iframe>").encode()
        self.driver.get(f"{self.origin}/host.html")
        self.driver.switch_to.frame(0)
        self.until_said("saves 0")
        self.until(lambda: self.screenshot().crop((0, 0, 320, 180)).tobytes() ==
                   scaled(frame(), 2, (320, 180)).tobytes(), "the picture")
        self.click(100, 100)
        self.assertIn("focus gained", self.until_said("mouse up 1 at 50 50"))
        self.ask(SAVE)
        self.ask(FULLSCREEN, "failed")  # this iframe is not allowed it
        self.key("ArrowRight", True)
        self.until_said("key down 79 symbol 0 modifiers 0")
        self.click(500, 300)
        self.assert_says("key up 79 symbol 0 modifiers 0", "focus lost")


class Pointers(ProbeTest):
    def test_the_mouse_is_in_the_frames_pixels(self) -> None:
        self.set_screen(400, 180, 2)  # a scale of 4, between bars of 80
        self.start()
        self.mouse("Moved", 60, 100)
        self.until_said("mouse at 10 50 by 0 0")
        self.click(81, 120, "right")
        self.assert_says("mouse at 20.5 60 by 10.5 10", "mouse down 3 at 20.5 60",
                         "mouse up 3 at 20.5 60")
        self.set_screen(400, 180)
        self.until_said("resize 400 180")
        self.mouse("Wheel", 81, 120, deltaX=0, deltaY=-100)
        self.assert_says("wheel 0 1")

    def test_a_finger_is_the_mouse_and_the_pad_a_gamepad(self) -> None:
        self.set_screen(640, 360, phone=True)
        self.start()
        self.touch("Start", (320, 200))
        self.touch("Move", (360, 200))
        self.touch("End")
        self.assert_says("mouse at 80 50 by 0 0", "mouse down 1 at 80 50",
                         "mouse at 90 50 by 10 0", "mouse up 1 at 90 50")
        stick = self.spot("stick", 0.25, 0.8)
        self.touch("Start", stick)
        self.assert_says("pad 0 added", "pad 0 axis 1 -0.5", "pad 0 axis 2 0.6")
        self.touch("Start", stick, self.spot("south"))
        self.touch("Move", stick, self.spot("north"))
        self.assert_says("pad 0 down 1", "pad 0 up 1", "pad 0 down 4")
        self.screenshot()
        self.press("KeyA", "a")
        self.assertEqual(self.until_said("pad 0 axis 2 0.0"),
                         ["pad 0 up 4", "pad 0 axis 1 0.0", "pad 0 axis 2 0.0"])
        self.until_shown(scaled(frame(), 4, (640, 360)))

    def test_gamepads(self) -> None:
        self.inject("""spy.pads = [null, null];
            navigator.getGamepads = () => spy.pads;
            spy.plug = index => spy.pads[index] = {
                index, id: "mock", mapping: "standard", connected: true, timestamp: 0,
                axes: [0, 0, 0, 0],
                buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})),
                vibrationActuator: {playEffect: async (...effect) => spy.effect = effect}}""")
        self.start()
        self.ask(RUMBLE, "failed")
        self.js("spy.plug(1)")
        self.assert_says("pad 0 added")
        self.js("spy.plug(0)")
        self.assert_says("pad 1 added")
        for index, button in [*enumerate([1, 2, 3, 4, 10, 11]),
                              *enumerate([5, 7, 8, 9, 12, 13, 14, 15, 6], 8)]:
            self.js(f"spy.pads[0].buttons[{index}].pressed = true")
            self.assert_says(f"pad 1 down {button}")
        self.js("spy.pads[1].axes[3] = -0.5, spy.pads[1].buttons[7] = {pressed: true, value: 0.8}")
        self.assert_says("pad 0 axis 4 -0.5", "pad 0 axis 6 0.8")
        self.ask(RUMBLE)
        self.assertEqual(self.js("spy.effect"), [
            "dual-rumble", {"duration": 500, "strongMagnitude": 0.25, "weakMagnitude": 0.75}])
        self.js("spy.pads[0] = null")
        self.assert_says("pad 1 removed")


class Picture(ProbeTest):
    def test_resizing_counts_the_displays_pixels(self) -> None:
        self.start()
        self.until_shown(scaled(frame(), 4, (640, 360)))
        screens = [(501, 400, 1, 3), (300, 200, 3, 5), (400, 300, 1.5, 3)]
        for width, height, density, scale in screens:
            room = int(width * density), int(height * density)
            self.set_screen(width, height, density)
            self.until_said("resize %d %d" % room)
            self.until_shown(scaled(frame(), scale, room))

    def test_a_shader_outlasts_the_loss_of_webgl(self) -> None:
        self.start()
        self.ask(NEGATIVE)
        negative = scaled(ImageOps.invert(frame()), 4, (640, 360))
        self.until_shown(negative)
        self.js("(spy.gl = canvas.getContext('webgl2').getExtension('WEBGL_lose_context'), "
                "canvas.addEventListener('webglcontextlost', () => spy.lost = true), "
                "spy.gl.loseContext())")
        self.until_js("spy.lost")
        self.ask(SAVE)
        self.js("spy.gl.restoreContext()")
        self.assert_says("resize 640 360")
        self.until_shown(negative)

    def test_a_bad_shader_and_a_second_window_are_reported_and_the_game_goes_on(self) -> None:
        self.start()
        self.press("Digit" + BAD_SHADER)
        self.until_js("spy.lines.some(line => /shader:2: .*nothing/.test(line))")
        self.press("Digit" + WINDOW)
        self.until_js("spy.lines.some(line => /a page has only one/.test(line))")
        self.ask(SAVE)
        self.until_shown(scaled(frame(), 4, (640, 360)))

    def test_full_screen_by_the_game_and_by_the_button(self) -> None:
        self.start()
        self.ask(FULLSCREEN)
        self.until_js("!!document.fullscreenElement")
        self.ask(FULLSCREEN)
        self.until_js("!document.fullscreenElement")
        self.mouse("Moved", 600, 20)
        self.until_js("!document.getElementById('fullscreen').hidden")
        self.click(*self.spot("fullscreen"))
        self.until_js("!!document.fullscreenElement")
        self.screenshot()

    def test_the_end_offers_another_start(self) -> None:
        self.start()
        self.press("Digit" + QUIT)
        self.assertEqual(self.until_message(), "The game has ended.")
        self.js("spy.lines.length = 0")
        self.click(*self.spot("again"))
        self.until_said("saves 0")


class Sound(ProbeTest):
    def listen(self, seconds: float) -> dict[str, float]:
        self.js("spy.heard = {left: 0, right: 0, difference: 0, frames: 0}")
        enough = f"spy.heard.frames > spy.audio.sampleRate * {seconds}"
        return dict(self.until_js(f"{enough} && spy.heard"))

    def test_music_waits_for_a_gesture_and_earlier_effects_are_dropped(self) -> None:
        self.start()
        self.assertEqual(self.until_js("spy.audio?.state"), "suspended")
        self.press("KeyA", "a")
        heard = self.until_js("spy.heard.frames > spy.audio.sampleRate * 2 && spy.heard")
        self.assertGreater(heard["left"], 0.02)
        self.assertLess(heard["difference"], 0.001)  # the chime would be on the left
        self.assertGreater(self.listen(0.5)["left"], 0.02)  # past what was queued at first
        self.ask(CHIME)
        self.until_js("spy.heard.difference > 0.02")
        self.until(lambda: self.listen(0.2)["right"] < 0.001, "silence")


class Saves(ProbeTest):
    def test_a_save_survives_a_reload_until_it_is_deleted(self) -> None:
        self.start()
        self.ask(SAVE)
        self.ask(SAVE)
        self.start(saves=2)
        self.ask(DELETE)
        self.start(saves=0)

    def test_with_the_storage_full_a_write_fails_and_the_old_save_stays(self) -> None:
        self.start()
        self.ask(SAVE)
        self.js("Storage.prototype.setItem = () => { throw new DOMException('full') }")
        self.assertRegex("\n".join(self.ask(SAVE, "failed")), "slot-main.save: No space left")
        self.start(saves=1)

    def test_with_storage_denied_the_game_runs_and_a_write_fails(self) -> None:
        self.inject("Object.defineProperty(window, 'localStorage', {get() { throw Error('no') }})")
        self.start()
        self.assertRegex("\n".join(self.ask(SAVE, "failed")), "slot-main.save: Permission denied")
