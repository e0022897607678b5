from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect


def show_strategy(request: HttpRequest) -> HttpResponse:
    return redirect("dice:lab")


def show_solver(request: HttpRequest, game: str) -> HttpResponse:
    return redirect("dice:lab")
