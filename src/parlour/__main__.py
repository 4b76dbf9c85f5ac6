"""The `parlour` command."""

import sys


def main() -> None:
    try:
        from parlour.cli.app import run

        sys.exit(run())
    except KeyboardInterrupt:  # before the command line has even loaded
        sys.exit(130)


if __name__ == "__main__":
    main()
