"""Tabs that are wiped and lent again, since a warm one opens a page with half the work of a new one."""

from contextlib import ExitStack, contextmanager
from functools import cache
from urllib.parse import urlsplit

import pytest

from tests.support.browsers import new_context, screen, unpainted, watch
from tests.support.listening import refuse_unscripted_lines

#: What these options leave in a context outlasts a wipe.
_LASTING = {"service_workers", "permissions"}


@cache
def _spare(browser, options):
    return []


@contextmanager
def lent_device(browser, size="tablet", settings=None, **options):
    """As `new_device`, and unpainted. A tab is closed if it has had a change that cannot be undone."""
    spare = _spare(browser, repr(options))
    page = spare.pop() if spare else _new_tab(browser, size, options)
    page.set_viewport_size(screen(size))
    with ExitStack() as undo:
        loan = _Loan(page, undo)
        yield watch(page, settings)
        is_reusable = not (loan.is_spoilt or page.is_closed() or _LASTING & options.keys())
        if not is_reusable:
            undo.pop_all()
    if is_reusable:
        _wipe(page, loan.origins)
        spare.append(page)
    else:
        page.context.close()


def _new_tab(browser, size, options):
    return refuse_unscripted_lines(unpainted(new_context(browser, size, **options).new_page()))


class _Loan:
    """Notes what a test does to a tab, and puts on `undo` whatever takes it back."""

    def __init__(self, page, undo):
        self.origins, self._spoilers = set(), []
        self._patch = undo.enter_context(pytest.MonkeyPatch.context())
        for owner in page, page.context:
            self._after(owner, "add_init_script", lambda script, *_: undo.push(script))
            self._after(
                owner, "route", lambda *_, on=owner: undo.callback(on.unroute_all, behavior="ignoreErrors")
            )
            self._after(owner, "on", lambda _, *args, on=owner: undo.callback(on.remove_listener, *args))
        self._after(page.context, "new_cdp_session", lambda session, _: undo.callback(session.detach))
        for owner, names in {
            page: ("route_web_socket", "emulate_media", "set_default_timeout"),
            page.context: ("set_offline", "grant_permissions"),
            page.clock: ("install",),
            page.mouse: ("down",),
            page.keyboard: ("down",),
        }.items():
            for name in names:
                self._after(owner, name, lambda *_, by=owner: self._spoilers.append(by))
        for held in page.mouse, page.keyboard:
            self._after(held, "up", lambda *_, by=held: self._spoilers.remove(by))
        page.context.on("page", self._follow)
        self._follow(page)

    def _follow(self, tab):
        tab.on("framenavigated", lambda frame: self.origins.add(urlsplit(frame.url)[:2]))

    @property
    def is_spoilt(self):
        return bool(self._spoilers)

    def _after(self, owner, name, note):
        method = getattr(owner, name)

        def noted(*arguments, **options):
            result = method(*arguments, **options)
            note(result, *arguments)
            return result

        self._patch.setattr(owner, name, noted)


def _wipe(page, origins):
    for other in set(page.context.pages) - {page}:
        other.close()
    page.goto("about:blank")
    devtools = page.context.new_cdp_session(page)
    for scheme, host in origins:
        if host:
            devtools.send(
                "Storage.clearDataForOrigin", {"origin": f"{scheme}://{host}", "storageTypes": "all"}
            )
    devtools.send("Page.resetNavigationHistory")
    devtools.detach()
