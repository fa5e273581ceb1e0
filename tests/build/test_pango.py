"""Finding the Pango that pixi installs."""

import pytest

from waggoner.build.pango import CondaLibraries

# What WeasyPrint asks for, and the files that each system's packages have.
SYSTEMS = {
    "linux": ("pango-1.0", "lib/libpango-1.0.so.0", "lib/libpangoft2-1.0.so.0"),
    "darwin": ("pango-1.0", "lib/libpango-1.0.0.dylib", "lib/libpangoft2-1.0.0.dylib"),
    "win32": ("pango-1.0-0", "Library/bin/pango-1.0-0.dll", "Library/bin/pangoft2-1.0-0.dll"),
}


@pytest.mark.parametrize("platform", SYSTEMS)
def test_only_the_library_beside_python_is_found(folder, platform):
    name, wanted, other = SYSTEMS[platform]
    folder.write(other, "").write(wanted, "").write("conda-meta/pango-1.58.2-h0_3.json", "{}")
    libraries = CondaLibraries.beside(folder.path, platform)
    assert libraries.find(name) == str(folder.path / wanted)
    assert libraries.find("libpango-1.0-0") is None


def test_a_conda_without_pango_leaves_the_search_to_the_system(folder):
    folder.write("conda-meta/glib-2.90.0-h0_0.json", "{}").write("lib/libgobject-2.0.so.0", "")
    assert CondaLibraries.beside(folder.path, "linux") is None
