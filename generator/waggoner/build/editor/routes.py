"""Turns a request from the panel into a call, and whatever comes of that into an answer."""

import json
import secrets

from waggoner.build.editor.editor import Answer, Editor
from waggoner.build.editor.rebuild import Rebuilder
from waggoner.build.preview import Preview
from waggoner.problems import Fault, Refusal, own_fault

PREFIX = "__editor/"
BUILT = f"{PREFIX}built/"


class BadRequestError(Exception):
    """One that the panel would never send."""


class Routes:
    def __init__(self, preview: Preview) -> None:
        self.token = secrets.token_urlsafe(32)
        self.editor = Editor(preview)
        self.rebuilder = Rebuilder(preview)

    def answer(self, action: str, body: bytes) -> Answer:
        subject, state, values = _read(body)
        try:
            match action:
                case "open":
                    return self.editor.open(subject)
                case "try" | "save":
                    return self.editor.propose(subject, state, values, saves=action == "save")
                case "undo":
                    return self.editor.undo()
                case "build":
                    return {"built": self.rebuilder.build()}
        except Refusal as refusal:
            return {"refusals": [{"field": refusal.input, "message": refusal.message}]}
        except Exception as error:
            fault = error if isinstance(error, Fault) else own_fault(error)
            return {"refusals": [{"field": "", "message": fault.message, "remedy": fault.remedy}]}
        raise BadRequestError


def _read(body: bytes) -> tuple[str, str, dict[str, str]]:
    try:
        asked = json.loads(body)
        subject, state = asked.get("subject", ""), asked.get("state", "")
        values = asked.get("values", {})
        "".join([subject, state, *values.values()]).encode()  # all are text, and can be written
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise BadRequestError from None
    return subject, state, values
