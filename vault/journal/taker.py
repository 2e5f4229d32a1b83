from vault.journal.importing import store_entries
from vault.journal.models import JournalEntry
from vault.personal.taker import PersonalTaker

JOURNAL = PersonalTaker("journal", "Journal", JournalEntry, store_entries)
