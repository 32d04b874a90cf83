"""FIDE's Handbook, B.02 8.1, entry by entry, in another form than the code keeps it in."""

import re
from decimal import Decimal
from statistics import NormalDist

from elocuente.systems.fide.tables import expected_score, rating_difference

# 8.1.2: a range of gaps, and the expected score of the higher rated. The last range has no end.
EXPECTED = """
0-3:0.50 4-10:0.51 11-17:0.52 18-25:0.53 26-32:0.54 33-39:0.55 40-46:0.56 47-53:0.57 54-61:0.58
62-68:0.59 69-76:0.60 77-83:0.61 84-91:0.62 92-98:0.63 99-106:0.64 107-113:0.65 114-121:0.66
122-129:0.67 130-137:0.68 138-145:0.69 146-153:0.70 154-162:0.71 163-170:0.72 171-179:0.73
180-188:0.74 189-197:0.75 198-206:0.76 207-215:0.77 216-225:0.78 226-235:0.79 236-245:0.80
246-256:0.81 257-267:0.82 268-278:0.83 279-290:0.84 291-302:0.85 303-315:0.86 316-328:0.87
329-344:0.88 345-357:0.89 358-374:0.90 375-391:0.91 392-411:0.92 412-432:0.93 433-456:0.94
457-484:0.95 485-517:0.96 518-559:0.97 560-619:0.98 620-735:0.99 736-2000:1.00
"""
# 8.1.1: a score, and its dp.
DIFFERENCES = """
0.00:-800 0.01:-677 0.02:-589 0.03:-538 0.04:-501 0.05:-470 0.06:-444 0.07:-422 0.08:-401
0.09:-383 0.10:-366 0.11:-351 0.12:-336 0.13:-322 0.14:-309 0.15:-296 0.16:-284 0.17:-273
0.18:-262 0.19:-251 0.20:-240 0.21:-230 0.22:-220 0.23:-211 0.24:-202 0.25:-193 0.26:-184
0.27:-175 0.28:-166 0.29:-158 0.30:-149 0.31:-141 0.32:-133 0.33:-125 0.34:-117 0.35:-110
0.36:-102 0.37:-95 0.38:-87 0.39:-80 0.40:-72 0.41:-65 0.42:-57 0.43:-50 0.44:-43 0.45:-36
0.46:-29 0.47:-21 0.48:-14 0.49:-7 0.50:0 0.51:7 0.52:14 0.53:21 0.54:29 0.55:36 0.56:43 0.57:50
0.58:57 0.59:65 0.60:72 0.61:80 0.62:87 0.63:95 0.64:102 0.65:110 0.66:117 0.67:125 0.68:133
0.69:141 0.70:149 0.71:158 0.72:166 0.73:175 0.74:184 0.75:193 0.76:202 0.77:211 0.78:220
0.79:230 0.80:240 0.81:251 0.82:262 0.83:273 0.84:284 0.85:296 0.86:309 0.87:322 0.88:336
0.89:351 0.90:366 0.91:383 0.92:401 0.93:422 0.94:444 0.95:470 0.96:501 0.97:538 0.98:589
0.99:677 1.00:800
"""


def test_every_gap_of_table_8_1_2():
    published = {
        gap: Decimal(score) * 100
        for low, high, score in re.findall(r"(\d+)-(\d+):(\S+)", EXPECTED)
        for gap in range(int(low), int(high) + 1)
    }
    assert {gap: expected_score(gap) for gap in range(2001)} == published
    assert {gap: 100 - expected_score(-gap) for gap in range(2001)} == published


def test_every_percentage_of_table_8_1_1():
    published = {Decimal(p) * 100: int(dp) for p, dp in re.findall(r"(\S+):(\S+)", DIFFERENCES)}
    assert {percent: rating_difference(percent) for percent in range(101)} == published


def test_the_table_follows_elos_normal_curve():
    curve = NormalDist(sigma=2000 / 7)
    assert all(abs(expected_score(gap) - 100 * curve.cdf(gap)) < 0.7 for gap in range(-900, 901))


def test_each_table_is_the_inverse_of_the_other():
    assert [expected_score(rating_difference(p)) for p in range(101)] == list(range(101))
