"""Jinja, sandboxed, with the project's templates over the bundled ones."""

import traceback
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from waggoner.problems import AlreadyReported, Fault, Where
from waggoner.rules.files import BUNDLED, read_text

_PREFIX = "templates/"


class _Loader(BaseLoader):
    def __init__(self, project: Path) -> None:
        self.roots = project, BUNDLED

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        for root in self.roots:
            path = root / _PREFIX / template
            if path.is_file() and path.resolve().is_relative_to((root / _PREFIX).resolve()):
                return read_text(path, _PREFIX + template), _PREFIX + template, lambda: True
        raise TemplateNotFound(template)


@lru_cache(maxsize=4)
def environment(project: Path) -> Environment:
    """Clear this cache when a template changes."""
    return ImmutableSandboxedEnvironment(
        loader=_Loader(project),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,
    )


def render(project: Path, template: str, /, **context: object) -> Markup:
    """Templates get plain data only, so that the sandbox has nothing to reach the machine by."""
    try:
        return Markup(environment(project).get_template(template).render(context))
    except (Fault, AlreadyReported):
        raise
    except TemplateSyntaxError as error:
        where, reason = Where(error.filename or _PREFIX + template, error.lineno), error.message
    except Exception as error:  # a template is the user's code, and may raise anything
        frames = [
            f for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith(_PREFIX)
        ]
        where = (
            Where(frames[-1].filename, frames[-1].lineno or 1)
            if frames
            else Where(_PREFIX + template)
        )
        reason = (
            f"there is no template {error}" if isinstance(error, TemplateNotFound) else str(error)
        )
    remedy = "Correct it, or delete your copy to go back to the bundled one."
    raise Fault("template", f"The template fails: {str(reason).rstrip('.')}.", remedy, where)
