from django.urls import path

from frontend.starfield import views

urlpatterns = [
    path("", views.starfield, name="starfield"),
    path("pulse/", views.pulse),
    path("sky/", views.changes),
    path("search/", views.search),
    path("kin/", views.kin),
    path("positions/", views.positions),
    path("memories/<uuid:id>/", views.memory),
    path("connections/", views.connect),
    path("connections/<uuid:id>/", views.disconnect),
]
