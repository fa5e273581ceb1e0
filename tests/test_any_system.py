"""What differs on Windows and macOS. These tests run there too, so they use nothing of POSIX."""

import zipfile

from pypdf import PdfReader

from support import PIXEL

# Workers are spawned, the console is not UTF-8, and an encoding left to the system is a fault.
ELSEWHERE = {
    "WAGGONER_START_METHOD": "spawn",
    "PYTHONIOENCODING": "cp1252",
    "PYTHONWARNDEFAULTENCODING": "1",
    "PYTHONWARNINGS": "ignore::EncodingWarning:weasyprint.text.fonts",
}
NOTE = "# Żółć\n\n![A gull](gull.png)\n\n> [!secret]\n> Zorblax\n"


def as_notepad_saves(text):
    return text.replace("\n", "\r\n").encode("utf-8-sig")


def test_a_project_is_started_printed_changed_and_printed_again(folder):
    def run(*words):
        done = folder.run(*words, env=ELSEWHERE)
        assert done.stderr == ""
        return done.stdout

    run("init", ".")
    folder.write("waggoner.yaml", "rulesets: [logistics]").write("content/our seas/gull.png", PIXEL)
    folder.write("content/our seas/Żółć.md", as_notepad_saves(NOTE))
    assert "No problems." in run("check")
    run("build")
    with zipfile.ZipFile(folder.site / "waggoner-site.zip") as archive:
        assert any(name.endswith("our seas/Żółć.html") for name in archive.namelist())
    assert "Zorblax" not in folder.html("our seas/Żółć.html")

    folder.house(as_notepad_saves("change:\n  logistics.slot_price: 47 gp\n"))
    (folder.path / "content/our seas/Żółć.md").unlink()
    assert "30 gp → 47 gp" in run("diff")
    run("build")
    assert not (folder.site / "our seas").exists()
    book = PdfReader(folder.site / "handouts/letter/book.pdf")
    assert "47 gp" in " ".join(" ".join(page.extract_text() for page in book.pages).split())
    assert "Nothing has changed." in run("build")
