"""The client may answer a call long after the app has stopped waiting, and about a control that has gone."""

from companion.ui.session.device import PATIENCE_SECONDS
from tests.waiting import let_pass

HOLD_ANSWERS = """() => {
    const send = jsSend, ANSWER = 5;
    window.held = [];
    window.jsSend = async (app, frame) => frame[2] === ANSWER ? held.push([app, frame.slice()]) : send(app, frame);
    window.letThrough = () => held.forEach(answer => (window.jsSend = send)(...answer));
}"""


def test_the_offline_app_plays_on_after_late_answers_about_a_closed_sheet(switched_on):
    with switched_on() as phone:
        phone.page.evaluate(HOLD_ANSWERS)
        phone.tap("search")
        phone.type("Search the rules", "knockback")
        phone.control("result-descent.knockback").wait_for()
        phone.tap("close")
        phone.page.wait_for_function("held.length > 1")
        let_pass(PATIENCE_SECONDS + 1, phone.page)
        # Drawing a large screen makes Python collect what it no longer holds.
        phone.tap("new-descent", "back")
        phone.page.evaluate("letThrough()")
        phone.tap("new-reign")
        phone.control("start").wait_for()
