"""Writes a stand-in for a wheel into ./dist, with one script.

usage: wheel.py NAME VERSION SCRIPT
"""

import sys
import zipfile
from pathlib import Path

name, version, script = sys.argv[1:]
stem = f"{name}-{version}"
Path("dist").mkdir(exist_ok=True)
with zipfile.ZipFile(f"dist/{stem}-py3-none-any.whl", "w") as wheel:
    Path(script).chmod(0o755)
    wheel.write(script, f"{stem}.data/scripts/{name}")
    for part, text in {
        "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
    }.items():
        wheel.writestr(f"{stem}.dist-info/{part}", text)
