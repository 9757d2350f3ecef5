"""Find merge conflict markers, as a gate step.

It gets no request, and must always print its document: phax takes the verdict from that, not from
the exit code.
"""

import json
import subprocess
import sys

grep = subprocess.run(["git", "grep", "--untracked", "-Ilz", "^<<<<<<< "], capture_output=True)
if grep.returncode not in (0, 1):
    sys.exit("git grep failed: " + grep.stderr.decode(errors="replace"))

diagnostics = [
    {
        "rule": "no-conflict-markers",
        "class": "invariant",
        "location": {"file": file},
        "message": "holds a merge conflict marker",
        "repair": "Resolve the conflict and remove the markers.",
    }
    for file in grep.stdout.decode(errors="replace").split("\0")[:-1]
]
print(json.dumps({"diagnostics": diagnostics}))
