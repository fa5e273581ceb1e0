import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from browsers import dead_end_proxy, launch_chromium, launch_firefox
from driving import Model

expect.set_options(timeout=20_000)

# Firefox reports these as a script's error when a page is left before all its files have come.
_CUT_SHORT = re.compile(
    "A ServiceWorker intercepted the request and encountered an unexpected error"
    "|downloadable font: download failed .* status=2152398850"  # NS_BINDING_ABORTED
)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    return launch_chromium(playwright)


@pytest.fixture(scope="session")
def firefox(playwright):
    """Any attempt on the network, by a page or by Firefox itself, fails the run."""
    with dead_end_proxy() as (port, attempts):
        firefox = launch_firefox(playwright, port)
        yield firefox
        firefox.close()
    assert attempts == []


@pytest.fixture
def browser_name():
    return "chromium"


@pytest.fixture
def origin():
    return "disk"


@pytest.fixture
def browser(request, browser_name):
    return request.getfixturevalue(browser_name)


@pytest.fixture
def context(browser):
    """A phone. Any script error, or any request to another host, fails the test."""
    context, faults = browser.new_context(viewport={"width": 360, "height": 740}), []
    own = ("file:", "blob:", "data:", "http://127.0.0.1:")
    context.on("weberror", lambda error: faults.append(error.error.stack))
    context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    yield context
    context.close()
    assert [fault for fault in faults if not _CUT_SHORT.search(fault)] == []


@pytest.fixture
def visit(context, origin):
    """Opens a page of a built project, from the disk or a server, once its widgets are ready."""
    hosts = {}

    def address(folder, path):
        if origin == "disk":
            return (folder.site / path).as_uri()
        if folder.site not in hosts:
            hosts[folder.site] = Host(folder.site)
        return f"{hosts[folder.site].url}/{path}"

    def open_page(folder, path, page=None):
        page = page or context.new_page()
        page.goto(address(folder, path))
        page.wait_for_function(
            "!document.querySelector('form.calculator:not(:has(a.link)), .tool:not(:has(.keeping, .runs))')"
        )
        return page

    yield open_page
    for host in hosts.values():
        host.stop()


@pytest.fixture
def model(folder):
    """Opens a tool's model in Node, under the rules of `folder` and any house rules given."""
    models = []

    def open_model(tool, house=""):
        models.append(Model(folder.house(house) if house else folder, tool))
        return models[-1]

    yield open_model
    for each in models:
        each.close()


class Host:
    """Serves a folder on loopback, as a web host would."""

    def __init__(self, root):
        handler = type("Quiet", (SimpleHTTPRequestHandler,), {"log_message": lambda *_: None})
        self.root = root
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=root))
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path / "www")
    yield host
    host.stop()
