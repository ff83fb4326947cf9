import subprocess
import sys

LIST_IMPORTS = """
import sys
before = set(sys.modules)
import yahtzee, yahtzee.record.summary
print(*{name.partition(".")[0] for name in set(sys.modules) - before})
"""


def test_the_library_imports_only_the_standard_library():
    printed = subprocess.check_output([sys.executable, "-c", LIST_IMPORTS], text=True)
    assert set(printed.split()) - sys.stdlib_module_names == {"yahtzee"}
