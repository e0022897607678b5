from types import SimpleNamespace

from autobahn.exception import Disconnected

from dicepoker_site.web.sockets import LiveConsumer


async def test_a_socket_that_is_closing_does_not_keep_the_news_from_the_next():
    received = []

    async def fail(html):
        raise Disconnected

    async def receive(html):
        received.append(html)

    for send in fail, receive:
        await LiveConsumer.push(SimpleNamespace(closing=False, send=send), "news")
    assert received == ["news"]
