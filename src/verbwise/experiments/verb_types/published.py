"""The figures of Li, Baker and Brew (2011), from the English Gigaword corpus, in per cent."""

from verbwise.experiments.verb_types.paper import Setting

CITATION = (
    "Published figures (Li, Baker and Brew 2011) come from the English Gigaword corpus "
    "and a CCG parser."
)

FEATURE_SETS = ("SCF", "DR", "CO", "ACO", "ScfCo", "JOANIS07")
FRAME_SETS = ("SCF", "UnfilteredLevinSCF", "FilteredLevinSCF")

# Tables 11 and 12, in the order of FEATURE_SETS.
JOANIS15_MACRO = {
    "Benefactive/Recipient": (88.7, 88.9, 88.0, 89.3, 90.6, 88.9),
    "Admire/Amuse": (96.5, 97.7, 91.9, 90.8, 96.6, 96.6),
    "Run/Sound-Emission": (86.4, 89.7, 92.1, 90.2, 90.6, 87.1),
    "Light/Sound-Emission": (76.8, 91.2, 86.8, 89.9, 89.2, 82.1),
    "Cheat/Steal-Remove": (77.9, 81.4, 73.1, 75.8, 77.8, 76.4),
    "Wipe/Steal-Remove": (84.8, 80.9, 79.1, 79.6, 84.4, 83.9),
    "Spray-Load/Fill/Putting": (72.8, 72.7, 61.0, 66.8, 73.8, 69.6),
    "Run/Change-Of-State/Object-Drop": (74.8, 77.7, 76.5, 77.6, 80.6, 75.5),
    "6-way": (64.7, 65.4, 56.3, 59.9, 65.0, 64.3),
    "8-way": (62.5, 66.1, 57.7, 61.3, 66.9, 63.1),
    "14-way": (56.9, 65.9, 57.7, 59.6, 66.6, 57.2),
}
# Table 11's column for Joanis, Stevenson and James (2007), on the British National Corpus.
JOANIS_2007 = dict(
    zip(
        JOANIS15_MACRO,
        (86.4, 93.9, 86.8, 75.0, 76.5, 80.4, 65.6, 74.2, 64.3, 61.7, 58.4),
        strict=True,
    )
)
JOANIS15_MICRO = {
    "Benefactive/Recipient": (90.1, 89.8, 87.2, 89.7, 90.5, 90.3),
    "Admire/Amuse": (96.3, 97.1, 92.5, 90.1, 96.8, 95.2),
    "Run/Sound-Emission": (84.8, 89.1, 92.1, 88.9, 90.1, 87.1),
    "Light/Sound-Emission": (64.8, 96.1, 93.5, 93.8, 93.5, 87.8),
    "Cheat/Steal-Remove": (73.7, 72.4, 60.4, 65.2, 70.4, 71.4),
    "Wipe/Steal-Remove": (81.7, 76.3, 74.9, 73.8, 78.2, 82.1),
    "Spray-Load/Fill/Putting": (76.9, 74.0, 56.0, 68.7, 75.9, 67.9),
    "Run/Change-Of-State/Object-Drop": (76.7, 79.1, 77.2, 80.2, 82.5, 77.5),
    "6-way": (65.5, 64.6, 47.0, 55.7, 66.1, 63.0),
    "8-way": (64.8, 67.8, 55.1, 61.4, 67.4, 64.2),
    "14-way": (54.7, 64.5, 55.0, 58.7, 64.9, 56.3),
}

# Tables 13 and 15 to 18: macro- and micro-averaged recall on the 48-way task.
_LEVIN48_ROWS = {
    ("frequency", "correlation", "BMR"): (
        (39.8, 40.7),
        (52.4, 53.1),
        (42.7, 40.9),
        (45.9, 43.2),
        (53.2, 54.8),
    ),
    ("variance", "correlation", "BMR"): (
        (39.7, 40.5),
        (52.7, 53.3),
        (41.3, 40.1),
        (44.8, 42.7),
        (52.2, 53.7),
    ),
    ("frequency", "row", "BMR"): (
        (39.8, 41.4),
        (54.7, 56.9),
        (42.3, 40.1),
        (47.4, 44.8),
        (53.7, 55.1),
    ),
    ("frequency", "column", "BMR"): (
        (34.3, 34.1),
        (44.6, 46.7),
        (39.9, 35.8),
        (40.4, 36.2),
        (45.4, 46.8),
    ),
    ("frequency", "length", "BMR"): (
        (37.7, 38.8),
        (46.0, 45.8),
        (37.9, 35.1),
        (42.4, 39.7),
        (47.1, 46.5),
    ),
    ("frequency", "correlation", "SVM"): (
        (40.7, 41.9),
        (48.6, 51.0),
        (41.1, 40.2),
        (42.8, 41.4),
        (50.2, 52.4),
    ),
}
LEVIN48 = {
    Setting(features, *choices): figures
    for choices, row in _LEVIN48_ROWS.items()
    for features, figures in zip(FEATURE_SETS, row, strict=False)
} | {
    Setting("UnfilteredLevinSCF"): (39.7, 41.0),
    Setting("FilteredLevinSCF"): (40.5, 41.1),
    Setting("binary SCF"): (37.7, 39.5),
    Setting("binary UnfilteredLevinSCF"): (35.6, 36.4),
    Setting("binary FilteredLevinSCF"): (38.2, 39.7),
}
