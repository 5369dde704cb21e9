"""Gathers the headers of one CUDA release in one folder, with pip and micromamba."""

import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

# The extras of NVIDIA's cuda-toolkit package. CUDA 12 has crt/ in the one for nvcc.
PARTS = "cccl cublas cudart cufft cupti curand cusolver cusparse npp nvjpeg nvml nvrtc nvtx"


def unpack_wheels(release: str, scratch: Path, include: Path) -> None:
    extras = [*PARTS.split(), "nvcc" if release.startswith("12.") else "crt"]
    wanted = f"cuda-toolkit[{','.join(extras)}]=={release}.*"
    quiet = ["--quiet", "--disable-pip-version-check", "--no-cache-dir"]
    subprocess.run(
        ["pip", "download", *quiet, "--dest", scratch, wanted], check=True
    )
    # nvJitLink comes as a dependency, in the newest version whatever the release.
    for wheel in sorted(path for path in scratch.glob("*.whl") if "nvjitlink" not in path.name):
        with zipfile.ZipFile(wheel) as archive:
            for member in archive.namelist():
                name = member.partition("/include/")[2].removeprefix("cccl/")
                if name and not name.endswith(("/", ".py")) and ".." not in name.split("/"):
                    (include / name).parent.mkdir(parents=True, exist_ok=True)
                    (include / name).write_bytes(archive.read(member))


def add_cccl_from_conda(release: str, scratch: Path, include: Path) -> None:
    prefix, wanted = scratch / "conda", f"cuda-cccl_linux-64={release}"
    channel = ["--override-channels", "-c", "conda-forge", "--no-deps"]
    subprocess.run(["micromamba", "create", "-q", "-y", "-p", prefix, *channel, wanted], check=True)
    shutil.copytree(prefix / "targets/x86_64-linux/include", include, dirs_exist_ok=True)


def headers_of(release: str, cache: Path) -> Path:
    """The folder with the headers of the last update of `release`, fetched once."""
    include = cache / release / "include"
    if include.exists():
        return include
    include.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=include.parent) as folder:
        scratch = Path(folder)
        unpack_wheels(release, scratch, scratch / "include")
        # The first wheels of CCCL lack the headers that have no extension.
        if not (scratch / "include/cuda/std/version").exists():
            add_cccl_from_conda(release, scratch, scratch / "include")
        (scratch / "include").rename(include)
    return include
