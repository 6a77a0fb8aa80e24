"""`companion rules`."""

import json
from argparse import Namespace

from companion.engine.frozen import brief
from companion.i18n import Translator
from companion.reference import Topic
from companion.reference.search import search

# A person reads the first few in full, and a script gets them all.
SHOWN = 3
LONGEST_HEADING = 300


def rules(args: Namespace, t: Translator) -> int:
    for number, query in enumerate(args.queries):
        topics = search(query, [args.game], t.language)
        if args.json:
            print(json.dumps([_fields(topic, t) for topic in topics]))
            continue
        if len(args.queries) > 1:
            print(("\n" if number else "") + "> " + brief(query, LONGEST_HEADING))
        print("\n\n".join(_entry(topic, t) for topic in topics[:SHOWN]) or t("app.cli.no_rule"))
    return 0


def _fields(topic: Topic, t: Translator) -> dict[str, object]:
    return {
        "id": topic.id,
        "title": t.text(topic.title),
        "text": t.text(topic.text),
        "page": topic.page,
        "more": topic.more and t.text(topic.more),
        "caveat": " ".join(map(t.text, topic.caveats.values())) or None,
        "basis": topic.basis,
        "related": topic.related,
    }


def _entry(topic: Topic, t: Translator) -> str:
    source = t("app.rules.on_card") if topic.card_only else t("app.rules.booklet_page", page=topic.page)
    texts = (t.text(text) for text in (topic.text, topic.more, *topic.caveats.values()) if text)
    return "\n  ".join([f"{t.text(topic.title)} ({source})", *texts])
