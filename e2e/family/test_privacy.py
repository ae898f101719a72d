"""What connects and when, what the relay is shown, and what a host can do to a guest's page."""

import json
import re

from playwright.sync_api import expect

from e2e.family.gathering import admit, deal, knock, open_table, play_moves, play_to_the_end
from e2e.table import OFFLINE_COPIES, PHONE
from tools.shapes import shapes

MARKUP = '"><img src=/leak onerror=leak=1>;background:url(/leak)'
# The host adds markup to every text that a guest would accept, and takes it out of the moves.
POISONING = f"""{{
  const markup = {json.dumps(MARKUP)}, shapes = {json.dumps(shapes())};
  function poisoned(shape, value) {{
    if (shape.anyOf) return shape.anyOf.reduce((result, each) => poisoned(each, result), value);
    if (typeof value === "string")
      return shape.text?.[1] > 1000 && !shape.pattern && value && !value.startsWith("{{") ? value + markup : value;
    if (Array.isArray(value)) return value.map((each, at) => poisoned(shape.list ?? shape.tuple?.[at] ?? {{}}, each));
    if (!value || typeof value !== "object") return value;
    const inner = ([key, each]) => [key, poisoned(shape.fields?.[key] ?? shape.table ?? {{}}, each)];
    return Object.fromEntries(Object.entries(value).map(inner));
  }}
  const asked = new Map(), {{ postMessage }} = Worker.prototype;
  const {{ set }} = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Worker.prototype.postMessage = function (message, ...rest) {{
    const request = JSON.parse(message.request ?? "{{}}");
    if (request.do === "from_guest") {{
      asked.set(message.id, JSON.parse(request.text).do);
      request.text = request.text.replaceAll(JSON.stringify(markup).slice(1, -1), "");
      message.request = JSON.stringify(request);
    }}
    postMessage.call(this, message, ...rest);
  }};
  Object.defineProperty(Worker.prototype, "onmessage", {{ set(listener) {{
    set.call(this, ({{ data }}) => {{
      const messages = JSON.parse(data.messages);
      for (const each of messages) {{
        if (each.sight) each.sight = poisoned(shapes.sight, each.sight);
        if (asked.has(data.id) && each.value?.value)
          each.value.value = poisoned(shapes.answers[asked.get(data.id)], each.value.value);
      }}
      listener({{ data: {{ ...data, messages: JSON.stringify(messages) }} }});
    }});
  }} }});
}}"""


def watch(screen):
    """Reloads it, and gives lists that grow: its files, its sockets, and what those carry."""
    files, sockets, frames = [], [], []

    def opened(socket):
        sockets.append(socket.url)
        for event in ("framesent", "framereceived"):
            socket.on(event, lambda frame: frames.append(frame))

    screen.page.on("request", lambda request: files.append(request.url))
    screen.page.on("websocket", opened)
    screen.page.reload()
    screen.set(speed="instant").ready()
    return files, sockets, frames


def test_playing_alone_connects_nowhere_though_a_relay_is_named(visit, relay, site):
    table = visit(profile={"service_workers": "allow"})
    expect(table(".small-print")).to_contain_text("offline")
    files, sockets, _ = watch(table)
    table.set(relay=relay, level="1").click("family").press("Close").start().play_hand()
    [cached] = table.page.evaluate(OFFLINE_COPIES)
    assert sockets == []
    assert any("pyodide" in url for url in cached)
    assert [
        url for url in files + cached if "relay" in url or (site not in url and "blob:" not in url)
    ] == []


def test_a_guest_is_told_the_relay_first_and_the_relay_learns_nothing(visit, relay):
    host = visit(relay=relay, seed="1")
    link = open_table(host, "Annabel")
    guest = visit(PHONE, link, profile={"service_workers": "allow"})
    files, sockets, frames = watch(guest)
    expect(guest(".launch")).to_contain_text(f"connects you to the relay {relay[5:-1]}.")
    expect(guest(".choices")).to_contain_text("The host’s device holds the deal.")
    guest("#person-0").fill("Bartholomew")
    assert sockets == []
    deal(host, admit(host, guest.click("join")))
    play_moves(8, host, guest)
    assert sockets == [relay]
    assert not any(re.search("pyodide|engine|worker", url) for url in files)
    carried, secret = b"".join(frames), re.search("table=(\\w+)", link)[1]
    assert b"pinochle/1/" in carried
    for telling in (
        b"Annabel",
        b"Bartholomew",
        b"revision",
        secret[:16].encode(),
        bytes.fromhex(secret),
    ):
        assert telling not in carried


def test_names_stay_text(gather):
    host, guest = gather("<b>Ann</b>", "<img/src=x>")
    for screen, name in ((host, "<img/src=x>"), (guest, "<b>Ann</b>")):
        expect(screen(".plate", has_text=name)).to_have_count(1)
        expect(screen.press("People and table talk")(".members")).to_contain_text(name)
        expect(screen("img[src=x], b b")).to_have_count(0)


def test_nothing_from_a_host_becomes_markup_or_a_request(visit, relay):
    rules = "single-deck&game_over=hands&hands=1"
    host = visit(rules=rules, seed="1", level="1", relay=relay, script=POISONING)
    guest = visit(url=open_table(host, "Ann"))
    files, _, _ = watch(guest)
    admit(host, knock(guest, "Bob")).go("How to play")
    expect(guest(".meld-list").first).to_contain_text(MARKUP)
    deal(host, guest.go("Close"))
    expect(guest(".plate", has_text=MARKUP).first).to_be_attached()
    guest.check_scores = host.check_scores  # its figures have the markup after them
    play_to_the_end(host, guest)
    expect(guest(".finish")).to_contain_text(MARKUP)
    assert guest.page.evaluate("window.leak") is None
    assert [url for url in files if "leak" in url] == []
