import re
from pathlib import Path

README = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")


def commands(shell):
    return "".join(re.findall(rf"```{shell}\n(.*?)```", README, re.DOTALL)).splitlines()


def test_each_command_has_a_twin_for_the_powershell_that_windows_ships():
    """Version 5.1 has no &&."""
    twins = [
        command.replace(" &&", ";").replace("python3", "py").replace("/bin/", "\\Scripts\\")
        for command in commands("sh")
    ]
    assert twins and commands("powershell") == twins
