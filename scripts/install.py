"""The second half of `pixi run setup`. It is run by the Python that the first half installed."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

_SOURCE = Path(__file__).resolve().parents[1]


def main() -> str | None:
    """Gives what went wrong."""
    environments = Path(sys.prefix).parent
    if environments.name != "envs" or Path(sys.prefix).name != "waggoner":
        return "This is not run by itself. Run: pixi run setup"

    print("Installing Waggoner...", flush=True)
    pip = [sys.executable, "-I", "-m", "pip", "install", "--quiet", "--no-warn-script-location"]
    # A GM has no compiler. The newest pikepdf is not built for every Mac, so pip may go back.
    if subprocess.run([*pip, "--only-binary", ":all:", "."], cwd=_SOURCE, check=False).returncode:
        return "Waggoner was not installed. See the lines above, and docs/install.md."

    # pixi puts only conda's programs on the path, so ours is copied to where it keeps those.
    name = "waggoner.exe" if sys.platform == "win32" else "waggoner"
    try:
        shutil.copy(Path(sysconfig.get_path("scripts"), name), environments.parent / "bin" / name)
    except OSError as error:
        return f"{error.filename}: {error.strerror}. Stop Waggoner if it is running, and try again."

    from waggoner.build.pango import NoPangoError, load_weasyprint

    try:
        load_weasyprint()
    except NoPangoError:
        return "Waggoner is installed, but its Pango does not load. All but the PDFs will work."
    print("Waggoner is installed. In the folder where you keep your games, run:")
    print("  waggoner init my-campaign")
    return None


if __name__ == "__main__":
    sys.exit(main())
