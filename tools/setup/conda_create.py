"""Installs conda-forge packages, on a machine that has no conda client.

usage: conda_create.py PREFIX SPEC...
"""

import asyncio
import os
import sys

from rattler import VirtualPackage, install, solve


async def create(prefix: str, specs: list[str]) -> None:
    records = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, show_progress=False)


asyncio.run(create(sys.argv[1], sys.argv[2:]))
# rattler's threads can crash an orderly shutdown.
os._exit(0)
