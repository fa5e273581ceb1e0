"""The command line. Each command's module is imported only when it is run."""

import argparse
import atexit
import gc
import io
import os
import re
import sys
from contextlib import suppress
from importlib import import_module

from waggoner import __version__
from waggoner.build.garbage import collect_seldom
from waggoner.build.signals import stop_on_signals
from waggoner.cli.terminal import WrongCallError, complain
from waggoner.problems import Fault, ProjectError, Refusal, Where, own_fault


def _port(text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text) or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _parsers() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    top = argparse.ArgumentParser(
        prog="waggoner", description="Seafaring rules as a site and as handouts."
    )
    top.add_argument("--version", action="version", version=f"waggoner {__version__}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, module: str, help: str) -> argparse.ArgumentParser:
        parser = commands.add_parser(name, help=help, description=help)
        parser.set_defaults(run=(module, name))
        return parser

    build = command("build", "site", "write the site and its PDFs")
    build.add_argument("--no-pdf", action="store_true", help="leave the PDFs out")
    build.add_argument("--out", metavar="DIR", help="where to write (default: site, or site-gm)")
    check = command("check", "site", "report every problem, and write nothing")
    check.add_argument("--format", choices=("text", "json", "github"), default="text")
    check.add_argument("--secrets", action="store_true", help="list what the players don't get")
    serve = command("serve", "site", "preview the site, following every save")
    serve.add_argument("--port", type=_port, metavar="N", help="default: the first free from 8000")
    serve.add_argument(
        "--host", default="127.0.0.1", metavar="H", help="default: this machine only"
    )
    for parser in (build, serve):
        parser.add_argument("--gm", action="store_true", help="the GM's edition, with the secrets")
    init = command("init", "project", "start a project of your own")
    init.add_argument("folder", metavar="DIR")
    init.add_argument(
        "--from", dest="source", metavar="URL-OR-WHEEL", help="where GitHub gets Waggoner"
    )
    diff = command("diff", "project", "show what the house rules change")
    calc = command("calc", "play", "run a calculator, or list them")
    calc.add_argument("name", nargs="?", metavar="NAME")
    calc.add_argument("--dice", metavar="3,4,5", help="real dice, in the order rolled")
    roll = command("roll", "play", "roll dice or a table")
    roll.add_argument("what", nargs="+", metavar="DICE-OR-TABLE")
    odds = command("odds", "play", "show the distribution of dice, or of a calculator's result")
    odds.add_argument("name", metavar="DICE-OR-NAME")
    odds.add_argument("--result", metavar="R", help="default: the calculator's first")
    for parser in (calc, odds):
        parser.add_argument("inputs", nargs="*", metavar="input=value")
    for parser in (calc, roll, odds):
        parser.add_argument("--seed", type=int, metavar="N", help="makes the dice repeatable")
    for parser in (diff, calc, odds):
        parser.add_argument("--json", action="store_true", help="for programs")
    return top, dict(commands.choices)


def main() -> int:
    collect_seldom()
    stop_on_signals()
    status = _run(sys.argv[1:])
    gc.freeze()
    if "weasyprint" not in sys.modules:  # which deletes its temporary files only as it is freed
        atexit.register(_leave_at_once, status)
    return status


def _leave_at_once(status: int) -> None:
    """Python would first free every object, one by one."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    os._exit(status)


def _run(words: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    top, parsers = _parsers()
    if not words or words[0] not in parsers:
        top.parse_args(words or ["--help"])
    parser = parsers[words[0]]
    arguments = parser.parse_intermixed_args(words[1:])
    module, name = arguments.run
    try:
        status: int = getattr(import_module(f"waggoner.cli.{module}"), name)(arguments)
        sys.stdout.flush()
        return status
    except WrongCallError as error:
        parser.error(str(error))
    except (ProjectError, Refusal) as error:
        complain(str(error))
    except Fault as fault:
        complain(str(fault.at(Where("."))))
    except KeyboardInterrupt as stop:
        with suppress(OSError):  # the terminal may have gone
            complain("Stopped.")
        return 128 + int(stop.args[0])
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        complain(f"{error.filename or 'waggoner'}: {error.strerror}.")
    except Exception as error:
        complain(str(own_fault(error)))
    return 1
