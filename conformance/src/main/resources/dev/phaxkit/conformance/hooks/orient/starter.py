"""List and expand the rules over some files. Only the answer may go to stdout."""

@PRELUDE@
# A row applies to the paths that start with its prefix, such as "src/core/".
NOTES = [
    {
        "prefix": "",
        "row": {
            "id": "small-steps",
            "title": "Keep changes small",
            "severity": "info",
            "trigger": "any change",
        },
        "body": "Change only what the phase asks for.",
    },
]

request = read_request()
if isinstance(request.get("expand"), str):
    rows = {note["row"]["id"]: {**note["row"], "body": note["body"]} for note in NOTES}
    print(json.dumps({"row": rows.get(request["expand"])}))
else:
    files = list_of(str, request.get("files"), "files")
    notes = [note for note in NOTES if any(file.startswith(note["prefix"]) for file in files)]
    print(json.dumps({"rows": [note["row"] for note in notes]}))
