"""Firefox and WebKitGTK, whose engine is Safari's. Playwright drives only its own builds."""

import asyncio
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import rattler
from selenium import webdriver

from browser_support import program
from standin_support import unavailable
from tapete import cache


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("TAPETE_FIREFOX", "firefox", "firefox-esr")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    with webdriver.Firefox(options, webdriver.FirefoxService(_geckodriver())) as browser:
        yield browser


@contextmanager
def webkit():
    path = program("TAPETE_WEBKIT_DRIVER", "WebKitWebDriver")
    with _unseen_display() as display:
        settings = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11", "LANGUAGE": "en"}
        settings["WEBKIT_DISABLE_DMABUF_RENDERER"] = "1"  # which is slow with no graphics card
        service = webdriver.WebKitGTKService(path, env=settings)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield browser


@contextmanager
def _unseen_display():
    words = [program("TAPETE_XVFB", "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def _geckodriver():
    """Debian has none, so it comes from conda-forge if it is not on the PATH."""
    if found := shutil.which("geckodriver"):
        return found
    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one
        home = cache.entry(
            cache.home() / "geckodriver-conda",
            lambda prefix: thread.submit(asyncio.run, _install(prefix)).result(),
        )
    return shutil.which("geckodriver", path=home / "bin")


async def _install(prefix):
    try:
        records = await rattler.solve(
            ["conda-forge"],
            ["geckodriver"],
            gateway=rattler.Gateway(cache_dir=prefix.with_name("index")),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
    except (rattler.exceptions.GatewayError, rattler.exceptions.SolverError) as error:
        unavailable(f"no geckodriver is on the PATH, and none could be fetched: {error}")
    await rattler.install(
        records, prefix, cache_dir=prefix.with_name("packages"), show_progress=False
    )
