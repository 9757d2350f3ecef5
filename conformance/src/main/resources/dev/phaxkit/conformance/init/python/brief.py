"""Give the rules over some files, and where they are broken. Only the answer may go to stdout."""

@PRELUDE@
request = read_request()
if "/brief-request/" not in str(request.get("$schema")):
    sys.exit("expected a brief-request")

# Inside a phase, null stands for the files that the phase plans.
files = request.get("files")
if files is None:
    phases = list_of(dict, request.get("phases"), "phases")
    files = {each.get("id"): each.get("files") for each in phases}.get(request.get("phase"))
paths = list_of(str, files, "files")

rule = {"rule": "Leave no merge conflict marker.", "files": paths, "guide": None}
report = {
    "$schema": "https://docs.phax.run/schemas/brief-report/0.21.0.json",
    "rules": [rule] if paths else [],
    "findings": [],
}
print(json.dumps(report))
