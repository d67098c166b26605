import pytest

from browser_support import DESKTOP, Tab, chromium, served


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    with served(tmp_path_factory.mktemp("host")) as (_, address):
        yield address


@pytest.fixture
def visit(browser, address):
    """Give a function that opens a tab: a new visitor's, or one `beside` another.

    No tab may log an error, or ask anything of another address.
    """
    contexts, faults = [], []

    def watch(request):
        if not request.url.startswith((address, "blob:", "data:")):
            faults.append(request.url)

    def open_tab(link="", size=DESKTOP, beside=None, script="", locale="en-GB"):
        context = beside.page.context if beside else browser.new_context(**size, locale=locale)
        if not beside:
            contexts.append(context)
            context.on("request", watch)
            context.on("weberror", lambda fault: faults.append(fault.error))
            context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        if script:
            context.add_init_script(script)
        return Tab(context, link if "://" in link else address + link, "has_touch" in size)

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults
