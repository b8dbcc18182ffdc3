from django.contrib.auth.views import LogoutView
from django.urls import path

from glee_site.accounts import passwords, views

urlpatterns = [
    path("", views.Account.as_view(), name="account"),
    path("sign-in/", views.SignIn.as_view(), name="sign_in"),
    path("sign-up/", views.SignUp.as_view(), name="sign_up"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("password/", passwords.ChangePassword.as_view(), name="password_change"),
    path("reset/", passwords.AskForReset.as_view(), name="password_reset"),
    path("reset/sent/", passwords.ResetSent.as_view(), name="password_reset_done"),
    path("reset/done/", passwords.ResetComplete.as_view(), name="password_reset_complete"),
    path(
        "reset/<uidb64>/<token>/",
        passwords.ChooseNewPassword.as_view(),
        name="password_reset_confirm",
    ),
]
