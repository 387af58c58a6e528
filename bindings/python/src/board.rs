//! `Board`.

use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::exceptions::PyIndexError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};
use pythonize::pythonize;
use quoridor::notation::limits::GAME_PLIES;
use quoridor::variant::{ActionSpace, Entry, Game, PartialRules, PathCache, Position};
use quoridor::{Move, Symmetry};

use crate::actions;
use crate::arguments::{Any, parse, parse_as, whole, wrong_type};
use crate::fault::{Code, Refuse, illegal};
use crate::legal_moves::LegalMoves;
use crate::names::{self, Name};
use crate::options::{self, Keywords};
use crate::pickle::{self, Reduced};

/// A game of any variant: a position, and the moves that led to it.
///
/// It starts from a `position` string, or from the opening of the rules given: `size` ("9x9"),
/// `players` (2), `teams` (False), `variant` ("quoridor" or "pinko-pallino"), `walls` for each
/// player, and `first` ("south"). Boards are equal if their positions are.
///
/// >>> board = Board(size="5x5", walls=3)
/// >>> board.push("c2")
/// >>> board
/// Board(' / / c2 c5 / 3 3 / 2 / 5x5')
/// >>> board == Board(board.position)
/// True
#[pyclass(module = "quoridor_rules", eq)]
#[derive(Clone)]
pub struct Board(pub Game);

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.0.position() == other.0.position()
    }
}

