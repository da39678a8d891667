//! What players do, and what any member sees.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use fourfold_core::play::Event;
use fourfold_core::play::room::{PendingHint, Room, RoomView, Viewer};
use fourfold_words::msg;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::access::{Body, Member, Named, Player};
use super::{Server, Shared};
use crate::failure::Failure;
use crate::rooms::{Answered, Seat, now_ms};
use crate::wording::Wording;
use crate::work::Deadline;
use crate::{push, tokens};

const MAX_ID_BYTES: usize = 64;

#[derive(Serialize)]
struct Seen {
    #[serde(flatten)]
    view: RoomView,
    players: usize,
    version: u64,
    epoch: u64,
}

fn seen(member: &Member) -> Result<Seen, Failure> {
    let snapshot = member.live.snapshot();
    let room = &snapshot.record.room;
    let view = room.view(member.viewer, snapshot.standings(), now_ms())?;
    Ok(Seen {
        view,
        players: room.players.len(),
        version: snapshot.record.version,
        epoch: snapshot.epoch,
    })
}

pub async fn view(member: Member, wording: Wording) -> Result<Response, Failure> {
    member.live.attendance.see(member.viewer);
    Ok(wording.json(seen(&member)?))
}

pub async fn events(State(server): Shared, member: Member) -> Result<Response, Failure> {
    push::stream(Arc::clone(&server.rooms), member.live, member.viewer, member.token)
}

/// The names that a pupil chooses from, or null in a room that takes typed ones.
pub async fn roster(Named(live): Named) -> Json<Value> {
    let room = &live.snapshot().record.room;
    Json(json!({"names": room.has_roster().then(|| room.roster())}))
}

#[derive(Deserialize)]
pub struct Joining {
    name: String,
    /// In a room for a class. It opens the pupil's seat, and shuts out any device that had it.
    pin: Option<String>,
    /// With the same one, a request whose answer was lost gets its seat, and no second one.
    id: Option<String>,
}

pub async fn join(
    State(server): Shared,
    Named(live): Named,
    Body(joining): Body<Joining>,
) -> Result<Json<Value>, Failure> {
    let (token, mut turn) = (tokens::token()?, live.turn().await?);
    let join = joining.id.map(|id| tokens::hash(&json!([id, joining.name]).to_string()));
    let record = &mut turn.record;
    let is_for_class = record.room.has_roster();
    let earlier =
        record.seats.iter().find(|(_, seat)| !is_for_class && join.is_some() && seat.join == join);
    let id = match (earlier, joining.pin.filter(|_| is_for_class)) {
        (Some((&id, _)), _) => id,
        (_, Some(pin)) => {
            let place = record.room.place_on_roster(&joining.name)?;
            let sign_in = || record.room.sign_in(record.last_id + 1, &joining.name, &pin, now_ms());
            let id = live.pins.try_one(place, sign_in)?;
            record.last_id = record.last_id.max(id);
            id
        }
        _ => {
            record.last_id += 1;
            record.room.join(record.last_id, &joining.name, now_ms())?;
            record.last_id
        }
    };
    Arc::make_mut(&mut record.seats).insert(id, Seat { token: tokens::hash(&token), join });
    turn.commit(&server.rooms, None).await?;
    live.attendance.see(Viewer::Player(id));
    Ok(Json(json!({"token": token, "id": id})))
}

#[derive(Deserialize)]
pub struct Move {
    id: String,
    round: usize,
    #[serde(rename = "move")]
    text: Option<String>,
    /// In place of a move: `undo`, `hint` or `stop`.
    action: Option<Event>,
    /// If it is given, a move from before a rematch is refused.
    rematches: Option<u32>,
    /// Whether to add the room to the answer, which spares a second request.
    #[serde(default)]
    view: bool,
}

#[derive(Serialize)]
struct Reply {
    #[serde(flatten)]
    answer: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<Seen>,
}

pub async fn act(
    State(server): Shared,
    Player(member, player): Player,
    wording: Wording,
    Body(sent): Body<Move>,
) -> Result<Response, Failure> {
    let event = sent.text.map(Event::Move).xor(sent.action).filter(Event::is_for_a_room);
    let event = event.filter(|_| (1..=MAX_ID_BYTES).contains(&sent.id.len())).ok_or_else(|| {
        let cause = msg!("server-bad-move", most = MAX_ID_BYTES);
        Failure::new(StatusCode::BAD_REQUEST, "bad_request", cause)
    })?;
    // Rounds count from 1, so 0 is refused as the wrong one.
    let round_in = |room: &Room| match sent.rematches {
        Some(rematches) if rematches != room.rematches() => 0,
        _ => sent.round,
    };
    let hint = match event.is_hint() {
        true => Some(prepare_hint(&server, &member, player, event.clone(), round_in).await),
        false => None,
    };
    let mut turn = member.turn().await?;
    let answer: Value = match turn.answer_to(player, &sent.id) {
        Some(answer) => {
            serde_json::from_str(answer).map_err(|_| Failure::internal("a damaged answer"))?
        }
        None => {
            let (round, room) = (round_in(&turn.record.room), &mut turn.record.room);
            let in_view_ms = member.live.attendance.in_view_ms(member.viewer);
            let answer = match hint {
                Some(hint) => room.give_hint(hint?, now_ms(), in_view_ms),
                None => room.apply(player, round, &event, now_ms(), in_view_ms),
            };
            let mut answer = match answer {
                Ok(answer) => json!(answer),
                Err(refusal) => {
                    if room.note_refused(player, round, &event, now_ms()) {
                        turn.is_minor = true;
                        // The refusal stands, whether or not the try could be stored.
                        let _ = turn.commit(&server.rooms, None).await;
                    }
                    return Err(refusal.into());
                }
            };
            answer["version"] = turn.record.version.into();
            let answered = Answered { player, id: sent.id, answer: answer.to_string() };
            turn.commit(&server.rooms, Some(answered)).await?;
            answer
        }
    };
    Ok(wording.json(Reply { answer, view: sent.view.then(|| seen(&member)).transpose()? }))
}

/// Works out a hint from the room as it stands, so that nobody else waits for it.
async fn prepare_hint(
    server: &Server,
    member: &Member,
    player: u32,
    request: Event,
    round_in: impl Fn(&Room) -> usize,
) -> Result<PendingHint, Failure> {
    let room = member.live.snapshot().record.room.clone();
    let round = round_in(&room);
    let work = move |watch: &Deadline| room.prepare_hint(player, round, &request, now_ms(), watch);
    server.queues.hints.run(member.live.code.clone(), work).await
}

#[derive(Deserialize)]
pub struct Secret {
    secret: String,
}

pub async fn set_secret(
    State(server): Shared,
    Player(member, player): Player,
    Body(Secret { secret }): Body<Secret>,
) -> Result<Json<Value>, Failure> {
    let mut turn = member.turn().await?;
    turn.record.room.set_secret(player, &secret, now_ms())?;
    turn.commit(&server.rooms, None).await?;
    Ok(Json(json!({})))
}
