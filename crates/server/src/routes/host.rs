//! What a host does.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use fourfold_core::play::Refusal;
use fourfold_core::play::room::{Enrolled, Order, Plan, Room};
use fourfold_core::teach::Markbook;
use fourfold_words::msg;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::access::{Address, Body, Host, MAX_PLAN_BYTES, Subject};
use super::{Server, Shared};
use crate::failure::Failure;
use crate::rooms::{Seat, Turn, now_ms};
use crate::tokens;
use crate::wording::{FileLanguage, Wording};
use crate::work::Deadline;

type Done = Result<Json<Value>, Failure>;

pub async fn create(
    State(server): Shared,
    Address(address): Address,
    Body(request): Body<Map<String, Value>, MAX_PLAN_BYTES>,
) -> Done {
    let today = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system()).date();
    let today = today.to_string().parse().map_err(Failure::internal)?;
    let (plan, options) = Plan::read(&request.into(), now_ms(), today)?;
    server.guard.may_create(address)?;
    let (seed, token) = (tokens::seed()?, tokens::token()?);
    let deal = move |watch: &Deadline| Room::new(plan, options, seed, watch);
    let room = server.queues.deal(address, deal).await?;
    let code = server.rooms.create(room, tokens::hash(&token)).await?;
    server.guard.has_created(address, &code);
    Ok(Json(json!({"code": code, "token": token})))
}

/// Carries out the order that `choose` makes of the room as it is by then. It must be a quick one.
async fn carry_out(server: &Server, Host(live): Host, choose: impl FnOnce(&Room) -> Order) -> Done {
    let mut turn = live.turn().await?;
    let order = choose(&turn.record.room);
    turn.record.room.carry_out(order, now_ms(), &())?;
    let record = &mut turn.record;
    if record.seats.len() > record.room.players.len() {
        let is_seated = |id: u32| record.room.players.iter().any(|player| player.id() == id);
        Arc::make_mut(&mut record.seats).retain(|&id, _| is_seated(id));
    }
    turn.commit(&server.rooms, None).await?;
    Ok(Json(json!({})))
}

/// A job for a queue: the room after an order that may take seconds.
fn job(
    turn: &Turn,
    order: Order,
) -> impl FnOnce(&Deadline) -> Result<Room, Refusal> + Clone + use<> {
    let mut room = turn.record.room.clone();
    move |watch| room.carry_out(order, now_ms(), watch).map(|()| room)
}

pub async fn start(State(server): Shared, host: Host) -> Done {
    carry_out(&server, host, |_| Order::Start).await
}

pub async fn reveal(State(server): Shared, Host(live): Host) -> Done {
    let mut turn = live.turn().await?;
    turn.record.room =
        server.queues.reveals.run(live.code.clone(), job(&turn, Order::Reveal)).await?;
    turn.commit(&server.rooms, None).await?;
    Ok(Json(json!({})))
}

#[derive(Deserialize)]
pub struct Leaving {
    round: Option<usize>,
}

pub async fn next(State(server): Shared, host: Host, Body(leaving): Body<Leaving>) -> Done {
    carry_out(&server, host, |room| Order::Next(leaving.round.unwrap_or(room.class_round()))).await
}

pub async fn pause(State(server): Shared, host: Host) -> Done {
    carry_out(&server, host, |_| Order::Pause(true)).await
}

pub async fn resume(State(server): Shared, host: Host) -> Done {
    carry_out(&server, host, |_| Order::Pause(false)).await
}

#[derive(Deserialize)]
pub struct Roster {
    pupils: Vec<Enrolled>,
}

pub async fn enrol(
    State(server): Shared,
    host: Host,
    Body(roster): Body<Roster, MAX_PLAN_BYTES>,
) -> Done {
    carry_out(&server, host, |_| Order::Enrol(roster.pupils)).await
}

pub async fn finish(State(server): Shared, host: Host) -> Done {
    carry_out(&server, host, |_| Order::Finish).await
}

pub async fn rematch(State(server): Shared, Host(live): Host, Address(address): Address) -> Done {
    let (order, mut turn) = (Order::Rematch(tokens::seed()?), live.turn().await?);
    turn.record.room = server.queues.deal(address, job(&turn, order)).await?;
    turn.commit(&server.rooms, None).await?;
    Ok(Json(json!({})))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Changes {
    locked: Option<bool>,
    hints: Option<bool>,
    standings: Option<bool>,
}

pub async fn set_options(State(server): Shared, host: Host, Body(changes): Body<Changes>) -> Done {
    let change = |room: &Room| {
        let mut options = room.options();
        options.locked = changes.locked.unwrap_or(options.locked);
        options.hints = changes.hints.unwrap_or(options.hints);
        options.standings = changes.standings.unwrap_or(options.standings);
        Order::Set(options)
    };
    carry_out(&server, host, change).await
}

#[derive(Deserialize)]
pub struct Name {
    name: String,
}

pub async fn rename(
    State(server): Shared,
    host: Host,
    Subject(id): Subject,
    Body(new): Body<Name>,
) -> Done {
    carry_out(&server, host, |_| Order::Rename(id, new.name)).await
}

pub async fn remove(State(server): Shared, host: Host, Subject(id): Subject) -> Done {
    carry_out(&server, host, |_| Order::Remove(id)).await
}

/// Gives a player's seat a new token, in place of the old one.
pub async fn reseat(State(server): Shared, Host(live): Host, Subject(id): Subject) -> Done {
    let (token, mut turn) = (tokens::token()?, live.turn().await?);
    let nobody = || Failure::new(StatusCode::NOT_FOUND, "no_such_player", msg!("server-no-player"));
    let seat = Arc::make_mut(&mut turn.record.seats).get_mut(&id).ok_or_else(nobody)?;
    *seat = Seat { token: tokens::hash(&token), join: None };
    turn.commit(&server.rooms, None).await?;
    Ok(Json(json!({"token": token})))
}

pub async fn delete(State(server): Shared, Host(live): Host) -> Done {
    live.turn().await?.delete(&server.rooms).await?;
    Ok(Json(json!({})))
}

pub async fn report(Host(live): Host, wording: Wording) -> Response {
    wording.json(live.snapshot().record.room.report(now_ms()))
}

pub async fn report_csv(
    Host(live): Host,
    FileLanguage(language): FileLanguage,
) -> Result<impl IntoResponse, Failure> {
    let csv = crate::report::csv(&live.snapshot().record.room.report(now_ms()), language);
    let csv = csv.map_err(Failure::internal)?;
    Ok(attachment(format!("{}.csv", live.code), "text/csv; charset=utf-8", csv))
}

pub async fn report_xlsx(
    State(server): Shared,
    Host(live): Host,
    FileLanguage(language): FileLanguage,
) -> Result<impl IntoResponse, Failure> {
    let room = live.snapshot().record.room.clone();
    let write = move |_: &Deadline| {
        let markbook = Markbook::of_room(&room.report(now_ms()));
        Ok(fourfold_spreadsheet::workbook(&[markbook], language))
    };
    let file =
        server.queues.reveals.run(live.code.clone(), write).await?.map_err(Failure::internal)?;
    Ok(attachment(format!("{}.xlsx", live.code), fourfold_spreadsheet::MEDIA_TYPE, file))
}

fn attachment(name: String, media_type: &str, bytes: Vec<u8>) -> impl IntoResponse + use<> {
    let disposition = format!("attachment; filename=\"fourfold-{name}\"");
    (
        [(header::CONTENT_TYPE, media_type.to_owned()), (header::CONTENT_DISPOSITION, disposition)],
        bytes,
    )
}
