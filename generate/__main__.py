"""`python -m generate` writes the derived files. With `--check` it only names a stale one."""

import logging
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

from generate import index

ROOT = Path(__file__).parent.parent


def derived() -> Iterator[tuple[Path, str | None]]:
    """Each file with its text, or None if it should go. A step may read the files before it."""
    yield index.FILE, index.render()

    # Imported only now, because they import the index.
    from generate import causes, events, examples, records, reference, sample_store, template
    from parlour import sample
    from parlour.games import registry
    from parlour.http.telemetry import logger
    from parlour_routes.openapi import document

    logger.setLevel(logging.ERROR)
    for game in set(registry.names()) - set(registry.BUNDLED):
        registry.unregister(game)  # The committed files describe the bundled games alone.

    yield causes.FILE, causes.render()
    yield reference.FILE, reference.render()
    yield records.FILE, records.render(records.FILE.read_text(encoding="utf-8"))
    yield ROOT / "template.yaml", template.render((ROOT / "template.yaml").read_text("utf-8"))
    yield sample.RECORDS, sample_store.render()
    yield from events.render().items()
    yield from dict.fromkeys(events.of_removed_routes()).items()
    yield ROOT / "functions/parlour_routes/openapi/examples.json", examples.render()
    yield ROOT / "docs/openapi.json", document.dumps(document.build(bundled=True))


def main() -> None:
    parser = ArgumentParser("python -m generate", description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    for path, text in derived():
        if text == (path.read_text(encoding="utf-8") if path.exists() else None):
            continue
        if check:
            sys.exit(f"{path.relative_to(ROOT)} is out of date. Run `make generate`.")
        print("Removed" if text is None else "Wrote", path.relative_to(ROOT))
        if text is None:
            path.unlink()
        else:
            path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
