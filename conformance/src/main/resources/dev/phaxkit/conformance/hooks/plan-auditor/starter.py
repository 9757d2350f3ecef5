"""Review a plan's shape for `phax plans lint`. Only the answer may go to stdout."""

@PRELUDE@
MOST_FILES = 10

findings = []
for phase in list_of(dict, read_request().get("phases"), "phases"):
    count = len(list_of(str, phase.get("files"), "files"))
    if count > MOST_FILES:
        findings.append({"message": f"plans {count} files: split it", "phases": [phase["id"]]})
print(json.dumps({"findings": findings}))
