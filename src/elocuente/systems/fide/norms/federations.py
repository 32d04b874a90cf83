"""The opponents' federations (1.4.3 and 1.4.4), where some may not be known."""

from collections.abc import Iterable

NO_FEDERATION = "NON"  # 1.4.2a: the game does not count
FIDE_FLAG = "FID"  # 1.4.2a: the game counts, but for no federation
# Their players are listed under FIDE's flag, and count under their own.
BEHIND_FIDE_FLAG = ("RUS", "BLR")


class FederationCount:
    """Each count takes `hopeful`, and gives the bound that is best or worst for the player."""

    def __init__(self, federations: Iterable[str | None], own: str | None) -> None:
        listed = list(federations)
        self.own = own
        self.unknown = listed.count(None)
        self.flagless = listed.count(FIDE_FLAG)
        self.known = {each: listed.count(each) for each in listed if each and each != FIDE_FLAG}
        doubts = {
            "federation": own in (None, FIDE_FLAG),
            "opponent_federations": self.unknown,
            "fide_flag": self.flagless,
        }
        self.missing = tuple(fact for fact, in_doubt in doubts.items() if in_doubt)

    def others(self, hopeful: bool) -> int:
        """The federations other than the one that the player is listed under."""
        count = len(self.known) - (self.own in self.known)
        if not hopeful:
            return count
        hidden = sum(each not in self.known and each != self.own for each in BEHIND_FIDE_FLAG)
        return count + self.unknown + min(self.flagless, hidden)

    def foreign(self, hopeful: bool) -> int:
        one_may_be_own = (
            not hopeful
            and self.own in (None, FIDE_FLAG)
            and any(each != self.own and may_be(self.own, each) for each in self.known)
        )
        return self.others(hopeful) - one_may_be_own

    def largest(self, hopeful: bool, *, own: bool = False) -> tuple[int, str]:
        """The most opponents from one federation, or from the player's own, and which it is."""
        if hopeful or not self.missing:
            sizes = [(n, each) for each, n in self.known.items() if not own or each == self.own]
        else:
            hidden = dict.fromkeys(BEHIND_FIDE_FLAG, self.flagless)
            sizes = [
                (self.known.get(each, 0) + self.unknown + hidden.get(each, 0), each)
                for each in {*self.known, *BEHIND_FIDE_FLAG, self.own}
                if each and each != FIDE_FLAG and (not own or may_be(self.own, each))
            ]
        return max(sizes, default=(0, ""))


def may_be(listed: str | None, federation: str) -> bool:
    return listed in (None, federation) or (listed == FIDE_FLAG and federation in BEHIND_FIDE_FLAG)


def new_federation(number: int) -> str:
    """Stands for one that no opponent so far comes from."""
    return f"#{number}"
