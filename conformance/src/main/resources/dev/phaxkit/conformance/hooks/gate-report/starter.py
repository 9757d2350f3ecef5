"""Find merge conflict markers, as a gate step. Only the report may go to stdout.

With "input": "gate-request" in phax.json, it would get the phase and the plan on stdin. That request
may span many lines, so read stdin to its end.
"""

import collections
import hashlib
import json
import re
import subprocess


@CONFLICTS@
@FINDINGS@
try:
    report = {"outcome": "checked", "findings": list(to_findings(find_conflicts())), "review": []}
except OSError as error:
    # A refusal stops the run for a person to put right. Findings go to the agent.
    remedy = "Install git, and run in a working tree."
    report = {"outcome": "refused", "reason": str(error), "remedy": remedy}
print(json.dumps({"$schema": "https://docs.phax.run/schemas/gate-report/0.21.0.json", **report}))
