### This language, and how it writes numbers.

# In the language itself, for the switch.
language-name = English
# It chooses the plurals and the dates, and tells a screen reader how to speak.
language-tag = en
# Where sums are typeset. A terminal shows the keyboard's /.
language-division-sign = ÷
language-decimal-sign = .
