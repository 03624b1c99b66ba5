"""A site on 127.0.0.1, and a tab of headless Chromium that a test drives as a player would."""

import atexit
import base64
import functools
import http.server
import io
import json
import os
import re
import shutil
import subprocess
import tempfile
import threading
import time
import unittest
from pathlib import Path
from typing import Any, Callable, Iterable, TypeVar

from PIL import Image, ImageChops
from selenium.webdriver.chrome.options import Options
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.chrome.webdriver import WebDriver

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
NATIVE = ROOT / "build"
SITE = NATIVE / "web" / "ship"
PATIENCE = 120  # seconds, to catch a hang
SHIFT, CTRL = 8, 2  # as the DevTools protocol has them

T = TypeVar("T")

# What is served in place of a file of the site: bytes, a status, or an event to wait for first.
stand_ins: dict[str, bytes | int | threading.Event] = {}
# The Content-Encoding of those bytes.
encodings: dict[str, str] = {}


class Handler(http.server.SimpleHTTPRequestHandler):
    """Sends no special header, unless `encodings` has one."""

    def do_GET(self) -> None:
        path = self.path.split("?")[0].lstrip("/")
        body = stand_ins.get(path)
        if isinstance(body, threading.Event):
            body.wait(PATIENCE)
        if isinstance(body, int):
            self.send_error(body)
        elif isinstance(body, bytes):
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(body)))
            if path in encodings:
                self.send_header("Content-Encoding", encodings[path])
            self.end_headers()
            self.wfile.write(body)
        else:
            super().do_GET()

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class Server(http.server.ThreadingHTTPServer):
    def handle_error(self, request: Any, client_address: Any) -> None:
        """A tab that is closed drops its connections."""


