from vault.mail.importing import store_letters, store_posts
from vault.mail.models import Letter, Post
from vault.personal.taker import PersonalTaker

MAIL = PersonalTaker("mail", "Mail", Letter, store_letters)
BOARD = PersonalTaker("board", "Board posts", Post, store_posts)
