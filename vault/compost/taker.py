from vault.compost.importing import store_lessons
from vault.compost.models import Lesson
from vault.personal.taker import PersonalTaker

COMPOST = PersonalTaker("compost", "Compost", Lesson, store_lessons, in_project=True)
