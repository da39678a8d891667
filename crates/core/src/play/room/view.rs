//! What the host or one player may see of a room. It holds no seed, no later puzzle, and no secret
//! or solution of a round that the viewer could still play or give away to the class.

use fourfold_words::{Message, msg};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::podium::{Team, podium};
use super::{Format, Options, Player, Room, Standing, Standings, State, Way, gave_up, refusals};
use crate::play::round::Round;
use crate::play::setup::Setup;
use crate::play::view::RoundView;
use crate::refusal::Refusal;

/// Whose view it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Viewer {
    /// The host's, which a class may see on a projector.
    Host,
    /// That of the player with this id.
    Player(u32),
}

/// A room, as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RoomView {
    kind: Format,
    game: &'static str,
    title: String,
    made_ms: Option<u64>,
    /// Whether its seats are opened by PINs.
    has_roster: bool,
    /// The address of free play under the same settings.
    settings: String,
    state: State,
    options: Options,
    rounds: usize,
    /// The viewer's round, from 1. It is 0 before the start, and for the host of a race.
    round: usize,
    /// It goes up by one with each rematch.
    rematches: u32,
    /// What is to be solved, while it can be.
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    puzzle: Option<Value>,
    /// That round, for its board.
    play: Option<RoundView>,
    /// Whether the viewer can move now.
    can_move: bool,
    /// In a race, how the round before ended.
    last: Option<RoundView>,
    /// The viewer's own line of the standings.
    me: Option<Standing>,
    /// The best first. While they are hidden, a player gets none.
    #[cfg_attr(feature = "typescript", tsify(type = "Standing[]"))]
    standings: Standings,
    /// For the host: who leads, the teams' totals, and who on the roster has not come.
    podium: Vec<Standing>,
    teams: Vec<Team>,
    absent: Vec<String>,
    paused: bool,
    /// The time for a whole race, or for each round of a class.
    seconds: Option<u64>,
    /// The time until a race ends or a class's round closes.
    left_ms: Option<u64>,
    /// The time since the race or the round began.
    elapsed_ms: u64,
    due_ms: Option<u64>,
    /// In a class, whether the round is closed; the solutions shown, and how many more there are.
    closed: bool,
    ways: Vec<ShownWay>,
    ways_left: usize,
    /// Whether those are the steps of one argument, and not solutions that each stand alone.
    ways_are_steps: bool,
    /// Whether the clock closed the round or ended the race.
    timed_out: bool,
    duel: Option<Duel>,
    /// The rounds to look back on, once the viewer has no more to play.
    finished: Vec<Finished>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct ShownWay {
    text: Message,
    names: Vec<String>,
    steps: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Duel {
    /// The aim, which also says what a secret must be.
    rule: Message,
    /// The players who have set a secret.
    ready: Vec<u32>,
    turn: Option<u32>,
    rival: Option<String>,
    /// The rival's guesses.
    rival_moves: Vec<String>,
    /// Nobody, if it is a draw or not over.
    winner: Option<u32>,
    /// What the viewer should know now, as a sentence.
    news: Option<Message>,
}

/// A round that is over, from which a front end can work out its solutions or its review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Finished {
    /// `Puzzle 2`, or in a duel the player's name.
    title: Message,
    /// How it went, in a word or two.
    result: Message,
    puzzle: String,
    moves: Vec<String>,
    hints: u32,
    elapsed_ms: u64,
}

impl Finished {
    /// The round itself.
    pub fn replay(&self) -> Result<Round, Refusal> {
        let replayed = Round::replay(self.puzzle.parse()?, &self.moves);
        let (round, _) = replayed.ok_or_else(refusals::damaged)?;
        Ok(round.finished(self.hints, self.elapsed_ms))
    }
}

