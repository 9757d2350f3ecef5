"""Say which scopes are closed at a phase's gate. Only the answer may go to stdout."""

@PRELUDE@
def scopes(phases):
    """A scope is a top-level folder."""
    files = (file for each in phases for file in list_of(str, each.get("files"), "files"))
    return {file.split("/")[0] for file in files}


request = read_request()
phases = list_of(dict, request.get("phases"), "phases")
ids = [each.get("id") for each in phases]
if request.get("phase") not in ids:
    sys.exit("phase must be the id of one of the phases")
done = ids.index(request.get("phase")) + 1

# A scope closes with the last phase that plans a file in it. Sorting keeps the answer repeatable.
print(json.dumps({"closed": sorted(scopes(phases[:done]) - scopes(phases[done:]))}))
