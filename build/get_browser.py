"""See to it that the browser tests have a Chromium: on PATH, else the system's package, else Playwright's.

With --all, also Debian's Firefox and WebKit and what they need to run with no screen.
"""

import argparse
import os
import shutil
import subprocess
import sys

APT_UPDATE, APT_INSTALL = ["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq"]
INSTALLERS = {
    "apt-get": [APT_UPDATE, [*APT_INSTALL, "chromium"]],
    "dnf": [["dnf", "install", "-y", "chromium"]],
    "pacman": [["pacman", "-S", "--noconfirm", "chromium"]],
}
ENGINE_PACKAGES = (
    "dbus-x11",
    "firefox-esr",
    "iproute2",
    "libegl1",
    "libgl1-mesa-dri",
    "libgles2",
    "webkit2gtk-driver",
    "xauth",
    "xdotool",
    "xvfb",
)


def has_chromium() -> bool:
    # Ubuntu's package can be a stub that only asks for a snap.
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    return found is not None and subprocess.run([found, "--version"], capture_output=True).returncode == 0


def run_if_root(commands: list[list[str]]) -> None:
    """Running the tests should not ask for a password."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        for command in commands:
            subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


def get_chromium() -> None:
    if not has_chromium():
        run_if_root(next((commands for tool, commands in INSTALLERS.items() if shutil.which(tool)), []))
    if not has_chromium() and subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        sys.exit("The browser tests need Chromium, and none could be installed. Put one on PATH.")


def get_headless_shell() -> None:
    """The tests start their pages sooner in it, and can do without it."""
    if shutil.which("apt-get") and shutil.which("chromium") and not shutil.which("chromium-headless-shell"):
        run_if_root([[*APT_INSTALL, "chromium-headless-shell"]])


def missing_packages() -> list[str]:
    query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n", *ENGINE_PACKAGES]
    states = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    return [package for package in ENGINE_PACKAGES if f"{package} installed" not in states]


def get_other_engines() -> None:
    if not shutil.which("dpkg-query"):
        sys.exit("The tests in Firefox and WebKit run on Debian, with its packages.")
    if missing := missing_packages():
        run_if_root([APT_UPDATE, [*APT_INSTALL, "--no-install-recommends", *missing]])
    if missing := missing_packages():
        sys.exit(f"The tests in Firefox and WebKit need: sudo apt-get install {' '.join(missing)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true")
    everything = parser.parse_args().all
    get_chromium()
    get_headless_shell()
    if everything:
        get_other_engines()


if __name__ == "__main__":
    main()
