"""A new project outside the checkout, built against an installed Playfield as the manual says."""

import os
import shutil
import subprocess
import zipfile
from pathlib import Path

from browser import NATIVE, SITE
from game import GameTest


class Project(GameTest):
    def test_what_is_uploaded_plays_the_projects_replay(self) -> None:
        prefix, project = self.scratch / "a prefix", self.scratch / "my game"
        environment = {**os.environ, "PATH": f"{prefix}/bin:{os.environ['PATH']}"}

        def run(*command: str | Path, folder: Path = project) -> None:
            subprocess.run(command, cwd=folder, env=environment, check=True,
                           stdout=subprocess.DEVNULL)

        run("cmake", "--install", NATIVE, "--prefix", prefix, folder=self.scratch)
        run("playfield", "new", "my game", folder=self.scratch)
        run("cmake", "-B", "build")
        run("cmake", "--build", "build")
        run("emcmake", "cmake", "-B", "build-web")
        run("cmake", "--build", "build-web", "--parallel", str(os.cpu_count()))

        shutil.rmtree(SITE / "project", ignore_errors=True)
        with zipfile.ZipFile(project / "build-web/ship/game.zip") as archive:
            archive.extractall(SITE / "project")
        self.visit("project")
        self.until_playing()

        def jump_is_heard() -> bool:
            self.press("Space", " ")
            return bool(self.js("spy.heard.left > 0.01"))

        self.until(jump_is_heard, "the sound of a jump")
        self.screenshot()
        self.assertEqual(self.js("[document.title, spy.lines]"), ["my game", []])
        self.assert_replay_agrees("project", project / "build/game", project / "test.replay")
