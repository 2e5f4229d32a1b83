"""Times the starfield in Chromium, and at the first size d3-force beside it, in vaults of invented notes.

uv run python -m benchmarks.starfield [--sizes 10000 50000] [--pictures FOLDER]

It needs Node. It exits with an error if a target is missed.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import batched
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.features import Notes
from tests.live.conftest import QUIET
from tests.live.server import Server

SOURCE = Path(__file__).parents[1] / "frontend/starfield/browser"
TYPES = ("episode", "fact", "concept", "emotion", "core")
STEP_RATIO, RETURN_RATIO, RESPONSE_MS = 2, 5, 1000
# Reading a pixel waits for the frame to be drawn, not only asked for.
DRAWN = """async () => {
    const gl = document.getElementById("sky-root").chart.sigma.getWebGLContext();
    await new Promise(requestAnimationFrame);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}"""


def memories(size):
    """In topics of uneven sizes. A note links to up to three earlier ones, nearly always of its topic."""
    notes, topics = Notes(), {}
    random = notes.random
    for n in range(size):
        topic = int(size / 80 * random.random() ** 1.6)
        earlier = topics.setdefault(topic, [])
        pools = [earlier if random.random() < 0.97 else range(n) for _ in range(random.choice([0, 1, 1, 2, 2, 3]))]
        links = " ".join(f"[[Note {pool[int(len(pool) * random.random() ** 2.5)]}]]" for pool in pools if pool)
        earlier.append(n)
        kind = TYPES[topic % 5] if random.random() < 0.7 else random.choice(TYPES)
        yield {"title": f"Note {n}", "content": f"{notes.text(6)} {links}", "type": kind, "tags": [f"topic{topic}"]}


def comparison():
    subprocess.run(["npm", "ci", "--silent"], cwd=SOURCE, check=True)
    command = [SOURCE / "node_modules/.bin/esbuild", "--bundle", "--log-level=error", Path(__file__).with_suffix(".js")]
    return subprocess.check_output(command, env=os.environ | {"NODE_PATH": str(SOURCE / "node_modules")}, text=True)


class Took(NamedTuple):
    """Milliseconds. `cpu` is that of the browser, the server and PostgreSQL together."""

    wall: float
    cpu: float

    def __str__(self):
        return f"{self.wall:7,.0f} ms, CPU {self.cpu:7,.0f} ms"


def cpu_times(server):
    times = {}
    for process in {*psutil.Process().children(recursive=True), *server.processes()}:
        with suppress(psutil.NoSuchProcess):
            times[process] = sum(process.cpu_times()[:2])
    return times


def timed(server, action):
    before, start = cpu_times(server), time.perf_counter()
    action()
    wall = time.perf_counter() - start
    return Took(1000 * wall, 1000 * sum(now - before.get(each, 0) for each, now in cpu_times(server).items()))


def measure(page, vault, size):
    """The two visits, and each thing that a person then does."""

    def until_drawn(action):
        return timed(vault.server, lambda: (action(), page.evaluate(DRAWN)))

    def visit():
        page.goto(f"{vault.server.url}/vaults/{vault.vault}/starfield/")
        page.wait_for_selector("[data-state=settled]", state="attached")

    def hover():
        spot = page.evaluate("c => (c = document.getElementById('sky-root').chart).locate(c.scene.stars[0].id)")
        box = page.locator("#sky-chart").bounding_box()
        page.mouse.move(box["x"] + spot["x"], box["y"] + spot["y"])

    def press(selector):
        return lambda: page.dispatch_event(selector, "click")

    def read():
        page.keyboard.press("Enter")
        page.wait_for_selector("#sky-body")

    first, again = until_drawn(visit), median(until_drawn(visit) for _ in range(3))
    assert page.inner_text("#sky-count").startswith(f"{size:,} memories")
    actions = {
        "hover": hover,
        "zoom": press("#sky-in"),
        "hide a type": press("#sky-types button"),
        "search": lambda: page.fill("#sky-query", "Note 77"),
        "open a star": read,
        "time slider": lambda: page.fill("#sky-time", str(size // 2)),
    }
    return first, again, {name: until_drawn(action) for name, action in actions.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 50_000])
    parser.add_argument("--pictures", type=Path, help="save a screenshot of each size in this folder")
    options, script, missed = parser.parse_args(), comparison(), []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), STARKEEP_EMBEDDING_MODEL="off", STARKEEP_RATE_LIMIT="off") as server,
        sync_playwright() as playwright,
    ):
        account = server.account("bench@example.org")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 1280, "height": 800}, color_scheme="dark", reduced_motion="reduce")
        page.set_default_timeout(600_000)
        with server.browser("bench@example.org") as session:
            page.context.add_cookies([{"name": k, "value": v, "url": server.url} for k, v in session.cookies.items()])
        for size in options.sizes:
            vault = account.new_vault()
            for batch in batched(memories(size), 1000, strict=False):
                vault.call("memories/batch", memories=batch)
            vault.settle(600)
            first, again, responses = measure(page, vault, size)
            print(f"{size:,} memories, {page.inner_text('#sky-count').partition('· ')[2]}")
            for name, took in {"first visit": first, "return visit": again, **responses}.items():
                print(f"  {name:13} {took}", flush=True)
            missed += [f"{name} at {size:,}" for name, took in responses.items() if took.wall > RESPONSE_MS]
            if size == options.sizes[0]:
                page.evaluate(f"() => {{ {script} }}")
                times = page.evaluate("() => compare()")
                step, visit = times["d3Step"] / times["step"], times["d3Settled"] / again.wall
                print(f"  a step {times['step']:.1f} ms, d3-force {times['d3Step']:.1f} ms: {step:.1f} times faster")
                print(f"  d3-force's {times['d3Steps']} steps alone {times['d3Settled']:,.0f} ms: {visit:.1f} times")
                missed += ["a step"] * (step < STEP_RATIO) + ["a return visit"] * (visit < RETURN_RATIO)
            if options.pictures:
                page.goto("about:blank")
                page.goto(f"{server.url}/vaults/{vault.vault}/starfield/")
                page.wait_for_selector("[data-state=settled]", state="attached")
                time.sleep(1)
                page.screenshot(path=options.pictures / f"starfield-{size}.png")
    sys.exit(f"Missed: {', '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()
