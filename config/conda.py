"""Install a conda-forge package into a folder: `python conda.py FOLDER SPEC`."""

import asyncio
import sys
from pathlib import Path

import rattler


async def install(prefix: Path, spec: str) -> None:
    downloads = prefix.parent / "downloads"
    records = await rattler.solve(
        ["conda-forge"],
        [spec],
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads, execute_link_scripts=False)


if __name__ == "__main__":
    asyncio.run(install(Path(sys.argv[1]).resolve(), sys.argv[2]))
