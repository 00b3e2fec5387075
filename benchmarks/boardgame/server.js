// The card duel on boardgame.io, in memory: the same deck, rule and view as Parlour's.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server, SocketIO } = require("boardgame.io/server");

const SUITS = ["clubs", "diamonds", "hearts", "spades"];
const POSITIONS = Array.from({ length: 52 }, (_, index) => index + 1);

function face({ deck }, position) {
  const card = deck[position - 1] - 1;
  return { position, rank: (card % 13) + 1, suit: SUITS[Math.floor(card / 13)] };
}

function run(G, seat) {
  let [length, last] = [0, 0];
  for (const position of G.picks.filter((_, turn) => turn % 2 === seat)) {
    const { rank } = face(G, position);
    [length, last] = [rank > last ? length + 1 : 1, rank];
  }
  return length;
}

const cards = {
  name: "cards",
  disableUndo: true,
  setup: ({ random }) => ({ deck: random.Shuffle(POSITIONS), picks: [] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    pick({ G }, position) {
      if (!POSITIONS.includes(position) || G.picks.includes(position)) return INVALID_MOVE;
      G.picks.push(position);
    },
  },
  endIf({ G }) {
    const winners = [0, 1].filter((seat) => run(G, seat) >= 4);
    if (winners.length || G.picks.length === POSITIONS.length) return { winners };
  },
  playerView({ G }) {
    const remaining = POSITIONS.filter((position) => !G.picks.includes(position));
    return {
      remaining,
      faceUp: remaining.slice(0, 4).map((position) => face(G, position)),
      picks: G.picks.map((position, turn) => ({ ...face(G, position), seat: turn % 2 })),
      runs: [run(G, 0), run(G, 1)],
    };
  },
};

const transport = new SocketIO({ socketOpts: { transports: ["websocket"] } });
const { app } = Server({ games: [cards], origins: [], transport });
// Not `run`, which listens on every interface.
const listener = app.listen(0, "127.0.0.1", () => console.log(listener.address().port));
