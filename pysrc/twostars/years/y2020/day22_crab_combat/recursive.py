"""Plays the recursive game on a stack of its own, and notes who wins each outermost round.

A game that ever repeats is player 1's, so it does not matter when the repeat is noticed. Each game
therefore keeps one earlier position, renewed at every power of two, and compares both decks with
it in full (Brent's method).
"""

from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.kernel import U8, U32, Memory, kernel
from twostars.progress import chunks

from .meta import ALL_ROUNDS, GAME_ROUNDS

TIE = "Two equal cards meet, and the rules name no winner. Is a card there twice?"
DEALT = 4  # cards copied into a sub-game, which take as long as a round and count as one
OVER, TIED = -1, -2  # in place of a game

# A position is a round's number, two sizes and two rings of cards, whose tops are at that number.
RING = 1_024
ROUND, SIZE1, SIZE2, DECK1, DECK2 = 0, 1, 2, 3, 3 + RING
SAVED = DECK2 + RING  # a game is its position, then the saved one
GAME = 2 * SAVED


class Record(NamedTuple):
    winners: list[int]  # of each round of the outermost game: 1 or 2
    period: int  # of its repeat, or 0 if it ends with an empty deck


def played(deck1: list[int], deck2: list[int]) -> Record:
    count = len(deck1) + len(deck2)
    distinct = len({*deck1, *deck2}) == count
    # Of a card too high ever to start a sub-game, only the rank matters.
    small = {card: min(card, count + rank) for rank, card in enumerate(sorted(deck1 + deck2))}
    ring1, ring2 = ([small[card] for card in deck] for deck in (deck1, deck2))
    position = [0, len(deck1), len(deck2), *ring1, *[0] * (RING - len(deck1)), *ring2]
    with Memory() as memory:
        stack = memory.array(U32, position, GAME * (count // 2 + 2))
        winners, game, winner = memory.zeros(U8, GAME_ROUNDS.most), 0, 0
        for low, high in chunks(ALL_ROUNDS.most):
            game, winner = play(stack, winners, game, winner, high - low, distinct)
            if game == TIED:
                raise NoAnswer(TIE)
            if game == OVER:
                rounds, size1, size2 = stack[:DECK1]
                period = rounds - stack[SAVED] if size1 and size2 else 0
                return Record(list(winners[:rounds]), period)
            if stack[ROUND] == GAME_ROUNDS.most:
                raise GAME_ROUNDS.error()
    raise ALL_ROUNDS.error()


@kernel
def play(
    stack: U32, winners: U8, game: int, winner: int, rounds: int, distinct: bool
) -> tuple[int, int]:
    """Go on from the game at `game`, whose round has a `winner` if a sub-game has just ended."""
    turn, size1, size2 = stack[game], stack[game + SIZE1], stack[game + SIZE2]
    while rounds > 0:
        rounds -= 1
        deck1, deck2 = game + DECK1, game + DECK2
        card1, card2 = stack[deck1 + turn % RING], stack[deck2 + turn % RING]
        if not winner:
            alike = (size1 ^ stack[game + SAVED + SIZE1]) | (card1 ^ stack[deck1 + SAVED]) == 0
            if not (size1 and size2) or (alike and turn and repeats(stack, game, turn)):
                if game == 0:
                    stack[ROUND], stack[SIZE1], stack[SIZE2] = turn, size1, size2
                    return OVER, 0
                game, winner = game - GAME, 1 if size1 else 2
                turn, size1, size2 = stack[game], stack[game + SIZE1], stack[game + SIZE2]
                continue
            if turn & (turn - 1) == 0:
                deal(stack, game, turn, size1, size2, game + SAVED)
                stack[game + SAVED] = turn
            winner = 2 - (card1 > card2)
            if card1 == card2 and not 0 < card1 < min(size1, size2):
                return TIED, 0
            if max(card1 - size1, card2 - size2) < 0:
                # The highest of n different cards is too high to start a sub-game, so it is never
                # lost. If player 1 holds it, the game ends in a win or a repeat: player 1's too.
                winner = deal(stack, game, turn + 1, card1, card2, game + GAME) and distinct
                rounds -= (card1 + card2) // DEALT
                if not winner:
                    stack[game], stack[game + SIZE1], stack[game + SIZE2] = turn, size1, size2
                    game, turn, size1, size2 = game + GAME, 0, card1, card2
                    continue
        if game == 0:
            if turn == len(winners):
                break
            winners[turn] = winner
        # Both decks get the cards, which spares a branch. The loser's lie past that deck's end.
        end1, end2 = (turn + size1) % RING, (turn + size2) % RING
        stack[deck1 + end1], stack[deck1 + (end1 + 1) % RING] = card1, card2
        stack[deck2 + end2], stack[deck2 + (end2 + 1) % RING] = card2, card1
        gain = 3 - 2 * winner
        turn, size1, size2, winner = turn + 1, size1 + gain, size2 - gain, 0
    stack[game], stack[game + SIZE1], stack[game + SIZE2] = turn, size1, size2
    return game, winner


@kernel
def deal(stack: U32, game: int, top: int, size1: int, size2: int, copy: int) -> bool:
    """Copy cards from `top` on into a new position, and say whether player 1 has the highest."""
    stack[copy + SIZE1], stack[copy + SIZE2] = size1, size2
    best1 = best2 = -1
    for place in range(size1):
        card = stack[copy + DECK1 + place] = stack[game + DECK1 + (top + place) % RING]
        best1 = max(best1, card)
    for place in range(size2):
        card = stack[copy + DECK2 + place] = stack[game + DECK2 + (top + place) % RING]
        best2 = max(best2, card)
    return best1 > best2


@kernel
def repeats(stack: U32, game: int, turn: int) -> bool:
    """Whether decks of the same sizes as the saved ones hold the same cards too."""
    for player in range(2):
        deck = game + DECK1 + RING * player
        for place in range(stack[game + SAVED + SIZE1 + player]):
            if stack[deck + (turn + place) % RING] != stack[deck + SAVED + place]:
                return False
    return True
