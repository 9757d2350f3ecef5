"""Give the rules over some files, and where they are broken. Only the answer may go to stdout."""

import collections
import hashlib
import re
import subprocess
@PRELUDE@
@CONFLICTS@
@FINDINGS@
request = read_request()
if "/brief-request/" not in str(request.get("$schema")):
    sys.exit("expected a brief-request")

# Inside a phase, null stands for the files that the phase plans.
files = request.get("files")
if files is None:
    phases = list_of(dict, request.get("phases"), "phases")
    files = {each.get("id"): each.get("files") for each in phases}.get(request.get("phase"))
paths = list_of(str, files, "files")

# A path is a file or a folder. Whole segments are compared, so src/core does not hold src/core2.
prefixes = tuple("" if path == "." else path.rstrip("/") + "/" for path in paths)
try:
    hits = [hit for hit in find_conflicts() if (hit["file"] + "/").startswith(prefixes)]
except OSError as error:
    sys.exit(str(error))

# A conflict fails any phase's gate, so it is due at once. Outside a phase, due must be null.
due = "this-phase" if request.get("phase") else None
report = {
    "$schema": "https://docs.phax.run/schemas/brief-report/0.21.0.json",
    "rules": [{"rule": "no-conflict-markers", "files": paths, "guide": None}] if paths else [],
    "findings": [{**finding, "due": due} for finding in to_findings(hits)],
}
print(json.dumps(report))
