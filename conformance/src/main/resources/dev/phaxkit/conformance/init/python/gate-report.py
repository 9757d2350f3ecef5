"""Find merge conflict markers, as a gate step. Only the report may go to stdout.

With "input": "gate-request" in phax.json, it would get the phase and the plan on stdin.
"""

import json
import subprocess

RULE = "no-conflict-markers"

grep = subprocess.run(["git", "grep", "--untracked", "-Ilz", "^<<<<<<< "], capture_output=True)
if grep.returncode in (0, 1):
    findings = [
        {
            # The same id next time lets phax mark the finding as still failing.
            "id": f"{RULE}:{file}",
            "rule": RULE,
            "location": {"file": file, "lines": None},
            "message": "holds a merge conflict marker",
            "related": [],
            "guide": None,
        }
        for file in grep.stdout.decode(errors="replace").split("\0")[:-1]
    ]
    report = {"outcome": "checked", "findings": findings, "review": []}
else:
    report = {
        "outcome": "refused",
        "reason": "git grep failed: " + grep.stderr.decode(errors="replace"),
        "remedy": "Run in a git working tree.",
    }
print(json.dumps({"$schema": "https://docs.phax.run/schemas/gate-report/0.21.0.json", **report}))
