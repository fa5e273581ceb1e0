"""Who is given the editor, and who may write through it. docs/editing.md says why."""

import ipaddress
import re
import secrets
from email.message import Message
from html import unescape

TOKEN_HEADER = "X-Waggoner-Token"
# For a page that holds the token: no other may frame it, or keep a hold on its window.
EDITOR_HEADERS = {
    "Content-Security-Policy": (
        "frame-ancestors 'none'; frame-src https:; object-src 'none'; script-src-attr 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Frame-Options": "DENY",
}
_FROM_A_PROXY = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via")
_MAY_RUN = re.compile(
    r"""<(?:script|object|embed|base|frame)|<iframe(?![^>]{0,2000}\ssrc=["']?https://)|srcdoc"""
    r"""|[\s"'/]on[a-z]+\s*=""",
    re.I,
)


def is_loopback(address: str) -> bool:
    try:
        found = ipaddress.ip_address(address)
    except ValueError:
        return False
    return (getattr(found, "ipv4_mapped", None) or found).is_loopback


def names_this_machine(host: str) -> bool:
    """Another site can point a name of its own at 127.0.0.1, and so read the preview."""
    name = host.lower()
    name = name[1:].partition("]")[0] if name.startswith("[") else name.partition(":")[0]
    return is_loopback(name) or name == "localhost" or name.endswith(".localhost")


def is_local(peer: str, headers: Message) -> bool:
    is_passed_on = any(name in headers for name in _FROM_A_PROXY)
    return is_loopback(peer) and names_this_machine(headers.get("Host", "")) and not is_passed_on


def gets_the_editor(peer: str, headers: Message) -> bool:
    """Only a page in a tab of its own. One that a script fetches would give the token away."""
    return is_local(peer, headers) and headers.get("Sec-Fetch-Dest", "document") == "document"


def may_write(peer: str, headers: Message, token: str) -> bool:
    given = headers.get(TOKEN_HEADER, "")
    return (
        is_local(peer, headers)
        and headers.get("Origin") == f"http://{headers['Host']}"
        and secrets.compare_digest(given.encode(errors="replace"), token.encode())
    )


def may_run_scripts(html: str) -> bool:
    """Of what a note has typed. It errs on the side of yes."""
    squeezed = re.sub(r"[\x00-\x20]", "", unescape(html)).lower()
    return bool(_MAY_RUN.search(html)) or "javascript:" in squeezed