impl Room {
    /// What a viewer may see now, given the [standings](Room::standings), which are the same for all.
    pub fn view(
        &self,
        viewer: Viewer,
        standings: &Standings,
        now_ms: u64,
    ) -> Result<RoomView, Refusal> {
        let (common, state) = (&*self.common, self.state(now_ms));
        let setup: Setup = common.plan.setup.parse()?;
        let player = match viewer {
            Viewer::Player(id) => Some(&*self.players[self.place_of(id)?]),
            Viewer::Host => None,
        };
        let at = match player {
            _ if common.started_ms.is_none() => None,
            Some(player) => Some(self.round_of(player)),
            None => (self.format() == Format::Class).then_some(common.lesson.round),
        };
        let rounds = player.map_or(common.plan.rounds, |player| self.rounds_of(player));
        let open = at.filter(|&at| state == State::Playing && at < rounds);
        let closed = open.is_some_and(|at| self.is_closed(at, now_ms));
        let round = open.map(|at| match player {
            Some(player) => self.round(player, at),
            None => common.puzzles[at].round(None),
        });
        let round = round.transpose()?;
        let before = player.zip(open).filter(|&(_, at)| at > 0 && self.format() == Format::Race);
        let last = before.map(|(player, at)| self.round(player, at - 1)).transpose()?;
        let is_turn =
            |player: &Player| self.format() != Format::Duel || self.on_turn() == Some(player.id);

        let is_hidden = player.is_some() && !common.options.standings;
        let me = standings.iter().find(|it| Viewer::Player(it.id) == viewer).cloned();
        let ways = common.lesson.ways.as_deref().filter(|_| open.is_some()).unwrap_or_default();
        let clock = self.clock(now_ms).filter(|_| state == State::Playing && !closed);
        let paused = common.paused_ms.is_some() && state == State::Playing;
        let ranked =
            if player.is_none() && common.options.standings { &standings[..] } else { &[] };
        Ok(RoomView {
            kind: self.format(),
            game: setup.kind().name,
            title: common.plan.title.clone(),
            made_ms: common.plan.made_ms,
            has_roster: self.has_roster(),
            settings: setup.more().to_string(),
            state,
            options: common.options,
            rounds,
            round: at.map_or(0, |at| (at + 1).min(rounds)),
            rematches: common.rematches,
            puzzle: round.map(|round| round.game.task()),
            play: round.map(without_answer),
            can_move: !closed
                && !paused
                && player.is_some_and(is_turn)
                && round.is_some_and(|it| !it.is_over()),
            last: last.map(without_answer),
            me: if is_hidden { me.map(Standing::unranked) } else { me },
            standings: if is_hidden { Standings::default() } else { standings.clone() },
            podium: podium(ranked),
            teams: self.teams(ranked),
            absent: if player.is_none() {
                self.absent().map(|it| it.name.clone()).collect()
            } else {
                Vec::new()
            },
            paused,
            seconds: common.plan.seconds,
            left_ms: clock.map(|clock| clock.left_ms),
            elapsed_ms: common
                .started_ms
                .map_or(0, |_| self.unless_paused(now_ms).saturating_sub(common.lesson.started_ms)),
            due_ms: common.plan.due_ms,
            closed,
            ways: ways.iter().take(common.lesson.shown).map(|way| self.shown(way)).collect(),
            ways_left: ways.len().saturating_sub(common.lesson.shown),
            ways_are_steps: ways.first().is_some_and(|way| way.finders.is_empty())
                && round.is_some_and(|round| round.game.answers_are_steps()),
            timed_out: common.lesson.timed_out,
            duel: (self.format() == Format::Duel)
                .then(|| self.duel(&setup, player, state))
                .transpose()?,
            finished: player
                .filter(|_| at.is_some() && open.is_none())
                .map(|it| self.finished(it, state))
                .unwrap_or_default(),
        })
    }

    fn shown(&self, way: &Way) -> ShownWay {
        let finders = self.players.iter().filter(|player| way.finders.contains(&player.id));
        ShownWay {
            text: way.solution.clone(),
            names: finders.map(|it| it.name.clone()).collect(),
            steps: way.steps.clone(),
        }
    }

    /// While others still play, only those that the player has won.
    fn finished(&self, player: &Player, state: State) -> Vec<Finished> {
        let round = |player: &Player, at: usize, title: Message| {
            let played = player.attempt(at).map(|attempt| &attempt.played);
            Some(Finished {
                title,
                result: super::report::outcome(player.attempt(at), true),
                puzzle: self.puzzle_of(player, at)?.address.clone(),
                moves: played.map(|played| played.moves.clone()).unwrap_or_default(),
                hints: played.map_or(0, |played| played.hints),
                elapsed_ms: played.map_or(0, |played| played.elapsed_ms),
            })
        };
        if self.format() == Format::Duel {
            let both = [Some(player), self.rival_of(player)].into_iter().flatten();
            return both.filter_map(|it| round(it, 0, Message::verbatim(&it.name))).collect();
        }
        let is_won = |at: usize| player.attempt(at).is_some_and(|attempt| attempt.played.won);
        let reached = (0..=self.round_of(player)).filter(|&at| state == State::Over || is_won(at));
        reached.filter_map(|at| round(player, at, msg!("room-puzzle", number = at + 1))).collect()
    }

    fn duel(&self, setup: &Setup, player: Option<&Player>, state: State) -> Result<Duel, Refusal> {
        let has_won = |player: &Player| player.attempt(0).is_some_and(|it| it.played.won);
        let beats = |player: &&Player| {
            let rival = self.rival_of(player);
            // A rival who is owed a guess could still draw.
            let is_beaten =
                |rival: &Player| !has_won(rival) && rival.moves_made() >= player.moves_made();
            rival.is_some_and(|rival| gave_up(rival) || (has_won(player) && is_beaten(rival)))
        };
        let players = || self.players.iter().map(|player| &**player);
        let winner = players().find(beats).filter(|_| state == State::Over);
        let on_turn = players().find(|it| state == State::Playing && Some(it.id) == self.on_turn());
        let news = match (state, winner, on_turn) {
            (State::Over, Some(winner), _) => Some(msg!("duel-won", name = &winner.name)),
            (State::Over, ..) if players().all(|it| it.has_finished(0)) => Some(msg!("duel-drawn")),
            (State::Over, ..) => Some(msg!("duel-undecided")),
            (State::Lobby, ..) => (self.common.rematches > 0).then(|| msg!("duel-rematch")),
            (.., Some(next)) if players().any(has_won) => {
                Some(msg!("duel-last-guess", name = &next.name))
            }
            (.., next) => next.map(|next| msg!("duel-turn", name = &next.name)),
        };
        let rival = player.and_then(|player| self.rival_of(player));
        let rivals = rival.and_then(|rival| rival.attempt(0));
        Ok(Duel {
            rule: setup.dealer(0)?(&())?.rule(),
            ready: players().filter(|it| it.secret.is_some()).map(|it| it.id).collect(),
            turn: on_turn.map(|player| player.id),
            rival: rival.map(|rival| rival.name.clone()),
            rival_moves: rivals.map(|attempt| attempt.played.moves.clone()).unwrap_or_default(),
            winner: winner.map(|player| player.id),
            news,
        })
    }
}

/// Someone who has given up could pass the answer on, or use it under another name.
fn without_answer(round: &Round) -> RoundView {
    round.view_with(round.game.board(false))
}
