"""Many tables with two connected devices each, every table moving every five seconds. Then they all leave."""

import argparse
import time

from rig import install_packages, play, print_table, scratch_database, serving

from tiptoe.tables.housekeeping import IDLE_SECONDS

PAUSE_SECONDS = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=5000)
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument(
        "--crowds", type=int, default=2, help="later ones reuse the memory of those that left"
    )
    options = parser.parse_args()
    install_packages()
    with scratch_database() as database, serving("socket", database) as server:
        print(f"Empty: {server.megabytes():.0f} MB")
        results = {}
        for crowd in range(1, options.crowds + 1):
            if results:
                time.sleep(IDLE_SECONDS + 5)
                print(f"After crowd {crowd - 1} has left: {server.megabytes():.0f} MB")
            results[f"crowd {crowd}"] = play(
                server, options.tables, PAUSE_SECONDS, options.seconds, PAUSE_SECONDS
            )
        print_table(results)


if __name__ == "__main__":
    main()
