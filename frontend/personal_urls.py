from django.urls import path

from frontend.views import compost, journal, mail

urlpatterns = [
    path("journal/", journal.feed, name="journal"),
    path("journal/new/", journal.write, name="journal-write"),
    path("journal/<uuid:id>/", journal.entry, name="journal-entry"),
    path("journal/<uuid:id>/edit/", journal.write, name="journal-write"),
    path("journal/<uuid:id>/share/", journal.share, name="journal-share"),
    path("journal/<uuid:id>/delete/", journal.delete, name="journal-delete"),
    path("memories/<uuid:id>/prune/", compost.prune, name="prune"),
    path("compost/", compost.lessons, name="compost"),
    path("compost/<uuid:id>/release/", compost.release, name="release-lesson"),
    path("compost/<uuid:id>/undo/", compost.undo, name="undo-prune"),
    path("mail/", mail.letters, {"box": "inbox"}, name="inbox"),
    path("mail/sent/", mail.letters, {"box": "sent"}, name="sent"),
    path("mail/new/", mail.compose, name="compose"),
    path("mail/board/", mail.posts, name="board"),
    path("mail/board/<uuid:id>/delete/", mail.delete_post, name="delete-post"),
    path("mail/blocked/", mail.blocked, name="blocked"),
    path("mail/blocked/<uuid:id>/delete/", mail.unblock, name="unblock"),
    path("mail/vaults/", mail.other_vaults, name="mail-vaults"),
    path("mail/vaults/<uuid:id>/delete/", mail.end_accord, name="end-accord"),
    path("mail/<uuid:id>/", mail.letter, name="letter"),
    path("mail/<uuid:id>/unread/", mail.mark_unread, name="mark-unread"),
    path("mail/<uuid:id>/delete/", mail.delete, name="delete-letter"),
]
