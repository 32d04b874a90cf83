"""The `elo` command, which is also `python -m elocuente`."""

import gc
import sys


def start() -> None:
    """Imports nothing before it can catch Ctrl-C, since loading is most of a short run."""
    gc.set_threshold(50_000)  # A file's rows live to the end, so looking for cycles often is waste.
    try:
        from elocuente.cli.main import run

        run()
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()  # Collecting on the way out would take a tenth of a short run.


if __name__ == "__main__":
    start()
