"""A scripted model for the common-ground loop."""

import json


def material(request):
    return json.loads(request.json["messages"][1]["content"].split("\n\n")[0])


class Drafter:
    """Numbers its drafts, and predicts that everyone likes best those that end in 2."""

    def __init__(self):
        self.written = 0

    def __call__(self, request):
        if drafts := material(request).get("drafts"):
            return {name: 1 if text.endswith("2") else 2 for name, text in drafts.items()}
        self.written += 1
        kind = "Revision" if "first_statement" in material(request) else "Draft"
        return f"{kind} {self.written % 3}"
