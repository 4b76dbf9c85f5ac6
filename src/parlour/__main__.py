"""The `parlour` command."""

import gc
import sys


def main() -> None:
    # Importing and painting make many objects and few cycles, so collect less often.
    gc.set_threshold(50_000)
    try:
        from parlour.cli.app import run

        sys.exit(run())
    except KeyboardInterrupt:  # before the command line has even loaded
        sys.exit(130)


if __name__ == "__main__":
    main()