@functools.cache
def port(origin: int = 0) -> int:
    """Each origin is a server of its own, of the same site."""
    server = Server(("127.0.0.1", 0), functools.partial(Handler, directory=str(SITE)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.server_port


def start_chromium() -> WebDriver:
    options = Options()
    options.binary_location = shutil.which("chromium") or "chromium"
    for flag in ["headless", "enable-unsafe-swiftshader", "use-angle=swiftshader", "mute-audio",
                 "autoplay-policy=document-user-activation-required", "no-first-run",
                 "disable-background-networking", "disable-component-update", "disable-sync",
                 "disable-quic", "disable-dev-shm-usage",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]:
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return WebDriver(options=options, service=Service("chromedriver"))


def run_native(program: str | Path, *flags: str | Path) -> str:
    return subprocess.run([NATIVE / program, "--headless", *flags], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def scaled(frame: Image.Image, scale: int, room: tuple[int, int]) -> Image.Image:
    """The frame as a window of that size should show it."""
    window = Image.new("RGB", room)
    picture = frame.resize((frame.width * scale, frame.height * scale), Image.Resampling.NEAREST)
    window.paste(picture, ((room[0] - picture.width) // 2, (room[1] - picture.height) // 2))
    return window


def same_picture(a: Image.Image, b: Image.Image) -> bool:
    return a.size == b.size and not ImageChops.difference(a, b).getbbox()


class BrowserTest(unittest.TestCase):
    """Each test has a tab of its own, with nothing stored."""

    driver: WebDriver

    @classmethod
    def setUpClass(cls) -> None:
        if not hasattr(BrowserTest, "driver"):
            BrowserTest.driver = start_chromium()
            atexit.register(BrowserTest.driver.quit)

    def setUp(self) -> None:
        stand_ins.clear()
        encodings.clear()
        self.origin = f"http://127.0.0.1:{port()}"
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.open_tab()
        self.send("Storage.clearDataForOrigin", origin=self.origin, storageTypes="local_storage")

    def open_tab(self) -> None:
        first = self.driver.window_handles[0]
        self.driver.switch_to.new_window("tab")
        self.addCleanup(self.close_tab, self.driver.current_window_handle, first)
        self.inject((HERE / "spy.js").read_text())
        self.set_screen(640, 360)

    def close_tab(self, tab: str, first: str) -> None:
        self.driver.switch_to.window(tab)
        faults = self.js("spy.faults")
        self.driver.close()
        self.driver.switch_to.window(first)
        self.assertEqual(faults, [])

    def send(self, method: str, **parameters: Any) -> Any:
        return self.driver.execute_cdp_cmd(method, parameters)

    def js(self, expression: str) -> Any:
        return self.driver.execute_script("return " + expression)

    def inject(self, source: str) -> None:
        """Runs it before the scripts of each later page."""
        self.send("Page.addScriptToEvaluateOnNewDocument", source=source)

    def set_screen(self, width: int, height: int, density: float = 1, phone: bool = False) -> None:
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=density, mobile=phone)
        self.send("Emulation.setTouchEmulationEnabled", enabled=phone, maxTouchPoints=5)

    def visit(self, game: str, flags: Iterable[str] = (), files: Iterable[Path] = ()) -> None:
        """Opens the game's page, with those flags and files added to its settings."""
        def amend(found: re.Match[str]) -> str:
            settings = json.loads(found[0])
            settings["flags"] += flags
            for file in files:
                stand_ins[f"{game}/{file.name}"] = file.read_bytes()
                settings["files"][file.name] = file.stat().st_size
            return json.dumps(settings)

        if flags:
            page = (SITE / game / "index.html").read_text()
            stand_ins[f"{game}/index.html"] = re.sub(r'(?m)^{"build.*', amend, page).encode()
        self.driver.get(f"{self.origin}/{game}/index.html")

    def until(self, look: Callable[[], T], what: str) -> T:
        deadline = time.monotonic() + PATIENCE
        while not (found := look()):
            if time.monotonic() > deadline:
                self.screenshot()
                self.fail(f"Never saw {what}. The game said: {self.js('spy.lines')}")
            time.sleep(0.02)
        return found

    def until_js(self, expression: str) -> Any:
        return self.until(lambda: self.js(expression), expression)

    def until_playing(self) -> None:
        self.until_js("document.getElementById('notice').hidden")

    def until_message(self) -> str:
        return str(self.until_js("document.getElementById('message').innerText"))

    def until_said(self, line: str) -> list[str]:
        """Takes the lines that the game has printed, up to that one."""
        self.until_js(f"spy.lines.includes({json.dumps(line)})")
        return list(self.js(f"spy.lines.splice(0, spy.lines.indexOf({json.dumps(line)}) + 1)"))

    def screenshot(self, name: str = "") -> Image.Image:
        """Also keeps it beside the site, by default under the test's name."""
        data = base64.b64decode(self.send("Page.captureScreenshot")["data"])
        (SITE.parent / f"{name or self._testMethodName}.png").write_bytes(data)
        return Image.open(io.BytesIO(data)).convert("RGB")

    def until_shown(self, picture: Image.Image) -> None:
        self.until(lambda: same_picture(self.screenshot(), picture), "the right picture")

    def key(self, code: str, down: bool, key: str = "", **more: Any) -> None:
        self.send("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", code=code,
                  key=key or code, **more)

    def press(self, code: str, key: str = "", **more: Any) -> None:
        self.key(code, True, key, **more)
        self.key(code, False, key, **more)

    def mouse(self, kind: str, x: float, y: float, **more: Any) -> None:
        self.send("Input.dispatchMouseEvent", type="mouse" + kind, x=x, y=y, **more)

    def click(self, x: float, y: float, button: str = "left") -> None:
        self.mouse("Pressed", x, y, button=button, clickCount=1)
        self.mouse("Released", x, y, button=button, clickCount=1)

    def touch(self, kind: str, *fingers: tuple[float, float]) -> None:
        self.send("Input.dispatchTouchEvent", type="touch" + kind,
                  touchPoints=[{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(fingers)])

    def spot(self, name: str, across: float = 0.5, down: float = 0.5) -> tuple[float, float]:
        """A point in the element of that id."""
        box = self.js(f"document.getElementById('{name}').getBoundingClientRect()")
        return box["x"] + box["width"] * across, box["y"] + box["height"] * down
