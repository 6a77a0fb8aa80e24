"""A real Flet page, whose other end keeps the tree of controls that a client would have."""

import asyncio
from contextvars import Context
from types import SimpleNamespace

import flet as ft
import msgpack
from bench.bare_phone import apply_patch, controls_in
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from companion.ui.render.reconcile import Reconciler


def as_sent(value):
    packed = msgpack.packb(value, default=configure_encode_object_for_msgpack(ft.BaseControl))
    return msgpack.unpackb(packed, strict_map_key=False)


class Client:
    def __init__(self):
        self.loop, self.patches, self.calls = asyncio.new_event_loop(), [], []
        self.flet = Session(SimpleNamespace(loop=self.loop, pubsubhub=PubSubHub(), send_message=self._receive))
        self.tree = as_sent(self.flet.get_page_patch())
        self._reconciler = Reconciler(self.flet.page)

    def show(self, element, light=False):
        """`patches` then holds the messages that it took."""
        self.patches = []
        # Flet notes the page in the context, where the next test would find it.
        Context().run(self._reconciler.show, element, light)
        return self.settle()

    def settle(self):
        for _ in range(5):
            self.loop.run_until_complete(asyncio.sleep(0))
        return self

    @property
    def screen(self):
        return self.tree["views"][0]["controls"][0]["content"]

    def fire(self, control, event):
        self.loop.run_until_complete(self.flet.dispatch_event(control["_i"], event, None))

    def type(self, field, value):
        field["value"] = value
        self.flet.apply_patch(field["_i"], {"value": value})
        self.fire(field, "change")

    def answer(self, call):
        self.flet.handle_invoke_method_results(call["control_id"], call["call_id"], None, None)
        self.settle()

    def close(self):
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.settle().loop.close()

    def _receive(self, message):
        body = as_sent(message.body)
        assert message.action is not MessageAction.SESSION_CRASHED, body
        if message.action is MessageAction.INVOKE_METHOD:
            self.calls.append(body)
        else:
            self.patches.append(body["patch"][1:])
            apply_patch(next(one for one in controls_in(self.tree) if one["_i"] == body["id"]), *body["patch"])
