"""The English words that commit a speaker to an event, or keep a speaker from it."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Between a subject and its verb.
MODALS = _words("""
    will wo 'll ll would 'd shall sha should can ca cannot could may might must ought
    perhaps maybe probably possibly hopefully presumably allegedly supposedly purportedly
    likely apparently seemingly
""")
NEGATIONS = _words("not n't nt never neither almost nearly no")
AUXILIARIES = _words("""
    am is are was were be been being 'm 're 's have has had having 've do does did
""")
PRESENT = _words("am is are 'm 're 's has have 've")
ADVERBS = _words("""
    also just then still even ever always often already soon now first later again once all both
    sometimes thus therefore thereby yet rather better longer please either
""")

# At the start of an argument.
NOBODIES = _words("no nobody noone none nothing nowhere neither never")
# "No doubt" and "nothing but" deny nothing.
NOT_NOBODIES = _words("but doubt fewer less more sooner matter wonder other short avail")
HEDGES = _words("""
    if unless perhaps maybe probably possibly hopefully presumably allegedly apparently seemingly
""")
TAKING_PART = _words("to from by into onto")  # "to nobody", but not "in no time"

# Before a clause.
INFINITIVE_MARKS = _words("to na ta")  # "gonna" and "gotta" are split
CONDITIONS = _words("if unless whether lest suppose supposing assuming perhaps maybe")
CONDITION_PHRASES = frozenset(
    {"in case", "long as", "as though", "so that", "provided that", "providing that"}
    | {"condition that", "order that", "event that", "suppose that", "assuming that", "let 's"}
)
TIMES = _words("when whenever once until till before after")
CONJUNCTIONS = _words("and or but nor &")
RELATIVES = _words("who whom whose which where what why how because although though since while as")
BREAKS = _words(""", ; : " ( ) - -- . ! ? ... * so""")
PREPOSITIONS = _words("""
    of in on at by for from with about into to after before upon through against towards toward
    without than while when
""")

# The rest are lemmas. "Managed to leave" says that she left, and "didn't manage to" that she
# did not. Any other word leaves its infinitive open.
IMPLYING = _words("""
    manage remember bother dare happen get begin start commence continue proceed hasten come grow
    prove help force cause compel oblige lead drive induce persuade convince make use live serve
""")
CAUSING = _words("force cause compel")  # these need no span to tie them to their infinitive
REVERSING = _words("fail forget neglect omit hesitate cease")
IMPLYING_ADJECTIVES = _words("""
    able glad sorry surprised pleased delighted shocked astonished amazed relieved proud lucky
    fortunate first second third last only
""")

# With a gerund: "avoided hitting", "kept it from falling".
PREVENTING = _words("avoid stop quit cease escape resist miss")
PREVENTING_FROM = _words("""
    prevent keep stop refrain abstain bar ban prohibit forbid deter discourage dissuade save
    restrain protect block hinder preclude exempt
""")
REASONS_FOR = _words("""
    thank apologize apologise blame praise criticize criticise punish arrest convict fine forgive
    know note remember responsible famous sorry
""")

# What these take is true whether or not they are negated, questioned or wished for.
FACTIVE = _words("""
    know regret realize realise remember recall forget notice discover learn resent mind admit
""")
# What these take is as true as they are themselves.
PASSING_ON = _words("""
    say tell report announce state write add explain declare reply answer mention confirm show
    prove mean ensure make let help have get see hear watch find sure certain true
""")
EVIDENCE = _words("evidence proof sign indication")  # after "no"
# What these take is only thought, wanted or alleged. Nouns and adjectives count too.
OPENING = _words("""
    think believe suppose assume guess reckon suspect expect imagine dream pretend fear doubt deny
    hope wish want need pray prefer bet claim allege argue contend speculate predict suggest propose
    recommend demand order insist request require urge ask wonder seem appear promise hypothesize
    belief theory hypothesis idea rumor rumour allegation suggestion assumption possibility chance
    risk possible impossible likely unlikely probable doubtful afraid essential necessary
    false untrue
""")
OPENING_GERUNDS = OPENING | _words("""
    consider contemplate plan intend try attempt anticipate postpone delay accuse aim
    advise advocate favor favour intention purpose goal prospect danger way means method capable
    incapable interested forward worth commit view acquit clear charge oppose discuss talk rule
    close agree
""")
