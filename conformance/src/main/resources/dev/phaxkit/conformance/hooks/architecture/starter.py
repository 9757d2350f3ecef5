"""Tell a planner how this repository is built. Only the answer may go to stdout."""

@PRELUDE@
request = read_request()
if "/architecture-request/" not in str(request.get("$schema")):
    sys.exit("expected an architecture-request")
# null asks about the whole repository. With paths, the answer may leave out the other parts.
if request.get("files", "missing") is not None:
    list_of(str, request.get("files"), "files")

report = {
    "$schema": "https://docs.phax.run/schemas/architecture-report/0.26.0.json",
    "body": "# Architecture\n\nName the layers here, and the direction of their dependencies.",
    # Bounds in phax.json refer to a part by its id, so keep it stable.
    "parts": [
        {"id": "repository", "name": "repository", "description": "Every file.", "globs": ["**"]},
    ],
}
print(json.dumps(report))
