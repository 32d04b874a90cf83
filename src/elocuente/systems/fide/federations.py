"""FIDE's federations, and a count of a norm's opponents by them (B.01 1.4.3 and 1.4.4)."""

from collections.abc import Iterable

# The codes in use in 2026, with FID for FIDE's own flag and NON for none.
_CODES = """
AFG AHO ALB ALG AND ANG ANT ARG ARM ARU AUS AUT AZE BAH BAN BAR BDI BEL BER BHU BIH BIZ BLR BOL
BOT BRA BRN BRU BUL BUR CAF CAM CAN CAY CHA CHI CHN CIV CMR COD COL COM CPV CRC CRO CUB CYP CZE
DEN DJI DMA DOM ECU EGY ENG ERI ESA ESP EST ETH FAI FID FIJ FIN FRA GAB GAM GCI GEO GEQ GER GHA
GRE GRL GRN GUA GUI GUM GUY HAI HKG HON HUN INA IND IOM IRI IRL IRQ ISL ISR ISV ITA IVB JAM JCI
JOR JPN KAZ KEN KGZ KIR KOR KOS KSA KUW LAO LAT LBA LBN LBR LCA LES LIE LTU LUX MAC MAD MAR MAS
MAW MDA MDV MEX MGL MHL MKD MLI MLT MNC MNE MOZ MRI MTN MYA NAM NCA NCL NED NEP NGR NIG NON NOR
NRU NZL OMA PAK PAN PAR PER PHI PLE PLW PNG POL POR PUR QAT ROU RSA RUS RWA SCO SEN SEY SGP SKN
SLE SLO SMR SOL SOM SRB SRI SSD STP SUD SUI SUR SVK SWE SWZ SYR TAN TGA THA TJK TKM TLS TOG TPE
TTO TUN TUR UAE UGA UKR URU USA UZB VAN VEN VIE VIN WLS YEM ZAM ZIM
"""
FEDERATIONS = frozenset(_CODES.split())


NO_FEDERATION = "NON"  # B.01 1.4.2a: the game does not count
FIDE_FLAG = "FID"  # B.01 1.4.2a: the game counts, but for no federation
# Players of these federations are listed under FIDE's flag, but count under their own.
BEHIND_FIDE_FLAG = ("RUS", "BLR")


class FederationCount:
    """A count of opponents by federation, where some federations may not be known.

    Each method takes `hopeful`, and returns the player's best case if it is true, or else the
    worst.
    """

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
        """Count the federations other than the one that the player is listed under."""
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
        """Return the size and code of the largest federation met, or with `own` the player's."""
        if hopeful or not self.missing:
            sizes = [
                (size, federation)
                for federation, size in self.known.items()
                if not own or federation == self.own
            ]
        else:
            hidden = dict.fromkeys(BEHIND_FIDE_FLAG, self.flagless)
            sizes = [
                (
                    self.known.get(federation, 0) + self.unknown + hidden.get(federation, 0),
                    federation,
                )
                for federation in {*self.known, *BEHIND_FIDE_FLAG, self.own}
                if federation
                and federation != FIDE_FLAG
                and (not own or may_be(self.own, federation))
            ]
        return max(sizes, default=(0, ""))


def may_be(listed: str | None, federation: str) -> bool:
    """Tell whether a player with the `listed` code could belong to this federation."""
    return listed in (None, federation) or (listed == FIDE_FLAG and federation in BEHIND_FIDE_FLAG)


def new_federation(number: int) -> str:
    """Return a placeholder for a federation that no opponent so far comes from."""
    return f"#{number}"
