"""Django finds an app's models here. They live with their features."""

from vault.accounts.models import Account, Credential, Invitation
from vault.agents.models import Rollback
from vault.attachments.models import Attachment
from vault.compost.models import Lesson
from vault.connections.models import Connection, Link, Merge, Name, Title, TitleMention, Wording, WordPair
from vault.imports.models import Import, ImportedConnection, Remark, Source, StagedEdge, StagedItem, Upload, UploadChunk
from vault.journal.models import FormerEntry, JournalEntry
from vault.llm.models import Usage
from vault.log.models import Event
from vault.mail.models import Accord, Arrival, BlockedSender, Dispatch, Letter, Post
from vault.mappings.models import MappingResult, MappingSource
from vault.markers.models import Marker
from vault.memories.models import Memory, Revision
from vault.public.models import PublicStarfield
from vault.runtime.models import Thread
from vault.screening.models import Hold, Release
from vault.search.models import Embedding, Passage, Posting
from vault.stars.models import Position
from vault.suggestions.models import Dismissal, Suggestion
from vault.tenancy.models import Departure, Identity, Membership, Vault
from vault.work.models import Cursor, SetAside
