from django.urls import path

from glee_site.studies.desk import dashboard, paying, people

urlpatterns = [
    path("<int:pk>/", dashboard.dashboard, name="study_dashboard"),
    path("<int:pk>/people/", people.people, name="study_people"),
    path("<int:pk>/people/<slug:pseudonym>/", people.person, name="study_person"),
    path("<int:pk>/people/<slug:pseudonym>/release/", people.release, name="study_release"),
    path("<int:pk>/pay/", paying.pay, name="study_pay"),
    path("<int:pk>/pay/<int:number>/", paying.bonus_file, name="study_bonus_file"),
]
