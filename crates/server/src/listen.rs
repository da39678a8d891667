//! Connections, and the limits on them.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use fourfold_words::msg;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;

use crate::failure::Failure;

/// A player has one for pushes, and one or two for requests.
const MAX_CONNECTIONS: u64 = 20_000;

/// The connections past those that are being told so at one time.
const MAX_REFUSALS: usize = 32;

/// The files that those, the database and the runtime need besides.
const SPARE_FILES: u64 = 64;

/// For the head of a request, and so also for a connection that is idle.
const HEAD_TIMEOUT: Duration = Duration::from_secs(30);

/// Every connection is closed after this, which frees those of stalled clients. Live ones reconnect.
const LIFETIME: Duration = Duration::from_secs(30 * 60);

const MAX_HEAD_BYTES: usize = 16 << 10;

/// How long a visitor has to hear a refusal, and then to close its end.
const LINGER: Duration = Duration::from_secs(1);

/// How long requests have to finish when the server stops. A stream of events never does.
const GRACE: Duration = Duration::from_millis(500);

/// Serves until `stop`, and then for as long as the requests in hand need, up to `GRACE`.
pub async fn serve(listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let wanted = MAX_CONNECTIONS + SPARE_FILES;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    let places = files.saturating_sub(SPARE_FILES).max(1) as usize;
    let stopping = watch::Sender::new(());
    tokio::select! {
        () = accept(listener, router, places, &stopping) => {}
        () = stop => {}
    }
    stopping.send_replace(());
    let _ = timeout(GRACE, stopping.closed()).await;
}

async fn accept(
    listener: TcpListener,
    router: Router,
    places: usize,
    stopping: &watch::Sender<()>,
) {
    let [places, refusals] = [places, MAX_REFUSALS].map(|count| Arc::new(Semaphore::new(count)));
    let busy = Router::new().fallback(async || Failure::unavailable("busy", msg!("server-busy")));
    loop {
        let Ok((mut stream, peer)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let (place, router, is_refused) = match Arc::clone(&places).try_acquire_owned() {
            Ok(place) => (Ok(place), router.clone(), false),
            Err(_) => (Arc::clone(&refusals).acquire_owned().await, busy.clone(), true),
        };
        let stopping = stopping.subscribe();
        tokio::spawn(async move {
            // However it ends, the visitor's next request starts afresh.
            let lifetime = if is_refused { LINGER } else { LIFETIME };
            let _ =
                timeout(lifetime, answer(&mut stream, peer, router, !is_refused, stopping)).await;
            let _ = timeout(LINGER, close(stream)).await;
            drop(place);
        });
    }
}

async fn answer(
    stream: &mut TcpStream,
    peer: SocketAddr,
    router: Router,
    keep_alive: bool,
    mut stopping: watch::Receiver<()>,
) -> hyper::Result<()> {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIMEOUT)
        .max_buf_size(MAX_HEAD_BYTES)
        .keep_alive(keep_alive);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service));
    tokio::select! {
        ended = &mut connection => return ended,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    connection.await
}

/// A lingering close. Closing a socket with unread input resets the connection, and the visitor may
/// then lose the answer.
async fn close(mut stream: TcpStream) -> std::io::Result<u64> {
    stream.shutdown().await?;
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
}
