"""A small scenario of every kind of issue, and moves for the multi-issue game."""


def sale():
    return {
        "title": "A table and chairs",
        "parties": [{"name": "Seller", "batna": 20}, {"name": "Buyer", "batna": 25}],
        "issues": [
            {"name": "Price", "kind": "price", "low": 100, "high": 200, "step": 12.5}
            | {"points": {"Seller": [0, 40], "Buyer": [40, 0]}},
            {"name": "Delivery", "options": ["Monday", "Friday"]}
            | {"points": {"Seller": [0, 5], "Buyer": [20, 0]}},
            {"name": "Chairs", "kind": "items", "count": 4}
            | {"points": {"Seller": [6], "Buyer": [1]}},
        ],
    }


def differing(name):
    """Two scenarios that differ in all that only the party ``name`` may know."""
    changed = sale()
    next(p for p in changed["parties"] if p["name"] == name).update(batna=-900, brief="Hush.")
    for issue in changed["issues"]:
        issue["points"][name] = [700 - 3 * worth for worth in issue["points"][name]]
    return sale(), changed


def offer(price=None, delivery=None, chairs=None, **more):
    terms = {"Price": price, "Delivery": delivery, "Chairs": chairs}
    return {"decision": "offer", "terms": terms, **more}


def answer(decision, offer_id):
    return {"decision": decision, "offer_id": offer_id}


def signal(decision, kind, **parts):
    return {"decision": decision, "preference": {"kind": kind, **parts}}


OFFERS = (offer(200, "Friday", 4, message="Mine."), offer(112.5), offer(175, "Monday", 3))
