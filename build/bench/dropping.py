"""The ways in which a page drops. Each takes a new tab, a control of its screen, and another phone's step."""

from collections.abc import Awaitable, Callable

from bench.bare_phone import BarePhone

Step = Callable[[], Awaitable[None]]


async def before_registering(page: BarePhone, control: str, step: Step) -> BarePhone:
    await page.connect()
    page.cut()
    return page


async def while_loading(page: BarePhone, control: str, step: Step) -> BarePhone:
    (await page.load()).cut()
    return page


async def by_closing(page: BarePhone, control: str, step: Step) -> BarePhone:
    await (await _shown(page, control)).leave()
    return page


async def during_a_step(page: BarePhone, control: str, step: Step) -> BarePhone:
    (await _shown(page, control)).fall_silent()
    await step()
    page.cut()
    return page


async def without_a_word(page: BarePhone, control: str, step: Step) -> BarePhone:
    """The socket stays open for as long as the page is kept."""
    (await _shown(page, control)).fall_silent()
    return page


async def again_after_coming_back(page: BarePhone, control: str, step: Step) -> BarePhone:
    (await _shown(page, control)).cut()
    await page.connect()
    page.cut()
    return page


async def while_reloading(page: BarePhone, control: str, step: Step) -> BarePhone:
    (await _shown(page, control)).fall_silent()
    return await while_loading(page.reloaded(), control, step)


async def _shown(page: BarePhone, control: str) -> BarePhone:
    await page.load()
    await page.until(lambda: page.shows(control))
    return page


DROPS = (
    before_registering,
    while_loading,
    by_closing,
    during_a_step,
    without_a_word,
    again_after_coming_back,
    while_reloading,
)
