page-guide = Rules guide
rule-link = See the rule
