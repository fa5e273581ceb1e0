"""Drives the editor in this process, as its panel would."""

import json

from waggoner.build.editor.routes import Routes
from waggoner.build.preview import Preview
from waggoner.edition.held import Audience

# A rule set so small that a property test can read it hundreds of times.
RIVER = """\
about: {title: River}
units:
  gp: money
values:
  toll: 5 gp
  two_tolls: toll * 2
switches:
  tide:
    options: {slack: It is slack., flood: It floods.}
tables:
  barges:
    columns: {price: gp, cargo: text}
    rows:
      punt: [10 gp, Eels]
      keel: [20 gp, Coal]
  winds:
    die: d6
    columns: {force: count}
    bands: {1-3: [1], 4 or more: [2]}
calculators:
  trip:
    inputs: {locks: {type: count, example: 3}}
    steps: {cost: toll * locks}
"""


def river(folder):
    return folder.only("river").write("rulesdata/river/river.yaml", RIVER)


class Panel:
    def __init__(self, folder, audience=Audience.PLAYERS):
        self.file = folder.path / "house.yaml"
        self.preview = Preview(folder.path, audience)
        self.routes = Routes(self.preview)

    def ask(self, action, **question):
        answer = json.loads(json.dumps(self.routes.answer(action, json.dumps(question).encode())))
        assert "fault in Waggoner" not in str(answer)
        return answer

    def open(self, subject):
        answer = self.ask("open", subject=subject)
        assert "form" in answer, (subject, answer)
        return answer["form"]

    def send(self, action, subject, values=None, **more):
        """Fields that are not given are left as the form has them."""
        form = self.open(subject)
        given = {each["key"]: each["value"] for each in form["fields"]} | (values or {}) | more
        return self.ask(action, subject=subject, state=form["state"], values=given)

    def save(self, subject, values=None, **more):
        answer = self.send("save", subject, values, **more)
        assert "saved" in answer, (answer, self.text)
        return self

    def refusal(self, subject, values=None, **more):
        before = self.data
        (refusal, *_) = self.send("save", subject, values, **more)["refusals"]
        assert self.data == before
        return refusal

    @property
    def data(self):
        return self.file.read_bytes() if self.file.exists() else None

    @property
    def text(self):
        return (self.data or b"").decode()
