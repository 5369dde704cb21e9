"""The build backend: scikit-build-core, except in pre-commit's copy of this repository.

pre-commit runs `pip install . WHEEL` there. That must neither compile cuport nor clash with the
wheel's name, so `.` is then an empty package of another name.
"""

from __future__ import annotations

import importlib
import zipfile
from pathlib import Path
from typing import Any

_EMPTY = "cuport_hooks-1"
_EMPTY_INFO = {
    "METADATA": "Metadata-Version: 2.1\nName: cuport-hooks\nVersion: 1\n",
    "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "RECORD": "",
}


def _is_for_pre_commit() -> bool:
    return any(Path().glob("py_env-*/pyvenv.cfg"))


def _scikit_build() -> Any:
    # It is installed only after the get_requires hooks have run.
    return importlib.import_module("scikit_build_core.build")


def get_requires_for_build_sdist(config_settings: Any = None) -> list[str]:
    return ["scikit-build-core>=0.11"]


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:
    if _is_for_pre_commit():
        return []
    return [*get_requires_for_build_sdist(), "cmake>=3.25", "ninja"]


def build_sdist(sdist_directory: str, config_settings: Any = None) -> str:
    return str(_scikit_build().build_sdist(sdist_directory, config_settings))


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: Any = None) -> str:
    if not _is_for_pre_commit():
        prepare = _scikit_build().prepare_metadata_for_build_wheel
        return str(prepare(metadata_directory, config_settings))
    folder = Path(metadata_directory, f"{_EMPTY}.dist-info")
    folder.mkdir()
    (folder / "METADATA").write_text(_EMPTY_INFO["METADATA"])
    return folder.name


def build_wheel(
    wheel_directory: str, config_settings: Any = None, metadata_directory: str | None = None
) -> str:
    if not _is_for_pre_commit():
        build = _scikit_build().build_wheel
        return str(build(wheel_directory, config_settings, metadata_directory))
    wheel = Path(wheel_directory, f"{_EMPTY}-py3-none-any.whl")
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, text in _EMPTY_INFO.items():
            archive.writestr(f"{_EMPTY}.dist-info/{name}", text)
    return wheel.name
