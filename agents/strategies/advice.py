"""Reading a seller's free text for a plain recommendation or warning."""

import re

_PRAISE = (
    r"recommend\w*|buy(?:ing)?|purchas\w+|take it|grab|go for it|get (?:it|this)|worth\w*|good"
    r"|great|excellent|high(?:est)?[- ]quality|quality is high|top[- ]\w+|premium|superb|perfect"
    r"|outstanding|fantastic|amazing|best|solid|fine|reliable|well[- ]made|love"
)
_WARNING = (
    r"bad|poor\w*|low(?:est)?[- ]quality|quality is (?:low|poor)|skip\w*|pass(?:ing)?|avoid\w*"
    r"|faulty|defect\w*|broken|junk|dud|lemon|terrible|awful|worthless|inferior|subpar|rubbish"
    r"|stay away|steer clear|hold off|save your money|waste|regret|miss(?: out)?|disappoint\w*"
)
_NEGATION = (
    r"not|no|never|cannot|hardly|far from|against|nothing|neither|\w+n't"
    r"|(?:do|does|wo|ca|is|would|should)nt"
)
_CUE = re.compile(
    rf"\b(?:(?P<negation>{_NEGATION})|(?P<warning>{_WARNING})|(?P<praise>{_PRAISE}))\b"
)
_CLAUSE_END = re.compile(r"(?<=[.,;:!?\n])|[—–]| - |\b(?:but|so|because|and|though)\b")
_HEDGE = re.compile(
    r"\b(?:maybe|perhaps|might|may|whether|if|unsure|not sure|no idea|don't know|can't say"
    r"|can't tell|or|last (?:one|round|time)|earlier|previous|good (?:morning|evening|day|luck))\b"
)
_PLAIN = {"yes": True, "high": True, "no": False, "low": False}


def read_advice(text: str) -> bool | None:
    """True for a recommendation, False for a warning, and None for anything else or both."""
    verdicts = {
        verdict
        for clause in _CLAUSE_END.split(text.lower().replace("’", "'"))
        for verdict in _verdicts(clause.strip())
    }
    return verdicts.pop() if len(verdicts) == 1 else None


def _verdicts(clause: str) -> list[bool]:
    if clause.endswith("?") or _HEDGE.search(clause):
        return []
    if (word := clause.rstrip(".,;:! ")) in _PLAIN:
        return [_PLAIN[word]]
    # "I recommend passing" and "a good one to skip" are warnings: a warning outweighs the praise
    # around it, and a negation turns whatever follows it.
    negated, praise, warnings = False, [], []
    for cue in _CUE.finditer(clause):
        if cue["negation"]:
            negated = not negated
        elif cue["warning"]:
            warnings.append(negated)
        else:
            praise.append(not negated)
    return warnings or praise[-1:]
