from django.urls import path

from dicepoker_site.classroom import console_views, student_views
from dicepoker_site.classroom.projector import views as projector_views

app_name = "classroom"
urlpatterns = [
    path("join/", student_views.enter_code, name="enter_code"),
    path("join/<str:code>/", student_views.seat, name="seat"),
    path("join/<str:code>/practice/", student_views.practice, name="practice"),
    path("join/<str:code>/news/", student_views.news, name="news"),
    path("join/<str:code>/recover/", student_views.recover, name="recover"),
    path("classes/", console_views.classes, name="classes"),
    path("classes/<str:code>/", console_views.show_console, name="console"),
    path("classes/<str:code>/projector/", projector_views.show, name="projector"),
    path("classes/<str:code>/projector/steer/", projector_views.steer, name="steer"),
    path("classes/<str:code>/projector/<str:key>/", projector_views.link, name="link"),
    path("projector/<str:name>/", projector_views.feed, name="projector_feed"),
    path("classes/<str:code>/feed/", console_views.feed, name="console_feed"),
    path("classes/<str:code>/do/<slug:name>/", console_views.command, name="command"),
    path("classes/<str:code>/students/<int:number>/", console_views.show_student, name="student"),
    path("classes/<str:code>/delete/", console_views.delete, name="delete"),
    path("classes/<str:code>/gradebook.csv", console_views.download_grades, name="grades_csv"),
    path("classes/<str:code>/hands.csv", console_views.download_hands, name="hands_csv"),
]