/// The rules, the position at the start, and the moves with blanks between.
type Pickled<'py> = (Keywords<'py>, String, String);

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (position=None, **rules))]
    fn new(position: Option<&Any>, rules: Option<&Keywords>) -> PyResult<Self> {
        options::new_game(position, rules).map(Self)
    }

    /// Plays a move, such as "e2" or "e3h". With three or four players, "-west" is West leaving.
    ///
    /// If it is refused nothing changes, and the `IllegalMoveError` says why.
    ///
    /// >>> board = Board()
    /// >>> board.push("e1h")
    /// >>> try:
    /// ...     board.push("e1v")
    /// ... except IllegalMoveError as error:
    /// ...     error.code, error.detail
    /// ('wall_crosses', {'wall_crosses': 'e1h'})
    #[pyo3(signature = (r#move, /))]
    fn push(slf: &Bound<Self>, r#move: &Any) -> PyResult<()> {
        enter(slf, parse_as(Code::NotAMove, "move", r#move)?)
    }

    /// Plays the move that an action of the player to move stands for, as `push` would.
    ///
    /// >>> board = Board()
    /// >>> board.push_action(13)
    /// >>> board.push_action(13)
    /// >>> board.move_stack
    /// ['e2', 'e8']
    #[pyo3(signature = (action, /))]
    fn push_action(slf: &Bound<Self>, action: &Any) -> PyResult<()> {
        let position = slf.try_borrow()?.0.position();
        enter(slf, move_at(&position, action)?.into())
    }

    /// Takes back the last move, and returns it. At the start it raises `IndexError`, as a list does.
    ///
    /// >>> board = Board()
    /// >>> board.push("e2")
    /// >>> board.pop(), board == Board()
    /// ('e2', True)
    fn pop<'py>(&mut self, py: Python<'py>) -> PyResult<Name<'py>> {
        let entry = self.0.undo().ok_or_else(|| PyIndexError::new_err("there is no move to take back"))?;
        Ok(names::of_entry(py, entry))
    }

    /// A new list of all that was pushed.
    #[getter]
    fn move_stack<'py>(&self, py: Python<'py>) -> Vec<Name<'py>> {
        self.0.entries().map(|entry| names::of_entry(py, entry)).collect()
    }

    /// The moves that the player to move may play. There are none once the game is won.
    #[getter]
    fn legal_moves(&self) -> LegalMoves {
        LegalMoves(self.0.position().legal_moves())
    }

    /// A legal move, each as likely as another, or None if the game is won. For rollouts.
    ///
    /// It is quicker than `random.choice(board.legal_moves)`. It draws on the `random` module, or on `rng`,
    /// which is a `random.Random` or a numpy `Generator`.
    ///
    /// >>> board = Board(size="3x3")
    /// >>> while move := board.random_move():
    /// ...     board.push(move)
    /// >>> board.is_game_over()
    /// True
    #[pyo3(signature = (rng=None))]
    fn random_move<'py>(slf: &Bound<'py, Self>, rng: Option<&Any>) -> PyResult<Option<Name<'py>>> {
        static RANDOM: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let py = slf.py();
        let fraction: f64 = match rng {
            None => RANDOM.import(py, "random", "random")?.call0()?.extract()?,
            Some(rng) => {
                let random = rng.getattr(intern!(py, "random"));
                random.map_err(|_| wrong_type("rng", "a random.Random", rng))?.call0()?.extract()?
            }
        };
        // Borrowed only now, since another thread may run during a draw.
        let moves = slf.try_borrow()?.0.position().legal_moves();
        Ok(moves.choose((fraction * u64::MAX as f64) as u64).map(|mv| names::of_move(py, mv)))
    }

    /// The player to move: "south", "west", "north" or "east".
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> Name<'py> {
        names::of_player(py, self.0.position().turn())
    }

    /// Those who are still in the game, in turn order from South.
    #[getter]
    fn players<'py>(&self, py: Python<'py>) -> Vec<Name<'py>> {
        names::of_players(py, self.0.position().players().iter())
    }

    /// The player whose pawn is on its goal, or who is the last left. Otherwise None.
    #[getter]
    fn winner<'py>(&self, py: Python<'py>) -> Option<Name<'py>> {
        self.0.position().winner().map(|winner| names::of_player(py, winner))
    }

    /// The winner and any team-mate. It is empty until the game is won.
    #[getter]
    fn winners<'py>(&self, py: Python<'py>) -> Vec<Name<'py>> {
        let side = self.0.position().winner().map(|winner| self.0.rules().seating().side_of(winner));
        names::of_players(py, side.unwrap_or_default().iter())
    }

    /// Whether someone has won. Quoridor has no draws.
    ///
    /// >>> Board().is_game_over(), Board(" / / a9 e9 / 0 0 / 2").is_game_over()
    /// (False, True)
    fn is_game_over(&self) -> bool {
        self.0.position().winner().is_some()
    }

    /// The position string, which `Board` reads back.
    #[getter]
    fn position(&self) -> String {
        self.0.position().to_string()
    }

    /// The rules, as keywords for `Board`.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Keywords<'py>> {
        Ok(pythonize(py, &PartialRules::from(self.0.rules()))?.cast_into()?)
    }

    /// The walls on the board.
    #[getter]
    fn walls<'py>(&self, py: Python<'py>) -> Vec<Name<'py>> {
        names::of_moves(py, self.0.position().walls().iter())
    }

    /// A 64-bit hash of the position, the same in every release and language.
    ///
    /// >>> f"{Board('a1 / / b1 b3 / 0 1 / 2 / 3x3').position_hash():x}"
    /// '97ee69b598ce955e'
    fn position_hash(&self) -> u64 {
        self.0.position().position_hash().into()
    }

    /// The square of a player's pawn. None for one who is not in the game.
    ///
    /// >>> Board().pawn("north")
    /// 'e9'
    fn pawn<'py>(&self, player: &Any<'py>) -> PyResult<Option<Name<'py>>> {
        let pawn = self.0.position().pawn(parse("player", player)?);
        Ok(pawn.map(|square| names::of_move(player.py(), Move::Pawn(square))))
    }

    /// How many walls a player has in hand.
    ///
    /// >>> Board(players=4).walls_left("east")
    /// 5
    fn walls_left(&self, player: &Any) -> PyResult<u8> {
        Ok(self.0.position().walls_left(parse("player", player)?))
    }

    /// The steps from a player's pawn to their goal, ignoring other pawns. None for one who is not in the game.
    ///
    /// >>> Board("e1 / / e1 e9 / 9 10 / 2").distance("south")
    /// 9
    fn distance(&self, player: &Any) -> PyResult<Option<u8>> {
        Ok(self.0.position().distance(parse("player", player)?))
    }

    /// One shortest path, from the square after the pawn's to the goal. It ignores other pawns.
    ///
    /// >>> Board(size="5x5").path("north")
    /// ['c4', 'c3', 'c2', 'c1']
    fn path<'py>(&self, player: &Any<'py>) -> PyResult<Vec<Name<'py>>> {
        Ok(names::of_moves(player.py(), self.0.position().path(parse("player", player)?).map(Move::Pawn)))
    }

    /// A player's distance after each wall that fits and seals nobody in, whoever is to move.
    ///
    /// >>> after = Board().wall_distances("north")
    /// >>> len(after), after["e8h"], after["a1v"]
    /// (128, 9, 8)
    fn wall_distances<'py>(&self, player: &Any<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (py, position) = (player.py(), self.0.position());
        let (player, after) = (parse("player", player)?, PathCache::new(&position).wall_distances());
        let distances = PyDict::new(py);
        for wall in position.placeable_walls().iter() {
            if let Some(distance) = after.get(player, wall) {
                distances.set_item(names::of_move(py, Move::Wall(wall)), distance)?;
            }
        }
        Ok(distances)
    }

    /// The players in turn order from South, with any who have left. Arrays give a seat as a place in this.
    #[getter]
    fn seats<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, names::of_players(py, self.0.rules().seating().players().iter().copied()))
    }

    /// The planes, ranks and files of an observation.
    #[getter]
    fn observation_shape(&self) -> (usize, usize, usize) {
        self.0.position().planes_shape().into()
    }

    /// The squares, then the horizontal walls, then the vertical ones.
    #[getter]
    fn num_actions(&self) -> usize {
        actions::count(&self.0.position())
    }

    /// The identity, and for two players the mirror. There are no others, since observations are already
    /// turned to face the same way.
    #[getter]
    fn symmetries<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (rules, class) = (self.0.rules(), py.import("quoridor_rules._symmetry")?.getattr("Symmetry")?);
        let made = [("identity", Symmetry::Identity), ("mirror", Symmetry::Mirror)]
            .into_iter()
            .filter(|(_, symmetry)| rules.seating().symmetries().contains(symmetry))
            .map(|(name, symmetry)| {
                // numpy needs to know where each entry comes from. For these two, that is also where it goes.
                let (size, entries) = (rules.size(), 0..self.0.position().planes_shape().iter().product());
                let entries = entries.filter_map(|entry| symmetry.of_plane_index(entry, size));
                let actions = (0..).map_while(|action| symmetry.of_action(action, ActionSpace::new(size)));
                let (entries, actions) = (Vec::from_iter(entries), Vec::from_iter(actions));
                class.call1((name, self.observation_shape(), entries, actions))
            });
        PyTuple::new(py, made.collect::<PyResult<Vec<_>>>()?)
    }

    /// The planes that `VecEnv` would give to a player, who by default is the one to move.
    ///
    /// >>> Board().observation().shape
    /// (8, 9, 9)
    #[pyo3(signature = (player=None))]
    fn observation<'py>(&self, py: Python<'py>, player: Option<&Any>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let position = self.0.position();
        let viewer = player.map(|player| options::seat("player", player, position.seating())).transpose()?;
        let mut observation = vec![0; position.planes_shape().iter().product()];
        position
            .view(viewer.unwrap_or(position.turn()))
            .write_planes(&mut observation)
            .expect("it has their shape");
        PyArray1::from_vec(py, observation).reshape(position.planes_shape())
    }

    /// True at each legal action of the player to move, numbered from their side as in `VecEnv`.
    ///
    /// >>> int(Board().action_mask().sum())
    /// 131
    fn action_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        let (position, mut mask) = (self.0.position(), vec![false; self.num_actions()]);
        position.view(position.turn()).write_legal_mask(&mut mask).expect("it has an entry for each action");
        PyArray1::from_vec(py, mask)
    }

    /// The move that an action of the player to move stands for, legal or not.
    ///
    /// >>> Board().move_of(13), Board(first="north").move_of(13)
    /// ('e2', 'e8')
    fn move_of<'py>(&self, action: &Any<'py>) -> PyResult<Name<'py>> {
        Ok(names::of_move(action.py(), move_at(&self.0.position(), action)?))
    }

    /// The action of the player to move that stands for a move, legal or not.
    ///
    /// >>> Board().action_of("e2")
    /// 13
    #[pyo3(signature = (r#move, /))]
    fn action_of(&self, r#move: &Any) -> PyResult<usize> {
        let (position, mv) = (self.0.position(), parse_as(Code::NotAMove, "move", r#move)?);
        position.view(position.turn()).index_of(mv).ok_or_else(|| {
            Code::BadRequest.in_field("move", format_args!("{mv} is off the {} board", self.0.rules().size()))
        })
    }

    /// A board of its own, with the same moves to take back.
    ///
    /// >>> board = Board()
    /// >>> board.copy().push("e2")
    /// >>> board.move_stack
    /// []
    fn copy(&self) -> Self {
        self.clone()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Any) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py, Pickled<'py>>> {
        let moves: Vec<_> = self.0.entries().map(|entry| entry.to_string()).collect();
        pickle::reduce::<Self, _>(py, (self.rules(py)?, self.0.start().to_string(), moves.join(" ")))
    }

    #[classmethod]
    fn _unpickle<'py>(class: &Bound<'py, PyType>, version: &Any, state: &Any) -> PyResult<Bound<'py, Self>> {
        pickle::check_version(version)?;
        let (rules, start, moves): (Keywords, Any, String) = state.extract()?;
        let rules = options::complete(options::partial_rules(Some(&rules))?)?;
        let game = options::game_from(rules, parse_as(Code::BadPosition, "position", &start)?)?;
        let board = Bound::new(class.py(), Self(game))?;
        for name in moves.split_whitespace() {
            enter(&board, name.parse().map_err(|error| Code::NotAMove.because(error))?)?;
        }
        Ok(board)
    }

    /// The board as an SVG picture, with a shortest path for each player. Jupyter shows this.
    ///
    /// >>> Board().svg().count("<circle")
    /// 2
    fn svg(&self) -> String {
        self.0.position().svg().to_string()
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __str__(&self) -> String {
        self.0.position().drawing().to_string().trim_end().into()
    }

    fn __repr__(&self) -> String {
        format!("Board('{}')", self.0.position())
    }
}

fn enter(board: &Bound<Board>, entry: Entry) -> PyResult<()> {
    let mut board = board.try_borrow_mut()?;
    // A longer game would make a record that cannot be read back.
    let has_room = board.0.entries().len() < GAME_PLIES;
    let verdict = has_room.then(|| board.0.enter(entry));
    // Making an exception runs Python code, and so perhaps another thread: the borrow ends first.
    drop(board);
    match verdict {
        Some(verdict) => verdict.map_err(|reason| illegal(entry, reason)),
        None => Err(Code::TooManyPlies.because(format_args!("a game has at most {GAME_PLIES} plies"))),
    }
}

fn move_at(position: &Position, action: &Any) -> PyResult<Move> {
    let index = whole("action", action, 0..=actions::count(position) - 1)?;
    Ok(position.view(position.turn()).move_at(index).expect("the action is in range"))
}
