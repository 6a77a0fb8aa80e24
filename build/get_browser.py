"""See to it that the browser tests have a Chromium: on PATH, else the system's package, else Playwright's."""

import os
import shutil
import subprocess
import sys

INSTALLERS = {
    "apt-get": [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "chromium"]],
    "dnf": [["dnf", "install", "-y", "chromium"]],
    "pacman": [["pacman", "-S", "--noconfirm", "chromium"]],
}


def has_chromium() -> bool:
    # Ubuntu's package can be a stub that only asks for a snap.
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    return found is not None and subprocess.run([found, "--version"], capture_output=True).returncode == 0


def install_system_package() -> None:
    """Only as root: running the tests should not ask for a password."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        for command in next((commands for tool, commands in INSTALLERS.items() if shutil.which(tool)), []):
            subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


def main() -> None:
    if not has_chromium():
        install_system_package()
    if not has_chromium() and subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        sys.exit("The browser tests need Chromium, and none could be installed. Put one on PATH.")


if __name__ == "__main__":
    main()
