"""The pages around the element."""

from pathlib import Path

from .common import WEB, read_tree, write_tree


def write(site: Path) -> None:
    write_tree(site, read_tree(WEB / "site"))
