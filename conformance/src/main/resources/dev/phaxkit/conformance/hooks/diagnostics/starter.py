"""Find merge conflict markers, as a gate step.

It gets no request. phax takes the verdict from the document on stdout, so print one even when there
are no findings.
"""

import json
import re
import subprocess
import sys


@CONFLICTS@
try:
    hits = find_conflicts()
except OSError as error:
    sys.exit(str(error))

diagnostics = [
    {
        "rule": hit["rule"],
        "class": "invariant",
        "location": {"file": hit["file"], "line": hit["line"]},
        "message": hit["message"],
        "repair": "Resolve the conflict and remove the markers.",
    }
    for hit in hits
]
print(json.dumps({"diagnostics": diagnostics}))
