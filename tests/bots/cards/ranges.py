from bots.cards.cornell import PreflopModel


def read_range(finished, view):
    """The starting hands that a modeler puts `view.seat` on, after watching the finished hands."""
    model = PreflopModel()
    for hand in finished:
        model.observe(hand)
    return model.hand_weights(view, view.seat)
