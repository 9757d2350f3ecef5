"""Judge acceptance tests. Only the report may go to stdout.

One phase writes tests that are marked as expected failures, and a later one removes the marks and
makes them pass. Here a test is a sh script that exits 0 when it passes, and the mark is a line of
its own. For a test runner that writes JUnit XML, use phax-junit in place of this provider.
"""

import os
import re
import subprocess
@PRELUDE@
MARK = re.compile(rb"^# expected-failure.*\n?", re.MULTILINE)
MESSAGES = {
    "test-missing": "this test file does not exist",
    "mark-missing": "the writing phase must mark this test with the line: # expected-failure",
    "test-passes-already": "this test passes before its feature is built, so it proves nothing",
    "mark-left": "this test is still marked as an expected failure",
    "test-changed": "this test differs from what the writing phase committed: only its mark may go",
    "test-fails": "this test fails: run it with sh to see why",
}


def git(*words):
    return subprocess.run(["git", *(word.encode() for word in words)], capture_output=True)


def passes(path):
    return subprocess.run([b"sh", path], stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0


def broken_rule(file):
    """Return the rule that a test file breaks, if any."""
    path = b"./" + file.encode()
    if not os.path.isfile(path):
        return "test-missing"
    with open(path, "rb") as stream:
        text = stream.read()
    if verdict == "authored":
        if not MARK.search(text):
            return "mark-missing"
        return "test-passes-already" if passes(path) else None
    written = git("show", f"{commit}:{file}").stdout
    if not MARK.search(written):
        return "mark-missing"
    if MARK.search(text):
        return "mark-left"
    if text != MARK.sub(b"", written):
        return "test-changed"
    return None if passes(path) else "test-fails"


request = read_request()
if "/acceptance-request/" not in str(request.get("$schema")):
    sys.exit("expected an acceptance-request")
verdict, commit = request.get("verdict"), request.get("acceptanceCommit")
if verdict not in ("authored", "passed"):
    sys.exit("verdict must be authored or passed")
files = list_of(str, request.get("files"), "files")

if verdict == "passed" and git("cat-file", "-e", f"{commit}^{{commit}}").returncode != 0:
    report = {
        "outcome": "refused",
        "reason": f"git cannot find the writing phase's commit, {commit}",
        "remedy": "Run in the repository that has that commit.",
    }
else:
    rules = {file: broken_rule(file) for file in files}
    findings = [
        {
            # A file has at most one finding, so its rule and path make a unique id.
            "id": f"{rule}:{file}",
            "rule": rule,
            "location": {"file": file, "lines": None},
            "message": MESSAGES[rule],
            "related": [],
            "guide": None,
        }
        for file, rule in rules.items()
        if rule
    ]
    report = {"outcome": "checked", "findings": findings, "review": []}
print(json.dumps({"$schema": "https://docs.phax.run/schemas/gate-report/0.21.0.json", **report}))
