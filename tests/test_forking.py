import os
import subprocess
import sys

import pytest

from tests.support import ROOT

# The other thread is held in the middle of one import for a while, and the fork is tried then.
SCRIPT = """
import os, signal, sys, threading, time, twostars
inside = threading.Event()

def hold(event, arguments):
    if event == "exec" and sys.argv[1] in arguments[0].co_filename and not inside.is_set():
        inside.set()
        time.sleep(0.2)

def solve():
    return twostars.solve("2020/15", 1, "0,3,6")

sys.addaudithook(hold)
threading.Thread(target=solve).start()
assert inside.wait(60)
if not os.fork():
    signal.alarm(60)
    os._exit(solve() != "436")
sys.exit(os.wait()[1] != 0)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="There is no fork here.")
@pytest.mark.parametrize("module", ["api.py", "solution.py", "compiler.py", "on_wasmtime.py"])
def test_a_child_forked_during_another_threads_first_solve_can_solve(module):
    subprocess.run([sys.executable, "-c", SCRIPT, module], cwd=ROOT / "pysrc", check=True)
