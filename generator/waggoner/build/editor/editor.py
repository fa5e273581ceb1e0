"""Answers the panel: opens a form, tries it, saves it, and undoes it."""

from typing import NamedTuple

from waggoner.build.editor import outcome
from waggoner.build.editor.forms import Form, Rules, Values, mend_first
from waggoner.build.editor.house_file import NAME, HouseFile, Saved, as_bytes, as_text
from waggoner.build.editor.subjects import form_for
from waggoner.build.editor.trial import Trial, try_out, try_the_rest
from waggoner.build.preview import Preview
from waggoner.build.site import Site
from waggoner.problems import Refusal

Answer = dict[str, object]


class _Tried(NamedTuple):
    before: Site
    text: str
    trial: Trial


class Editor:
    def __init__(self, preview: Preview) -> None:
        self._preview = preview
        self.file = HouseFile(preview.folder)
        self._last: _Tried | None = None

    def _now(self) -> tuple[Rules, bytes | None]:
        """The file is read on both sides of the site, so that the two are known to agree."""
        while True:
            data = self.file.read()
            site, errors = self._preview.current()
            if errors or not site:
                raise mend_first(errors)
            if self.file.read() == data:
                return Rules(site, as_text(data)), data

    def open(self, subject: str) -> Answer:
        with self._preview.to_itself():
            return {"form": form_for(subject, self._now()[0]).as_json()}

    def propose(self, subject: str, state: str, typed: Values, saves: bool) -> Answer:
        with self._preview.to_itself():
            now, data = self._now()
            form = form_for(subject, now)
            if not form.edit:
                raise Refusal("There is nothing here to save.")
            if state != form.state:
                return {"form": form.as_json(), "refusals": [_changed_meanwhile(form)]}
            values = {each.key: typed.get(each.key, each.value).strip() for each in form.fields}
            if lacking := [
                each.key for each in form.fields if each.is_needed and not values[each.key]
            ]:
                blanks = [{"field": key, "message": "Fill this in."} for key in lacking]
                return {"refusals": blanks, "is_unfinished": True}
            text = form.edit(values)
            if text == now.text:
                return {"is_unchanged": True}
            saved = Saved(data, as_bytes(text, data), _title(form))
            trial = self._tried(text, form, now)
            if saves:
                trial = try_the_rest(trial, text, form, now.text)
            if refusals := outcome.refusals(trial, form, values):
                return {"refusals": refusals}
            if not saves:
                return {"outcome": outcome.what_follows(trial, form, now.site)}
            self.file.save(saved)
            self._preview.take_up(trial.site, lambda: self.file.read() == saved.after)
            return {"saved": saved.title}

    def _tried(self, text: str, form: Form, now: Rules) -> Trial:
        """Enter mostly follows a preview of the same text."""
        if not self._last or self._last[:2] != (now.site, text):
            self._last = _Tried(now.site, text, try_out(text, form, now.site))
        return self._last.trial

    def undo(self) -> Answer:
        with self._preview.to_itself():
            return {"undone": self.file.undo()}


def _changed_meanwhile(form: Form) -> dict[str, str]:
    """The fields keep what the GM has typed, so this tells what the file has."""
    held = [
        f"{each.label}: {dict(each.options).get(each.value, each.value)}"
        for each in form.fields
        if each.value
    ]
    return {
        "field": "",
        "message": f"This was changed in {NAME} meanwhile. Saving now would write over that.",
        "remedy": "\n".join(["It has:", *held]) if held else "",
    }


def _title(form: Form) -> str:
    return f"{form.title}, in “{form.within}”"
