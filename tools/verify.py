"""Checks a pipseal proof or report with Python alone: python3 verify.py FILE [SEAL] [HEAD] [RECEIPT...]

Give the seal, the last head and the 16 digits of any receipt as the channel shows them. This does not read dice
notation, so only `pipseal verify` replays totals and the steps of follow-ups. It prints the seal of each deck that was
drawn from, to compare with the channel.
"""

import hashlib
import hmac
import itertools
import json
import sys
from pathlib import Path
from typing import Any

PROOF_IN_REPORT = b'<script type="application/json" id="proof">'


def sha(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def require(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {fault}")


def check_dice(body: Any, secret: bytes) -> None:
    texts = (f"pipseal-v1:{body['request']}:{j}".encode() for j in itertools.count())
    words = (int.from_bytes(hmac.digest(secret, text, "sha256")[:4], "big") for text in texts)
    for sides, face in body["draws"]:
        require(0 < sides < 2**32, f"roll #{body['n']} has other dice than any die can give")
        word = next(word for word in words if word < 2**32 - 2**32 % sides)
        require(word % sides + 1 == face, f"roll #{body['n']} has other dice")


def link_holds(body: Any, parents: dict[int, Any]) -> bool:
    """`parents` are the earlier bodies that have no follow-up yet, with None for a withheld one."""
    steps = body.get("then", [])
    if body.get("parent") is None:
        return not steps and " holding " not in body["notation"]
    if body.get("parent_n") not in parents or body["n"] - body["parent_n"] > 500:
        return False
    parent = parents.pop(body["parent_n"])
    if parent is None:
        return bool(body["key"] == "hidden")
    hides_open_roll = parent["key"] == "open" and body["key"] == "hidden"
    adds_one_step = bool(steps) and steps[:-1] == parent.get("then", [])
    return parent["request"] == body["parent"] and adds_one_step and not hides_open_roll


def deck_holds(body: Any, shuffles: dict[str, Any]) -> bool:
    """`shuffles` has the size, the empty places and the cards that earlier draws showed, by each deck's seal."""
    deck = body["deck"]
    size, gone, cards = deck["size"], set(deck["gone"]), deck["cards"]
    earlier_size, empty, seen = shuffles.setdefault(deck["seal"], (size, set(), set()))
    if size > 2000 or size != earlier_size or not 0 < len(cards) <= len(body["draws"]):
        return False
    places = range(1, size + 1)
    if deck["gone"] != [place for place in places if place in gone] or not empty <= gone:
        return False
    empty.update(gone)
    left = [place for place in places if place not in gone]
    for opened, (sides, face) in zip(cards, body["draws"], strict=False):
        if sides != len(left) or not 1 <= face <= sides or len(opened["path"]) != (size - 1).bit_length():
            return False
        place, card = left.pop(face - 1), opened["card"]
        node = sha(bytes.fromhex(opened["salt"]) + str(card).encode())
        for height, beside in enumerate(map(bytes.fromhex, opened["path"])):
            node = sha(beside + node if (place - 1) >> height & 1 else node + beside)
        if node.hex() != deck["seal"] or card not in places or card in seen:
            return False
        empty.add(place)
        seen.add(card)
    return True


def check(proof: Any, witnessed: list[str]) -> list[int]:
    """Returns the numbers of the rolls whose secret is not out yet."""
    require(proof["format"] == "pipseal-v1", "unknown format")
    for key in proof["open"], proof["hidden"]:
        require(not key["secret"] or sha(bytes.fromhex(key["secret"])).hex() == key["commitment"], "wrong secret")
    head = sha(bytes.fromhex(proof["open"]["commitment"] + proof["hidden"]["commitment"]))
    require(head.hex() == proof["seal"], "wrong seal")
    games = {sha(file.encode()).hex() for file in proof.get("games", [])}
    known = {proof["seal"], proof["head"]}
    requests = set()
    parents: dict[int, Any] = {}
    shuffles: dict[str, Any] = {}
    unchecked = []
    for n, entry in enumerate(proof["entries"], 1):
        head = sha(head + (bytes.fromhex(entry["digest"]) if "digest" in entry else sha(entry["body"].encode())))
        known.add(head.hex()[:16])
        if "digest" in entry:
            require(not proof["hidden"]["secret"], f"roll #{n} is withheld after the unveiling")
            parents[n] = None
            unchecked.append(n)
            continue
        body = json.loads(entry["body"])
        # Another spelling of the same request, such as 07, would give other dice.
        is_plain = body["request"] == str(abs(int(body["request"])))
        require(is_plain and body["key"] in ("open", "hidden"), f"roll #{n} cannot be read")
        require(body["n"] == n and body["request"] not in requests, f"roll #{n} is out of place or repeated")
        require(entry["who"] is None or sha(entry["who"].encode()).hex() == body["who"], f"roll #{n} changed owner")
        if secret := proof[body["key"]]["secret"]:
            check_dice(body, bytes.fromhex(secret))
        else:
            unchecked.append(n)
        require(games.issuperset(body.get("games", [])), f"roll #{n} lacks the file of its game")
        require(body.get("deck") is None or deck_holds(body, shuffles), f"roll #{n} has other cards than its deck")
        require(link_holds(body, parents), f"roll #{n} has a wrong link to the roll that it follows")
        if secret and body["key"] == "hidden":
            print(f"Roll #{n} is from the hidden secret, so the channel should show a hidden roll's card.")
        requests.add(body["request"])
        parents[n] = body
    require(head.hex() == proof["head"], "the rolls do not lead to the last head")
    for value in witnessed:
        require(value in known, f"not the seal or head of the channel, nor a receipt: {value}")
    for seal in shuffles:
        print(f"Cards were drawn from the deck with this seal, which the channel should show: {seal}")
    return unchecked


require(len(sys.argv) > 1, "name a file: python3 verify.py FILE [SEAL] [HEAD] [RECEIPT...]")
try:
    data = Path(sys.argv[1]).read_bytes()
    require(data.strip(), "the file is empty")
    if data.lstrip().startswith(b"<") and PROOF_IN_REPORT in data:
        data = data.split(PROOF_IN_REPORT)[1].split(b"</script>")[0]
    unchecked = check(json.loads(data), sys.argv[2:])
except OSError as error:
    sys.exit(f"FAILED: the file cannot be read: {error}")
except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
    sys.exit(f"FAILED: the file is not a whole proof: {type(error).__name__}: {error}")
print(f"The chain holds. Dice not checked: {unchecked}" if unchecked else "The chain holds, and every die is checked.")
