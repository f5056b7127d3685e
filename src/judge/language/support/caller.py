"""Calls solution(n), and saves what it returns apart from what it prints."""
import json


def plain(value):
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else repr(value)


with open("dev/stdin") as given:
    n = int(given.read())
# As an import, so that the file's own `if __name__ == "__main__"` part stays out.
from main import solution

returned = json.dumps(solution(n), default=plain)
with open("returned", "w") as saved:
    saved.write(returned)
