"""`manage.py`, but an opening gets only the budget of any other search.

No test is about how good an opening is, and each would keep a core busy for seconds whenever a
list or its past answers change.
"""

from solver.engine.search import plans
from wordlesite import cli

plans.OPENING_BUDGET = plans.BUDGET
cli.main()
