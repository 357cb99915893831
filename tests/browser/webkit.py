"""The page in WebKit, the engine of every iPhone, driven over WebDriver."""

import contextlib
import os
import shutil
import signal
import subprocess

import requests

from ..servers import free_port, listening, wait_until

PROGRAMS = ["WebKitWebDriver", "xvfb-run", "xauth", "dbus-run-session"]
ENTER, ESCAPE = "\ue007", "\ue00c"
WINDOW = {"width": 390, "height": 760}
# With its usual padding, the browser's toolbar keeps the window wider than a phone.
NARROW_TOOLBAR = "* { padding: 0; margin: 0; min-width: 0; }"
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver gives an element's id under this key.
# The page redraws its parts, and ignores a tap on a control that has only just appeared or moved.
NOT_YET = {
    "no such element",
    "stale element reference",
    "element click intercepted",
    "element not interactable",
}


class WebDriverError(Exception):
    def __init__(self, reply):
        super().__init__(f"{reply['error']}: {reply['message']}")
        self.code = reply["error"]


class WebKit:
    """One window. A selector is CSS, or XPath if it starts with a slash or a bracket."""

    def __init__(self, driver_url, site_url):
        self._url, self._site_url = f"{driver_url}/session", site_url
        self._url += "/" + self._send("POST", "", capabilities={})["sessionId"]
        self._send("POST", "/window/rect", **WINDOW)

    def open(self, path="/"):
        self._send("POST", "/url", url=self._site_url + path)

    def find(self, selector):
        """Wait for an element, and return it in the form that `run` takes as an argument."""
        return self._patiently(selector, lambda element: element)

    def attribute(self, selector, name):
        return self._on_element(selector, "GET", f"attribute/{name}")

    def click(self, selector):
        self._on_element(selector, "POST", "click")

    def type(self, selector, keys):
        self._on_element(selector, "POST", "value", text=keys)

    def run(self, script, *arguments):
        """Run the body of a function in the page, and return what it returns."""
        return self._send("POST", "/execute/sync", script=script, args=arguments)

    def close(self):
        self._send("DELETE", "")

    def _on_element(self, selector, method, command, **body):
        def act(element):
            return self._send(method, f"/element/{element[ELEMENT]}/{command}", **body)

        return self._patiently(selector, act)

    def _patiently(self, selector, act):
        using = "xpath" if selector.startswith(("/", "(")) else "css selector"
        errors = []

        def attempt():
            try:
                return [act(self._send("POST", "/element", using=using, value=selector))]
            except WebDriverError as error:
                if error.code not in NOT_YET:
                    raise
                errors.append(error)
                return []

        try:
            return wait_until(attempt)[0]
        except AssertionError:
            raise AssertionError(f"Gave up on {selector}: {errors[-1]}") from None

    def _send(self, method, path, **body):
        body = body if method == "POST" else None
        reply = requests.request(method, self._url + path, json=body, timeout=60)
        if not reply.ok:
            raise WebDriverError(reply.json()["value"])
        return reply.json()["value"]


def button(text):
    return f'//button[normalize-space()="{text}"]'


def is_installed():
    return all(map(shutil.which, PROGRAMS))


@contextlib.contextmanager
def running_driver(folder):
    """Start the driver on a display and a bus of its own, and yield its address."""
    (folder / ".config" / "gtk-3.0").mkdir(parents=True)
    (folder / ".config" / "gtk-3.0" / "gtk.css").write_text(NARROW_TOOLBAR)
    port = free_port()
    command = ["xvfb-run", "--auto-servernum", "dbus-run-session", "WebKitWebDriver"]
    variables = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # The display has no graphics card.
    }
    with subprocess.Popen(
        [*command, "--host=127.0.0.1", f"--port={port}"], env=variables, start_new_session=True
    ) as process:
        try:
            wait_until(lambda: process.poll() is not None or listening(port))
            assert process.poll() is None, "WebKit's driver did not start."
            yield f"http://127.0.0.1:{port}"
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
